// The ways into an account. Only a code's hash is stored.
import { and, desc, eq, isNull, lt, notInArray, or, type SQL, sql } from "drizzle-orm";
import { accounts, codes, devices } from "../../db/schema.ts";
import { CODES, Code, type CodeKind, type Joining, newCode, type Recovery, type SignUp } from "../api/account.ts";
import { type Caller, hashOf } from "../caller.ts";
import { Refusal } from "../refusal.ts";
import { accountOf, insertAccount, insertDevice, type Query, readAccount } from "../storage/accounts.ts";
import { countUpTo, uncount } from "../storage/counters.ts";

const MINUTE_MS = 60_000;
const GUESSES = { most: 20, minutes: 10 };
const MOST_DEVICES = 20;
/** A new code ends the oldest of its kind. */
const LIVE_CODES = { pairing: 5, recovery: 1 };

/** Of the recovery codes that are unseen or ended. */
const OTHER_CODES = 10;

async function hashedCode(kind: CodeKind): Promise<{ code: string; hash: string }> {
  const code = newCode(kind);
  return { code, hash: await hashOf(Code.parse(code)) };
}

const insertCode = ({ db, now, tokenHash }: Caller, owner: SQL, hash: string, kind: CodeKind, state: string) =>
  db
    .insert(codes)
    .select(
      sql`select ${hash}, ${kind}, id, '', ${now}, ${tokenHash}, ${state} from ${accounts} where id = ${owner} and not is_closing`,
    )
    .onConflictDoNothing();

function keepNewest({ db }: Caller, which: SQL | undefined, count: number) {
  const newest = db.select({ hash: codes.hash }).from(codes).where(which).orderBy(desc(sql`rowid`)).limit(count);
  return db.delete(codes).where(and(which, notInArray(codes.hash, newest)));
}

export async function signUp(caller: Caller, { name }: SignUp): Promise<{ created: boolean }> {
  const [, device] = await caller.db.batch(insertAccount(caller, name));
  return { created: device.meta.changes > 0 };
}

export async function issueCode(
  caller: Caller,
  { kind }: { kind: keyof typeof LIVE_CODES },
): Promise<{ code: string }> {
  const { code, hash } = await hashedCode(kind);
  await readAccount(caller, (owner) => [
    keepNewest(caller, and(eq(codes.accountId, owner), eq(codes.kind, kind)), LIVE_CODES[kind] - 1),
    insertCode(caller, owner, hash, kind, "live"),
  ]);
  return { code };
}

/** A code works from the first step, and the one before it until the second: so the player always holds one that works. */
export async function setRecovery(caller: Caller, { code, isSeen }: Recovery): Promise<object> {
  const [{ db }, hash] = [caller, await hashOf(code)];
  await readAccount(caller, (owner) => {
    const ours = and(eq(codes.accountId, owner), eq(codes.kind, "recovery"));
    const upToIt = sql`rowid <= (select rowid from ${codes} where ${ours} and hash = ${hash} and state != 'ended')`;
    return [
      insertCode(caller, owner, hash, "recovery", "unseen"),
      db
        .update(codes)
        .set({ state: sql`iif(hash = ${hash}, 'live', 'ended')` })
        .where(and(ours, upToIt, sql`${Number(isSeen)}`)),
      keepNewest(caller, and(ours, sql`state != 'live'`), OTHER_CODES),
    ];
  });
  return {};
}

export async function invite({ db, now }: Caller): Promise<{ code: string }> {
  const { code, hash } = await hashedCode("invitation");
  await db.batch([
    db
      .delete(codes)
      .where(and(isNull(codes.accountId), lt(codes.createdAt, now - CODES.invitation.lastsMinutes * MINUTE_MS))),
    db.insert(codes).values({ hash, kind: "invitation", createdAt: now }),
  ]);
  return { code };
}

const badCode = (): Refusal =>
  new Refusal(404, "bad_code", "That code is mistyped, used, expired or from another server. Ask for a new one.");

/** The caller's devices and codes go over at once, and its records follow. Subqueries keep two crossing pairings sound. */
function enter(caller: Caller, hash: string, name: string): Query[] {
  const { db } = caller;
  const [source, target] = [accountOf(caller), sql`(select account_id from ${codes} where hash = ${hash})`];
  const differ = sql`${source} != ${target}`;
  return [
    db
      .update(accounts)
      .set({ heir: target, seq: sql`${accounts.seq} + 1` })
      .where(and(or(eq(accounts.id, source), eq(accounts.heir, source)), differ)),
    db
      .update(codes)
      .set({ accountId: target })
      .where(and(eq(codes.accountId, source), differ)),
    db
      .update(devices)
      .set({ accountId: target })
      .where(and(eq(devices.accountId, source), differ)),
    insertDevice(caller, target, name),
  ];
}

export async function join(caller: Caller, { code, name }: Joining, address: string): Promise<{ kind: CodeKind }> {
  const { db, now, tokenHash } = caller;
  const hash = await hashOf(code);
  // Addresses share 256 counters: none is stored, and all of them together get few guesses.
  const guesser = `guesses ${(await hashOf(address)).slice(0, 2)}`;
  const crowd = sql<number>`(select count(*) from ${devices} where account_id = codes.account_id)`.as("crowd");
  const [[hasRoom], [found], [own]] = await db.batch([
    countUpTo(caller, guesser, Math.floor(now / (GUESSES.minutes * MINUTE_MS)), GUESSES.most),
    db.select({ row: codes, crowd }).from(codes).where(eq(codes.hash, hash)),
    db
      .select()
      .from(accounts)
      .where(eq(accounts.id, accountOf(caller))),
  ]);
  if (!hasRoom)
    throw new Refusal(429, "too_many_guesses", `Too many wrong codes were tried. Wait ${GUESSES.minutes} minutes.`);
  if (!found || found.row.state === "ended") throw badCode();
  const { kind, accountId, usedBy, createdAt } = found.row;
  if (own && usedBy === tokenHash) return { kind };
  if (usedBy || now - createdAt > CODES[kind].lastsMinutes * MINUTE_MS) throw badCode();
  if (own?.isClosing) throw new Refusal(409, "closing", "Finish `spirelink account delete` first.");
  // A code that would change nothing stays good for whoever it was meant for.
  if (own && (kind === "invitation" || own.id === accountId))
    throw new Refusal(
      409,
      "has_account",
      "This machine has that account already. The code is for another machine, and is still good.",
    );
  if (kind === "pairing" && found.crowd >= MOST_DEVICES)
    throw new Refusal(409, "too_many_devices", `An account has at most ${MOST_DEVICES} devices. Revoke one first.`);

  // Of two that race for a code, the second sets a null, which undoes its whole batch.
  const claim = db
    .update(codes)
    .set({ usedBy: sql`iif(${codes.usedBy} in ('', ${tokenHash}), ${tokenHash}, null)` })
    .where(eq(codes.hash, hash));
  const adopt = db
    .update(codes)
    .set({ accountId: accountOf(caller) })
    .where(eq(codes.hash, hash));
  const writes = kind === "invitation" ? [...insertAccount(caller, name), adopt] : enter(caller, hash, name);
  await db
    .batch([uncount(caller, guesser), ...(kind === "recovery" ? [] : [claim]), ...writes])
    .catch((error: unknown) => {
      throw /NOT NULL constraint/.test(String(error)) ? badCode() : error;
    });
  return { kind };
}
