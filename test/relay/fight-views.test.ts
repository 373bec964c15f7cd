// What the faces make of enemies that are not simply there, and of a fall that is not a death.
import { expect, test } from "vitest";
import { objection } from "../../relay/driver/commands.ts";
import { rowsOf } from "../../relay/links/spire-mentor/moves.ts";
import { fightView, legalActions, planView } from "../../relay/mcp/fight-views.ts";
import { fightScene } from "../../relay/page/fight-scene.ts";
import { planTurn } from "../../relay/planner/plan.ts";
import { stage } from "../support/fight.ts";

test("an enemy that will return is shown without its attack, and cannot be aimed at", () => {
  const fallen = { id: "SEGMENT", hp: 0, maxHp: 40, attack: 9, returning: true };
  const fight = stage({ hand: "STRIKE", enemies: [fallen, { attack: 5 }, { id: "RAT", hp: 0, maxHp: 9 }] });
  expect(fightView(fight).enemies[0]).toBe("0 SEGMENT: hp 0/40, will return, not a target");
  expect(legalActions(fight, () => true)[0]).toBe("sts2_play_card hand_index=0 target_index=1 (STRIKE_IRONCLAD)");
  expect(objection(fight, { type: "play", card: 0, target: 0 })).toMatch(/needs a living enemy/);
  expect(fightScene(fight, planTurn(fight)).enemies).toMatchObject([
    { name: "Segment", marks: ["Will return"], intents: [] },
    { name: "Dummy" },
  ]);
});

test("a step at an enemy that an earlier step brings has no index, and is not numbered in the game", () => {
  const fight = stage({
    hp: 15,
    hand: "STRIKE STRIKE",
    enemies: [{ id: "PHROG_PARASITE", hp: 6, attack: 20, powers: { INFESTED: 4 } }],
  });
  const plan = planTurn(fight);
  const [first, second] = planView(fight, plan).steps;
  expect([first.target_index, second.target, second.target_index]).toEqual([
    0,
    expect.stringMatching(/Wriggler/),
    undefined,
  ]);
  expect(rowsOf({ hand: [], potions: [], enemies: [{}] }, fight, plan)).toMatchObject([
    { action: "play", target_index: 0 },
  ]);
});

test("a fall that a potion undoes is told apart from a death", () => {
  const fight = stage({ hp: 5, potions: ["FAIRY_IN_A_BOTTLE"], enemies: [{ attack: 30 }] });
  const plan = planTurn(fight);
  for (const { forecast } of [planView(fight, plan), fightScene(fight, plan)])
    expect(forecast).toMatchObject({ dies: false, revives: true });
});

test.each([
  [{ hand: "BASH", energy: 1 }, "Bash cannot be played: there is not enough energy."],
  [{ hand: "WOUND" }, "Wound cannot be played: it is unplayable."],
  [{ hand: "STRIKE ENTHRALLED" }, "Strike cannot be played: a power, a relic or a card in the hand forbids it."],
])("an obstacle is put into words (%#)", (setup, text) => {
  expect(objection(stage(setup), { type: "play", card: 0, target: 0 })).toBe(text);
});
