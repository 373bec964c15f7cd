// Picks on an open screen.

import { title } from "../game/index.ts";
import type { Choice, Pick } from "../links/link.ts";
import { answerSelection } from "../planner/selection.ts";

/** Undefined for a screen on which the planner has no opinion. */
export function suggestedPick({ selection, finish, options }: Choice): Pick | undefined {
  if (!selection) return undefined;
  return answerSelection(selection)[0] ?? (finish ? "finish" : options.length > 0 ? 0 : undefined);
}

export function pickText({ options, finish = "", selection }: Choice, pick: Pick): string {
  if (pick === "finish") return title(finish);
  return `Choose ${selection ? options[pick]?.split(": ")[0] : options[pick]}`;
}

/** Why the pick cannot be made. `option` is what the caller saw at that position. */
export function pickObjection({ forbidden, finish, options }: Choice, pick: Pick, option?: string): string | undefined {
  if (forbidden) return forbidden;
  if (pick === "finish") return finish ? undefined : "This screen cannot be left yet.";
  if (pick >= options.length) return `There is no option ${pick}.`;
  return option === undefined || options[pick] === option ? undefined : "The screen has changed.";
}
