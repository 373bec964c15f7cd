// Brings finished runs from the game's saves into the account. The files stay on disk, so nothing waits in the outbox.

import { setTimeout as pause } from "node:timers/promises";
import type { RunRecord } from "../../../worker/api/memory.ts";
import { type KeyedRun, PAST_LIMITS, type PastBatch, PastTaken } from "../../../worker/api/past.ts";
import { Failure, fullMessage } from "../../basics/failure.ts";
import type { Message } from "../../basics/message.ts";
import type { FinishedRun } from "../../links/saves/saved-run.ts";
import { type Place, reach, syncNow } from "../account.ts";
import type { Client } from "../client.ts";
import { isTemporary, NO_PAST } from "../errors.ts";
import { inBatches } from "../sync/batches.ts";
import { countRuns } from "../sync/sync.ts";
import { keyedRunOf } from "./keyed.ts";

export interface PastProgress {
  /** How many of the runs so far have been sent, and how many the account had already. */
  added: number;
  known: number;
  /** Why the rest have to wait, in a player's words. */
  paused?: Message;
}

export interface PastOptions {
  /** Told after each page, and at each pause. */
  onProgress?(progress: PastProgress): void;
  /** With this, a pause is waited out: it tries again this often, until it is done or the place's `signal` ends it. */
  retryMs?: number;
}

/** An attempt costs a few requests, so a day of them is cheap. */
export const PAST_RETRY_MS = 15 * 60 * 1000;

const LEFT_FOR_PLAY =
  "The server has taken all the older runs that it can today, and keeps room for your new play. It takes more after 00:00 UTC.";

class Paused extends Failure {}

type Extent = Pick<RunRecord, "floor" | "isPlayerGuessed">;

/** A file is sent again only if it has more than the account does, as when an earlier copy was damaged. */
export const hasAsMuch = (known: Extent | undefined, file: Extent): boolean =>
  known !== undefined &&
  (Number(!known.isPlayerGuessed) - Number(!file.isPlayerGuessed) || (known.floor ?? 0) - (file.floor ?? 0)) >= 0;

/**
 * Give the newest first: they are read only as they are needed, and a long history may take a deployed Worker days.
 * Calling it again with the same runs goes on where it stopped. A Worker that is away, busy or too old pauses it.
 */
export async function importPast(
  runs: AsyncIterable<FinishedRun> | Iterable<FinishedRun>,
  place: Place,
  { onProgress, retryMs }: PastOptions = {},
): Promise<PastProgress> {
  const progress = { added: 0, known: 0 };
  const known = new Map<string, Extent>();
  let client: Client | undefined;
  let synced = 0;

  async function open(): Promise<Client> {
    const reached = await reach(place);
    if (!reached.keepsPast) throw new Paused(NO_PAST);
    for (const run of Object.values((await syncNow(reached)).mirror.past)) known.set(run.id, run);
    return reached;
  }

  /** So that what has arrived can be read on this machine. */
  async function syncAdded(): Promise<void> {
    if (client && synced < progress.added) await syncNow(client).catch(ignoreTemporary);
    synced = progress.added;
  }

  /** Gives why it has given up, if it has. */
  async function attempt(work: (client: Client) => Promise<void>): Promise<Message | undefined> {
    for (;;) {
      try {
        client ??= await open();
        await work(client);
        return undefined;
      } catch (error) {
        if (place.signal?.aborted || !(error instanceof Paused || isTemporary(error))) throw error;
        await syncAdded();
        client = undefined;
        onProgress?.({ ...progress, paused: fullMessage(error) });
        if (retryMs === undefined) return fullMessage(error);
        await pause(retryMs, undefined, { signal: place.signal });
      }
    }
  }

  async function* lacking(): AsyncGenerator<KeyedRun> {
    for await (const run of runs) {
      const keyed = keyedRunOf(run);
      const extent = { floor: keyed.body.floors.length, isPlayerGuessed: keyed.body.isPlayerGuessed };
      if (hasAsMuch(known.get(keyed.id), extent)) progress.known++;
      else {
        known.set(keyed.id, extent);
        yield keyed;
      }
    }
  }

  async function send(client: Client, batch: KeyedRun[]): Promise<void> {
    const { taken } = await client.call("/past", PastTaken, { runs: batch } satisfies PastBatch);
    progress.added += batch.splice(0, taken).length;
    await countRuns(client);
    if (batch.length > 0) throw new Paused(LEFT_FOR_PLAY);
    onProgress?.({ ...progress });
  }

  let paused = await attempt(async () => {});
  for await (const batch of inBatches(paused ? [] : lacking(), PAST_LIMITS.runs)) {
    paused = await attempt((client) => send(client, batch));
    if (paused) break;
  }
  await syncAdded();
  return { ...progress, paused };
}

function ignoreTemporary(error: unknown): void {
  if (!isTemporary(error)) throw error;
}
