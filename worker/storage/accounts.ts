import { eq, notExists, type SQLWrapper } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { accounts, devices } from "../../db/schema.ts";
import { unknownDevice } from "../refusal.ts";
import { rowIf } from "./sql.ts";

/** One request's database, clock and claimed identity. */
export interface Caller {
  db: DrizzleD1Database;
  tokenHash: string;
  now: number;
}

const accountOf = ({ db, tokenHash }: Caller) =>
  db.select({ accountId: devices.accountId }).from(devices).where(eq(devices.tokenHash, tokenHash));

/** Authenticates and reads in one round trip: the queries get the caller's account as a subquery. */
export async function readAs<const Queries extends readonly BatchItem<"sqlite">[]>(
  caller: Caller,
  queries: (account: SQLWrapper) => Queries,
): Promise<[accountId: string, results: BatchResponse<Queries>]> {
  const [[device], ...results] = await caller.db.batch([accountOf(caller), ...queries(accountOf(caller))]);
  if (!device) throw unknownDevice();
  return [device.accountId, results as BatchResponse<Queries>];
}

export async function signUp(caller: Caller): Promise<{ created: boolean }> {
  const { db, tokenHash, now: createdAt } = caller;
  const accountId = crypto.randomUUID();
  const [, device] = await db.batch([
    db.insert(accounts).select(rowIf(notExists(accountOf(caller)), accounts, { id: accountId, createdAt })),
    db.insert(devices).values({ tokenHash, accountId, createdAt }).onConflictDoNothing(),
  ]);
  return { created: device.meta.changes > 0 };
}
