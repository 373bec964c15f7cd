import { desc, eq, type SQL, sql } from "drizzle-orm";
import { runs } from "../../db/schema.ts";
import type { Caller } from "../caller.ts";

/** The trail is most of a run's bytes, and only new events need it. */
export const RUN_OUTLINE = sql<string>`json_remove(body, '$.trail')`;

export const newestRun = ({ db }: Caller, account: SQL, count = 1) =>
  db
    .select({ id: runs.id, seq: runs.seq, body: RUN_OUTLINE })
    .from(runs)
    .where(eq(runs.accountId, account))
    .orderBy(desc(runs.at), desc(sql`rowid`))
    .limit(count);
