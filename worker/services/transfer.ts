// Whole accounts, a page at a time: export, import, and the merge that follows pairing.
import { eq, type SQL } from "drizzle-orm";
import * as z from "zod";
import { accounts } from "../../db/schema.ts";
import type { Progress } from "../api/account.ts";
import {
  type Carried,
  type Imported,
  type Importing,
  MergedKind,
  RECORDS_VERSION,
  type Records,
  type RecordsQuery,
  versionOf,
} from "../api/sync.ts";
import type { Caller } from "../caller.ts";
import { Refusal } from "../refusal.ts";
import { dropAccount, mergingInto, readAccount } from "../storage/accounts.ts";
import { changeBook, type Wanted } from "../storage/book.ts";
import { dropThrough, lastSeqOf, pageOf, type Row, recordsOf } from "../storage/records.ts";
import { newestRun } from "../storage/runs.ts";
import { newestVisits } from "../storage/visits.ts";
import { MERGERS } from "../sync/merge.ts";
import { type Body, RECORDS } from "../sync/records.ts";
import { countIfAble } from "./past.ts";

const carried = (rows: Row[]): Carried[] => rows.map(({ id, body }) => ({ id, body: JSON.parse(body) }));

/** About as many as fill a SpireTalk profile. */
const NEWEST = 40;

function chosen(caller: Caller, owner: SQL, { kind, after, ids, newest }: RecordsQuery) {
  if (ids) return recordsOf(caller, kind, owner, ids.split(",").slice(0, 2 * NEWEST));
  if (kind === "runs" && newest) return newestRun(caller, owner, NEWEST);
  if (kind === "visits" && newest && newest !== "all") return newestVisits(caller, owner, newest, NEWEST);
  return pageOf(caller, kind, owner, after);
}

export async function exportRecords(caller: Caller, query: RecordsQuery): Promise<Records> {
  const { kind, after } = query;
  const { account, results } = await readAccount(caller, (owner) => [chosen(caller, owner, query)]);
  const [rows] = results;
  return { version: versionOf(kind), account: account.id, cursor: rows.at(-1)?.seq ?? after, records: carried(rows) };
}

async function merge<K extends MergedKind>(
  caller: Caller,
  kind: K,
  given: Carried[],
  isOffline = false,
): Promise<Imported> {
  const [merger, records] = [MERGERS[kind], given as { id: string; body: Body<K> }[]];
  const [ids, needs] = [records.map(({ id }) => id), records.flatMap(({ id, body }) => merger.needs?.(id, body) ?? [])];
  const wanted: Wanted<[]> = {
    bonds: "all",
    refusals: kind === "marks" ? "all" : [],
    marks: needs.flatMap(({ marks }) => marks),
    bin: needs.flatMap(({ bin = [] }) => bin),
    [kind]: ids,
  };
  const { answer: skipped, changed } = await changeBook(caller, wanted, (ledger) => {
    for (const { id, body } of records) {
      if (isOffline) merger.redate?.(ledger, id, body);
      merger.merge(ledger, id, body);
    }
    merger.finish?.(ledger, ids);
    return ledger.skipped;
  });
  return { changed: changed.some((kind) => kind !== "bin"), skipped };
}

export async function importRecords(
  caller: Caller,
  { version, kind, records, isOffline }: Importing,
): Promise<Imported> {
  if (version > RECORDS_VERSION)
    throw new Refusal(409, "too_new", "These records are from a newer spirelink than this server. Update it first.");
  const checked = records.map((record) => {
    const result = RECORDS[kind].safeParse(record);
    if (result.success) return result.data;
    throw new Refusal(
      400,
      "bad_request",
      `In ${kind}, the record "${record.id.slice(0, 300)}" is not valid:\n${z.prettifyError(result.error)}`,
    );
  });
  const imported = await merge(caller, kind, checked, isOffline);
  // This is play, like an event. A whole account's runs are counted after the last of them, at the next sync.
  if (isOffline && kind === "runs") await countIfAble(caller);
  return imported;
}

/** A page leaves the old account only after it is in the new one, and merging it twice is harmless. */
export async function mergeSome(caller: Caller): Promise<Progress> {
  const { db } = caller;
  const { results } = await readAccount(caller, (owner) => {
    const left = Object.fromEntries(
      MergedKind.options.map((kind) => [kind, lastSeqOf(kind, mergingInto(owner)).as(kind)]),
    );
    return [
      db
        .select({ id: accounts.id, left })
        .from(accounts)
        .where(eq(accounts.id, mergingInto(owner))),
    ];
  });
  const [[source]] = results;
  if (!source) return { more: false };
  const kind = MergedKind.options.find((kind) => source.left[kind]);
  if (!kind) {
    await dropAccount(caller, source.id);
    return { more: true };
  }
  const [rows] = await db.batch([pageOf(caller, kind, source.id, 0)]);
  await merge(caller, kind, carried(rows));
  await db.batch([dropThrough(caller, kind, source.id, rows.at(-1)?.seq ?? 0)]);
  return { more: true };
}
