import { describe, expect, test } from "vitest";
import { lineText } from "../../../relay/planner/explain.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { answerSelection } from "../../../relay/planner/selection.ts";
import { stage } from "../../support/fight.ts";

const DECK = { draw: "STRIKE STRIKE STRIKE DEFEND DEFEND DEFEND" };
const deckCards = (ids) => ids.map((id) => ({ id, upgraded: false }));

describe("a plan", () => {
  test("names the discard that its line needs", () => {
    const fight = stage({
      ...DECK,
      hand: "SURVIVOR WOUND TACTICIAN STRIKE",
      energy: 1,
      hp: 5,
      enemies: [{ hp: 6, attack: 30 }, { attack: 12 }],
    });
    const plan = planTurn(fight);
    expect(lineText(plan)).toBe("Survivor, discard Tactician, Strike > Dummy 1");
    expect(plan.forecast).toMatchObject({ dies: false, hpLost: 4 });
  });
  test("gives up the better card to keep the one that kills", () => {
    const fight = stage({
      ...DECK,
      hand: "SURVIVOR STRIKE BLUDGEON",
      energy: 2,
      hp: 5,
      enemies: [{ hp: 6, attack: 9 }, { attack: 12 }],
    });
    expect(lineText(planTurn(fight))).toMatch(
      /^(Survivor, discard Bludgeon, Strike > Dummy 1|Strike > Dummy 1, Survivor)$/,
    );
  });
  test("names no pick among cards that are still to be drawn", () => {
    const { steps } = planTurn(stage({ ...DECK, hand: "DAGGER_THROW WOUND", enemies: [{ attack: 5 }] }));
    expect(steps[0]).toMatchObject({ card: "Dagger Throw", picks: [] });
  });
  test("has its picks made on the screen, one at a time", () => {
    const fight = stage({
      ...DECK,
      hand: "HIDDEN_DAGGERS WOUND DEFEND BLUDGEON SLIMED",
      enemies: [{ hp: 38, attack: 30 }],
    });
    const previous = planTurn(fight);
    const step = previous.steps.findIndex(({ card }) => card === "Hidden Daggers");
    expect(previous.steps[step].picks[0].cards).toHaveLength(2);
    // The screen's own judgement would be the same, so the plan is given another mind.
    const [settled] = previous.course.moves.splice(step, 1);
    const [, , defend, bludgeon] = fight.hand;
    const command = { type: "play", card: 0, target: -1 };
    previous.course.moves = [{ ...settled, action: command, selection: { picks: [bludgeon, defend], options: 4 } }];
    const pick = (ids, count) =>
      answerSelection(
        { options: deckCards(ids), purpose: "discard", min: count, max: count, fight, command },
        { previous },
      );
    expect(pick(["WOUND", "DEFEND_IRONCLAD", "BLUDGEON", "SLIMED"], 2)).toEqual([2, 1]);
    expect(pick(["WOUND", "DEFEND_IRONCLAD", "SLIMED"], 1)).toEqual([1]);
  });
});

describe("a selection screen", () => {
  const pick = (options, more) =>
    answerSelection({
      options: options.map((id) => ({ id, upgraded: false })),
      purpose: "unknown",
      min: 1,
      max: 1,
      ...more,
    }).map((position) => options[position]);
  const afterSurvivor = (hand, more) => ({
    fight: stage({ ...DECK, hand: `SURVIVOR ${hand}`, ...more }),
    command: { type: "play", card: 0, target: -1 },
  });

  test("discards a Wound", () => expect(pick(["BASH", "WOUND"], afterSurvivor("BASH WOUND"))).toEqual(["WOUND"]));
  test("discards a Sly card, which plays it", () =>
    expect(pick(["WOUND", "RICOCHET"], afterSurvivor("WOUND RICOCHET", { energy: 1 }))).toEqual(["RICOCHET"]));
  test("keeps the weak card that kills", () => {
    const screen = afterSurvivor("STRIKE_IRONCLAD BLUDGEON", { energy: 2, enemies: [{ hp: 6, attack: 20 }] });
    expect(pick(["STRIKE_IRONCLAD", "BLUDGEON"], screen)).toEqual(["BLUDGEON"]);
  });
  test("discards a Wound at the start of a turn, for Tools of the Trade", () => {
    const fight = stage({ draw: "WOUND BLUDGEON IMPERVIOUS STRIKE STRIKE DEFEND", powers: { TOOLS_OF_THE_TRADE: 1 } });
    const options = ["BLUDGEON", "WOUND", "IMPERVIOUS", "STRIKE_IRONCLAD", "STRIKE_IRONCLAD", "DEFEND_IRONCLAD"];
    expect(pick(options, { fight, command: { type: "endTurn" } })).toEqual(["WOUND"]);
  });
  test.each([
    ["DAGGER_THROW WOUND DEFEND", ["WOUND", "DEFEND_IRONCLAD", "WRAITH_FORM"], "WOUND"],
    ["ARMAMENTS STRIKE BLUDGEON WOUND", ["STRIKE_IRONCLAD", "BLUDGEON"], "BLUDGEON"],
  ])("works out what the player's own play asks for: %s", (hand, options, picked) => {
    expect(pick(options, { fight: stage({ hand, draw: "WRAITH_FORM STRIKE" }) })).toEqual([picked]);
  });
  test("takes the better card when the link says that it is a gift, whatever the hand could have asked", () => {
    const fight = stage({ hand: "SURVIVOR STRIKE DEFEND" });
    expect(pick(["STRIKE_IRONCLAD", "SHRUG_IT_OFF"], { fight, purpose: "take" })).toEqual(["SHRUG_IT_OFF"]);
  });
  test("does not take the Knowledge Demon's Disintegration when that would kill", () => {
    const demon = { id: "KNOWLEDGE_DEMON", move: "CURSE_OF_KNOWLEDGE_MOVE", history: ["CURSE_OF_KNOWLEDGE_MOVE"] };
    const fight = stage({
      draw: "STRIKE STRIKE STRIKE STRIKE STRIKE",
      hp: 7,
      enemies: [{ ...demon, hp: 30, powers: { STRENGTH: -50 } }],
    });
    expect(pick(["DISINTEGRATION", "SLOTH"], { fight, command: { type: "endTurn" } })).toEqual(["SLOTH"]);
  });
  test("takes the offered card that wins the fight, over a better one", () => {
    const fight = stage({
      ...DECK,
      potions: ["ATTACK_POTION"],
      hp: 5,
      enemies: [
        { hp: 4, attack: 9 },
        { hp: 4, attack: 9 },
      ],
    });
    const command = { type: "drink", potion: "ATTACK_POTION", target: -1 };
    expect(pick(["BLUDGEON", "THUNDERCLAP", "UPPERCUT"], { fight, command, purpose: "take" })).toEqual(["THUNDERCLAP"]);
  });
  test("removes a curse", () =>
    expect(pick(["BASH", "STRIKE_IRONCLAD", "REGRET"], { purpose: "remove" })).toEqual(["REGRET"]));
  test("never upgrades one", () => expect(pick(["REGRET", "BASH"], { purpose: "upgrade" })).toEqual(["BASH"]));
  test("takes the better reward", () =>
    expect(pick(["STRIKE_IRONCLAD", "SHRUG_IT_OFF"], { purpose: "take" })).toEqual(["SHRUG_IT_OFF"]));
  test("picks no more than there are", () =>
    expect(pick(["BASH"], { min: 3, max: 3, purpose: "transform" })).toEqual(["BASH"]));
});
