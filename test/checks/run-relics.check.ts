// Every relic's effect outside fights, played, against the reference's numbers.
import { describe, expect, test } from "vitest";
import { CHARACTERS, FIGHT_RELICS, power, rarityOf, startingDeck } from "../../relay/game/index.ts";
import { advance } from "../../relay/game/run/advance.ts";
import {
  answer,
  beginFight,
  canEnchant,
  decisionOf,
  isEternal,
  type RoomType,
  RUN_RELICS,
  type RunState,
  steps,
  tradable,
} from "../../relay/game/run/index.ts";
import { chooseCards } from "../../relay/planner/choose.ts";
import {
  after,
  before,
  choose,
  deckOf,
  finishRoom,
  idsOf,
  inRoom,
  relicsOf,
  runWith,
  screen,
  win,
} from "../support/run.ts";
import { CARDS, ENCHANTMENT_FACTS, RELIC_FACTS, seeds, staged, takes, watch } from "./run-support.ts";

const relics = Object.values(RELIC_FACTS);
const like = (fields) => expect.objectContaining(fields);
const many = (n: number, item: unknown = expect.anything()) => Array(n).fill(item);
const fact = (fields) => ({
  asymmetricMatch: (card) => Object.entries(fields).every(([name, value]) => CARDS[card.id][name] === value),
});
const cards = (...ids: string[]) => ids.map((id) => like({ id }));
const removes = (n: number) => ({ removed: many(n), picks: n });
const upgrades = (n: number, picks = 0, card?: unknown) => ({ upgraded: many(n, card), picks });
const raises = ({ max_hp }) => ({ maxHp: max_hp, hp: max_hp });
const pays = ({ gold }) => ({ gold });
const adds = (id: string) => (vars) => ({ added: many(vars.cards ?? 1, like({ id })) });
const enchants =
  (id: string, n: number, picks: number, optional = 0) =>
  (_vars, relic) => ({
    ...{ picks, optional },
    enchanted: many(n, like({ enchantment: { id, amount: ENCHANTMENT_FACTS[id].sources[relic] } })),
  });
const offers = (...lists: unknown[][]) => ({
  offers: lists.map((list) => ({ cards: list, forced: false })),
  added: many(lists.length),
});
const threeOf = (rarity: string) => many(3, fact({ rarity }));
const CURSE = { asymmetricMatch: ({ id }) => RELIC_FACTS.NEOWS_BONES.note.split(/\W+/).includes(id) };

