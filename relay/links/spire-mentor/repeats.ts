// The mod takes a fourth like pick among its last eight for a loop. In an event it then clicks another option, whatever
// that costs. On any other screen it only stops playing.
import type { Answer, Decision } from "../../game/index.ts";

const [WINDOW, MOST_ALIKE] = [8, 3];
const LOOPS = "Spire Mentor would click another option instead of taking this one a fourth time.";

/** The mod also tells pages apart by their text, which it does not send. So it may have allowed what we do not. */
const keyOf = (floor: string, decision: Decision | undefined, pick: Answer): string =>
  JSON.stringify([floor, decision?.kind === "event" && decision.options.map(({ id }) => id), pick]);

export class Repeats {
  /** The picks that will share the mod's window with the next. */
  #recent: string[] = [];

  sent(floor: string, decision: Decision | undefined, pick: Answer): void {
    this.#recent = [...this.#recent, keyOf(floor, decision, pick)].slice(1 - WINDOW);
  }

  objection(floor: string, decision: Decision | undefined, pick: Answer): string | undefined {
    if (decision?.kind !== "event" || decision.options.length < 2) return undefined;
    const key = keyOf(floor, decision, pick);
    return this.#recent.filter((other) => other === key).length >= MOST_ALIKE ? LOOPS : undefined;
  }
}
