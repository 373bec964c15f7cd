import { and, desc, eq, ne, type SQL, sql } from "drizzle-orm";
import { visits } from "../../db/schema.ts";
import { isForgotten } from "../api/forgetting.ts";
import { LINES_PER_VISIT, type Npc, type TurnRequest, titleOf, type VisitRequest } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import type { RunOutline, Visit } from "../dialogue/book.ts";
import { type Talk, talkOf } from "../dialogue/talk.ts";
import { Refusal } from "../refusal.ts";
import { tombstoneOf } from "../sync/records.ts";
import { changeBook, type Opened, type Snapshot } from "./book.ts";
import { type ChosenCard, cardIn, cardQueries, choiceOf } from "./cards.ts";
import { bodiesIn } from "./records.ts";
import { reputationsIn, reputationsOf } from "./reputations.ts";
import { newestRun } from "./runs.ts";

const keyOf = ({ npc, visitId }: VisitRequest): string => `${npc}/${visitId}`;

export const newestVisits = ({ db }: Caller, account: SQL, npc: Npc, count: number, except = "") =>
  db
    .select({ id: visits.id, seq: visits.seq, body: visits.body })
    .from(visits)
    .where(and(eq(visits.accountId, account), eq(visits.npc, npc), ne(visits.id, except)))
    .orderBy(desc(visits.at), desc(sql`rowid`))
    .limit(count);

/** Whether the turn is one that the visit can take and has not answered yet. */
export function isDue(account: SQL, request: TurnRequest): SQL {
  const visit = sql`select 1 from ${visits} where account_id = ${account} and id = ${keyOf(request)}`;
  return request.line === undefined
    ? sql`not exists (${visit})`
    : sql`exists (${visit} and json_array_length(body, '$.turns') <= ${LINES_PER_VISIT} and not instr(body, ${`"id":"${request.id}"`}))`;
}

/** A room's visit starts with its run's id, which finds that run even once the player has left it. */
export function wantedFor(caller: Caller, request: VisitRequest & { id?: string }) {
  const [{ npc, visitId, run }, key] = [request, keyOf(request)];
  return {
    bonds: [npc],
    visits: [key],
    marks: request.id ? [tombstoneOf(request.id)] : [],
    runs: [visitId.slice(0, 36), ...(run ? [run.runId] : [])],
    queries: (account: SQL) =>
      [
        ...cardQueries(caller, account, npc, choiceOf(account, npc, key)),
        newestVisits(caller, account, npc, 2, key),
        newestRun(caller, account),
        reputationsOf(caller, account),
      ] as const,
  };
}
type Queries = ReturnType<ReturnType<typeof wantedFor>["queries"]>;
export type TalkSnapshot = Snapshot<Queries>;

export function talkIn({ book, byKind, results }: Opened<Queries>, request: VisitRequest): [Talk, ChosenCard] {
  const [, , earlier, runs, reputations] = results;
  const stored = {
    visit: byKind.visits[keyOf(request)],
    earlier: bodiesIn<Visit>(earlier),
    newestRun: bodiesIn<RunOutline>(runs)[0],
    reputations: reputationsIn(reputations),
  };
  if (stored.visit && isForgotten(book.bonds[request.npc], stored.visit.at))
    throw new Refusal(
      409,
      "not_greeted",
      `${titleOf(request.npc)} has forgotten you, so that visit is over. You meet anew at the next.`,
    );
  return [talkOf(book, request, stored), cardIn(request.npc, results)];
}

export async function changeTalk<T>(
  caller: Caller,
  request: VisitRequest & { id?: string },
  decide: (talk: Talk, card: ChosenCard) => T,
  earlier?: TalkSnapshot,
): Promise<T> {
  function decideAndKeep(opened: Opened<Queries>): T {
    if (request.id && opened.byKind.marks[tombstoneOf(request.id)])
      throw new Refusal(409, "withdrawn", "That line was cancelled.");
    const [talk, card] = talkIn(opened, request);
    const answer = decide(talk, card);
    if (talk.visit.turns.length > 0) opened.byKind.visits[keyOf(request)] = talk.visit;
    return answer;
  }
  return (await changeBook(caller, wantedFor(caller, request), decideAndKeep, earlier)).answer;
}
