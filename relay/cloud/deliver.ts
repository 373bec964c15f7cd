// Empties the outbox. The relay and the CLI may both do so at once: the Worker ignores an event that it already has.
import { rename, rm } from "node:fs/promises";
import * as z from "zod";
import { RunEvent } from "../../worker/api/run.ts";
import { Acknowledged, BATCH_EVENTS, BODY_BYTES, type EventBatch } from "../../worker/api/service.ts";
import { messageOf } from "../failure.ts";
import { readRecord } from "../store/records.ts";
import type { Say } from "../terminal.ts";
import type { Client } from "./client.ts";
import { waitingFiles } from "./outbox.ts";

const Waiting = z.object({ at: z.int(), event: RunEvent });
/** The largest event is under two thirds of a request, so a batch that is closed at this size always fits. */
const FULL_BYTES = BODY_BYTES / 8;

export async function deliver(dataDir: string, client: Client, warn: Say): Promise<void> {
  const files = (await Promise.all(client.servers.map((server) => waitingFiles(dataDir, server)))).flat();
  let batch: { file: string; waiting: z.infer<typeof Waiting> }[] = [];
  let bytes = 0;

  async function sendBatch(): Promise<void> {
    const now = Date.now();
    const events = batch.map(({ waiting: { at, event } }) => ({ event, ageMs: Math.max(0, now - at) }));
    await client.call("/events", Acknowledged, { events } satisfies EventBatch);
    await Promise.all(batch.map(({ file }) => rm(file, { force: true, maxRetries: 3 })));
    batch = [];
    bytes = 0;
  }

  for (const file of files) {
    const waiting = await readRecord(file, Waiting).catch((error: unknown) => setAside(file, error, warn));
    if (!waiting) continue;
    batch.push({ file, waiting });
    bytes += Buffer.byteLength(JSON.stringify(waiting));
    if (batch.length === BATCH_EVENTS || bytes >= FULL_BYTES) await sendBatch();
  }
  if (batch.length > 0) await sendBatch();
}

/** A damaged record must not hold up those behind it. */
async function setAside(file: string, error: unknown, warn: Say): Promise<undefined> {
  await rename(file, `${file}.damaged`).then(
    () => warn(`${messageOf(error)}\nIt is kept as ${file}.damaged, and will not be sent.`),
    () => {}, // The other process was quicker.
  );
}
