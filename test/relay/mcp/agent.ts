// An agent with the official client, and what the stand-ins show it.
import { expect } from "vitest";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { playerBody } from "../../arena/sts2mcp.ts";
import { stage } from "../../support/fight.ts";

export const fight = (parts) =>
  stage({
    ...{ hand: "DEFEND STRIKE+ WOUND", draw: "BASH", potions: ["FIRE_POTION"], enemies: [{ hp: 30, attack: 5 }] },
    ...parts,
  });

export const room = (type, screen, floor = 2, player = {}) => ({
  state_type: type,
  [type]: screen,
  run: { act: 1, floor },
  player: { ...playerBody(fight()), ...player },
});

export const indexed = (...items) => items.map((item, index) => ({ index, ...item }));
export const rewards = (...items) => room("rewards", { items: indexed(...items), can_proceed: true });
export const point = (col, row, type, children = []) => ({ col, row, type, children });

export const MAP = {
  current_position: point(0, 0, "Monster"),
  next_options: indexed(point(1, 1, "RestSite")),
  nodes: [point(0, 0, "Monster", [[1, 1]]), point(1, 1, "RestSite"), point(4, 1, "Elite")],
};

export async function withAgent(linking) {
  const linked = await linking;
  return { ...linked, ...(await linked.relay.mcp()) };
}

/** Through Spire Mentor, with the request held for the agent. */
export async function holding(request, options) {
  const linked = await withAgent(mentorRelay(options));
  await linked.tool("sts2_set_hold", { enabled: true });
  const advice = linked.mod.ask(request);
  await expect.poll(() => linked.driver.holding, { timeout: 20_000 }).toBe(true);
  return { ...linked, advice };
}
