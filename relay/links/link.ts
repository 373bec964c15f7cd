// The seam between a mod and the rest of the relay. Nothing on this side knows a mod's field names.
import type { Command, Fight, Play } from "../combat/fight.ts";
import type { Transition } from "../combat/outcome.ts";
import type { Selection } from "../combat/planner/selection.ts";
import type { Cause } from "../combat/refusals.ts";
import type { Sighting } from "./sighting.ts";

/** A state of the fight, and the one chance to answer it. */
export interface Opening {
  fight: Fight;
  /** How long the answer can be kept back. */
  holdMs: number;
  /** Aborted when the game has stopped waiting. */
  signal: AbortSignal;
  /** Gives the game a command, or leaves the move to the player. */
  answer(command?: Command): void;
  /** Present while selection screens can be taken over at the price of this opening. It answers in its own way. */
  takeSelections?: () => void;
}

export interface Rejection {
  card: string;
  cause: Cause;
  /** The game's own word for it. */
  reason: string;
  turn: number | undefined;
  /** A newer state has already come, so the fight is not waiting. */
  overtaken: boolean;
}

/** What a link tells the relay. */
export interface LinkListener {
  /** Lays what the relay has learned over a new state, in place. */
  revise(fight: Fight): void;
  /** One command has led from one state to the next, whoever gave it. */
  witnessed(transition: Transition): void;
  opened(opening: Opening): void;
  fightOver(): void;
  rejected(rejection: Rejection): void;
  /** The play that a rejection was about. It can become known later than the rejection, or never. */
  refused(fight: Fight, play: Play, cause: Cause): void;
  /** Gives positions in `options`. */
  select(selection: Selection): number[];
  sighted(sighting: Sighting): void;
  /** Something that the player should know. `unsafe` means that commands may not do what we intend. */
  problem(text: string, unsafe?: boolean): void;
}
