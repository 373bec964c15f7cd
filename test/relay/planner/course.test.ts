// A plan is kept while the game goes as forecast, and only then.
import { expect, test } from "vitest";
import { ENCOUNTERS, startingDeck } from "../../../relay/game/index.ts";
import { lineText, stepText } from "../../../relay/planner/explain.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { refusalOf } from "../../../relay/planner/refusals.ts";
import { seenFight } from "../../../relay/planner/seen.ts";
import { run, stage } from "../../support/fight.ts";
import { playPlanned } from "../../support/planned-fight.ts";
import { deckOf, runWith } from "../../support/run.ts";

test.each(["IRONCLAD", "SILENT", "DEFECT"])("the %s plays what a certain plan has shown", (character) => {
  const climber = runWith({ character, deck: deckOf(startingDeck(character).join(" ")), potions: ["FIRE_POTION"] });
  let [shown, followed] = [undefined, 0];
  playPlanned(climber, ENCOUNTERS.get("NIBBITS_NORMAL"), 1, { potions: "useful", effort: 0.3 }, (plan) => {
    if (shown?.forecast.certain && shown.steps.length > 0) {
      expect(plan.steps.map(stepText)).toEqual(shown.steps.slice(1).map(stepText));
      followed++;
    }
    shown = plan;
  });
  expect(followed).toBeGreaterThan(3);
});

const SETUP = { hand: "STRIKE STRIKE DEFEND", draw: "STRIKE DEFEND", energy: 2, enemies: [{ id: "MAWLER", hp: 60 }] };
/** With a chance that no search would give, so that keeping it shows. */
const marked = () => {
  const plan = planTurn(stage(SETUP));
  return { ...plan, course: { ...plan.course, prospects: { ...plan.course.prospects, win: 0.123 } } };
};
const isKept = (fight, options) => planTurn(seenFight(fight), { previous: marked(), ...options }).winChance === 0.123;
const next = (changes) => run(stage({ ...SETUP, ...changes }), "STRIKE");

test("it is kept for the same state, and for the next", () => {
  expect(lineText(marked())).toBe("Strike > Mawler, Strike > Mawler");
  expect(isKept(stage(SETUP))).toBe(true);
  expect(isKept(next())).toBe(true);
});

test.each([
  ["the player made another move", () => [run(stage(SETUP), "DEFEND")]],
  ["the enemy now means to attack", () => [next({ enemies: [{ id: "MAWLER", hp: 60, attack: 9 }] })]],
  ["the enemy has 1 HP less than was forecast", () => [next({ enemies: [{ id: "MAWLER", hp: 59, maxHp: 60 }] })]],
  ["potions have been allowed", () => [next(), { potions: "useful" }]],
  [
    "a play has been refused",
    () => [next(), { refusals: [refusalOf(next(), { card: 0, target: 0 }, "unplayable", stage())] }],
  ],
])("it is made anew when %s", (_name, given) => expect(isKept(...given())).toBe(false));

test("a cancelled plan takes no samples", () => {
  const fight = stage({ ...SETUP, hand: "POMMEL_STRIKE SHRUG_IT_OFF STRIKE", draw: "STRIKE DEFEND BASH WOUND ANGER" });
  const polls = (answer) => {
    let count = 0;
    planTurn(fight, { cancelled: () => ++count > 0 && answer });
    return count;
  };
  expect(polls(true)).toBeLessThanOrEqual(2);
  expect(polls(false)).toBeGreaterThan(4);
});
