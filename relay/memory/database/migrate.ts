// Keeps the same table as `wrangler d1 migrations apply`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../basics/dist.ts";
import { Failure } from "../../basics/failure.ts";
import type { Sqlite } from "./sqlite.ts";

const TABLE =
  "create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)";

export const appliedTo = (db: Sqlite): string[] =>
  db.all("select name from sqlite_schema where name = 'd1_migrations'").length === 0
    ? []
    : db.all<{ name: string }>("select name from d1_migrations").map(({ name }) => name);

/** It writes nothing to a database that is up to date, so that one on a full disk can still be read. */
export function migrate(db: Sqlite, folder = join(DIST, "migrations")): void {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort();
  function missing(): string[] {
    const applied = appliedTo(db);
    if (applied.some((name) => !names.includes(name)))
      throw new Failure("A newer spirelink has used this data folder. Update this one; nothing was changed.");
    return names.filter((name) => !applied.includes(name));
  }
  if (missing().length === 0) return;
  db.transaction(() => {
    db.exec(TABLE);
    // Another process may have been quicker.
    for (const name of missing()) {
      db.exec(readFileSync(join(folder, name), "utf8"));
      db.all("insert into d1_migrations (name) values (?)", name);
    }
  });
}
