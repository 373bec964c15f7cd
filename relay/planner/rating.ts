// A rough, static measure of a card, for judging a deck and for selection screens.

import {
  type Card,
  isAttack,
  isJunk,
  isKnown,
  isPower,
  isShiv,
  isSkill,
  isStrike,
  rulesOf,
  type Scaled,
  scale,
} from "../game/index.ts";
import { USUALLY } from "./guesses.ts";

/** What one play brings. A deck's rating is the sum of its cards'. */
export interface Rating {
  /** Net energy, with stars counted in. */
  cost: number;
  damage: number;
  /** Damage to every enemy. */
  sweep: number;
  block: number;
  summon: number;
  /** HP that it costs to hold. */
  harm: number;
  draws: number;
  hits: number;
  blocks: number;
  channels: number;
}

const ENERGY_PER_STAR = 0.4;
const USUAL_X = 2.5;
const ORB_DAMAGE = { LIGHTNING: 11, FROST: 0, DARK: 12, GLASS: 11, PLASMA: 0 };

export function rate(card: Card): Rating {
  const rules = rulesOf(card);
  const { applies = {}, gains = {} } = card;
  const usually = USUALLY[card.id] ?? (isKnown(card) || card.damage || card.block ? {} : { damage: 5 });
  const at = (value: Scaled | undefined): number => scale(value ?? 0, card.upgraded);
  const harm = rules.whenHeld ? card.damage || 5 : isJunk(card) ? card.damage : 0;
  if (isJunk(card))
    return { cost: 0, damage: 0, sweep: 0, block: 0, summon: 0, harm, draws: 0, hits: 0, blocks: 0, channels: 0 };

  const count = card.hits === "X" ? USUAL_X : (card.hits ?? 1);
  const shivs = rules.creates?.[0] === "SHIV" ? card.cards : 0;
  const channels = at(rules.channel?.[1]);
  const orb = rules.channel?.[0];
  const stars = (card.stars === "X" ? USUAL_X : card.stars) - at(rules.gainStars);
  const energy =
    (rules.energy ? card.energy : 0) + (gains.ENERGY_NEXT_TURN ?? 0) + (orb === "PLASMA" ? 3 * channels : 0);
  const aimed =
    (isAttack(card) ? card.damage * count : 0) +
    2.5 * (applies.POISON ?? 0) +
    0.9 * (applies.DOOM ?? 0) +
    2 * (applies.VULNERABLE ?? 0);
  const other =
    (usually.damage ?? 0) +
    4 * shivs +
    at(rules.forge) +
    (orb ? ORB_DAMAGE[orb] * channels : 0) +
    (isPower(card) ? 5 * Number(card.cost) + 3 : 0);
  const plays = 1 + card.replay;
  return {
    cost: (card.cost === "X" ? USUAL_X : Math.min(4, card.cost)) + ENERGY_PER_STAR * stars - energy,
    damage: plays * (other + (card.target === "all" ? 0 : aimed)),
    sweep: plays * (card.target === "all" ? aimed : 0),
    block: plays * (card.block + (orb === "FROST" ? 8 * channels : 0) + 2 * (applies.WEAK ?? 0) + (usually.block ?? 0)),
    summon: plays * at(rules.summon),
    harm: rules.loseHp ?? 0,
    draws: (rules.draw ? card.cards : 0) - 0.5 * at(rules.discards) + (gains.DRAW_CARDS_NEXT_TURN ?? 0),
    hits: (isAttack(card) && !card.osty ? count : 0) + shivs,
    blocks: card.block > 0 ? 1 : 0,
    channels,
  };
}

const merits = new Map<number, number>();
const MOST_MERITS = 20_000;

/** One number for a card: what it brings, less the energy that it takes. */
export function merit(card: Card): number {
  let known = merits.get(card.key);
  if (known === undefined) {
    if (merits.size >= MOST_MERITS) merits.clear();
    known = meritOf(card);
    merits.set(card.key, known);
  }
  return known;
}

function meritOf(card: Card): number {
  const { cost, damage, sweep, block, summon, draws, harm } = rate(card);
  if (isJunk(card)) return -10 - harm - (card.type === "curse" ? 2 : 0);
  return damage + 1.4 * sweep + 1.25 * (block + summon) + 3 * draws - 1.5 * harm - 5 * cost;
}

/** What a power can pay by: how much of it one play of the card gives. */
const OCCASIONS = {
  cards: (card: Card): number => (isJunk(card) ? 0 : 1 + OCCASIONS.shivs(card)),
  attacks: (card: Card): number => +isAttack(card) + OCCASIONS.shivs(card),
  skills: (card: Card): number => +isSkill(card),
  powers: (card: Card): number => 0.6 * +isPower(card),
  strikes: (card: Card): number => +isStrike(card),
  shivs: (card: Card): number => +isShiv(card) + (rulesOf(card).creates?.[0] === "SHIV" ? card.cards : 0),
  ostyAttacks: (card: Card): number => +card.osty,
  exhausts: (card: Card): number => +(card.exhaust || card.ethereal) + (rulesOf(card).exhausts ?? 0),
  selfHarm: (card: Card): number => +((rulesOf(card).loseHp ?? 0) > 0),
  debuffs: (card: Card): number => Object.keys(card.applies ?? {}).length,
  draws: (card: Card): number => (rulesOf(card).draw ? card.cards : 0),
  hits: (card: Card): number => rate(card).hits,
  blocks: (card: Card): number => +(card.block > 0),
};

export type Occasion = keyof typeof OCCASIONS | "orbs";

/** How often each occasion comes in a turn with this deck. */
export function occasionsPerTurn(deck: readonly Card[], orbs: number): Record<Occasion, number> {
  const playsOfEach = 3.6 / Math.max(5, deck.length);
  const rates = Object.entries(OCCASIONS).map(([name, count]) => [
    name,
    playsOfEach * deck.reduce((sum, card) => sum + count(card), 0),
  ]);
  return { ...Object.fromEntries(rates), orbs };
}
