import { expect, test } from "vitest";
import { HASTY } from "../support/planner.ts";
import { round } from "./fights.ts";
import { mentorRelay } from "./spire-mentor-relay.ts";
import { linkedRelay } from "./sts2mcp-relay.ts";

/** Each act and character. `arena.test.ts` plays through the Communication Mod. */
const SETUPS = round(5).filter((_, at) => at % 51 === 0);

test("fights and their selections finish through Spire Mentor with no stall", async () => {
  const { mod } = await mentorRelay({ potions: "useful", planner: HASTY }, { selections: true });
  for (const setup of SETUPS) expect((await mod.play(setup)).stalls, setup.monsters).toEqual([]);
  expect(mod.received.some(({ advice }) => advice?.best?.action === "choose")).toBe(true);
});

test("fights and their selections finish through STS2MCP with no stall or misstep", async () => {
  const { mod } = await linkedRelay({ autopilot: true, potions: "useful", planner: HASTY });
  for (const setup of SETUPS) {
    const { stalls } = await mod.play(setup, { selections: true });
    expect([...stalls, ...mod.missteps], setup.monsters).toEqual([]);
    await mod.readAgain();
  }
  expect(mod.posts.some(({ action }) => action.includes("select_card"))).toBe(true);
});
