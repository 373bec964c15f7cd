import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deckCardKey, RUN_RELICS } from "../../../relay/game/run/index.ts";
import { readFinishedRun } from "../../../relay/links/saves/finished.ts";
import { decisionsOf } from "../../../relay/review/decisions.ts";
import { rebuild } from "../../../relay/review/rebuild.ts";
import { review } from "../../../relay/review/review.ts";
import { splitRewards } from "../../../relay/review/rewards.ts";
import { fileWith, newFolder, spirelink } from "../../support/host.ts";
import { HASTY } from "../../support/planner.ts";
import { idsOf } from "../../support/run.ts";
import { editSave, newProfile, SavedGame, STEAM_IDS } from "../../support/saves.ts";

const newGame = (options, root = newFolder()) => new SavedGame(newProfile(root), options);
const keysOf = (cards) => cards.map(deckCardKey).sort();
const card = (id) => ({ id: `CARD.${id}` });
const choices = (picked, ...ids) => ids.map((id) => ({ card: card(id), was_picked: id === picked }));

/** An Ironclad's abandoned run of these floors. Each is [room, its id, stats], and leaves 50 of 80 HP unless it says. */
function fileOf(floors, parts = {}) {
  const entryOf = ([room_type, model_id, stats]) => ({
    map_point_type: model_id === "EVENT.NEOW" ? "ancient" : room_type === "event" ? "unknown" : room_type,
    rooms: [{ room_type, model_id }],
    player_stats: [{ player_id: 1, current_hp: 50, max_hp: 80, current_gold: 99, ...stats }],
  });
  const game = newGame().abandon();
  return editSave(game.runFile, (json) => Object.assign(json, { map_point_history: [floors.map(entryOf)] }, parts));
}
const NEOW = ["event", "EVENT.NEOW", { hp_healed: 80 }];
const fight = (stats) => ["monster", "ENCOUNTER.NIBBITS_WEAK", stats];
const decisionsIn = async (...floors) => decisionsOf(rebuild(await readFinishedRun(fileOf([NEOW, ...floors]))));

test.each([
  ["IRONCLAD", 0, 3],
  ["SILENT", 10, 4],
  ["DEFECT", 5, 5],
])("a whole run of %s at Ascension %i is rebuilt as it was played", async (character, ascension, seed) => {
  const game = newGame({ character, ascension, seed });
  const [left, rewards, rests] = [new Map(), [], []];
  game.playUntil(({ decision, run }) => {
    left.set(run.floor, structuredClone(run));
    if (decision?.kind === "card_reward") rewards.push([run.floor, keysOf(decision.options)]);
    if (decision?.kind === "rest" && !decision.canLeave) rests.push([run.floor, decision.options]);
  });
  const floors = rebuild(await readFinishedRun(game.runFile));
  for (const { floor, after } of floors) {
    const { hp, maxHp, gold, bosses, potionSlots, deck, relics, potions } = left.get(floor.floor);
    expect(after, `floor ${floor.floor}`).toMatchObject({ hp, maxHp, gold, bosses, potionSlots });
    expect(idsOf(after.deck).sort()).toEqual(idsOf(deck).sort());
    expect(after.deck.filter(({ upgraded }) => upgraded)).toHaveLength(deck.filter(({ upgraded }) => upgraded).length);
    expect([idsOf(after.relics).sort(), after.potions.toSorted()]).toEqual([idsOf(relics).sort(), potions.toSorted()]);
  }
  const decisions = decisionsOf(floors);
  const of = (wanted, shown) =>
    decisions.flatMap(({ kind, floor, decision }) => (kind === wanted ? [[floor.floor, shown(decision.options)]] : []));
  expect(of("card_reward", keysOf)).toEqual(rewards);
  expect(of("rest", (options) => options)).toEqual(rests);
  expect(of("gift", idsOf).map(([floor]) => floor)).toEqual([1, 18, 34]);
});

test.each([
  ["P..P..", ["P..", "P.."]],
  ["...P..", ["...", "P.."]],
  ["P...", ["P..."]],
  ["P...P..", ["P...", "P.."]],
  ["P..P...", ["P..", "P..."]],
  [".P.", [".P."]],
  ["..", []],
  ["PP.", []],
])("the list %s holds the rewards %j", (list, rewards) => {
  const split = splitRewards([...list].map((mark) => ({ taken: mark === "P" })));
  expect(split.map((reward) => reward.map(({ taken }) => (taken ? "P" : ".")).join(""))).toEqual(rewards);
});

