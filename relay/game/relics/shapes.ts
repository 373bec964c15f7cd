// The shapes that many relics share.
import type { Card } from "../fight/card.ts";
import type { FightInPlay } from "../fight/context.ts";
import { gainBlock, gainEnergy, gainPower } from "../fight/effects.ts";
import { relicCounter, setRelic } from "../fight/held.ts";
import type { Relic } from "../fight/rows.ts";

export type Effect = (fight: FightInPlay) => unknown;

export const block =
  (amount: number): Effect =>
  (fight) =>
    gainBlock(fight, amount);
export const energy =
  (amount: number): Effect =>
  (fight) =>
    gainEnergy(fight, amount);
export const gain =
  (id: string, amount: number): Effect =>
  (fight) =>
    gainPower(fight, id, amount);

export const atStart = (effect: Effect): Relic => ({ fightStart: effect });
/** Before that turn's draw. */
export const onTurn = (turn: number, effect: Effect): Relic => ({
  turnStart: (fight) => fight.turn === turn && effect(fight),
});
export const afterFirstDraw = (effect: Effect): Relic => ({ handDrawn: (fight) => fight.turn === 1 && effect(fight) });
export const onPlaying = (fits: (card: Card) => boolean, effect: Effect): Relic => ({
  cardPlayed: (fight, _n, { card }) => fits(card) && effect(fight),
});

/** Moves a relic's counter on, and acts as it comes round. Just after that, the game shows `period` in place of 0. */
export const every =
  (id: string, period: number, effect: Effect): Effect =>
  (fight) => {
    const count = (relicCounter(fight, id) + 1) % period;
    setRelic(fight, id, count);
    if (count === 0) effect(fight);
  };

/** Acts the first time in a fight. The relic's counter marks it as spent. */
export const once =
  (id: string, effect: Effect): Effect =>
  (fight) => {
    if (relicCounter(fight, id) > 0) return;
    setRelic(fight, id, 1);
    effect(fight);
  };
