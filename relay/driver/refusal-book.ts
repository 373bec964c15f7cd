// The refusals that the relay has learned, one file each, so that they outlast a restart.

import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { MOST_REFUSALS } from "../../worker/api/limits.ts";
import { messageOf } from "../basics/failure.ts";
import { readRecord, writeRecord } from "../basics/files/records.ts";
import { TaskQueue } from "../basics/task-queue.ts";
import type { Say } from "../basics/terminal.ts";
import { hashText, type Play } from "../game/index.ts";
import { CAUSES, type Cause, type Refusal, refusalOf } from "../planner/refusals.ts";
import type { SeenFight } from "../planner/seen.ts";

export const StoredRefusal = z.object({
  card: z.string(),
  cause: z.enum(CAUSES),
  situation: z.string(),
  thatTurn: z.string(),
  at: z.iso.datetime(),
});
export type StoredRefusal = z.infer<typeof StoredRefusal>;

export class RefusalBook {
  readonly #dir: string;
  readonly #warn: Say;
  readonly #onChange: (() => void) | undefined;
  #refusals: StoredRefusal[] = [];
  readonly #writes = new TaskQueue();

  constructor(dataDir: string, warn: Say, onChange?: () => void) {
    this.#dir = join(dataDir, "refusals");
    this.#warn = warn;
    this.#onChange = onChange;
  }

  /** Oldest first. */
  get all(): readonly StoredRefusal[] {
    return this.#refusals;
  }

  async load(): Promise<this> {
    const names = (await readdir(this.#dir).catch(() => [])).filter((name) => name.endsWith(".json"));
    const records = await Promise.all(
      names.map((name) =>
        readRecord(join(this.#dir, name), StoredRefusal).catch((error) => this.#warn(messageOf(error))),
      ),
    );
    this.#refusals = records.flatMap((record) => record ?? []).sort((a, b) => a.at.localeCompare(b.at));
    return this;
  }

  learn(fight: SeenFight, play: Play, cause: Cause): void {
    const refusal = refusalOf(fight, play, cause, fight);
    if (!refusal) return;
    this.keep({ ...refusal, at: new Date().toISOString() });
    this.#drop(this.#refusals.slice(0, -MOST_REFUSALS));
  }

  /** Also for one that another machine learned. */
  keep(refusal: StoredRefusal): void {
    this.#refusals = [...this.#refusals.filter((other) => this.#path(other) !== this.#path(refusal)), refusal];
    this.#write(() => writeRecord(this.#path(refusal), refusal));
  }

  /** Gives how many were forgotten. */
  forget(which: (refusal: Refusal) => boolean): number {
    const dropped = this.#refusals.filter(which);
    this.#drop(dropped);
    return dropped.length;
  }

  flush(): Promise<void> {
    return this.#writes.finished();
  }

  #drop(refusals: readonly StoredRefusal[]): void {
    this.#refusals = this.#refusals.filter((refusal) => !refusals.includes(refusal));
    for (const refusal of refusals) this.#write(() => rm(this.#path(refusal), { force: true }));
  }

  #path({ card, cause, situation }: Refusal): string {
    return join(this.#dir, `${(hashText(card + cause + situation) >>> 0).toString(16)}.json`);
  }

  #write(change: () => Promise<void>): void {
    this.#writes.add(() => change().then(this.#onChange)).catch((error) => this.#warn(messageOf(error)));
  }
}
