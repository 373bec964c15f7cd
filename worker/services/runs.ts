import { sql } from "drizzle-orm";
import { runs } from "../../db/schema.ts";
import type { Epilogue, EpilogueBegun } from "../api/memory.ts";
import { savedRunOf } from "../api/same-run.ts";
import type { Acknowledged, EventBatch } from "../api/service.ts";
import type { Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import type { Book, Run } from "../dialogue/book.ts";
import { shownDeal } from "../dialogue/deals.ts";
import { hasReasoning, parseReply } from "../dialogue/parse.ts";
import { epiloguePrompt } from "../dialogue/prompt.ts";
import { applyEvent, summaryOf } from "../dialogue/run.ts";
import { talkOf } from "../dialogue/talk.ts";
import { bubblesOf } from "../dialogue/tidy.ts";
import { emptyReply, Refusal } from "../refusal.ts";
import { changeBook, readBook } from "../storage/book.ts";
import { cardIn, cardQueries } from "../storage/cards.ts";
import { countedOver } from "../storage/tallies.ts";
import { sketchOfRun, summaryOfPast } from "../sync/views.ts";
import { type Counted, isSaved } from "../tally/counted.ts";
import { countIfAble } from "./past.ts";
import { countAndAsk } from "./voice.ts";

export async function storeEvents(caller: Caller, { events }: EventBatch): Promise<Acknowledged> {
  const runIds = [...new Set(events.map(({ event }) => event.run.runId))];
  const place = ({ event }: (typeof events)[number]): number => runIds.indexOf(event.run.runId);
  const ordered = events.toSorted((a, b) => place(a) - place(b) || a.event.step - b.event.step);
  const { answer: settled } = await changeBook(caller, { bonds: "all", runs: runIds }, ({ book }) => {
    for (const { event, ageMs } of ordered) applyEvent(book, event, book.now - ageMs);
    const deals = Object.values(book.runs).flatMap((run) => run.deals);
    return deals.filter(({ settledBy }) => events.some(({ event }) => event.id === settledBy));
  });
  if (events.some(({ event }) => event.kind === "run_ended")) await countIfAble(caller);
  return { acknowledged: events.length, settled: settled.map(shownDeal) };
}

function endedRun({ runs }: Book, runId: string): [Run, Npc] {
  const run = runs[runId];
  if (!run) throw new Refusal(404, "not_found", "There is no such run.");
  if (!run.ending) throw new Refusal(409, "no_epilogue", "That run has not ended.");
  if (!run.ending.narrator) throw new Refusal(409, "no_epilogue", "Nobody spoke with you in that run.");
  return [run, run.ending.narrator];
}

export async function beginEpilogue(caller: Caller, { runId }: { runId: string }): Promise<EpilogueBegun> {
  const { book, results } = await readBook(caller, {
    bonds: "all",
    runs: [runId],
    queries(owner) {
      const narrator = sql`(select body ->> '$.ending.narrator' from ${runs} where account_id = ${owner} and id = ${runId})`;
      return [...cardQueries(caller, owner, narrator), countedOver(caller, owner, runId)] as const;
    },
  });
  const [run, npc] = endedRun(book, runId);
  if (run.epilogue) return { npc, text: run.epilogue };
  // An epilogue tells of its own run alone, however many have come since.
  book.settings.crossRunMemory = false;
  // The run's file knows how it ended, where a mod may only have guessed.
  const files = results[2].flatMap(({ id, body }) => (isSaved(id) ? [JSON.parse(body) as Counted] : []));
  const saved = savedRunOf(
    sketchOfRun(run),
    files.map(({ sketch, killer }) => ({ ...sketch, killer })),
  );
  const ending = saved ? summaryOfPast(saved, saved.killer) : summaryOf(run);
  return { prompt: epiloguePrompt(cardIn(npc, results).card(), talkOf(book, { npc, run: run.state }), run, ending) };
}

export async function finishEpilogue(
  caller: Caller,
  { runId, content }: { runId: string; content: string },
): Promise<Epilogue> {
  const { answer } = await changeBook(caller, { runs: [runId] }, ({ book }) => {
    const [run, npc] = endedRun(book, runId);
    run.epilogue ??= bubblesOf(parseReply(content).text, npc).join("\n");
    if (!run.epilogue) throw emptyReply(hasReasoning(content), "The epilogue can be asked for again.");
    return { npc, text: run.epilogue };
  });
  return answer;
}

export async function spokenEpilogue(caller: Caller, { runId }: { runId: string }): Promise<Epilogue> {
  const begun = await beginEpilogue(caller, { runId });
  return "prompt" in begun
    ? finishEpilogue(caller, { runId, content: await countAndAsk(caller, begun.prompt) })
    : begun;
}
