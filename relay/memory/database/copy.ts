// A machine's copy of one account: the Worker's own tables, with the rows as the Worker last gave them.
import { getTableName } from "drizzle-orm";
import { BIN_MS } from "../../../worker/api/bin.ts";
import { API } from "../../../worker/api/service.ts";
import { type CopiedKind, type CopyPage, Kind } from "../../../worker/api/sync.ts";
import { hashOf } from "../../../worker/caller.ts";
import { TABLES } from "../../../worker/storage/records.ts";
import type { Answered } from "../../basics/http.ts";
import { answer } from "./embedded.ts";
import { hasContent, using } from "./files.ts";
import type { Sqlite } from "./sqlite.ts";

export interface Call {
  path: string;
  body?: unknown;
}

export interface CopyState {
  account: string;
  seq: number;
  stamp: string;
  cursors: Record<CopiedKind, number>;
  /** It has reached the end of the account since it last started from nothing. */
  isWhole: boolean;
}

/** It opens nothing but a file that its reader has already. */
const TOKEN = "copy";
const TOKEN_HASH = await hashOf(TOKEN);

/** Kept as SQLite's `user_version`, since the tables are the Worker's. */
const PARTIAL = 1;

export const tableOf = (kind: Kind): string => getTableName(TABLES[kind]);

export const callOn = (db: Sqlite, { path, body }: Call): Promise<Answered> =>
  answer(db, {
    path: API + path,
    body: JSON.stringify(body),
    headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" },
  });

export function stateOf(db: Sqlite): CopyState | undefined {
  const head = "select id as account, seq, coalesce((select stamp from stamps), '') as stamp from accounts";
  const [state] = db.all<Omit<CopyState, "cursors" | "isWhole">>(head);
  if (!state) return undefined;
  const last = (query: string, ...values: string[]): number => db.all<{ last: number }>(query, ...values)[0]?.last ?? 0;
  const cursors = Kind.options.map((kind) => [
    kind,
    last(`select max(seq) as last from ${tableOf(kind)} where account_id = ?`, state.account),
  ]);
  const published = last("select max(rowid) as last from published_cards");
  const isWhole = last("select user_version as last from pragma_user_version") !== PARTIAL;
  return { ...state, isWhole, cursors: { ...Object.fromEntries(cursors), published } };
}

export function startCopy(db: Sqlite, account: string): void {
  for (const table of [...Kind.options.map(tableOf), "published_cards", "stamps", "devices", "accounts"])
    db.exec(`delete from ${table}`);
  db.all("insert into accounts (id, created_at) values (?, 0)", account);
  db.all("insert into devices values (?, ?, '', 0)", TOKEN_HASH, account);
}

/** Undefined when there is no copy yet. */
export const copyState = async (file: string): Promise<CopyState | undefined> =>
  hasContent(file) ? using(file, true, (db) => db.transaction(() => stateOf(db), { writes: false })) : undefined;

/** A page is dropped if another process has changed the copy since it was asked for, from `basis`. */
export const takeRows = (file: string, basis: CopyState | undefined, page: CopyPage): Promise<void> =>
  using(file, true, (db) =>
    db.transaction(() => {
      if (JSON.stringify(stateOf(db)) !== JSON.stringify(basis)) return;
      const { account, seq, stamp, rows } = page;
      if (!page.follows) startCopy(db, account);
      if (!page.follows || !page.more) db.exec(`pragma user_version = ${page.more ? PARTIAL : 0}`);
      db.all("update accounts set seq = ?", seq);
      db.exec("delete from stamps");
      db.all("insert into stamps values (?, ?, ?)", account, seq, stamp);
      for (const kind of Kind.options) {
        const put = `insert into ${tableOf(kind)} (account_id, id, seq, at, body) values (?, ?, ?, ?, ?) on conflict do update set seq = excluded.seq, at = excluded.at, body = excluded.body`;
        for (const row of rows[kind] ?? []) db.all(put, account, row.id, row.seq, row.at, row.body);
      }
      const publish =
        "insert or replace into published_cards (rowid, id, created_at, npc, version, card, restores) values (?, ?, ?, ?, ?, ?, ?)";
      for (const row of rows.published ?? []) db.all(publish, row.seq, row.id, row.at, ...JSON.parse(row.body));
      // Not while pages are still coming, since the last row of the bin is its cursor.
      if (!page.more) db.all("delete from bin where at <= ?", Date.now() - BIN_MS);
    }),
  );

export const readCopy = (file: string, path: string): Promise<Answered> =>
  using(file, false, (db) => callOn(db, { path }));
