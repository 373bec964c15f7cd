// The one way in which powers, relics and monsters join in. Each is a row with hooks, and the rules call a hook by its
// name without knowing who has it. An event may change what it is about. A query's answers are added or multiplied.
import type { Card, Cast } from "./card.ts";
import type { FightInPlay } from "./context.ts";
import type { Creature, Enemy, Fight, Held, Orb, OrbType } from "./state.ts";

/** An attack hit is modified and answered. Plain damage is only blockable, and HP loss not even that. */
export type Harm = "attack" | "plain" | "loss";

export interface Hit {
  /** Only an attack has one. The player stands for Osty. */
  source: Creature | undefined;
  target: Creature;
  harm: Harm;
  /** A blank, unless a card is attacking. */
  card: Card;
  amount: number;
  blocked: number;
  /** The HP that it takes. */
  loss: number;
}

/** All the hits of one attack. */
export interface Attack {
  card: Card;
  hits: readonly Hit[];
}

export interface PowerChange {
  target: Creature;
  id: string;
  amount: number;
  debuff: boolean;
}

/** `n` is a power's amount or a relic's counter. A relic's owner is the player, and a monster's row has no `held`. */
type Handler<Of, Subject, Result> = (fight: Of, n: number, subject: Subject, owner: Creature, held: Held) => Result;

/** Its handlers, by row. */
type Hook<Of, Subject, Result> = (Handler<Of, Subject, Result> | undefined)[];
type Event<Subject> = Hook<FightInPlay, Subject, unknown>;
type Query<Subject> = Hook<Fight, Subject, number | boolean>;

const event = <Subject = undefined>(): Event<Subject> => [];
const query = <Subject = undefined>(): Query<Subject> => [];

export const ON = {
  // These reach everyone in the fight.
  /** Before the first turn. */
  fightStart: event(),
  /** The player's turn starts, and it is not an extra one. */
  roundStart: event(),
  enemyArrived: event<Enemy>(),
  enemyDied: event<Enemy>(),
  /** Just before Doom kills it. */
  enemyDoomed: event<Enemy>(),
  /** Once for a card, however often it resolves. It may change `plays`, `x` and `goesTo`. */
  preparingPlay: event<Cast>(),
  cardStarted: event<Cast>(),
  /** A power does not hear of the card that brings it. */
  cardPlayed: event<Cast>(),
  potionUsed: event<Cast>(),
  /** It may change the amount. */
  applyingPower: event<PowerChange>(),
  /** By the player. */
  debuffApplied: event<{ id: string; enemy: Enemy }>(),
  blockBroken: event<Hit>(),
  forbidsDraw: query(),

  // These reach one creature, about its own doings. The player's reach relics too.
  turnStart: event(),
  /** The turn's end comes in three steps: before any block arrives, the usual one, and last of all. */
  turnEnding: event(),
  turnEnd: event(),
  turnOver: event(),
  /** The share of its block that outlasts the start of its turn. */
  keptBlock: query(),
  /** On block from a card, or from a monster's move with a blank. */
  extraBlock: query<Card>(),
  blockFactor: query<Card>(),
  /** On block from anywhere. */
  anyBlockFactor: query(),
  blockGained: event<number>(),
  /** On its attack hits, and on those that it takes. */
  extraDamage: query<Hit>(),
  damageFactor: query<Hit>(),
  extraDamageTaken: query<Hit>(),
  damageTakenFactor: query<Hit>(),
  /** Before block, for harm of any kind. It may change `amount`. */
  takingDamage: event<Hit>(),
  /** After block, in this order. Each may change `loss`. */
  dealingLoss: event<Hit>(),
  losingHp: event<Hit>(),
  losingHpLast: event<Hit>(),
  hpLost: event<Hit>(),
  healed: event<number>(),
  /** After one attack hit, and after all of them. */
  hitLanded: event<Hit>(),
  hitTaken: event<Hit>(),
  attackMade: event<Attack>(),
  attackTaken: event<Attack>(),
  /** At 0 HP. It may give the player HP again, or keep an enemy in the fight. */
  dying: event(),
  isMinion: query(),
  /** The fight goes on although it is dead. */
  prolongsFight: query(),

  // These reach the player.
  /** After the turn's hand is drawn, and then after all else that starts the turn. */
  handDrawn: event(),
  turnReady: event(),
  /** At the end of the turn, between the orbs and the hand. */
  orbsDone: event(),
  /** The card has been put away, or the potion has done its work. */
  actionDone: event<Cast>(),
  cardDrawn: event<Card>(),
  cardDiscarded: event<Card>(),
  cardExhausted: event<Card>(),
  cardCreated: event<Card>(),
  shuffled: event(),
  potionsChanged: event(),
  starsGained: event<number>(),
  starsSpent: event<number>(),
  /** The loss is settled, and the enemy still has its HP. */
  enemyLosingHp: event<Hit>(),
  ostyHurt: event<number>(),
  orbChanneled: event<Orb>(),
  orbEvoked: event<{ orb: Orb; struck: Enemy | undefined }>(),
  /** As the turn ends. It may grant an extra one. */
  turnPassing: event<{ extraTurn: boolean }>(),
  extraDraw: query(),
  /** On the energy that each turn starts with. */
  extraEnergy: query(),
  keepsEnergy: query(),
  forbidsEnergy: query(),
  forbidsPotions: query(),
  extraCost: query<Card>(),
  makesFree: query<Card>(),
  waivesStars: query<Card>(),
  forbids: query<Card>(),
  hitsAll: query<Card>(),
  retains: query<Card>(),
  makesEthereal: query<Card>(),
  /** On an orb's numbers. */
  orbBonus: query<OrbType>(),
  /** For the orb at that position. */
  extraPassives: query<number>(),
};

