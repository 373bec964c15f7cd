// Limits are counted and checked by one statement, so requests that race cannot pass them.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { accounts, counters } from "../../db/schema.ts";
import type { Caller } from "../caller.ts";
import { dayOf } from "../dialogue/affection.ts";

const MODEL_CALLS = "model calls";

/** Gives a row if there was room. */
export function countUpTo({ db }: Caller, name: string, period: number, most: number, condition = sql`true`) {
  const used = sql`iif(${counters.period} < ${period}, 0, ${counters.count})`;
  return db
    .insert(counters)
    .select(sql`select ${name}, ${period}, 1 where ${condition}`)
    .onConflictDoUpdate({
      target: counters.name,
      set: { period: sql`max(${counters.period}, ${period})`, count: sql`${used} + 1` },
      setWhere: sql`${used} < ${most}`,
    })
    .returning({ count: counters.count });
}

export const uncount = ({ db }: Caller, name: string) =>
  db
    .update(counters)
    .set({ count: sql`max(0, ${counters.count} - 1)` })
    .where(eq(counters.name, name));

/** A second call for one line is not the player's doing, but the operator pays for it. Gives a row if it may be made. */
export const countRetry = (caller: Caller) => countUpTo(caller, MODEL_CALLS, dayOf(caller.now), caller.caps.callsInAll);

/** Counts a call against both caps, or neither. The last statement gives a row if it may be made. */
export function countCall(caller: Caller, account: SQL, condition = sql`true`) {
  const [{ db, caps }, day] = [caller, dayOf(caller.now)];
  const own = sql`iif(${accounts.callDay} < ${day}, 0, ${accounts.calls})`;
  const all = sql`coalesce((select count from ${counters} where name = ${MODEL_CALLS} and period >= ${day}), 0)`;
  return [
    db
      .update(accounts)
      .set({ callDay: sql`max(${accounts.callDay}, ${day})`, calls: sql`${own} + 1` })
      .where(
        and(eq(accounts.id, account), sql`${own} < ${caps.callsPerAccount} and ${all} < ${caps.callsInAll}`, condition),
      ),
    countUpTo(caller, MODEL_CALLS, day, caps.callsInAll, sql`changes() > 0`),
  ] as const;
}