test("a reward is weighed with the earlier picks, and with no trace of its own or of what came later", async () => {
  const picks = (first, second, later) =>
    decisionsIn(
      fight({
        card_choices: [...choices(first[0], ...first), ...choices(second[0], ...second)],
        cards_gained: [card(first[0]), card(second[0])],
      }),
      fight({ cards_gained: [card(later)], relic_choices: [{ choice: `RELIC.${later}`, was_picked: true }] }),
      ["boss", "ENCOUNTER.VANTOM_BOSS", {}],
    );
  const [one, two] = await picks(["HAVOC", "ANGER", "TAUNT"], ["HAVOC", "RAGE", "SPITE"], "VAJRA");
  const [other] = await picks(["TAUNT", "HAVOC", "ANGER"], ["SPITE", "HAVOC", "RAGE"], "ANCHOR");
  expect([other.run, other.decision]).toEqual([one.run, one.decision]);
  expect([one.taken, other.taken]).toEqual([[1], [2]]);
  expect(one.run).toMatchObject({ bosses: ["VANTOM_BOSS"], deck: { length: 10 } });
  expect(idsOf(two.run.deck.slice(10))).toEqual(["HAVOC"]);
});

test("a stolen card that was left behind is no part of the reward", async () => {
  const bash = { ...card("BASH"), floor_added_to_deck: 1 };
  const card_choices = [...choices("", "ANGER", "RAGE", "TAUNT"), { card: bash }];
  const [{ decision, taken, run }] = await decisionsIn(fight({ card_choices, cards_removed: [bash] }));
  expect([idsOf(decision.options), taken, run.deck.length]).toEqual([["ANGER", "RAGE", "TAUNT"], ["leave"], 9]);
});

test("a shop's list is its stock, at usual prices but for what was bought", async () => {
  const [shop, removal, ...others] = await decisionsIn(fight({ current_gold: 160 }), [
    "shop",
    undefined,
    {
      ...{ card_choices: choices("", "ANGER", "INFLAME", "TAUNT"), relic_choices: [{ choice: "RELIC.VAJRA" }] },
      ...{ cards_removed: [card("STRIKE_IRONCLAD")], gold_spent: 75 },
    },
  ]);
  expect(others).toEqual([]);
  const prices = Object.fromEntries(shop.decision.options.map((ware) => [ware.card?.id ?? ware.kind, ware.price]));
  expect(prices).toMatchObject({ ANGER: 50, INFLAME: 75, card_removal: 75 });
  expect(prices).not.toHaveProperty("relic");
  expect(shop.taken.map((at) => shop.decision.options[at].kind)).toEqual(["card_removal"]);
  expect(idsOf(removal.decision.options)).toEqual(["BASH", "DEFEND_IRONCLAD", "STRIKE_IRONCLAD"]);
  expect(removal).toMatchObject({ kind: "removal", taken: [2] });
});

test("an event is gone through only if its options are always the same, and so is each card that it removed", async () => {
  const event = (id, option, stats) => [
    "event",
    `EVENT.${id}`,
    { event_choices: [{ title: { key: `${id}.pages.INITIAL.options.${option}.title` } }], ...stats },
  ];
  const cards_removed = [card("BASH"), card("DEFEND_IRONCLAD")];
  const decisions = await decisionsIn(
    event("COLORFUL_PHILOSOPHERS", "SILENT"),
    event("SOME_MODS_EVENT", "GO"),
    event("FIELD_OF_MAN_SIZED_HOLES", "RESIST", { cards_removed }),
  );
  expect(decisions.map(({ kind, decision, taken }) => [kind, idsOf(decision.options), taken])).toEqual([
    ["event", ["RESIST", "ENTER_YOUR_HOLE"], [0]],
    ["removal", ["DEFEND_IRONCLAD", "STRIKE_IRONCLAD"], [0]],
    ["removal", ["BASH", "DEFEND_IRONCLAD", "STRIKE_IRONCLAD"], [0]],
  ]);
});

test("relics' charges run down, and rest sites add to them", async () => {
  const relic_choices = ["EMBER_TEA", "GIRYA"].map((id) => ({ choice: `RELIC.${id}`, was_picked: true }));
  const floors = [
    NEOW,
    ["treasure", undefined, { relic_choices }],
    fight(),
    ["rest_site", undefined, { rest_site_choices: ["LIFT"] }],
  ];
  expect(
    rebuild(await readFinishedRun(fileOf(floors)))
      .at(-1)
      .after.relics.slice(1),
  ).toEqual([
    { id: "EMBER_TEA", counter: RUN_RELICS.get("EMBER_TEA").starts - 1 },
    { id: "GIRYA", counter: 1 },
  ]);
});

