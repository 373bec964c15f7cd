// Answers to an open screen.

import { type Answer, title } from "../game/index.ts";
import type { Choice } from "../links/link.ts";
import { answerSelection, type Selection } from "../planner/selection.ts";
import { optionNames, screenText } from "./screen-text.ts";

function selectionOf({ decision, behind }: Choice): Selection | undefined {
  if (decision?.kind === "cards") return { ...decision, ...behind };
  if (decision?.kind !== "card_reward") return undefined;
  return { options: decision.options, purpose: "take", min: decision.canLeave ? 0 : 1, max: 1, ...behind };
}

/** Undefined for a screen on which the planner has no opinion. */
export function suggestedPick(choice: Choice): Answer | undefined {
  const selection = selectionOf(choice);
  if (!selection) return undefined;
  return (
    answerSelection(selection)[0] ??
    (choice.decision?.canLeave ? "leave" : selection.options.length > 0 ? 0 : undefined)
  );
}

export const pickText = (choice: Choice, pick: Answer): string =>
  pick === "leave" ? title(choice.labels.leave ?? pick) : `Choose ${optionNames(choice)[pick]}`;

/** Why the pick cannot be made. `option` is what the caller saw at that position. */
export function pickObjection(choice: Choice, pick: Answer, option?: string): string | undefined {
  const { forbidden, decision } = choice;
  if (forbidden) return forbidden;
  if (pick === "leave") return decision?.canLeave ? undefined : "This screen cannot be left yet.";
  if (pick >= (decision?.options.length ?? 0)) return `There is no option ${pick}.`;
  return option === undefined || screenText(choice).options[pick] === option ? undefined : "The screen has changed.";
}
