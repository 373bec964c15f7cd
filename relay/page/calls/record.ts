// Answered from this machine's copy, so they work offline.
import * as z from "zod";
import { NO_PAST } from "../../memory/errors.ts";
import { newestRuns } from "../../memory/past/list.ts";
import { knownStats, savedDetail } from "../../memory/past/record.ts";
import { pastScene } from "../past-scene.ts";
import { call, Nothing } from "./call.ts";
import { known } from "./home.ts";

const RUNS_PER_PAGE = 10;

/** The reviews that are under way, by their runs' keys. */
const reviews = new Map<string, { done: number; total: number }>();
const Key = z.object({ key: z.string() });

export const recordCalls = {
  stats: call(Nothing, async ({ dataDir }) => ({
    ...(await knownStats({ dataDir })),
    problem: (await known(dataDir)).lacksPast && NO_PAST,
  })),
  /** A page past the end gives the last. */
  runs: call(z.object({ page: z.int().min(1) }), async ({ dataDir }, asked) => {
    const all = newestRuns(await known(dataDir));
    const pages = Math.max(1, Math.ceil(all.length / RUNS_PER_PAGE));
    const page = Math.min(asked.page, pages);
    return { page, pages, count: all.length, runs: all.slice((page - 1) * RUNS_PER_PAGE, page * RUNS_PER_PAGE) };
  }),
  /** By its key or its id. `page` is the one that lists it. */
  pastRun: call(z.object({ id: z.string() }), async ({ dataDir }, { id }) => {
    const all = newestRuns(await known(dataDir));
    const at = all.findIndex((run) => run.key === id || run.id === id);
    const run = all[at];
    if (!run) return null;
    const saved = await savedDetail(run, { dataDir });
    return { run, page: Math.floor(at / RUNS_PER_PAGE) + 1, saved: saved && pastScene(saved) };
  }),
  reviewRun: call(Key, ({ saves }, { key }, signal) =>
    saves
      .review(key, { signal, onProgress: (done, total) => reviews.set(key, { done, total }) })
      .finally(() => reviews.delete(key)),
  ),
  reviewProgress: call(Key, (_, { key }) => reviews.get(key)),
};
