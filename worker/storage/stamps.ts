// A restored database counts on from an earlier place, so a cursor alone cannot show that writes were undone.
import { type SQL, sql } from "drizzle-orm";
import { stamps } from "../../db/schema.ts";
import type { Origin } from "../api/sync.ts";
import type { Caller } from "../caller.ts";

/** In records: about a heavy player's year. A machine that has missed more sends its copy, as after a restore. */
export const STAMPS_REACH = 30_000;

export const dropOldStamps = ({ db }: Caller, accountId: string, seq: number) =>
  db.delete(stamps).where(sql`account_id = ${accountId} and seq < ${seq - STAMPS_REACH}`);

export const putStamp = ({ db }: Caller, accountId: string, seq: number) =>
  db.insert(stamps).values({ accountId, seq, stamp: `${seq}-${crypto.randomUUID().slice(0, 8)}` });

/** Empty for an account that has none. */
export const lastStamp = (owner: SQL): SQL<string> =>
  sql`coalesce((select stamp from ${stamps} where account_id = ${owner} order by seq desc limit 1), '')`;

/** Whether this is the account that the client last saw, with all of the writes that it saw. */
export const follows = (owner: SQL, { account, stamp }: Origin): SQL<number> =>
  sql`(${owner} = ${account} and (${stamp} = '' or exists (select 1 from ${stamps} where account_id = ${account} and seq = ${Number.parseInt(stamp, 10) || 0} and stamp = ${stamp})))`;

export const dropSomeStamps = ({ db }: Caller, accountId: string, most: number) =>
  db
    .delete(stamps)
    .where(
      sql`account_id = ${accountId} and seq in (select seq from ${stamps} where account_id = ${accountId} limit ${most})`,
    );
