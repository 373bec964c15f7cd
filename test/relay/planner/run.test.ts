// Advice between fights. What is expected follows from the rules, and holds for any sound model.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHARACTERS } from "../../../relay/game/index.ts";
import {
  answer,
  decisionOf,
  legalAnswers,
  newRun,
  resumeRun,
  singlePath,
  steps,
} from "../../../relay/game/run/index.ts";
import { adviseRun } from "../../../relay/planner/run/advise.ts";
import { basketOf } from "../../../relay/planner/run/basket.ts";
import { deckOf, playOn, relicsOf, runWith } from "../../support/run.ts";

const DECK = `STRIKE_IRONCLAD STRIKE_IRONCLAD STRIKE_IRONCLAD STRIKE_IRONCLAD DEFEND_IRONCLAD DEFEND_IRONCLAD DEFEND_IRONCLAD
  DEFEND_IRONCLAD BASH SHRUG_IT_OFF POMMEL_STRIKE UPPERCUT`;
const START = { hp: 70, maxHp: 80, gold: 100, floor: 8, actId: "OVERGROWTH", bosses: ["VANTOM_BOSS"] };
const runOf = (parts = {}) => runWith({ ...START, deck: deckOf(DECK), relics: relicsOf("BURNING_BLOOD"), ...parts });
const advise = (decision, parts, wishes) => adviseRun(runOf(parts), { canLeave: false, ...decision }, wishes).advice;
const reward = (ids) => ({ kind: "card_reward", options: deckOf(ids), canLeave: true });
const order = ({ ranking }) => ranking.map((option) => option.answer);
const reasonFor = ({ ranking }, given) => ranking.find((option) => option.answer === given).reason;
const selection = (purpose, options) => ({ kind: "cards", purpose, options, min: 1, max: 1, canLeave: false });
const eventOf = (event, ...ids) => ({ kind: "event", event, options: ids.map((id) => ({ id })), canLeave: false });

/** Two ways to a rest site and the boss, from row 13. */
function fork(left, right) {
  const room = (column, row, type, next) => ({ column, row, type, next });
  const map = [room(3, 13, "monster", [2, 4]), room(2, 14, left, [3]), room(4, 14, right, [3])];
  const parts = {
    map: [...map, room(3, 15, "rest", [3]), room(3, 16, "boss", [])],
    at: { column: 3, row: 13 },
    floor: 14,
  };
  return [{ kind: "map", options: map.slice(1).map(({ next, ...place }) => place) }, parts];
}

