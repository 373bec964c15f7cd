import { expect, test } from "vitest";
import { CHARACTERS, POTIONS, potionIds } from "../../../relay/game/index.ts";
import { check, fillers } from "./check.ts";

const hitBy = (attack, hits = 1) => ({ enemies: [{ attack, hits }] });

test.each([
  [
    "FIRE_POTION",
    "is no attack",
    "",
    { powers: { STRENGTH: 5 }, enemies: [{ powers: { VULNERABLE: 1, THORNS: 3 } }] },
    { dealt: 20, hp: 50 },
  ],
  [
    "BLOCK_POTION",
    "is no card",
    "",
    { powers: { FRAIL: 1, UNMOVABLE: 1, AFTERIMAGE: 1 } },
    { block: 12, thisTurn: { cards: 0 } },
  ],
  ["FORTIFIER", "triples block", "", { block: 7 }, { block: 21 }],
  ["FOUL_POTION", "can be blocked", "", { block: 10 }, { hp: 48, dealt: 12 }],
  ["WEAK_POTION", "is stopped by Artifact", "END", { enemies: [{ attack: 8, powers: { ARTIFACT: 1 } }] }, { hp: 42 }],
  ["FLEX_POTION", "lasts the turn", "SLICE NEXT SLICE", {}, { dealt: 17 }],
  ["DUPLICATOR", "repeats one card", "SLICE SLICE", {}, { dealt: 18 }],
  ["DUPLICATOR", "lasts the turn", "NEXT SLICE", {}, { dealt: 6 }],
  ["GIGANTIFICATION_POTION", "triples every hit of one Attack", "TWIN_STRIKE SLICE", {}, { dealt: 36 }],
  ["AMBERGRIS", "gives one extra turn", "NEXT NEXT", { hp: 20, ...hitBy(10) }, { hp: 50, turn: 3 }],
  [
    "AMBERGRIS",
    "starts that turn as any other",
    "DEFEND NEXT",
    { draw: fillers(9) },
    { block: 0, energy: 3, hand: fillers(5) },
  ],
  ["LIQUID_MEMORIES", "waives stars too", "COMET", { hand: "", discard: "COMET" }, { dealt: 33, stars: 0 }],
  ["TOUCH_OF_INSANITY", "waives stars for the fight", "NEXT COMET", { stars: 5 }, { dealt: 33, stars: 5 }],
  ["TOUCH_OF_INSANITY", "leaves an X", "WHIRLWIND", {}, { dealt: 15 }],
  [
    "SOLDIERS_STEW",
    "reaches every Strike",
    "NEXT TWIN_STRIKE SLICE",
    { hand: "", draw: "TWIN_STRIKE SLICE" },
    { dealt: 26 },
  ],
  ["SNECKO_OIL", "lasts the turn", "NEXT BURY", { maxEnergy: 4 }, { energy: 0 }],
  ["STABLE_SERUM", "lasts two turns", "NEXT NEXT END", { hand: "BASH" }, { hand: "" }],
  [
    "GAMBLERS_BREW",
    "draws for what it discards",
    "",
    { hand: "WOUND BLUDGEON", draw: "BASH" },
    { hand: "BLUDGEON BASH" },
  ],
  ["ENTROPIC_BREW", "fills its own slot too", "", {}, { potions: Array(3).fill(expect.any(String)) }],
  ["ENTROPIC_BREW", "is barred by Sozu", "", { relics: "SOZU" }, { potions: [] }],
])("%s %s", (potion, _name, moves, scene, expected) =>
  check(`${potion} ${moves}`, { potions: [potion], ...scene }, expected),
);

test("each Fairy prevents one death, and the attack goes on", () =>
  check(
    "END",
    { potions: ["FAIRY_IN_A_BOTTLE", "FAIRY_IN_A_BOTTLE"], hp: 5, ...hitBy(20, 4) },
    { hp: 4, potions: [] },
  ));

test("every potion that turns up has a row, and some turn up for one character alone", () => {
  const poolOf = (character) => ["common", "uncommon", "rare"].flatMap((rarity) => potionIds(character, rarity));
  expect(
    Object.keys(CHARACTERS)
      .flatMap(poolOf)
      .filter((id) => !POTIONS.has(id)),
  ).toEqual([]);
  expect(Object.keys(CHARACTERS).filter((character) => poolOf(character).includes("FOCUS_POTION"))).toEqual(["DEFECT"]);
});
