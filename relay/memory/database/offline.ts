// The Worker's rules on a machine's copy, with what waits in the outbox sent first. All that they write is undone
// afterwards, so the copy holds only what the true Worker has, and the outbox all that it lacks.
import type { Progress } from "../../../worker/api/account.ts";
import type { History } from "../../../worker/api/memory.ts";
import { type Carried, MergedKind, type Pulled } from "../../../worker/api/sync.ts";
import type { Bond } from "../../../worker/dialogue/book.ts";
import type { Answered } from "../../basics/http.ts";
import { type Call, callOn, startCopy, stateOf, tableOf } from "./copy.ts";
import { using } from "./files.ts";
import { migrate } from "./migrate.ts";
import { IN_MEMORY, Sqlite } from "./sqlite.ts";

/** The copy's file or, where there is none, the calls that fill a blank account with what is known. */
export type Basis = string | Call[];
export type Changes = Partial<Record<MergedKind, Carried[]>>;

let blank: Sqlite | undefined;

async function callAll(db: Sqlite, calls: Call[]): Promise<Answered[]> {
  const answers: Answered[] = [];
  for (const call of calls) answers.push(await callOn(db, call));
  return answers;
}

function on<T>(basis: Basis, work: (db: Sqlite) => Promise<T>): Promise<T> {
  if (typeof basis === "string") return using(basis, false, (db) => db.undoing(() => work(db)));
  blank ??= new Sqlite(IN_MEMORY);
  const db = blank;
  migrate(db);
  return db.undoing(async () => {
    startCopy(db, "blank");
    await callAll(db, basis);
    return work(db);
  });
}

function recordsAfter(db: Sqlite, kind: MergedKind, seq: number): Carried[] {
  const query = `select id, body from ${tableOf(kind)} where account_id = (select id from accounts) and seq > ? order by seq`;
  return db.all<{ id: string; body: string }>(query, seq).map(({ id, body }) => ({ id, body: JSON.parse(body) }));
}

/** Gives the answers, and the records that the calls have changed. */
export const tryOffline = (basis: Basis, waiting: Call[], calls: Call[]): Promise<[Answered[], Changes]> =>
  on(basis, async (db) => {
    await callAll(db, waiting);
    const [seq, bonds] = [stateOf(db)?.seq ?? 0, recordsAfter(db, "bonds", 0)];
    const oldNotes = new Set(bonds.flatMap(({ body }) => (body as Bond).notes.map((note) => JSON.stringify(note))));
    const answers = await callAll(db, calls);
    const changes = MergedKind.options.map((kind) => [kind, recordsAfter(db, kind, seq)] as const);
    // Another machine may have changed the rest of a bond since, and this machine's clock must not override that change.
    for (const { body } of changes.flatMap(([kind, records]) => (kind === "bonds" ? records : []))) {
      const bond = body as Bond;
      const notes = bond.notes.filter((note) => !oldNotes.has(JSON.stringify(note)));
      Object.assign(bond, { card: undefined, salvaged: undefined, notes });
    }
    return [answers, Object.fromEntries(changes.filter(([, records]) => records.length > 0))];
  });

/** Answers a GET once the waiting calls have been made and every finished run counted, even if the Worker has not got so far. */
export const askOnceCounted = (basis: Basis, waiting: Call[], path: string): Promise<Answered> =>
  on(basis, async (db) => {
    await callAll(db, waiting);
    while (((await callOn(db, { path: "/stats/count", body: {} })).body as Progress).more);
    return callOn(db, { path });
  });

/** The whole of each record that the calls change. */
export const changedBy = (basis: Basis, calls: Call[]): Promise<Changes> =>
  on(basis, async (db) => {
    const seq = stateOf(db)?.seq ?? 0;
    await callAll(db, calls);
    return Object.fromEntries(MergedKind.options.map((kind) => [kind, recordsAfter(db, kind, seq)]));
  });

/** What a pull from `cursor` would bring, once the waiting calls have been made. */
export const foresee = (
  basis: Basis,
  waiting: Call[],
  cursor: number,
): Promise<{ pages: Pulled[]; history: Record<string, History["lines"]> }> =>
  on(basis, async (db) => {
    const { account = "", seq = 0 } = stateOf(db) ?? {};
    await callAll(db, waiting);
    const pages: Pulled[] = [];
    let after = typeof basis === "string" ? Math.min(cursor, seq) : seq;
    do {
      pages.push((await callOn(db, { path: `/changes?account=${account}&after=${after}` })).body as Pulled);
      after = pages.at(-1)?.cursor ?? 0;
    } while (pages.at(-1)?.more);
    const history: Record<string, History["lines"]> = {};
    for (const npc of new Set(pages.flatMap(({ characters }) => Object.keys(characters))))
      history[npc] = ((await callOn(db, { path: `/history?npc=${npc}` })).body as History).lines;
    return { pages, history };
  });