describe("cards", () => {
  test("a curse is skipped, and the reason says what it would cost", () => {
    const advice = advise(reward("REGRET NORMALITY"));
    expect(advice.move).toBe("leave");
    expect(reasonFor(advice, 1)).toMatch(/^About [\d.]+ HP more lost (against|in)/);
  });

  test("a card that is better in every way ranks higher, with a figure for a fight", () => {
    const advice = advise(reward("DEFEND_IRONCLAD SHRUG_IT_OFF+"));
    expect(advice.move).toBe(1);
    expect(reasonFor(advice, 1)).toMatch(/^About [\d.]+ HP less lost (against|in)/);
  });

  test("a card is judged in this deck: Accuracy needs Shivs", () => {
    const shareIn = (cards) => {
      const deck = deckOf(
        `STRIKE_SILENT STRIKE_SILENT DEFEND_SILENT DEFEND_SILENT DEFEND_SILENT SURVIVOR NEUTRALIZE ${cards}`,
      );
      const { ranking } = advise(reward("ACCURACY"), {
        character: "SILENT",
        act: 3,
        floor: 44,
        deck,
        bosses: [],
        relics: [],
      });
      return ranking.find((option) => option.answer === 0).share;
    };
    const shivs = "BLADE_DANCE+ BLADE_DANCE CLOAK_AND_DAGGER+ CLOAK_AND_DAGGER INFINITE_BLADES LEADING_STRIKE";
    expect(shareIn(shivs)).toBeGreaterThan(
      shareIn("DEADLY_POISON+ BOUNCING_FLASK BACKFLIP+ DASH NOXIOUS_FUMES POISONED_STAB"),
    );
  });

  test("real players' liking for a card counts as far as it is given weight, and the reason mentions it", () => {
    const [none, much] = [0, 1].map((popularityWeight) => advise(reward("OFFERING"), {}, { popularityWeight }));
    const shareOf = ({ ranking }) => ranking.find((option) => option.answer === 0).share;
    expect(shareOf(much)).toBeGreaterThan(shareOf(none));
    expect(reasonFor(much, 0)).toMatch(/Players often take it.$/);
  });

  test("where real players' liking changes the order, a reason says so", () => {
    const offers = ["SHRUG_IT_OFF ANGER+", "IRON_WAVE HEADBUTT ARMAMENTS", "TWIN_STRIKE TRUE_GRIT THUNDERCLAP"];
    const changed = offers
      .map((ids) => [0, 0.3].map((popularityWeight) => advise(reward(ids), {}, { popularityWeight })))
      .filter(([none, much]) => order(none).join() !== order(much).join());
    expect(changed).not.toEqual([]);
    for (const [, { ranking }] of changed) expect(ranking.map(({ reason }) => reason).join()).toMatch(/players/i);
  });

  test("scaling counts: Echo Form ranks above Leap, and Demon Form above Iron Wave", () => {
    const deck = deckOf(
      "STRIKE_DEFECT STRIKE_DEFECT STRIKE_DEFECT DEFEND_DEFECT DEFEND_DEFECT DEFEND_DEFECT ZAP DUALCAST GLACIER",
    );
    const defect = { character: "DEFECT", deck, relics: relicsOf("CRACKED_CORE") };
    expect(advise(reward("LEAP ECHO_FORM"), defect, { popularityWeight: 0 }).move).toBe(1);
    expect(advise(reward("IRON_WAVE DEMON_FORM"), {}, { popularityWeight: 0 }).move).toBe(1);
  });

  test("a curse is removed first", () => {
    const deck = deckOf(`${DECK} REGRET`);
    expect(deck[advise(selection("remove", deck), { deck }).move].id).toBe("REGRET");
  });

  test("a selection that must be made is never cancelled", () => {
    const options = deckOf("SHRUG_IT_OFF UPPERCUT");
    expect(order(advise({ ...selection("remove", options), canLeave: true })).at(-1)).toBe("leave");
    expect(advise({ ...selection("unknown", options), canLeave: true }).move).toBeUndefined();
  });

  test("poor cards are rerolled, or sacrificed, in place of a skip", () => {
    for (const [other, relic] of Object.entries({ REROLL: "DRIFTWOOD", SACRIFICE: "PAELS_WING" }))
      expect(advise({ ...reward("REGRET"), others: [other] }, { relics: relicsOf(relic) }).move).toBe(1);
  });

  test("copies of one card are no close call, and two alike relics are", () => {
    const deck = deckOf(`${DECK} REGRET REGRET`);
    expect(advise(selection("remove", deck.slice(-3)), { deck }).ranking.some(({ isClose }) => isClose)).toBe(false);
    const { ranking } = advise({ kind: "relic", options: [{ id: "NEW_ONE" }, { id: "NEW_TWO" }] });
    expect(ranking.map(({ isClose }) => isClose)).toEqual([true, true]);
  });
});

