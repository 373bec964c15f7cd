import { and, eq, type SQLWrapper, sql } from "drizzle-orm";
import { affectionChanges, bonds, notes, visits } from "../../db/schema.ts";
import type { RunState } from "../api/run.ts";
import type { TurnRequest } from "../api/talk.ts";
import { affectionRange } from "../dialogue/affection.ts";
import { NOTES_IN_PROMPT } from "../dialogue/notes.ts";
import type { Outcome, Turn, Visit } from "../dialogue/visit.ts";
import { type Caller, readAs } from "./accounts.ts";
import { newestNotes } from "./memory.ts";
import { lastSeenRun } from "./runs.ts";
import { rowIf } from "./sql.ts";

export interface StoredVisit extends Visit {
  accountId: string;
}
type Standing = Pick<Visit, "turns" | "affection" | "talks">;

const turnsOf = ({ db }: Caller, account: SQLWrapper | string, { npc, visitId }: TurnRequest) =>
  db
    .select({ turns: visits.turns })
    .from(visits)
    .where(and(eq(visits.accountId, account), eq(visits.npc, npc), eq(visits.id, visitId)));

const bondOf = ({ db }: Caller, account: SQLWrapper | string, { npc }: TurnRequest) =>
  db
    .select({ affection: bonds.affection, talks: bonds.talks })
    .from(bonds)
    .where(and(eq(bonds.accountId, account), eq(bonds.npc, npc)));

const standing = ([visit]: { turns: unknown }[], [bond]: { affection: number; talks: number }[]): Standing => ({
  turns: (visit?.turns ?? []) as Turn[],
  ...(bond ?? { affection: 0, talks: 0 }),
});

export async function loadVisit(caller: Caller, request: TurnRequest): Promise<StoredVisit> {
  const { npc, run } = request;
  const [accountId, [visit, bond, newest, [lastSeen]]] = await readAs(caller, (account) => [
    turnsOf(caller, account, request),
    bondOf(caller, account, request),
    // One more, because this visit's own note may be among them.
    newestNotes(caller, account, npc, NOTES_IN_PROMPT + 1),
    lastSeenRun(caller, account),
  ]);
  const now = standing(visit, bond);
  const others = newest.filter(({ id }) => id !== now.turns[0]?.id).slice(0, NOTES_IN_PROMPT);
  const known = run ?? (lastSeen?.state as RunState | undefined);
  return { ...now, accountId, npc, notes: others.reverse(), run: known, live: run !== undefined };
}

/** Stores the whole outcome, or none of it if the visit has moved on since it was loaded. Gives the visit as it is. */
export async function saveTurn(
  caller: Caller,
  request: TurnRequest,
  visit: StoredVisit,
  { turn, change, note }: Outcome,
): Promise<Standing> {
  const { db, now: createdAt } = caller;
  const { accountId, npc } = visit;
  const owner = { accountId, npc, createdAt };
  const [min, max] = affectionRange(npc);
  const isGreeting = visit.turns.length === 0;
  const talks = isGreeting ? 1 : 0;
  const isNext = sql`coalesce(json_array_length(${turnsOf(caller, accountId, request)}), 0) = ${visit.turns.length}`;

  const logChange = () => {
    const row = { ...owner, id: turn.id, delta: change, reason: isGreeting ? "greeting" : "line" } as const;
    return db.insert(affectionChanges).select(rowIf(isNext, affectionChanges, row));
  };
  const addToTotal = () =>
    db
      .insert(bonds)
      .select(rowIf(isNext, bonds, { accountId, npc, affection: change, talks }))
      .onConflictDoUpdate({
        target: [bonds.accountId, bonds.npc],
        set: {
          affection: sql`max(${min}, min(${max}, ${bonds.affection} + ${change}))`,
          talks: sql`${bonds.talks} + ${talks}`,
        },
      });
  const writeNote = (note: NonNullable<Outcome["note"]>) =>
    db
      .insert(notes)
      .select(rowIf(isNext, notes, { ...owner, ...note, source: "visit" }))
      .onConflictDoUpdate({ target: [notes.accountId, notes.id], set: { text: note.text } });
  const row = { ...owner, id: request.visitId, runId: request.run?.runId, turns: [...visit.turns, turn] };
  const addTurn = db
    .insert(visits)
    .select(rowIf(isNext, visits, row))
    .onConflictDoUpdate({ target: [visits.accountId, visits.npc, visits.id], set: { turns: sql`excluded.turns` } });

  // The turn goes in last, since adding it is what makes `isNext` false.
  const writes = [...(change ? [logChange(), addToTotal()] : []), ...(note ? [writeNote(note)] : []), addTurn];
  const reads = [turnsOf(caller, accountId, request), bondOf(caller, accountId, request)] as const;
  const results = await db.batch([...writes, ...reads] as unknown as typeof reads);
  return standing(...(results.slice(-2) as unknown as typeof results));
}
