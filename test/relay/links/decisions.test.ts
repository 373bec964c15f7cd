// Each screen of each mod as a Decision, with the Run beside it. The bodies follow the mods' contracts.
import { describe, expect, test, vi } from "vitest";
import { screenText } from "../../../relay/driver/screen-text.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { boardBody, combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { playerBody, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { stage } from "../../support/fight.ts";
import { advising } from "../../support/planner.ts";

const fight = () => stage({ hand: "STRIKE WOUND", relics: "BURNING_BLOOD", enemies: [{ attack: 5 }] });
const indexed = (...items) => items.map((item, index) => ({ index, ...item }));
const [ANGER, BASH] = [
  { id: "ANGER", upgraded: false },
  { id: "BASH", upgraded: true },
];
const selection = (purpose, more) => ({
  kind: "cards",
  options: [ANGER, BASH],
  purpose,
  min: 1,
  max: 1,
  canLeave: false,
  ...more,
});
const CARDS = ["愤怒", "痛击+"];

/** Every link's options in the same words. */
function expectChoice(choice, decision, texts) {
  expect(choice.decision).toEqual({ canLeave: false, ...decision });
  expect(screenText(choice).options).toEqual(texts);
}

describe("Spire Mentor", () => {
  const cards = indexed({ id: "ANGER", name: "愤怒" }, { id: "BASH", name: "痛击+", upgrade_level: 1 });
  const relic = { options: indexed({ id: "VAJRA", label: "VAJRA", relic: { id: "VAJRA", name: "金刚杵" } }) };
  const option = (name, more) => ({
    label: name,
    event_id: "WELL",
    text_key: `WELL.pages.DEEPER.options.${name}`,
    relic_id: "",
    will_kill_player: null,
    ...more,
  });
  const RUN = {
    ...{ ascension: 7, gold: 120, hp: 33, max_hp: 71 },
    master_deck: [
      { id: "BASH", upgrade_level: 1, enchantment: "SHARP", enchantment_amount: 2 },
      { id: "ANGER", name: "愤怒" },
    ],
    relics: [
      { id: "PEN_NIB", counter: 4 },
      { id: "VAJRA", counter: null, is_wax: true, is_melted: true },
    ],
    potions: [
      { slot: 0, empty: true },
      { slot: 1, id: "FIRE_POTION" },
    ],
  };
  const SHOP = {
    options: indexed(
      { action: "leave_shop", label: "Leave shop" },
      { action: "buy_card", label: "BASH", price: 50, item: cards[1] },
      { action: "buy_relic", label: "VAJRA", price: 110, item: { id: "VAJRA", name: "金刚杵" } },
      { action: "buy_potion", label: "FIRE_POTION", price: 48, item: { id: "FIRE_POTION" } },
      { action: "remove_card", label: "Remove a card", price: 75 },
    ),
  };
  const SWAP = {
    options: indexed(
      { label: "Leave it", reward: { id: "BLOCK_POTION" }, discard_slot: null },
      { label: "Swap", reward: { id: "BLOCK_POTION" }, discard_slot: 1 },
    ),
  };

  /** The driver keeps a choice that it has answered, until the game moves on. */
  async function shown(kind, fields) {
    const { mod, driver } = await mentorRelay({ planner: advising() });
    await mod.ask(screenRequest(kind, fields, fight(), { floor: 5, run: RUN }));
    return { mod, driver, choice: driver.choice };
  }

  test.each([
    ...["remove", "transform", "upgrade", "enchant", "discard", "exhaust"].map((purpose) => [
      "card_select",
      { cards, prompt_key: `TO_${purpose.toUpperCase()}` },
      selection(purpose),
      CARDS,
    ]),
    ["card_select", { cards, prompt_key: null }, selection("unknown"), CARDS],
    [
      "card_select",
      { cards, min_select: 1, max_select: 3, selected_count: 1 },
      selection("unknown", { min: 0, max: 2, canLeave: true }),
      CARDS,
    ],
    ["card_reward", { cards, can_skip: true }, { kind: "card_reward", options: [ANGER, BASH], canLeave: true }, CARDS],
    ["card_reward", { cards, surface: "choose_a_card", combat: boardBody(fight()) }, selection("take"), CARDS],
    ["card_bundle", { options: indexed({ cards }) }, { kind: "bundle", options: [[ANGER, BASH]] }, ["愤怒 + 痛击+"]],
    ["treasure", relic, { kind: "treasure", options: [{ id: "VAJRA" }] }, ["金刚杵"]],
    ["boss_relic", relic, { kind: "relic", options: [{ id: "VAJRA" }] }, ["金刚杵"]],
    [
      "rest_site",
      { options: indexed({ id: "HEAL", label: "休息", description: "Heal [green]21[/green]." }) },
      { kind: "rest", options: ["HEAL"] },
      ["休息: Heal 21."],
    ],
    [
      "map_select",
      { nodes: indexed({ col: 2, row: 4, type: "RestSite" }) },
      { kind: "map", options: [{ column: 2, row: 4, type: "rest" }] },
      ["RestSite at column 2"],
    ],
    [
      "event",
      {
        options: indexed(
          option("DRINK", { will_kill_player: true }),
          option("PAY", { enabled: false }),
          option("TAKE", { relic_id: "VAJRA" }),
        ),
      },
      {
        kind: "event",
        event: "WELL",
        page: "DEEPER",
        options: [
          { id: "DRINK", kills: true },
          { id: "TAKE", relic: "VAJRA" },
        ],
      },
      ["DRINK (it would kill you)", "TAKE"],
    ],
    [
      "shop",
      SHOP,
      {
        kind: "shop",
        canLeave: true,
        options: [
          { kind: "card", card: BASH, price: 50 },
          { kind: "relic", id: "VAJRA", price: 110 },
          { kind: "potion", id: "FIRE_POTION", price: 48 },
          { kind: "card_removal", price: 75 },
        ],
      },
      ["痛击+ (50 gold)", "金刚杵 (110 gold)", "Fire Potion (48 gold)", "Card Removal (75 gold)"],
    ],
    [
      "potion_swap",
      SWAP,
      { kind: "potion_swap", options: ["FIRE_POTION"], offered: "BLOCK_POTION", canLeave: true },
      ["Block Potion in place of Fire Potion"],
    ],
    [
      "event",
      { options: indexed(option("DROP", { description: "失去[red]愤怒[/red]。" })) },
      { kind: "event", event: "WELL", page: "DEEPER", options: [{ id: "DROP", takes: { kind: "card", card: ANGER } }] },
      ["DROP: 失去愤怒。"],
    ],
    [
      "event",
      { options: indexed(option("BYE", { is_proceed: true })) },
      { kind: "event", event: "WELL", page: "DEEPER", options: [{ id: "PROCEED" }] },
      ["BYE"],
    ],
    [
      "event",
      {
        options: indexed({ label: "Buy", relic_id: "FAKE_MANGO" }, { enabled: false }, { label: "Leave" }),
        stock: [
          { kind: "buy_relic", price: 150, item: { id: "FAKE_ANCHOR" } },
          { kind: "buy_relic", price: 44, item: { id: "FAKE_MANGO", name: "Mango???" } },
        ],
      },
      { kind: "shop", canLeave: true, options: [{ kind: "relic", id: "FAKE_MANGO", price: 44 }] },
      ["Mango??? (44 gold)"],
    ],
  ])("%s (%#)", async (kind, fields, decision, texts) => {
    expectChoice((await shown(kind, fields)).choice, decision, texts);
  });

  test("an answer goes under the mod's own index, which counts the options that we leave out", async () => {
    const { mod, driver } = await mentorRelay();
    driver.setHold(true);
    const advice = mod.ask(screenRequest("potion_swap", SWAP, fight(), { run: RUN }));
    await expect.poll(() => driver.holding).toBe(true);
    driver.pick(0);
    expect((await advice).best).toEqual({ action: "choose", index: 1, label: "Swap" });
  });

  test("a screen has the whole run, with the Ancient and the boss on its map", async () => {
    const map = {
      ...{
        current: { col: 2, row: 1 },
        visited: [
          { col: 3, row: 0 },
          { col: 2, row: 1 },
        ],
      },
      boss: { col: 3, row: 2, id: "VANTOM_BOSS" },
      nodes: [{ col: 2, row: 1, type: "Monster", children: [{ col: 3, row: 2 }] }],
    };
    expect((await shown("treasure", { ...relic, map })).choice.run).toEqual({
      ...{ character: "IRONCLAD", ascension: 7, act: 1, actId: "OVERGROWTH", floor: 5, hp: 33, maxHp: 71, gold: 120 },
      deck: [{ ...BASH, enchantment: { id: "SHARP", amount: 2 } }, ANGER],
      relics: [
        { id: "PEN_NIB", counter: 4 },
        { id: "VAJRA", wax: true, melted: true },
      ],
      ...{ potions: ["FIRE_POTION"], potionSlots: 2, at: { column: 2, row: 1 }, bosses: ["VANTOM_BOSS"] },
      map: [
        { column: 3, row: 0, type: "ancient", next: [2] },
        { column: 2, row: 1, type: "monster", next: [3] },
        { column: 3, row: 2, type: "boss", next: [] },
      ],
    });
  });

  test.each([
    ["before the first", 1, false, ["QUEEN_BOSS"]],
    ["once that is beaten", 2, true, []],
  ])("at Ascension 10 the last act has a second boss, who is unknown: %s", async (_name, row, awaiting, bosses) => {
    const map = {
      ...{ current: { col: 3, row }, boss: { col: 3, row: 2, id: "QUEEN_BOSS" } },
      nodes: [{ col: 3, row: 1, type: "RestSite", children: [{ col: 3, row: 2 }] }],
    };
    const { mod, driver } = await mentorRelay({ planner: advising() });
    const run = { ascension: 10, is_last_act: true, awaiting_second_boss: awaiting };
    await mod.ask(screenRequest("treasure", { ...relic, map }, fight(), { act: 3, run }));
    expect(driver.choice.run.bosses).toEqual(bosses);
    expect(driver.choice.run.map.slice(1)).toEqual([
      { column: 3, row: 2, type: "boss", next: [3] },
      { column: 3, row: 3, type: "boss", next: [] },
    ]);
  });

  test("a deck's card has what it has gained for good, and its design", async () => {
    const { mod, driver } = await mentorRelay({ planner: advising() });
    const master_deck = [
      // Its block starts at 1.
      { id: "GENETIC_ALGORITHM", stats: { block: 10 } },
      { id: "MAD_SCIENCE", type: "Skill", description: "Gain 8 [gold]Block[/gold].\nDraw 3 cards." },
    ];
    await mod.ask(screenRequest("treasure", relic, fight(), { run: { master_deck } }));
    expect(driver.choice.run.deck).toMatchObject([{ growth: 9 }, { design: "WISDOM" }]);
  });

  test("an opening has the run too", async () => {
    const { mod, driver } = await mentorRelay();
    const opened = vi.spyOn(driver, "opened");
    await mod.ask(combatRequest(fight(), { floor: 5, run: RUN }));
    expect(opened.mock.lastCall[0].run).toMatchObject({ floor: 5, gold: 120, deck: [BASH, ANGER] });
  });
});

