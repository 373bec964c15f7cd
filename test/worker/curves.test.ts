// The log of affection and each run's HP curve, as a pull gives them.
import { randomUUID } from "node:crypto";
import { beforeAll, expect, test } from "vitest";
import { affectionHistory } from "../../relay/memory/sync/affection.ts";
import { blankMirror, takePage } from "../../relay/memory/sync/mirror.ts";
import { playRun } from "../support/life.ts";
import { startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});

/** Gives the mirror, and what its last page cost. */
async function pulled(player, mirror = blankMirror()) {
  for (;;) {
    const { body, cost } = await player.call(`/changes?account=${mirror.account}&after=${mirror.cursor}`);
    takePage(mirror, body);
    if (!body.more) return { mirror, cost };
  }
}
const chartOf = (mirror, npc = "DARV") => affectionHistory(mirror, npc).map(({ affection }) => affection);
const roomsOf = (runId, floors) =>
  floors.map((floor) => ({
    id: randomUUID(),
    step: floor,
    kind: "room_entered",
    run: { runId, act: 1, floor, hp: 80 - floor },
  }));

test("two halves of a run make one curve in a merge, and curves and charts outlast an export", async () => {
  const [home, away, heir] = await Promise.all([1, 2, 3].map(worker.newPlayer));
  const runId = randomUUID();
  await home.send(...roomsOf(runId, [1, 2]));
  await away.send(...roomsOf(runId, [3, 4]));
  for (const player of [home, away, home]) await playRun(player, "Hello");
  const { mirror: earlier } = await pulled(home);
  await away.join(await home.code());
  await home.repeat("/account/merge");
  for (const _ of ["once", "again"])
    for (const [kind, records] of Object.entries(await home.records()))
      await heir.call("/records", { version: 1, kind, records });

  for (const { mirror } of [await pulled(home, earlier), await pulled(away), await pulled(heir)]) {
    expect(mirror.runs[runId].curve).toEqual([{ act: 1, hp: [78, 77, 76, 76] }]);
    expect([chartOf(mirror), mirror.characters.DARV.affection]).toEqual([[11, 22, 33], 33]);
  }
});

test("a long log comes in pages, each entry once, and a later pull reads no more for it", async () => {
  // A lookup reads one entry more if another account's rows follow, as its random id decides. So it is set beside itself.
  const player = await worker.newPlayer();
  async function costOfNews() {
    await playRun(player, "Once");
    const { mirror } = await pulled(player);
    await playRun(player, "Again");
    return (await pulled(player, mirror)).cost;
  }
  const short = await costOfNews();
  for (let page = 0; page < 6; page++) {
    const records = Array.from({ length: 200 }, (_, at) => ({
      id: `${page}/${at}`,
      body: {
        npc: "PAEL",
        runId: `run ${page}`,
        at: 200 * page + at,
        delta: at === 0 ? 3 : at % 2 ? -1 : 1,
        reason: "line",
      },
    }));
    await player.call("/records", { version: 1, kind: "affection", records });
    await player.send(...Array.from({ length: 30 }, () => roomsOf(randomUUID(), [1])[0]));
  }
  const { mirror } = await pulled(player);
  expect([chartOf(mirror, "PAEL"), Object.keys(mirror.runs).length]).toEqual([[2, 4, 6, 8, 10, 12], 182]);

  const long = await costOfNews();
  expect([long.read, long.written, long.trips]).toEqual([short.read, 0, 1]);
});
