// What differs between the builds of STS2MCP. The bodies follow each build's own reference.
import { describe, expect, test } from "vitest";
import { screenText } from "../../../relay/driver/screen-text.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { cards, DECK, indexed, MAP, point, room, ware } from "../../arena/sts2mcp-rooms.ts";
import { stage } from "../../support/fight.ts";

const ONE_STRIKE = { hand: "STRIKE", relics: "BURNING_BLOOD", enemies: [{ attack: 5 }] };
const STRIKE = { action: "play_card", card_index: 0, target: "1" };
const FIGHT = stateBody(stage(ONE_STRIKE));
const withPlayer = (state, more) => ({ ...state, player: { ...state.player, ...more } });
const EVENT = { event_id: "BUGSLAYER", options: indexed({ title: "一" }, { title: "二" }) };

test.each([
  ["is_resolving", { ...FIGHT, is_resolving: true }, FIGHT],
  ["actions_disabled", { ...FIGHT, battle: { ...FIGHT.battle, actions_disabled: true } }, FIGHT],
  ["a map's transition_in_flight", room("map", { ...MAP, transition_in_flight: true }), room("map", MAP, DECK)],
  [
    "an event's transition_in_flight",
    room("event", { ...EVENT, transition_in_flight: true }),
    room("event", EVENT, DECK),
  ],
])("nothing is sent until %s falls", async (_name, busy, ready) => {
  const { mod, driver, show } = await linkedRelay();
  driver.play("run");
  await show(busy);
  expect([mod.posts, driver.isAsked]).toEqual([[], false]);
  mod.show(ready);
  await expect.poll(() => mod.posts).toHaveLength(1);
});

test("a selection is answered while other actions are disabled", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  const battle = { ...FIGHT.battle, actions_disabled: true };
  await show({ ...FIGHT, battle, state_type: "hand_select", hand_select: { cards: cards("WOUND") } });
  expect(mod.posts).toEqual([{ action: "combat_select_card", card_index: 0 }]);
});

describe("Zephreo's fork", () => {
  test.each([
    [0, STRIKE],
    [3, { action: "end_turn" }],
  ])("under Sloth 3 with %i cards played, autopilot sends %j", async (played, post) => {
    const { mod, show } = await linkedRelay({ autopilot: true });
    await show(withPlayer(FIGHT, { status: [{ id: "SLOTH_POWER", amount: 3, display_amount: played }] }));
    expect(mod.posts).toEqual([post]);
  });

  test("a hidden power is left out, as other builds leave it", async () => {
    const { driver, show } = await linkedRelay();
    await show(withPlayer(FIGHT, { status: [{ id: "TRACKER_POWER", amount: 1, is_visible: false }] }));
    expect(driver.fight.player.powers).toEqual([]);
  });

  test("the deck is the mod's own, with its enchantments", async () => {
    const { show, survey } = await linkedRelay();
    const deck = [
      { id: "BASH", is_upgraded: true, enchantment: "PerfectFit" },
      { id: "ANGER", enchantment: null },
    ];
    await show(withPlayer(FIGHT, { deck }));
    const { run } = await survey();
    expect([run.deckInferred, ...run.deck]).toEqual([
      false,
      { id: "BASH", upgraded: true, enchantment: { id: "PERFECT_FIT", amount: 1 } },
      { id: "ANGER", upgraded: false },
    ]);
  });

  const items = indexed(ware("relic", { relic_id: "VAJRA" }));
  const shop = (more, place) => room("shop", { items, inventory_open: false, can_proceed: true, ...more }, place);

  test.each([
    ["opens the wares and then buys", false, [{ action: "shop_open" }, { action: "shop_purchase", index: 0 }]],
    ["is held back by Stop once the wares are open", true, [{ action: "shop_open" }]],
  ])("a purchase %s", async (_name, stops, posts) => {
    // Reading leaves the wares shut, so the shop is read as often as any room.
    const { mod, driver, show } = await linkedRelay({ paces: { shop: 600_000 } });
    await show(shop());
    mod.onPost = () => {
      if (stops) driver.stop();
      mod.show(shop({ inventory_open: true, can_proceed: false }));
    };
    driver.pick(0);
    await mod.readAgain(16);
    expect(mod.posts).toEqual(posts);
  });

  test("the map is offered while the shop that was left still hides it, and the next room has its place", async () => {
    const { mod, driver, show } = await linkedRelay();
    await show(room("map", MAP, { floor: 1 }));
    await show(shop());
    await show(shop({ can_proceed: false, next_options: indexed(point(2, 2, "RestSite")) }));
    expect(driver.choice.decision).toMatchObject({ kind: "map", options: [{ column: 2, row: 2, type: "rest" }] });
    mod.onPost = () => mod.show(shop({ can_proceed: false }));
    driver.pick(0);
    await mod.readAgain(16);
    expect([mod.posts, driver.choice]).toEqual([[{ action: "choose_map_node", index: 0 }], undefined]);
    await show(room("rest_site", { can_proceed: true }, { floor: 3 }));
    expect(driver.choice.run.at).toEqual({ column: 2, row: 2 });
  });

  test("an option's key gives its id in any language", async () => {
    const { driver, show } = await linkedRelay();
    const gift = (id) => ({ option_key: `PAEL.pages.INITIAL.options.${id}`, title: "血", relic_name: "血" });
    await show(room("event", { event_id: "PAEL", is_ancient: true, options: indexed(gift("PAELS_EYE"), gift("NEW")) }));
    expect(driver.choice.decision.options).toEqual([
      { id: "PAELS_EYE", relic: "PAELS_EYE" },
      { id: "NEW", relic: "NEW" },
    ]);
  });
});

