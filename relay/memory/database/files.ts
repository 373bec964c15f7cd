// The databases that this thread has open, and what is wrong with one that fails.
import { statSync } from "node:fs";
import { Failure, FileFailure } from "../../basics/failure.ts";
import { Damaged } from "../../basics/files/damaged.ts";
import { appliedTo, migrate } from "./migrate.ts";
import { Sqlite } from "./sqlite.ts";

const opened = new Map<string, { db: Sqlite; identity: string }>();

function identityOf(file: string): string | undefined {
  const found = statSync(file, { throwIfNoEntry: false, bigint: true });
  return found?.size ? `${found.ino}/${found.birthtimeNs}` : undefined;
}

export const hasContent = (file: string): boolean => identityOf(file) !== undefined;

/** A repair or a restore may have put another file in its place, so that is checked each time. */
function open(file: string, mayCreate: boolean): Sqlite {
  const [known, identity] = [opened.get(file), identityOf(file)];
  if (known && known.identity === identity) return known.db;
  if (!identity && !mayCreate) throw new Damaged(file, "it is empty or missing");
  const db = new Sqlite(file);
  if (!mayCreate && appliedTo(db).length === 0) throw new Damaged(file, "it is empty");
  migrate(db);
  opened.set(file, { db, identity: identityOf(file) ?? "" });
  return db;
}

const codeOf = (error: unknown): string => String((error as { code?: string })?.code);

/** Of the disk or another program, and no sign of damage. */
const OBSTACLES: [RegExp, string][] = [
  [/^SQLITE_FULL/, "the disk is full"],
  [/^SQLITE_(BUSY|LOCKED)/, "another program has it locked. If that is an older spirelink, stop it"],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, "it cannot be written to, or the disk is full"],
  [/^SQLITE_IOERR/, "the disk is full or failing"],
];

function obstacleIn(file: string, error: unknown): Failure | undefined {
  const [, cause] = OBSTACLES.find(([code]) => code.test(codeOf(error))) ?? [];
  return cause ? new FileFailure("use", file, cause) : undefined;
}

/** It reads the whole file, and changes nothing. */
export function isSound(file: string): boolean {
  if (!hasContent(file)) return false;
  try {
    const db = new Sqlite(file);
    const withBodies = "select name from sqlite_schema where type = 'table' and sql like '%`body` text%'";
    return (
      appliedTo(db).length > 0 &&
      db.all("select 1 from pragma_integrity_check(1) where integrity_check = 'ok'").length > 0 &&
      db
        .all<{ name: string }>(withBodies)
        .every(({ name }) => db.all(`select 1 from "${name}" where not json_valid(body) limit 1`).length === 0)
    );
  } catch (error) {
    const obstacle = obstacleIn(file, error);
    if (obstacle) throw obstacle;
    return false;
  }
}

/** A failure comes out in a player's words, unless it is a fault of our own. */
export async function using<T>(file: string, mayCreate: boolean, work: (db: Sqlite) => T | Promise<T>): Promise<T> {
  try {
    return await work(open(file, mayCreate));
  } catch (error) {
    if (error instanceof Failure || (error instanceof Error && "syscall" in error)) throw error;
    throw obstacleIn(file, error) ?? (isSound(file) ? error : new Damaged(file, "the database is damaged"));
  }
}

/** Folds a write-ahead log into its database, and drops what was deleted from it. */
export function makeWhole(file: string): void {
  try {
    new Sqlite(file).exec("pragma busy_timeout = 2000; pragma journal_mode = delete; vacuum");
  } catch (error) {
    throw obstacleIn(file, error) ?? new Damaged(file, "the database is damaged");
  }
}
