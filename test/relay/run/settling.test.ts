// From a link's sightings, through the run tracker, to the Worker on local D1.
import { randomUUID } from "node:crypto";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { startRunTracker } from "../../../relay/run/tracker.ts";
import { roomVisitId } from "../../../worker/api/talk.ts";
import { ALL_OBSERVED } from "../../support/dialogue.ts";
import { newFolder } from "../../support/host.ts";
import { ancient, at, end, fight, LOOT, named, POTION, removal, shop } from "../../support/sightings.ts";
import { startWorker } from "../../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});

async function climber() {
  const [player, events] = [await worker.newPlayer(), []];
  const tracker = await startRunTracker(newFolder(), (event) => events.push(event), expect.unreachable);
  onTestFinished(tracker.close);
  async function see(...sightings) {
    for (const sighting of sightings) tracker.sighted(sighting, ALL_OBSERVED, "first");
    if (events.length > 0) expect((await player.send(...events.splice(0))).status).toBe(200);
  }
  /** The offer is drawn by lot, so new runs are begun until it is the one wanted. */
  async function strike(type, room) {
    const { npc } = room.room;
    for (;;) {
      await see(named(randomUUID()), room);
      const watched = tracker.watched();
      const visit = { ...watched, npc, visitId: roomVisitId(npc, watched.run) };
      if ((await player.finish("", 0, undefined, "Hm.", visit)).body.reply.deal.type !== type) continue;
      await player.finish("", 1, "Agreed.", "Good.", visit);
      await player.call("/deals", { ...visit, accept: true });
      return watched.run.runId;
    }
  }
  const record = async (runId) => (await player.memory()).runs.find(({ id }) => id === runId);
  return { player, tracker, see, strike, record };
}

const [NEOW, PAEL, DARV, VAKUU] = ["NEOW", "PAEL", "DARV", "VAKUU"].map((npc) => ancient(npc === "NEOW" ? 1 : 18, npc));
const ELITE = { enemy: "NEWCOMER", rank: "elite" };

test.each([
  ["reach_next_act", "kept", DARV, [at(33), at(34)]],
  ["kill_elite", "kept", PAEL, [fight(24, ELITE), LOOT, at(23), fight(24, ELITE), LOOT]],
  ["kill_elite", "broken", PAEL, [fight(24), LOOT, at(34)]],
  ["hp_at_least", "kept", NEOW, [at(17, { hp: 1 }), at(18, { hp: 80 })]],
  ["hp_at_least", "broken", NEOW, [at(17), at(18, { hp: 1 }), ancient(18, "DARV", { hp: 80 })]],
  ["hp_at_least", "void", NEOW, [at(25, { hp: 1 })]],
  ["gold_at_least", "kept", VAKUU, [at(33), at(34, { gold: 900 })]],
  ["gold_at_least", "broken", VAKUU, [at(33, { gold: 900 }), at(34)]],
  ["no_potion", "kept", DARV, [fight(19), LOOT, at(34), POTION]],
  ["no_potion", "broken", DARV, [fight(19), POTION, at(34)]],
  ["no_potion", "void", DARV, [at(19), { kind: "potion_gone" }, at(34)]],
  ["no_card_removal", "kept", DARV, [fight(19), removal("BASH", "theft"), removal("GUILTY"), at(34)]],
  ["no_card_removal", "broken", DARV, [shop(20, 200), removal("BASH"), at(34)]],
  ["spend_at_shop", "kept", shop(5, 200), [at(6, { gold: 0 })]],
  ["spend_at_shop", "broken", shop(5, 60), [shop(5, 20), shop(5, 60), shop(5, 20), at(18)]],
])("%s is %s", async (type, status, room, sightings) => {
  const { see, strike, record } = await climber();
  const runId = await strike(type, room);
  await see(...sightings);
  expect((await record(runId)).deals).toMatchObject([{ type, status }]);
});

test("a deal is void once the run is seen through a link that cannot observe it", async () => {
  const { tracker, see, strike, record } = await climber();
  const runId = await strike("no_potion", DARV);
  tracker.sighted(at(34), ["acts"], "second");
  await see();
  expect((await record(runId)).deals).toMatchObject([{ status: "void" }]);
});

test.each([
  {
    outcome: "death",
    sightings: [fight(33, { enemy: "KNOWLEDGE_DEMON", rank: "boss", hp: 9 })],
    floor: 33,
    deal: "broken",
    summary: "died to Knowledge Demon on floor 33",
    note: "died to the boss Knowledge Demon",
  },
  {
    outcome: "victory",
    sightings: [at(34), fight(48, { enemy: "QUEEN", rank: "boss" })],
    floor: 48,
    deal: "kept",
    summary: "won",
    note: "beat the boss Queen without losing any HP",
  },
])("a $outcome leaves one note, a keepsake and an epilogue", async ({ outcome, sightings, floor, ...expected }) => {
  const { player, see, strike, record } = await climber();
  const runId = await strike("reach_next_act", DARV);
  const runs = (await player.memory()).runs.length;
  await see(...sightings, at(floor, { hp: 0 }), end(outcome), sightings.at(-1), end(outcome), at(floor, { hp: 0 }));

  const memory = await player.memory();
  expect(memory.runs).toHaveLength(runs);
  expect(memory.fights).toMatchObject([{ text: expect.stringContaining(expected.note) }]);
  expect(JSON.stringify((await player.call("/epilogues/begin", { runId })).body.prompt)).toContain(expected.summary);
  await player.call("/epilogues/finish", { runId, content: "So it ended." });
  expect(await record(runId)).toMatchObject({
    ...{ outcome, narrator: "DARV", epilogue: "So it ended.", keepsakes: { DARV: 1 } },
    deals: [{ status: expected.deal }],
  });
});
