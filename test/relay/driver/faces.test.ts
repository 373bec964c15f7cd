// One plan, as each face shows it. The page has its own tests.
import { expect, onTestFinished, test, vi } from "vitest";
import { narrator } from "../../../relay/cli/narrate.ts";
import { oddsText } from "../../../relay/driver/plan-text.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { advising, fullPlan } from "../../support/planner.ts";

const LINE = "Survivor, discard Tactician, Fire Potion > Nibbit, Fire Potion > Nibbit, Strike > Nibbit";
const ODDS = "About 87% to win the fight, with about 19 HP left.";
const SIDE_NOTE = /Block Potion.*12 HP/;

test.each([
  [0.874, {}, ODDS],
  [1, { certain: true }, "About 99% to win the fight, with about 19 HP left."],
  [1, { wins: true }, "About 99% to win the fight, with about 19 HP left."],
  [0.98, { wins: true, certain: true }, "100% to win the fight, with about 19 HP left."],
  [0, { certain: true }, "About 1% to win the fight, with about 19 HP left."],
  [0, { dies: true }, "About 1% to win the fight, with about 19 HP left."],
  [0.02, { dies: true, certain: true }, "0% to win the fight."],
])("a chance of %d with the forecast %j is said as: %s", (winChance, forecast, text) => {
  expect(oddsText({ winChance, hpLeft: 19, forecast })).toBe(text);
});

test("Spire Mentor numbers each potion by its own slot, and its note has the picks and the odds", async () => {
  const { fight, planner } = fullPlan();
  const { mod } = await mentorRelay({ planner });
  const request = combatRequest(fight);
  const { note, plan } = await mod.ask(request);
  const slots = request.potions.flatMap(({ id, slot }) => (id === "FIRE_POTION" ? [slot] : []));
  expect(plan).toEqual([
    { action: "play", card_index: 0, label: "Survivor" },
    ...slots.map((slot) => ({ action: "potion", slot, target_index: 0, label: "Fire Potion" })),
    { action: "play", card_index: 2, target_index: 0, label: "Strike" },
    { action: "end_turn", label: "End turn" },
  ]);
  for (const part of [LINE, SIDE_NOTE, ODDS]) expect(note).toMatch(part);
});

test("sts2_get_plan has the potions and picks in its steps, and the side note apart", async () => {
  const { fight, plan, planner } = fullPlan();
  const { mod, relay } = await mentorRelay({ planner });
  await mod.ask(combatRequest(fight));
  const shown = await (await relay.mcp()).tool("sts2_get_plan");
  const fire = { card: "Fire Potion", potion: "FIRE_POTION", target: "Nibbit", target_index: 0 };
  expect(shown.steps).toEqual([
    { card: "Survivor", hand_index: 0, picks: [{ purpose: "discard", cards: ["Tactician"] }] },
    fire,
    fire,
    { card: "Strike", hand_index: 2, target: "Nibbit", target_index: 0 },
  ]);
  expect(shown).toMatchObject({
    ...{ forecast: plan.forecast, reason: plan.reason, unmodelled: [], winChance: 0.87, hpLeft: 19 },
    potion: expect.stringMatching(/Step 2 uses Fire Potion.*Block Potion/),
    sideNote: expect.stringMatching(/^Block Potion/),
  });
});

function terminal() {
  const written = [];
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text) => written.push(text) > 0);
  onTestFinished(() => write.mockRestore());
  return written;
}

test.each([
  [{}, "Best: Anger"],
  [{ autopilot: true, wholeRun: true }, "Given to the mod: Choose Anger"],
])("with %j the terminal shows a screen's pick, its reason, close calls and what is unknown", async (options, pick) => {
  const ranking = [0, "leave", 1].map((answer) => ({ answer, share: 0.3, isClose: answer !== 1, reason: "Why." }));
  const planner = advising(() => ({ ranking, unknown: ["Grapple (card)"], boss: { name: "Vantom", chance: 1 } }));
  const { mod } = await mentorRelay({ ...options, planner, listen: narrator() });
  const written = terminal();
  const cards = ["ANGER", "BASH"].map((id, index) => ({ id, index }));
  const place = { floor: 3, run: { hp: 61, max_hp: 80, gold: 112 } };
  await mod.ask(screenRequest("card_reward", { cards, can_skip: true }, fullPlan().fight, place));
  await expect
    .poll(() => written.join(""))
    .toContain(`
Floor 3: you have 61/80 HP and 112 gold
    - ${pick}
        Why.
        Close call: Skip.
        Unknown to spirelink: Grapple (card).
        About 99% to beat Vantom.
`);
});

test("the terminal shows the line, its odds and the side note", () => {
  const written = terminal();
  narrator()({ kind: "advice", text: LINE, decision: fullPlan() });
  for (const part of [`Plan: ${LINE}  [46 damage, 24 HP lost]`, ODDS, /Not in the plan: Block Potion/])
    expect(written.join("\n")).toMatch(part);
});
