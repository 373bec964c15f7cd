import { describe, expect, test } from "vitest";
import { lineText } from "../../../relay/planner/explain.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { potionText } from "../../../relay/planner/potion.ts";
import { seenFight } from "../../../relay/planner/seen.ts";
import { run, stage } from "../../support/fight.ts";

const DECK = "STRIKE STRIKE STRIKE STRIKE DEFEND DEFEND DEFEND DEFEND BASH SHRUG_IT_OFF";
const plan = (setup, potions, more) => planTurn(stage({ draw: DECK, ...setup }), { potions, ...more });
const drunk = ({ steps }) => steps.filter((step) => step.potion).map((step) => step.card);
const mawler = (attack, hp = 40) => [{ id: "MAWLER", hp, maxHp: 72, attack }];

const RESCUES = [
  [
    "one that kills",
    { hand: "STRIKE", hp: 9, potions: ["FIRE_POTION", "BLOCK_POTION"], enemies: mawler(30, 26) },
    ["Fire Potion"],
  ],
  [
    "two that are only enough together",
    { hand: "DEFEND", hp: 8, potions: ["WEAK_POTION", "BLOCK_POTION"], enemies: mawler(32) },
    ["Block Potion", "Weak Potion"],
  ],
  [
    "one that must follow the cards",
    { hand: "DEFEND DEFEND", hp: 4, potions: ["FORTIFIER"], enemies: mawler(33) },
    ["Fortifier"],
  ],
  [
    "one that draws",
    { hand: "WOUND", draw: "DEFEND DEFEND DEFEND DEFEND", hp: 4, potions: ["SWIFT_POTION"], enemies: mawler(15) },
    ["Swift Potion"],
  ],
  [
    "one that offers cards",
    { hand: "WOUND", hp: 4, potions: ["ATTACK_POTION"], enemies: mawler(30, 3) },
    ["Attack Potion"],
  ],
  [
    "one whose chance is slight",
    { hand: "WOUND", draw: `${"WOUND ".repeat(200)}IMPERVIOUS`, hp: 4, potions: ["SWIFT_POTION"], enemies: mawler(30) },
    ["Swift Potion"],
  ],
];

describe.each(RESCUES)("in a lethal turn, %s", (_name, setup, names) => {
  test.each(["lethal", "useful"])("is drunk under %s", (permission) => {
    const found = plan(setup, permission);
    expect(drunk(found).sort()).toEqual(names);
    expect(found.potion).toBeUndefined();
  });
  test.each([
    ["never", []],
    ["lethal", setup.potions],
    ["useful", setup.potions],
  ])("is only named under %s, with %j reserved", (permission, reserved) => {
    const found = plan(setup, permission, { reserved });
    expect(drunk(found)).toEqual([]);
    expect(found.potion.savesRun).toBe(true);
    expect(found.potion.potion.split(" and ").sort()).toEqual(names);
  });
});

test("the figures are those of the line with its potion", () => {
  const found = plan({ hand: "DEFEND", hp: 10, potions: ["BLOCK_POTION"], enemies: mawler(17) }, "useful");
  expect(found.forecast).toMatchObject({ block: 17, hpLost: 0, dies: false, certain: true });
});

test("a side note says how the turn would go, and whether that rests on luck", () => {
  expect(potionText(plan(RESCUES[2][1], "never").potion)).toBe(
    "Fortifier would save the run (Defend, Defend, Fortifier).",
  );
  expect(potionText(plan(RESCUES[5][1], "never").potion)).toBe("Swift Potion might save the run.");
});

test("`lethal` spends no more than it must", () => {
  const setup = { hand: "DEFEND", hp: 20, potions: ["BLOCK_POTION", "BLOCK_POTION", "STRENGTH_POTION"] };
  expect(drunk(plan({ ...setup, enemies: mawler(30) }, "lethal"))).toEqual(["Block Potion"]);
  expect(drunk(plan({ ...setup, enemies: mawler(24) }, "lethal"))).toEqual([]);
});

