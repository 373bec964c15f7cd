// The screens of a run through STS2MCP, and what is seen of the run.
import { expect, test } from "vitest";
import { screenText } from "../../../relay/driver/screen-text.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { cards, indexed, MAP, room, ware } from "../../arena/sts2mcp-rooms.ts";
import { stage } from "../../support/fight.ts";

const staged = stage({ hand: "STRIKE WOUND DAZED", relics: "BURNING_BLOOD", enemies: [{ attack: 5 }] });
const FIGHT = stateBody(staged, { chinese: true });
const inFight = (type, screen) => ({ ...room(type, screen), player: FIGHT.player });

const SHOP = {
  items: indexed(
    ware("card", { is_stocked: false }),
    ware("relic", { relic_id: "VAJRA", price: 200, can_afford: false }),
    ware("card", { card_id: "ANGER", card_name: "愤怒", on_sale: true }),
  ),
  can_proceed: false,
};
const REWARDS = { items: indexed({ type: "gold", gold_amount: 14 }, { type: "card" }), can_proceed: true };
const RELICS = indexed({ id: "VAJRA" }, { id: "ANCHOR" });
const EVENT = { event_id: "WELL", options: indexed({ title: "喝", is_locked: true }, { title: "离开" }) };
const REST = { options: indexed({ id: "HEAL", is_enabled: false }, { id: "SMITH", is_enabled: true }) };
const ancient = (event_id) => ({ event_id, is_ancient: true, options: [] });

test.each([
  ["map", MAP, 1, { action: "choose_map_node", index: 1 }],
  ["rewards", REWARDS, 1, { action: "claim_reward", index: 1 }],
  ["rewards", REWARDS, "leave", { action: "proceed" }],
  ["card_reward", { cards: cards("ANGER", "BASH") }, 1, { action: "select_card_reward", card_index: 1 }],
  ["card_reward", { cards: cards("ANGER"), can_skip: true }, "leave", { action: "skip_card_reward" }],
  ["card_select", { screen_type: "choose", cards: cards("ANGER") }, 0, { action: "select_card", index: 0 }],
  ["event", EVENT, 0, { action: "choose_event_option", index: 1 }],
  ["event", { ...EVENT, in_dialogue: true }, 0, { action: "advance_dialogue" }],
  ["rest_site", REST, 0, { action: "choose_rest_option", index: 1, option_id: "SMITH" }],
  ["shop", SHOP, 0, { action: "shop_purchase", index: 2 }],
  ["shop", SHOP, "leave", { action: "proceed" }],
  ["fake_merchant", { shop: SHOP }, 0, { action: "shop_purchase", index: 2 }],
  ["treasure", { relics: RELICS }, 1, { action: "claim_treasure_relic", index: 1 }],
  ["relic_select", { relics: RELICS }, 1, { action: "select_relic", index: 1 }],
  ["relic_select", { relics: RELICS, can_skip: true }, "leave", { action: "skip_relic_selection" }],
  ["bundle_select", { bundles: indexed({ cards: cards("ANGER") }) }, 0, { action: "select_bundle", index: 0 }],
  ["crystal_sphere", { clickable_cells: [{ x: 3, y: 4 }] }, 0, { action: "crystal_sphere_click_cell", x: 3, y: 4 }],
])("%s waits for a pick even under autopilot, and sends it (%#)", async (type, screen, pick, post) => {
  const { mod, driver, show } = await linkedRelay({ autopilot: true, paces: { shop: 2 } });
  await show(room(type, screen));
  mod.onPost = () => mod.show(room("map", MAP, { floor: 3 }));
  driver.pick(pick);
  await driver.settled();
  expect([mod.posts, driver.choice.decision.kind]).toEqual([[post], "map"]);
});

test.each([
  ["the map, looked at in a fight", inFight("map", MAP)],
  ["a screen of a newer mod", inFight("something_new", {})],
  ["a selection with nothing to pick", inFight("card_select", { cards: [] })],
  ["a chest that is opening", room("treasure", { message: "Opening" })],
  ["the end of a run", room("game_over", { options: ["main_menu"] })],
  ["a menu", { state_type: "menu", menu_screen: "main", options: ["abandon_run", "quit"] }],
])("%s has no legal action, so autopilot waits", async (_name, state) => {
  const { mod, relay, driver, show } = await linkedRelay({ autopilot: true, paces: { shop: 2 } });
  await show(state);
  expect([mod.posts, driver.choice, relay.told("problem")]).toEqual([[], undefined, []]);
});