const SMITH_WHILE_DYING = [
  NEOW,
  fight({ card_choices: choices("UNHEARD_OF", "UNHEARD_OF", "ANGER", "TAUNT"), cards_gained: [card("UNHEARD_OF")] }),
  fight({ current_hp: 1 }),
  ["rest_site", undefined, { current_hp: 1, rest_site_choices: ["SMITH"], upgraded_cards: ["CARD.BASH"] }],
  ["boss", "ENCOUNTER.VANTOM_BOSS", { current_hp: 0 }],
];

test("smithing at 1 HP before the boss is what mattered most, and an unknown card gets no verdict", async () => {
  const { decisions, matteredMost, unknown, warnings } = await review(
    await readFinishedRun(fileOf(SMITH_WHILE_DYING)),
    HASTY(),
  );
  expect(decisions.map(({ kind }) => kind)).toEqual(["card_reward", "rest", "upgrade"]);
  expect(decisions[0]).toMatchObject({
    options: ["ANGER", "TAUNT", "UNHEARD_OF", "skip"],
    verdict: "unknown",
    gap: null,
  });
  expect(decisions[matteredMost[0]]).toMatchObject({
    ...{
      floor: 4,
      hp: 1,
      taken: "SMITH",
      advised: "HEAL",
      verdict: "differs",
      reason: expect.stringContaining("24 HP"),
    },
  });
  expect(unknown).toEqual(["Unheard Of (card)"]);
  expect(warnings).toEqual([expect.stringContaining("do not add up to its final deck")]);
});

test("a review asks one question at a time, and stops when told", async () => {
  const [planner, stop, told] = [HASTY(), new AbortController(), []];
  let open = 0;
  async function ask(...question) {
    expect(++open).toBe(1);
    if (told.length === 2) stop.abort();
    return planner.ask(...question).finally(() => open--);
  }
  const options = { signal: stop.signal, onProgress: (...counts) => told.push(counts.join("/")) };
  await expect(review(await readFinishedRun(fileOf(SMITH_WHILE_DYING)), { ask }, options)).rejects.toThrow("aborted");
  expect(told).toEqual(["0/3", "1/3"]);
});

test("an unknown character's run is named, and not weighed", async () => {
  const file = fileOf(SMITH_WHILE_DYING, { players: [{ id: 1, character: "CHARACTER.FOOL" }] });
  const { decisions, warnings } = await review(await readFinishedRun(file), HASTY());
  expect([decisions, warnings[0]]).toEqual([[], expect.stringContaining("does not know the Fool")]);
});

test("the command goes through a file, or the latest run, and says what it cannot", async () => {
  const root = newFolder();
  const env = { SPIRELINK_GAME_DIR: root };
  expect(await spirelink(["review"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Name a .run file"),
  });
  newGame({ start: 999 }, root).abandon();
  const game = newGame({ start: 1000, party: STEAM_IDS, local: STEAM_IDS[0] }, root);
  game.playUntil(({ run }) => run.floor > 2).die();
  const copy = fileWith(readFileSync(game.runFile));
  const [plain, json, guessed, other] = await Promise.all(
    [[fileOf(SMITH_WHILE_DYING)], ["--json"], [copy], [copy, "--player", "2"]].map((args) =>
      spirelink(["review", ...args], { env }),
    ),
  );
  expect(plain.stdout).toMatch(
    /^Ironclad, Ascension 0, .*: abandoned on floor 5\.\n[\s\S]*What mattered most\n1\. Floor 4, Rest site, at 1\/80 HP\n +You chose Smith\..*\n +spirelink would have chosen Rest\..*24 HP/,
  );
  const { run, decisions } = JSON.parse(json.stdout);
  expect(run).toMatchObject({ start: 1000, outcome: "death" });
  const { options, taken, advised } = decisions.find(({ kind }) => kind === "card_reward");
  expect(options).toEqual(expect.arrayContaining([taken, advised, "skip"]));
  expect(json.stdout).not.toMatch(/7656119|SEED/);
  expect(guessed.stdout).toMatch(/^Ironclad[\s\S]*this is the host/);
  expect(other.stdout).toMatch(/^Silent/);
});