describe("STS2MCP", () => {
  const cards = indexed({ id: "ANGER", name: "愤怒" }, { id: "BASH", name: "痛击+", is_upgraded: true });
  const relics = indexed({ id: "VAJRA", description: "Strength." });
  const ware = (category, price, more) => ({ category, price, is_stocked: true, can_afford: true, ...more });
  const SHOP = {
    items: indexed(
      ware("card", 50, { card_id: "BASH", card_name: "痛击+" }),
      ware("relic", 300, { relic_id: "VAJRA", can_afford: false }),
      ware("potion", 48, { potion_id: "FIRE_POTION" }),
      ware("card_removal", 75),
    ),
  };
  const STOCK = [
    {
      kind: "shop",
      canLeave: true,
      options: [
        { kind: "card", card: BASH, price: 50 },
        { kind: "potion", id: "FIRE_POTION", price: 48 },
        { kind: "card_removal", price: 75 },
      ],
    },
    ["Bash+ (50 gold)", "Fire Potion (48 gold)", "Card Removal (75 gold)"],
  ];
  const MAP = {
    current_position: { col: 3, row: 0, type: "Ancient" },
    next_options: indexed({ col: 2, row: 1, type: "Unknown" }),
    nodes: [
      { col: 2, row: 1, type: "Unknown", children: [[3, 2]] },
      { col: 3, row: 2, type: "Boss", children: [] },
    ],
    bosses: [{ id: "QUEEN_BOSS" }, { id: "TEST_SUBJECT_BOSS" }],
  };
  const room = (type, screen, player) => ({
    state_type: type,
    [type]: screen,
    run: { act: 3, floor: 34, ascension: 10 },
    player: { ...playerBody(fight()), ...player },
  });

  test.each([
    ...[
      ["upgrade", "upgrade"],
      ["transform", "transform"],
      ["NDeckEnchantSelectScreen", "enchant"],
      ["choose", "take"],
      ["select", "unknown"],
    ].map(([screen_type, purpose]) => ["card_select", { screen_type, cards }, selection(purpose), CARDS]),
    ["card_select", { screen_type: "select", prompt: "Choose a card to Remove.", cards }, selection("remove"), CARDS],
    ["hand_select", { mode: "upgrade_select", cards }, selection("upgrade"), CARDS],
    [
      "hand_select",
      { mode: "simple_select", prompt: "Up to 2.", cards, can_confirm: true },
      selection("unknown", { min: 0, canLeave: true }),
      CARDS,
    ],
    ["card_reward", { cards, can_skip: true }, { kind: "card_reward", options: [ANGER, BASH], canLeave: true }, CARDS],
    ["bundle_select", { bundles: indexed({ cards }) }, { kind: "bundle", options: [[ANGER, BASH]] }, ["愤怒, 痛击+"]],
    ["treasure", { relics }, { kind: "treasure", options: [{ id: "VAJRA" }] }, ["Vajra: Strength."]],
    [
      "relic_select",
      { relics, can_skip: true },
      { kind: "relic", options: [{ id: "VAJRA" }], canLeave: true },
      ["Vajra: Strength."],
    ],
    [
      "rest_site",
      { options: indexed({ id: "HEAL", is_enabled: false }, { id: "SMITH", is_enabled: true }) },
      { kind: "rest", options: ["SMITH"] },
      ["Smith"],
    ],
    [
      "map",
      MAP,
      { kind: "map", options: [{ column: 2, row: 1, type: "unknown" }] },
      ["Unknown at column 2, then Boss"],
    ],
    [
      "rewards",
      {
        items: indexed(
          { type: "gold", gold_amount: 14 },
          { type: "potion", potion_id: "FIRE_POTION" },
          { type: "relic" },
          { type: "card" },
        ),
        can_proceed: true,
      },
      {
        kind: "rewards",
        canLeave: true,
        options: [
          { kind: "gold", amount: 14 },
          { kind: "potion", id: "FIRE_POTION" },
          { kind: "relic" },
          { kind: "card_reward" },
        ],
      },
      ["Gold", "Potion", "Relic", "Card"],
    ],
    ["shop", SHOP, ...STOCK],
    ["fake_merchant", { shop: SHOP }, ...STOCK],
    [
      "event",
      {
        event_id: "PAEL",
        options: indexed(
          { title: "Locked", is_locked: true },
          { title: "Wing", relic_name: "Pael's Wing" },
          { title: "血", relic_name: "血" },
        ),
      },
      { kind: "event", event: "PAEL", page: "INITIAL", options: [{ id: "PAELS_WING", relic: "PAELS_WING" }, {}] },
      ["Wing", "血"],
    ],
    [
      "event",
      { event_id: "PAEL", in_dialogue: true },
      { kind: "event", event: "PAEL", options: [{ id: "CONTINUE" }] },
      ["Continue"],
    ],
    [
      "crystal_sphere",
      { clickable_cells: [{ x: 3, y: 4 }] },
      { kind: "event", event: "CRYSTAL_SPHERE", options: [{ id: "REVEAL_3,4" }] },
      ["Reveal 3,4"],
    ],
  ])("%s (%#)", async (type, screen, decision, texts) => {
    const { driver, show } = await linkedRelay({ paces: { shop: 2 } });
    await show(room(type, screen));
    expectChoice(driver.choice, decision, texts);
  });

  test("a screen has the run, with the map as last opened and a fork's own deck", async () => {
    const { driver, show } = await linkedRelay();
    const player = {
      ...{ hp: 33, max_hp: 71, gold: 120, max_potion_slots: 2, deck: cards },
      relics: [
        { id: "BURNING_BLOOD", counter: null },
        { id: "PEN_NIB", counter: 4 },
      ],
      potions: [{ slot: 1, id: "FIRE_POTION" }],
    };
    await show(room("map", MAP));
    await show(room("relic_select", { relics }, player));
    expect(driver.choice.run).toEqual({
      ...{ character: "IRONCLAD", ascension: 10, act: 3, actId: "GLORY", floor: 34, hp: 33, maxHp: 71, gold: 120 },
      ...{ deck: [ANGER, BASH], deckInferred: false, relics: [{ id: "BURNING_BLOOD" }, { id: "PEN_NIB", counter: 4 }] },
      ...{
        potions: ["FIRE_POTION"],
        potionSlots: 2,
        at: { column: 3, row: 0 },
        bosses: ["QUEEN_BOSS", "TEST_SUBJECT_BOSS"],
      },
      map: [
        { column: 2, row: 1, type: "unknown", next: [3] },
        { column: 3, row: 2, type: "boss", next: [] },
      ],
    });
  });

  test("an opening has the run too, with the deck that its fight shows", async () => {
    const { driver, show } = await linkedRelay();
    const opened = vi.spyOn(driver, "opened");
    await show(stateBody(fight(), { floor: 5 }));
    expect(opened.mock.lastCall[0].run).toMatchObject({
      floor: 5,
      deck: [{ id: "STRIKE_IRONCLAD" }],
      deckInferred: true,
    });
  });

  test("on a deck screen of unknown purpose no card is advised, since it may be about to be lost", async () => {
    const { driver, show } = await linkedRelay();
    const deck = indexed({ id: "BLUDGEON" }, { id: "REGRET" });
    await show(room("card_select", { screen_type: "select", cards: deck }, { deck }));
    expect([driver.suggested, driver.screenAdvice.whyNot]).toEqual([undefined, expect.stringContaining("cannot tell")]);
  });
});
