import { test } from "vitest";
import { check, fillers } from "./check.ts";

/** Played, drawn again and played again. */
const twice = (card, expected, scene = {}) => [`${card} NEXT ${card}`, { hand: card, ...scene }, expected];
const strong = { powers: { STRENGTH: 2 } };

test.each([
  ["Instinct comes before Strength", "TWIN_STRIKE:INSTINCT", strong, { dealt: 24 }],
  ["Instinct doubles what a card adds up", "BODY_SLAM:INSTINCT", { block: 7 }, { dealt: 14 }],
  [
    "Corrupted comes before Strength, and ignores block",
    "STRIKE:CORRUPTED",
    { ...strong, block: 9 },
    { dealt: 11, hp: 48 },
  ],
  ["Corrupted costs HP for each replay", "ONE_TWO_PUNCH STRIKE:CORRUPTED", {}, { hp: 46 }],
  ["Sharp outlasts an upgrade", "APOTHEOSIS STRIKE:SHARP:2", {}, { dealt: 11 }],
  ["Vigorous is spent by the first play", ...twice("TWIN_STRIKE:VIGOROUS:8", { dealt: 36 })],
  ["Vigorous does not reach a replay", "ONE_TWO_PUNCH STRIKE:VIGOROUS:8", {}, { dealt: 20 }],
  ["Glam repeats the first play only", ...twice("STRIKE:GLAM", { dealt: 18 })],
  ["Spiral repeats every play", ...twice("STRIKE:SPIRAL", { dealt: 24 })],
  ["Momentum grows by each replay", "ONE_TWO_PUNCH STRIKE:MOMENTUM:5", {}, { dealt: 17 }],
  ["Sown pays once, even in a replay", "BURST DEFEND:SOWN:2", {}, { energy: 3 }],
  [
    "Swift draws after the card's own effect",
    "FIEND_FIRE:SWIFT:2",
    { draw: fillers(3) },
    { dealt: 0, hand: fillers(2) },
  ],
  ["Nimble adds to each gain", "TREMBLE EVIL_EYE:NIMBLE:2", {}, { block: 20 }],
  ["Nimble makes no gain of its own", "FISTICUFFS:NIMBLE:2", { powers: { DEXTERITY: 1 } }, { block: 10 }],
  ["Adroit's block is the card's", "SLICE:ADROIT:3", { powers: { DEXTERITY: 1 }, relics: "VAMBRACE" }, { block: 8 }],
  [
    "Goopy grows for the run",
    "BURST DEFEND:GOOPY:3",
    {},
    { block: 15, exhaust: "DEFEND", deckChanges: Array(2).fill({ kind: "enchantment", ref: 1, n: 1 }) },
  ],
  [
    "Inky follows a Shiv to every enemy",
    "SHIV:INKY>1",
    { powers: { FAN_OF_KNIVES: 1 }, enemies: [{}, {}] },
    { enemyPowers: { WEAK: 1 } },
  ],
  ["Slumbering Essence is spent by a play", ...twice("BASH:SLUMBERING_ESSENCE", { energy: 1 })],
  ["Perfect Fit tops a reshuffle", "SHRUG_IT_OFF", { discard: `BASH:PERFECT_FIT ${fillers(3)}` }, { hand: "BASH" }],
  [
    "Imbued takes no place in the first hand",
    "",
    { turn: 0, draw: `LEAP:IMBUED ${fillers(6)}` },
    { block: 9, hand: fillers(5), energy: 3 },
  ],
  ["Imbued plays once", "NEXT", { turn: 0, draw: "LEAP:IMBUED" }, { block: 0, hand: "LEAP" }],
  [
    "an Imbued card that draws another does not stop it",
    "",
    { turn: 0, draw: `${fillers(5)} SKIM:IMBUED SKIM:IMBUED` },
    { thisTurn: { autoPlays: 2 } },
  ],
])("%s", (_name, ...row) => check(...row));
