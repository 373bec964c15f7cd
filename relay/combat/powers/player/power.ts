// What a power on the player is, and the shapes that many share.
import type { Card } from "../../card.ts";
import { type Fight, setPower, spendPower } from "../../fight.ts";
import type { Hooks } from "../../hooks.ts";
import type { Yield } from "../../planner/income.ts";
import { MOST_REPEATS } from "../../play.ts";

export interface PlayerPower extends Hooks {
  /** Gone when the player's turn ends, gone after the enemies', or one stack less after each. Otherwise it stays. */
  lasts?: "turn" | "round" | "stacks";
  /** While it lasts, each stack adds this much to another power. */
  lends?: readonly [id: string, each: number];
  /** What each stack is worth on a later turn. */
  yields?: Yield;
  /** Part of its effect is left out. */
  partial?: boolean;
}

/** For a power that the engine reads by name, or that changes nothing in a fight. */
export const PLAIN: PlayerPower = {};
export const WEARS_OFF: PlayerPower = { lasts: "stacks" };
export const THIS_TURN: PlayerPower = { lasts: "turn" };
export const lends = (id: string, each = 1): PlayerPower => ({ lasts: "turn", lends: [id, each] });

export function times(n: number, effect: () => unknown): void {
  for (let i = 0; i < Math.min(n, MOST_REPEATS); i++) effect();
}

/** Acts once, at the start of the next turn. */
export function nextTurn(id: string, effect: (fight: Fight, n: number) => unknown, yields: Yield): PlayerPower {
  return {
    turnStart: (fight, n) => {
      setPower(fight.player, id, 0);
      effect(fight, n);
    },
    yields: { ...yields, once: true },
  };
}

/** Makes the next cards of a kind free. */
export const freeNext = (id: string, fits: (card: Card) => boolean): PlayerPower => ({
  makesFree: (_fight, _n, card) => fits(card),
  cardPlayed: (fight, _n, { card }) => fits(card) && spendPower(fight.player, id),
  yields: { energy: 0.8, once: true },
});

/** Plays the next cards of a kind twice. */
export const doubleNext = (id: string, fits: (card: Card) => boolean): PlayerPower => ({
  extraPlays: (fight, _n, card) => fits(card) && spendPower(fight.player, id),
});
