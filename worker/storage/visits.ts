import { and, desc, eq, ne, type SQL, sql } from "drizzle-orm";
import { visits } from "../../db/schema.ts";
import type { Npc, VisitRequest } from "../api/talk.ts";
import type { Visit } from "../dialogue/book.ts";
import { type Talk, talkOf } from "../dialogue/talk.ts";
import type { Caller } from "./accounts.ts";
import { changeBook, type Opened, readBook } from "./book.ts";
import { newestRuns, runsIn } from "./runs.ts";

const visitsWhere = ({ db }: Caller, account: SQL, npc: Npc, condition?: SQL) =>
  db
    .select({ visit: visits.visit })
    .from(visits)
    .where(and(eq(visits.accountId, account), eq(visits.npc, npc), condition));

export const newestVisits = (caller: Caller, account: SQL, npc: Npc, count: number, except = "") =>
  visitsWhere(caller, account, npc, ne(visits.id, except)).orderBy(desc(visits.row)).limit(count);

export const visitsIn = (rows: { visit: unknown }[]): Visit[] => rows.map(({ visit }) => visit as Visit);

/** A room's visit starts with its run's id, which finds that run even once the player has left it. */
const wantedFor = (caller: Caller, { npc, visitId, run }: VisitRequest) => ({
  npc,
  runIds: [visitId.slice(0, 36), ...(run ? [run.runId] : [])],
  queries: (account: SQL) =>
    [
      visitsWhere(caller, account, npc, eq(visits.id, visitId)),
      newestVisits(caller, account, npc, 2, visitId),
      newestRuns(caller, account, 1),
    ] as const,
});
type Queries = ReturnType<ReturnType<typeof wantedFor>["queries"]>;

const talkIn = ({ book, results: [own, earlier, runs] }: Omit<Opened<Queries>, "write">, request: VisitRequest): Talk =>
  talkOf(book, request, { visit: visitsIn(own)[0], earlier: visitsIn(earlier), newestRun: runsIn(runs)[0] });

export const readTalk = async (caller: Caller, request: VisitRequest): Promise<Talk> =>
  talkIn(await readBook(caller, wantedFor(caller, request)), request);

export const changeTalk = <T>(caller: Caller, request: VisitRequest, decide: (talk: Talk) => T): Promise<T> =>
  changeBook(caller, wantedFor(caller, request), (opened) => {
    const talk = talkIn(opened, request);
    const { visit } = talk;
    const before = JSON.stringify(visit);
    const answer = decide(talk);
    if (JSON.stringify(visit) === before) return answer;
    opened.write((stamp) =>
      caller.db
        .insert(visits)
        .values({ ...stamp, id: request.visitId, npc: request.npc, visit, createdAt: caller.now })
        .onConflictDoUpdate({
          target: [visits.accountId, visits.npc, visits.id],
          set: { seq: stamp.seq, visit: sql`excluded.visit` },
        }),
    );
    return answer;
  });
