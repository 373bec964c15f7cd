// A SQLite file that several processes may use at once.
import { closeSync, openSync, statSync } from "node:fs";
import Database from "libsql";

export type Row = Record<string, unknown>;
type Prepared = { statement: Database.Statement; columns?: string[] };

export const IN_MEMORY = ":memory:";
const BUSY_MS = 30_000;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** libsql binds every number as a real. */
const bound = (value: unknown): unknown => (Number.isInteger(value) ? BigInt(value as number) : value);

export class Sqlite {
  readonly #db: Database.Database;
  readonly #prepared = new Map<string, Prepared>();

  constructor(file: string) {
    // SQLite would make it readable by everyone.
    if (file !== IN_MEMORY && !statSync(file, { throwIfNoEntry: false })) closeSync(openSync(file, "a", 0o600));
    this.#db = new Database(file, { timeout: BUSY_MS });
    // With no write-ahead log, the one file holds everything. What is deleted is overwritten, and no text goes to a temporary file.
    this.exec("pragma foreign_keys = on; pragma secure_delete = on; pragma temp_store = memory");
  }

  exec(sql: string): void {
    this.#db.exec(sql);
  }

  all<T = Row>(sql: string, ...values: unknown[]): T[] {
    const prepared = this.#prepared.get(sql) ?? this.#prepare(sql);
    this.#prepared.set(sql, prepared);
    const { statement, columns } = prepared;
    const rows = statement.all(values.map(bound)) as Row[];
    if (!columns) return rows as T[];
    const read = (value: unknown): unknown =>
      value && typeof value === "object" ? decoder.decode(value as Buffer) : value;
    return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, read(row[`c${at}`])])) as T);
  }

  /** All of it or none. Inside another, it undoes only its own part. */
  transaction<T>(work: () => T, { writes = true } = {}): T {
    const isInner = this.#db.inTransaction;
    this.exec(isInner ? "savepoint part" : writes ? "begin immediate" : "begin");
    try {
      const result = work();
      this.exec(isInner ? "release part" : "commit");
      return result;
    } catch (error) {
      // A full disk has rolled it back already.
      if (this.#db.inTransaction) this.exec(isInner ? "rollback to part; release part" : "rollback");
      throw error;
    }
  }

  /** Whatever the work writes is undone afterwards. */
  async undoing<T>(work: () => Promise<T>): Promise<T> {
    this.exec("begin immediate");
    try {
      return await work();
    } finally {
      if (this.#db.inTransaction) this.exec("rollback");
    }
  }

  /** libsql ends the process at text that is not UTF-8, as in a damaged file. So text is read as bytes. */
  #prepare(sql: string): Prepared {
    const statement = this.#db.prepare(sql);
    if (!/^select\b/i.test(sql)) return { statement };
    const columns = statement.columns().map(({ name }) => name);
    const names = columns.map((_, at) => `c${at}`);
    const asBytes = names.map((name) => `iif(typeof(${name}) = 'text', cast(${name} as blob), ${name}) as ${name}`);
    return {
      columns,
      statement: this.#db.prepare(`with answer(${names}) as materialized (${sql}) select ${asBytes} from answer`),
    };
  }
}
