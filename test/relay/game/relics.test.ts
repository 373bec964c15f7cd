// Relics whose timing, or whose meeting with other rules, is easy to get wrong.
import { expect, test } from "vitest";
import { relicCounter } from "../../../relay/game/index.ts";
import { run, stage } from "../../support/fight.ts";
import { check, fillers } from "./check.ts";

const hitBy = (attack, hits = 1) => ({ enemies: [{ attack, hits }] });
const row = (relics, _name, moves, scene, expected) => check(moves, { relics, ...scene }, expected);
const kept = { powers: { BARRICADE: 1 } };

test.each([
  ["VAMBRACE", "doubles both gains of one card, once", "TREMBLE EVIL_EYE DEFEND", {}, { block: 37 }],
  ["VAMBRACE", "waits for block from a card", "RAGE STRIKE DEFEND", {}, { block: 13 }],
  ["VAMBRACE", "does not double a replay", "BURST DEFEND", {}, { block: 15 }],
  ["PAELS_LEGION", "doubles both gains of one card", "TREMBLE EVIL_EYE DEFEND", {}, { block: 37 }],
  ["PAELS_LEGION", "sleeps through the next turn", "LEAP NEXT LEAP NEXT LEAP", kept, { block: 45 }],
  ["PAELS_LEGION VAMBRACE", "multiplies with Unmovable", "DEFEND", { powers: { UNMOVABLE: 1 } }, { block: 40 }],
  ["RUINED_HELMET", "doubles only the first gain", "INFLAME INFLAME", {}, { powers: { STRENGTH: 6 } }],
  ["RUINED_HELMET", "is not spent on a loss", "FRIENDSHIP INFLAME", {}, { powers: { STRENGTH: 2 } }],
  ["VAJRA RUINED_HELMET", "is spent as the fight opens", "INFLAME", { turn: 0 }, { powers: { STRENGTH: 4 } }],
  ["RUINED_HELMET", "doubles temporary Strength", "SETUP_STRIKE", {}, { powers: { STRENGTH: 6 } }],
  ["RUINED_HELMET", "leaves the extra half of it", "SETUP_STRIKE NEXT", {}, { powers: { STRENGTH: 3 } }],
  [
    "RUINED_HELMET",
    "ignores an enemy's gain",
    "FIGHT_ME",
    {},
    { powers: { STRENGTH: 6 }, enemyPowers: { STRENGTH: 1 } },
  ],
  ["PEN_NIB:8", "doubles every hit of the tenth Attack", "SLICE TWIN_STRIKE SLICE", {}, { dealt: 32 }],
  [
    "SELF_FORMING_CLAY",
    "keeps a loss at the turn's start for the turn after",
    "NEXT",
    { powers: { INFERNO: 6, SELF_FORMING_CLAY: 6 } },
    { block: 6, powers: { SELF_FORMING_CLAY: 3 } },
  ],
  ["NUNCHAKU:10", "starts again from a full counter", "SLICE", {}, { energy: 3 }],
  ["HAPPY_FLOWER:3", "starts again from a full counter", "NEXT", {}, { energy: 3 }],
  ["PEN_NIB:8", "counts a replay", "ONE_TWO_PUNCH SLICE", {}, { dealt: 18 }],
  ["PEN_NIB:9", "does not double what the tenth plays", "UPROAR", { draw: "SLICE" }, { dealt: 30 }],
  [
    "UNSETTLING_LAMP",
    "doubles all of one card's debuffs",
    "UPPERCUT NEUTRALIZE",
    {},
    { enemyPowers: { WEAK: 3, VULNERABLE: 2 } },
  ],
  [
    "UNSETTLING_LAMP",
    "is not spent on Artifact",
    "TAUNT NEUTRALIZE",
    { enemies: [{ powers: { ARTIFACT: 1 } }] },
    { enemyPowers: { WEAK: 2 } },
  ],
  ["UNSETTLING_LAMP", "ignores a potion", "WEAK_POTION", { potions: ["WEAK_POTION"] }, { enemyPowers: { WEAK: 3 } }],
  [
    "KUNAI SHURIKEN ORNAMENTAL_FAN",
    "count Attacks in threes",
    "ANGER ANGER ANGER",
    {},
    { block: 4, powers: { STRENGTH: 1, DEXTERITY: 1 } },
  ],
  ["ORNAMENTAL_FAN", "forgets the last turn's", "SLICE SLICE NEXT SLICE", {}, { block: 0 }],
  ["LETTER_OPENER", "counts Skills", "DEFEND DEFEND DEFEND", {}, { dealt: 5 }],
  ["STRIKE_DUMMY THROWING_AXE", "add to a replay", "STRIKE", {}, { dealt: 18 }],
  [
    "BRILLIANT_SCARF",
    "skips a card that plays itself",
    "SLICE SLICE SLICE HAVOC BLUDGEON",
    { draw: "SLICE" },
    { energy: 2 },
  ],
  ["INTIMIDATING_HELMET", "goes by the cost of a card that plays itself", "HAVOC", { draw: "BASH" }, { block: 4 }],
  ["INTIMIDATING_HELMET", "gives its block before the card", "BODY_SLAM", { powers: { TANGLED: 1 } }, { dealt: 4 }],
  ["RAZOR_TOOTH", "upgrades after the card", "STRIKE", {}, { dealt: 6, discard: "STRIKE+" }],
  ["BIIIG_HUG", "adds to the new draw pile", "SKIM", { discard: "BASH" }, { thisTurn: { drawn: 2 }, draw: "" }],
  [
    "HAND_DRILL",
    "answers an orb",
    "DUALCAST",
    { orbs: "LIGHTNING", enemies: [{ block: 3 }] },
    { enemyPowers: { VULNERABLE: 2 } },
  ],
  ["THE_BOOT", "leaves a blocked hit at 0", "TWIN_STRIKE", { enemies: [{ block: 8 }] }, { dealt: 5 }],
  ["GHOST_SEED", "makes a Strike Ethereal for powers too", "SPIRIT_OF_ASH STRIKE TWIN_STRIKE", {}, { block: 4 }],
  ["GREMLIN_HORN", "answers a kill", "STRIKE", { draw: "BASH", enemies: [{ hp: 6 }, {}] }, { energy: 3, hand: "BASH" }],
])("on a play, %s %s", row);

