// Takes run events from the relay to the Worker, without ever making a fight wait.
import type { RunEvent } from "../../worker/api/run.ts";
import { messageOf } from "../failure.ts";
import type { Say } from "../terminal.ts";
import { putInOutbox, waitingFiles } from "./outbox.ts";
import { rememberedServer, rememberServer, urlOf } from "./servers.ts";

export interface Courier {
  /** The Worker's address. */
  server: string;
  record(event: RunEvent): void;
  /** Waits for the outbox's files, and not for the network. */
  close(): Promise<void>;
}

/** The first pause lets events gather into a batch. It doubles after each failed attempt. */
const PAUSE_MS = { first: 500, longest: 30_000 };

export async function startCourier(options: { dataDir: string; server?: string; warn: Say }): Promise<Courier> {
  const { dataDir, server: given, warn } = options;
  const server = await (given === undefined ? rememberedServer(dataDir) : rememberServer(dataDir, given, warn));
  const closing = new AbortController();
  let writes = Promise.resolve();
  /** Set from the moment that a delivery is planned until it ends. */
  let timer: NodeJS.Timeout | undefined;
  let hasMore = false;
  let pauseMs = PAUSE_MS.first;
  let lastProblem: string | undefined;

  function report(problem: string): void {
    if (problem !== lastProblem) warn(problem);
    lastProblem = problem;
  }

  function planDelivery(): void {
    hasMore = true;
    if (!closing.signal.aborted) timer ??= setTimeout(attemptDelivery, pauseMs).unref();
  }

  async function attemptDelivery(): Promise<void> {
    hasMore = false;
    const delivered = await deliverAll().catch((error: unknown) => {
      report(`Run events are waiting in the outbox: ${messageOf(error)}`);
      return false;
    });
    pauseMs = delivered ? PAUSE_MS.first : Math.min(pauseMs * 2, PAUSE_MS.longest);
    timer = undefined;
    if (hasMore || !delivered) planDelivery();
  }

  async function deliverAll(): Promise<boolean> {
    const [{ connect, Unreachable }, { deliver }] = await Promise.all([import("./client.ts"), import("./deliver.ts")]);
    try {
      await deliver(dataDir, await connect(dataDir, server, warn, closing.signal), warn);
      return true;
    } catch (error) {
      if (error instanceof Unreachable) return false;
      throw error;
    }
  }

  // Events left by an earlier relay. Start-up does not wait for the listing.
  waitingFiles(dataDir, server).then(
    (files) => files.length > 0 && planDelivery(),
    (error: unknown) => report(`Could not read the outbox: ${messageOf(error)}`),
  );

  return {
    server: await urlOf(dataDir, server),
    record(event) {
      // A copy, because the caller's run moves on while this waits its turn.
      const [copy, at] = [structuredClone(event), Date.now()];
      writes = writes
        .then(() => putInOutbox(dataDir, server, copy, at))
        .then(planDelivery, (error: unknown) => report(`A run event was not saved. ${messageOf(error)}`));
    },
    async close() {
      closing.abort();
      clearTimeout(timer);
      await writes;
    },
  };
}
