// The outbox's files as values, and as the requests that send them.

import * as z from "zod";
import { RunEvent } from "../../../worker/api/run.ts";
import { BATCH_EVENTS, type EventBatch } from "../../../worker/api/service.ts";
import { BATCH_EDITS, Carried, Edit, type Importing, MergedKind, PAGE, versionOf } from "../../../worker/api/sync.ts";
import { messageOf } from "../../basics/failure.ts";
import { pathsIn, readRecord, writeRecord } from "../../basics/files/records.ts";
import { rename } from "../../basics/files/replace.ts";
import { readSpare, removeWithSpare } from "../../basics/files/spares.ts";
import type { Say } from "../../basics/terminal.ts";
import type { Call } from "../database/copy.ts";
import type { Changes } from "../database/offline.ts";
import { inBatches } from "./batches.ts";
import { outboxOf, waitingFiles } from "./outbox.ts";

export const OutboxItem = z
  .object({
    at: z.int(),
    event: RunEvent.optional(),
    edit: Edit.optional(),
    records: z.partialRecord(MergedKind, z.array(Carried)).optional(),
  })
  .refine(({ event, edit, records }) => event ?? edit ?? records, "It holds no event or edit");
export type Waiting = z.infer<typeof OutboxItem> & { file: string };
export type OutboxItems = AsyncIterable<Waiting> | Waiting[];

const REFUSED = ".refused";
const Refused = z.object({ reason: z.string(), refusedAt: z.int(), edit: Edit.optional() });
export type Refused = z.infer<typeof Refused>;

/** What cannot be read must not hold up what is behind it, and is not thrown away. */
export async function* waitingFor(dataDir: string, servers: string[], warn: Say): AsyncGenerator<Waiting> {
  for (const file of await waitingFiles(dataDir, ...servers)) {
    let cause: string | undefined;
    const own = await readRecord(file, OutboxItem).catch((error: unknown) => {
      cause = messageOf(error);
    });
    const item = own ?? (await readSpare(file, OutboxItem));
    if (item) yield { ...item, file };
    else if (cause)
      await rename(file, `${file}.damaged`).then(
        () => warn(`${cause}\nIt is kept as ${file}.damaged, and will not be sent.`),
        () => {}, // The other process was quicker.
      );
  }
}

export async function itemsFor(dataDir: string, servers: string[], warn: Say): Promise<Waiting[]> {
  const items: Waiting[] = [];
  for await (const item of waitingFor(dataDir, servers, warn)) items.push(item);
  return items;
}

export async function refuse({ file, ...item }: Waiting, reason: string): Promise<void> {
  await writeRecord(file + REFUSED, { ...item, reason, refusedAt: Date.now() });
  await removeWithSpare(file);
}

export const refusalOf = (file: string): Promise<Refused | undefined> =>
  readRecord(file + REFUSED, Refused).catch(() => undefined);

export async function refusedSince(dataDir: string, server: string, since: number): Promise<Refused[]> {
  const files = (await pathsIn(outboxOf(dataDir, server))).filter((path) => path.endsWith(REFUSED));
  const all = await Promise.all(files.map((path) => refusalOf(path.slice(0, -REFUSED.length))));
  return all.flatMap((refused) => (refused && refused.refusedAt > since ? refused : []));
}

export const callsToMerge = (changes: Changes, isOffline?: true): Call[] =>
  MergedKind.options.flatMap((kind) => {
    const all = changes[kind] ?? [];
    return Array.from({ length: Math.ceil(all.length / PAGE.records) }, (_, page) => {
      const records = all.slice(page * PAGE.records, (page + 1) * PAGE.records);
      return { path: "/records", body: { version: versionOf(kind), kind, records, isOffline } satisfies Importing };
    });
  });

/** A turn keeps its place among the events, since those after it may settle its deal. */
export async function* requestsFor(items: OutboxItems): AsyncGenerator<[Call, Waiting[]]> {
  for await (const batch of inBatches(items, Math.min(BATCH_EVENTS, BATCH_EDITS))) {
    while (batch.length > 0) {
      const end = batch.findIndex(({ records }) => records);
      const part = batch.splice(0, end < 0 ? batch.length : end + 1);
      const [now, turn] = [Date.now(), part.filter(({ records }) => records)];
      const events = part.flatMap(({ at, event }) => (event ? { event, ageMs: Math.max(0, now - at) } : []));
      const edits = part.flatMap(({ edit }) => edit ?? []);
      if (events.length > 0)
        yield [{ path: "/events", body: { events } satisfies EventBatch }, part.filter(({ event }) => event)];
      if (edits.length > 0) yield [{ path: "/edits", body: { edits } }, part.filter(({ edit }) => edit)];
      const merges = callsToMerge(turn[0]?.records ?? {}, true);
      // The item is sent only with its last list.
      for (const call of merges) yield [call, call === merges.at(-1) ? turn : []];
    }
  }
}
