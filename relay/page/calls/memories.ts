// All but the changes are answered from this machine's copy, so they work offline.
import * as z from "zod";
import { Binned } from "../../../worker/api/bin.ts";
import { EpilogueRequest } from "../../../worker/api/memory.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { Failure } from "../../failure.ts";
import { lastKnown } from "../../memory/account.ts";
import { listBin, restore } from "../../memory/bin.ts";
import { noteTextOf, writeNote } from "../../memory/notes.ts";
import { newestRuns } from "../../memory/past/list.ts";
import { affectionHistory } from "../../memory/sync/affection.ts";
import { blankMirror, type Mirror } from "../../memory/sync/mirror.ts";
import { hearEpilogue } from "../../memory/visit.ts";
import { call, Nothing } from "./call.ts";
import { home } from "./home.ts";

const RUNS_PER_PAGE = 10;
const DEALS_SHOWN = 8;
const CHART_POINTS = 200;

const known = async (dataDir: string): Promise<Mirror> => (await lastKnown({ dataDir })) ?? blankMirror();

/** Evenly spaced, from the first to the last. */
function thinned<T>(all: T[], most: number): T[] {
  if (all.length <= most) return all;
  return Array.from({ length: most }, (_, at) => all[Math.round((at * (all.length - 1)) / (most - 1))] as T);
}

export const memoriesCalls = {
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
  /** A page past the end gives the last. */
  runs: call(z.object({ page: z.int().min(1) }), async ({ dataDir }, asked) => {
    const all = newestRuns(await known(dataDir));
    const pages = Math.max(1, Math.ceil(all.length / RUNS_PER_PAGE));
    const page = Math.min(asked.page, pages);
    return { page, pages, count: all.length, runs: all.slice((page - 1) * RUNS_PER_PAGE, page * RUNS_PER_PAGE) };
  }),
  writeNote: call(
    z.object({
      npc: Npc.optional(),
      old: z.object({ id: z.string().min(1).max(100), text: z.string().max(1000) }).optional(),
      text: z.string().nullable(),
    }),
    async ({ dataDir }, { text, ...change }) => {
      const [words, memory] = [text === null ? null : noteTextOf(text), await lastKnown({ dataDir })];
      if (!memory) throw new Failure("Your memories have not been reached yet, so this was not saved.");
      await writeNote(memory, { ...change, text: words }, { dataDir });
    },
  ),
  listBin: call(Nothing, async (services) => listBin(await home(services))),
  restore: call(z.object({ items: z.array(Binned) }), async (services, { items }) =>
    restore(items, await home(services)),
  ),
  tellEpilogue: call(EpilogueRequest, ({ dataDir }, { runId }, signal) => hearEpilogue(runId, { dataDir, signal })),
};
