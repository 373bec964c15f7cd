// The prompt that the game is waiting on, if any.
import type { Prompt, Reply } from "../links/link.ts";

export class Waiting<Move, Kind extends Prompt<Move>> {
  #kept: { prompt: Kind; reply: () => Reply<Move>; timer: NodeJS.Timeout | undefined } | undefined;

  get prompt(): Kind | undefined {
    return this.#kept?.prompt;
  }

  /** `reply` is given if no move comes. `lapsed` hears of it if that is because time ran out, or the game gave up. */
  keep(prompt: Kind, reply: () => Reply<Move>, lapsed: () => void): void {
    const giveUp = (): void => {
      if (this.prompt !== prompt) return;
      this.release();
      lapsed();
    };
    this.#kept = { prompt, reply, timer: prompt.holdMs < Infinity ? setTimeout(giveUp, prompt.holdMs) : undefined };
    prompt.signal.addEventListener("abort", giveUp, { once: true });
  }

  /** Whoever takes the prompt must answer it. */
  take(): Kind | undefined {
    const kept = this.#kept;
    clearTimeout(kept?.timer);
    this.#kept = undefined;
    return kept?.prompt;
  }

  release(): void {
    const reply = this.#kept?.reply;
    this.take()?.answer(reply?.());
  }
}
