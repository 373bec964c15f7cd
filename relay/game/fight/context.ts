// Chance and the player's choices come into a fight through its context, so the state holds neither.

import { mix } from "../hash.ts";
import type { Card } from "./card.ts";
import { copyFight, type Fight } from "./state.ts";

const STREAMS = {
  /** Which card comes off the draw pile. */
  draws: 0,
  /** Which of the fight's cards an effect picks. */
  picks: 1,
  /** The cards, potions and orbs that effects create, and random costs. */
  creations: 2,
  targets: 3,
  /** Monsters' line-ups, HP and moves. */
  monsters: 4,
};
export type Stream = keyof typeof STREAMS;

/** `curse` is a choice among afflictions, shown as cards. */
export type Purpose = "discard" | "exhaust" | "transform" | "upgrade" | "take" | "putBack" | "curse";

/** A selection screen. */
export interface Question {
  options: readonly Card[];
  min: number;
  max: number;
  purpose: Purpose;
}

export type Chooser = (fight: Fight, question: Question) => readonly Card[];

export interface Context {
  /** A whole number from 0 to `sides` - 1. */
  roll(fight: Fight, stream: Stream, sides: number): number;
  /** The position of one card among the first `count`. */
  pick(fight: Fight, stream: Stream, cards: readonly Card[], count: number): number;
  choose: Chooser;
}

/** A fight that the rules can change. `copyFight` gives its state back. */
export interface FightInPlay<Kind extends Context = Context> extends Fight {
  context: Kind;
}

/** On a copy of the state. */
export function inPlay<Kind extends Context>(fight: Fight, context: Kind): FightInPlay<Kind> {
  const copy = copyFight(fight) as FightInPlay<Kind>;
  copy.context = context;
  return copy;
}

/**
 * Luck from a seed. Each stream starts afresh each turn, and each card gets its own random rank in each draw, so two
 * lines of play, or two decks, go on meeting much the same luck after they have parted.
 */
export class SeededContext implements Context {
  readonly seed: number;
  choose: Chooser;
  #turn = -1;
  #uses = [0, 0, 0, 0, 0];

  constructor(seed: number, choose: Chooser) {
    this.seed = seed;
    this.choose = choose;
  }

  roll(fight: Fight, stream: Stream, sides: number): number {
    return (mix(this.#next(fight, stream), sides) >>> 0) % sides;
  }

  pick(fight: Fight, stream: Stream, cards: readonly Card[], count: number): number {
    const drawSeed = this.#next(fight, stream);
    let [winner, highest] = [0, -1];
    for (let at = 0; at < count; at++) {
      const rank = mix(mix(drawSeed, (cards[at] as Card).ref), 1) >>> 2;
      if (rank > highest) {
        winner = at;
        highest = rank;
      }
    }
    return winner;
  }

  /** Goes on from where the other has got to. */
  follow(other: SeededContext): this {
    this.#turn = other.#turn;
    this.#uses = other.#uses.slice();
    return this;
  }

  #next({ turn }: Fight, stream: Stream): number {
    if (turn !== this.#turn) {
      this.#turn = turn;
      this.#uses = [0, 0, 0, 0, 0];
    }
    const at = STREAMS[stream];
    const use = this.#uses[at] ?? 0;
    this.#uses[at] = use + 1;
    return mix(mix(mix(this.seed, at + 1), turn), use);
  }
}

export function pickAtRandom<T>(fight: FightInPlay, stream: Stream, options: readonly T[]): T | undefined {
  return options[options.length < 2 ? 0 : fight.context.roll(fight, stream, options.length)];
}

/** Up to `count` different cards. */
export function pickCardsAtRandom(fight: FightInPlay, options: readonly Card[], count: number): readonly Card[] {
  if (options.length <= count) return options;
  const left = [...options];
  return Array.from({ length: count }).flatMap(() =>
    left.splice(fight.context.pick(fight, "picks", left, left.length), 1),
  );
}

/** The game skips the screen when there is nothing to choose. */
export function select(fight: FightInPlay, options: readonly Card[], count: number, purpose: Purpose): readonly Card[] {
  if (count <= 0) return [];
  return options.length <= count ? options : fight.context.choose(fight, { options, min: count, max: count, purpose });
}

export function selectUpTo(
  fight: FightInPlay,
  options: readonly Card[],
  most: number,
  purpose: Purpose,
): readonly Card[] {
  const max = Math.min(most, options.length);
  return max > 0 ? fight.context.choose(fight, { options, min: 0, max, purpose }) : [];
}
