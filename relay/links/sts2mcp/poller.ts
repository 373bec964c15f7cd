// Repeats a step, one at a time, each after the pause that the last asked for.
export class Poller {
  closed = false;
  readonly #running: Promise<void>;
  #wake: (() => void) | undefined;
  /** Those waiting for a step that has not yet begun. */
  #asking: (() => void)[] = [];

  /** `step` gives the pause in ms. */
  constructor(step: () => Promise<number>) {
    this.#running = Promise.resolve().then(() => this.#run(step));
  }

  /** Cuts the pause short, and resolves after a whole step. */
  async hurry(): Promise<void> {
    if (this.closed) return;
    await new Promise<void>((resolve) => {
      this.#asking.push(resolve);
      this.#wake?.();
    });
  }

  close(): Promise<void> {
    this.closed = true;
    this.#wake?.();
    return this.#running;
  }

  async #run(step: () => Promise<number>): Promise<void> {
    while (!this.closed) {
      const asking = this.#asking.splice(0);
      const pause = await step();
      for (const resolve of asking) resolve();
      if (this.closed || this.#asking.length > 0) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, pause);
        this.#wake = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    for (const resolve of this.#asking) resolve();
  }
}
