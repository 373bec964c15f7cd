// What a card table says of a card, and one card in a fight.

import { hashText, mix } from "../hash.ts";
import type { FightInPlay } from "./context.ts";
import type { Enemy, Fight, Held, OrbType, Pile } from "./state.ts";

/** One value, or [base, upgraded]. */
export type Scaled<T = number> = T | readonly [T, T];
export type CardType = "attack" | "skill" | "power" | "status" | "curse";
export type Target = "enemy" | "all" | "random" | "self" | "ally" | "none";
/** By power id. */
export type Amounts = Readonly<Record<string, number>>;

/** A card, or a potion, while it resolves. */
export interface Cast {
  fight: FightInPlay;
  card: Card;
  target: Enemy | undefined;
  /** The card's own number. */
  n: number;
  x: number;
  energySpent: number;
  /** It plays itself, or an effect plays it. */
  auto: boolean;
  /** How many times it resolves. */
  plays: number;
  /** Attack damage dealt so far in this play, blocked or not. */
  dealt: number;
  /** Block gained so far in this play from the card itself, and in how many gains. */
  blocked: number;
  blockGains: number;
  /** Powers that one of the card's hooks has noted for a later one. */
  noted: readonly Held[];
  /** Where the card goes afterwards. A hook may change it, and `card` too. */
  goesTo: "discard" | "exhaust" | "hand" | "drawTop" | "nowhere";
}

/** Effects happen in the order of these fields. */
export interface CardRules {
  type: CardType;
  /** Absent on a card that cannot be played. */
  cost?: Scaled | "X";
  stars?: number | "X";
  /** By default an attack targets an enemy, a skill or power the player, and anything else nothing. */
  target?: Target;
  exhaust?: Scaled<boolean>;
  ethereal?: Scaled<boolean>;
  retain?: Scaled<boolean>;
  innate?: Scaled<boolean>;
  sly?: boolean;
  /** Osty makes the attack. */
  osty?: boolean;
  /** The card's own number, for its hooks. */
  n?: Scaled;
  /** The number that the game calls Cards, where that is not a draw. */
  cards?: Scaled;
  /** The number that a deck card's growth raises. */
  grows?: "damage" | "block";
  /** For a card that the player has designed: gives it as the deck card's `design` has it. */
  designed?: (card: Card, design: string) => Card;
  playable?: (fight: Fight, card: Card) => boolean;
  discount?: (fight: Fight, card: Card) => number;

  loseHp?: number;
  before?: (cast: Cast) => void;
  block?: Scaled;
  extraBlock?: (cast: Cast) => number;
  /** How many times the block is gained. */
  blocks?: (cast: Cast) => number;
  damage?: Scaled;
  extraDamage?: (cast: Cast) => number;
  hits?: Scaled | "X" | ((cast: Cast) => number);
  /** Powers put on the target, or on every enemy. */
  applies?: Readonly<Record<string, Scaled>>;
  /** Powers that the player gains. */
  gains?: Readonly<Record<string, Scaled>>;
  energy?: Scaled;
  gainStars?: Scaled;
  forge?: Scaled;
  summon?: Scaled;
  /** The orb, and how many. */
  channel?: readonly [OrbType, Scaled];
  draw?: Scaled;
  discards?: Scaled;
  exhausts?: number;
  /** Adds `cards` copies, or one. */
  creates?: readonly [id: string, pile: "hand" | "draw" | "discard"];
  after?: (cast: Cast) => void;

  /** Gives the card as it enters the hand. */
  whenDrawn?: (fight: FightInPlay, card: Card) => Card;
  whenExhausted?: (fight: FightInPlay, card: Card) => void;
  /** At the end of the turn, if it is still in the hand. */
  whenHeld?: (fight: FightInPlay, card: Card) => void;
  /** In any pile: once the turn's hand is drawn, and as the turn ends. */
  whenTurnStarts?: (fight: FightInPlay, card: Card, pile: Pile) => void;
  whenTurnEnds?: (fight: FightInPlay, card: Card, pile: Pile) => void;
  /** In any pile: gives the card as it is after the player has created another. */
  whenCardCreated?: (card: Card, created: Card) => Card;
  /** In the hand, whether it keeps the other card from being played. */
  forbids?: (fight: Fight, other: Card) => boolean;
  /** In the draw or discard pile, whether playing another card brings it to the hand. */
  returnsAfter?: (cast: Cast, pile: Pile) => boolean;
  /** Once played, it is back in the hand next turn. */
  boomerang?: boolean;
}

