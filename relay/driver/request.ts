// An opening or a screen, in the one shape in which the driver decides on it.

import type { Action, Answer } from "../game/index.ts";
import type { Choice, Opening, Prompt } from "../links/link.ts";
import type { SeenFight } from "../planner/seen.ts";
import { commandText } from "./commands.ts";
import { answerName, pickText } from "./picks.ts";
import type { Move, Question } from "./planning/questions.ts";

export interface Request extends Prompt<Move>, Pick<Opening, "takeSelections"> {
  question: Question;
  /** Present if a card can be played. */
  fight?: SeenFight;
  /** Present for a screen between fights, which the relay answers by itself only if it plays the whole run. */
  screen?: Choice;
  /** As a command, and as an option. */
  moveText(move: Move): string;
  moveName(move: Move): string;
}

export const isAction = (move: Move | undefined): move is Action => typeof move === "object";

export const potionOf = (move: Move | undefined): string | undefined =>
  isAction(move) && move.type === "drink" ? move.potion : undefined;

export const turnRequest = (opening: Opening): Request => ({
  ...opening,
  question: { kind: "turn", fight: opening.fight },
  moveText: (move: Action) => commandText(opening.fight, move),
  moveName: (move: Action) => commandText(opening.fight, move),
});

export const screenRequest = (choice: Choice): Request => ({
  ...choice,
  question: { kind: "screen", decision: choice.decision, behind: choice.behind, run: choice.run },
  screen: choice.behind?.fight ? undefined : choice,
  moveText: (move: Answer) => pickText(choice, move),
  moveName: (move: Answer) => answerName(choice, move),
});
