// A state of the game, and what became of a command that was sent in it.
import type { Cause } from "../../planner/refusals.ts";
import { nameIn } from "../../planner/seen.ts";
import type { LinkListener } from "../link.ts";
import type { Order } from "./orders.ts";
import { mismatch } from "./reader.ts";
import type { State } from "./wire.ts";

/** Commands in a row that may be refused, or rightly show nothing, before the screen is handed to the player. */
const [MOST_REFUSED, MOST_UNSEEN] = [3, 12];
const YOURS = "Make this move in the game, and play goes on.";

/** A state, for as long as it stays the same. */
export interface Scene {
  state: State;
  text: string;
  /** Since it appeared, or since a command was sent in it. */
  since: number;
  reads: number;
  sighted?: boolean;
  prompt?: AbortController;
  chosen?: Order;
  refused: number;
  unseen: number;
  stall?: string;
}

export interface Sent {
  order: Order;
  from: Scene;
  /** The mod said "ok". A command that got no answer may be carried out all the same, so it is never sent again. */
  accepted: boolean;
  shown?: boolean;
}

function causeIn(error: string): Cause | undefined {
  if (/cannot be played/.test(error)) return /EnergyCost/.test(error) ? "energy" : "unplayable";
  // Any other refusal is about the moment, and says nothing of the card.
  return /requires a target/.test(error) ? "target" : undefined;
}

export function noteRefusal(listener: LinkListener, scene: Scene, { what, move }: Order, reason: string): void {
  const cause = causeIn(reason);
  if (cause && move?.action.type === "play") listener.refused(move.fight, move.action, cause);
  listener.rejected({ card: what, cause: cause ?? "unplayable", reason, turn: move?.fight.turn, overtaken: true });
  if (/Method not found|Could not load type|Field not found/.test(reason))
    listener.problem(mismatch("act in the game", reason), true);
  if (++scene.refused >= MOST_REFUSED) scene.stall = `The game keeps refusing spirelink's moves. ${YOURS}`;
}

/** The mod reports what the game refuses, so a silence is not held against the card: a paused game gives one too. */
export function noteNoEffect(scene: Scene, { order: { what, move, unseen }, accepted }: Sent): void {
  if (unseen && accepted && ++scene.unseen <= MOST_UNSEEN) return;
  scene.stall = `${nameIn(move?.fight, what)} was sent, but nothing changed. ${YOURS}`;
}
