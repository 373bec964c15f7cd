// The totals follow the account's sequence, as a client does. So whatever writes a run need know nothing of them.
import { type SQL, sql } from "drizzle-orm";
import { past, runs, tallies } from "../../db/schema.ts";
import { REACH_MS } from "../api/same-run.ts";
import type { Caller } from "../caller.ts";
import { type Counted, type CountedId, isSaved } from "../tally/counted.ts";
import { listOf, pageOf } from "./records.ts";

const HAS_ENDED = sql`body -> '$.ending' is not null`;

const countedThrough = (owner: SQL, kind: "runs" | "past"): SQL =>
  sql`coalesce((select body ->> ${`$.through.${kind}`} from ${tallies} where account_id = ${owner} and id = 'totals'), 0)`;

const hasAfter = (owner: SQL, kind: "runs" | "past", place: SQL): SQL =>
  sql`exists (select 1 from ${kind === "runs" ? runs : past} where account_id = ${owner} and seq > ${place} and ${kind === "runs" ? HAS_ENDED : sql`true`})`;

/** Whether a finished run has changed since it was counted, or since the places given. */
export const isCounting = (owner: SQL, through?: Record<"runs" | "past", number>): SQL<number> => {
  const after = (kind: "runs" | "past"): SQL =>
    hasAfter(owner, kind, through ? sql`${through[kind]}` : countedThrough(owner, kind));
  return sql`(${after("runs")} or ${after("past")})`;
};

/** The saved runs' page has room for all that one request of an import brings. */
export const uncounted = (caller: Caller, owner: SQL) =>
  [
    pageOf(caller, "runs", owner, countedThrough(owner, "runs"), { which: HAS_ENDED, most: 16 }),
    pageOf(caller, "past", owner, countedThrough(owner, "past"), { most: 50, bytes: 80_000 }),
  ] as const;

/** The times within reach of any of these, as ranges that do not overlap. */
function rangesAround(times: number[]): [number, number][] {
  const ranges: [number, number][] = [];
  for (const at of times.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && at - REACH_MS <= last[1]) last[1] = at + REACH_MS;
    else ranges.push([at - REACH_MS, at + REACH_MS]);
  }
  return ranges;
}

/** Without their fights, which only a run's own recount needs. */
const sketches = ({ db }: Caller, from: SQL) =>
  db
    .select({ id: sql<CountedId>`id`, body: sql<string>`json_remove(body, '$.fights')`.as("body") })
    .from(sql`(${from})`);

/** Those that could be the same run as one of these: by their key, and by their time. */
export function countedBeside(caller: Caller, owner: SQL, given: [CountedId, Counted][]) {
  const keys = listOf(given.flatMap(([, { sketch }]) => sketch.key ?? []));
  const ranges = JSON.stringify(rangesAround(given.map(([, { at }]) => at)));
  // Two saves are never the same run.
  const kinds = given.every(([id]) => isSaved(id)) ? "run/%" : "%/%";
  const near = sql`json_each(${ranges}) cross join ${tallies} on account_id = ${owner} and at between value ->> 0 and value ->> 1`;
  return [
    sketches(caller, sql`select id, body from ${tallies} where account_id = ${owner} and run_key in ${keys}`),
    sketches(caller, sql`select tallies.id, body from ${near} where tallies.id like ${kinds}`),
  ] as const;
}

/** Those that count in this watched run's place. */
export const countedOver = (caller: Caller, owner: SQL, runId: string) => {
  const within = sql`(select body -> 'within' from ${tallies} where account_id = ${owner} and id = ${`run/${runId}`})`;
  const ids = sql`(select value from json_each(${within}))`;
  return sketches(caller, sql`select id, body from ${tallies} where account_id = ${owner} and id in ${ids}`);
};
