// When a link last heard from the game, and whether it has been silent for longer than it expected.
import type { Whereabouts } from "./link.ts";

export interface Clock {
  now(): number;
  /** Gives the function that cancels it. */
  after(ms: number, then: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  after(ms, then) {
    const timer = setTimeout(then, ms).unref();
    return () => clearTimeout(timer);
  },
};

export class Contact {
  heardAt: number | undefined;
  isQuiet = false;
  whereabouts: Whereabouts = "unreported";
  readonly #clock: Clock;
  readonly #changed: () => void;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, changed: () => void) {
    this.#clock = clock;
    this.#changed = changed;
  }

  heard(quietAfterMs: number, whereabouts = this.whereabouts): void {
    this.heardAt = this.#clock.now();
    this.#set(false, whereabouts);
    if (quietAfterMs < Infinity) this.#cancel = this.#clock.after(quietAfterMs, () => this.#set(true, whereabouts));
  }

  lost(): void {
    this.#set(false, "unreported");
  }

  #set(isQuiet: boolean, whereabouts: Whereabouts): void {
    this.#cancel?.();
    if (isQuiet === this.isQuiet && whereabouts === this.whereabouts) return;
    Object.assign(this, { isQuiet, whereabouts });
    this.#changed();
  }
}
