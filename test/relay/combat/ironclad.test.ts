// Each card that is more than its numbers. The numbers themselves are checked against reference data.
import { expect, test } from "vitest";
import { energyCost } from "../../../relay/combat/legal.ts";
import { outcome, run, stage } from "../../support/fight.ts";

const vulnerable = [{ powers: { VULNERABLE: 2 } }];
const attacker = [{ attack: 10, hits: 2 }];

test.each([
  [
    "AGGRESSION NEXT",
    { discard: "BASH", draw: "WOUND WOUND WOUND WOUND WOUND" },
    { hand: "BASH+ WOUND WOUND WOUND WOUND WOUND" },
  ],
  ["ANGER", {}, { dealt: 6, discard: "ANGER ANGER" }],
  ["ARMAMENTS+", { hand: "ARMAMENTS+ BASH WOUND STRIKE" }, { block: 5, hand: "BASH+ WOUND STRIKE+" }],
  ["ASHEN_STRIKE", { exhaust: "WOUND WOUND" }, { dealt: 12 }],
  ["BATTLE_TRANCE POMMEL_STRIKE", { draw: "WOUND WOUND WOUND BASH" }, { draw: "BASH" }],
  ["BLOODLETTING", { block: 9 }, { hp: 47, energy: 5 }],
  ["DEFEND BODY_SLAM", { powers: { STRENGTH: 1 } }, { dealt: 6 }],
  ["BRAND", { hand: "BRAND BASH WOUND" }, { hp: 49, exhaust: "WOUND", powers: { STRENGTH: 1 } }],
  ["BULLY", { enemies: vulnerable }, { dealt: 12 }],
  ["BURNING_PACT", { hand: "BURNING_PACT BASH", draw: "WOUND STRIKE" }, { exhaust: "BASH", hand: "WOUND STRIKE" }],
  ["CASCADE", { energy: 2, draw: "BASH DEFEND STRIKE" }, { dealt: 8, block: 5, draw: "STRIKE", energy: 0 }],
  ["CINDER", { hand: "CINDER BASH" }, { dealt: 18, exhaust: "BASH" }],
  ["COLOSSUS END", { enemies: [{ attack: 20, powers: { VULNERABLE: 1 } }] }, { hp: 44 }],
  ["CORRUPTION DEFEND", {}, { energy: 0, exhaust: "DEFEND" }],
  ["CRIMSON_MANTLE NEXT", {}, { hp: 49, block: 7 }],
  ["DARK_EMBRACE TREMBLE", { draw: "BASH" }, { hand: "BASH" }],
  ["DEMON_FORM NEXT NEXT", {}, { powers: { STRENGTH: 6 } }],
  ["DISMANTLE", { enemies: vulnerable }, { dealt: 24 }],
  ["DOMINATE", { enemies: vulnerable }, { powers: { STRENGTH: 3 } }],
  ["TRUE_GRIT", { hand: "TRUE_GRIT DRUM_OF_BATTLE" }, { block: 7, energy: 4 }],
  ["TREMBLE EVIL_EYE", {}, { block: 16 }],
  ["EXPECT_A_FIGHT", { powers: { STRENGTH: 2 } }, { block: 25 }],
  ["FEED", { enemies: [{ hp: 10 }] }, { hp: 53, maxHp: 83 }],
  ["FEED", { enemies: [{ hp: 10, powers: { MINION: 1 } }, {}] }, { maxHp: 80 }],
  ["FEEL_NO_PAIN FIEND_FIRE", { hand: "FEEL_NO_PAIN FIEND_FIRE WOUND BASH" }, { dealt: 14, block: 9, hand: "" }],
  ["FIGHT_ME", {}, { dealt: 10, powers: { STRENGTH: 3 }, enemyPowers: { STRENGTH: 1 } }],
  ["FLAME_BARRIER END", { enemies: attacker }, { hp: 42, dealt: 8 }],
  ["HAVOC", { draw: "BLUDGEON" }, { dealt: 32, exhaust: "BLUDGEON", energy: 2 }],
  ["HEADBUTT", { discard: "WOUND BLUDGEON", draw: "STRIKE" }, { draw: "BLUDGEON STRIKE" }],
  ["HELLRAISER SHRUG_IT_OFF", { draw: "TWIN_STRIKE" }, { dealt: 10, hand: "" }],
  ["END", { exhaust: "HOWL_FROM_BEYOND" }, { dealt: 18, exhaust: "" }],
  ["INFERNO HEMOKINESIS", { enemies: [{}, {}] }, { hp: 48, enemyHp: [79, 94] }],
  ["JUGGERNAUT DEFEND", {}, { dealt: 5 }],
  ["JUGGLING ANGER ANGER STRIKE", {}, { hand: "STRIKE" }],
  ["MANGLE END", { enemies: [{ attack: 12 }] }, { hp: 48, dealt: 20 }],
  ["MOLTEN_FIST", { enemies: vulnerable }, { dealt: 15, enemyPowers: { VULNERABLE: 4 } }],
  ["NOT_YET", { hp: 75 }, { hp: 80 }],
  ["ONE_TWO_PUNCH STRIKE STRIKE", {}, { dealt: 18 }],
  ["PERFECTED_STRIKE", { draw: "STRIKE", discard: "TWIN_STRIKE BASH" }, { dealt: 12 }],
  ["PILLAGE", { draw: "BASH STRIKE DEFEND ANGER" }, { hand: "BASH STRIKE DEFEND" }],
  ["PRIMAL_FORCE", { hand: "PRIMAL_FORCE STRIKE DEFEND" }, { hand: "DEFEND GIANT_ROCK" }],
  ["PYRE NEXT", {}, { energy: 4 }],
  ["RAGE STRIKE STRIKE", {}, { block: 6 }],
  ["RAMPAGE NEXT RAMPAGE", { hand: "RAMPAGE" }, { dealt: 25 }],
  ["RUPTURE BLOODLETTING END", { enemies: attacker }, { powers: { STRENGTH: 1 } }],
  ["SECOND_WIND", { hand: "SECOND_WIND WOUND DEFEND BASH" }, { block: 10, hand: "BASH" }],
  ["SETUP_STRIKE STRIKE NEXT STRIKE", { hand: "SETUP_STRIKE STRIKE" }, { dealt: 22 }],
  ["BLOODLETTING SPITE", {}, { dealt: 10 }],
  ["STAMPEDE END", { hand: "STAMPEDE BLUDGEON" }, { dealt: 32 }],
  ["STOKE", { hand: "STOKE WOUND WOUND" }, { exhaust: "WOUND WOUND", thisTurn: { created: 2 } }],
  ["ANGER STRIKE STOMP", {}, { dealt: 24, energy: 1 }],
  ["BLOODLETTING BLOODLETTING TEAR_ASUNDER", {}, { dealt: 15 }],
  ["THRASH NEXT THRASH", { hand: "THRASH STRIKE" }, { dealt: 28 }],
  ["UNMOVABLE DEFEND DEFEND", { energy: 4 }, { block: 15 }],
  ["UNRELENTING BLUDGEON", {}, { dealt: 46, energy: 1 }],
  ["VICIOUS THUNDERCLAP", { enemies: [{}, {}], draw: "WOUND WOUND BASH" }, { hand: "WOUND WOUND" }],
  ["WHIRLWIND", { enemies: [{}, { hp: 7 }] }, { enemyHp: [85, 0], energy: 0 }],
])("%s", (moves, setup, expected) => {
  const hand = moves.replace(/\b(NEXT|END)\b/g, "");
  expect(outcome({ hand, ...setup }, moves)).toMatchObject(expected);
});

test("Infernal Blade brings an attack that costs nothing", () => {
  const fight = run(stage({ hand: "INFERNAL_BLADE", energy: 1 }), "INFERNAL_BLADE");
  expect(fight.hand).toMatchObject([{ rules: { type: "attack" } }]);
  expect(energyCost(fight, fight.hand[0])).toBe(0);
});
