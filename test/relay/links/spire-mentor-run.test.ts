import { expect, test } from "vitest";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { combatRequest, envelope, screenRequest } from "../../arena/spire-mentor-state.ts";
import { stage } from "../../support/fight.ts";

const fight = (id = "NIBBIT") => stage({ hand: "STRIKE", enemies: [{ id }] });
const mapAt = (row) => ({
  current: { col: 3, row },
  boss: { id: "VANTOM_BOSS" },
  nodes: [{ col: 3, row: 1, type: "Elite", children: [{ col: 2, row: 2 }] }],
});
const place = (floor, { deck = "BASH ANGER", gold = 99, hp = 50, ...rest } = {}) => ({
  floor,
  run: { gold, hp, master_deck: deck.split(" ").map((id) => ({ id, upgrade_level: Number(id === "BASH") })) },
  ...rest,
});
const screen = (kind, floor, options, fields = {}) =>
  screenRequest(kind, { map: mapAt((floor - 1) % 17), ...fields }, fight(), place(floor, options));
const ancient = (event_id, floor, options) => screen("event", floor, options, { options: [{ index: 0, event_id }] });
const ended = (type, victory, floor, options) => ({ type, victory, ...envelope(fight(), place(floor, options)) });
const elite = (floor) => ({ ...combatRequest(fight("BYRDONIS"), place(floor)), room_type: "Elite" });

/** `see` sends messages, and gives the events that they led to. */
async function watch() {
  const events = [];
  const { mod, relay } = await mentorRelay({ onRunEvent: (event) => events.push(event) });
  async function see(...messages) {
    mod.send(...messages);
    // Two answers later, the run's start time has been asked for and given.
    for (const _ of [1, 2]) await mod.ask({ type: "advice_request" });
    return events.splice(0);
  }
  const kinds = async (...messages) => (await see(...messages)).map(({ kind }) => kind);
  return { mod, relay, see, kinds };
}

test("a run is followed from Neow, through an elite and a shop, to the next act and its end", async () => {
  const { see } = await watch();
  const start = await see(ancient("NEOW", 1));
  expect(start[0].kind).toBe("run_started");
  expect(start.at(-1).run).toMatchObject({ character: "IRONCLAD", act: 1, floor: 1, room: { npc: "NEOW" } });

  const potion = { type: "human_action", action: "card_play", potion: { id: "FIRE_POTION" } };
  expect(await see(elite(2), potion, ended("combat_ended", true, 2, { hp: 41 }))).toMatchObject([
    { kind: "fight_started" },
    { kind: "potion_used" },
    { kind: "fight_won", fight: { enemy: "BYRDONIS", rank: "elite", flawless: false, lowestHp: 41 } },
  ]);

  // The last purchase leaves nothing affordable, so the next request is the map's.
  expect(await see(screen("shop", 3), screen("map_select", 3, { gold: 9 }))).toMatchObject([
    { kind: "room_entered", run: { room: { npc: "MERCHANT" } } },
    { kind: "purchase", amount: 90 },
  ]);
  expect(await see(ancient("DARV", 18, { act: 2 }))).toMatchObject([
    { kind: "act_entered", run: { act: 2 } },
    { kind: "room_entered", run: { room: { npc: "DARV" } } },
  ]);
  expect((await see(ended("game_over", false, 18, { act: 2, hp: 0 }))).at(-1)).toMatchObject({
    kind: "run_ended",
    outcome: "death",
  });
});

test("a rewind stays in the run and counts no win twice, and the same seed begun again is a new run", async () => {
  const { mod, kinds } = await watch();
  const won = [elite(5), ended("combat_ended", true, 5)];
  expect(await kinds(...won, screen("rest_site", 6))).toContain("fight_won");
  const again = await kinds({ type: "snapshot_restored", floor: 5 }, ...won);
  expect(again.filter((kind) => /^run_|fight_won/.test(kind))).toEqual([]);
  mod.startTime++;
  expect((await kinds(ancient("NEOW", 1))).slice(0, 2)).toEqual(["run_ended", "run_started"]);
});

