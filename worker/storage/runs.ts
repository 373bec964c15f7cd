import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { runEvents, runs } from "../../db/schema.ts";
import type { EventBatch } from "../api/service.ts";
import type { Run } from "../dialogue/book.ts";
import type { Caller } from "./accounts.ts";
import { listOf, type Stamp } from "./book.ts";

export const newestRuns = ({ db }: Caller, account: SQL, count: number, skip = 0) =>
  db
    .select({ run: runs.run })
    .from(runs)
    .where(eq(runs.accountId, account))
    .orderBy(desc(runs.seenAt), desc(runs.row))
    .limit(count)
    .offset(skip);

export const runsIn = (rows: { run: unknown }[]): Run[] => rows.map(({ run }) => run as Run);

export const knownEvents = ({ db }: Caller, account: SQL, ids: string[]) =>
  db
    .select({ id: runEvents.id })
    .from(runEvents)
    .where(and(eq(runEvents.accountId, account), sql`${runEvents.id} in ${listOf(ids)}`));

export const insertEvents = ({ db, now }: Caller, { accountId, seq }: Stamp, events: EventBatch["events"]) =>
  db.insert(runEvents).select(
    sql`select ${accountId}, value ->> '$.event.id', ${seq}, value ->> '$.event.run.runId', value -> 'event',
      ${now} - (value ->> 'ageMs') from json_each(${JSON.stringify(events)})`,
  );
