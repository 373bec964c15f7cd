// Whose move it is, and that no tool waits for a rest that autopilot never gives.
import { describe, expect, onTestFinished, test } from "vitest";
import { WAITS } from "../../../relay/mcp/waiting.ts";
import { combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { HASTY, slowPlanner } from "../../support/planner.ts";
import { fight, holding, indexed, MAP, point, rewards, room, withAgent } from "./agent.ts";

/** With an hour, a call that waits for its deadline fails the test. */
function deadline(call = 3_600_000) {
  const usual = WAITS.call;
  WAITS.call = call;
  onTestFinished(() => {
    WAITS.call = usual;
  });
}

const turn = (n) => fight({ turn: n, hand: "WOUND", potions: [], enemies: [{ hp: 30 }] });
/** Whatever is sent, another turn follows. */
function fightForEver(mod) {
  mod.onPost = () => mod.show(stateBody(turn(mod.posts.length), { floor: 3 }));
}
const PLAYING = expect.stringMatching(/^Autopilot is playing/);

describe("under autopilot", () => {
  test("a pick that leads into a fight returns its first state, and wait returns its end", async () => {
    deadline();
    const { mod, show, tool } = await withAgent(linkedRelay({ autopilot: true, planner: HASTY }));
    await show(room("map", MAP));
    fightForEver(mod);
    expect(await tool("sts2_choose", { index: 0 })).toMatchObject({ fight: { turn: 1 }, note: PLAYING });
    expect(await tool("sts2_end_turn")).toMatchObject({ isError: true, note: PLAYING });

    const waited = tool("sts2_get_state", { wait: true });
    const last = mod.posts.length + 5;
    await expect.poll(() => mod.posts.length, { timeout: 20_000 }).toBeGreaterThan(last);
    mod.onPost = () => mod.show({ ...rewards({ type: "gold" }), run: { act: 1, floor: 3 } });
    const { screen, result, note } = await waited;
    expect([screen.kind, result, note]).toEqual(["rewards", { fight: "won" }, undefined]);
  });

  test("the same holds through Spire Mentor", async () => {
    deadline();
    const map = screenRequest("map_select", { nodes: indexed(point(1, 1, "Monster")) }, fight());
    const { mod, tool, advice } = await holding(map, { planner: HASTY });
    await tool("sts2_autopilot", { enabled: true });
    let chosen;
    const choosing = tool("sts2_choose", { index: 0 }).then((answer) => {
      chosen = answer;
    });
    await advice;
    for (let n = 1; !chosen && n < 500; n++) await mod.ask(combatRequest(turn(n), { floor: 3 }));
    expect(chosen).toMatchObject({ fight: { turn: 1 }, note: PLAYING });
    await choosing;
  });

  test.each([
    [{}, []],
    [{ whole_run: true }, ["choose_map_node", "end_turn"]],
  ])("%j plays a screen only if asked to", async (input, actions) => {
    const { mod, show, tool } = await withAgent(linkedRelay({ planner: HASTY }));
    // The planner needs the character, which this mod shows by its relic.
    await show(room("map", MAP, 2, { relics: [{ id: "BURNING_BLOOD" }] }));
    fightForEver(mod);
    const { mode } = await tool("sts2_autopilot", { enabled: true, ...input });
    expect(mode).toBe(input.whole_run ? "run" : "autopilot");
    await tool("sts2_get_state");
    await mod.readAgain(40);
    expect(mod.posts.slice(0, 2).map(({ action }) => action)).toEqual(actions);
  });

  test("a wait that the whole run outlasts ends by itself, and says so", async () => {
    deadline(200);
    const { mod, show, tool } = await withAgent(linkedRelay({ planner: HASTY }));
    await show(stateBody(turn(1), { floor: 3 }));
    fightForEver(mod);
    await tool("sts2_autopilot", { enabled: true, whole_run: true });
    expect(await tool("sts2_get_state", { wait: true })).toMatchObject({ isError: false, note: PLAYING });
    expect((await tool("sts2_autopilot", { enabled: true, whole_run: true, one_turn: true })).error).toMatch(
      /not both/,
    );
  });
});

test.each([
  ["sts2_end_turn", {}, /has not shown the last move/],
  ["sts2_autopilot", { enabled: true, one_turn: true }, /playing|has not shown/],
])("%s returns although the game never shows its effect", async (name, input, note) => {
  const { show, driver, tool } = await withAgent(linkedRelay({ planner: HASTY }));
  await show(stateBody(turn(1)));
  await driver.decided();
  deadline(100);
  expect(await tool(name, input)).toMatchObject({ isError: false, note: expect.stringMatching(note) });
});

test("a read returns although the planner never answers", async () => {
  deadline(100);
  const { show, tool } = await withAgent(linkedRelay({ planner: slowPlanner().planner }));
  await show(stateBody(fight()));
  expect((await tool("sts2_get_state")).fight.turn).toBe(1);
});

test.each([
  ["popup", { state_type: "menu", menu_screen: "popup" }],
  ["popup", { state_type: "menu", menu_screen: "tutorial_prompt" }],
  ["overlay", { ...stateBody(fight()), state_type: "overlay", battle: undefined }],
])("a %s is the player's, and wait returns once they have closed it", async (kind, covered) => {
  deadline();
  const { mod, show, tool } = await withAgent(linkedRelay({ planner: HASTY }));
  await show(stateBody(fight()));
  await show(covered);
  const told = { screen: { kind, options: [] }, note: expect.stringMatching(/the player's to answer/) };
  expect(await tool("sts2_get_state", { wait: true })).toMatchObject(told);
  expect(await tool("sts2_end_turn")).toMatchObject({ ...told, isError: true });

  const waited = tool("sts2_get_state", { wait: true });
  await mod.readAgain(40);
  mod.show(stateBody(fight()));
  const { screen, note, holding: isHeld } = await waited;
  expect([screen, note, isHeld, mod.posts]).toEqual([undefined, undefined, true, []]);
});
