// Records from other sources, which have the numbers that the game displayed, and records of the first format.
import { expect, test } from "vitest";
import { Checker } from "../../../relay/replay/check.ts";
import { PlayRecord } from "../../../relay/replay/record.ts";

const wire = (powers = {}) => Object.fromEntries(Object.entries(powers).map(([id, n]) => [`${id}_POWER`, n]));
/** As in 6x2 or Buff. */
const intent = (text) => {
  const [damage, hits = 1] = text.split("x").map(Number);
  return Number.isNaN(damage) ? { type: text } : { type: "Attack", damage, hits };
};
const enemy = (id, maxHp, intents, { powers, ...rest } = {}) => ({
  ...{ id, hp: maxHp, maxHp, powers: wire(powers), intents: intents.split(" ").map(intent) },
  ...rest,
});
const state = (enemies, { powers, hand = [], ...player } = {}) => ({
  player: { hp: 50, maxHp: 80, energy: 3, powers: wire(powers), ...player },
  hand,
  piles: { draw: 5, discard: 0, exhaust: 0 },
  enemies: [enemies].flat(),
});
const turnEnd = (before, after, rest) => ({ ascension: 0, round: 5, before, play: "endTurn", after, ...rest });
const strike = (before, after, rest) => ({
  before: { ...before, hand: [{ id: "STRIKE_IRONCLAD", cost: 1 }] },
  play: { handIndex: 0, targetIndex: 0 },
  after: { ...after, player: { ...after.player, energy: 2 } },
  ...rest,
});

/** The differences in the last record. */
function judge(...records) {
  const checker = new Checker();
  return records.map((record) => checker.check(PlayRecord.parse(record))).at(-1).differences;
}

test.each([
  ["a monster in the tables", "NIBBIT", "13 Defend"],
  ["one in no table", "NEWCOMER", "Buff"],
])("Strength, Weak and Vulnerable are already in the displayed intent of %s", (_name, id, next) => {
  // (12 + 3) x 0.75 x 1.5 is 16, and then (6 + 3) x 1.5 is 13.
  const before = state(enemy(id, 44, "16", { powers: { STRENGTH: 3, WEAK: 1 } }), { powers: { VULNERABLE: 2 } });
  const after = (hp) => state(enemy(id, 44, next, { powers: { STRENGTH: 3 } }), { hp, powers: { VULNERABLE: 1 } });
  expect(judge(turnEnd(before, after(34)))).toEqual([]);
  expect(judge(turnEnd(before, after(29)))).toEqual(["player HP 29, not 34"]);
});

test("an intent in our own log is a base, and the modifiers still apply", () => {
  const nibbit = (intents) => enemy("NIBBIT", 44, intents, { powers: { STRENGTH: 3 } });
  expect(judge(turnEnd(state(nibbit("12")), state(nibbit("6 defend"), { hp: 35 }), { spirelink: "0.1.0" }))).toEqual(
    [],
  );
});

test.each([
  ["Slow shows a percentage", "BYGONE_EFFIGY", { SLOW: 40 }, { SLOW: 50 }, 8],
  ["Slow is there at 0", "BYGONE_EFFIGY", { SLOW: 0 }, { SLOW: 10 }, 6],
  ["Hardened Shell shows what is left", "SKULKING_COLONY", { HARDENED_SHELL: 4 }, { HARDENED_SHELL: 0 }, 4],
  ["Hardened Shell is there at 0", "SKULKING_COLONY", { HARDENED_SHELL: 0 }, { HARDENED_SHELL: 0 }, 0],
  ["a source may give the amount instead", "BYGONE_EFFIGY", { SLOW: 1 }, { SLOW: 1 }, 6],
])("%s", (_name, id, before, after, dealt) => {
  const record = (hp) =>
    strike(state(enemy(id, 75, "Buff", { powers: before })), state(enemy(id, 75, "Buff", { powers: after, hp })));
  expect(judge(record(75 - dealt))).toEqual([]);
  expect(judge(record(75 - dealt - 2))).toEqual([`${id} HP ${75 - dealt - 2}, not ${75 - dealt}`]);
});

test("Panache shows the cards left, and deals what a card of it gives", () => {
  const record = (hp) =>
    strike(
      state(enemy("NIBBIT", 44, "12"), { powers: { PANACHE: 1 } }),
      state(enemy("NIBBIT", 44, "12", { hp }), { powers: { PANACHE: 5 } }),
    );
  expect([28, 24, 37].map((hp) => judge(record(hp)).length)).toEqual([0, 0, 1]);
});

test("Hardened Shell is whole again in the next turn", () => {
  const colony = (left) => enemy("SKULKING_COLONY", 75, "14", { powers: { HARDENED_SHELL: left } });
  expect(judge(turnEnd(state(colony(3)), state(colony(20), { hp: 36 })))).toEqual([]);
});

test.each([
  [{}, {}, []],
  [{ block: 0 }, {}, ["NIBBIT block 0, not 5"]],
  [{ hp: 40 }, {}, ["NIBBIT HP 40, not 44"]],
  [{ powers: { STRENGTH: 2 } }, {}, ["NIBBIT STRENGTH 2, not 0"]],
  [{ intents: [intent("12")] }, {}, ["NIBBIT intent attack 12x1, not buff"]],
  [{ move: "BUTT_MOVE" }, {}, ["NIBBIT move BUTT_MOVE, not HISS_MOVE"]],
  [{}, { block: 3 }, ["player block 3, not 0"]],
  [{}, { energy: 4 }, ["energy 4, not 3"]],
  [{}, { powers: { WEAK: 1 } }, ["player WEAK 1, not 0"]],
])("a turn end is judged by all that is visible: %j, %j", (nibbit, player, expected) => {
  const after = state(enemy("NIBBIT", 44, "Buff", { block: 5, ...nibbit }), { hp: 44, ...player });
  expect(judge(turnEnd(state(enemy("NIBBIT", 44, "6 Defend")), after))).toEqual(expected);
});

