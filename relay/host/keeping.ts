// Finds or starts this folder's host, brings the player's memories to it, and notices when it goes.

import type { Journal } from "../driver/journal.ts";
import { explain } from "../faults.ts";
import { connect } from "../memory/client.ts";
import { memberAt } from "../memory/identity.ts";
import { OWN_HOST, rememberedServer } from "../memory/servers.ts";
import { catchUp, settleAt } from "../memory/transfer/moving-in.ts";
import { changePreferences } from "../store/preferences.ts";
import { type Helper, Interrupted, runHelper } from "./helper.ts";
import type { HostStatus } from "./keeper.ts";
import { runningHost } from "./running.ts";

interface KeepingOptions {
  dataDir: string;
  port: number;
  journal: Journal;
  /** Aborted when the relay stops. */
  signal: AbortSignal;
  show(status: HostStatus): void;
  /** The host has gone, and another is needed. */
  again(): void;
}

const WATCH_MS = 5000;

export class Keeping {
  readonly #options: KeepingOptions;
  #helper: Helper | undefined;
  #watch: NodeJS.Timeout | undefined;

  constructor(options: KeepingOptions) {
    this.#options = options;
  }

  async open(): Promise<void> {
    const { dataDir, journal, show, signal } = this.#options;
    clearTimeout(this.#watch);
    const before = await rememberedServer(dataDir);
    try {
      if (!(await runningHost(dataDir))) await this.#launch();
    } catch (error) {
      if (error instanceof Interrupted) return show({ state: "off" });
      // Another command may have been quicker.
      if (!(await runningHost(dataDir))) throw error;
    }
    signal.throwIfAborted();
    // A download is long, and the player may have chosen another place meanwhile.
    if (![before, OWN_HOST].includes(await rememberedServer(dataDir))) return show({ state: "off" });
    await changePreferences(dataDir, { runsHost: true });
    show({ state: "starting", step: before === OWN_HOST ? "opening" : "moving" });
    const notes: string[] = [];
    const problem = await this.#moveIn((note) => notes.push(note));
    signal.throwIfAborted();
    show({ state: "running", notes, problem });
    for (const note of ["Memories are ready, and characters can talk.", ...notes]) journal.add("notice", note);
    if (problem) journal.add("problem", problem);
    this.#watchOver();
  }

  close(): Promise<unknown> | undefined {
    clearTimeout(this.#watch);
    return this.#helper?.stop();
  }

  async #launch(): Promise<void> {
    const { dataDir, port, journal, show, signal } = this.#options;
    await this.#helper?.stop();
    signal.throwIfAborted();
    let isTold = false;
    this.#helper = runHelper(["host", "--port", String(port), "--data-dir", dataDir], {}, (megabytes) => {
      if (!isTold) journal.add("notice", "Downloading the program that keeps your memories. This happens once.");
      isTold = true;
      show({ state: "starting", step: "downloading", megabytes });
    });
    await this.#helper.url;
  }

  /** Gives why it is not finished. */
  async #moveIn(note: (text: string) => void): Promise<string | undefined> {
    const { dataDir, signal } = this.#options;
    // Signing up would say that memories stay behind. `settleAt` knows which of them do.
    const client = await connect(dataDir, OWN_HOST, () => {}, signal);
    await settleAt(client, dataDir, !(await memberAt(client.folder)), note);
    return catchUp(client, { dataDir }, note).then(
      () => undefined,
      (error: unknown) => (signal.aborted ? undefined : explain(error)),
    );
  }

  /** A host that another command runs may be stopped, and our own may crash. */
  #watchOver(): void {
    const { dataDir, signal, show, again } = this.#options;
    const watch = setTimeout(async () => {
      const [url, server] = await Promise.all([runningHost(dataDir), rememberedServer(dataDir)]).catch(() => []);
      if (signal.aborted || this.#watch !== watch) return;
      if (url) this.#watchOver();
      else if (server === OWN_HOST) again();
      else show({ state: "off" });
    }, WATCH_MS).unref();
    this.#watch = watch;
  }
}
