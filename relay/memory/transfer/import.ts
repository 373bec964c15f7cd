import type { BinItem } from "../../../worker/api/bin.ts";
import { ExportedKind, versionOf } from "../../../worker/api/sync.ts";
import { Failure } from "../../basics/failure.ts";
import { readNamed } from "../../basics/files/records.ts";
import { type Message, sentences } from "../../basics/message.ts";
import { warn } from "../../basics/terminal.ts";
import type { Client } from "../client.ts";
import { Declined, Unreachable } from "../errors.ts";
import { Archive, isPacked, partsOf } from "./archive.ts";
import type { Tally } from "./progress.ts";
import { kindsFor, PAST_LEFT_OUT, sendRecords } from "./records.ts";

export interface Merged {
  isNew: boolean;
  /** In the file, and deleted or replaced in the account. */
  skipped: BinItem[];
}

/** A file that a player may have edited is checked whole, before any of it is used. A packed one is read as it goes. */
export const readArchive = async (file: string): Promise<Archive[] | AsyncIterable<Archive>> =>
  (await isPacked(file)) ? partsOf(file) : [await readNamed(file, Archive)];

export async function importInto(
  client: Client,
  parts: Archive[] | AsyncIterable<Archive>,
  tally?: Tally,
): Promise<Merged> {
  const merged: Merged = { isNew: false, skipped: [] };
  const kinds = ExportedKind.options.filter((kind) => kindsFor(client).includes(kind));
  let hasPast = false;
  for await (const { records } of parts) {
    hasPast ||= Boolean(records.past?.length);
    for (const kind of kinds)
      await sendRecords(client, versionOf(kind), kind, records[kind] ?? [], (count, { changed, skipped = [] }) => {
        merged.isNew ||= changed;
        merged.skipped.push(...skipped);
        tally?.(count);
      });
  }
  if (hasPast && !client.keepsPast) warn(PAST_LEFT_OUT);
  return merged;
}

/** A damaged backup must not stop a recovery, so what is wrong with it is given back. */
export async function importBackup(client: Client, file: string): Promise<Message | undefined> {
  try {
    await importInto(client, partsOf(file));
    return undefined;
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof Declined || error instanceof Unreachable) throw error;
    return sentences(error.full, "\n", { code: "list_backups" });
  }
}
