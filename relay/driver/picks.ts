// The planner's pick on an open screen.
import { title } from "../combat/names.ts";
import { answerSelection } from "../combat/planner/selection.ts";
import type { Choice, Pick } from "../links/link.ts";

/** Undefined for a screen on which the planner has no opinion. */
export function suggestedPick({ selection, finish, options }: Choice): Pick | undefined {
  if (!selection) return undefined;
  return answerSelection(selection)[0] ?? (finish ? "finish" : options.length > 0 ? 0 : undefined);
}

export function pickText({ options, finish = "", selection }: Choice, pick: Pick): string {
  if (pick === "finish") return title(finish);
  return `Choose ${selection ? title(selection.options[pick] ?? "") : options[pick]}`;
}
