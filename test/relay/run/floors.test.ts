import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { advance } from "../../../relay/run/advance.ts";
import { startRunTracker } from "../../../relay/run/tracker.ts";
import { RunEvent } from "../../../worker/api/run.ts";
import { newFolder } from "../../support/host.ts";
import { ancient, at, end, fight, LOOT, named, POTION, removal, rest, shop } from "../../support/sightings.ts";

/** A string in the list changes the link, and a number lets that many ms pass. */
function eventsOf(script) {
  let [progress, link, now] = [undefined, "first", 0];
  return script.flatMap((item) => {
    if (typeof item === "string") link = item;
    if (typeof item === "number") now += item;
    if (!item.kind) return [];
    const next = advance(progress, item, { link, observes: ["acts"], now, newId: randomUUID });
    progress = next.progress;
    return next.events;
  });
}
const ofKind = (kind, events) => events.filter((event) => event.kind === kind);

const [A, B] = [named("seed-a"), named("seed-b")];
const NEOW = ancient(1, "NEOW");
const GAME_OVER = (floor) => at(floor, { hp: 0 });
const PUSHED = {
  map: { kind: "map", act: 1, layout: "x" },
  fight: { kind: "fight", id: "p", turn: 2, enemies: ["MAWLER"], facts: { hp: 50 } },
  neow: { kind: "room", room: { kind: "ancient", npc: "NEOW" }, entering: false, facts: {} },
};

test.each([
  ["another name", [A, at(5), B, at(5)], 2],
  ["a rewind under one name", [A, at(5), A, NEOW], 1],
  ["a name learned late", [at(4), A, at(5), at(3)], 1],
  ["a name that comes with a lower floor than a nameless run's", [at(9), A, NEOW, A, at(2)], 2],
  ["a new run ahead of its name", [A, at(9), NEOW, B, at(2)], 2],
  ["a falling floor with no name", [at(5), at(1)], 2],
  ["a last screen alone", [A, GAME_OVER(9), end("death"), GAME_OVER(9), at(9)], 0],
  ["what trails a death", [fight(9), end("death"), fight(9), LOOT, POTION, A, GAME_OVER(9), end("death")], 1],
  ["the floor after a win", [fight(48), end("victory"), at(49), GAME_OVER(49)], 1],
  ["a rewind after a death", [A, fight(9), end("death"), A, fight(8)], 1],
  ["the run after a death", [fight(9), end("death"), NEOW], 2],
  ["the run after a named one, with no name", [A, fight(9), end("death"), NEOW], 2],
  ["the run after one given up at Neow's", [NEOW, end("death"), NEOW, 5000, NEOW], 2],
  ["a run joined high up, after a death low down", [fight(3), end("death"), at(12)], 2],
  ["each link's own name for it", [A, at(5), "second", B, at(6), "first", A, at(7)], 1],
  ["a reloaded save through a link with no floors", [A, at(5), "pushes", PUSHED.map, PUSHED.fight], 1],
  ["a new run through a link with no floors", [A, at(5), "pushes", PUSHED.map, PUSHED.neow], 2],
  ["a new run after a link with no floors", ["pushes", PUSHED.fight, "first", A, at(1), NEOW], 2],
  ["a fight through another link, after a death", [fight(9), end("death"), "pushes", PUSHED.fight], 2],
])("runs are told apart: %s", (_name, script, count) => {
  const events = eventsOf(script);
  expect(ofKind("run_started", events)).toHaveLength(count);
  expect(new Set(events.map(({ run }) => run.runId)).size).toBe(count);
});

const amounts = (...list) => list.map((amount) => ({ amount }));

