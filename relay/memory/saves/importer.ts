// Keeps the account up with the history folders, for a relay. One import runs at a time.

import { isDeepStrictEqual } from "node:util";
import { sentences } from "../../basics/message.ts";
import { TaskQueue } from "../../basics/task-queue.ts";
import { counted } from "../../basics/terminal.ts";
import { explain } from "../../driver/faults.ts";
import type { Journal } from "../../driver/journal.ts";
import type { Profile } from "../../links/saves/places.ts";
import type { FinishedRun } from "../../links/saves/saved-run.ts";
import { PAST_RETRY_MS } from "../past/import.ts";
import { rememberedServer } from "../servers.ts";
import { History, runFilesIn } from "./history.ts";
import type { SavesStatus } from "./saves.ts";

export class Importer {
  status: Pick<SavesStatus, "importing" | "added" | "paused" | "problems"> = { added: 0, problems: [] };
  readonly #dataDir: string;
  readonly #journal: Journal;
  readonly #history: Promise<History>;
  readonly #closing = new AbortController();
  readonly #imports = new TaskQueue();
  /** What the next import is for, while it waits for the one under way. */
  #next: { profiles: readonly Profile[]; isAsked: boolean } | undefined;
  /** The files and the server that the last import was for. */
  #tried: { what: string; at: number } | undefined;

  constructor(dataDir: string, journal: Journal) {
    this.#dataDir = dataDir;
    this.#journal = journal;
    this.#history = History.open(dataDir, ({ text }) => journal.add("problem", text));
  }

  /** Unless it `isAsked`, runs that had to wait are tried again only after a while. It never rejects. */
  look(profiles: readonly Profile[], isAsked: boolean): Promise<void> {
    const isQueued = this.#next !== undefined;
    this.#next = { profiles, isAsked: isAsked || this.#next?.isAsked === true };
    return isQueued ? this.#imports.finished() : this.#imports.add(() => this.#importNext());
  }

  async runWith(key: string, profiles: readonly Profile[]): Promise<FinishedRun> {
    return (await this.#history).runWith(key, await runFilesIn(profiles));
  }

  close(): Promise<void> {
    this.#closing.abort();
    return this.#imports.finished();
  }

  async #importNext(): Promise<void> {
    const [{ profiles = [], isAsked } = {}, { signal }, before] = [this.#next, this.#closing, this.status];
    this.#next = undefined;
    if (signal.aborted) return;
    const history = await this.#history;
    const show = (status: Partial<SavesStatus>): void => {
      this.status = { added: this.status.added, ...status, problems: history.problems };
      this.#journal.changed();
    };
    try {
      const files = await runFilesIn(profiles);
      const what = [await rememberedServer(this.#dataDir), ...files.map(({ id, stamp }) => id + stamp)].join();
      const isOverdue = before.paused && performance.now() - (this.#tried?.at ?? 0) >= PAST_RETRY_MS;
      if (what === this.#tried?.what && !isAsked && !isOverdue) return;
      this.#tried = { what, at: performance.now() };
      const { added, paused } = await history.bringIn(files, { dataDir: this.#dataDir, signal }, (now) =>
        show({ importing: { done: now.done, total: now.total }, added: before.added + now.added }),
      );
      show({ added: before.added + added, paused });
      if (added > 0)
        this.#journal.add("notice", `${counted(added, "finished run")} from your saves joined your record.`);
    } catch (error) {
      if (!signal.aborted) show({ paused: explain(error) });
    }
    const { paused } = this.status;
    if (paused && !isDeepStrictEqual(paused, before.paused))
      this.#journal.add("notice", sentences("Some finished runs have to wait.", paused));
  }
}
