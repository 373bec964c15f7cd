// The STS2_SAVE_DIR logs: each body that the mod sent, on one line.
import { createWriteStream, mkdirSync, type WriteStream } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { Failure, messageOf } from "../../basics/failure.ts";

export type LogName = "state_log.jsonl" | "rejections.jsonl";

export class SaveDir {
  readonly #dir: string;
  readonly #report: (problem: string) => void;
  readonly #streams = new Map<LogName, WriteStream>();

  constructor(dir: string, report: (problem: string) => void) {
    this.#dir = dir;
    this.#report = report;
    try {
      mkdirSync(dir, { recursive: true });
    } catch (error) {
      throw new Failure(`STS2_SAVE_DIR names a folder that cannot be used: ${messageOf(error)}`);
    }
  }

  /** `json` must be valid, so that a line break in it can only be indentation. */
  append(name: LogName, json: string): void {
    const stream = this.#streams.get(name) ?? this.#open(name);
    if (stream.writable)
      stream.write(
        `${json
          .split(/[\r\n]/)
          .map((line) => line.trim())
          .join("")}\n`,
      );
  }

  #open(name: LogName): WriteStream {
    const stream = createWriteStream(join(this.#dir, name), { flags: "a" });
    stream.on("error", (error) => this.#report(`${name} is no longer written: ${error.message}`));
    this.#streams.set(name, stream);
    return stream;
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.#streams.values()].map((stream) => finished(stream.end())));
  }
}
