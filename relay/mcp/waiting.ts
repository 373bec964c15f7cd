// How long a tool waits. Autopilot may never leave the game at rest, so no wait is without an end.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** In ms. `call` is for all of a tool's waits together, and most clients give up at 60 s. Tests change it. */
export const WAITS = { call: 40_000, poll: 25 };

export class Deadline {
  readonly #signal = AbortSignal.timeout(WAITS.call);

  /** Gives undefined if the time runs out first. */
  async within<T>(work: Promise<T>): Promise<T | undefined> {
    const passed = this.#signal.aborted ? Promise.resolve() : once(this.#signal, "abort");
    return Promise.race([work, passed.then(() => undefined)]);
  }

  async until(holds: () => boolean): Promise<void> {
    while (!holds() && !this.#signal.aborted) await sleep(WAITS.poll, undefined, { ref: false });
  }
}
