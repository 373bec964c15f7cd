import { and, desc, eq, gt, type SQLWrapper, sql } from "drizzle-orm";
import { runEvents, runs } from "../../db/schema.ts";
import type { EventBatch } from "../api/service.ts";
import { type Caller, readAs } from "./accounts.ts";

/** Past this, a character would be talking about a climb that the player has forgotten. */
const RECENT_MS = 12 * 60 * 60 * 1000;

export const lastSeenRun = ({ db, now }: Caller, account: SQLWrapper) =>
  db
    .select({ state: runs.state })
    .from(runs)
    .where(and(eq(runs.accountId, account), gt(runs.seenAt, now - RECENT_MS)))
    .orderBy(desc(runs.seenAt), desc(runs.seq))
    .limit(1);

export async function storeEvents(caller: Caller, { events }: EventBatch): Promise<{ acknowledged: number }> {
  const { db, now } = caller;
  const [accountId] = await readAs(caller, () => []);
  const byStep = events.toSorted((a, b) => a.event.step - b.event.step);
  const newest = [...new Map(byStep.map((entry) => [entry.event.run.runId, entry])).values()];
  // One JSON parameter, since D1 takes only 100. SQLite needs the `where` to tell a conflict clause from a join.
  const each = (entries: typeof events) => sql`from json_each(${JSON.stringify(entries)}) where true`;
  const runId = sql`value ->> '$.event.run.runId'`;
  const seenAt = sql`${now} - (value ->> 'ageMs')`;

  await db.batch([
    db
      .insert(runEvents)
      .select(
        sql`select null, ${accountId}, value ->> '$.event.id', ${runId}, value -> 'event', ${seenAt} ${each(events)}`,
      )
      .onConflictDoNothing(),
    db
      .insert(runs)
      .select(
        sql`select null, ${accountId}, ${runId}, value ->> '$.event.step', value -> '$.event.run', ${seenAt} ${each(newest)}`,
      )
      .onConflictDoUpdate({
        target: [runs.accountId, runs.id],
        set: { step: sql`excluded.step`, state: sql`excluded.state`, seenAt: sql`excluded.seen_at` },
        setWhere: sql`excluded.step > ${runs.step}`,
      }),
  ]);
  return { acknowledged: events.length };
}
