// A review, as plain data for the faces. This file imports no tables.
import type { FinishedRun } from "../links/saves/saved-run.ts";
import type { DecisionKind } from "./past-decision.ts";

export interface ReviewedOption {
  /** A card's, relic's or potion's id, a rest site's or event's option, CARD_REMOVAL, or "skip". */
  id: string;
  name: string;
  /** Beside doing nothing: about the share by which the chance of winning changes. Null if it cannot be weighed. */
  worth: number | null;
  reason: string;
  isTaken: boolean;
  isAdvised: boolean;
}

export interface ReviewedDecision {
  floor: number;
  act: number;
  kind: DecisionKind;
  /** The Ancient, event, encounter or room, by name. */
  place: string;
  hp: number;
  maxHp: number;
  /** These three are ids. Only a shop has lists, which are empty if nothing is bought. */
  options: string[];
  taken: string | string[];
  /** Null if spirelink cannot tell. `reason` then says why. */
  advised: string | string[] | null;
  /** `close`: another choice, but too near to call. `unknown`: spirelink cannot weigh what was taken, or the rest. */
  verdict: "same" | "close" | "differs" | "unknown";
  /** How much more the advised choice is worth. Null where that is unknown, as in a shop, whose prices are guessed. */
  gap: number | null;
  /** For the advised choice. */
  reason: string;
  /** The best first. */
  ranking: ReviewedOption[];
}

export interface Review {
  run: Pick<FinishedRun, "key" | "start" | "character" | "ascension" | "mode" | "players" | "outcome" | "killer"> & {
    floors: number;
  };
  /** In the order of the run. */
  decisions: ReviewedDecision[];
  /** Positions in `decisions` of the few with the widest gaps, the widest first. */
  matteredMost: number[];
  /** What our tables do not know, such as "Grapple (card)". */
  unknown: string[];
  /** Sentences for the player. */
  warnings: string[];
}
