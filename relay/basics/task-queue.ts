import pLimit from "p-limit";

/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export class TaskQueue {
  readonly #limit = pLimit(1);

  add<T>(task: () => T | Promise<T>): Promise<T> {
    return this.#limit(task);
  }

  get hasWaiting(): boolean {
    return this.#limit.pendingCount > 0;
  }

  /** Resolves when every task that was added before has ended. */
  finished(): Promise<void> {
    return this.#limit(() => {});
  }
}
