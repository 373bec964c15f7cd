// Edits go up, and what has changed comes down.
import { eq, sql } from "drizzle-orm";
import { accounts } from "../../db/schema.ts";
import { isForgotten } from "../api/forgetting.ts";
import type { History } from "../api/memory.ts";
import { SHARED } from "../api/profile-sync.ts";
import { type Edit, type Edited, type Pulled, type PullQuery, SALVAGED } from "../api/sync.ts";
import { Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import { type Bond, newBond, type RunOutline } from "../dialogue/book.ts";
import { LINES_KEPT } from "../dialogue/notes.ts";
import { mergingInto, readAccount } from "../storage/accounts.ts";
import { changeBook } from "../storage/book.ts";
import { bodiesIn, lastSeqOf, pageOf, recordsOf, TABLES } from "../storage/records.ts";
import { RUN_OUTLINE } from "../storage/runs.ts";
import { follows, lastStamp } from "../storage/stamps.ts";
import { isCounting } from "../storage/tallies.ts";
import { newestVisits } from "../storage/visits.ts";
import { applyEdit, needsOf } from "../sync/edits.ts";
import { type Body, newProfile } from "../sync/records.ts";
import { shownBond, shownChange, shownLines, shownModRuns, shownNotes, shownPast, shownRun } from "../sync/views.ts";

/** The ids of the visits in these characters' histories. */
async function historyIds(caller: Caller, npcs: Npc[]): Promise<string[]> {
  if (npcs.length === 0) return [];
  const { results } = await readAccount(caller, (owner) =>
    npcs.map((npc) => newestVisits(caller, owner, npc, LINES_KEPT)),
  );
  return results.flat().map(({ id }) => id);
}

export async function storeEdits(caller: Caller, { edits }: { edits: Edit[] }): Promise<Edited> {
  const needs = edits.map(needsOf);
  const whose = (kind: Edit["kind"]): Npc[] => [
    ...new Set(needs.flatMap(({ npc }, at) => (edits[at]?.kind === kind && npc) || [])),
  ];
  const { answer: refused } = await changeBook(
    caller,
    {
      bonds: needs.flatMap(({ npc }) => npc ?? []),
      cards: needs.flatMap(({ card }) => card ?? []),
      marks: needs.flatMap(({ marks }) => marks),
      bin: needs.flatMap(({ bin }) => bin ?? []),
      visits: [...needs.flatMap(({ visits = [] }) => visits), ...(await historyIds(caller, whose("remove_line")))],
      runs: needs.flatMap(({ run }) => run ?? []),
      spiretalk: whose("forget_player"),
      refusals: "all",
    },
    (ledger) =>
      edits.flatMap((edit) => {
        const message = applyEdit(ledger, edit);
        return message ? { id: edit.id, message } : [];
      }),
  );
  return { refused };
}

export async function pull(caller: Caller, query: PullQuery): Promise<Pulled> {
  const { db } = caller;
  const { account, results } = await readAccount(caller, (owner) => {
    // A cursor from another account, or from before a database was restored, starts again.
    const after = sql<number>`(select iif(${follows(owner, query)} and seq >= ${query.after}, ${query.after}, 0) from ${accounts} where id = ${owner})`;
    const changed = (kind: "bonds" | "profiles" | "refusals" | "spiretalk", which = sql`true`) =>
      db
        .select({ id: TABLES[kind].id, seq: TABLES[kind].seq, body: TABLES[kind].body })
        .from(TABLES[kind])
        .where(sql`account_id = ${owner} and seq > ${after} and ${which}`);
    const state = {
      after: after.as("after"),
      stamp: lastStamp(owner).as("stamp"),
      lastRun: lastSeqOf("runs", owner).as("last_run"),
      lastChange: lastSeqOf("affection", owner).as("last_change"),
      lastPast: lastSeqOf("past", owner).as("last_past"),
      merging: mergingInto(owner).as("merging"),
      isCounting: isCounting(owner).as("is_counting"),
    };
    return [
      db.select(state).from(accounts).where(eq(accounts.id, owner)),
      pageOf(caller, "runs", owner, after, { body: RUN_OUTLINE, most: 60 }),
      pageOf(caller, "affection", owner, after, { most: 500 }),
      pageOf(caller, "past", owner, after, { most: 50, bytes: 128_000 }),
      changed("bonds"),
      changed("profiles"),
      changed("refusals"),
      changed("spiretalk", sql`id = ${SHARED}`),
    ];
  });
  const [[state], ...found] = results;
  const after = state?.after ?? 0;
  // The page ends where the first of the long lists was cut short.
  const cuts = [state?.lastRun, state?.lastChange, state?.lastPast].flatMap((end, at) => {
    const last = found[at]?.at(-1)?.seq;
    return last === undefined || last === end ? [] : [last];
  });
  const [more, cursor] = [cuts.length > 0, Math.min(account.seq, ...cuts)];
  // Everything comes with the page that its place falls in, and so once.
  const [runs = [], changes = [], past = [], bonds = [], profiles = [], refusals = [], outcomes = []] = found.map(
    (rows) => rows.filter(({ seq }) => seq <= cursor),
  );
  const unmet = after === 0 ? Npc.options.map((npc) => [npc, shownBond(newBond())]) : [];
  const profile = bodiesIn<Body<"profiles">>(profiles)[0] ?? (after === 0 ? newProfile() : undefined);
  return {
    account: account.id,
    stamp: state?.stamp,
    after,
    cursor,
    more,
    isMerging: Boolean(state?.merging),
    isCounting: Boolean(state?.isCounting),
    characters: Object.fromEntries([
      ...unmet,
      ...bonds.map(({ id, body }) => [id, shownBond(JSON.parse(body) as Bond)]),
    ]),
    fights: profile && shownNotes(profile.fights.notes),
    settings: profile?.settings,
    refusals: bodiesIn<Body<"refusals">>(refusals)[0],
    runs: [...bodiesIn<RunOutline>(runs).map(shownRun), ...bodiesIn<Body<"spiretalk">>(outcomes).flatMap(shownModRuns)],
    past: past.map(({ id, body }) => shownPast(id, JSON.parse(body))),
    affection: bodiesIn<Body<"affection">>(changes).map(shownChange),
  };
}

export async function readHistory(caller: Caller, { npc }: { npc: Npc }): Promise<History> {
  const { results } = await readAccount(caller, (owner) => [
    newestVisits(caller, owner, npc, LINES_KEPT),
    recordsOf(caller, "bonds", owner, [npc]),
  ]);
  const [bond] = bodiesIn<Bond>(results[1]);
  const visits = results[0].flatMap(({ id, body }) => {
    const visit = JSON.parse(body) as Body<"visits">;
    return isForgotten(bond, visit.at) ? [] : { isSalvaged: id.includes(SALVAGED), lines: shownLines(id, visit) };
  });
  // Salvaged lines give way to the visit that they were from, once that is found.
  const found = new Set(visits.flatMap(({ isSalvaged, lines }) => (isSalvaged ? [] : lines.map(({ text }) => text))));
  const shown = visits.filter(({ isSalvaged, lines }) => !isSalvaged || lines.some(({ text }) => !found.has(text)));
  return {
    lines: shown
      .reverse()
      .flatMap(({ lines }) => lines)
      .slice(-LINES_KEPT),
  };
}
