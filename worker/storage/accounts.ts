import { eq, notExists, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { accounts, devices } from "../../db/schema.ts";
import type { Book } from "../dialogue/book.ts";

/** One request's database, clock and claimed identity. */
export interface Caller {
  db: DrizzleD1Database;
  tokenHash: string;
  now: number;
}

/** A subquery, so that a request authenticates and reads in one round trip. */
export const accountOf = ({ tokenHash }: Caller) =>
  sql`(select ${devices.accountId} from ${devices} where ${eq(devices.tokenHash, tokenHash)})`;

export async function signUp(caller: Caller): Promise<{ created: boolean }> {
  const { db, tokenHash, now: createdAt } = caller;
  const accountId = crypto.randomUUID();
  const fights = JSON.stringify({ notes: [], falls: [] } satisfies Book["fights"]);
  const [, device] = await db.batch([
    db
      .insert(accounts)
      .select(sql`select ${accountId}, 0, '{}', ${fights}, ${createdAt} where ${notExists(accountOf(caller))}`),
    db.insert(devices).values({ tokenHash, accountId, createdAt }).onConflictDoNothing(),
  ]);
  return { created: device.meta.changes > 0 };
}
