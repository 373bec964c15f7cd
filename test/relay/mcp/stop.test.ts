// Whose Stop an agent may lift.
import { expect, test } from "vitest";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { testRelay } from "../../support/relay.ts";
import { fight, withAgent } from "./agent.ts";

const callPage = (relay, name) => fetch(`${relay.url}/page/calls/${name}`, { method: "POST", body: "{}" });
const REFUSED = { isError: true, error: expect.stringContaining("Lift Stop") };

test("the player's Stop holds an agent back until the player lifts it", async () => {
  const { relay, mod, show, tool } = await withAgent(linkedRelay());
  await show(stateBody(fight()));
  await tool("sts2_get_combat");
  await callPage(relay, "stop");
  // The agent's own Stop must not take the place of the player's.
  await tool("sts2_autopilot", { enabled: false });
  for (const [name, input] of [
    ["sts2_autopilot", { enabled: true }],
    ["sts2_set_hold", { enabled: true }],
    ["sts2_play_card", { hand_index: 0 }],
    ["sts2_end_turn", {}],
    ["sts2_choose", { index: 0 }],
  ])
    expect(await tool(name, input), name).toMatchObject(REFUSED);
  expect((await tool("sts2_get_combat")).note).toMatch(/pressed Stop/);
  expect(mod.posts).toEqual([]);

  await callPage(relay, "liftStop");
  await tool("sts2_autopilot", { enabled: true });
  await expect.poll(() => mod.posts.length).toBeGreaterThan(0);
});

test.each([
  ["the player's", (relay) => callPage(relay, "stop"), REFUSED],
  ["its own", async (relay) => (await relay.mcp()).tool("sts2_autopilot", { enabled: false }), { mode: "autopilot" }],
])("after %s Stop and a restart, an agent asks for autopilot", async (_whose, stop, answer) => {
  const relay = await testRelay();
  await stop(relay);
  await relay.stop();
  const { tool } = await (await testRelay({ dataDir: relay.dataDir })).mcp();
  expect(await tool("sts2_autopilot", { enabled: true })).toMatchObject(answer);
});
