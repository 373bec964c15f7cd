// How powers and relics join in: each is a table row with hooks that the engine calls by name.
import type { Card, Cast } from "./card.ts";
import type { Enemy, Fight, Orb, Powers } from "./fight.ts";
import { PLAYER_POWERS } from "./powers/player/index.ts";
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

type Hook = (fight: Fight, n: number, subject: unknown) => unknown;

/** For each hook's name, the rows that have it. */
const index = new Map<string, { powers: Map<string, Hook>; relics: Map<string, Hook> }>();

function rowsWith(name: keyof Subjects, table: ReadonlyMap<string, Hooks>): Map<string, Hook> {
  return new Map([...table].flatMap(([id, row]) => (row[name] ? [[id, row[name] as Hook]] : [])));
}

/** What an event's hook returns means nothing. */
const amountOf = (result: unknown): number => (typeof result === "number" ? result : result === true ? 1 : 0);

function callEach(fight: Fight, subject: unknown, held: Powers, hooks: ReadonlyMap<string, Hook>): number {
  let total = 0;
  if (held.size === 0 || hooks.size === 0) return 0;
  for (const id of held.keys()) {
    const hook = hooks.get(id);
    if (hook) total += amountOf(hook(fight, held.get(id) ?? 0, subject));
  }
  return total;
}

function call<H extends keyof Subjects>(fight: Fight, name: H, subject: Subjects[H], powers: Powers): number {
  let rows = index.get(name);
  if (!rows) {
    rows = { powers: rowsWith(name, PLAYER_POWERS), relics: rowsWith(name, RELICS) };
    index.set(name, rows);
  }
  return callEach(fight, subject, powers, rows.powers) + callEach(fight, subject, fight.relics, rows.relics);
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
