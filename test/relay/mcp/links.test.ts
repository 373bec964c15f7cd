// An agent with the official client, through the links that have screens and potions.
import { describe, expect, test } from "vitest";
import { boardBody, cardBody, combatRequest, screenRequest } from "../../arena/spire-mentor-state.ts";
import { cardsBody, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { run } from "../../support/fight.ts";
import { HASTY } from "../../support/planner.ts";
import { fight, holding, MAP, point, rewards, room, withAgent } from "./agent.ts";
import { overStdio } from "./stdio.ts";

test.each([
  ["HTTP", (relay) => relay.mcp()],
  ["stdio", (relay) => overStdio("--data-dir", relay.dataDir)],
])("over %s the tools follow the link, and all their schemas are under 10 KB", async (_name, connect) => {
  const { relay, show } = await linkedRelay();
  await show(stateBody(fight()));
  const { client, tool } = await connect(relay);
  const { tools } = await client.listTools();
  expect(tools).toHaveLength(16);
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThan(10_000);

  await relay.services.linkManager.choose("communication-mod");
  await tool("sts2_status");
  const left = (await client.listTools()).tools.map(({ name }) => name);
  expect(tools.map(({ name }) => name).filter((name) => !left.includes(name))).toEqual([
    "sts2_use_potion",
    "sts2_choose",
  ]);
});

describe("through STS2MCP", () => {
  test("an agent takes a fight with its selections, then the rewards and the map, from the answers alone", async () => {
    const { mod, tool } = await withAgent(linkedRelay({ planner: HASTY }));
    const deck = ["SURVIVOR", ...Array(6).fill("STRIKE_SILENT")];
    mod.play({ seed: 1, character: "SILENT", hp: 70, deck, monsters: ["NIBBIT"] }, { slow: true, selections: true });
    await mod.readAgain();
    let now = await tool("sts2_get_state");
    const chosen = [];
    while (now.fight) {
      const [step] = now.screen ? [] : (await tool("sts2_get_plan")).steps;
      if (now.screen) chosen.push(now.screen.kind);
      if (now.screen) now = await tool("sts2_choose", { index: now.screen.suggested });
      else now = await (step ? tool("sts2_play_card", step) : tool("sts2_end_turn"));
    }
    expect(now).toMatchObject({ isError: false, screen: { kind: "rewards", finish: "proceed" } });
    expect(chosen).toContain("cards");

    const screens = [
      rewards({ type: "card" }),
      room("card_reward", { cards: cardsBody(fight(), ["ANGER", "BACKFLIP"]), can_skip: true }),
      rewards(),
      room("map", MAP),
      room("rest_site", { options: [{ index: 0, id: "HEAL", is_enabled: true }] }, 3),
    ];
    mod.show(rewards({ type: "gold", gold_amount: 14 }, { type: "card" }));
    mod.onPost = () => mod.show(screens.shift());
    mod.posts.length = 0;
    await mod.readAgain();
    expect((await tool("sts2_get_state")).screen.options).toEqual(["0 Gold", "1 Card"]);
    expect((await tool("sts2_look", { at: "rewards" })).rewards).toEqual(["gold 14", "card"]);
    for (const input of [{ index: 0 }, { index: 0 }, { index: 1 }, { finish: true }])
      now = await tool("sts2_choose", input);
    expect(now.screen).toMatchObject({ kind: "map", options: ["0 RestSite at column 1"] });
    expect((await tool("sts2_look", { at: "map" })).rows).toEqual(["0: 0 Monster>1", "1: 1 RestSite"]);
    expect(await tool("sts2_look", { at: "deck" })).toMatchObject({
      deck: "BACKFLIP, STRIKE_SILENT x6, SURVIVOR",
      inferred: true,
    });
    expect((await tool("sts2_choose", { index: 0 })).screen.kind).toBe("rest");
    expect([mod.posts.map(({ action }) => action), mod.missteps]).toEqual([
      ["claim_reward", "claim_reward", "select_card_reward", "proceed", "choose_map_node"],
      [],
    ]);
  });

  test("a potion is used only with permission", async () => {
    const { mod, driver, show, tool } = await withAgent(linkedRelay());
    await show(stateBody(fight()));
    const use = () => tool("sts2_use_potion", { potion: " fire potion" });
    for (const permission of ["never", "lethal"]) {
      driver.permitPotions(permission);
      expect(await use()).toMatchObject({ isError: true, error: expect.stringMatching(/not allowed/) });
    }
    driver.permitPotions("useful");
    mod.onPost = () => mod.show(stateBody({ ...fight(), potions: [] }));
    expect(await use()).toMatchObject({ isError: false, sent: "Use Fire Potion > Dummy" });
    expect(mod.posts).toEqual([{ action: "use_potion", slot: 2, target: "1" }]);
  });

  test.each([
    ["sts2_play_card", { hand_index: 0 }, stateBody(fight()), stateBody(run(fight(), "DEFEND"))],
    ["sts2_end_turn", {}, stateBody(fight()), stateBody({ ...fight(), turn: 2 })],
    ["sts2_choose", { index: 0 }, rewards({ type: "gold" }, { type: "card" }), rewards({ type: "card" })],
  ])("%s sends nothing if the player has moved since the agent looked", async (name, input, before, after) => {
    const { mod, show, tool } = await withAgent(linkedRelay());
    await show(before);
    await tool("sts2_get_state");
    await show(after);
    expect(await tool(name, input)).toMatchObject({ isError: true, error: expect.stringMatching(/has changed/) });
    expect(mod.posts).toEqual([]);
  });

  test("a shop is read once, and again when the agent asks", async () => {
    const { mod, tool } = await withAgent(linkedRelay({ paces: { shop: 600_000 } }));
    mod.show(room("shop", { items: [], error: "Loading" }));
    await expect.poll(() => mod.actingReads).toBe(1);
    const vajra = { index: 0, category: "relic", relic_id: "VAJRA", price: 9, is_stocked: true, can_afford: true };
    mod.show(room("shop", { items: [vajra] }));
    expect((await tool("sts2_get_state")).screen).toMatchObject({ kind: "shop", options: ["0 Vajra (9 gold)"] });
    expect(mod.actingReads).toBe(2);
  });
});

describe("through Spire Mentor", () => {
  const cards = fight().hand.map((card, index) => ({ ...cardBody(fight(), card), index }));

  test.each([
    [
      "card_select",
      { cards, combat: boardBody(fight()) },
      { index: 2 },
      { action: "choose", index: 2, label: "Wound" },
    ],
    ["card_reward", { cards, can_skip: true }, { finish: true }, { action: "skip" }],
    ["map_select", { nodes: [{ index: 0, ...point(1, 1, "Shop") }] }, { index: 0 }, { action: "choose", index: 0 }],
  ])("a pick on %s is given to the player's key, and the next state returned", async (kind, fields, input, best) => {
    const { mod, tool, advice } = await holding(screenRequest(kind, fields, fight()));
    expect((await tool("sts2_choose", { index: 7 })).error).toBe("There is no option 7.");
    const result = tool("sts2_choose", input);
    expect((await advice).best).toMatchObject(best);
    mod.send(combatRequest(fight()));
    expect(await result).toMatchObject({ isError: false, holding: true, fight: { turn: 1 } });
  });

  test("a potion is the move only with permission", async () => {
    const { mod, driver, tool, advice } = await holding(combatRequest(fight()));
    expect((await tool("sts2_use_potion", { potion: "FIRE_POTION" })).error).toMatch(/not allowed/);
    driver.permitPotions("useful");
    const result = tool("sts2_use_potion", { potion: "FIRE_POTION" });
    expect((await advice).best).toMatchObject({ action: "potion", slot: 1, target_index: 0 });
    mod.send(combatRequest({ ...fight(), potions: [] }));
    expect((await result).fight.potions).toBeUndefined();
  });

  test("the deck is the game's own, and what is not on show is an error", async () => {
    const { tool } = await holding(combatRequest(fight()));
    expect(await tool("sts2_look", { at: "deck" })).toMatchObject({
      deck: "DEFEND_IRONCLAD, STRIKE_IRONCLAD+, WOUND, BASH",
      inferred: false,
    });
    expect((await tool("sts2_look", { at: "shop" })).error).toMatch(/not showing the shop/);
  });
});