test.each([
  [
    "an act as it was entered, once",
    [A, at(17), at(18, { hp: 31, gold: 7 }), at(18), at(17), at(18)],
    "act_entered",
    [{ run: { act: 1 } }, { run: { act: 2, hp: 31, gold: 7 } }],
  ],
  [
    "no HP or gold for an act whose start was missed",
    [at(9), at(25)],
    "act_entered",
    [{}, { run: { act: 2, hp: undefined, gold: undefined } }],
  ],
  [
    "the mod's own rank",
    [fight(7, { enemy: "NEWCOMER", rank: "elite" }), LOOT],
    "fight_won",
    [{ fight: { enemy: "NEWCOMER", rank: "elite", flawless: true } }],
  ],
  ["a win whose loot was missed, in its own act", [fight(17), at(18)], "fight_won", [{ run: { act: 1, floor: 17 } }]],
  ["no win for a rewind out of a fight", [A, fight(7), at(6)], "fight_won", []],
  ["one fight across a restarted game", [fight(7, { turn: 3 }), fight(7, { id: "b" })], "fight_started", [{}]],
  [
    "the attempt that stood",
    [fight(7), fight(7, { turn: 3, hp: 2 }), fight(7), LOOT],
    "fight_won",
    [{ fight: { lowestHp: 60, flawless: true } }],
  ],
  [
    "an elite on another path",
    [A, fight(7), LOOT, at(6), fight(7, { rank: "elite" }), LOOT],
    "fight_won",
    [{}, { fight: { rank: "elite" } }],
  ],
  [
    "one fight across a change of link",
    [fight(7), "pushes", PUSHED.fight, LOOT],
    "fight_won",
    [{ fight: { lowestHp: 50, hurt: true } }],
  ],
  ["one visit across a change of link", ["pushes", PUSHED.neow, "first", NEOW, NEOW], "room_entered", [{}]],
  ["a change of link", [at(5), "second", at(5), at(6)], "link_changed", [{ observes: ["acts"] }]],
  ["two potions in a fight", [fight(7), POTION, POTION], "potion_used", [{}, {}]],
  ["one potion in a fight begun again", [fight(7, { turn: 2 }), POTION, fight(7), POTION], "potion_used", [{}]],
  ["a theft", [fight(7), removal("BASH", "theft")], "card_removed", [{ card: "BASH", cause: "theft" }]],
  ["purchases read one by one", [shop(5, 200), shop(5, 150), shop(5, 150), shop(5, 70)], "purchase", amounts(50, 80)],
  ["purchases seen from the map", [shop(5, 200), at(5, { gold: 70 })], "purchase", amounts(130)],
  ["purchases seen a floor later", [shop(5, 200), at(6, { gold: 70 }), at(6, { gold: 10 })], "purchase", amounts(130)],
  ["purchases undone by a reload", [shop(5, 200), shop(5, 70), shop(5, 200)], "purchase", amounts(130, -130)],
  ["purchases undone by a rewind", [A, shop(5, 200), shop(5, 70), at(4)], "purchase", amounts(130, -130)],
  [
    "no refund for a Foul Potion",
    [shop(5, 200), shop(5, 70, { potions: ["FOUL_POTION"] }), shop(5, 170, { potions: [] }), shop(5, 150)],
    "purchase",
    amounts(130, 20),
  ],
  [
    "a death, with its fight",
    [fight(9, { hp: 4 }), GAME_OVER(9), end("death"), end("death")],
    "run_ended",
    [{ outcome: "death", fight: { enemy: "MAWLER", lowestHp: 0 }, run: { floor: 9, hp: 0 } }],
  ],
  ["a death outside a fight", [fight(9), LOOT, end("death")], "run_ended", [{ fight: undefined }]],
  ["a victory", [fight(48), GAME_OVER(48), end("victory")], "run_ended", [{ outcome: "victory", run: { hp: 60 } }]],
  ["no guess at a death that would have been seen", [A, fight(9), B], "run_ended", [{ outcome: "unknown" }]],
  ["where the old run stopped", [A, at(9), NEOW, B], "run_ended", [{ run: { floor: 9 } }]],
])("the tracker reports %s", (_name, script, kind, expected) => {
  expect(ofKind(kind, eventsOf(script))).toMatchObject(expected);
});

test("Neow's room belongs to the new run even when it comes ahead of the name", () => {
  const events = eventsOf([A, NEOW, at(9), NEOW, B]);
  expect(events.slice(-3).map(({ kind }) => kind)).toEqual(["run_started", "act_entered", "room_entered"]);
  expect(events.at(-1).run.runId).not.toBe(events[0].run.runId);
});

