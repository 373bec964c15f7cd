import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startModel } from "../support/model.ts";
import { startWorker } from "../support/worker.ts";

const REFUSAL = "I'm sorry, but I can't help with that.";
const KETTLE = "The kettle belonged to a very old king.";
const DAY_MS = 86_400_000;

let worker;
let day = 0;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.stop());

async function withModel(answers, CAPS) {
  const model = await startModel(...answers);
  const laterMs = ++day * DAY_MS - (Date.now() % DAY_MS);
  await worker.stage({ MODEL: JSON.stringify({ name: "parrot", url: model.url }), laterMs, CAPS });
  return [model, await worker.newPlayer()];
}
const speak = async (player, ...turn) => (await player.call("/turns/spoken", player.turn(...turn))).body;

async function inRoom(player) {
  const run = { runId: randomUUID(), act: 1, room: { key: "r", kind: "ancient", npc: "DARV" } };
  const room = { npc: "DARV", run, visitId: `${run.runId}/r`, observes: ["acts"] };
  await player.finish("", 0, undefined, "Hm.", room);
  return { room, runId: run.runId, end: () => player.send({ id: randomUUID(), step: 1, kind: "run_ended", run }) };
}

test.each([
  [REFUSAL, /declined/],
  ["!".repeat(1500), /stuck repeating/],
  ["\u200b\x07", /no speech/],
  ["null", /no speech/],
  ["<html><body>Bad Gateway</body></html>", /an error in place/],
])("on every route, %#: what is not speech is named, and nothing is stored", async (content, cause) => {
  const player = await worker.newPlayer();
  const { room, runId, end } = await inRoom(player);
  await end();
  const before = await player.records();
  const scene = { npc: "DARV", kind: "line", said: "Hi", turns: [], facts: [], notes: [], content };
  for (const { status, body } of [
    await player.finish("", 1, "Hi", `${content}\n[affection_delta: set 3]`, room),
    await player.call("/epilogues/finish", { runId, content }),
    await player.call("/spiretalk/finish", scene),
  ])
    expect([status, body.error]).toEqual([422, { code: "empty_reply", message: expect.stringMatching(cause) }]);
  expect((await player.call("/event-lines", { npc: "DARV", content })).body).toEqual({ text: "" });
  expect(await player.records()).toEqual(before);
});

test("the operator's model is asked once more on every route, and the player's cap counts one call", async () => {
  const [model, player] = await withModel(["One.", "Two.", "Three.", "Four."].flatMap((text) => [REFUSAL, text]));
  const { room, runId, end } = await inRoom(player);
  expect((await speak(player, "", "Hi", room)).reply).toMatchObject({ text: "One.", linesLeft: 2 });
  expect((await player.call("/deals", { ...room, accept: true, spoken: true })).body.reply.text).toBe("Two.");
  await end();
  expect((await player.call("/epilogues/spoken", { runId })).body.text).toBe("Three.");
  const scene = { npc: "DARV", kind: "road", said: "Hi", turns: [], facts: [], notes: [] };
  expect((await player.call("/spiretalk/spoken", scene)).body.content).toBe("Four.");
  expect([model.requests.length, (await player.call("/account")).body.model.calls]).toEqual([8, 4]);
  expect(model.requests[1].body.messages.at(-1).content).toContain("in the character's voice");
});

test("a player who provokes refusals cannot pass the cap on all calls", async () => {
  const [model, player] = await withModel([REFUSAL], { callsPerAccount: 9, callsInAll: 3 });
  const codes = [];
  for (const visit of ["a", "b", "c"]) codes.push((await speak(player, visit)).error.code);
  expect([codes, model.requests.length]).toEqual([["empty_reply", "empty_reply", "model_cap"], 3]);
});

test.each([
  [{ message: { content: "Well, the first thing" }, finish_reason: "content_filter" }, /content filter/],
  [{ message: { content: null, refusal: "No." } }, /declined/],
])("a provider's own word that it held a reply back is believed: %j", async (choice, cause) => {
  const [model, player] = await withModel([[200, { choices: [choice] }]]);
  expect([(await speak(player, "v")).error.message, model.requests.length]).toEqual([expect.stringMatching(cause), 2]);
  expect((await player.records()).visits).toEqual([]);
});

test("a reply that only repeats is asked for again, unless the player asked for it", async () => {
  const [model, player] = await withModel([KETTLE, KETTLE, "Mind the ladder.", KETTLE]);
  await speak(player, "v");
  expect((await speak(player, "v", "Go on.")).reply.text).toBe("Mind the ladder.");
  expect([(await speak(player, "v", "Say that again?")).reply.text, model.requests.length]).toEqual([KETTLE, 4]);
  expect([(await speak(player, "v", "And?")).reply.text, model.requests.length]).toEqual([KETTLE, 6]);
});

test("a relay that cannot ask again is given the repeat", async () => {
  const player = await worker.newPlayer();
  await player.finish("v", 0, undefined, KETTLE);
  expect((await player.finish("v", 1, "Hi", KETTLE, { canAskAgain: true })).body.error.code).toBe("repeated_reply");
  expect((await player.finish("v", 1, "Hi", KETTLE)).body.reply).toMatchObject({ text: KETTLE, linesLeft: 2 });
});

test("a stored refusal is retold once, and only the player brings it back", async () => {
  const [player, other] = [await worker.newPlayer(), await worker.newPlayer()];
  const { runId, end } = await inRoom(player);
  await end();
  const [run] = (await player.records()).runs;
  const old = [{ id: run.id, body: { ...run.body, epilogue: REFUSAL } }];
  const merge = async (into, records) =>
    expect((await into.call("/records", { version: 1, kind: "runs", records })).status).toBe(200);
  const stored = async (who) => (await who.call("/epilogues/begin", { runId })).body.text;
  for (const who of [player, other]) await merge(who, old);

  const retell = async (content) =>
    (await player.call("/epilogues/finish", { runId, replaces: REFUSAL, content })).body;
  expect((await player.call("/epilogues/begin", { runId, replaces: REFUSAL })).body).toHaveProperty("prompt");
  expect([(await retell("null")).error.message, await stored(player)]).toEqual([
    expect.stringMatching(/unchanged/),
    REFUSAL,
  ]);
  expect([(await retell("So it went.")).text, (await retell("Sent twice.")).text]).toEqual([
    "So it went.",
    "So it went.",
  ]);

  await merge(player, old);
  await merge(other, (await player.records()).runs);
  expect([await stored(player), await stored(other)]).toEqual(["So it went.", "So it went."]);

  const binned = async () => (await player.call("/bin")).body.items;
  const [item] = await binned();
  for (const _again of [1, 2]) await player.edit({ kind: "restore", item });
  await merge(other, (await player.records()).runs);
  expect([await stored(player), await stored(other)]).toEqual([REFUSAL, REFUSAL]);
  expect(await binned()).toMatchObject([{ npc: "DARV", why: "replaced", epilogue: { runId, text: "So it went." } }]);
});
