// A mod may show a turn as begun before its cards are drawn. Ending that turn would throw it away.
import type { SeenFight } from "../planner/seen.ts";

const NOT_DEALT = "No hand has been dealt yet. If none comes, end the turn yourself.";

export class Dealing {
  /** The last state that was not waiting for its hand. */
  #dealt: SeenFight | undefined;

  /** Gives the reason to wait, if there is one. */
  see(fight: SeenFight): string | undefined {
    const { id, turn, hand, draw, discard, exhaust } = fight;
    const isUntouched = turn === 1 && discard.length + exhaust.length === 0;
    const isStart = this.#dealt?.id === id ? this.#dealt.turn !== turn : isUntouched;
    if (isStart && hand.length === 0 && draw.length + discard.length > 0) return NOT_DEALT;
    this.#dealt = fight;
    return undefined;
  }
}
