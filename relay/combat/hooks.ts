// How powers and relics join in: each is a table row with hooks that the engine calls by name.
import type { Card, Cast } from "./card.ts";
import type { Enemy, Fight, Orb, Powers } from "./fight.ts";
import { PLAYER_POWERS } from "./powers/player.ts";
import { RELICS } from "./relics.ts";

/** Each event, and what it is about. */
interface Events {
  turnStart: undefined;
  /** After the turn's hand is drawn. */
  handDrawn: undefined;
  turnEnd: undefined;
  cardPlayed: Cast;
  cardDrawn: Card;
  cardDiscarded: Card;
  cardExhausted: Card;
  cardCreated: Card;
  shuffled: undefined;
  blockGained: number;
  hpLost: number;
  starsGained: number;
  starsSpent: number;
  ostyHurt: number;
  orbEvoked: { orb: Orb; struck: Enemy | undefined };
  debuffApplied: { id: string; enemy: Enemy };
  attackLanded: { cast: Cast; enemy: Enemy; dealt: number; unblocked: number };
  attacked: { enemy: Enemy; blocked: number; unblocked: number };
  enemyDied: Enemy;
}

/** Each number that powers and relics add to, and what it is about. */
interface Bonuses {
  extraDamage: Cast;
  extraBlock: Cast;
  extraCost: Card;
  extraPlays: Card;
  extraDraw: undefined;
  extraEnergy: undefined;
  /** Above 0, the card costs nothing. */
  makesFree: Card;
  /** Above 0, the card cannot be played. */
  forbids: Card;
}

type Subjects = Events & Bonuses;

/** `n` is a power's amount or a relic's counter. */
export type Hooks = { [H in keyof Subjects]?: (fight: Fight, n: number, subject: Subjects[H]) => unknown } & {
  [H in keyof Bonuses]?: (fight: Fight, n: number, subject: Bonuses[H]) => number | boolean;
};

function call<H extends keyof Subjects>(fight: Fight, hook: H, subject: Subjects[H], powers: Powers): number {
  type Row = { [K in H]?: (fight: Fight, n: number, subject: Subjects[H]) => unknown } | undefined;
  let total = 0;
  for (const [id, n] of powers) total += Number((PLAYER_POWERS.get(id) as Row)?.[hook]?.(fight, n, subject) ?? 0);
  for (const [id, n] of fight.relics) total += Number((RELICS.get(id) as Row)?.[hook]?.(fight, n, subject) ?? 0);
  return total;
}

/** `powers` lets a caller leave out those that the event itself brought. */
export function trigger<E extends keyof Events>(
  fight: Fight,
  event: E,
  subject: Subjects[E],
  powers: Powers = fight.player.powers,
): void {
  call(fight, event, subject, powers);
}

export function bonus<B extends keyof Bonuses>(fight: Fight, name: B, subject: Subjects[B]): number {
  return call(fight, name, subject, fight.player.powers);
}