/** What each does to the staged run, beyond joining it. */
const PICKUPS = {
  ALCHEMICAL_COFFER: (v) => ({ slots: v.potion_slots, potions: many(v.potion_slots) }),
  ARCANE_SCROLL: (v) => ({ added: many(v.cards, fact({ rarity: "Rare", pool: "ironclad" })) }),
  ARCHAIC_TOOTH: () => ({ removed: cards("BASH"), added: cards("BREAK") }),
  ASTROLABE: (v) => ({ ...removes(v.cards), added: many(v.cards, like({ upgraded: true })) }),
  BEAUTIFUL_BRACELET: (v, id) => enchants("SWIFT", v.cards, 0)(v, id),
  BIG_MUSHROOM: raises,
  BIIIG_HUG: (v) => removes(v.cards),
  BLOOD_SOAKED_ROSE: adds("ENTHRALLED"),
  BYRDPIP: () => ({ removed: cards("BYRDONIS_EGG"), added: cards("BYRD_SWOOP") }),
  CALLING_BELL: () => ({
    added: cards("CURSE_OF_THE_BELL"),
    relics: ["Common", "Uncommon", "Rare"].map((rarity) => ({
      asymmetricMatch: (id) => RELIC_FACTS[id].rarity === rarity,
    })),
  }),
  CAULDRON: (v) => ({ potions: many(v.potions) }),
  CLAWS: (v) => ({ ...removes(v.cards), optional: v.cards, ...adds("MAUL")(v) }),
  CURSED_PEARL: (v) => ({ ...pays(v), added: cards("GREED") }),
  DISTINGUISHED_CAPE: (v) => ({ added: [...many(v.curses, CURSE), ...adds("APPARITION")(v).added] }),
  DOLLYS_MIRROR: () => ({ picks: 1, added: cards("STRIKE_IRONCLAD") }),
  DOWSING_ROD: adds("DOWSING"),
  DUSTY_TOME: () => ({ added: [{ id: "CORRUPTION", upgraded: true }] }),
  ELECTRIC_SHRYMP: enchants("IMBUED", 1, 1),
  EMPTY_CAGE: (v) => removes(v.cards),
  FAKE_LEES_WAFFLE: (v) => ({ hp: v.heal_percent }),
  FAKE_MANGO: raises,
  FRAGRANT_MUSHROOM: (v) => ({ hp: -v.hp_loss, ...upgrades(v.cards) }),
  GLASS_EYE: (v) =>
    offers(
      ...many(v.common, threeOf("Common")),
      ...many(v.uncommon, threeOf("Uncommon")),
      ...many(v.rare, threeOf("Rare")),
    ),
  GNARLED_HAMMER: (v, id) => enchants("SHARP", v.cards, v.cards, v.cards)(v, id),
  GOLDEN_PEARL: pays,
  HEFTY_TABLET: (v) => ({
    ...offers(many(v.cards, fact({ rarity: "Rare" }))),
    added: [fact({ rarity: "Rare" }), ...cards("INJURY")],
  }),
  JEWELRY_BOX: adds("APOTHEOSIS"),
  KALEIDOSCOPE: (v) =>
    offers(...many(v.cards, many(3, { asymmetricMatch: ({ id }) => CARDS[id].pool !== "ironclad" }))),
  KIFUDA: (v, id) => enchants("ADROIT", v.cards, v.cards, v.cards)(v, id),
  LARGE_CAPSULE: (v) => ({ relics: many(v.relics), added: cards("STRIKE_IRONCLAD", "DEFEND_IRONCLAD") }),
  LEAD_PAPERWEIGHT: (v) => offers(many(v.cards, fact({ pool: "colorless" }))),
  LEAFY_POULTICE: (v) => ({
    maxHp: -v.max_hp_loss,
    removed: cards("STRIKE_IRONCLAD", "DEFEND_IRONCLAD"),
    added: many(2),
  }),
  LEES_WAFFLE: (v) => ({ maxHp: v.max_hp, hp: 50 + v.max_hp }),
  LOOMING_FRUIT: raises,
  LOST_COFFER: (v) => ({ ...offers(...many(v.card_rewards, many(3))), potions: many(v.potions) }),
  MANGO: raises,
  NEOWS_SACRIFICE: () => ({ potions: ["AMBERGRIS"], added: cards("GUILTY") }),
  NEOWS_TALISMAN: () => ({ upgraded: cards("STRIKE_IRONCLAD", "DEFEND_IRONCLAD") }),
  NEOWS_TORMENT: adds("NEOWS_FURY"),
  NEW_LEAF: (v) => ({ ...removes(v.cards), added: many(v.cards) }),
  NUTRITIOUS_OYSTER: raises,
  NUTRITIOUS_SOUP: enchants("TEZCATARAS_EMBER", 3, 0),
  OLD_COIN: pays,
  ORRERY: (v) => offers(...many(v.cards, many(3))),
  PAELS_CLAW: enchants("GOOPY", 3, 0),
  PAELS_GROWTH: enchants("CLONE", 1, 1),
  PAELS_HORN: adds("RELAX"),
  PAELS_TOOTH: (v) => removes(v.cards),
  PANDORAS_BOX: () => ({ removed: many(6, fact({ rarity: "Basic" })), added: many(6, fact({ pool: "ironclad" })) }),
  PEAR: raises,
  PHIAL_HOLSTER: (v) => ({ slots: v.potion_slots, potions: many(v.potions) }),
  POMANDER: (v) => upgrades(v.cards, v.cards),
  POTION_BELT: (v) => ({ slots: v.potion_slots }),
  PRECARIOUS_SHEARS: (v) => ({ ...removes(v.cards), hp: -v.damage }),
  PRECISE_SCISSORS: (v) => removes(v.cards),
  PRESERVED_FOG: (v) => ({ ...removes(v.cards), added: cards("FOLLY") }),
  PUNCH_DAGGER: enchants("MOMENTUM", 1, 1),
  ROYAL_STAMP: enchants("ROYALLY_APPROVED", 1, 1),
  SAND_CASTLE: (v) => upgrades(v.cards),
  SCROLL_BOXES: (v) => ({
    added: [...many(v.common, fact({ rarity: "Common" })), ...many(v.uncommon, fact({ rarity: "Uncommon" }))],
  }),
  SEA_GLASS: (v) => ({
    offers: many(v.cards),
    added: ["Common", "Uncommon", "Rare"].flatMap((rarity) => many(v.cards / 3, fact({ rarity }))),
  }),
  SERE_TALON: (v) => ({ maxHp: -v.max_hp_loss, added: many(v.wishes, like({ id: "WISH" })) }),
  SIGNET_RING: pays,
  SILKEN_TRESS: () => ({ gold: -500 }),
  SMALL_CAPSULE: (v) => ({ relics: many(v.relics) }),
  STORYBOOK: adds("BRIGHTEST_FLAME"),
  STRAWBERRY: raises,
  TANXS_WHISTLE: adds("WHISTLE"),
  TOUCH_OF_OROBAS: () => ({ lostRelics: ["CRACKED_CORE"], relics: ["INFUSED_CORE"] }),
  TOY_BOX: (v) => ({ relics: many(v.relics) }),
  TRI_BOOMERANG: (v, id) => enchants("INSTINCT", v.cards, v.cards)(v, id),
  WAR_PAINT: (v) => upgrades(v.cards, 0, fact({ type: "Skill" })),
  WHETSTONE: (v) => upgrades(v.cards, 0, fact({ type: "Attack" })),
  YUMMY_COOKIE: (v) => upgrades(v.cards, v.cards),
};