test("repeats and rewinds never double an event", () => {
  const FLOORS = {
    fight: (floor) => [fight(floor), fight(floor, { turn: 2, hp: 50 }), POTION, LOOT],
    elite: (floor) => [fight(floor, { rank: "elite" }), POTION, POTION, LOOT],
    shop: (floor) => [shop(floor, 200), shop(floor, 150), removal("BASH"), shop(floor, 120)],
    rest: (floor) => [rest(floor)],
  };
  const climb = fc.array(
    fc.record({
      kind: fc.constantFrom(...Object.keys(FLOORS)),
      repeats: fc.integer({ min: 1, max: 3 }),
      rewinds: fc.array(fc.record({ after: fc.nat(4), floors: fc.integer({ min: 1, max: 4 }) }), { maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 12 },
  );
  // From just below act 2, so that rewinds cross into the act before.
  const START = 14;
  const property = fc.property(climb, (floors) => {
    const sightingsOf = (place) => [
      A,
      at(START + place),
      ...(floors[place] ? FLOORS[floors[place].kind](START + place) : []),
    ];
    const script = floors.flatMap(({ repeats, rewinds }, place) => {
      const again = rewinds.flatMap(({ after, floors: back }) => {
        const from = Math.max(-1, place - back);
        const between = Array.from({ length: place - from }, (_, step) => sightingsOf(from + step));
        return [...sightingsOf(place).slice(0, 2 + after), ...between.flat()];
      });
      const canRepeat = ({ kind }) => kind !== "potion" && kind !== "removal";
      return [...again, ...sightingsOf(place)].flatMap((each) => Array(canRepeat(each) ? repeats : 1).fill(each));
    });
    const events = eventsOf([...script, end("death"), end("death")]);
    const count = (...kinds) => floors.filter(({ kind }) => kinds.includes(kind)).length;
    const expected = {
      run_started: 1,
      act_entered: START + floors.length > 18 ? 2 : 1,
      fight_started: count("fight", "elite"),
      fight_won: count("fight", "elite"),
      room_entered: count("shop", "rest"),
      potion_used: count("fight") + 2 * count("elite"),
      card_removed: count("shop"),
      run_ended: 1,
    };
    for (const [kind, times] of Object.entries(expected)) expect(ofKind(kind, events), kind).toHaveLength(times);
    expect(ofKind("purchase", events).reduce((sum, { amount }) => sum + amount, 0)).toBe(80 * count("shop"));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

async function tracker(dataDir, events) {
  const run = await startRunTracker(dataDir, (event) => events.push(event), expect.unreachable);
  return { ...run, see: (...sightings) => sightings.map((sighting) => run.sighted(sighting, [], "first")) };
}

test("a named run goes on across a restart, and its name is not stored", async () => {
  const [dataDir, events] = [newFolder(), []];
  for (const _start of [1, 2]) {
    const run = await tracker(dataDir, events);
    run.see(A, NEOW, fight(2), LOOT, at(3));
    await run.close();
  }
  expect(events.map(({ kind }) => kind).join(" ")).toBe("run_started act_entered room_entered fight_started fight_won");
  expect(readFileSync(join(dataDir, "run.json"), "utf8")).not.toContain(A.name);
});

test("a run that has ended is not live, even after a restart", async () => {
  const [dataDir, events] = [newFolder(), []];
  for (const _start of [1, 2]) {
    const run = await tracker(dataDir, events);
    run.see(fight(9), end("death"));
    expect(run.live()).toBeUndefined();
    await run.close();
  }
  expect(ofKind("run_ended", events)).toHaveLength(1);
});

test("a modded game's long ids make events that the Worker accepts", async () => {
  const [events, long] = [[], "X".repeat(200)];
  const run = await tracker(newFolder(), events);
  run.see(fight(2, { enemy: long, character: long, relics: [long] }), removal(long), LOOT);
  await run.close();
  expect(events.filter((event) => RunEvent.safeParse(event).success)).toHaveLength(5);
});