test("a pick that leads to a dead end is still answered", async () => {
  const { mod, driver, show } = await linkedRelay();
  await show(room("event", EVENT));
  mod.onPost = () => mod.show(room("overlay", {}));
  driver.pick(0);
  await driver.settled();
  expect(screenText(driver.choice)).toMatchObject({ kind: "overlay", options: [] });
});

test("on a pick-two screen that hides its picks, each card is toggled once and then confirmed", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  const screen = { screen_type: "simple_select", cards: cards("WOUND", "BASH", "BASH") };
  mod.onPost = () => mod.show(inFight("card_select", { ...screen, can_confirm: mod.posts.length >= 2 }));
  await show(inFight("card_select", screen));
  await expect.poll(() => mod.posts.length).toBe(3);
  expect(mod.posts).toEqual([
    { action: "select_card", index: 1 },
    { action: "select_card", index: 2 },
    { action: "confirm_selection" },
  ]);
});

test("a screen that stays open after its confirmation is handed to the player", async () => {
  const { mod, driver } = await linkedRelay({ autopilot: true, paces: { effect: 20 } });
  mod.show(inFight("card_select", { cards: cards("BASH"), preview_showing: true, can_confirm: true }));
  await expect.poll(() => driver.stall).toMatch(/nothing changed/);
  await mod.readAgain();
  expect(mod.posts).toEqual([{ action: "confirm_selection" }]);
});

test.each([
  ["Discard a card.", 1, false],
  ["Discard 2 cards.", 2, false],
  ["Discard up to 1 card.", 1, true],
  ["Discard any number of cards.", 2, true],
])("in the enemies' turn, '%s' takes %i, as the indices close up", async (prompt, count, optional) => {
  const { mod } = await linkedRelay({ autopilot: true });
  const [held, picked] = [["STRIKE_IRONCLAD", "WOUND", "DAZED"], []];
  const state = () => ({
    ...inFight("hand_select", {
      ...{ mode: "simple_select", prompt, cards: cards(...held), selected_cards: cards(...picked) },
      can_confirm: optional || picked.length === count,
    }),
    battle: { ...FIGHT.battle, turn: "enemy", is_play_phase: false },
  });
  mod.onPost = ({ action, card_index }) => {
    if (action === "combat_select_card") picked.push(...held.splice(card_index, 1));
    mod.show(state());
  };
  mod.show(state());
  await expect.poll(() => mod.posts.at(-1)).toEqual({ action: "combat_confirm_selection" });
  expect([mod.posts.length, picked.length, held[0]]).toEqual([count + 1, count, "STRIKE_IRONCLAD"]);
});

test("while a choice is open, no card is played and no turn ended", async () => {
  const { mod, driver, show } = await linkedRelay();
  await show(FIGHT);
  await show({ ...inFight("hand_select", { cards: cards("WOUND") }), battle: FIGHT.battle });
  expect(() => driver.submit({ type: "endTurn" })).toThrow(/screen is open/);
  expect(mod.posts).toEqual([]);
});

test("a shop is read once, and then only on request", async () => {
  const { mod, driver, survey } = await linkedRelay({ paces: { shop: 600_000 } });
  mod.show(room("shop", SHOP));
  await expect.poll(() => driver.choice?.decision.kind).toBe("shop");
  expect((await survey()).shop).toEqual([
    { kind: "relic", id: "VAJRA", price: 200 },
    { kind: "card", card: { id: "ANGER", upgraded: false }, price: 50 },
  ]);
  expect(mod.actingReads).toBe(2);
});

test("the fight after a shop is noticed", async () => {
  const { mod, driver } = await linkedRelay({ paces: { shop: 30 } });
  mod.show(room("shop", SHOP, { floor: 1 }));
  await expect.poll(() => driver.choice?.decision.kind).toBe("shop");
  mod.show(FIGHT);
  await expect.poll(() => driver.plan?.forecast.damage).toBe(6);
});

