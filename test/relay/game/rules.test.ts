import { describe, expect, test } from "vitest";
import { legalPlays, roundDown } from "../../../relay/game/index.ts";
import { outcome, run, stage } from "../../support/fight.ts";

const against = (powers, more = {}) => [{ powers, ...more }];
const check = (_name, setup, moves, expected) => expect(outcome(setup, moves)).toMatchObject(expected);

describe("damage", () => {
  test.each([
    ["adds Strength before Vulnerable", { powers: { STRENGTH: 2 }, enemies: against({ VULNERABLE: 1 }) }, 12],
    ["rounds once, at the end", { powers: { WEAK: 1, STRENGTH: -1 }, enemies: against({ VULNERABLE: 1 }) }, 5],
    ["never goes below zero", { powers: { STRENGTH: -9 } }, 0],
    ["is cut by Shrink", { powers: { SHRINK: -1, STRENGTH: 4 } }, 7],
    [
      "gains from Paper Phrog and Cruelty",
      { powers: { CRUELTY: 25 }, relics: "PAPER_PHROG", enemies: against({ VULNERABLE: 1 }) },
      12,
    ],
    ["is doubled by Vulnerable under Debilitate", { enemies: against({ VULNERABLE: 1, DEBILITATE: 1 }) }, 12],
    ["is absorbed by block", { enemies: against({}, { block: 4 }) }, 2],
    [
      "is capped before block by Hard to Kill",
      { powers: { STRENGTH: 20 }, enemies: against({ HARD_TO_KILL: 9 }, { block: 4 }) },
      5,
    ],
    ["is 1 against Intangible", { enemies: against({ INTANGIBLE: 1 }) }, 1],
    ["is halved by Soar", { enemies: against({ SOAR: 1 }) }, 3],
  ])("of a Strike %s", (_name, setup, dealt) => expect(outcome({ hand: "STRIKE", ...setup }).dealt).toBe(dealt));

  test("is decimal, not binary", () => expect(roundDown(90 * 0.7)).toBe(63));

  test.each([
    ["Bash does not profit from its own Vulnerable", { hand: "BASH STRIKE" }, undefined, { dealt: 17 }],
    [
      "Vigor adds to every hit of one attack",
      { hand: "TWIN_STRIKE STRIKE", powers: { VIGOR: 3 } },
      undefined,
      { dealt: 22 },
    ],
    [
      "Slippery takes a stack for each loss",
      { hand: "TWIN_STRIKE STRIKE", enemies: against({ SLIPPERY: 2 }) },
      undefined,
      { dealt: 8 },
    ],
    [
      "a blocked hit uses no Slippery",
      { hand: "STRIKE", enemies: against({ SLIPPERY: 1 }, { block: 6 }) },
      undefined,
      { enemyPowers: { SLIPPERY: 1 } },
    ],
    [
      "Hardened Shell limits the whole turn",
      { hand: "STRIKE STRIKE STRIKE", enemies: against({ HARDENED_SHELL: 15 }) },
      undefined,
      { dealt: 15 },
    ],
    [
      "Thorns answer each hit, even a killing one",
      { hand: "TWIN_STRIKE", enemies: against({ THORNS: 3 }, { hp: 10 }) },
      undefined,
      { hp: 44, phase: "won" },
    ],
    [
      "an orb does not use up Skittish",
      { hand: "DUALCAST STRIKE STRIKE", orbs: "LIGHTNING", enemies: against({ SKITTISH: 6 }) },
      undefined,
      { dealt: 22 },
    ],
    [
      "Curl Up waits for the whole card",
      { hand: "TWIN_STRIKE STRIKE", enemies: against({ CURL_UP: 4 }) },
      undefined,
      { dealt: 12 },
    ],
    [
      "Skittish blocks once a turn",
      { hand: "STRIKE STRIKE STRIKE", enemies: against({ SKITTISH: 4 }) },
      undefined,
      { dealt: 14 },
    ],
    [
      "Artifact cancels one debuff whole",
      { hand: "UPPERCUT", enemies: against({ ARTIFACT: 1 }) },
      undefined,
      { enemyPowers: { VULNERABLE: 1 } },
    ],
    [
      "Slow counts the cards before",
      { hand: "DEFEND ANGER BLUDGEON", energy: 4, enemies: against({ SLOW: 1 }) },
      undefined,
      { dealt: 6 + 38 },
    ],
  ])("%s", check);
});

