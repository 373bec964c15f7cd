// Answers to an open screen.

import { type Answer, title } from "../game/index.ts";
import type { Choice } from "../links/link.ts";
import { ROOM_NAMES, sideOf } from "./room-names.ts";
import { optionNames } from "./screen-text.ts";

/** In a player's words. The game draws no column numbers, so a room is told by its side. */
export function answerName(choice: Choice, pick: Answer): string {
  const { decision, labels } = choice;
  if (pick === "leave") return title(labels.leave ?? pick);
  const room = decision?.kind === "map" && decision.options[pick];
  if (!room) return optionNames(choice)[pick] ?? "";
  const columns = decision.options.map(({ column }) => column);
  return [ROOM_NAMES[room.type], sideOf(room.column, columns)].filter(Boolean).join(" ");
}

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
