// Makes this machine the memories' home, beside the relay. What that takes is loaded only once it is wanted.

import { type Message, sentences } from "../../basics/message.ts";
import { explain } from "../../driver/faults.ts";
import type { Journal } from "../../driver/journal.ts";
import { readPreferences } from "../../driver/preferences.ts";
import { OWN_HOST, rememberedServer } from "../servers.ts";

export type HostStatus<Text = Message> =
  | { state: "off" }
  | { state: "starting"; step: "opening" | "moving" }
  /** `problem` is why some memories have not come here yet. */
  | { state: "running"; notes: Text[]; problem?: Text }
  | { state: "failed"; problem: Text };

export class LocalMemories {
  status: HostStatus = { state: "off" };
  readonly #dataDir: string;
  readonly #journal: Journal;
  readonly #closing = new AbortController();
  #work: Promise<void> | undefined;

  constructor(dataDir: string, journal: Journal) {
    this.#dataDir = dataDir;
    this.#journal = journal;
  }

  /** At the relay's start. It never takes memories away from another server. */
  async resume(isAsked = false): Promise<void> {
    const isWanted = isAsked || (await readPreferences(this.#dataDir)).runsHost;
    if (isWanted && (await rememberedServer(this.#dataDir)) === OWN_HOST) void this.start();
  }

  /** How it goes is in `status`. */
  async start(): Promise<void> {
    if (this.status.state === "starting" || this.#closing.signal.aborted) return this.#work;
    this.#show({ state: "starting", step: "opening" });
    this.#work = this.#moveIn().catch((error: unknown) => {
      if (this.#closing.signal.aborted) return;
      const problem = explain(error);
      this.#show({ state: "failed", problem });
      this.#journal.add("problem", sentences("Memories cannot be kept on this machine yet.", problem));
    });
    return this.#work;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#work;
  }

  async #moveIn(): Promise<void> {
    const [dataDir, { signal }, notes] = [this.#dataDir, this.#closing, [] as Message[]];
    const { keepHere } = await import("../transfer/moving-in.ts");
    if ((await rememberedServer(dataDir)) !== OWN_HOST) this.#show({ state: "starting", step: "moving" });
    const problem = await keepHere({ dataDir, signal }, (note) => notes.push(note));
    signal.throwIfAborted();
    this.#show({ state: "running", notes, problem });
    for (const note of ["Memories are ready, and characters can talk.", ...notes]) this.#journal.add("notice", note);
    if (problem) this.#journal.add("problem", problem);
  }

  #show(status: HostStatus): void {
    this.status = status;
    this.#journal.changed();
  }
}
