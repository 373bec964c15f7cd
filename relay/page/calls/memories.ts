// All but the changes are answered from this machine's copy, so they work offline.
import * as z from "zod";
import { Binned } from "../../../worker/api/bin.ts";
import { EpilogueRequest } from "../../../worker/api/memory.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { Failure } from "../../basics/failure.ts";
import { lastKnown } from "../../memory/account.ts";
import { listBin, restore } from "../../memory/bin.ts";
import { forgetPlayer, removeLine } from "../../memory/forget.ts";
import { noteTextOf, writeNote } from "../../memory/notes.ts";
import { newestRuns } from "../../memory/past/list.ts";
import { affectionHistory } from "../../memory/sync/affection.ts";
import { hearEpilogue } from "../../memory/visit.ts";
import { newsStamp } from "../news.ts";
import { call, Nothing } from "./call.ts";
import { home, known } from "./home.ts";

const DEALS_SHOWN = 8;
const CHART_POINTS = 200;

/** Evenly spaced, from the first to the last. */
function thinned<T>(all: T[], most: number): T[] {
  if (all.length <= most) return all;
  return Array.from({ length: most }, (_, at) => all[Math.round((at * (all.length - 1)) / (most - 1))] as T);
}

export const memoriesCalls = {
  newsStamp: call(Nothing, newsStamp),
  bond: call(z.object({ npc: Npc }), async ({ dataDir }, { npc }) => {
    const mirror = await known(dataDir);
    const history = affectionHistory(mirror, npc);
    const deals = newestRuns(mirror).flatMap(({ deals }) => deals.filter((deal) => deal.npc === npc));
    return {
      bond: mirror.characters[npc],
      lines: mirror.history[npc] ?? [],
      history: {
        count: history.length,
        points: thinned(history, CHART_POINTS).map(({ runId, ...point }) => ({
          ...point,
          run: runId && (mirror.runs[runId]?.summary ?? "In a run."),
        })),
      },
      deals: {
        count: deals.length,
        kept: deals.filter(({ status }) => status === "kept").length,
        latest: deals.slice(0, DEALS_SHOWN),
      },
    };
  }),
  fightNotes: call(Nothing, async ({ dataDir }) => (await known(dataDir)).fights),
  writeNote: call(
    z.object({
      npc: Npc.optional(),
      old: z.object({ id: z.string().min(1).max(100), text: z.string().max(1000) }).optional(),
      text: z.string().nullable(),
    }),
    async ({ dataDir }, { text, ...change }) => {
      const [words, memory] = [text === null ? null : noteTextOf(text, change.old?.text), await lastKnown({ dataDir })];
      if (!memory) throw new Failure("Your memories have not been reached yet, so this was not saved.");
      await writeNote(memory, { ...change, text: words }, { dataDir });
    },
  ),
  forgetPlayer: call(z.object({ npc: Npc }), async (services, { npc }) => {
    await forgetPlayer(npc, await home(services));
    (await services.conversations()).drop(npc);
  }),
  removeLine: call(z.object({ npc: Npc, id: z.string().min(1).max(100) }), async (services, { npc, id }) => {
    await removeLine(npc, id, await home(services));
    (await services.conversations()).drop(npc);
  }),
  listBin: call(Nothing, async (services) => listBin(await home(services))),
  restore: call(z.object({ items: z.array(Binned) }), async (services, { items }) =>
    restore(items, await home(services)),
  ),
  tellEpilogue: call(EpilogueRequest, ({ dataDir, watch }, request, signal) =>
    hearEpilogue(request, { dataDir, signal }, watch),
  ),
};