describe("HP", () => {
  const rest = { kind: "rest", options: ["HEAL", "SMITH"] };

  test("before the boss it rests when hurt, and smiths when whole, naming the card", () => {
    expect(advise(rest, { hp: 12, floor: 16 })).toMatchObject({ move: 0, ranking: [{ reason: "Gives 24 HP." }, {}] });
    const whole = advise(rest, { hp: 80, floor: 16 });
    expect(whole.move).toBe(1);
    expect(reasonFor(whole, 1)).toMatch(/^Upgrades [A-Z]/);
  });

  test("the chance of beating the boss rises with HP", () => {
    const [low, high] = [10, 80].map((hp) => advise(reward("REGRET"), { hp, floor: 16 }).boss);
    expect(low.name).toBe("Vantom");
    expect(high.chance).toBeGreaterThan(low.chance + 0.3);
  });

  test("a hurt player is led round the elite, and the route reaches the boss", () => {
    const [decision, parts] = fork("elite", "treasure");
    const { move, route } = advise(decision, { ...parts, hp: 10 });
    expect(move).toBe(1);
    expect(route).toEqual([
      { column: 4, row: 14, type: "treasure", hp: 10 },
      { column: 3, row: 15, type: "rest", hp: 10 },
      { column: 3, row: 16, type: "boss", hp: 34 },
    ]);
  });

  test("a map screen is answered without the act's map, and then shows no route", () => {
    const [decision] = fork("elite", "treasure");
    expect(advise(decision, { hp: 10, floor: 14 })).toMatchObject({ move: 1, route: [] });
  });

  test("the route from an Ancient starts with the HP that they give back", () => {
    const map = singlePath(Array(14).fill("treasure"));
    const options = [{ column: 3, row: 0, type: "ancient" }];
    const { route } = advise({ kind: "map", options }, { act: 2, floor: 17, hp: 8, map, bosses: [] });
    expect(route.at(-1)).toMatchObject({ type: "boss", hp: 80 });
  });

  test("two last bosses are harder than either", () => {
    const map = [...singlePath(Array(13).fill("treasure")), { column: 3, row: 15, type: "boss", next: [] }];
    const parts = { act: 3, floor: 47, ascension: 10, hp: 200, maxHp: 200, map, at: { column: 3, row: 13 } };
    const against = (...bosses) => advise(reward("REGRET"), { ...parts, bosses }).boss;
    const both = against("QUEEN_BOSS", "AEONGLASS_BOSS");
    expect(both.name).toBe("Queen and Aeonglass");
    expect(both.chance).toBeLessThan(Math.min(against("QUEEN_BOSS").chance, against("AEONGLASS_BOSS").chance));
  });

  test("HP is worth nothing once the boss is beaten, since the Ancient heals", () => {
    const parts = { floor: 17, hp: 20, map: singlePath(Array(15).fill("monster")), at: { column: 3, row: 16 } };
    expect(advise(rest, parts).move).toBe(1);
  });
});

describe("gold", () => {
  const ware = (id, price) => ({ kind: "relic", id, price });

  test("a shop is worth the way with a full purse, and not with an empty one", () => {
    const [decision, parts] = fork("shop", "unknown");
    expect([900, 0].map((gold) => advise(decision, { ...parts, gold }).move)).toEqual([0, 1]);
  });

  test("the basket stays within the gold, and leaves out what would harm", () => {
    const options = [
      ware("MANGO", 30),
      { kind: "card", card: deckOf("REGRET")[0], price: 1 },
      ware("PEAR", 30),
      ware("STRAWBERRY", 30),
    ];
    const advice = advise({ kind: "shop", options, canLeave: true }, { gold: 70 });
    expect(advice).toMatchObject({ move: 0, basket: [0, 2] });
    expect(order(advice)).toEqual([0, 2, "leave", 3, 1]);
    expect(reasonFor(advice, 3)).toBe("Gives 7 max HP. The gold is better spent on the rest.");
  });

  test("a ware that is too dear, or a potion that would never be drunk, is left, and the reason says so", () => {
    const shop = {
      kind: "shop",
      options: [ware("STRAWBERRY", 2000), { kind: "potion", id: "FAIRY_IN_A_BOTTLE", price: 1 }],
    };
    const [free, barred] = [true, false].map((buysPotions) =>
      advise({ ...shop, canLeave: true }, { gold: 2001 }, { buysPotions }),
    );
    expect([free.basket, barred.basket]).toEqual([[1], []]);
    expect([reasonFor(free, 0), reasonFor(barred, 1)]).toEqual([
      "Gives 7 max HP. It is not worth its price.",
      expect.stringMatching(/may not use potions.$/),
    ]);
  });

  test("two cheap wares can beat a dearer one, and potions need slots", () => {
    const wares = [
      [100, 5],
      [50, 3],
      [50, 3],
    ].map(([price, gain], at) => ({ at, price, gain, isPotion: at > 0 }));
    const bought = (slots) => basketOf(wares, 100, slots, () => 0).map(({ at }) => at);
    expect([bought(2), bought(1)]).toEqual([[1, 2], [0]]);
  });
});