/** Holding the relic, at the foot of a path through these rooms. */
const holding = (id: string, rooms: RoomType[] = [], parts = {}, seed = 1) =>
  finishRoom(before(rooms, parts, seed, [steps.relic(id)]));
const entering = (id: string, room: RoomType, parts = {}, seed = 1) => answer(holding(id, [room], parts, seed), 0);
const doing = (id: string, ...what) => after({ relics: relicsOf(id) }, what);
const loot = (state: RunState, kind: string) =>
  screen(win(state), "rewards").options.filter((item) => item.kind === kind);
const rewardCards = (state: RunState) => screen(choose(win(state), "card_reward"), "card_reward").options;
const offered = (id: string) => seeds(40).flatMap((seed) => rewardCards(entering(id, "monster", {}, seed)));
const leaveAll = (state: RunState) => {
  while (decisionOf(state)?.canLeave) answer(state, "leave");
  return state;
};
/** What `read` gives in each room in turn. */
const through = (id: string, rooms: RoomType[], read, parts = {}) => {
  const state = holding(id, rooms, parts);
  return rooms.map(() => {
    const result = read(answer(state, 0));
    finishRoom(leaveAll(decisionOf(state) ? state : win(state)));
    return result;
  });
};
const fights = (n: number) => many(n, "monster");
const nth = (n: number, last, others) => [...many(n - 1, others), last];
const counterIn = (id: string) => (state) => beginFight(state, chooseCards).relics.find((held) => held.id === id)?.n;
const upgradesIn = ({ run }: RunState) => run.deck.filter(({ upgraded }) => upgraded).length - 3;
const prices = (state: RunState) => screen(state, "shop").options.map(({ price }) => price);

const healsAfter = (v, id) => expect(win(entering(id, "monster")).run.hp).toBe(50 + v.heal);
const lasts = (n: number, id: string) =>
  expect(through(id, fights(n + 1), counterIn(id)).map(Boolean)).toEqual(nth(n + 1, false, true));