describe("cat12079801's fork", () => {
  const paused = ({ run, player }) => ({ state_type: "menu", menu_screen: "pause", in_run: true, run, player });

  test("a pause keeps the map, the fight and the run, and play goes on after it", async () => {
    const { mod, driver, events, show, survey } = await linkedRelay();
    await show(room("map", MAP, { floor: 1 }));
    await show(FIGHT);
    const { id } = driver.fight;
    await show(paused(FIGHT));
    driver.play("run");
    await mod.readAgain();
    expect((await survey()).run).toMatchObject({ at: { column: 1, row: 1 }, bosses: ["VANTOM_BOSS"] });
    expect(mod.posts).toEqual([]);
    await show(FIGHT);
    expect([driver.fight.id, driver.mode, mod.posts]).toEqual([id, "run", [STRIKE]]);
    await show(room("rewards", { items: [] }));
    const kinds = events.map(({ kind }) => kind).filter((kind) => /^(fight|run)_/.test(kind));
    expect(kinds).toEqual(["run_started", "fight_started", "fight_won"]);
  });

  test("its character and deck hold through a fight, in which it shows no deck", async () => {
    const { show, survey } = await linkedRelay();
    const player = { character_id: "REGENT", relics: [] };
    await show(room("map", MAP, { floor: 1, ...player, deck: cards("ANGER") }));
    await show(withPlayer(FIGHT, player));
    expect((await survey()).run).toMatchObject({ character: "REGENT", deck: [{ id: "ANGER" }], deckInferred: false });
  });

  test("the reward that it calls skipped is not offered", async () => {
    const { mod, driver, show } = await linkedRelay();
    await show(room("rewards", { items: indexed({ type: "card", skipped: false }, { type: "card", skipped: true }) }));
    expect(driver.choice.decision.options).toHaveLength(1);
    driver.pick(0);
    await expect.poll(() => mod.posts).toEqual([{ action: "claim_reward", index: 0 }]);
  });

  test("a card reward's alternatives come after its cards", async () => {
    const { mod, driver, show } = await linkedRelay();
    const alternatives = indexed(
      { option_id: "Skip" },
      { option_id: "REROLL", enabled: false },
      { option_id: "SACRIFICE", title: "Sacrifice" },
    );
    await show(room("card_reward", { cards: [{ index: 0, id: "ANGER" }], can_skip: true, alternatives }));
    expect(screenText(driver.choice)).toMatchObject({ options: ["Anger", "Sacrifice"], finish: "skip" });
    driver.pick(1);
    await expect.poll(() => mod.posts).toEqual([{ action: "select_card_reward_alternative", option_id: "SACRIFICE" }]);
  });

  test("a grid's own marks and bounds count the player's picks too", async () => {
    const { driver, show } = await linkedRelay();
    const marked = cards("BASH", "ANGER", "WOUND").map((card) => ({ ...card, selected: card.index === 0 }));
    await show(room("card_select", { screen_type: "transform", cards: marked, min_select: 3, max_select: 3 }));
    expect(driver.choice.decision).toMatchObject({ options: [{ id: "ANGER" }, { id: "WOUND" }], min: 2, max: 2 });
  });
});

describe("a build before 0.4.0", () => {
  const { player, ...rest } = FIGHT;
  const items = indexed({ category: "relic", relic_id: "VAJRA", cost: 150, is_stocked: true, can_afford: true });

  test.each([
    ["fight", { ...rest, battle: { ...FIGHT.battle, player } }],
    ["shop", { state_type: "shop", run: FIGHT.run, shop: { player, items } }],
  ])("in a %s is named, with what to install, until a newer one answers", async (_name, state) => {
    const { mod, relay, driver, status, show } = await linkedRelay({ autopilot: true, paces: { shop: 2 } });
    await show(state);
    await show({ state_type: "menu", menu_screen: "main" });
    const text = expect.stringMatching(/older than 0\.4\.0.*Zephreo.*cat12079801/);
    expect(status()).toEqual({ state: "fault", text });
    expect(relay.told("problem")).toEqual([expect.stringMatching(/too old.*Autopilot is now off/), text]);
    expect([driver.choice, driver.mode, mod.posts]).toEqual([undefined, "advice", []]);
    await show(FIGHT);
    expect(status().state).toBe("connected");
  });

  test("a ware's price may be its cost, and one with neither is not offered", async () => {
    const { driver, show } = await linkedRelay({ paces: { shop: 2 } });
    await show(room("shop", { items: [...items, { ...items[0], index: 1, cost: undefined }] }));
    expect(screenText(driver.choice).options).toEqual(["Vajra (150 gold)"]);
  });
});
