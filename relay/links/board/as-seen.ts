// A context in which draws, picks and choices come out as a later state shows that they did.
import {
  allCards,
  type Card,
  type Fight,
  PILES,
  type Pile,
  type Purpose,
  power,
  type Question,
  SeededContext,
  type Stream,
} from "../../game/index.ts";

const DESTINATIONS: Partial<Record<Purpose, Pile>> = {
  discard: "discard",
  exhaust: "exhaust",
  take: "hand",
  putBack: "draw",
};

const pileOf = (fight: Fight, fits: (card: Card) => boolean): Pile | undefined =>
  PILES.find((pile) => fight[pile].some(fits));

/** A pick, a choice or a creation whose outcome the later state does not show. */
export interface Untraced {
  kind: Purpose | Stream;
  options: readonly Card[];
  /** The one that the seed picked. A choice is left unmade. */
  picked?: Card;
}

export class AsSeen extends SeededContext {
  readonly #before: Fight;
  readonly #seen: Fight;
  /** Something in this move was left to the seed, so another may fit better. */
  guessed = false;
  untraced: readonly Untraced[] = [];

  constructor(before: Fight, seen: Fight, seed = 0) {
    super(seed, (fight, question) => {
      const chosen = this.#answer(fight, question);
      if (chosen.length < question.min)
        this.untraced = [...this.untraced, { kind: question.purpose, options: question.options }];
      return chosen;
    });
    this.#before = before;
    this.#seen = seen;
  }

  /** To go on from the same state with other luck. */
  withSeed(seed: number): AsSeen {
    return Object.assign(new AsSeen(this.#before, this.#seen, seed), { untraced: this.untraced });
  }

  override roll(fight: Fight, stream: Stream, sides: number): number {
    this.guessed ||= stream !== "monsters";
    if (stream === "creations") this.untraced = [...this.untraced, { kind: stream, options: [] }];
    return super.roll(fight, stream, sides);
  }

  override pick(fight: Fight, stream: Stream, cards: readonly Card[], count: number): number {
    const options = cards.slice(0, count);
    if (stream === "draws") {
      // Cards that have passed through the hand came first, and then those that are in it, in its order.
      const order = options.map((card) =>
        this.#endsIn(card) === "draw" ? Infinity : this.#seen.hand.findIndex(this.#isSame(card)),
      );
      return order.indexOf(Math.min(...order));
    }
    const changed = options.findIndex((card) => this.#moves(fight, card) || this.#isUpgradedLater(card));
    if (changed >= 0) return changed;
    const position = super.pick(fight, stream, cards, count);
    this.guessed = true;
    this.untraced = [...this.untraced, { kind: stream, options, picked: options[position] }];
    return position;
  }

  /** A card that the rules have made has no ref to go by, so it is any new card with its id. */
  #isSame({ ref, id }: Card): (other: Card) => boolean {
    if (ref >= 0) return (other) => other.ref === ref;
    return (other) => other.id === id && !allCards(this.#before).some((old) => old.ref === other.ref);
  }

  #endsIn(card: Card): Pile | undefined {
    return pileOf(this.#seen, this.#isSame(card));
  }

  #moves(fight: Fight, card: Card): boolean {
    return this.#endsIn(card) !== pileOf(fight, ({ ref }) => ref === card.ref);
  }

  #isUpgradedLater(card: Card): boolean {
    return !card.upgraded && allCards(this.#seen).find(this.#isSame(card))?.upgraded === true;
  }

  #answer(fight: Fight, { options, min, max, purpose }: Question): readonly Card[] {
    if (purpose === "curse")
      return options.filter(({ id }) => power(this.#seen.player, id) > power(fight.player, id)).slice(0, max);
    if (purpose === "upgrade") return options.filter((card) => this.#isUpgradedLater(card)).slice(0, max);
    // Cards offered out of nowhere are in no pile. Whichever is taken stands in for the real one.
    const moved = options.filter((card) => this.#moves(fight, card) || !pileOf(fight, (other) => other === card));
    const arrived = moved.filter((card) => this.#endsIn(card) === DESTINATIONS[purpose]);
    const rest = moved.filter((card) => !arrived.includes(card));
    const isOffer = options.every((card) => !pileOf(fight, (other) => other === card));
    return [...arrived, ...rest].slice(0, Math.min(max, Math.max(min, arrived.length, +isOffer)));
  }
}
