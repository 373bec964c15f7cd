// An opening or a screen, in the one shape in which the driver decides on it.

import type { Action, Answer } from "../game/index.ts";
import type { Choice, Opening, Prompt } from "../links/link.ts";
import type { SeenFight } from "../planner/seen.ts";
import { commandText } from "./commands.ts";
import { pickText } from "./picks.ts";
import type { Move, Question } from "./planning/questions.ts";

export interface Request extends Prompt<Move>, Pick<Opening, "takeSelections"> {
  question: Question;
  /** Present if a card can be played. */
  fight?: SeenFight;
  /** Whether the relay may answer it by itself. Otherwise the planner's move is only a suggestion. */
  isPlayable: boolean;
  moveText(move: Move): string;
}

export const isAction = (move: Move | undefined): move is Action => typeof move === "object";

export const potionOf = (move: Move | undefined): string | undefined =>
  isAction(move) && move.type === "drink" ? move.potion : undefined;

export const turnRequest = (opening: Opening): Request => ({
  ...opening,
  question: { kind: "turn", fight: opening.fight },
  isPlayable: true,
  moveText: (move: Action) => commandText(opening.fight, move),
});

export const screenRequest = (choice: Choice): Request => ({
  ...choice,
  question: { kind: "screen", decision: choice.decision, behind: choice.behind, run: choice.run },
  isPlayable: choice.behind?.fight !== undefined,
  moveText: (move: Answer) => pickText(choice, move),
});
