// What every face says about the advice on a screen between fights.

import type { Answer } from "../game/index.ts";
import type { Choice } from "../links/link.ts";
import type { RunAdvice } from "../planner/run/advice.ts";
import { answerName } from "./picks.ts";

/** An estimate is never rounded to a certainty. */
export const chancePercent = (chance: number): number => Math.min(99, Math.max(1, Math.round(100 * chance)));

/** The sentences that go with the advised move, the most useful first. */
export function adviceLines(choice: Choice, { move, ranking, basket, boss, unknown }: RunAdvice): string[] {
  const names = (answers: readonly Answer[]): string =>
    [...new Set(answers.map((answer) => answerName(choice, answer)))].join(", ");
  const [best, ...others] = move === undefined ? [] : ranking;
  const rivals = others.flatMap(({ answer, isClose }) => (isClose ? [answer] : []));
  const later = basket.filter((ware) => ware !== move);
  return [
    // A screen's only way on needs no reason, and nor does loot.
    others.length > 0 && choice.decision?.kind !== "rewards" && best?.reason,
    later.length > 0 && `Buy too: ${names(later)}.`,
    rivals.length > 0 && `Close call: ${names(rivals)}.`,
    unknown.length > 0 && `Unknown to spirelink: ${unknown.join(", ")}.`,
    boss && `About ${chancePercent(boss.chance)}% to beat ${boss.name}.`,
  ].filter((line): line is string => Boolean(line));
}
