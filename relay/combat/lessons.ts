// The game outranks our tables even where a link sends no number. When the game keeps contradicting something that we
// could only assume, as after a patch, the planner goes by what the game did.
import type { Card } from "./card.ts";
import { CardLesson, CONVINCING, lean } from "./card-lesson.ts";
import type { Fight, Play } from "./fight.ts";
import { forecast, type Transition } from "./outcome.ts";
import { changeCards } from "./piles.ts";
import { unmodelled } from "./planner/explain.ts";
import { type Assumption, assumptionBehind, type Cause } from "./refusals.ts";

const MOST_CARDS = 5000;

/** The rules that one refusal calls into doubt for every card, and what to tell the player then. */
const DOUBTS: Partial<Record<Assumption, string>> = {
  discount: "a card needs the energy of its listed cost",
  "empty X": "an X card needs some energy",
};

export class Lessons {
  /** By id and upgrade. */
  readonly #cards = new Map<string, CardLesson>();
  readonly #distrusted = new Set<Assumption>();
  #ostyShields = 0;
  /** The last card played whose block no live number vouches for. */
  #untested: { card: Card; lesson: CardLesson; turn: string } | undefined;

  /** Lays what has been learned over a state, in place. */
  revise(fight: Fight): void {
    fight.ostyShields = this.#ostyShields > -CONVINCING;
    changeCards(
      fight,
      ["hand", "draw", "discard"],
      (card) => this.#cards.get(card.id + card.upgraded)?.revise(card) ?? card,
    );
  }

  /** False for a play that rests on a rule by which the game has refused to go. */
  allows(fight: Fight, play: Play): boolean {
    const assumption = this.#distrusted.size > 0 ? assumptionBehind(fight, play) : undefined;
    return !assumption || !this.#distrusted.has(assumption);
  }

  /** Gives what has been learned, for the player. */
  refused(fight: Fight, play: Play, cause: Cause): string | undefined {
    const assumption = cause === "energy" || cause === "unanswered" ? assumptionBehind(fight, play) : undefined;
    if (!assumption || !DOUBTS[assumption] || this.#distrusted.has(assumption)) return undefined;
    this.#distrusted.add(assumption);
    return DOUBTS[assumption];
  }

  /** Gives what has been learned, for the player. `expected` is the command's blind forecast. */
  witnessed(transition: Transition, expected: Fight): string | undefined {
    const { before, command } = transition;
    if (command.type === "drink") return undefined;
    const assumption = command.type === "play" ? assumptionBehind(before, command) : undefined;
    if (assumption) this.#distrusted.delete(assumption);
    // An unknown power or relic could explain anything.
    const { powers, others } = unmodelled({ ...before, character: undefined, hand: [] });
    if (powers.length + others.length > 0) return undefined;
    if (command.type === "endTurn") return this.#watchBlock(transition) ?? this.#watchOsty(transition);
    const card = before.hand[command.card];
    if (!card || this.#cards.size >= MOST_CARDS) return undefined;
    const lesson = this.#cards.get(card.id + card.upgraded) ?? new CardLesson();
    this.#cards.set(card.id + card.upgraded, lesson);
    const learned = lesson.witness(card, command, transition, expected);
    if (lesson.untestedBlock > 0) this.#untested = { card, lesson, turn: `${before.id}/${before.turn}` };
    return learned;
  }

  #watchBlock({ before, command, after }: Transition): string | undefined {
    if (this.#untested?.turn !== `${before.id}/${before.turn}`) return undefined;
    const { card, lesson } = this.#untested;
    const explains = (extra: number): number => {
      const block = Math.max(0, before.player.block - lesson.countedBlock + extra);
      return +(forecast(before, command, { player: { ...before.player, block } }).player.hp === after.player.hp);
    };
    return lesson.witnessBlock(card, explains(0) - explains(lesson.untestedBlock));
  }

  /** No link shows whom a hit lands on, so the HP lost in the enemies' turn is the only evidence. */
  #watchOsty({ before, command, after }: Transition): string | undefined {
    if (before.ostyHp === 0) return undefined;
    const explains = (ostyShields: boolean): number =>
      +(forecast(before, command, { ostyShields }).player.hp === after.player.hp);
    const shielded = this.#ostyShields > -CONVINCING;
    this.#ostyShields = lean(this.#ostyShields, explains(true) - explains(false));
    return shielded === this.#ostyShields > -CONVINCING
      ? undefined
      : `Osty ${shielded ? "does not take" : "takes"} hits for you`;
  }
}
