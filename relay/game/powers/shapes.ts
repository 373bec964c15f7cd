// The shapes that many powers share.
import type { Card } from "../fight/card.ts";
import type { FightInPlay } from "../fight/context.ts";
import { changePower } from "../fight/held.ts";
import type { Power } from "../fight/rows.ts";
import { type Fight, living, MOST_REPEATS } from "../fight/state.ts";

export const PLAIN: Power = {};
export const WEARS_OFF: Power = { lasts: "stacks" };
export const THIS_TURN: Power = { lasts: "turn" };
export const lends = (id: string, each = 1): Power => ({ lasts: "turn", lends: [id, each] });

export function times(n: number, effect: () => unknown): void {
  for (let i = 0; i < Math.min(n, MOST_REPEATS); i++) effect();
}

/** Acts once, at the start of the next turn. What that start adds to it is for the turn after. */
export const nextTurn = (effect: (fight: FightInPlay, n: number) => unknown): Power => ({
  turnStart: (fight, n, _subject, owner, held) => {
    changePower(owner, held, held.n - n);
    effect(fight, n);
  },
});

/** Makes the next cards of a kind free. */
export const freeNext = (fits: (card: Card, fight: Fight) => boolean): Power => ({
  makesFree: (fight, _n, card) => fits(card, fight),
  cardStarted: (fight, _n, { card }, owner, held) => fits(card, fight) && changePower(owner, held, held.n - 1),
});

/** Plays the next cards of a kind twice. */
export const doubleNext = (fits: (card: Card) => boolean): Power => ({
  preparingPlay: (_fight, _n, cast, owner, held) => {
    if (!fits(cast.card)) return;
    cast.plays++;
    changePower(owner, held, held.n - 1);
  },
});

/** For a power with a number that goes by its copies and not by its amount. The counter is those after the first. */
export const COUNTS_COPIES: Power = {
  applyingPower: (_fight, n, { target, id }, owner, held) =>
    target === owner && id === held.id && changePower(owner, held, n, held.counter + 1),
};

/** Keeps the whole of its owner's block. */
export const KEEPS_BLOCK: Power = { keptBlock: (_fight, _n, _subject, owner) => owner.block };

/** Ends when the last such monster dies. */
export const endsWith = (monster: string): Power => ({
  enemyDied: (fight, _n, { id }, owner, held) =>
    id === monster && !living(fight).some((other) => other.id === monster) && changePower(owner, held, 0),
});

export const asDebuffs = (table: Record<string, Power>): Record<string, Power> =>
  Object.fromEntries(Object.entries(table).map(([id, row]) => [id, { ...row, debuff: true }]));