const tea = (v, id) => lasts(v.combats, id);
const teaSet = (v, id) =>
  expect(
    through(id, ["monster", "rest", "rest", "monster", "monster"], (state) =>
      decisionOf(state) ? "" : beginFight(state, chooseCards).energy,
    ),
  ).toEqual([3, "", "", 3 + v.energy, 3]);
const egg = (type: string) => (_v, id) => {
  for (const card of [
    ...offered(id),
    ...doing(id, ...["BASH", "HAVOC", "INFLAME"].map((one) => steps.card(one))).run.deck.slice(-3),
  ])
    expect(card.upgraded).toBe(CARDS[card.id].type === type);
};
const discounts = (v, id) =>
  expect(prices(entering(id, "shop", { gold: 999 }))).toEqual(
    prices(inRoom("shop", { gold: 999, relics: relicsOf(id).map((held) => ({ ...held, melted: true })) })).map((n) =>
      Math.floor((n * (100 - v.discount)) / 100),
    ),
  );
const poolsOf = (id: string) => [...new Set(offered(id).map((card) => CARDS[card.id].pool))].sort();
const rests = (id: string) => choose(entering(id, "rest"), "HEAL");

const LATER = {
  AMETHYST_AUBERGINE: (v, id) =>
    expect(loot(entering(id, "elite"), "gold")[1]).toEqual({ kind: "gold", amount: v.gold }),
  BING_BONG: (_v, id) => expect(doing(id, steps.card("INJURY")).run.deck.slice(13)).toEqual(deckOf("INJURY INJURY")),
  BLACK_BLOOD: healsAfter,
  BLACK_STAR: (v, id) =>
    expect(through(id, ["elite", "monster"], (state) => loot(state, "relic").length)).toEqual([1 + v.relics, 0]),
  BONE_TEA: tea,
  BOOK_OF_FIVE_RINGS: (v, id) =>
    expect([v.cards - 1, v.cards].map((n) => doing(id, ...many(n, steps.card("ANGER"))).run.hp)).toEqual([
      50,
      50 + v.heal,
    ]),
  BOWLER_HAT: (v, id) =>
    expect(doing(id, steps.gold(99), steps.gold(-100)).run.gold).toBe(400 + Math.floor(99 * v.gold_increase)),
  BURNING_BLOOD: healsAfter,
  CHOSEN_CHEESE: (v, id) => expect(win(entering(id, "monster")).run.maxHp).toBe(100 + v.max_hp),
  DARKSTONE_PERIAPT: (v, id) =>
    expect(doing(id, ...["INJURY", "ANGER", "SPOILS_MAP"].map((one) => steps.card(one))).run.maxHp).toBe(
      100 + v.max_hp,
    ),
  DINGY_RUG: (_v, id) => expect(poolsOf(id)).toEqual(["colorless", "ironclad"]),
  DRAGON_FRUIT: (v, id) =>
    expect(doing(id, steps.gold(99), steps.gold(-5), steps.gold(1)).run.maxHp).toBe(100 + 2 * v.max_hp),
  DREAM_CATCHER: (_v, id) => expect(screen(rests(id), "card_reward").options.length).toBe(3),
  DRIFTWOOD: (_v, id) => {
    const state = choose(win(entering(id, "monster")), "card_reward");
    const first = screen(state, "card_reward");
    const second = screen(answer(state, 3), "card_reward");
    expect([first.others, second.others]).toEqual([["REROLL"], undefined]);
    expect(second.options).not.toEqual(first.options);
  },
  ECTOPLASM: (_v, id) => expect(doing(id, steps.gold(99), steps.gold(-100)).run.gold).toBe(400),
  EMBER_TEA: tea,
  ETERNAL_FEATHER: (v, id) => expect(entering(id, "rest").run.hp).toBe(50 + v.heal * Math.floor(13 / v.cards)),
  FAKE_VENERABLE_TEA_SET: teaSet,
  FISHING_ROD: (v, id) =>
    expect(through(id, ["elite", ...fights(v.combats)], (state) => upgradesIn(win(state)))).toEqual(
      nth(v.combats + 1, 1, 0),
    ),
  FRESNEL_LENS: (v, id) =>
    expect(
      doing(id, steps.card("IRON_WAVE"), steps.card("ANGER"))
        .run.deck.slice(13)
        .map((card) => card.enchantment),
    ).toEqual([{ id: "NIMBLE", amount: v.nimble_amount }, undefined]),
  FROZEN_EGG: egg("Power"),
  FUR_COAT: (v, id) => {
    const marked = through(id, fights(12), (state) =>
      beginFight(state, chooseCards).enemies.every(({ hp }) => hp === 1),
    );
    expect(marked.filter(Boolean).length).toBe(v.combats);
  },
  GIRYA: (v, id) => {
    const read = (state) =>
      decisionOf(state)
        ? screen(state, "rest").options.includes("LIFT") && !!choose(state, "LIFT")
        : power(beginFight(state, chooseCards).player, "STRENGTH");
    expect(through(id, [...many(v.lifts + 1, "rest"), "monster"], read)).toEqual([
      ...many(v.lifts, true),
      false,
      v.lifts * v.power_strength,
    ]);
  },
  GLITTER: (_v, id) => expect(offered(id).filter((card) => card.enchantment?.id !== "GLAM")).toEqual([]),
  GOLDEN_COMPASS: (_v, id) => {
    const path = RELIC_FACTS[id].note
      .match(/: (.*);/)[1]
      .replaceAll("event", "unknown")
      .replaceAll("chest", "treasure");
    expect(
      holding(id, [], { act: 2 })
        .run.map?.map(({ type }) => type)
        .join(", "),
    ).toBe(`ancient, ${path}, boss`);
    for (const seed of seeds(40))
      expect(answer(finishRoom(entering(id, "monster", { act: 2 }, seed)), 0).eventsSeen.length).toBe(1);
  },
  JUZU_BRACELET: (_v, id) =>
    expect(seeds(100).filter((seed) => !decisionOf(entering(id, "unknown", {}, seed)))).toEqual([]),
  LASTING_CANDY: (v, id) =>
    expect(through(id, fights(2 * v.combats), (state) => CARDS[rewardCards(state)[3]?.id]?.type ?? "")).toEqual([
      ...nth(v.combats, "Power", ""),
      ...nth(v.combats, "Power", ""),
    ]),
  LAVA_LAMP: (_v, id) => {
    const hurt = win(entering(id, "monster"), (fight) => fight.thisCombat.damageTaken++);
    expect([
      offered(id).every((card) => card.upgraded),
      screen(choose(hurt, "card_reward"), "card_reward").options.some((card) => card.upgraded),
    ]).toEqual([true, false]);
  },
  LAVA_ROCK: (v, id) =>
    expect([1, 2].map((act) => loot(entering(id, "boss", { act }), "relic").length)).toEqual([v.relics, 0]),
  LIZARD_TAIL: (v, id) =>
    expect([doing(id, steps.hp(-99)).run.hp, doing(id, steps.hp(-99), steps.hp(-99)).outcome]).toEqual([
      v.heal_percent,
      "lost",
    ]),
  LORDS_PARASOL: (_v, id) => {
    const { run } = finishRoom(answer(Object.assign(holding(id, ["shop"]), { relicsSeen: [...RUN_RELICS.keys()] }), 0));
    expect([run.gold, run.deck.length, run.relics.length, run.potions.length]).toEqual([500, 13 + 7 - 1, 1 + 3, 3]);
  },
  LUCKY_FYSH: (v, id) => expect(doing(id, steps.transform(1, "first")).run.gold).toBe(500 + v.gold),
  MAW_BANK: (v, id) => {
    const state = answer(finishRoom(answer(holding(id, ["rest", "shop", "rest"]), 0)), 0);
    const [price] = prices(state);
    expect(answer(leaveAll(answer(state, 0)), 0).run.gold).toBe(500 + 2 * v.gold - price);
  },
  MEAL_TICKET: (v, id) => expect(entering(id, "shop").run.hp).toBe(50 + v.heal),
  MEAT_CLEAVER: (v, id) =>
    expect(finishRoom(choose(entering(id, "rest"), "COOK")).run).toMatchObject({
      maxHp: 100 + v.max_hp,
      deck: { length: 13 - v.cards },
    }),
  MEAT_ON_THE_BONE: (v, id) =>
    expect(
      [0, 1].map(
        (more) =>
          win(entering(id, "monster", { hp: v.hp_threshold + more, relics: relicsOf("BURNING_BLOOD") })).run.hp - 6,
      ),
    ).toEqual([v.hp_threshold + v.heal, v.hp_threshold + 1]),
  MEMBERSHIP_CARD: discounts,
  MINIATURE_TENT: (_v, id) =>
    expect(decisionOf(rests(id))).toEqual({ kind: "rest", options: ["SMITH"], canLeave: true }),
  MOLTEN_EGG: egg("Attack"),
  NEOWS_BONES: (v, id) => {
    for (const seed of seeds(40)) {
      const { run } = holding(id, [], {}, seed);
      expect([run.relics.filter((held) => RELIC_FACTS[held.id].rarity === "Ancient").length, run.deck.at(-1)]).toEqual([
        1 + v.relics,
        CURSE,
      ]);
    }
  },
  PAELS_GROWTH: (_v, id) =>
    expect(choose(entering(id, "rest"), "CLONE").run.deck.filter((card) => card.enchantment).length).toBe(2),
  PAELS_TOOTH: (v, id) =>
    expect(through(id, fights(v.cards + 1), (state) => upgradesIn(win(state)))).toEqual([
      ...seeds(v.cards).map((n) => n + 1),
      v.cards,
    ]),
  PAELS_WING: (v, id) =>
    expect(
      through(id, fights(v.sacrifices), (state) => answer(choose(win(state), "card_reward"), 3).run.relics.length),
    ).toEqual(nth(v.sacrifices, 2, 1)),
  PLANISPHERE: (v, id) =>
    expect([entering(id, "unknown").run.hp, entering(id, "shop").run.hp]).toEqual([50 + v.heal, 50]),
  PRAYER_WHEEL: (_v, id) =>
    expect(through(id, ["monster", "elite"], (state) => loot(state, "card_reward").length)).toEqual([2, 1]),
  PRISMATIC_GEM: (_v, id) => expect(poolsOf(id)).toEqual(["defect", "ironclad", "necrobinder", "regent", "silent"]),
  PUMPKIN_CANDLE: (v, id) => {
    lasts(v.combat_count, id);
    expect(choose(entering(id, "rest"), "KINDLE").run.relics[0]?.counter).toBe(2 * v.combat_count);
  },
  REGAL_PILLOW: (v, id) => expect(rests(id).run.hp).toBe(80 + v.heal),
  SHOVEL: (_v, id) => expect(choose(entering(id, "rest"), "DIG").run.relics.length).toBe(2),
  SILKEN_TRESS: (_v, id) =>
    expect(through(id, fights(2), (state) => rewardCards(state).map((card) => card.enchantment?.id ?? ""))).toEqual([
      many(3, "GLAM"),
      many(3, ""),
    ]),
  SILVER_CRUCIBLE: (v, id) => {
    expect(through(id, fights(v.cards + 1), (state) => rewardCards(state).every((card) => card.upgraded))).toEqual(
      nth(v.cards + 1, false, true),
    );
    expect(through(id, many(2, "treasure"), (state) => [decisionOf(state)?.kind, state.run.gold > 500])).toEqual([
      ["map", false],
      ["treasure", true],
    ]);
  },
  SOZU: (_v, id) => expect(doing(id, steps.potion(), { do: "procure", n: 1 }).run.potions).toEqual([]),
  STONE_HUMIDIFIER: (v, id) => expect(rests(id).run).toMatchObject({ hp: 80 + v.max_hp, maxHp: 100 + v.max_hp }),
  SWORD_OF_STONE: (v, id) =>
    expect(through(id, ["monster", ...many(v.elites, "elite")], (state) => win(state).run.relics[0]?.id)).toEqual(
      nth(v.elites + 1, "SWORD_OF_JADE", id),
    ),
  TEA_OF_DISCOURTESY: tea,
  THE_COURIER: (v, id) => {
    discounts(v, id);
    const state = entering(id, "shop", { gold: 9999 });
    expect([prices(answer(state, 0)).length, prices(answer(choose(state, "card_removal"), 0)).length]).toEqual([
      14, 13,
    ]);
  },
  TINY_MAILBOX: (v, id) => expect(finishRoom(rests(id)).run.potions.length).toBe(v.potions),
  TOXIC_EGG: egg("Skill"),
  TOY_BOX: (v, id) => {
    const melted = through(
      id,
      fights(v.relics * v.combats),
      (state) => win(state).run.relics.filter((held) => held.melted).length,
    );
    expect(melted).toEqual(melted.map((_n, at) => Math.floor((at + 1) / v.combats)));
  },
  TUNGSTEN_ROD: (v, id) => expect(doing(id, steps.hp(-9)).run.hp).toBe(41 + v.hp_loss_reduction),
  VENERABLE_TEA_SET: teaSet,
  WAR_HAMMER: (v, id) =>
    expect(through(id, ["monster", "elite"], (state) => upgradesIn(win(state)))).toEqual([0, v.cards]),
  WHITE_BEAST_STATUE: (_v, id) =>
    expect(through(id, fights(8), (state) => [loot(state, "potion").length, state.potionChance])).toEqual(
      many(8, [1, 40]),
    ),
  WHITE_STAR: (_v, id) => {
    const state = win(entering(id, "elite"));
    expect(screen(answer(state, screen(state, "rewards").options.length - 1), "card_reward").options).toEqual(
      threeOf("Rare"),
    );
  },
  WINGED_BOOTS: (v, id) => {
    const map = seeds(9).flatMap((row) => [0, 1].map((column) => ({ column, row, type: "rest", next: [column] })));
    const state = holding(id, [], { map });
    const widths = [0, ...seeds(v.rooms).map((n) => (n + 1) % 2)].map(
      (column) => screen(finishRoom(answer(state, column)), "map").options.length,
    );
    expect(widths).toEqual(nth(v.rooms + 1, 1, 2));
  },
  WING_CHARM: (v, id) =>
    expect(rewardCards(entering(id, "monster")).flatMap((card) => card.enchantment ?? [])).toEqual([
      { id: "SWIFT", amount: v.swift_amount },
    ]),
  WONGOS_MYSTERY_TICKET: (v, id) =>
    expect(through(id, fights(v.remaining_combats + 1), (state) => loot(state, "relic").length)).toEqual([
      ...nth(v.remaining_combats, v.relics, 0),
      0,
    ]),
};