test.each([
  ["ORICHALCUM", "is not stopped by Plating", "END", { powers: { PLATING: 3 }, ...hitBy(20) }, { hp: 39 }],
  ["ORICHALCUM FAKE_ORICHALCUM", "do not stop each other", "END", {}, { block: 9 }],
  ["PARRYING_SHIELD ORICHALCUM", "counts Orichalcum and Frost", "END", { orbs: "FROST FROST" }, { dealt: 6 }],
  ["JOSS_PAPER:4", "keeps what an Ethereal card draws", "END", { hand: "DAZED", draw: "BASH" }, { hand: "BASH" }],
  ["RUNIC_PYRAMID", "lets Ethereal cards go", "END", { hand: "DAZED BASH" }, { hand: "BASH", exhaust: "DAZED" }],
  ["DIAMOND_DIADEM", "keeps block into the second turn", "NEXT", { turn: 0 }, { block: 20 }],
  ["DIAMOND_DIADEM", "and not the third", "NEXT NEXT", { turn: 0 }, { block: 0 }],
  ["HISTORY_COURSE", "does not repeat its own copy", "SLICE NEXT NEXT", {}, { dealt: 12 }],
  ["HISTORY_COURSE", "leaves no card, even with Feral", "SLICE FERAL NEXT", {}, { hand: "SLICE" }],
  ["HISTORY_COURSE", "leaves no card, even one that returns", "BOLAS NEXT NEXT", {}, { hand: "BOLAS", discard: "" }],
  ["GHOST_SEED", "makes a Strike count as an Ethereal card played", "STRIKE PULL_FROM_BELOW", {}, { dealt: 11 }],
  [
    "HISTORY_COURSE",
    "does not grow the deck's card",
    "THE_SCYTHE NEXT",
    {},
    { deckChanges: [{ ref: 0 }, { ref: -1 }] },
  ],
  [
    "FIDDLE CENTENNIAL_PUZZLE",
    "allows draws in the enemies' turn",
    "END",
    { draw: fillers(5), ...hitBy(1) },
    { hand: fillers(3) },
  ],
  ["PUMPKIN_CANDLE:0", "does nothing once it is out", "NEXT", {}, { energy: 3 }],
  ["SEAL_OF_GOLD", "does nothing without the gold", "NEXT", { gold: 2 }, { energy: 3, gold: 2 }],
  [
    "SLING_OF_COURAGE PANTOGRAPH BOOMING_CONCH",
    "do nothing in another room",
    "SLICE",
    { turn: 0 },
    { dealt: 6, hp: 50, energy: 3 },
  ],
  ["EMBER_TEA VENERABLE_TEA_SET FUR_COAT", "do nothing uncharged", "SLICE", { turn: 0 }, { dealt: 6, energy: 3 }],
  [
    "PAELS_EYE",
    "gives one extra turn",
    "NEXT NEXT",
    { hand: "BASH", ...hitBy(10) },
    { hp: 40, turn: 3, exhaust: "BASH" },
  ],
  ["PAELS_EYE", "waits for a turn without a card", "SLICE NEXT", hitBy(10), { hp: 40 }],
  [
    "PAELS_EYE",
    "keeps debuffs on through its turn",
    "NEXT",
    { enemies: [{ powers: { WEAK: 1, POISON: 3 } }] },
    { enemyPowers: { WEAK: 1, POISON: 3 } },
  ],
  ["PAELS_EYE", "uses up Blur", "NEXT NEXT", { block: 9, powers: { BLUR: 1 } }, { block: 0 }],
  [
    "PAELS_EYE",
    "is kept while Ambergris gives the turn",
    "AMBERGRIS NEXT NEXT NEXT",
    { potions: ["AMBERGRIS"], ...hitBy(10) },
    { hp: 70 },
  ],
])("over a turn, %s %s", row);

