// Empties the outbox. The relay and the CLI may both do so at once: the Worker ignores what it already has.
import { rename, rm } from "node:fs/promises";
import * as z from "zod";
import { RunEvent } from "../../../worker/api/run.ts";
import { Acknowledged, BATCH_EVENTS, type EventBatch } from "../../../worker/api/service.ts";
import { BATCH_EDITS, Edit, Edited } from "../../../worker/api/sync.ts";
import { messageOf } from "../../failure.ts";
import { readRecord } from "../../store/records.ts";
import type { Say } from "../../terminal.ts";
import type { Client } from "../client.ts";
import { inBatches } from "./batches.ts";
import { waitingFiles } from "./outbox.ts";
import { noteSettled } from "./settled.ts";

const Waiting = z
  .object({ at: z.int(), event: RunEvent.optional(), edit: Edit.optional() })
  .refine(({ event, edit }) => event ?? edit, "It holds no event or edit");
type Waiting = z.infer<typeof Waiting> & { file: string };

export const REFUSED = ".refused";

/** What cannot be sent must not hold up what is behind it, and is not thrown away. */
async function setAside(file: string, ending: string, cause: string, warn: Say): Promise<undefined> {
  await rename(file, file + ending).then(
    () => warn(`${cause}\nIt is kept as ${file}${ending}, and will not be sent.`),
    () => {}, // The other process was quicker.
  );
}

export async function* waitingFor(dataDir: string, servers: string[], warn: Say): AsyncGenerator<Waiting> {
  for (const file of await waitingFiles(dataDir, ...servers)) {
    const waiting = await readRecord(file, Waiting).catch((error: unknown) =>
      setAside(file, ".damaged", messageOf(error), warn),
    );
    if (waiting) yield { ...waiting, file };
  }
}

/** Gives how many were sent. */
export async function deliver(dataDir: string, client: Client, warn: Say): Promise<number> {
  let sent = 0;
  for await (const batch of inBatches(waitingFor(dataDir, client.servers, warn), Math.min(BATCH_EVENTS, BATCH_EDITS))) {
    const now = Date.now();
    const events = batch.flatMap(({ at, event }) => (event ? { event, ageMs: Math.max(0, now - at) } : []));
    const edits = batch.flatMap(({ edit }) => edit ?? []);
    if (events.length > 0) {
      const { settled } = await client.call("/events", Acknowledged, { events } satisfies EventBatch);
      await noteSettled(dataDir, settled).catch((error: unknown) => warn(messageOf(error)));
    }
    const { refused } = edits.length > 0 ? await client.call("/edits", Edited, { edits }) : { refused: [] };
    for (const { file, edit } of batch) {
      const refusal = refused.find(({ id }) => id === edit?.id);
      if (refusal) await setAside(file, REFUSED, `An edit was refused. ${refusal.message}`, warn);
      else await rm(file, { force: true, maxRetries: 3 });
    }
    sent += batch.length;
  }
  return sent;
}
