import { type Epilogue, type EpilogueBegun, RUNS_PER_PAGE, type Runs } from "../api/memory.ts";
import type { Acknowledged, EventBatch } from "../api/service.ts";
import type { Npc } from "../api/talk.ts";
import { CARDS } from "../characters/index.ts";
import type { Book, Run } from "../dialogue/book.ts";
import { shownDeal } from "../dialogue/deals.ts";
import { parseReply } from "../dialogue/parse.ts";
import { epiloguePrompt } from "../dialogue/prompt.ts";
import { applyEvent, summaryOf } from "../dialogue/run.ts";
import { talkOf } from "../dialogue/talk.ts";
import { bubblesOf } from "../dialogue/tidy.ts";
import { emptyReply, Refusal } from "../refusal.ts";
import type { Caller } from "../storage/accounts.ts";
import { changeBook, readBook } from "../storage/book.ts";
import { insertEvents, knownEvents, newestRuns, runsIn } from "../storage/runs.ts";

export function storeEvents(caller: Caller, { events }: EventBatch): Promise<Acknowledged> {
  const byId = new Map(events.map((entry) => [entry.event.id, entry]));
  const runIds = [...new Set(events.map(({ event }) => event.run.runId))];
  return changeBook(
    caller,
    { npc: "all", runIds, queries: (account) => [knownEvents(caller, account, [...byId.keys()])] },
    ({ book, results: [known], write }) => {
      const place = ({ event }: (typeof events)[number]): number => runIds.indexOf(event.run.runId);
      const fresh = [...byId.values()]
        .filter(({ event }) => !known.some(({ id }) => id === event.id))
        .sort((a, b) => place(a) - place(b) || a.event.step - b.event.step);
      for (const { event, ageMs } of fresh) applyEvent(book, event, book.now - ageMs);
      if (fresh.length > 0) write((stamp) => insertEvents(caller, stamp, fresh));
      const settled = Object.values(book.runs).flatMap(({ deals }) =>
        deals.filter(({ settledBy = "" }) => byId.has(settledBy)),
      );
      return { acknowledged: events.length, settled: settled.map(shownDeal) };
    },
  );
}

export async function readRuns(caller: Caller, { page }: { page: number }): Promise<Runs> {
  const skip = (page - 1) * RUNS_PER_PAGE;
  const { results } = await readBook(caller, {
    queries: (account) => [newestRuns(caller, account, RUNS_PER_PAGE, skip)],
  });
  const runs = runsIn(results[0]).map((run) => ({
    id: run.state.runId,
    seenAt: run.seenAt,
    summary: summaryOf(run),
    outcome: run.ending?.outcome,
    deals: run.deals.map(shownDeal),
    keepsakes: Object.fromEntries(
      Object.entries(run.met).flatMap(([npc, { keepsake }]) => (keepsake ? [[npc, keepsake]] : [])),
    ),
    narrator: run.ending?.narrator,
    epilogue: run.epilogue,
  }));
  return { runs };
}

function endedRun({ runs }: Book, runId: string): [Run, Npc] {
  const run = runs[runId];
  if (!run) throw new Refusal(404, "not_found", "There is no such run.");
  if (!run.ending) throw new Refusal(409, "no_epilogue", "That run has not ended.");
  if (!run.ending.narrator) throw new Refusal(409, "no_epilogue", "Nobody spoke with you in that run.");
  return [run, run.ending.narrator];
}

export async function beginEpilogue(caller: Caller, { runId }: { runId: string }): Promise<EpilogueBegun> {
  const { book } = await readBook(caller, { npc: "all", runIds: [runId] });
  const [run, npc] = endedRun(book, runId);
  if (run.epilogue) return { npc, text: run.epilogue };
  // An epilogue tells of its own run alone, however many have come since.
  book.settings.crossRunMemory = false;
  return { prompt: epiloguePrompt(CARDS[npc], talkOf(book, { npc, run: run.state }), run) };
}

export const finishEpilogue = (
  caller: Caller,
  { runId, content }: { runId: string; content: string },
): Promise<Epilogue> =>
  changeBook(caller, { runIds: [runId] }, ({ book }) => {
    const [run, npc] = endedRun(book, runId);
    run.epilogue ??= bubblesOf(parseReply(content).text, npc).join("\n");
    if (!run.epilogue) throw emptyReply();
    return { npc, text: run.epilogue };
  });