test.each(relics.filter(({ id }) => id in PICKUPS || !(id in LATER)).map(({ id, vars }) => [id, vars]))(
  "%s on pickup",
  (id, vars) => {
    const state = staged(
      { relics: relicsOf("CRACKED_CORE"), deck: [...runWith().deck, ...deckOf("BYRDONIS_EGG")] },
      1,
      [],
    );
    const nothing = watch(state, () => {});
    state.outcome = undefined;
    const seen = watch(state, () => advance(state, [steps.relic(id), { do: "travel" }]));
    seen.relics.splice(seen.relics.indexOf(id), 1);
    expect(seen).toEqual({ ...nothing, ...PICKUPS[id]?.(vars, id) });
  },
);

test.each(Object.keys(LATER))("%s as the run goes on", (id) => void LATER[id](RELIC_FACTS[id].vars, id));

describe("coverage", () => {
  test("every relic has a row, unless the reference says that it does nothing or is never met", () => {
    const inert = ({ text, note = "" }) => /Does nothing|It's a circlet/.test(text) || /Never offered/.test(note);
    expect(idsOf(relics.filter(({ id }) => !FIGHT_RELICS.has(id) && !RUN_RELICS.has(id)))).toEqual(
      idsOf(relics.filter(inert)),
    );
  });

  test("every row is played above, and every pickup has one", () => {
    expect([...RUN_RELICS.keys()].sort()).toEqual(Object.keys({ ...PICKUPS, ...LATER }).sort());
    expect(idsOf(relics.filter(({ id, text }) => /Upon pickup/.test(text) && !RUN_RELICS.has(id)))).toEqual([
      "MASSIVE_SCROLL",
    ]);
  });

  test.each(Object.keys(CHARACTERS))("%s gets the Ancient versions that the reference names", (character) => {
    const parts = {
      character,
      deck: deckOf(startingDeck(character).join(" ")),
      relics: relicsOf(CHARACTERS[character].relic),
    };
    const seen = (id: string) => {
      const state = staged(parts, 1, [steps.offer(steps.relic(id))]);
      return watch(state, () => answer(state, 0));
    };
    const [tooth, touch, tome] = ["ARCHAIC_TOOTH", "TOUCH_OF_OROBAS", "DUSTY_TOME"].map(seen);
    expect(RELIC_FACTS.ARCHAIC_TOOTH.note.replace("becomes ", "")).toContain(
      `${tooth.removed[0]?.id} ${tooth.added[0]?.id}`,
    );
    expect(RELIC_FACTS.TOUCH_OF_OROBAS.note.replace("becomes ", "")).toContain(
      `${touch.lostRelics[0]} ${touch.relics[0]}`,
    );
    expect(RELIC_FACTS.DUSTY_TOME.note.toUpperCase()).toContain(`${character} ${tome.added[0]?.id}`);
  });

  test("the same relics can be traded", () => {
    expect(idsOf(tradable(runWith({ relics: relicsOf(...Object.keys(RELIC_FACTS)) })))).toEqual(
      idsOf(relics.filter((relic) => relic.tradable)),
    );
  });

  test.each([
    ["a fight", undefined, 40, () => true],
    ["a late fight", undefined, 41, ({ lastFloor }) => !lastFloor],
    ["a chest", "chest", 1, ({ pool }) => pool === "shared"],
    ["a shop", "shop", 1, ({ notInShops }) => !notInShops],
  ] as const)("%s can give each of its relics once, then Circlets", (_name, from, floor, allowed) => {
    const draws = ["common", "uncommon", "rare"].flatMap((rarity) => many(60, { do: "relic", rarity, from }));
    const given = idsOf(screen(after({ floor }, [steps.offer(...draws)]), "rewards").options).filter(
      (id) => id !== "CIRCLET",
    );
    const pool = relics.filter(
      (relic) => ["Common", "Uncommon", "Rare"].includes(relic.rarity) && ["shared", "ironclad"].includes(relic.pool),
    );
    expect(given.sort()).toEqual(idsOf(pool.filter(allowed)).sort());
  });

  const deckCards = Object.keys(CARDS)
    .filter(rarityOf)
    .flatMap((id) => deckOf(`${id} ${id}+`));

  test("the same cards are Eternal", () => {
    expect(deckCards.filter((card) => isEternal(card) !== !!CARDS[card.id].keywords?.includes("Eternal"))).toEqual([]);
  });

  test.each(Object.keys(ENCHANTMENT_FACTS).filter((id) => ENCHANTMENT_FACTS[id].kind === "enchantment"))(
    "%s goes on the same cards",
    (id) => {
      const differing = deckCards.filter((card) => canEnchant(card, id) !== takes(card, id));
      // Fasten's tag only names the cards that it helps.
      expect([...new Set(idsOf(differing))]).toEqual(id === "GOOPY" ? ["FASTEN"] : []);
    },
  );
});
