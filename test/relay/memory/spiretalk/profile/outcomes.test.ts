import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { sharedHost } from "../../../../support/host.ts";
import { call, gain, machineAt, RUN, settle, twinsAt, utc } from "../../../../support/profile.ts";

const host = sharedHost();

test("the mod's deals and epilogues are carried, and nothing is settled or told twice", async () => {
  const [a, b] = await twinsAt(host.url);
  const deal = { id: "00aa00aa00aa", npc: "DARV", type: "no_potion", run: RUN, utc: utc(), status: "pending" };
  const epilogue = { npc: "DARV", run: RUN, text: "A short climb.", utc: utc(), win: false, floor: 9 };
  b.play((profile) => Object.assign(profile, { deals: [deal], runs: { [RUN]: { gold: ["DARV"], heal: null } } }));
  await settle(b, a);
  expect(a.read().deals).toMatchObject([deal]);
  a.play(gain(6), (profile) => {
    Object.assign(profile.deals[0], { status: "kept", told: true });
    profile.npcs.DARV.engravings++;
    profile.epilogues.push(epilogue);
  });
  await settle(b, a);
  const { deals, epilogues, runs, npcs } = b.read();
  expect([deals, epilogues, npcs.DARV]).toMatchObject([
    [{ ...deal, status: "kept", told: true }],
    [epilogue],
    { affection: 16, engravings: 1 },
  ]);
  expect(runs).toEqual({ [RUN]: { gold: ["DARV"], heal: [], epilogueDone: true } });
  expect(Object.values((await b.mirror()).runs)).toMatchObject([
    { summary: "In SpireTalk, the Silent fell on floor 9.", epilogue: "A short climb.", deals: [{ status: "kept" }] },
  ]);
});

test("a visit, a deal and an epilogue of spirelink's reach the file in the mod's form, and do not echo", async () => {
  const a = machineAt(host.url);
  a.put({ version: 2, npcs: { " tanx": { affection: 1, history: null, mood: { x: 1 } }, GUEST: {} }, later: [1] });
  const run = { runId: randomUUID(), act: 1, floor: 1, maxHp: 80, room: { key: "k", kind: "ancient", npc: "DARV" } };
  const meeting = { npc: "DARV", visitId: `${run.runId}/k`, run, observes: ["acts"] };
  const say = (index, line, content, more) =>
    call(a, "/turns/finish", { ...meeting, id: randomUUID(), index, line, content, ...more });
  const happen = (step, kind, more) =>
    call(a, "/events", { events: [{ ageMs: 0, event: { id: randomUUID(), step, kind, run, ...more } }] });
  await say(0, undefined, "Hello.");
  await say(1, "[waves]", "Hm.\n[affection_delta: set 3]");
  await say(0, undefined, "Again?", { visitId: "idle", run: undefined });
  await call(a, "/deals", { ...meeting, accept: true });
  await a.sync();
  expect(a.read().deals).toEqual([]);
  await happen(1, "act_entered", { run: { ...run, act: 2, floor: 18 } });
  await happen(2, "run_ended", { run: { ...run, act: 3, floor: 48 }, outcome: "victory" });
  await call(a, "/epilogues/finish", { runId: run.runId, content: "You made it." });
  await a.sync();

  const { npcs, deals, epilogues, later } = a.read();
  const [id, time] = [/^[\da-f]{10}$/, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z$/].map((form) =>
    expect.stringMatching(form),
  );
  expect([npcs.TANX, later, "GUEST" in npcs]).toMatchObject([{ history: [], mood: { x: 1 } }, [1], true]);
  // Two greetings, a line and a kept deal.
  expect(npcs.DARV).toMatchObject({ affection: 2 + 3 + 2 + 6, talks: 2, engravings: 1, lastLine: "Again?" });
  expect(npcs.DARV.history.slice(1, 4)).toMatchObject(
    ["Hello.", "(waves]", "Hm."].map((text) => ({ text, utc: time, visit: id })),
  );
  for (const { visit } of npcs.DARV.history)
    expect(npcs.DARV.memories.filter((note) => note.visit === visit)).toMatchObject([{ id, source: "auto" }]);
  expect(deals).toMatchObject([{ type: "reach_next_act", status: "kept", told: true, madeAct: 0, targetAct: 1 }]);
  expect(epilogues).toMatchObject([{ npc: "DARV", text: "You made it.", win: true, floor: 48, utc: time }]);
  expect(await a.sync()).toMatchObject({ sent: false, written: false });

  await call(a, "/epilogues/finish", { runId: run.runId, replaces: "You made it.", content: "Only just." });
  await a.sync();
  expect(a.read().epilogues).toMatchObject([{ text: "Only just." }]);
});
