// What the planner's move rests on, for the journal and for a mod that shows one line of text.

import { adviceLines } from "./advice-text.ts";
import type { Entry } from "./journal.ts";
import { planNote } from "./plan-text.ts";
import type { Advice } from "./planning/questions.ts";
import type { Request } from "./request.ts";

type Grounds = Pick<Entry, "decision" | "screen">;

export const groundsOf = ({ fight, screen: choice }: Request, { plan, screen: advice }: Advice = {}): Grounds => ({
  decision: fight && plan && { fight, plan },
  screen: choice && advice && { choice, advice },
});

/** `move` is the move in words. A mod shows a plan's moves itself. */
export function noteOf(move: string, { decision, screen }: Grounds): string {
  if (decision) return planNote(decision.fight, decision.plan);
  return screen ? [`${move}.`, ...adviceLines(screen.choice, screen.advice)].join(" ") : move;
}
