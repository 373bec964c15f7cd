// A request is one batch of reads, the rules, and at most one batch of writes.
import { eq, type SQL, sql } from "drizzle-orm";
import type { BatchResponse } from "drizzle-orm/batch";
import { accounts } from "../../db/schema.ts";
import { Kind } from "../api/sync.ts";
import type { Caller } from "../caller.ts";
import { dayOf } from "../dialogue/affection.ts";
import { newBond } from "../dialogue/book.ts";
import { Refusal } from "../refusal.ts";
import { type Ledger, newProfile, ONLY, type RecordsByKind } from "../sync/records.ts";
import { type AccountRow, type Query, readAccount } from "./accounts.ts";
import { dropExpired, putRecords, type Row, recordsOf } from "./records.ts";
import { dropOldStamps, putStamp } from "./stamps.ts";

/** The ids of the records that the rules may touch. The profile always comes, and so does the tally `known`. */
export type Wanted<Queries> = Partial<Record<Kind, string[] | "all">> & { queries?: (account: SQL) => Queries };

export interface Snapshot<Queries extends readonly Query[]> {
  account: AccountRow;
  rows: Partial<Record<Kind, Row[]>>;
  results: BatchResponse<Queries>;
}

export type Opened<Queries extends readonly Query[]> = Ledger & Snapshot<Queries>;

const ATTEMPTS = 10;
/** A record that is still like this need not be stored. */
const BLANK: Partial<Record<Kind, string>> = {
  bonds: JSON.stringify(newBond()),
  profiles: JSON.stringify(newProfile()),
  refusals: "[]",
};

/** Whatever the rules then write in this book is thrown away. */
export async function readBook<const Queries extends readonly Query[] = []>(
  caller: Caller,
  wanted: Wanted<Queries>,
): Promise<Opened<Queries>> {
  const kinds = Kind.options.filter((kind) => kind !== "profiles" && wanted[kind]?.length);
  const { account, results } = await readAccount(caller, (owner) => [
    recordsOf(caller, "profiles", owner, [ONLY]).unionAll(recordsOf(caller, "tallies", owner, ["known"])),
    ...kinds.map((kind) => recordsOf(caller, kind, owner, wanted[kind] ?? [])),
    ...(wanted.queries?.(owner) ?? []),
  ]);
  const [always, ...others] = results;
  const rows = Object.fromEntries(kinds.map((kind, at) => [kind, others[at] as Row[]]));
  rows.profiles = always.filter(({ id }) => id === ONLY);
  rows.tallies = [...(rows.tallies ?? []), ...always.filter(({ id }) => id !== ONLY)];
  return open(caller, { account, rows, results: others.slice(kinds.length) as BatchResponse<Queries> });
}

function open<Queries extends readonly Query[]>({ now }: Caller, snapshot: Snapshot<Queries>): Opened<Queries> {
  const byKind = {} as RecordsByKind;
  for (const kind of Kind.options) {
    // With no prototype, any id is only an id.
    const byId = Object.create(null);
    for (const { id, body } of snapshot.rows[kind] ?? []) byId[id] = JSON.parse(body);
    byKind[kind] = byId;
  }
  const profile = byKind.profiles[ONLY] ?? newProfile();
  byKind.profiles[ONLY] = profile;
  const { settings, fights } = profile;
  const known = settings.crossRunMemory ? byKind.tallies.known : undefined;
  return {
    ...snapshot,
    byKind,
    profile,
    skipped: [],
    book: { now, settings, fights, known, bonds: byKind.bonds, runs: byKind.runs, changes: [] },
  };
}

export const writesToday = ({ now }: Caller, { writeDay, writes }: AccountRow): number =>
  writeDay === dayOf(now) ? writes : 0;

/** The statements that store what has changed, the lock first, and the kinds of record that they write. */
function writesOf(caller: Caller, { account, rows, byKind, book }: Opened<readonly Query[]>): [Query[], Kind[]] {
  const { db, now, caps } = caller;
  for (const { id, ...change } of book.changes) byKind.affection[id] = { ...change, at: now };
  let { seq } = account;
  const puts = Kind.options.flatMap((kind) => {
    const stored = new Map(rows[kind]?.map(({ id, body }) => [id, body]));
    const changed = Object.entries<object | undefined>(byKind[kind]).flatMap(([id, value]) => {
      const body = JSON.stringify(value);
      if (!value || body === (stored.get(id) ?? BLANK[kind])) return [];
      const { seenAt, at = seenAt ?? now } = (Array.isArray(value) || kind === "cards" ? {} : value) as {
        at?: number;
        seenAt?: number;
      };
      return { id, seq: ++seq, at, body };
    });
    return changed.length > 0 ? { kind, put: putRecords(caller, kind, account.id, changed) } : [];
  });
  if (puts.length === 0) return [[], []];

  const [writeDay, earlier] = [dayOf(now), writesToday(caller, account)];
  if (earlier >= caps.recordsPerAccount)
    throw new Refusal(
      429,
      "quota",
      `This account has written its ${caps.recordsPerAccount} records for today. The day ends at 00:00 UTC.`,
    );
  // No code runs inside a batch, so SQL has to stop it: a sequence that has moved on gives a null, which is refused.
  const next = sql`case when ${accounts.seq} = ${account.seq} then ${seq} end`;
  const lock = db
    .update(accounts)
    .set({ seq: next, writeDay, writes: earlier + seq - account.seq })
    .where(eq(accounts.id, account.id));
  const daily = earlier === 0 ? [dropExpired(caller, account.id), dropOldStamps(caller, account.id, seq)] : [];
  return [
    [lock, putStamp(caller, account.id, seq), ...daily, ...puts.map(({ put }) => put)],
    puts.map(({ kind }) => kind),
  ];
}

/**
 * Saves all that `decide` changes, or none of it. If another request wrote to the account in between, nothing is saved
 * and it decides again, so the rules never see a race. An `earlier` reading saves the first attempt a round trip.
 */
export async function changeBook<T, const Queries extends readonly Query[] = []>(
  caller: Caller,
  wanted: Wanted<Queries>,
  decide: (opened: Opened<Queries>) => T,
  earlier?: Snapshot<Queries>,
): Promise<{ answer: T; changed: Kind[] }> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const opened = earlier && attempt === 0 ? open(caller, earlier) : await readBook(caller, wanted);
    const answer = decide(opened);
    const [[lock, ...puts], changed] = writesOf(caller, opened);
    try {
      if (lock) await caller.db.batch([lock, ...puts]);
      return { answer, changed };
    } catch (error) {
      // The foreign key fails if the account has just been merged away or deleted.
      if (!/NOT NULL constraint failed: accounts\.seq|FOREIGN KEY/.test(String(error))) throw error;
    }
  }
  throw new Refusal(503, "busy", "Too many requests are changing this account at once. Nothing was lost; try again.");
}