const fairy = { potions: ["FAIRY_IN_A_BOTTLE"] };

test.each([
  [
    "LIZARD_TAIL",
    "waits for the Fairy",
    "END",
    { ...fairy, ...hitBy(60) },
    { hp: 24, potions: [], relics: [{ n: 0 }] },
  ],
  ["LIZARD_TAIL", "follows it", "END", { ...fairy, ...hitBy(60, 2) }, { hp: 40, relics: [{ n: 1 }] }],
  ["LIZARD_TAIL:1", "works once", "END", hitBy(60), { phase: "lost" }],
  ["BEATING_REMNANT", "covers both sides' turns", "OFFERING NEXT END", hitBy(30), { hp: 10 }],
  ["RED_SKULL", "comes as HP falls", "HEMOKINESIS", { hp: 42 }, { powers: { STRENGTH: 3 } }],
  ["RED_SKULL", "goes as it rises", "NOT_YET SLICE", { turn: 0, hp: 40 }, { dealt: 6 }],
  ["BELT_BUCKLE", "goes when a potion comes", "DEFEND ALCHEMIZE DEFEND", { turn: 0 }, { block: 12 }],
  ["DEMON_TONGUE", "heals once a turn", "OFFERING BLOODLETTING END", hitBy(5), { hp: 42 }],
  ["PAPER_KRANE", "weakens more", "END", { enemies: [{ attack: 10, powers: { WEAK: 1 } }] }, { hp: 44 }],
])("under harm, %s %s", row);

test("a counter runs on from one turn to the next, and starts again when it fires", () => {
  const fight = run(stage({ hand: "SLICE SLICE", relics: "NUNCHAKU:8 HAPPY_FLOWER:2" }), "SLICE NEXT SLICE SLICE");
  expect([fight.energy, relicCounter(fight, "NUNCHAKU"), relicCounter(fight, "HAPPY_FLOWER")]).toEqual([5, 1, 0]);
});
