// A past screen, weighed again. Unlike advice it keeps each answer's worth, which tells how much a choice mattered.

import type { Decision, Run } from "../game/index.ts";
import type { RankedOption } from "./run/advice.ts";
import { rankingOf, weighScreen, whyNotOf } from "./run/advise.ts";
import { namesOf, unknownInRun } from "./run/unknown.ts";

export interface Judgement {
  /** The best first. An answer that is never advised has no worth. */
  ranking: (RankedOption & { worth: number | undefined })[];
  /** Why none is advised, for the player. */
  whyNot: string | undefined;
  /** What our tables do not know, such as "Grapple (card)". */
  unknown: string[];
}

export function judge(run: Run, decision: Decision, effort?: number): Judgement {
  const weighing = weighScreen(run, decision, { effort });
  const { weighed } = weighing;
  return {
    ranking: rankingOf(weighing).map((option, at) => ({
      ...option,
      worth: weighed[at]?.bar ? undefined : weighed[at]?.worth,
    })),
    whyNot: whyNotOf(weighing),
    unknown: namesOf([...weighed.flatMap(({ unknown }) => unknown), ...unknownInRun(run)]),
  };
}
