// What a card table says of a card, and one card in a fight.
import type { Enemy, Fight, OrbType } from "./fight.ts";
import { hashText, mix } from "./hash.ts";

/** One value, or [base, upgraded]. */
export type Scaled<T = number> = T | readonly [T, T];
export type CardType = "attack" | "skill" | "power" | "status" | "curse";
export type Target = "enemy" | "all" | "random" | "self" | "ally" | "none";

/** A card while it resolves. */
export interface Cast {
  fight: Fight;
  card: Card;
  target: Enemy | undefined;
  /** The card's own number. */
  n: number;
  x: number;
  energySpent: number;
  /** Attack damage dealt so far, blocked or not. */
  dealt: number;
  /** Block gained so far from the card itself. */
  blocked: number;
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
  whenDrawn?: (fight: Fight, card: Card) => Card;
  whenExhausted?: (fight: Fight, card: Card) => void;
  /** At the end of the turn, if it is still in the hand. */
  whenHeld?: (fight: Fight, card: Card) => void;
  /** In the discard pile, whether playing another card brings it back to the hand. */
  returnsAfter?: (cast: Cast) => boolean;
  /** Once played, it is back in the hand next turn. */
  boomerang?: boolean;
  /** The row leaves part of the card's effect out, so a plan that plays it is marked uncertain. */
  partial?: boolean;
  /** What its hooks usually add to one play, for judging a deck. */
  usually?: { damage?: number; block?: number };
}

/** The numbers that patches change and links report. */
export interface CardNumbers {
  cost: number | "X";
  target: Target;
  damage: number;
  block: number;
  cards: number;
  energy: number;
  vulnerable: number;
  weak: number;
}

export interface Card extends Readonly<CardNumbers> {
  readonly id: string;
  /** Tells copies apart for the whole fight. Negative for a card that only the forward model has made. */
  readonly ref: number;
  readonly upgraded: boolean;
  readonly rules: CardRules;
  /** In no table: `rules` is a guess from the live numbers. */
  readonly guessed: boolean;
  /** Its cost came from the game, and not from a table. */
  readonly live: boolean;
  /** Only one Bound card can be played in a turn. */
  readonly bound: boolean;
  /** The game will not take it now, for a reason that our rules do not know. */
  readonly barred: boolean;
  readonly exhaust: boolean;
  readonly ethereal: boolean;
  readonly retain: boolean;
  readonly sly: boolean;
  readonly replay: number;
  /** Costs nothing for the rest of this turn. */
  readonly free: boolean;
  /** Brought by chance in a blind fight. */
  readonly faceDown: boolean;
  /** Equal for cards that play alike. */
  readonly key: number;
}

export function scale<T extends number | boolean>(value: Scaled<T>, upgraded: boolean): T {
  return typeof value === "object" ? value[upgraded ? 1 : 0] : value;
}

function tableNumbers(rules: CardRules, upgraded: boolean): CardNumbers {
  const at = (value: Scaled | undefined): number => scale(value ?? 0, upgraded);
  const junk = rules.type === "status" || rules.type === "curse";
  return {
    cost: rules.cost === "X" ? "X" : at(rules.cost),
    target: rules.target ?? (rules.type === "attack" ? "enemy" : junk ? "none" : "self"),
    damage: at(rules.damage),
    block: at(rules.block),
    cards: at(rules.cards ?? rules.draw),
    energy: at(rules.energy),
    vulnerable: at(rules.applies?.VULNERABLE),
    weak: at(rules.applies?.WEAK),
  };
}

function keywords(rules: CardRules, upgraded: boolean): Pick<Card, "exhaust" | "ethereal" | "retain"> {
  const has = (keyword: Scaled<boolean> | undefined): boolean => scale(keyword ?? false, upgraded);
  return { exhaust: has(rules.exhaust), ethereal: has(rules.ethereal), retain: has(rules.retain) };
}

export function buildCard(id: string, rules: CardRules, upgraded: boolean): Card {
  const fresh = {
    guessed: false,
    live: false,
    bound: false,
    barred: false,
    sly: rules.sly ?? false,
    replay: 0,
    free: false,
    faceDown: false,
    key: 0,
  };
  return alter(
    { id, ref: -1, upgraded, rules, ...tableNumbers(rules, upgraded), ...keywords(rules, upgraded), ...fresh },
    {},
  );
}

export function alter(card: Card, changes: Partial<Card>): Card {
  const next = { ...card, ...changes };
  const flags = [
    next.upgraded,
    next.exhaust,
    next.ethereal,
    next.retain,
    next.sly,
    next.free,
    next.bound,
    next.faceDown,
  ];
  const cost = next.cost === "X" ? -1 : next.cost;
  next.key = hashText(next.id);
  for (const value of [cost, next.damage, next.block, next.cards, next.replay, ...flags])
    next.key = mix(next.key, +value);
  return next;
}

/** Without what holds only while it is in this turn's hand. */
export const unmarked = (card: Card): Card =>
  card.free || card.bound || card.barred ? alter(card, { free: false, bound: false, barred: false }) : card;

/** Adds the table's differences to the card's live numbers. */
export function upgrade(card: Card): Card {
  if (card.upgraded || card.guessed || isJunk(card)) return card;
  const from = tableNumbers(card.rules, false);
  const to = tableNumbers(card.rules, true);
  const raise = (field: Exclude<keyof CardNumbers, "cost" | "target">): number => card[field] + to[field] - from[field];
  return alter(card, {
    ...keywords(card.rules, true),
    upgraded: true,
    cost:
      card.cost === "X" || to.cost === "X"
        ? card.cost
        : Math.min(card.cost, to.cost === from.cost ? card.cost : to.cost),
    damage: raise("damage"),
    block: raise("block"),
    cards: raise("cards"),
    energy: raise("energy"),
    vulnerable: raise("vulnerable"),
    weak: raise("weak"),
  });
}

export const isAttack = (card: Card): boolean => card.rules.type === "attack";
export const isSkill = (card: Card): boolean => card.rules.type === "skill";
export const isPower = (card: Card): boolean => card.rules.type === "power";
export const isStatus = (card: Card): boolean => card.rules.type === "status";
export const isJunk = (card: Card): boolean => isStatus(card) || card.rules.type === "curse";
export const isStrike = (card: Card): boolean => card.id.includes("STRIKE");
export const isStrikeOrDefend = (card: Card): boolean => /^(STRIKE|DEFEND)_/.test(card.id);
export const isSoul = (card: Card): boolean => card.id === "SOUL";
export const isShiv = (card: Card): boolean => card.id === "SHIV";
