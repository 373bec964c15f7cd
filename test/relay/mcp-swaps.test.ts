// An agent makes room for a potion, as far as the player allows.
import { expect, test } from "vitest";
import { combatRequest, screenRequest } from "../arena/spire-mentor-state.ts";
import { HASTY } from "../support/planner.ts";
import { fight, holding, indexed } from "./mcp-agent.ts";

const BELT = ["FIRE_POTION", "WEAK_POTION", "BLOCK_POTION"];
const FAIRY = "FAIRY_IN_A_BOTTLE";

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
