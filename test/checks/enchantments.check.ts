// Our enchantments and afflictions against a published list of the game's, by running a scene with each and without it.
import { describe, expect, test } from "vitest";
import { ENCHANTMENTS, energyCost, legalPlays, SeededContext, startFight } from "../../relay/game/index.ts";
import { run, stage } from "../support/fight.ts";
import { difference, listOf, newContext, readBy, repeated, SCENE, withoutZeros } from "./scenes.ts";

const listed = listOf("enchantments");
const ofKind = (kind) => listed.filter((entry) => entry.kind === kind).map((entry) => [entry.id, entry]);

/** The enchantment's amount, or that of the affliction's power. */
const N = 3;
const TWICE = "IT NEXT IT";
const only = { draw: "", discard: "" };
const strong = { powers: { STRENGTH: 1 } };
const buried = { turn: 0, hand: "", draw: `${repeated(9, "LEAP")} IT` };

/** A row takes the vars, and gives [card, effects, moves, changes to the scene]. IT is the card. */
const SCENES = {
  ADROIT: () => ["SLICE", { block: N + 2 }, "IT", { powers: { DEXTERITY: 2 } }],
  CLONE: () => ["SLICE", {}, TWICE, only],
  CORRUPTED: (v) => ["SLICE", { dealt: 6 * (v.damage_factor - 1), hp: -v.hp_loss }, "IT", { ...strong, block: 9 }],
  GLAM: (v) => ["SLICE", { dealt: 6 * v.replay }, TWICE, only],
  GOOPY: (v) => ["DEFEND", { block: N - 1, exhausted: 1, growth: v.growth }],
  IMBUED: () => ["DEFEND", { block: 5 }, "", buried],
  INKY: (v) => ["SHIV", { foeWEAK: v.power_weak }],
  INSTINCT: (v) => ["TWIN_STRIKE", { dealt: 10 * (v.damage_factor - 1) }, "IT", strong],
  MOMENTUM: () => ["TWIN_STRIKE", { dealt: 2 * N }, TWICE, only],
  NIMBLE: () => ["DEFEND", { block: Math.floor(0.75 * (5 + N)) - 3 }, "IT", { powers: { FRAIL: 1 } }],
  PERFECT_FIT: () => [
    "BLUDGEON",
    { handCost: 3 - 1 },
    "SHRUG_IT_OFF",
    { hand: "SHRUG_IT_OFF", draw: "", discard: "IT LEAP LEAP" },
  ],
  ROYALLY_APPROVED: () => ["BASH", { hand: 1 }, "END", buried],
  SHARP: () => ["TWIN_STRIKE", { dealt: 2 * N }],
  SLUMBERING_ESSENCE: (v) => ["REAP", { handCost: -2 * v.cost_reduction }, "NEXT END"],
  SOULS_POWER: () => ["SHIV", { exhausted: -1 }],
  SOWN: () => ["SLICE", { energy: N }, TWICE, { ...only, relics: "ICE_CREAM" }],
  SPIRAL: (v) => ["STRIKE", { dealt: 2 * 6 * v.replay }, TWICE, only],
  STEADY: () => ["BASH", { hand: 1 }, "END"],
  SWIFT: () => ["PARTICLE_WALL", { drawn: N }, "IT IT"],
  TEZCATARAS_EMBER: (v) => ["STRIKE", { energy: 1 - v.cost, dealt: v.damage }],
  VIGOROUS: () => ["TWIN_STRIKE", { dealt: 2 * N }, TWICE, only],
};

function play(card, moves, setup) {
  const named = (names) => names.replace(/\bIT\b/g, card);
  const scene = { ...SCENE, hand: "IT", ...setup };
  const staged = stage({ ...scene, hand: named(scene.hand), draw: named(scene.draw), discard: named(scene.discard) });
  return run(
    scene.turn === 0 ? startFight(staged, { lineup: () => [] }, newContext()) : staged,
    named(moves),
    newContext(),
  );
}

describe("an enchantment does what its numbers say and no more", () => {
  test.each(ofKind("enchantment").filter(([id]) => id !== "SLITHER"))("%s", (id, { vars = {} }) => {
    const [[card, expected, moves = "IT", setup = {}], unread] = readBy(SCENES[id], vars);
    expect(unread).toEqual({});
    const made = difference(play(`${card}:${id}:${N}`, moves, setup), play(card, moves, setup), expected);
    expect(made).toEqual(withoutZeros(expected));
  });

  test("SLITHER", () => {
    const { cost_min: least, cost_max: most } = listed.find(({ id }) => id === "SLITHER").vars;
    const costs = Array.from({ length: 60 }, (_, seed) => {
      const fight = run(stage({ draw: "BURY:SLITHER" }), "NEXT", new SeededContext(seed, () => []));
      return energyCost(fight, fight.hand[0]);
    });
    expect([...new Set(costs)].sort()).toEqual(Array.from({ length: most - least + 1 }, (_, at) => least + at));
  });
});

test("we have no enchantment that the list lacks", () =>
  expect([...ENCHANTMENTS.keys()].sort()).toEqual(
    ofKind("enchantment")
      .map(([id]) => id)
      .sort(),
  ));

/** [whose power it is, moves, effects, the cards that can then be played] */
const AFFLICTIONS = {
  BOUND: ["player", "NEXT SLICE", {}, "BASH INFLAME"],
  ENTANGLED: ["player", "SLICE DEFLECT", { energy: -N }, "INFLAME DEFEND BASH"],
  GALVANIZED: ["enemy", "DEFLECT INFLAME", { block: -N }, "SLICE DEFEND BASH"],
  HEXED: ["player", "SLICE END", { exhausted: 4 }, ""],
  RINGING: ["player", "SLICE", {}, ""],
  SMOG: ["player", "DEFLECT", {}, "SLICE INFLAME BASH"],
  TAINTED: ["enemy", "SLICE DEFLECT", { TAINTED: N }, "INFLAME DEFEND BASH"],
};

describe("an affliction comes from its power", () => {
  test.each(ofKind("affliction"))("%s", (id, { power }) => {
    const [owner, moves, expected, playable] = AFFLICTIONS[id];
    const name = power.replace(/_POWER$/, "");
    const scene = { ...SCENE, hand: "SLICE DEFLECT INFLAME DEFEND BASH", draw: "SLICE DEFLECT DEFEND BASH INFLAME" };
    const powers = { [name]: N };
    const fight = run(stage({ ...scene, ...(owner === "player" ? { powers } : { enemies: [{ powers }] }) }), moves);
    const control = run(stage({ ...scene, ...(owner === "enemy" && { enemies: [{}] }) }), moves);
    expect(difference(fight, control)).toEqual({ ...expected, [owner === "player" ? name : `foe${name}`]: N });
    const cards = new Set(legalPlays(fight).map(({ card }) => fight.hand[card].id.replace("_IRONCLAD", "")));
    expect([...cards].join(" ")).toBe(playable);
  });
});
