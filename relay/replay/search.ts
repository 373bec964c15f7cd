// Looks for a way that everything a record leaves open could have been, such that the forecast comes true.
import { type Card, type Context, type Dice, type Fight, roll, without, withUpgrade } from "../game/index.ts";

/** Settles one open question. The likeliest option goes first, and there is always one. */
export type Settle = <T>(question: string, options: readonly T[]) => T;

interface Try<Outcome> {
  /** The place of the option taken, for each question that came up. */
  answers: ReadonlyMap<string, number>;
  /** How many those questions had in all. */
  options: number;
  outcome: Outcome;
  off: number;
}

const TRIES_PER_OPTION = 60;

/**
 * Starts from the likeliest answers and changes a few at a time, keeping any change that does no harm. Gives the
 * outcome with the fewest differences, and with no unlikely answer that it can do without.
 */
export function closest<Outcome extends { differences: readonly unknown[] }>(
  attempt: (settle: Settle) => Outcome,
  mostTries: number,
): Outcome {
  const dice: Dice = { seed: 0 };
  /** `answer` gives the place of the option to take. */
  const run = (answer: (question: string, count: number) => number): Try<Outcome> => {
    const answers = new Map<string, number>();
    let options = 0;
    const outcome = attempt(<T>(question: string, choices: readonly T[]): T => {
      if (choices.length < 2) return choices[0] as T;
      const at = answer(question, choices.length) % choices.length;
      answers.set(question, at);
      options += choices.length;
      return choices[at] as T;
    });
    return { answers, options, outcome, off: outcome.differences.length };
  };
  let best = run(() => 0);
  for (let tries = Math.min(mostTries, TRIES_PER_OPTION * best.options); tries > 0 && best.off > 0; tries--) {
    const { answers } = best;
    // Changing many at once gets away from answers that are close but wrong.
    const oneIn = roll(dice, 3) === 0 ? 1 + roll(dice, 3) : Math.max(1, answers.size >> 1);
    const next = run(
      (question, count) => (roll(dice, oneIn) > 0 ? answers.get(question) : undefined) ?? roll(dice, count),
    );
    if (next.off <= best.off) best = next;
  }
  for (const [unlikely, at] of best.answers) {
    if (at === 0) continue;
    const { answers } = best;
    const next = run((question) => (question === unlikely ? 0 : (answers.get(question) ?? 0)));
    if (next.off <= best.off) best = next;
  }
  return best.outcome;
}

/** A wild number in a record must not hang the search. */
const MOST_OPTIONS = 2000;

export const upTo = (most: number): number[] => [
  ...Array(Math.floor(Math.max(0, Math.min(most, MOST_OPTIONS))) + 1).keys(),
];

export const nameOf = ({ id, upgraded }: Card): string => withUpgrade(id, upgraded);

/** Chance and choices as open questions. `drawn` are cards known to have left the draw pile, so they come off it first. */
export function openContext(settle: Settle, drawn: readonly Card[]): Context {
  const asked = new Map<string, number>();
  const ask = <T>(kind: string, options: readonly T[]): T => {
    asked.set(kind, (asked.get(kind) ?? 0) + 1);
    return settle(`${kind} ${asked.get(kind)}`, options);
  };
  const due = (fight: Fight): Card[] => drawn.filter(({ ref }) => fight.draw.some((card) => card.ref === ref));
  return {
    roll: (_fight, stream, sides) => ask(stream, upTo(sides - 1)),
    pick(fight, stream, cards, count) {
      const known = stream === "draws" ? due(fight).map(({ ref }) => cards.findIndex((card) => card.ref === ref)) : [];
      const places = known.filter((place) => place >= 0 && place < count);
      return ask(stream, places.length > 0 ? places : upTo(count - 1));
    },
    choose(_fight, { options, min, max }) {
      const chosen: Card[] = [];
      const count = max - ask("count", upTo(max - min));
      while (chosen.length < count) chosen.push(ask("choice", without(options, chosen)));
      return chosen;
    },
  };
}