describe("events", () => {
  test("an option that would kill is never advised, whether the rules or the game say so", () => {
    const maze = eventOf("JUNGLE_MAZE_ADVENTURE", "SOLO_QUEST", "JOIN_FORCES");
    const advice = advise(maze, { hp: 18 });
    expect([advice.move, reasonFor(advice, 0)]).toEqual([1, "It could kill you."]);
    maze.options[1].kills = true;
    expect(advise(maze, { hp: 18 })).toMatchObject({ move: undefined, whyNot: "Each option could kill you." });
  });

  test("nor is one that only a way back from death would undo", () => {
    const maze = eventOf("JUNGLE_MAZE_ADVENTURE", "SOLO_QUEST");
    for (const parts of [{ relics: relicsOf("LIZARD_TAIL") }, { potions: ["FAIRY_IN_A_BOTTLE"] }])
      expect(advise(maze, { hp: 8, ...parts }).move).toBeUndefined();
  });

  test("a potion on offer does not bar an option when the belt is full of reserved ones", () => {
    const potions = ["FOUL_POTION"];
    const advice = advise(eventOf("POTION_COURIER", "RANSACK"), { potions, potionSlots: 1 }, { reserved: potions });
    expect(advice.move).toBe(0);
  });

  test("the card that an option names decides it", () => {
    const deck = deckOf(`${DECK} REGRET APOTHEOSIS`);
    const shareIfItTakes = (card) => {
      const bridge = eventOf("SLIPPERY_BRIDGE", "OVERCOME", "HOLD_ON_0");
      bridge.options[0].takes = { kind: "card", card };
      return advise(bridge, { deck }).ranking.find((option) => option.answer === 0).share;
    };
    expect(shareIfItTakes(deck.at(-2))).toBeGreaterThan(shareIfItTakes(deck.at(-1)));
  });

  test("a page that comes again costs more each time", () => {
    const baths = { ...eventOf("ABYSSAL_BATHS", "LINGER", "EXIT_BATHS"), page: "IMMERSE" };
    // Lingering gives 2 max HP, and takes 4, then 5, then 6.
    let previous;
    for (const [hp, maxHp] of [
      [9, 80],
      [7, 82],
      [7, 82],
      [4, 84],
    ])
      previous = adviseRun(runOf({ hp, maxHp }), baths, { previous }).context;
    const linger = (wishes) => reasonFor(adviseRun(runOf({ hp: 4, maxHp: 84 }), baths, wishes).advice, 0);
    expect([linger({ previous }), linger({})]).toEqual(["It could kill you.", expect.stringMatching(/^Gives/)]);
  });

  test("a relic that acts only between fights has its worth", () => {
    const advice = advise({ kind: "relic", options: relicsOf("CIRCLET", "MOLTEN_EGG") });
    expect([advice.move, reasonFor(advice, 1)]).toEqual([
      1,
      expect.stringMatching(/^What it does between fights helps/),
    ]);
  });

  test("a selection takes its purpose from the screen before, and is left alone where that could mean two things", () => {
    const deck = deckOf(`${DECK} REGRET`);
    const after = (before, options) => {
      const { context: previous } = adviseRun(runOf({ deck }), before);
      return adviseRun(runOf({ deck }), selection("unknown", options), { previous });
    };
    const dark = after(eventOf("DOORS_OF_LIGHT_AND_DARK", "LIGHT", "DARK"), deck);
    expect(deck[dark.advice.move].id).toBe("REGRET");
    const attacks = deck.filter(({ id }) => /STRIKE|BASH|UPPERCUT/.test(id));
    expect(after(eventOf("SELF_HELP_BOOK", "READ_THE_BACK", "READ_PASSAGE"), attacks).context.change).toEqual(
      steps.enchanting("SHARP", 2),
    );
    const either = { kind: "relic", options: relicsOf("PRECISE_SCISSORS", "DOLLYS_MIRROR"), canLeave: false };
    expect(after(either, deck).advice).toMatchObject({
      move: undefined,
      whyNot: expect.stringMatching(/being chosen for/),
    });
  });

  test("cards that an inferred deck lacks are not taken to be on offer", () => {
    const options = deckOf("OFFERING REGRET");
    expect(advise(selection("unknown", options)).move).toBe(0);
    expect(advise(selection("unknown", options), { deckInferred: true }).move).toBeUndefined();
    expect(advise(selection("remove", options), { deckInferred: true }).move).toBe(1);
  });
});

