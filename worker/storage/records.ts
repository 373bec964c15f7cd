// Queries that serve every table of records.
import { and, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import {
  affectionChanges,
  bin,
  bonds,
  marks,
  ownCards,
  past,
  profiles,
  refusals,
  runs,
  spiretalk,
  tallies,
  visits,
} from "../../db/schema.ts";
import { BIN_MS } from "../api/bin.ts";
import { type Kind, PAGE } from "../api/sync.ts";
import type { Caller } from "../caller.ts";

/** An account's id, or a subquery that finds it. */
export type Owner = SQL | string;

export const TABLES = {
  marks,
  cards: ownCards,
  bonds,
  profiles,
  refusals,
  spiretalk,
  runs,
  affection: affectionChanges,
  visits,
  bin,
  past,
  tallies,
} as Record<Kind, typeof marks>;

/** About a page's bytes of typical records, so that few rows are read and then left out. */
const USUAL_PAGE: Partial<Record<Kind, number>> = { cards: 4, runs: 8, visits: 30, past: 16 };

export interface Row {
  id: string;
  seq: number;
  body: string;
}

export const bodiesIn = <T>(rows: { body: string }[]): T[] => rows.map(({ body }) => JSON.parse(body));

/** One JSON parameter, since D1 takes only 100. */
export const listOf = (values: string[]): SQL => sql`(select value from json_each(${JSON.stringify(values)}))`;

export function recordsOf({ db }: Caller, kind: Kind, owner: Owner, ids: string[] | "all") {
  const { accountId, id, seq, body } = TABLES[kind];
  const which = ids === "all" ? undefined : inArray(id, ids.length > 2 ? listOf(ids) : ids);
  return db
    .select({ id, seq, body })
    .from(TABLES[kind])
    .where(and(eq(accountId, owner), which));
}

/** The next records in the account's sequence. There is always room for one. */
export function pageOf(
  { db }: Caller,
  kind: Kind,
  owner: Owner,
  after: number | SQL,
  { body = sql`body`, which = sql`true`, most = USUAL_PAGE[kind] ?? PAGE.records, bytes: room = PAGE.bytes } = {},
) {
  const next = sql`select id, seq, at, ${body} as body from ${TABLES[kind]} where account_id = ${owner} and seq > ${after} and ${which} order by seq limit ${most}`;
  const bytes = sql`length(cast(body as blob))`;
  return db
    .select({ id: sql<string>`id`, seq: sql<number>`seq`, at: sql<number>`at`, body: sql<string>`body` })
    .from(sql`(select *, sum(${bytes}) over (order by seq) - ${bytes} as earlier from (${next}))`)
    .where(sql`earlier < ${room}`)
    .orderBy(sql`seq`);
}

export function putRecords({ db }: Caller, kind: Kind, accountId: string, rows: (Row & { at: number })[]) {
  const table = TABLES[kind];
  const values = rows.map(({ id, seq, at, body }) => `[${JSON.stringify(id)},${seq},${at},${body}]`);
  // Setting `at` rewrites its index even when it is unchanged, and few move.
  const at = ["runs", "bin", "tallies"].includes(kind) ? sql`excluded.at` : undefined;
  return db
    .insert(table)
    .select(
      sql`select ${accountId}, value ->> 0, value ->> 1, value ->> 2, value -> 3 from json_each(${`[${values}]`}) where true`,
    )
    .onConflictDoUpdate({
      target: [table.accountId, table.id],
      set: { seq: sql`excluded.seq`, body: sql`excluded.body`, at },
    });
}

export function dropThrough({ db }: Caller, kind: Kind, accountId: string, seq: number) {
  const table = TABLES[kind];
  return db.delete(table).where(and(eq(table.accountId, accountId), lte(table.seq, seq)));
}

export function dropSome({ db }: Caller, kind: Kind, accountId: string, most: number) {
  const table = TABLES[kind];
  return db
    .delete(table)
    .where(sql`rowid in (select rowid from ${table} where account_id = ${accountId} limit ${most})`);
}

/** The highest place in the sequence that a table holds, or null if it is empty. */
export const lastSeqOf = (kind: Kind, owner: Owner): SQL<number | null> =>
  sql`(select max(seq) from ${TABLES[kind]} where account_id = ${owner})`;

export const dropExpired = ({ db, now }: Caller, accountId: string) =>
  db.delete(bin).where(and(eq(bin.accountId, accountId), lte(bin.at, now - BIN_MS)));
