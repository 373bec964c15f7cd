// The one command that is on its way to taking effect.
import { EventEmitter, once } from "node:events";

export class Flight {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #timer: NodeJS.Timeout | undefined;

  begin(patienceMs: number, overdue?: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      overdue?.();
      this.land();
    }, patienceMs);
  }

  land(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#events.emit("landed");
  }

  /** Resolves once nothing is in flight, which under autopilot may be many commands later. */
  async landed(): Promise<void> {
    while (this.#timer) await once(this.#events, "landed");
  }
}
