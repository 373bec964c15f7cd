// An account's records, out of one Worker and into another.
import { type Carried, ExportedKind, Imported, Kind, PAGE, Records } from "../../../worker/api/sync.ts";
import type { Caller, Client } from "../client.ts";
import { inBatches } from "../sync/batches.ts";

export const kindsFor = (...clients: Client[]): Kind[] =>
  (clients.some(({ isOutdated }) => isOutdated) ? ExportedKind : Kind).options;

export async function* pagesOf(client: Caller, kind: Kind, start = 0): AsyncGenerator<Records> {
  for (let after = start; ; ) {
    const page = await client.call(`/records?kind=${kind}&after=${after}`, Records);
    if (page.records.length === 0) return;
    yield page;
    after = page.cursor;
  }
}

/** Gives whether any of them was new. */
export async function sendRecords(
  client: Client,
  version: number,
  kind: Kind,
  all: Carried[],
  onSent?: (count: number, answer: Imported) => void,
): Promise<boolean> {
  let isNew = false;
  for await (const records of inBatches(all, PAGE.records)) {
    const answer = await client.call("/records", Imported, { version, kind, records });
    isNew ||= answer.changed;
    onSent?.(records.length, answer);
  }
  return isNew;
}
