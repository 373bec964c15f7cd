// As much of D1's binding as the Worker uses, on SQLite.
import type { Row, Sqlite } from "./sqlite.ts";

interface Query {
  sql: string;
  values: unknown[];
}

export interface D1 {
  prepare(sql: string): { bind(...values: unknown[]): Query };
  batch(queries: Query[]): Promise<{ results: Row[]; meta: { changes: number } }[]>;
}

const isRead = ({ sql }: Query): boolean => /^select\b/i.test(sql);

export function d1On(db: Sqlite): D1 {
  function run(query: Query): { results: Row[]; meta: { changes: number } } {
    const results = db.all(query.sql, ...query.values);
    const [{ changes = 0 } = {}] = isRead(query) ? [] : db.all<{ changes: number }>("select changes() as changes");
    return { results, meta: { changes } };
  }
  return {
    prepare: (sql) => ({ bind: (...values) => ({ sql, values }) }),
    batch: async (queries) => db.transaction(() => queries.map(run), { writes: !queries.every(isRead) }),
  };
}
