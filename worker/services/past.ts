// Past runs come in, every finished run is counted, and the record goes out.
import { eq, type SQL } from "drizzle-orm";
import { accounts } from "../../db/schema.ts";
import type { Progress } from "../api/account.ts";
import type { PastBatch, PastTaken, Stats } from "../api/past.ts";
import type { Caller } from "../caller.ts";
import type { Run } from "../dialogue/book.ts";
import { redrawCurve } from "../dialogue/curve.ts";
import { Refusal } from "../refusal.ts";
import type { AccountRow } from "../storage/accounts.ts";
import { changeBook, readBook, writesToday } from "../storage/book.ts";
import { bodiesIn } from "../storage/records.ts";
import { countedBeside, isCounting, uncounted } from "../storage/tallies.ts";
import { mergePast } from "../sync/merge-run.ts";
import { type Counted, type CountedId, countedPast, countedRun } from "../tally/counted.ts";
import { count, newTotals } from "../tally/totals.ts";
import { knownOf, statsOf } from "../tally/views.ts";

/** A run that began this lately is new play, which never waits behind a long history. */
const RECENT_MS = 7 * 24 * 60 * 60 * 1000;
/** The run, and what it is counted as. */
const RECORDS_PER_RUN = 2;

/** A long history may use half of the day's cap. The rest is for play. */
const roomForHistory = (caller: Caller, account: AccountRow): number =>
  caller.caps.recordsPerAccount / 2 - writesToday(caller, account);

const flag = ({ db }: Caller, owner: SQL, value: SQL<number>) =>
  db
    .select({ isSet: value.as("is_set") })
    .from(accounts)
    .where(eq(accounts.id, owner));

export async function storePast(caller: Caller, { runs }: PastBatch): Promise<PastTaken> {
  const { answer: taken } = await changeBook(caller, { past: runs.map(({ id }) => id) }, ({ byKind, account }) => {
    const room = Math.floor(roomForHistory(caller, account) / RECORDS_PER_RUN);
    const end = runs.findIndex(({ body }, at) => at >= room && caller.now - body.startedAt > RECENT_MS);
    const taken = end < 0 ? runs : runs.slice(0, end);
    for (const { id, body } of taken) mergePast(byKind.past, id, body);
    return taken.length;
  });
  return { taken };
}

/** Counts the next page of finished runs that are new or have changed. */
export async function countSome(caller: Caller): Promise<Progress> {
  const { byKind, results } = await readBook(caller, {
    tallies: ["totals"],
    queries: (owner) => uncounted(caller, owner),
  });
  const [[runRows, pastRows], from] = [results, (byKind.tallies.totals ?? newTotals()).through];
  if (runRows.length + pastRows.length === 0) return { more: false };
  const runs = bodiesIn<Run>(runRows);
  const page = [
    ...runs.map((run): [CountedId, Counted] => [`run/${run.state.runId}`, countedRun(run)]),
    ...pastRows.map(({ id, body }): [CountedId, Counted] => [`past/${id}`, countedPast(id, JSON.parse(body))]),
  ];
  const through = { runs: runRows.at(-1)?.seq ?? from.runs, past: pastRows.at(-1)?.seq ?? from.past };
  // An earlier release drew curves by another rule, and each of its runs is counted here once.
  const misdrawn = runs.filter(redrawCurve).map(({ state }) => state.runId);
  const wanted = {
    runs: misdrawn,
    tallies: ["totals", ...page.map(([id]) => id)],
    queries: (owner: SQL) =>
      [flag(caller, owner, isCounting(owner, through)), ...countedBeside(caller, owner, page)] as const,
  };

  const { answer: more } = await changeBook(caller, wanted, ({ byKind: { tallies, runs }, results, account }) => {
    const [[left], ...beside] = results;
    const totals = tallies.totals ?? newTotals();
    // Another request has counted this page.
    if (totals.through.runs !== from.runs || totals.through.past !== from.past) return true;
    if (left?.isSet && roomForHistory(caller, account) <= 0)
      throw new Refusal(429, "quota", "The rest of your runs are counted after 00:00 UTC, to leave room for play.");

    const stored = new Map(beside.flat().map(({ id, body }) => [id, JSON.parse(body) as Counted]));
    for (const [id] of page) if (tallies[id]) stored.set(id, tallies[id]);
    const all = new Map(stored);
    for (const [id, counted] of page) count(totals, all, id, counted);
    for (const [id, counted] of all) if (counted !== stored.get(id)) tallies[id] = counted;
    tallies.totals = { ...totals, through };
    // A part of a history has the wrong streak.
    if (!left?.isSet) tallies.known = knownOf(totals);
    for (const run of Object.values(runs)) redrawCurve(run);
    return Boolean(left?.isSet) || misdrawn.length > 0;
  });
  return { more };
}

/** For a request whose own work is stored already. What cannot be counted now is at a later sync. */
export async function countIfAble(caller: Caller): Promise<void> {
  await countSome(caller).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

export async function readStats(caller: Caller, { utcOffset }: { utcOffset: number }): Promise<Stats> {
  const { byKind, results } = await readBook(caller, {
    tallies: ["totals"],
    queries: (owner) => [flag(caller, owner, isCounting(owner))],
  });
  return { ...statsOf(byKind.tallies.totals ?? newTotals(), utcOffset), isCounting: Boolean(results[0][0]?.isSet) };
}
