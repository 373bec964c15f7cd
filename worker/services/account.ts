// An account's devices, and its end.
import { and, eq, ne, type SQL, sql } from "drizzle-orm";
import { accounts, codes, devices } from "../../db/schema.ts";
import type { Account, Progress, Revoked } from "../api/account.ts";
import type { Caller } from "../caller.ts";
import { Refusal } from "../refusal.ts";
import { dropAccount, mergingInto, readAccount } from "../storage/accounts.ts";
import { callsToday } from "./voice.ts";

/** A device's id is the start of its token's hash. */
const deviceIn = (owner: SQL, id: string) =>
  and(eq(devices.accountId, owner), sql`substr(${devices.tokenHash}, 1, 8) = ${id}`);

export async function describeAccount(caller: Caller): Promise<Account> {
  const { db } = caller;
  const { account, results } = await readAccount(caller, (owner) => [
    db.select().from(devices).where(eq(devices.accountId, owner)).orderBy(devices.createdAt),
    db
      .select({ kind: codes.kind })
      .from(codes)
      .where(and(eq(codes.accountId, owner), eq(codes.kind, "recovery"), eq(codes.state, "live"))),
  ]);
  return {
    devices: results[0].map(({ tokenHash, name, createdAt }) => ({
      id: tokenHash.slice(0, 8),
      name,
      createdAt,
      isThis: tokenHash === caller.tokenHash,
    })),
    hasRecoveryCode: results[1].length > 0,
    model: caller.model && { calls: callsToday(caller, account), cap: caller.caps.callsPerAccount },
  };
}

export async function renameDevice(caller: Caller, { id, name }: { id: string; name: string }): Promise<object> {
  const { results } = await readAccount(caller, (owner) => [
    caller.db.update(devices).set({ name }).where(deviceIn(owner, id)),
  ]);
  if (results[0].meta.changes === 0) throw new Refusal(404, "not_found", "This account has no such device.");
  return {};
}

export async function revokeDevice(caller: Caller, { id }: { id: string }): Promise<Revoked> {
  const { db, tokenHash } = caller;
  if (tokenHash.startsWith(id))
    throw new Refusal(409, "own_device", "A device cannot revoke itself, or an account could be left with none.");
  const { results } = await readAccount(caller, (owner) => {
    const mayBeIts = sql<number>`substr(${codes.madeBy}, 1, 8) in ('', ${id})`;
    const isRecovery = and(eq(codes.accountId, owner), eq(codes.kind, "recovery"));
    return [
      // Ended ones count, so that a repeat of this request gives the same answer.
      db.select({ mayBeIts }).from(codes).where(isRecovery).orderBy(sql`state = 'live' desc, rowid desc`).limit(1),
      db.delete(devices).where(deviceIn(owner, id)),
      // It may have made itself a code to come back with.
      db.delete(codes).where(and(eq(codes.accountId, owner), eq(codes.kind, "pairing"))),
      db.update(codes).set({ state: "ended" }).where(and(mayBeIts, isRecovery)),
    ];
  });
  return { endedRecoveryCode: Boolean(results[0][0]?.mayBeIts) };
}

/** The first request shuts out every other device. The caller's own goes last, so that it can finish. */
export async function deleteSome(caller: Caller): Promise<Progress> {
  const { db, tokenHash } = caller;
  const { account, results } = await readAccount(
    caller,
    (owner) => [
      db
        .select({ id: accounts.id })
        .from(accounts)
        .where(eq(accounts.id, mergingInto(owner))),
      db
        .update(accounts)
        .set({ isClosing: true, seq: sql`${accounts.seq} + 1` })
        .where(eq(accounts.id, owner)),
      db.delete(codes).where(eq(codes.accountId, owner)),
      db.delete(devices).where(and(eq(devices.accountId, owner), ne(devices.tokenHash, tokenHash))),
    ],
    { evenIfClosing: true },
  );
  const { id } = results[0][0] ?? account;
  return { more: !(await dropAccount(caller, id)) || id !== account.id };
}
