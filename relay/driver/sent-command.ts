// The one command that is on its way to taking effect.
import type { Move } from "./planning/questions.ts";

export class SentCommand {
  readonly move: Move;
  /** Resolves once it has taken effect, or is no longer waited for. */
  readonly finished: Promise<void>;
  readonly #withdrawal = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #resolve = (): void => {};

  constructor(move: Move, patienceMs: number, overdue: () => void) {
    this.move = move;
    this.#timer = setTimeout(overdue, patienceMs);
    this.finished = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  get withdrawn(): AbortSignal {
    return this.#withdrawal.signal;
  }

  /** Takes back whatever part of it the link has not yet sent. */
  withdraw(): void {
    this.#withdrawal.abort();
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.#resolve();
  }
}