describe("the turn", () => {
  const attacker = (powers, more) => against(powers, { attack: 10, ...more });
  test.each([
    [
      "block adds Dexterity, then Frail",
      { hand: "DEFEND", powers: { DEXTERITY: 2, FRAIL: 1 } },
      undefined,
      { block: 5 },
    ],
    ["Plating is flat", { powers: { PLATING: 4, FRAIL: 1 }, enemies: attacker({}) }, "END", { hp: 44 }],
    [
      "an intent gains Strength, Weak and Vulnerable",
      { powers: { VULNERABLE: 1 }, enemies: attacker({ STRENGTH: 2, WEAK: 1 }) },
      "END",
      { hp: 37 },
    ],
    ["1 Weak weakens the coming attack", { hand: "NEUTRALIZE", enemies: attacker({}) }, "NEUTRALIZE END", { hp: 43 }],
    ["block is cleared", { block: 20, enemies: attacker({}) }, "NEXT", { hp: 50, block: 0, energy: 3, turn: 2 }],
    ["Barricade keeps it", { block: 20, powers: { BARRICADE: 1 }, enemies: attacker({}) }, "NEXT", { block: 10 }],
    ["Burn is blockable", { hand: "BURN BURN", block: 3 }, "END", { hp: 49 }],
    [
      "Ethereal exhausts and Retain stays",
      { hand: "DAZED REAP STRIKE" },
      "END",
      { hand: "REAP", discard: "STRIKE", exhaust: "DAZED" },
    ],
    [
      "Poison kills before the attack",
      { enemies: attacker({ POISON: 5 }, { hp: 5, block: 9 }) },
      "END",
      { hp: 50, phase: "won" },
    ],
    [
      "Accelerant repeats Poison",
      { powers: { ACCELERANT: 1 }, enemies: against({ POISON: 5 }) },
      "END",
      { dealt: 9, enemyPowers: { POISON: 3 } },
    ],
    [
      "a doomed enemy still attacks once",
      { enemies: attacker({ DOOM: 8 }, { hp: 8 }) },
      "END",
      { hp: 40, phase: "won" },
    ],
    [
      "minions leave with their leader",
      { hand: "STRIKE", enemies: [{ hp: 6 }, { powers: { MINION: 1 } }] },
      undefined,
      { phase: "won" },
    ],
    [
      "a kill is no win against Infested",
      { hand: "STRIKE", enemies: against({ INFESTED: 4 }, { hp: 6 }) },
      undefined,
      { phase: "player" },
    ],
    ["Shriek stuns at its threshold", { hand: "STRIKE", enemies: attacker({ SHRIEK: 95 }) }, "STRIKE END", { hp: 50 }],
    [
      "breaking Burrowed's block stuns",
      { hand: "STRIKE", enemies: attacker({ BURROWED: 1 }, { block: 6 }) },
      "STRIKE END",
      { hp: 50 },
    ],
    [
      "Ravenous is stunned by a death",
      { hand: "STRIKE", enemies: [{ hp: 6 }, ...attacker({ RAVENOUS: 4 })] },
      "STRIKE END",
      { hp: 50 },
    ],
    ["Sandpit kills at 0", { enemies: against({ SANDPIT: 1 }) }, "END", { phase: "lost" }],
    [
      "Tungsten Rod comes before Buffer",
      { powers: { BUFFER: 1 }, relics: "TUNGSTEN_ROD", enemies: against({}, { attack: 1 }) },
      "END",
      { powers: { BUFFER: 1 } },
    ],
    [
      "an empty draw pile is refilled, without the card in play",
      { hand: "POMMEL_STRIKE", discard: "BASH" },
      undefined,
      { hand: "BASH", discard: "POMMEL_STRIKE" },
    ],
    [
      "draws stop at ten cards",
      { hand: `BATTLE_TRANCE${" WOUND".repeat(9)}`, draw: "BASH STRIKE STRIKE" },
      "BATTLE_TRANCE",
      { draw: "STRIKE STRIKE" },
    ],
    ["Chemical X adds 2", { hand: "WHIRLWIND", energy: 0, relics: "CHEMICAL_X" }, undefined, { dealt: 10 }],
    ["a discarded Sly card plays itself", { hand: "SURVIVOR UNTOUCHABLE" }, "SURVIVOR", { block: 14, energy: 2 }],
    ["the end of the turn does not set off Sly", { hand: "FLICK_FLACK" }, "END", { dealt: 0 }],
  ])("%s", check);
});

