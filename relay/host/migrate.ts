// Keeps the same table as `wrangler d1 migrations apply`, so either can take over from the other.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure } from "../failure.ts";

type Statement = [sql: string, ...values: unknown[]];
/** Runs them as one batch, and gives the last one's rows. */
type Sql = (...statements: Statement[]) => Promise<Record<string, unknown>[]>;

/**
 * A Worker that runs SQL for whoever has its `KEY`. Miniflare's own way into D1 blocks on a second thread for each
 * statement, and on a busy machine it sometimes loses an answer.
 */
export const SQL_WORKER = `export default { async fetch(request, { DB, KEY }) {
  if (request.headers.get("authorization") !== KEY) return new Response(null, { status: 401 });
  return DB.batch((await request.json()).map(([sql, ...values]) => DB.prepare(sql).bind(...values))).then(
    (answers) => Response.json(answers.at(-1).results),
    (error) => new Response(error.message, { status: 500 }),
  );
} }`;

export const sqlAt =
  (url: URL | string, key: string): Sql =>
  async (...statements) => {
    const response = await fetch(url, {
      method: "POST",
      headers: { authorization: key },
      body: JSON.stringify(statements),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Record<string, unknown>[];
  };

export async function migrate(sql: Sql, folder: string): Promise<void> {
  const rows = await sql(
    [
      "create table if not exists d1_migrations (id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)",
    ],
    ["select name from d1_migrations"],
  );
  const applied = rows.map(({ name }) => String(name));
  const names = (await readdir(folder)).filter((name) => name.endsWith(".sql")).sort();
  if (applied.some((name) => !names.includes(name)))
    throw new Failure("A newer spirelink has used this data folder. Update this one; nothing was changed.");

  for (const name of names.filter((name) => !applied.includes(name))) {
    const statements = (await readFile(join(folder, name), "utf8")).split("--> statement-breakpoint");
    // One batch, so that an interrupted migration leaves no trace.
    await sql(...statements.map((statement): Statement => [statement.trim()]), [
      "insert into d1_migrations (name) values (?)",
      name,
    ]);
  }
}