test("the survey has the map, the rewards while they last, and a deck inferred from the last fight", async () => {
  const { mod, driver, show, survey } = await linkedRelay();
  await show(stateBody(stage({ hand: "STRIKE+ SHIV", draw: "BASH DAZED" })));
  await show(room("rewards", REWARDS));
  expect((await survey()).rewards).toEqual([{ kind: "gold", amount: 14 }, { kind: "card_reward" }]);
  await show(room("card_reward", { cards: cards("ANGER") }));
  mod.onPost = () => mod.show(room("map", MAP));
  driver.pick(0);
  await driver.settled();
  const { run, rewards } = await survey();
  expect(rewards).toBeUndefined();
  expect(run).toMatchObject({
    deck: [{ id: "ANGER" }, { id: "BASH", upgraded: false }, { id: "STRIKE_IRONCLAD", upgraded: true }],
    deckInferred: true,
    at: { column: 0, row: 0 },
    bosses: ["VANTOM_BOSS"],
    map: [
      { column: 0, row: 0, type: "ancient", next: [1] },
      { column: 1, row: 1, type: "monster", next: [] },
    ],
  });
});

test("a run in Chinese gives its events", async () => {
  const { events, show } = await linkedRelay({ paces: { shop: 2 } });
  const elite = (setup) =>
    stateBody(stage({ relics: "BURNING_BLOOD", ...setup }), { chinese: true, rank: "elite", floor: 2 });
  await show(room("event", ancient("NEOW"), { floor: 1 }));
  await show(elite({ potions: ["FIRE_POTION"] }));
  await show(elite({ turn: 2, hp: 41 }));
  await show(room("rewards", REWARDS));
  await show(room("shop", SHOP, { floor: 3 }));
  await show(room("map", MAP, { act: 2, floor: 17, hp: 12 }));
  await show(room("event", ancient("PAEL"), { act: 2, floor: 18, hp: 80 }));
  const of = (kind) => events.filter((event) => event.kind === kind);
  expect(of("run_started")).toMatchObject([{ run: { character: "IRONCLAD" } }]);
  expect(of("room_entered").map(({ run }) => run.room.npc)).toEqual(["NEOW", "MERCHANT", "PAEL"]);
  expect(of("potion_used")).toHaveLength(1);
  expect(of("fight_won")).toMatchObject([{ fight: { rank: "elite", lowestHp: 41, flawless: false } }]);
  expect(of("act_entered").at(-1).run).toMatchObject({ act: 2, hp: 12 });
});

test("a fight that is left for the menu and loaded again is not won", async () => {
  const { events, show } = await linkedRelay();
  await show(FIGHT);
  await show({ state_type: "menu", menu_screen: "main" });
  await show({ ...room("monster"), message: "Combat ended." });
  await show(FIGHT);
  expect(events.map(({ kind }) => kind).filter((kind) => /^(fight|run)_/.test(kind))).toEqual([
    "run_started",
    "fight_started",
  ]);
});

const LAST = { act: 3, floor: 48 };
test.each([
  ["a death in a fight", stateBody(staged, LAST), {}, "death"],
  ["the Architect", room("event", { event_id: "THE_ARCHITECT" }, LAST), {}, "victory"],
  ["one more win in the profile", room("map", MAP, LAST), { total_wins: 1 }, "victory"],
  ["one more loss in the profile", room("event", EVENT, LAST), { total_losses: 1 }, "death"],
  ["nothing to go by", room("event", EVENT, LAST), {}, "unknown"],
])("with no HP left either way, %s tells how the run ended", async (_name, before, profile, outcome) => {
  const { mod, events, show } = await linkedRelay();
  await show(before);
  mod.profile = { ...mod.profile, ...profile };
  await show(room("game_over", {}, { ...LAST, hp: 0 }));
  expect(events.filter(({ kind }) => kind === "run_ended")).toMatchObject([{ outcome }]);
});

test("a selection names the cards that are picked already", async () => {
  const { driver, show } = await linkedRelay();
  await show(
    inFight("hand_select", { prompt: "Exhaust 2.", cards: cards("BASH"), selected_cards: [{ name: "Strike" }] }),
  );
  expect(screenText(driver.choice).prompt).toBe("Exhaust 2. Picked: Strike.");
  await show(inFight("card_select", { prompt: "Take 2.", cards: cards("BASH", "ANGER") }));
  driver.pick(1);
  await expect
    .poll(() => driver.choice && screenText(driver.choice).prompt)
    .toBe(`Take 2. Picked: ${cards("ANGER")[0].name}.`);
});