/** Its numbers start as its row's. Growth, enchantments and the game's own figures may change any of them. */
export interface Card {
  readonly id: string;
  /** Its place among the card rows. With 0 no row describes it, and it does only what its numbers say. */
  readonly row: number;
  /** Tells copies apart for the whole fight. Negative for a card that joined the fight on the way. */
  readonly ref: number;
  readonly upgraded: boolean;
  /** It has lost its upgrade, and may get it back. */
  readonly downgraded: boolean;
  readonly type: CardType;
  readonly target: Target;
  readonly osty: boolean;
  readonly unplayable: boolean;
  readonly cost: number | "X";
  readonly stars: number | "X";
  /** Energy off its cost until it is played. */
  readonly rebate: number;
  readonly damage: number;
  /** Absent where its row counts them. */
  readonly hits: number | "X" | undefined;
  readonly block: number;
  readonly cards: number;
  readonly energy: number;
  readonly n: number;
  readonly applies: Amounts | undefined;
  readonly gains: Amounts | undefined;
  readonly exhaust: boolean;
  readonly ethereal: boolean;
  readonly retain: boolean;
  readonly innate: boolean;
  readonly sly: boolean;
  readonly replay: number;
  readonly enchantment: Enchantment | undefined;

  // These hold only for this turn.
  /** Costs neither energy nor stars. */
  readonly free: boolean;
  readonly turnCost: number | undefined;
  readonly turnRetain: boolean;
  readonly turnSly: boolean;
  /** Only one Bound card can be played in a turn. */
  readonly bound: boolean;
  /** It cannot be played now, whatever else holds. */
  readonly barred: boolean;

  /** Equal for cards that play alike. */
  readonly key: number;
}

export interface Enchantment {
  readonly id: string;
  readonly amount: number;
  /** The card has been played in this fight. */
  readonly spent?: boolean;
}

export function scale<T extends number | boolean>(value: Scaled<T>, upgraded: boolean): T {
  return typeof value === "object" ? value[upgraded ? 1 : 0] : value;
}

export function buildCard(id: string, row: number, rules: CardRules, upgraded: boolean): Card {
  const at = (value: Scaled | undefined): number => scale(value ?? 0, upgraded);
  const has = (keyword: Scaled<boolean> | undefined): boolean => scale(keyword ?? false, upgraded);
  const amounts = (powers: CardRules["gains"]): Amounts | undefined =>
    powers && Object.fromEntries(Object.entries(powers).map(([power, n]) => [power, at(n)]));
  const { type, cost, hits = 1 } = rules;
  const junk = type === "status" || type === "curse";
  const card: Card = {
    ...{ id, row, ref: -1, upgraded, downgraded: false, type },
    target: rules.target ?? (type === "attack" ? "enemy" : junk ? "none" : "self"),
    osty: has(rules.osty),
    unplayable: cost === undefined,
    cost: cost === "X" ? cost : at(cost),
    stars: rules.stars ?? 0,
    rebate: 0,
    damage: at(rules.damage),
    hits: typeof hits === "function" ? undefined : hits === "X" ? hits : at(hits),
    block: at(rules.block),
    cards: at(rules.cards ?? rules.draw),
    energy: at(rules.energy),
    n: at(rules.n),
    applies: amounts(rules.applies),
    gains: amounts(rules.gains),
    ...{ exhaust: has(rules.exhaust), ethereal: has(rules.ethereal), retain: has(rules.retain) },
    ...{ innate: has(rules.innate), sly: has(rules.sly), replay: 0, enchantment: undefined },
    ...NO_MARKS,
    key: 0,
  };
  return alter(card, {});
}