test("a run whose start time comes late is one run, and is then told from a replay of its seed", async () => {
  const { mod, relay, kinds } = await watch();
  const { startTime } = mod;
  mod.startTime = undefined;
  expect(await kinds(ancient("NEOW", 1))).toContain("run_started");
  const { runId } = relay.services.run.live();
  // A rewind has the time asked for again, and the mod may again not know it.
  for (const time of [startTime, undefined]) {
    mod.startTime = time;
    await kinds(elite(3), elite(2));
    expect(relay.services.run.live().runId).toBe(runId);
  }
  mod.startTime = startTime + 1;
  expect(await kinds(ancient("NEOW", 1))).toContain("run_started");
});

function holding(request, usage) {
  request.run_state.potions = [{ slot: 0, id: "FRUIT_JUICE", usage }];
  return request;
}
const DRUNK = { type: "human_action", action: "card_play", potion: { id: "FRUIT_JUICE" } };
test.each([
  ["vanishes between fights", [holding(screen("event", 3), "AnyTime"), screen("map_select", 3)], ["potion_gone"]],
  ["can only have been thrown away", [holding(screen("event", 3), "CombatOnly"), screen("map_select", 3)], []],
  ["vanishes on floors not seen", [holding(screen("event", 3), "CombatOnly"), screen("event", 6)], ["potion_gone"]],
  ["is drunk in a fight", [holding(elite(3), "AnyTime"), DRUNK, screen("event", 4)], ["potion_used"]],
  ["is thrown away in a fight", [holding(elite(3), "AnyTime"), elite(3)], []],
])("a potion that %s", async (_name, messages, expected) => {
  const { relay, kinds } = await watch();
  expect((await kinds(...messages)).filter((kind) => kind.startsWith("potion"))).toEqual(expected);
  expect(relay.services.run.watched().observes).toContain("potions");
});

test("a win that the mod did not report shows in the reward", async () => {
  const { kinds } = await watch();
  expect(await kinds(elite(2), screen("card_reward", 2))).toContain("fight_won");
});

const prompt = (prompt_key) => screen("card_select", 3, {}, { prompt_key });
const deckThen = (deck, floor = 3) => screen("map_select", floor, { deck });
test.each([
  ["a card taken by an event", [deckThen("BASH")], [{ card: "ANGER" }]],
  ["a removal that comes with a new card", [prompt("TO_REMOVE"), deckThen("BASH CLASH")], [{ card: "ANGER" }]],
  ["a transformation", [prompt("TO_TRANSFORM"), deckThen("BASH CLASH")], []],
  ["a card lost to a reloaded save", [deckThen("BASH ANGER CLASH"), deckThen("BASH ANGER")], []],
  ["a card lost to a rewind", [{ type: "snapshot_restored" }, deckThen("BASH", 2)], []],
  [
    "a theft",
    [combatRequest(fight("THIEVING_HOPPER"), place(4)), ended("combat_ended", true, 4, { deck: "BASH" })],
    [{ card: "ANGER", cause: "theft" }],
  ],
])("removals: %s", async (_name, messages, expected) => {
  const { see } = await watch();
  const events = await see(screen("event", 3), ...messages);
  expect(events.filter(({ kind }) => kind === "card_removed")).toMatchObject(expected);
});

test("the survey has the map, the deck and what is on offer, until that is out of date", async () => {
  const { mod, relay } = await watch();
  async function surveyAfter(request) {
    await mod.ask(request);
    return relay.services.linkManager.survey();
  }
  const stock = [
    { kind: "buy_relic", price: 150, stocked: true, item: { id: "VAJRA" } },
    { kind: "buy_card", price: 50, stocked: false },
    { kind: "remove_card", price: 75, stocked: true },
  ];
  const map = [{ column: 3, row: 1, type: "elite", next: [2] }];
  const inShop = await surveyAfter(screen("shop", 3, {}, { stock }));
  expect(inShop.shop).toEqual([
    { kind: "relic", id: "VAJRA", price: 150 },
    { kind: "card_removal", price: 75 },
  ]);
  expect(inShop.run).toMatchObject({ map, at: { column: 3, row: 2 }, bosses: ["VANTOM_BOSS"] });
  expect(await surveyAfter(elite(4))).toEqual({ run: { ...inShop.run, floor: 4, at: undefined } });
  const { rewards } = await surveyAfter(screen("card_reward", 4, {}, { cards: [{ index: 0, id: "CLASH" }] }));
  expect(rewards).toEqual([{ kind: "card", card: { id: "CLASH", upgraded: false } }]);
});
