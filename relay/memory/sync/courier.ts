// Takes run events from the relay to the Worker, without ever making a fight wait. An idle relay asks for nothing.

import { join } from "node:path";
import type { RunEvent } from "../../../worker/api/run.ts";
import { messageOf } from "../../failure.ts";
import { pathsIn } from "../../store/records.ts";
import type { Say } from "../../terminal.ts";
import { rememberedServer, rememberServer, urlOf } from "../servers.ts";
import { openOutbox, waitingFiles } from "./outbox.ts";
import type { Syncing } from "./sync.ts";

export interface Courier {
  /** The Worker's address. */
  server: string;
  record(event: RunEvent): void;
  /** Asks for a full sync, as when a refusal has been learned. */
  nudge(): void;
  /** Waits for the outbox's files, and not for the network. */
  close(): Promise<void>;
}

/**
 * The first pause lets events gather, and doubles after each failed attempt. Deliveries are a minute apart, since each
 * costs the Worker rows; every command sends the outbox first, so no character is behind.
 */
const PAUSE_MS = { first: 500, between: 60_000, longest: 300_000 };
/** These are worth hearing of at once, and worth a look at what other machines have done. */
const MILESTONES = ["run_started", "act_entered", "run_ended"];

export async function startCourier(options: Syncing & { server?: string; tell?: Say }): Promise<Courier> {
  const { dataDir, server: given, warn, tell } = options;
  const first = await (given === undefined ? rememberedServer(dataDir) : rememberServer(dataDir, given, warn));
  // Read each time, because `pair` and `deploy` change it under a running relay.
  const server = (): Promise<string> => rememberedServer(dataDir).catch(() => first);
  const [closing, post] = [new AbortController(), openOutbox(dataDir)];
  let writes: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let [hasEvents, wantsSync, isBusy] = [false, false, false];
  let [failures, deliveredAt] = [0, -Infinity];
  let lastProblem: string | undefined;

  function report(problem: string): void {
    if (problem !== lastProblem && !closing.signal.aborted) warn(problem);
    lastProblem = problem;
  }

  function plan(): void {
    if (isBusy || closing.signal.aborted || (timer && (failures > 0 || !wantsSync))) return;
    const spacing = wantsSync ? 0 : deliveredAt + PAUSE_MS.between - performance.now();
    clearTimeout(timer);
    timer = setTimeout(attempt, Math.max(spacing, Math.min(PAUSE_MS.first * 2 ** failures, PAUSE_MS.longest))).unref();
  }

  async function attempt(): Promise<void> {
    const [hadEvents, wanted] = [hasEvents, wantsSync];
    [timer, hasEvents, wantsSync, isBusy] = [undefined, false, false, true];
    const isDone = await exchange(wanted).catch((error: unknown) => {
      report(`Not synced, and nothing is lost: ${messageOf(error)}`);
      return false;
    });
    if (tell && !closing.signal.aborted)
      await import("./settled.ts")
        .then(({ tellSettled }) => tellSettled(dataDir, tell))
        .catch((error: unknown) => report(messageOf(error)));
    isBusy = false;
    if (isDone) [failures, deliveredAt] = [0, performance.now()];
    // With nothing to send, a Worker that is away is not asked again.
    else if (hadEvents) [failures, hasEvents, wantsSync] = [failures + 1, true, wantsSync || wanted];
    if (hasEvents || wantsSync) plan();
  }

  async function exchange(isFull: boolean): Promise<boolean> {
    const { connect, Unreachable } = await import("../client.ts");
    try {
      const client = await connect(dataDir, await server(), warn, closing.signal);
      if (isFull) await (await import("./sync.ts")).sync(client, options);
      else await (await import("./deliver.ts")).deliver(dataDir, client, warn);
      return true;
    } catch (error) {
      if (error instanceof Unreachable) return false;
      throw error;
    }
  }

  function nudge(): void {
    wantsSync = true;
    plan();
  }

  // Start-up waits for neither listing.
  Promise.all([waitingFiles(dataDir, first), pathsIn(join(dataDir, "accounts"))]).then(
    ([left, accounts]) => {
      hasEvents ||= left.length > 0;
      if (left.length + accounts.length > 0) nudge();
    },
    (error: unknown) => report(`Could not read the outbox: ${messageOf(error)}`),
  );

  return {
    server: await urlOf(dataDir, first),
    nudge,
    record(event) {
      // A copy, because the caller's run moves on while this waits its turn.
      const [copy, at] = [structuredClone(event), Date.now()];
      writes = writes
        .then(async () => {
          await post(await server(), { event: copy }, at);
          hasEvents = true;
          wantsSync ||= MILESTONES.includes(copy.kind);
          plan();
        })
        .catch((error: unknown) => warn(`A run event was not saved. ${messageOf(error)}`));
    },
    async close() {
      closing.abort();
      clearTimeout(timer);
      await writes;
    },
  };
}
