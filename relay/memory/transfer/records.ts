// An account's records, out of one Worker and into another.
import { type Carried, Imported, type Kind, PAGE, Records } from "../../../worker/api/sync.ts";
import type { Client } from "../client.ts";
import { inBatches } from "../sync/batches.ts";

export async function* pagesOf(client: Client, kind: Kind, start = 0): AsyncGenerator<Records> {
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
  onSent?: (count: number) => void,
): Promise<boolean> {
  let isNew = false;
  for await (const records of inBatches(all, PAGE.records)) {
    const { changed } = await client.call("/records", Imported, { version, kind, records });
    isNew ||= changed;
    onSent?.(records.length);
  }
  return isNew;
}
