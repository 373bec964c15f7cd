import { sql } from "drizzle-orm";
import { runs } from "../../db/schema.ts";
import type { Epilogue, EpilogueBegun, EpilogueRequest } from "../api/memory.ts";
import { savedRunOf } from "../api/same-run.ts";
import type { Acknowledged, EventBatch } from "../api/service.ts";
import type { Npc } from "../api/talk.ts";
import type { Caller } from "../caller.ts";
import type { Book, Run } from "../dialogue/book.ts";
import { shownDeal } from "../dialogue/deals.ts";
import { epiloguePrompt } from "../dialogue/prompt.ts";
import { applyEvent, summaryOf } from "../dialogue/run.ts";
import { hear } from "../dialogue/speech.ts";
import { talkOf } from "../dialogue/talk.ts";
import { notSpeech, Refusal } from "../refusal.ts";
import { changeBook, readBook } from "../storage/book.ts";
import { cardIn, cardQueries } from "../storage/cards.ts";
import { countedOver } from "../storage/tallies.ts";
import { setEpilogue } from "../sync/epilogues.ts";
import { sketchOfRun, summaryOfPast } from "../sync/views.ts";
import { type Counted, isSaved } from "../tally/counted.ts";
import { countIfAble } from "./past.ts";
import { countAndHear } from "./voice.ts";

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

export async function beginEpilogue(caller: Caller, { runId, replaces }: EpilogueRequest): Promise<EpilogueBegun> {
  const { book, results } = await readBook(caller, {
    bonds: "all",
    runs: [runId],
    queries(owner) {
      const narrator = sql`(select body ->> '$.ending.narrator' from ${runs} where account_id = ${owner} and id = ${runId})`;
      return [...cardQueries(caller, owner, narrator), countedOver(caller, owner, runId)] as const;
    },
  });
  const [run, npc] = endedRun(book, runId);
  if (run.epilogue && run.epilogue !== replaces) return { npc, text: run.epilogue };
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
  { runId, replaces, content }: EpilogueRequest & { content: string },
): Promise<Epilogue> {
  const { answer } = await changeBook(caller, { runs: [runId] }, (ledger) => {
    const [run, npc] = endedRun(ledger.book, runId);
    if (run.epilogue && run.epilogue !== replaces) return { npc, text: run.epilogue };
    const { bubbles, fault } = hear(content, npc);
    if (fault)
      throw notSpeech(fault, run.epilogue ? "The epilogue is unchanged." : "The epilogue can be asked for again.");
    const text = bubbles.join("\n");
    setEpilogue(ledger, run, text);
    return { npc, text };
  });
  return answer;
}

export async function spokenEpilogue(caller: Caller, request: EpilogueRequest): Promise<Epilogue> {
  const begun = await beginEpilogue(caller, request);
  return "prompt" in begun
    ? countAndHear(caller, begun.prompt, (content) => finishEpilogue(caller, { ...request, content }))
    : begun;
}
