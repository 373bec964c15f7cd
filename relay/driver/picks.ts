// Answers to an open screen.

import { type Answer, title } from "../game/index.ts";
import type { Choice } from "../links/link.ts";
import { optionNames } from "./screen-text.ts";

export const answerName = (choice: Choice, pick: Answer): string =>
  pick === "leave" ? title(choice.labels.leave ?? pick) : (optionNames(choice)[pick] ?? "");

export function pickText(choice: Choice, pick: Answer): string {
  const [potion] = [...(choice.discards ?? [])].find(([, answer]) => answer === pick) ?? [];
  return potion ? `Throw away ${title(potion)}` : `${pick === "leave" ? "" : "Choose "}${answerName(choice, pick)}`;
}

/** Why the pick cannot be made. */
export function pickObjection(choice: Choice, pick: Answer): string | undefined {
  const { forbidden, decision } = choice;
  if (forbidden) return forbidden;
  if (pick === "leave") return decision?.canLeave ? undefined : "This screen cannot be left yet.";
  if (pick >= optionNames(choice).length) return `There is no option ${pick}.`;
  return choice.objection?.(pick);
}
