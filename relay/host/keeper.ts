// Keeps this folder's host running beside the relay. What that takes is loaded only once it is wanted.

import type { Journal } from "../driver/journal.ts";
import { explain } from "../faults.ts";
import { OWN_HOST, rememberedServer } from "../memory/servers.ts";
import { readPreferences } from "../store/preferences.ts";
import type { Keeping } from "./keeping.ts";

export type HostStatus =
  | { state: "off" }
  | { state: "starting"; step: "downloading" | "opening" | "moving"; megabytes?: number }
  /** `problem` is why some memories have not come here yet. */
  | { state: "running"; notes: string[]; problem?: string }
  | { state: "failed"; problem: string };

export class HostKeeper {
  status: HostStatus = { state: "off" };
  readonly #dataDir: string;
  readonly #port: number;
  readonly #journal: Journal;
  readonly #closing = new AbortController();
  #keeping: Promise<Keeping> | undefined;
  #work: Promise<void> | undefined;

  constructor(dataDir: string, port: number, journal: Journal) {
    this.#dataDir = dataDir;
    this.#port = port;
    this.#journal = journal;
  }

  /** At the relay's start. It never takes memories away from another server. */
  async resume(isAsked = false): Promise<void> {
    const isWanted = isAsked || (await readPreferences(this.#dataDir)).runsHost;
    if (isWanted && (await rememberedServer(this.#dataDir)) === OWN_HOST) void this.start();
  }

  /** Makes this machine the memories' home, from now on. How it goes is in `status`. */
  async start(): Promise<void> {
    if (this.status.state === "starting" || this.#closing.signal.aborted) return this.#work;
    this.#show({ state: "starting", step: "opening" });
    const show = (status: HostStatus): void => this.#show(status);
    const { signal } = this.#closing;
    const again = (): void => void this.start();
    this.#keeping ??= import("./keeping.ts").then(
      ({ Keeping }) =>
        new Keeping({ dataDir: this.#dataDir, port: this.#port, journal: this.#journal, signal, show, again }),
    );
    this.#work = this.#keeping
      .then((keeping) => keeping.open())
      .catch((error: unknown) => {
        if (signal.aborted) return;
        const problem = explain(error);
        show({ state: "failed", problem });
        this.#journal.add("problem", `Memories cannot be kept on this machine yet. ${problem}`);
      });
    return this.#work;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await (await this.#keeping?.catch(() => undefined))?.close();
    await this.#work;
  }

  #show(status: HostStatus): void {
    this.status = status;
    this.#journal.changed();
  }
}
