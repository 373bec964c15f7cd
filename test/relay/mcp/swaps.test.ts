// An agent makes room for a potion, as far as the player allows.
import { describe, expect, test } from "vitest";
import { combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { playerBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { HASTY } from "../../support/planner.ts";
import { fight, holding, indexed, room, withAgent } from "./agent.ts";

const BELT = ["FIRE_POTION", "WEAK_POTION", "BLOCK_POTION"];
const FAIRY = "FAIRY_IN_A_BOTTLE";
/** Whatever the player allows, it would swap the first potion. */
const SWAPPING = () => ({ ...HASTY(), ask: async () => ({ move: 0 }) });

describe("through STS2MCP", () => {
  async function atLoot(options) {
    const linked = await withAgent(linkedRelay({ planner: SWAPPING, ...options }));
    const { mod, show } = linked;
    let { potions } = playerBody(fight({ potions: BELT }));
    let items = indexed({ type: "potion", potion_id: FAIRY, potion_description: "Revives." });
    const loot = () => room("rewards", { items, can_proceed: true }, 2, { potions });
    mod.onPost = ({ action, slot }) => {
      if (action === "discard_potion") potions = potions.filter((held) => held.slot !== slot);
      if (action === "claim_reward") [items, potions] = [[], [...potions, { id: FAIRY, slot: 1 }]];
      mod.show(loot());
    };
    await show(loot());
    return linked;
  }

  test("one pick throws a potion away and takes the new one", async () => {
    const { mod, tool } = await atLoot({ potions: "useful" });
    expect(await tool("sts2_get_state")).toMatchObject({
      screen: { kind: "potion_swap", prompt: expect.stringMatching(/Fairy/), finish: "skip", suggested: 0 },
      texts: [`potion ${FAIRY}: Revives.`],
    });
    const { player, screen } = await tool("sts2_choose", { index: 1 });
    expect([player, screen.kind]).toEqual([
      expect.stringContaining(`3/3 FIRE_POTION BLOCK_POTION ${FAIRY}`),
      "rewards",
    ]);
    expect(mod.posts).toEqual([
      { action: "discard_potion", slot: 1 },
      { action: "claim_reward", index: 0 },
    ]);
  });

  test("in a shop, a potion is thrown away by name, and the potions on sale are then options", async () => {
    const { mod, driver, show, tool } = await withAgent(linkedRelay({ planner: SWAPPING, paces: { shop: 2 } }));
    const items = indexed({ category: "potion", potion_id: FAIRY, price: 0, is_stocked: true, can_afford: true });
    const shop = (potions) => room("shop", { items }, 2, { potions: playerBody(fight({ potions })).potions });
    await show(shop(BELT));
    expect(await tool("sts2_get_state")).toMatchObject({
      screen: { options: [] },
      note: expect.stringMatching(/discard/),
    });
    expect((await tool("sts2_choose", { discard: "WEAK_POTION" })).error).toMatch(/not allowed/);
    driver.permitPotions("useful", ["FIRE_POTION"]);
    for (const [input, why] of [
      [{ discard: "FIRE_POTION" }, /reserved/],
      [{ discard: FAIRY }, /hold no Fairy/],
      [{ index: 1 }, /no option 1/],
      [{ index: 0, discard: "WEAK_POTION" }, /either/],
    ])
      expect((await tool("sts2_choose", input)).error).toMatch(why);

    mod.onPost = () => mod.show(shop(["FIRE_POTION", "BLOCK_POTION"]));
    const { screen } = await tool("sts2_choose", { discard: "weak potion" });
    expect(screen.options).toEqual([expect.stringMatching(/^0 Fairy/)]);
    expect(mod.posts).toEqual([{ action: "discard_potion", slot: 1 }]);
    expect((await tool("sts2_history", { n: 2 })).history.join()).toContain("command: Throw away Weak Potion");
  });

  test.each([
    ["never", [], /not allowed/],
    ["lethal", [], /not allowed/],
    ["useful", ["FIRE_POTION"], /reserved Fire Potion/],
  ])("under %s with %j reserved, that potion is kept, and the agent can go on", async (potions, reserved, why) => {
    const { mod, driver, tool } = await atLoot();
    driver.permitPotions(potions, reserved);
    const told = expect.stringMatching(why);
    expect(await tool("sts2_get_state")).toMatchObject({ screen: { suggested: "finish" }, note: told });
    expect(await tool("sts2_choose", { index: 0 })).toMatchObject({ isError: true, error: told });
    expect((await tool("sts2_choose", { finish: true })).screen).toMatchObject({ kind: "rewards", options: [] });
    expect(mod.posts).toEqual([]);
  });
});

test("through Spire Mentor, the swap is given to the player's key", async () => {
  const reward = { id: FAIRY, name: "Fairy in a Bottle", description: "Revives." };
  const options = indexed(
    { label: "Leave it", reward, discard_slot: null },
    ...BELT.map((id, at) => ({ label: `Swap ${id}`, reward, discard_slot: at + 1 })),
  );
  const request = screenRequest("potion_swap", { options }, fight({ potions: BELT }));
  const { mod, tool, advice } = await holding(request, { planner: HASTY, potions: "useful" });
  expect(await tool("sts2_get_state")).toMatchObject({
    screen: { kind: "potion_swap", options: { length: 3 } },
    texts: [`potion ${FAIRY}: Revives.`],
  });
  const chosen = tool("sts2_choose", { index: 1 });
  expect((await advice).best).toEqual({ action: "choose", index: 2, label: "Swap WEAK_POTION" });
  mod.send(combatRequest(fight()));
  expect((await chosen).isError).toBe(false);
});