const mawler = (now, next, hp, rest) =>
  turnEnd(
    state(enemy("MAWLER", 72, now)),
    state(enemy("MAWLER", 72, next), { hp, ...(now === "Debuff" && { powers: { VULNERABLE: 3 } }) }),
    { fight: "a", ...rest },
  );

test("any move that chance may pick is possible, and no other", () => {
  expect(["14", "Debuff", "4x2", "15"].map((next) => judge(mawler("4x2", next, 42)).length)).toEqual([0, 0, 1, 1]);
});

test("an earlier record of the same fight rules out a move that is made only once", () => {
  const roar = mawler("Debuff", "21", 50, { round: 2 });
  expect(judge(roar)).toEqual([]);
  expect(judge(roar, mawler("4x2", "Debuff", 42))).toHaveLength(1);
  expect(judge(roar, mawler("4x2", "Debuff", 42, { fight: "b" }))).toEqual([]);
});

test("without an Ascension, one is taken that fits the monster's HP", () => {
  const record = (maxHp) =>
    turnEnd(state(enemy("NIBBIT", maxHp, "Buff")), state(enemy("NIBBIT", maxHp, "16", { powers: { STRENGTH: 3 } })), {
      ascension: undefined,
    });
  expect([48, 42].map((maxHp) => judge(record(maxHp)).length)).toEqual([0, 2]);
});

test("an unlisted enemy may come back from the dead, but only one that can, and with the HP that it should", () => {
  const segment = (part, intents, hp) =>
    enemy(`DECIMILLIPEDE_SEGMENT_${part}`, 40, intents, { hp, powers: { REATTACH: 25 } });
  const joined = (other) =>
    turnEnd(state(segment("FRONT", "5x2", 40)), state([segment("FRONT", "8 Debuff", 40), other], { hp: 40 }));
  expect(judge(joined(segment("BACK", "6 Buff", 25)))).toEqual([]);
  expect(judge(joined(segment("BACK", "6 Buff", 40)))).toHaveLength(1);
  expect(judge(joined(enemy("NIBBIT", 44, "12")))).toEqual(["NIBBIT HP 44, not 0"]);
});

const NUMBERS = { cost: 1, target: "enemy", damage: 9, block: 0, cards: 0, energy: 0, vulnerable: 2, weak: 0 };

test.each([
  ["a guessed card", { card: "JAPE", guess: NUMBERS }, {}, { hp: 35, powers: { VULNERABLE: 2 } }],
  ["a live debuff", { card: "BASH", cost: 1, vulnerable: 3 }, {}, { hp: 36, powers: { VULNERABLE: 3 } }],
  [
    "changed rules",
    { card: "STRIKE_IRONCLAD+", rules: { applies: { WEAK: [1, 2] } } },
    {},
    { hp: 35, powers: { WEAK: 2 } },
  ],
  ["a lesson", { card: "TWIN_STRIKE", learned: { hits: 2 } }, {}, { hp: 34 }],
  ["a flinch", "STRIKE_IRONCLAD", { flinched: true, powers: { SKITTISH: 6 } }, { hp: 38, powers: { SKITTISH: 6 } }],
  [
    "HP lost",
    "STRIKE_IRONCLAD",
    { hpLostThisTurn: 18, powers: { HARDENED_SHELL: 20 } },
    { hp: 42, powers: { HARDENED_SHELL: 20 } },
  ],
])("the first format's way to write %s is read", (_name, card, before, after) => {
  const record = strike(
    state(enemy("NIBBIT", 44, "12", before), { ostyShields: true }),
    state(enemy("NIBBIT", 44, "12", after)),
    { spirelink: "0.1.0" },
  );
  expect(judge({ ...record, before: { ...record.before, hand: [card] } })).toEqual([]);
});

test("the first format has relics' energy in maxEnergy, and the way that the player faces in Surrounded", () => {
  const claws = (...intents) => [
    enemy("CRUSHER", 209, intents[0], { powers: { BACK_ATTACK_LEFT: 1 } }),
    enemy("ROCKET", 199, intents[1], { powers: { BACK_ATTACK_RIGHT: 1 } }),
  ];
  const player = { maxEnergy: 4, relics: [{ id: "SOZU" }], powers: { SURROUNDED: 2 } };
  const record = turnEnd(state(claws("12", "3"), player), state(claws("4", "18"), { ...player, hp: 34, energy: 4 }));
  expect(judge({ ...record, spirelink: "0.1.0" })).toEqual([]);
});

test("either of two copies with one name may be the one that was drawn", () => {
  const side = (hp, draw, player) => ({
    ...state(enemy("NIBBIT", 44, "12", { hp }), { powers: { HELLRAISER: 1 }, ...player }),
    piles: { draw, discard: 0, exhaust: 0 },
  });
  const record = (dealt) => ({
    ...{ spirelink: "0.1.0", format: 2, play: { handIndex: 0, targetIndex: null } },
    before: side(44, ["STRIKE_IRONCLAD", { card: "STRIKE_IRONCLAD", damage: 9 }], { hand: ["SHRUG_IT_OFF"] }),
    after: side(44 - dealt, ["STRIKE_IRONCLAD"], { energy: 2, block: 8 }),
  });
  expect([6, 9, 7].map((dealt) => judge(record(dealt)).length)).toEqual([0, 0, 1]);
});
