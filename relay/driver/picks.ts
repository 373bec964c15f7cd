// Answers to an open screen.

import { type Answer, type CardPurpose, title } from "../game/index.ts";
import type { Choice } from "../links/link.ts";
import { answerSelection, type Selection } from "../planner/selection.ts";
import { optionNames, screenText } from "./screen-text.ts";

type Asked = Selection & { fromPile?: boolean };

/** What a screen that does not say is most often for. Where the fight can tell, that is left to the planner. */
function likelyPurpose({ purpose, fight, command, fromPile }: Asked): CardPurpose {
  if (purpose !== "unknown") return purpose;
  if (!fight) return "remove";
  return fromPile && !command ? "take" : purpose;
}

export const picksFor = (asked: Asked): number[] => answerSelection({ ...asked, purpose: likelyPurpose(asked) });

function selectionOf({ decision, behind }: Choice): Asked | undefined {
  if (decision?.kind === "cards") return { ...decision, ...behind };
  if (decision?.kind !== "card_reward") return undefined;
  return { options: decision.options, purpose: "take", min: decision.canLeave ? 0 : 1, max: 1, ...behind };
}

/** Undefined for a screen on which the planner has no opinion. */
export function suggestedPick(choice: Choice): Answer | undefined {
  const selection = selectionOf(choice);
  if (!selection) return undefined;
  return picksFor(selection)[0] ?? (choice.decision?.canLeave ? "leave" : selection.options.length > 0 ? 0 : undefined);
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
