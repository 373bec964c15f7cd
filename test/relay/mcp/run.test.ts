// An agent plays the start of a run from the answers alone, and then hands the rest to autopilot.
import { expect, test } from "vitest";
import { RunGame } from "../../../relay/demo/run-game.ts";
import { newRun } from "../../../relay/game/run/index.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { MentorRun } from "../../arena/spire-mentor-run.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { HASTY } from "../../support/planner.ts";
import { withAgent } from "./agent.ts";

/** Two fights that are soon won, and then one that cannot be. */
function shortRun() {
  let game;
  const prepare = ({ player, enemies }) => {
    const isLast = game?.fought.length >= 2;
    for (const enemy of enemies) enemy.hp = enemy.maxHp = isLast ? 999 : 14;
    if (isLast) player.hp = 1;
  };
  game = new RunGame(newRun("IRONCLAD", 0, 3), prepare);
  return game;
}

async function playAsAgent(tool) {
  const [chosen, won] = [new Set(), new Set()];
  let now = await tool("sts2_get_state", { wait: true });
  while (won.size < 2) {
    if (now.note || now.isError) now = await tool("sts2_get_state", { wait: true });
    else {
      const { ranking, steps } = await tool("sts2_get_plan");
      if (now.screen) chosen.add(now.screen.kind);
      if (now.screen) now = await tool("sts2_choose", ranking[0]);
      else
        now = await tool(
          !steps[0] ? "sts2_end_turn" : steps[0].potion ? "sts2_use_potion" : "sts2_play_card",
          steps[0],
        );
    }
    if (now.result?.fight === "won") won.add((await tool("sts2_get_state")).run.floor);
  }
  await tool("sts2_autopilot", { enabled: true, whole_run: true });
  while (!now.result?.run) now = await tool("sts2_get_state", { wait: true });
  return { chosen: [...chosen], result: now.result, mode: (await tool("sts2_status")).mode };
}

const PLAYED = {
  chosen: expect.arrayContaining(["map", "card_reward"]),
  result: { fight: "lost", run: "lost" },
  mode: "advice",
};

test("through Spire Mentor, where the player answers events", { timeout: 60_000 }, async () => {
  const { mod, tool } = await withAgent(mentorRelay({ planner: HASTY, potions: "useful" }));
  const run = new MentorRun(mod, shortRun());
  mod.key = "F7";
  await tool("sts2_set_hold", { enabled: true });
  const [played] = await Promise.all([playAsAgent(tool), run.play({ player: () => 0 })]);
  expect([played, run.faults]).toEqual([PLAYED, []]);
});

test("through STS2MCP", { timeout: 60_000 }, async () => {
  const { mod, tool } = await withAgent(linkedRelay({ planner: HASTY, potions: "useful" }));
  mod.playRun(shortRun(), "0.4.0");
  expect([await playAsAgent(tool), mod.missteps]).toEqual([PLAYED, []]);
});