test("a poor potion makes room for a good one, unless it is reserved", () => {
  const potions = ["FOUL_POTION", "FAIRY_IN_A_BOTTLE"];
  const swap = { kind: "potion_swap", options: potions, offered: "FAIRY_IN_A_BOTTLE", canLeave: true };
  expect(advise(swap, { potions, potionSlots: 2 }).move).toBe(0);
  expect(advise(swap, { potions, potionSlots: 2 }, { reserved: potions }).move).toBe("leave");
});

describe("what is in no table is named", () => {
  test("a card is never advised, nor removed", () => {
    const advice = advise(reward("GRAPPLE REGRET"));
    expect(advice).toMatchObject({ move: "leave", unknown: ["Grapple (card)"] });
    expect(advise(reward("GRAPPLE"))).toMatchObject({
      move: undefined,
      whyNot: "spirelink does not know Grapple (card).",
    });
    const deck = deckOf(`GRAPPLE ${DECK}`);
    expect(order(advise(selection("remove", deck), { deck })).at(-1)).toBe(0);
  });

  test("an event is left to the player, but for a page with one way on", () => {
    expect(advise(eventOf("NEW_CAVE", "IN", "OUT")).whyNot).toBe("spirelink does not know New Cave (event).");
    expect(advise(eventOf("NEW_CAVE", "PROCEED")).move).toBe(0);
  });

  test("a character gets no ranking", () =>
    expect(advise(reward("ANGER"), { character: "FOOL" })).toMatchObject({
      ranking: [],
      unknown: ["Fool (character)"],
    }));

  test("a deck that has not been seen is not guessed, but at Neow's", () => {
    expect(advise(reward("ANGER"), { deck: [] }).whyNot).toMatch(/not seen your deck/);
    expect(advise(reward("REGRET"), { deck: [], floor: 1 }).move).toBe("leave");
  });

  test("a chest's relic is still taken", () =>
    expect(advise({ kind: "treasure", options: relicsOf("NEW_RING"), canLeave: true })).toMatchObject({
      move: 0,
      unknown: ["New Ring (relic)"],
    }));
});

test("every screen of a run played at random gets a legal move that does not kill, and a whole ranking", () => {
  const runs = fc.tuple(fc.constantFrom(...Object.keys(CHARACTERS)), fc.integer({ min: 0, max: 10 }), fc.nat());
  const property = fc.property(runs, ([character, ascension, seed]) => {
    const [state, dice] = [newRun(character, ascension, seed), { seed }];
    for (let previous; !state.outcome; playOn(state, dice, true, true)) {
      const decision = decisionOf(state);
      if (!decision) continue;
      const before = structuredClone(state.run);
      const { advice, context } = adviseRun(state.run, decision, { previous, effort: 0.1 });
      previous = context;
      expect(state.run).toEqual(before);
      const legal = legalAnswers(state);
      expect(order(advice).toSorted()).toEqual(legal.toSorted());
      expect(advice.ranking.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
      expect(JSON.stringify(advice.ranking)).not.toMatch(/NaN|undefined|null|Infinity/);
      if (decision.options.length > 0 && decision.options.every((option) => option.kills)) continue;
      expect(legal, advice.whyNot).toContain(advice.move);
      if (decision.kind === "event")
        expect(answer(resumeRun(state.run, seed, decision), advice.move).outcome).not.toBe("lost");
    }
  });
  fc.assert(property, { seed: 14, numRuns: 6 });
}, 60_000);
