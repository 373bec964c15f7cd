// Takes the outbox to the Worker, without ever making a fight wait. An idle relay asks for nothing.

import { join } from "node:path";
import type { RunEvent } from "../../../worker/api/run.ts";
import { fullMessage } from "../../basics/failure.ts";
import { pathsIn } from "../../basics/files/records.ts";
import { type Message, sentences, withoutHints } from "../../basics/message.ts";
import { TaskQueue } from "../../basics/task-queue.ts";
import type { Say } from "../../basics/terminal.ts";
import { homeOf, OWN_HOST, rememberedServer, rememberServer, urlOf } from "../servers.ts";
import { openOutbox, waitingFiles } from "./outbox.ts";
import type { Syncing } from "./sync.ts";

export interface OutboxSender {
  /** The Worker's address. */
  server: string;
  record(event: RunEvent): void;
  /** Asks for a full sync, as when a refusal has been learned. */
  requestSync(): void;
  /** Waits for files that are being written, and breaks off any request. */
  close(): Promise<void>;
}

/**
 * The first pause lets events gather, and doubles after each failed attempt. A Worker that is away costs nothing to ask, so
 * it is tried often enough for changes to leave within a minute of its return. Deliveries are spaced, since each costs the
 * Worker rows; every command sends the outbox first, so no character is behind.
 */
const PAUSE_MS = { first: 500, between: 45_000, whileAway: 20_000, whileRefused: 300_000 };
/** Commands and the page leave items too. */
const LOOK_MS = 10_000;
/** Past this many items, they are condensed or, with no place chosen for memories, kept on this machine. */
export const MOST_ITEMS = 200;
/** These are worth hearing of at once, and worth a look at what other machines have done. */
const MILESTONES = ["run_started", "act_entered", "run_ended"];

export async function startSender(options: Syncing & { server?: string; tell?: Say }): Promise<OutboxSender> {
  const { dataDir, server: given, warn, tell } = options;
  const first = await (given === undefined ? rememberedServer(dataDir) : rememberServer(dataDir, given, warn));
  // Read each time, because `pair` and `deploy` change it under a running relay.
  const server = (): Promise<string> => rememberedServer(dataDir).catch(() => first);
  const [closing, post] = [new AbortController(), openOutbox(dataDir)];
  const writes = new TaskQueue();
  let timer: NodeJS.Timeout | undefined;
  let [wantsSync, isBusy] = [false, false];
  let work: Promise<void> | undefined;
  let [pauseMs, hasFailed, deliveredAt, condensed] = [PAUSE_MS.first, false, -Infinity, 0];
  let lastProblem: string | undefined;

  function report(problem: Message): void {
    if (withoutHints(problem) !== lastProblem && !closing.signal.aborted) warn(problem);
    lastProblem = withoutHints(problem);
  }

  function plan(): void {
    if (isBusy || closing.signal.aborted || (timer && (hasFailed || !wantsSync))) return;
    const spacing = wantsSync ? 0 : deliveredAt + PAUSE_MS.between - performance.now();
    clearTimeout(timer);
    timer = setTimeout(() => (work = attempt()), Math.max(spacing, pauseMs)).unref();
  }

  const waiting = async (): Promise<number> => (await waitingFiles(dataDir, await server())).length;

  async function attempt(): Promise<void> {
    const wanted = wantsSync;
    [timer, wantsSync, isBusy] = [undefined, false, true];
    const outcome = await send(wanted).catch((error: unknown) => {
      report(sentences("Not synced, and nothing is lost:", fullMessage(error)));
      return "refused" as const;
    });
    if (tell && !closing.signal.aborted)
      await import("./settled.ts")
        .then(({ tellSettled }) => tellSettled(dataDir, tell))
        .catch((error: unknown) => report(fullMessage(error)));
    hasFailed = outcome !== "sent";
    const longest = outcome === "away" ? PAUSE_MS.whileAway : PAUSE_MS.whileRefused;
    pauseMs = hasFailed ? Math.min(2 * pauseMs, longest) : PAUSE_MS.first;
    if (!hasFailed) [deliveredAt, condensed] = [performance.now(), 0];
    const left = await leftOver().catch(() => 0);
    isBusy = false;
    // With nothing to send, a Worker that is away is not asked again.
    if (left > 0) wantsSync ||= wanted && hasFailed;
    if (left > 0 || wantsSync) plan();
  }

  async function leftOver(): Promise<number> {
    const left = await waiting();
    if (!hasFailed || left < condensed + MOST_ITEMS || closing.signal.aborted) return left;
    await (await import("../offline.ts")).condenseOutbox(dataDir, await server());
    condensed = await waiting();
    return condensed;
  }

  async function send(isFull: boolean): Promise<"sent" | "away" | "refused"> {
    const home = await homeOf(dataDir);
    if (!home && (await waiting()) < MOST_ITEMS) return "away";
    const [{ connect }, { OlderHost, Unreachable }] = [await import("../client.ts"), await import("../errors.ts")];
    try {
      const client = await connect(dataDir, home ?? OWN_HOST, warn, { signal: closing.signal });
      // A deployed Worker's quota is spared between milestones, but a talk or an edit must reach the copy and the mirror.
      const { itemsFor } = await import("./outbox-items.ts");
      const items = isFull || client.isOwn ? undefined : await itemsFor(dataDir, client.servers, warn);
      if (items?.every(({ event }) => event)) await (await import("./deliver.ts")).deliver(client, warn, items);
      else await (await import("./sync.ts")).sync(client, options);
      return "sent";
    } catch (error) {
      if (error instanceof OlderHost) report(error.message);
      if (error instanceof Unreachable) return "away";
      throw error;
    }
  }

  function requestSync(): void {
    wantsSync = true;
    plan();
  }

  function look(isFirst = false): void {
    Promise.all([waiting(), isFirst ? pathsIn(join(dataDir, "accounts")) : []]).then(
      ([left, accounts]) => left + accounts.length > 0 && (isFirst || (!timer && !isBusy)) && requestSync(),
      (error: unknown) => report(sentences("Could not read the outbox:", fullMessage(error))),
    );
  }
  // Start-up does not wait for it.
  look(true);
  const looking = setInterval(look, LOOK_MS).unref();

  return {
    server: await urlOf(dataDir, first),
    requestSync,
    record(event) {
      // A copy, because the caller's run moves on while this waits its turn.
      const [copy, at] = [structuredClone(event), Date.now()];
      writes
        .add(async () => {
          await post(await server(), { event: copy }, at);
          wantsSync ||= MILESTONES.includes(copy.kind);
          plan();
        })
        .catch((error: unknown) => warn(sentences("A run event was not saved.", fullMessage(error))));
    },
    async close() {
      closing.abort();
      clearTimeout(timer);
      clearInterval(looking);
      await Promise.all([writes.finished(), work]);
    },
  };
}
