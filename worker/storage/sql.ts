import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";

/** A row to insert only if `condition` holds. No code runs between a batch's statements, so SQL has to decide. */
export function rowIf<Table extends SQLiteTable>(condition: SQL, table: Table, row: Table["$inferInsert"]): SQL {
  const given: Record<string, unknown> = row;
  const values = Object.entries(getTableColumns(table)).map(([name, column]) => sql.param(given[name] ?? null, column));
  return sql`select ${sql.join(values, sql`, `)} where ${condition}`;
}
