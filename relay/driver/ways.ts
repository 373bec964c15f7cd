// How each kind of link takes a command. Nothing else in the driver asks which kind it has.
import type { Traits } from "../links/link.ts";

export interface Way {
  /**
   * It takes a command whenever the game is at rest, and shows whatever that leads to. So a prompt stands without a
   * hold, and nothing is queued.
   */
  isAlwaysReady: boolean;
  /** It plays advice on the player's key, so a move that it has been given may be played much later. */
  playsAdvice: boolean;
  /** It sends a state only after a change, perhaps several times over. With no change, the fight stalls. */
  fallsSilent: boolean;
  /** How long the game may take to show a command's effect. The enemies' turn follows an End Turn. */
  patienceMs: { move: number; endTurn: number };
}

const USUAL_PATIENCE_MS = { move: 4000, endTurn: 30_000 };

export const WAYS: Readonly<Record<Traits["control"], Way>> = {
  // It has a bounded wait of its own, and ours is only a backstop.
  direct: {
    isAlwaysReady: true,
    playsAdvice: false,
    fallsSilent: false,
    patienceMs: { move: 45_000, endTurn: 45_000 },
  },
  key: { isAlwaysReady: false, playsAdvice: true, fallsSilent: false, patienceMs: USUAL_PATIENCE_MS },
  push: { isAlwaysReady: false, playsAdvice: false, fallsSilent: true, patienceMs: USUAL_PATIENCE_MS },
};