test.each([
  ["for a scratch", { hp: 78, enemies: mawler(3, 12) }],
  ["when the cards win anyway", { hp: 9, enemies: mawler(30, 6) }],
])("potions are kept, and not mentioned, %s", (_name, setup) => {
  const held = { hand: "STRIKE", potions: ["FIRE_POTION", "BLOCK_POTION"], ...setup };
  expect(drunk(plan(held, "useful"))).toEqual([]);
  expect(plan(held, "never").potion).toBeUndefined();
});

test("potions that cannot be enough are not mentioned", () =>
  expect(
    plan({ hand: "STRIKE", hp: 9, potions: ["BLOCK_POTION"], enemies: mawler(30) }, "never").potion,
  ).toBeUndefined());

test("a potion is drunk to keep a Fairy", () => {
  const setup = { hand: "STRIKE", hp: 5, potions: ["FAIRY_IN_A_BOTTLE", "BLOCK_POTION"], enemies: mawler(12, 12) };
  expect(drunk(plan(setup, "useful"))).toEqual(["Block Potion"]);
  expect(plan(setup, "never").potion).toMatchObject({ potion: "Block Potion", hpSaved: 5, savesRun: false });
});

describe("at the last boss a potion has no price", () => {
  // The Poison ends the fight in the next turn, so the potion can only ever save these 2 HP.
  const fight = (id, ascension) => ({
    ...{ hand: "WOUND", hp: 60, ascension, potions: ["SHIP_IN_A_BOTTLE"] },
    enemies: [{ id, hp: 30, maxHp: 400, attack: 2, powers: { POISON: 20 } }],
  });
  test.each([
    ["AEONGLASS", 0, 48, "Ship in a Bottle"],
    ["AEONGLASS", 10, 49, "Ship in a Bottle"],
    ["AEONGLASS", 10, 48, "End the turn"],
    ["VANTOM", 0, 17, "End the turn"],
  ])("%s at Ascension %i on floor %i: %s", (id, ascension, floor, line) =>
    expect(lineText(plan(fight(id, ascension), "useful", { floor }))).toBe(line),
  );

  test.each(["STRENGTH_POTION", "DEXTERITY_POTION", "MAZALETHS_GIFT", "LIQUID_BRONZE"])(
    "so %s, which lasts, is drunk at once",
    (id) => {
      const enemies = [{ id: "AEONGLASS", hp: 400, maxHp: 400, attack: 10 }];
      expect(
        drunk(plan({ hand: "STRIKE DEFEND", room: "boss", hp: 60, potions: [id], enemies }, "useful", { floor: 48 })),
      ).toHaveLength(1);
    },
  );
});

test("a death as the next turn starts is a lethal turn too", () => {
  const setup = { hp: 6, potions: ["BLOCK_POTION"], enemies: mawler(5) };
  const fight = run(stage({ draw: DECK, hand: "CRIMSON_MANTLE", ...setup }), "CRIMSON_MANTLE");
  expect(run(fight, "NEXT").phase).toBe("lost");
  expect(drunk(planTurn(seenFight(fight), { potions: "lethal" }))).toEqual(["Block Potion"]);
});

test.each([0, 1, 2])("a death in one case of three is a risk, with the harmless enemy at %i", (place) => {
  const enemies = [
    { hp: 3, attack: 6 },
    { hp: 3, attack: 6 },
  ].toSpliced(place, 0, { hp: 50, attack: 1 });
  const setup = { hp: 12, orbs: "LIGHTNING", potions: ["BLOCK_POTION"], enemies };
  expect(drunk(plan(setup, "lethal"))).toEqual(["Block Potion"]);
  expect(plan(setup, "never").potion.savesRun).toBe(true);
});

test("no step or note names a potion that is still to be brewed", () => {
  const setup = { hand: "STRIKE", hp: 5, potions: ["ENTROPIC_BREW"], enemies: mawler(9) };
  expect(drunk(plan(setup, "useful"))).toEqual(["Entropic Brew"]);
  expect(plan(setup, "never").potion).toMatchObject({ potion: "Entropic Brew", sure: false });
});
