// A request is one batch of reads, the rules, and at most one batch of writes.
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import { accounts, affectionChanges, bonds, runs } from "../../db/schema.ts";
import { DEFAULT_SETTINGS, type Settings } from "../api/settings.ts";
import type { Npc } from "../api/talk.ts";
import { type Bond, type Book, newBond, type Run } from "../dialogue/book.ts";
import { Refusal, unknownDevice } from "../refusal.ts";
import { accountOf, type Caller } from "./accounts.ts";

type Query = BatchItem<"sqlite">;

export interface Wanted<Queries> {
  /** The bonds and runs that the rules may touch. */
  npc?: Npc | "all";
  runIds?: string[];
  queries?: (account: SQL) => Queries;
}

/** Whose rows these are, and their place in the account's sequence. */
export interface Stamp {
  accountId: string;
  seq: number;
}

export interface Opened<Queries extends readonly Query[]> {
  book: Book;
  results: BatchResponse<Queries>;
  /** Adds a write of the request's own to those that save the book. */
  write(query: (stamp: Stamp) => Query): void;
}

const ATTEMPTS = 10;

/** One JSON parameter, since D1 takes only 100. */
export const listOf = (values: string[]): SQL => sql`(select value from json_each(${JSON.stringify(values)}))`;

async function load<const Queries extends readonly Query[]>(caller: Caller, wanted: Wanted<Queries>) {
  const { db, now } = caller;
  const { npc, runIds = [], queries } = wanted;
  const owner = accountOf(caller);
  const whose = npc === "all" ? undefined : eq(bonds.npc, npc ?? "");
  const [[account], bondRows, runRows, ...results] = await db.batch([
    db.select().from(accounts).where(eq(accounts.id, owner)),
    db
      .select({ npc: bonds.npc, bond: bonds.bond })
      .from(bonds)
      .where(and(eq(bonds.accountId, owner), whose)),
    db
      .select({ id: runs.id, run: runs.run })
      .from(runs)
      .where(and(eq(runs.accountId, owner), sql`${runs.id} in ${listOf(runIds)}`)),
    ...(queries?.(owner) ?? []),
  ]);
  if (!account) throw unknownDevice();
  const book: Book = {
    now,
    settings: { ...DEFAULT_SETTINGS, ...(account.settings as Partial<Settings>) },
    fights: account.fights as Book["fights"],
    bonds: Object.fromEntries(bondRows.map(({ npc, bond }) => [npc, bond as Bond])),
    runs: Object.fromEntries(runRows.map(({ id, run }) => [id, run as Run])),
    changes: [],
  };
  return { account, book, results: results as BatchResponse<Queries> };
}

/** Whatever the rules then write in this book is thrown away. */
export const readBook = <const Queries extends readonly Query[] = []>(
  caller: Caller,
  wanted: Wanted<Queries>,
): Promise<Omit<Opened<Queries>, "write">> => load(caller, wanted);

/** Gives a function that lists the entries that have changed since this call. */
function watch<T>(records: Partial<Record<string, T>>, blank?: T): () => [string, T][] {
  const before = new Map(Object.entries(records).map(([key, value]) => [key, JSON.stringify(value)]));
  return () =>
    (Object.entries(records) as [string, T][]).filter(
      ([key, value]) => JSON.stringify(value) !== (before.get(key) ?? JSON.stringify(blank)),
    );
}

/**
 * Saves all that `decide` changes, or none of it. If another request wrote to the account in between, nothing is saved
 * and it decides again, so the rules never see a race.
 */
export async function changeBook<T, const Queries extends readonly Query[] = []>(
  caller: Caller,
  wanted: Wanted<Queries>,
  decide: (opened: Opened<Queries>) => T,
): Promise<T> {
  const { db, now: createdAt } = caller;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { account, book, results } = await load(caller, wanted);
    const stamp = { accountId: account.id, seq: account.seq + 1 };
    const { seq } = stamp;
    const own = watch({ settings: book.settings, fights: book.fights });
    const [changedBonds, changedRuns] = [watch(book.bonds, newBond()), watch(book.runs)];
    const writes: Query[] = [];
    const answer = decide({ book, results, write: (query) => writes.push(query(stamp)) });

    for (const [npc, bond] of changedBonds()) {
      const insert = db.insert(bonds).values({ ...stamp, npc, bond });
      writes.push(
        insert.onConflictDoUpdate({ target: [bonds.accountId, bonds.npc], set: { seq, bond: sql`excluded.bond` } }),
      );
    }
    for (const [id, run] of changedRuns()) {
      const { seenAt } = run;
      const insert = db.insert(runs).values({ ...stamp, id, run, seenAt });
      writes.push(
        insert.onConflictDoUpdate({ target: [runs.accountId, runs.id], set: { seq, seenAt, run: sql`excluded.run` } }),
      );
    }
    for (const change of book.changes)
      writes.push(db.insert(affectionChanges).values({ ...stamp, ...change, createdAt }));
    const changed = own();
    if (writes.length + changed.length === 0) return answer;

    // No code runs inside a batch, so SQL has to stop it: a sequence that has moved on gives a null, which is refused.
    const next = sql`case when ${accounts.seq} = ${account.seq} then ${seq} end`;
    const lock = db
      .update(accounts)
      .set({ ...Object.fromEntries(changed), seq: next })
      .where(eq(accounts.id, account.id));
    try {
      await db.batch([lock, ...writes]);
      return answer;
    } catch (error) {
      if (!String(error).includes("NOT NULL constraint failed: accounts.seq")) throw error;
    }
  }
  throw new Refusal(503, "busy", "Too many requests are changing this account at once. Nothing was lost; try again.");
}