const NO_MARKS = { free: false, turnCost: undefined, turnRetain: false, turnSly: false, bound: false, barred: false };

/** Written out, so that every card has one shape, which keeps all reading of cards quick. */
export function withRef(card: Card, ref: number): { -readonly [Field in keyof Card]: Card[Field] } {
  return {
    id: card.id,
    row: card.row,
    ref,
    upgraded: card.upgraded,
    downgraded: card.downgraded,
    type: card.type,
    target: card.target,
    osty: card.osty,
    unplayable: card.unplayable,
    cost: card.cost,
    stars: card.stars,
    rebate: card.rebate,
    damage: card.damage,
    hits: card.hits,
    block: card.block,
    cards: card.cards,
    energy: card.energy,
    n: card.n,
    applies: card.applies,
    gains: card.gains,
    exhaust: card.exhaust,
    ethereal: card.ethereal,
    retain: card.retain,
    innate: card.innate,
    sly: card.sly,
    replay: card.replay,
    enchantment: card.enchantment,
    free: card.free,
    turnCost: card.turnCost,
    turnRetain: card.turnRetain,
    turnSly: card.turnSly,
    bound: card.bound,
    barred: card.barred,
    key: card.key,
  };
}

const numberOf = (value: number | "X" | undefined): number => (value === "X" ? -1 : (value ?? -2));

function keyOf(card: Card): number {
  const { upgraded, exhaust, ethereal, retain, sly, free, turnRetain, turnSly, bound, barred, enchantment } = card;
  let key = 0;
  for (const flag of [upgraded, exhaust, ethereal, retain, sly, free, turnRetain, turnSly, bound, barred])
    key = 2 * key + +flag;
  key = mix(mix(mix(mix(hashText(card.id), key), numberOf(card.cost)), numberOf(card.turnCost)), card.rebate);
  key = mix(
    mix(mix(mix(mix(mix(key, card.damage), numberOf(card.hits)), card.block), card.cards), card.n),
    card.replay,
  );
  key = mix(mix(mix(key, card.energy), hashText(card.type) + hashText(card.target)), numberOf(card.stars));
  for (const amounts of [card.applies, card.gains])
    for (const id in amounts) key = mix(key, hashText(id) + (amounts[id] ?? 0));
  return enchantment ? mix(mix(key, hashText(enchantment.id)), enchantment.spent ? -1 : enchantment.amount) : key;
}

export function alter(card: Card, changes: Partial<Card>): Card {
  const next = Object.assign(withRef(card, card.ref), changes);
  // Thirty bits, which V8 keeps in place and not on the heap.
  next.key = keyOf(next) >> 2;
  return next;
}

export const isMarked = (card: Card): boolean =>
  card.free || card.bound || card.barred || card.turnRetain || card.turnSly || card.turnCost !== undefined;

/** Without what holds only for this turn. */
export const unmarked = (card: Card): Card => (isMarked(card) ? alter(card, NO_MARKS) : card);

export const isKnown = (card: Card): boolean => card.row > 0;
export const isAttack = (card: Card): boolean => card.type === "attack";
export const isSkill = (card: Card): boolean => card.type === "skill";
export const isPower = (card: Card): boolean => card.type === "power";
export const isStatus = (card: Card): boolean => card.type === "status";
export const isJunk = (card: Card): boolean => card.type === "status" || card.type === "curse";
export const isStrike = ({ id }: { id: string }): boolean => id.includes("STRIKE");
export const isDefend = ({ id }: { id: string }): boolean => id.includes("DEFEND");
export const isStrikeOrDefend = ({ id }: { id: string }): boolean =>
  id.startsWith("STRIKE_") || id.startsWith("DEFEND_");
export const isSoul = (card: Card): boolean => card.id === "SOUL";
export const isShiv = (card: Card): boolean => card.id === "SHIV";
