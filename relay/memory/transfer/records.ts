// An account's records, out of one Worker and into another.

import { type Carried, Imported, MergedKind, PAGE, Records } from "../../../worker/api/sync.ts";
import { type Message, sentences } from "../../basics/message.ts";
import { warn } from "../../basics/terminal.ts";
import type { Caller, Client } from "../client.ts";
import { NO_PAST } from "../errors.ts";
import { inBatches } from "../sync/batches.ts";

/** The lists that all of these Workers have. */
export const kindsFor = (...clients: Client[]): MergedKind[] =>
  MergedKind.options.filter((kind) =>
    clients.every(({ isOutdated, keepsPast }) => (kind === "bin" ? !isOutdated : kind !== "past" || keepsPast)),
  );

export const PAST_LEFT_OUT: Message = sentences(
  "Your past runs were left out.",
  NO_PAST,
  "They can be read again after that.",
  { code: "follow_saves" },
);

export async function warnOfLeftOut(source: Caller, target: Client): Promise<void> {
  if (!target.keepsPast && !(await pagesOf(source, "past").next()).done) warn(PAST_LEFT_OUT);
}

export async function* pagesOf(client: Caller, kind: MergedKind, start = 0): AsyncGenerator<Records> {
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
  kind: MergedKind,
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
