import { eq, notExists, type SQL, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import { accounts, devices } from "../../db/schema.ts";
import { Kind } from "../api/sync.ts";
import type { Caller } from "../caller.ts";
import { Refusal, unknownDevice } from "../refusal.ts";
import { dropSome } from "./records.ts";
import { dropSomeStamps } from "./stamps.ts";

export type Query = BatchItem<"sqlite">;
export type AccountRow = typeof accounts.$inferSelect;

/** A subquery, so that a request authenticates and reads in one round trip. It is null for an unknown token. */
export const accountOf = ({ tokenHash }: Caller): SQL =>
  sql`(select account_id from ${devices} where token_hash = ${tokenHash})`;

/** One of the accounts that were paired into this one and still have records. */
export const mergingInto = (owner: SQL | string): SQL<string | null> =>
  sql`(select id from ${accounts} where heir = ${owner} limit 1)`;

/** Runs queries in one batch with the token's lookup. They must touch only the rows of the `owner` that they are given. */
export async function readAccount<const Queries extends readonly Query[]>(
  caller: Caller,
  queries: (owner: SQL) => Queries,
  { evenIfClosing = false } = {},
): Promise<{ account: AccountRow; results: BatchResponse<Queries> }> {
  const [{ db }, owner] = [caller, accountOf(caller)];
  const [[account], ...results] = await db.batch([
    db.select().from(accounts).where(eq(accounts.id, owner)),
    ...queries(owner),
  ]);
  if (!account) throw unknownDevice();
  if (account.isClosing && !evenIfClosing)
    throw new Refusal(409, "closing", "This account is being deleted. `spirelink account delete` finishes that.");
  return { account, results: results as BatchResponse<Queries> };
}

export const insertDevice = ({ db, tokenHash, now }: Caller, accountId: SQL | string, name: string) =>
  db.insert(devices).values({ tokenHash, accountId, name, createdAt: now }).onConflictDoNothing();

/** Does nothing for a token that has an account. */
export function insertAccount(caller: Caller, name: string) {
  const id = crypto.randomUUID();
  const account = sql`select ${id}, 0, 0, 0, 0, 0, null, false, ${caller.now} where ${notExists(accountOf(caller))}`;
  return [caller.db.insert(accounts).select(account), insertDevice(caller, id, name)] as const;
}

/** From each table, in one request. */
const DELETED_AT_ONCE = 1000;

/** Deletes a page of an account, and the account itself with the last. Gives whether it is gone. */
export async function dropAccount(caller: Caller, id: string): Promise<boolean> {
  const { db } = caller;
  const dropped = await db.batch([
    dropSomeStamps(caller, id, DELETED_AT_ONCE),
    ...Kind.options.map((kind) => dropSome(caller, kind, id, DELETED_AT_ONCE)),
  ]);
  if (dropped.some(({ meta }) => meta.changes >= DELETED_AT_ONCE)) return false;
  await db.batch([db.delete(devices).where(eq(devices.accountId, id)), db.delete(accounts).where(eq(accounts.id, id))]);
  return true;
}
