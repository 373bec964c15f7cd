// The plays of recent fights, kept in one file for `spirelink replay`.

import { randomUUID } from "node:crypto";
import { appendFile, mkdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "../basics/failure.ts";
import { replaceFile } from "../basics/files/replace.ts";
import { TaskQueue } from "../basics/task-queue.ts";
import type { Say } from "../basics/terminal.ts";
import type { LinkId, Transition } from "../links/link.ts";

export const MOST_LOG_BYTES = 4 * 1024 * 1024;
/** A full log keeps this much of the newest plays, and as much again of the mismatches before them. */
const KEPT_BYTES = MOST_LOG_BYTES / 3;
/** Plays gather for this long, so the game has had its answer before any is written. */
const GATHER_MS = 250;
/** How a mismatch's line begins. */
const MISMATCH = '{"mismatch":true';

export const playLogPath = (dataDir: string): string => join(dataDir, "plays.jsonl");

export interface LoggedPlay {
  transition: Transition;
  link: LinkId | undefined;
  /** It did not go as the relay forecast. */
  mismatch: boolean;
}

function newest(lines: readonly string[]): string[] {
  let bytes = 0;
  const lastDropped = lines.findLastIndex((line) => {
    bytes += Buffer.byteLength(line);
    return bytes > KEPT_BYTES;
  });
  return lines.slice(lastDropped + 1);
}

function thinned(text: string): string {
  const lines = text.split(/(?<=\n)/);
  const recent = newest(lines);
  const earlier = lines.slice(0, lines.length - recent.length).filter((line) => line.startsWith(MISMATCH));
  return [...newest(earlier), ...recent].join("");
}

export class PlayLog {
  readonly #path: string;
  readonly #warn: Say;
  #waiting: LoggedPlay[] = [];
  #timer: NodeJS.Timeout | undefined;
  readonly #writes = new TaskQueue();
  /** A link's id for a fight may hold the run's seed, so the log has its own. */
  #fight = { id: "", label: "" };
  #problem = "";

  constructor(dataDir: string, warn: Say) {
    this.#path = playLogPath(dataDir);
    this.#warn = warn;
  }

  keep(play: LoggedPlay): void {
    this.#waiting.push(play);
    this.#timer ??= setTimeout(() => this.flush(), GATHER_MS).unref();
  }

  flush(): Promise<void> {
    const plays = this.#waiting;
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [[], undefined];
    if (plays.length === 0) return this.#writes.finished();
    return this.#writes
      .add(() => this.#append(plays))
      .catch((error) => {
        const problem = `Plays are not being logged: ${messageOf(error)}`;
        if (problem !== this.#problem) this.#warn(problem);
        this.#problem = problem;
      });
  }

  #labelOf(id: string): string {
    if (id !== this.#fight.id) this.#fight = { id, label: randomUUID().slice(0, 8) };
    return this.#fight.label;
  }

  async #append(plays: readonly LoggedPlay[]): Promise<void> {
    const { recordOf } = await import("./write.ts");
    const text = plays
      .map(({ transition, link, mismatch }) => {
        const fight = this.#labelOf(transition.before.id);
        return `${JSON.stringify({ mismatch, link, fight, ...recordOf(transition) })}\n`;
      })
      .join("");
    await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
    const { size } = await stat(this.#path).catch(() => ({ size: 0 }));
    if (size + Buffer.byteLength(text) <= MOST_LOG_BYTES) return appendFile(this.#path, text);
    await replaceFile(this.#path, thinned((size > 0 ? await readFile(this.#path, "utf8") : "") + text));
  }
}
