// The plays that did not go as forecast, kept for `spirelink replay`.
import { appendFile, mkdir, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Transition } from "../combat/outcome.ts";
import { messageOf } from "../failure.ts";
import type { Say } from "../terminal.ts";

/** Past this, the log replaces the one kept before it. */
export const MOST_LOG_BYTES = 2 * 1024 * 1024;

export const mismatchLogPath = (dataDir: string): string => join(dataDir, "mismatches.jsonl");

export class MismatchLog {
  readonly #dataDir: string;
  readonly #warn: Say;
  #writes = Promise.resolve();

  constructor(dataDir: string, warn: Say) {
    this.#dataDir = dataDir;
    this.#warn = warn;
  }

  keep(transition: Transition): void {
    this.#writes = this.#writes
      .then(() => this.#append(transition))
      .catch((error) => this.#warn(`A mismatch was not logged: ${messageOf(error)}`));
  }

  flush(): Promise<void> {
    return this.#writes;
  }

  async #append(transition: Transition): Promise<void> {
    const { recordOf } = await import("./record.ts");
    const line = `${JSON.stringify(recordOf(transition))}\n`;
    const path = mismatchLogPath(this.#dataDir);
    await mkdir(this.#dataDir, { recursive: true });
    const size = await stat(path).then(
      (file) => file.size,
      () => 0,
    );
    if (size > 0 && size + Buffer.byteLength(line) > MOST_LOG_BYTES)
      await rename(path, join(this.#dataDir, "mismatches.old.jsonl"));
    await appendFile(path, line);
  }
}
