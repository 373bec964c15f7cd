// Looks for a way to survive the turn with as few potions as will do.

import { type Choice, decide, type Problem } from "./decide.ts";
import type { Imagined } from "./imagine.ts";
import { scaled } from "./problem.ts";
import { type Edge, gambles } from "./search.ts";
import { isDeath } from "./value.ts";

/** Far above any difference between two ways of living, and below that of a sure win. */
const [SURVIVAL, EACH_POTION] = [200, 30];
/** A smaller gain may be the luck of the samples. */
const LEAST_GAIN = 0.02;

export const potionsIn = (line: readonly Edge[]): string[] =>
  line.flatMap(({ move: { action } }) => (action.type === "drink" ? [action.potion] : []));

/** Undefined unless it has a better chance than `without`, or its potion is the last hope. */
export function rescue(problem: Problem, mayDrink: (potion: string) => boolean, without: Choice): Choice | undefined {
  const { start, limits, budgets } = problem;
  if (without.risk === 0 || !start.potions.some(mayDrink)) return undefined;
  const value = (fight: Imagined): number => {
    const worth = problem.value(fight);
    return isDeath(worth) ? worth : worth / 10 + SURVIVAL - EACH_POTION * fight.context.drunk;
  };
  const [choice] = decide({
    ...{ ...problem, value, limits: { ...limits, mayDrink } },
    budgets: { ...scaled(budgets, 0.7), nextTurn: 0 },
  });
  const isLastHope = without.risk === 1 && !gambles(without.line) && gambles(choice.line);
  return choice.risk < without.risk - LEAST_GAIN || isLastHope ? choice : undefined;
}
