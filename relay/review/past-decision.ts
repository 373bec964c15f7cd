// A screen that the player met, as far as a finished run's file tells it.
import type { Answer, Decision, DeckCard, Run } from "../game/index.ts";
import { deckCardKey } from "../game/run/index.ts";

export type DecisionKind = "card_reward" | "gift" | "event" | "rest" | "upgrade" | "removal" | "shop";

export interface PastDecision {
  kind: DecisionKind;
  /** Only what the player could know then. */
  run: Run;
  decision: Decision;
  /** In a shop, all that was bought. Elsewhere several mean one of these: copies that the file does not tell apart. */
  taken: Answer[];
}

/** The file lists what was taken first, which must not settle a tie. */
export const inOrder = (cards: readonly DeckCard[]): DeckCard[] =>
  cards.toSorted((a, b) => deckCardKey(a).localeCompare(deckCardKey(b), "en"));
