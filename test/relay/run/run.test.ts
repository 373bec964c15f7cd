import { expect, onTestFinished, test, vi } from "vitest";
import { combat, status } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";

const map = (Act, Column_X = 1) => ({
  Trigger: "MapGenerated",
  Act,
  AllRooms: [{ RoomType: "Monster", Column_X, Row_Y: 1 }],
});
const ancient = (EventId) => ({ Trigger: "Event", EventId, Status: status(0) });
const shop = (Trigger, Gold, row = 5) => ({ Trigger, Status: status(row, { Gold }) });
const FIGHT = combat({ hand: "STRIKE:1", hp: 31, relics: "BURNING_BLOOD" });

/** The run after each push. */
async function runs(pushes, relay) {
  const { send, get } = relay ?? (await testRelay());
  const seen = [];
  for (const push of pushes) {
    await send(push);
    seen.push((await get("/run")).run);
  }
  return seen;
}

test("there is no run until the game has spoken", async () => {
  expect(await (await testRelay()).get("/run")).toEqual({ run: null });
});

test("the run gathers what fights and rooms show", async () => {
  const [, inFight, , atDarv] = await runs([map(1), FIGHT, map(2), ancient("DARV")]);
  expect(inFight).toMatchObject({ character: "IRONCLAD", act: 1, hp: 31, gold: 70, room: { kind: "fight" } });
  expect(atDarv).toMatchObject({
    act: 2,
    hp: 44,
    relics: ["BURNING_BLOOD"],
    deck: ["STRIKE_IRONCLAD", "BASH"],
    room: { npc: "DARV" },
  });
});

test.each([
  ["a reloaded save", [map(1), FIGHT, map(1)], 1],
  ["Neow, before her map", [ancient("NEOW"), map(1)], 1],
  ["Neow, after her map", [map(1), ancient("NEOW")], 1],
  ["a new map", [map(1), FIGHT, map(1, 2), ancient("NEOW")], 2],
  ["Neow again, before the new map", [map(1), FIGHT, ancient("NEOW"), map(1, 2)], 2],
  ["the same seed again", [map(1), FIGHT, map(2), map(1), ancient("NEOW")], 2],
  ["a redrawn map", [map(1), map(2), map(2, 2)], 1],
  ["a run whose start was missed", [map(1), map(2), map(3), map(2, 2)], 2],
  ["another character", [FIGHT, combat({ fight: 2, hand: "STRIKE_SILENT:1" })], 2],
])("runs are told apart: %s", async (_name, pushes, count) => {
  expect(new Set((await runs(pushes)).map((run) => run.runId)).size).toBe(count);
});

test.each([
  [
    "an Ancient's room outlasts its late map",
    [map(1), FIGHT, ancient("PAEL"), map(2)],
    { act: 2, room: { npc: "PAEL" } },
  ],
  ["a purchase outlasts the late entry", [shop("SHOP_UPDATE", 20), shop("SHOP_INITIAL", 95)], { gold: 20 }],
  [
    "a room outlasts the one before",
    [shop("SHOP_INITIAL", 95, 6), shop("Campfire", 10, 5)],
    { gold: 95, room: { npc: "MERCHANT" } },
  ],
  [
    "a status of zeros is no status",
    [FIGHT, { Trigger: "Campfire", Status: status(0, { HP: 0, MaxHP: 0, Gold: 0 }) }],
    { hp: 31, gold: 70 },
  ],
  [
    "nor is an error",
    [FIGHT, { Trigger: "Campfire", Status: { Error: "no player" } }],
    { hp: 31, room: { kind: "rest" } },
  ],
])("room pushes can overtake one another: %s", async (_name, pushes, expected) => {
  expect((await runs(pushes)).at(-1)).toMatchObject(expected);
});

test("a run goes on after the relay restarts", async () => {
  const first = await testRelay();
  const [, before] = await runs([map(1), FIGHT], first);
  await first.stop();
  const [after] = await runs([shop("SHOP_INITIAL", 95)], await testRelay({ dataDir: first.dataDir }));
  expect(after).toMatchObject({ runId: before.runId, act: 1 });
});

test("a restarted relay is still in the room, until an hour after the game was last heard", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const first = await testRelay();
  await runs([map(2), ancient("DARV")], first);
  const before = await first.get("/run");
  await first.stop();
  for (const [minutes, expected] of [
    [59, before],
    [2, { run: null }],
  ]) {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    const next = await testRelay({ dataDir: first.dataDir });
    expect(await next.get("/run")).toEqual(expected);
    await next.stop();
  }
});

const LOOT = { Trigger: "Loot" };
const against = (id, hp, more) => combat({ hand: "STRIKE:1", hp, enemies: [{ id }], ...more });
const report = (enemy, rank, lowestHp, flawless) => ({ fight: { enemy, rank, lowestHp, flawless } });

test.each([
  [
    "an elite's lowest HP, once",
    [against("BYRDONIS", 20), against("BYRDONIS", 3, { turn: 2 }), LOOT, LOOT],
    "fight_won",
    [{ fight: { enemy: "BYRDONIS", rank: "elite", lowestHp: 3, flawless: false, hurt: true } }],
  ],
  [
    "a flawless boss",
    [against("ROCKET", 20), against("ROCKET", 20, { turn: 2 }), LOOT],
    "fight_won",
    [report("KAISER_CRAB", "boss", 20, true)],
  ],
  [
    "no flawless fight that was joined late",
    [against("MAWLER", 20, { turn: 3 }), LOOT],
    "fight_won",
    [{ fight: { flawless: false, hurt: false } }],
  ],
  [
    "a probable death",
    [map(1), against("VANTOM", 4), map(1, 2)],
    "run_ended",
    [{ outcome: "probable_death", fight: { enemy: "VANTOM" } }],
  ],
  ["no death after the loot", [map(1), against("VANTOM", 4), LOOT, map(1, 2)], "run_ended", [{ outcome: "unknown" }]],
  [
    "no verdict on the last boss",
    [map(1), map(3), against("QUEEN", 4), map(1, 2)],
    "run_ended",
    [{ outcome: "unknown" }],
  ],
  ["no end in a reloaded fight", [map(1), FIGHT, map(1), against("MAWLER", 31, { fight: 2 })], "run_ended", []],
  [
    "an act again, once its gold is known",
    [FIGHT, map(2), ancient("PAEL")],
    "act_entered",
    [{ stale: true }, { run: { gold: 120 } }],
  ],
  [
    "an act once, when its Ancient came first",
    [FIGHT, ancient("PAEL"), map(2)],
    "act_entered",
    [{ stale: false, run: { gold: 120 } }],
  ],
  [
    "each purchase",
    [shop("SHOP_INITIAL", 95), shop("SHOP_UPDATE", 60), shop("SHOP_UPDATE", 10)],
    "purchase",
    [{ amount: 35 }, { amount: 50 }],
  ],
  [
    "a room once, across a reload",
    [map(1), shop("SHOP_INITIAL", 95), map(1), shop("SHOP_INITIAL", 95)],
    "room_entered",
    [{ run: { room: { npc: "MERCHANT" } } }],
  ],
  [
    "Neow again after a run given up at her feet",
    [map(1), ancient("NEOW"), ancient("NEOW"), map(1, 2)],
    "room_entered",
    [{ step: 3 }, { run: { room: { npc: "NEOW" } } }],
  ],
])("the tracker reports %s", async (_name, pushes, kind, expected) => {
  const events = [];
  await runs(pushes, await testRelay({ onRunEvent: (event) => events.push(event) }));
  expect(events.filter((event) => event.kind === kind)).toMatchObject(expected);
});