describe("the other starter decks", () => {
  test.each([
    [
      "Zap channels, and Lightning strikes at the turn's end",
      { hand: "ZAP", orbs: "", powers: { FOCUS: 1 } },
      "ZAP END",
      { dealt: 4 },
    ],
    [
      "full slots evoke the oldest orb",
      { hand: "ZAP", orbs: "FROST LIGHTNING DARK" },
      undefined,
      { block: 5, orbs: "LIGHTNING DARK LIGHTNING" },
    ],
    [
      "Dualcast evokes one orb twice",
      { hand: "DUALCAST", orbs: "LIGHTNING FROST" },
      undefined,
      { dealt: 16, orbs: "FROST" },
    ],
    [
      "Dark stores and strikes the weakest",
      { draw: "DUALCAST", orbs: "DARK", enemies: [{}, { hp: 60 }] },
      "NEXT DUALCAST",
      { enemyHp: [100, 36] },
    ],
    ["Glass fades", { orbs: "GLASS" }, "NEXT NEXT", { dealt: 7 }],
    ["Plasma pays at the turn's start", { orbs: "PLASMA" }, "NEXT", { energy: 4 }],
    [
      "Osty stands behind block",
      { hand: "BODYGUARD", block: 2, enemies: [{ attack: 10 }] },
      "BODYGUARD END",
      { hp: 47, ostyHp: 0 },
    ],
    [
      "Unleash adds Osty's HP, and no Strength",
      { hand: "BODYGUARD UNLEASH", powers: { STRENGTH: 5, WEAK: 1 } },
      undefined,
      { dealt: 11 },
    ],
    ["a dead Osty deals nothing", { hand: "UNLEASH" }, undefined, { dealt: 0 }],
    [
      "Venerate pays for Falling Star",
      { hand: "VENERATE FALLING_STAR" },
      undefined,
      { stars: 0, dealt: 8, enemyPowers: { WEAK: 1, VULNERABLE: 1 } },
    ],
    [
      "Forge makes one Blade and sharpens it",
      { hand: "WROUGHT_IN_WAR WROUGHT_IN_WAR", energy: 4 },
      "WROUGHT_IN_WAR WROUGHT_IN_WAR SOVEREIGN_BLADE",
      { dealt: 38, hand: "" },
    ],
  ])("%s", check);
});

test.each([
  ["a Wound", { hand: "WOUND" }, ""],
  ["a card that costs too much", { hand: "BASH", energy: 1 }, ""],
  ["a card without its stars", { hand: "FALLING_STAR", stars: 1 }, ""],
  ["Grand Finale, with a card left to draw", { hand: "GRAND_FINALE", draw: "STRIKE" }, ""],
  ["a second card under Ringing", { hand: "DEFEND", powers: { RINGING: 1 }, thisTurn: { cards: 1 } }, ""],
  [
    "an attack that Tangled has made too dear",
    { hand: "STRIKE DEFEND", energy: 1, powers: { TANGLED: 1 } },
    "DEFEND_IRONCLAD",
  ],
  ["anything before Enthralled", { hand: "STRIKE ENTHRALLED" }, "ENTHRALLED"],
  ["an enemy that is waiting to revive", { hand: "STRIKE", enemies: [{ hp: 0 }] }, ""],
])("the rules forbid %s", (_name, setup, allowed) => {
  const fight = stage(setup);
  expect(
    legalPlays(fight)
      .map(({ card }) => fight.hand[card].id)
      .join(" "),
  ).toBe(allowed);
});

test("Shroud answers the Doom that Neurosurge puts on the player", () => {
  expect(run(stage({ powers: { NEUROSURGE: 3, SHROUD: 4 } }), "NEXT").player.block).toBe(4);
});

test("block is rounded once, after Frail and Shadowmeld", () => {
  expect(outcome({ hand: "DEFEND", powers: { FRAIL: 1, SHADOWMELD: 1 } }).block).toBe(7);
});
