// The database of this folder's own Worker.
import { existsSync } from "node:fs";
import { API } from "../../../worker/api/service.ts";
import { hashOf } from "../../../worker/caller.ts";
import { replaceFileSync } from "../../basics/files/replace.ts";
import type { Answered } from "../../basics/http.ts";
import { type Asking, answer } from "./embedded.ts";
import { using } from "./files.ts";
import type { Row, Sqlite } from "./sqlite.ts";

export interface HostFiles {
  database: string;
  /** Who has an account, and the operator's cards: all that no machine's copy could bring back. */
  members: string;
  hostId: string;
  secret: string;
  /** Nobody has an account there yet, so a missing database is no loss. */
  isNew: boolean;
}

const MEMBER_TABLES = ["accounts", "devices", "codes", "published_cards", "switches"];
const CHANGES_MEMBERS = new RegExp(`^${API}/(account|join|operator)`);

/** Under the write lock, so that an older list cannot replace a newer one. It is written again at the next change. */
function saveMembers(db: Sqlite, file: string): void {
  try {
    db.transaction(() => {
      const tables = MEMBER_TABLES.map((table) => [table, db.all(`select * from ${table} order by rowid`)]);
      replaceFileSync(file, JSON.stringify(Object.fromEntries(tables)));
    });
  } catch {}
}

export const askHost = ({ database, members, hostId, secret, isNew }: HostFiles, asking: Asking): Promise<Answered> =>
  using(database, isNew, async (db) => {
    const answered = await answer(db, asking, { HOST_ID: hostId, OPEN_SIGN_UP: true, OPERATOR_SECRET: secret });
    if (answered.status !== 200 || asking.path === "/health") return answered;
    if ((asking.body && CHANGES_MEMBERS.test(asking.path)) || !existsSync(members)) saveMembers(db, members);
    // Pages that were rearranged earlier may still hold pieces of the account's rows.
    if (asking.path === `${API}/account/delete` && !(answered.body as { more: boolean }).more) db.exec("vacuum");
    return answered;
  });

/** The hashes of the tokens whose device has this id. */
export const hashesOf = ({ database, isNew }: HostFiles, device: string): Promise<string[]> =>
  using(database, isNew, (db) =>
    db
      .all<{ hash: string }>("select token_hash as hash from devices where substr(token_hash, 1, 8) = ?", device)
      .map(({ hash }) => hash),
  );

export async function knowsToken(database: string, token: string): Promise<boolean> {
  const hash = await hashOf(token);
  return using(database, false, (db) => db.all("select 1 from devices where token_hash = ?", hash).length > 0);
}

/** Whether the account has lost changes that a machine has seen. */
export const isBehind = (database: string, account: string, seq: number): Promise<boolean> =>
  using(database, false, (db) => db.all("select 1 from accounts where id = ? and seq < ?", account, seq).length > 0);

/** Each account starts from nothing, which tells its machines to send their copies. */
export const putMembers = (database: string, members: Record<string, Row[]>): Promise<void> =>
  using(database, true, (db) =>
    db.transaction(() => {
      for (const table of MEMBER_TABLES) {
        const columns = db
          .all<{ name: string }>("select name from pragma_table_info(?)", table)
          .map(({ name }) => name);
        for (const saved of members[table] ?? []) {
          const row: Row = { ...saved, seq: 0 };
          const names = columns.filter((name) => name in row);
          const insert = `insert or ignore into ${table} (${names}) values (${names.map(() => "?")})`;
          db.all(insert, ...names.map((name) => row[name]));
        }
      }
    }),
  );

/** With no `account`, it joins the oldest, which is the folder's own. */
export async function admit(database: string, token: string, name: string, account?: string): Promise<void> {
  const hash = await hashOf(token);
  await using(database, true, (db) =>
    db.transaction(() => {
      const [oldest] = db.all<{ id: string }>("select id from accounts where heir is null order by rowid limit 1");
      const id = account ?? oldest?.id ?? crypto.randomUUID();
      db.all("insert or ignore into accounts (id, created_at) values (?, ?)", id, Date.now());
      db.all("insert or ignore into devices values (?, ?, ?, ?)", hash, id, name, Date.now());
    }),
  );
}