export type Hooks = { [Name in keyof typeof ON]?: NonNullable<(typeof ON)[Name][number]> };

type AnyHook = readonly (Handler<never, never, unknown> | undefined)[];

let rows = 0;

/** Gives the row's number. Row 0 has no hooks. */
export function addHooks(hooks: Hooks): number {
  rows++;
  for (const [name, handlers] of Object.entries(ON) as [keyof Hooks, unknown[]][]) {
    // Filled without gaps, which keeps reading them quick.
    if (handlers.length === 0) handlers.push(undefined);
    handlers.push(hooks[name]);
  }
  return rows;
}

type Combine = "none" | "add" | "multiply";

const combined = (total: number, answer: unknown, how: Combine): number =>
  how === "none" ? 0 : how === "add" ? total + Number(answer) : total * Number(answer);

const NOT_HELD: Held = { id: "", row: 0, n: 0, counter: 0 };

/** `powers` are those that the creature had when the event began. */
function call(
  fight: Fight,
  hook: AnyHook,
  subject: unknown,
  owner: Creature,
  powers: readonly Held[],
  how: Combine,
): number {
  const handlers = hook as readonly (Handler<Fight, unknown, unknown> | undefined)[];
  let total = how === "multiply" ? 1 : 0;
  for (let at = 0; at < powers.length; at++) {
    const held = powers[at] as Held;
    const handler = handlers[held.row];
    if (handler === undefined) continue;
    const now = powers === owner.powers || owner.powers.includes(held) ? held : heldBy(owner.powers, held.id);
    if (now) total = combined(total, handler(fight, held.n, subject, owner, now), how);
  }
  if (owner !== fight.player) {
    const handler = handlers[(owner as Enemy).row];
    return handler ? combined(total, handler(fight, 0, subject, owner, NOT_HELD), how) : total;
  }
  for (let at = 0; at < fight.relics.length; at++) {
    const held = fight.relics[at] as Held;
    const handler = handlers[held.row];
    if (handler !== undefined) total = combined(total, handler(fight, held.n, subject, owner, held), how);
  }
  return total;
}

export function heldBy(list: readonly Held[], id: string): Held | undefined {
  for (let at = 0; at < list.length; at++) if ((list[at] as Held).id === id) return list[at];
  return undefined;
}

export function trigger<Subject>(
  fight: FightInPlay,
  hook: Event<Subject>,
  subject: Subject,
  owner: Creature = fight.player,
): void {
  call(fight, hook, subject, owner, owner.powers, "none");
}

/** `powers` lets a caller leave out those of the player's that the event itself brought. */
export function triggerAll<Subject>(
  fight: FightInPlay,
  hook: Event<Subject>,
  subject: Subject,
  powers: readonly Held[] = fight.player.powers,
): void {
  call(fight, hook, subject, fight.player, powers, "none");
  for (const enemy of fight.enemies) if (enemy.hp > 0) call(fight, hook, subject, enemy, enemy.powers, "none");
}

/** A yes counts as 1, so any one row can forbid or allow. */
export function sum<Subject>(
  fight: Fight,
  hook: Query<Subject>,
  subject: Subject,
  owner: Creature = fight.player,
): number {
  return call(fight, hook, subject, owner, owner.powers, "add");
}

export function sumAll<Subject>(fight: Fight, hook: Query<Subject>, subject: Subject): number {
  let total = sum(fight, hook, subject);
  for (const enemy of fight.enemies) if (enemy.hp > 0) total += sum(fight, hook, subject, enemy);
  return total;
}

export function product<Subject>(fight: Fight, hook: Query<Subject>, subject: Subject, owner: Creature): number {
  return call(fight, hook, subject, owner, owner.powers, "multiply");
}

/** Whether any power or relic of the creature's has the hook. */
export function listens(fight: Fight, hook: AnyHook, owner: Creature = fight.player): boolean {
  const has = ({ row }: Held): boolean => hook[row] !== undefined;
  return owner.powers.some(has) || (owner === fight.player && fight.relics.some(has));
}
