// Keeps the same table as `wrangler d1 migrations apply`, so either can take over from the other.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Miniflare } from "miniflare";
import { Failure } from "../failure.ts";

export async function migrate(db: Awaited<ReturnType<Miniflare["getD1Database"]>>, folder: string): Promise<void> {
  await db.exec(
    "create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)",
  );
  const applied = (await db.prepare("select name from d1_migrations").raw<[string]>()).flat();
  const names = (await readdir(folder)).filter((name) => name.endsWith(".sql")).sort();
  if (applied.some((name) => !names.includes(name)))
    throw new Failure("A newer spirelink has used this data folder. Update this one; nothing was changed.");

  for (const name of names.filter((name) => !applied.includes(name))) {
    const statements = (await readFile(join(folder, name), "utf8")).split("--> statement-breakpoint");
    // One batch, so that an interrupted migration leaves no trace.
    await db.batch([
      ...statements.map((statement) => db.prepare(statement.trim())),
      db.prepare("insert into d1_migrations (name) values (?)").bind(name),
    ]);
  }
}
