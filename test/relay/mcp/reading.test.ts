// What an agent is told: texts, piles, costs, the plan for a screen, and results.
import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { playLogPath } from "../../../relay/replay/log.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { cardBody, combatRequest, envelope, screenRequest } from "../../arena/spire-mentor-state.ts";
import { cardsBody, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { cardOf, run } from "../../support/fight.ts";
import { HASTY } from "../../support/planner.ts";
import { fight, holding, indexed, MAP, rewards, room, withAgent } from "./agent.ts";

/** Gives each card, power, relic and potion in a mod's message a text that names it. */
const described = (body) =>
  JSON.parse(JSON.stringify(body), (_key, value) =>
    typeof value?.id === "string" ? { ...value, description: `About ${value.id}.` } : value,
  );
const THORNY = { relics: "PEN_NIB:4 VAJRA", enemies: [{ hp: 30, attack: 5, powers: { THORNS: 2 } }] };
const TEXTS = [
  "card DEFEND_IRONCLAD: About DEFEND_IRONCLAD.",
  "card STRIKE_IRONCLAD+: About STRIKE_IRONCLAD.",
  "card WOUND: About WOUND.",
  "power THORNS: About THORNS_POWER.",
  "potion FIRE_POTION: About FIRE_POTION.",
  "relic PEN_NIB: About PEN_NIB.",
  "relic VAJRA: About VAJRA.",
];

describe("a fight", () => {
  test("through Spire Mentor has its texts and relics, and piles that read alike in any order", async () => {
    const read = async (draw) => {
      const request = combatRequest(fight({ ...THORNY, draw, discard: "ANGER", exhaust: "DAZED" }));
      const { tool } = await holding(described(request));
      return [await tool("sts2_get_combat"), (await tool("sts2_look", { at: "deck" })).texts];
    };
    const [state, deck] = await read("STRIKE BASH+ STRIKE DEFEND");
    expect(state.texts).toEqual(TEXTS);
    expect(state.fight).toMatchObject({
      relics: "PEN_NIB 4, VAJRA",
      draw: "BASH+, DEFEND_IRONCLAD, STRIKE_IRONCLAD x2",
      discard: "ANGER",
      exhaust: "DAZED",
    });
    expect(deck).toContain("card BASH+: About BASH.");
    expect(await read("DEFEND STRIKE STRIKE BASH+")).toEqual([state, deck]);
  });

  test("an icon in a text is named, and tags are dropped", async () => {
    const request = combatRequest(fight({ hand: "BLOODLETTING" }));
    request.hand[0].description = "[gold]Gain[/gold]\n[img]res://fonts/ironclad_energy_icon.png[/img].";
    const { tool } = await holding(request);
    expect((await tool("sts2_get_combat")).texts).toEqual(["card BLOODLETTING: Gain (energy)."]);
  });

  test("an action gives only new texts, and piles once a turn; no text reaches the planner or the log", async () => {
    const asked = [];
    const planner = () => {
      const real = HASTY();
      return { ...real, ask: (...args) => asked.push(structuredClone(args[0])) && real.ask(...args) };
    };
    const { mod, relay, show, tool } = await withAgent(linkedRelay({ planner }));
    const start = fight(THORNY);
    await show(described(stateBody(start)));
    expect((await tool("sts2_get_state")).texts).toEqual(TEXTS);

    const blocked = run(start, "DEFEND");
    mod.onPost = () => mod.show(described(stateBody(blocked)));
    const played = await tool("sts2_play_card", { hand_index: 0 });
    expect([played.fight.hand.length, played.texts, played.fight.draw]).toEqual([2, undefined, undefined]);

    const next = fight({ ...THORNY, turn: 2, hand: "BASH DEFEND", draw: "WOUND STRIKE+" });
    mod.onPost = () => mod.show(described(stateBody(next)));
    expect(await tool("sts2_end_turn")).toMatchObject({
      texts: ["card BASH: About BASH."],
      fight: { draw: "STRIKE_IRONCLAD+, WOUND" },
    });
    expect((await tool("sts2_get_combat")).texts).toHaveLength(6);

    await relay.stop();
    const log = await readFile(playLogPath(relay.dataDir), "utf8");
    const maps = (_key, value) => (value instanceof Map ? [...value] : value);
    for (const kept of [log, JSON.stringify(asked, maps)]) {
      expect(kept).toContain("WOUND");
      expect(kept).not.toContain("About ");
    }
  });
});

describe("an offered card", () => {
  const [bash, whirlwind, wound] = cardsBody(fight(), ["BASH", "WHIRLWIND", "WOUND"]);
  const ware = (parts) => ({ category: "card", price: 50, is_stocked: true, can_afford: true, ...parts });

  test("through STS2MCP has the mod's cost, or else the tables'", async () => {
    const { show, tool } = await withAgent(linkedRelay({ planner: HASTY, paces: { shop: 2 } }));
    const cards = [{ ...bash, cost: "1" }, whirlwind, wound, { ...bash, id: "NEW", name: "New", star_cost: "2" }];
    await show(room("card_reward", { cards: cards.map((card, index) => ({ ...card, index, description: "Text." })) }));
    expect((await tool("sts2_get_state")).screen.options).toEqual([
      "0 Bash: cost 1, attack. Text.",
      "1 Whirlwind: cost X, attack. Text.",
      "2 Wound: unplayable, status. Text.",
      "3 New: cost 2, 2 stars. Text.",
    ]);

    const items = indexed(
      ware({ card_id: "DEMON_FORM" }),
      ware({ card_id: "ANGER", card_cost: "1", card_description: "Dear.", price: 900, can_afford: false }),
    );
    await show(room("shop", { items }, 3));
    expect((await tool("sts2_get_state")).screen.options).toEqual(["0 Demon Form (50 gold): cost 3, power"]);
    expect(await tool("sts2_look", { at: "shop" })).toMatchObject({
      shop: ["card DEMON_FORM for 50 (cost 3, power)", "card ANGER for 900 (cost 1, attack)"],
      texts: ["card ANGER: Dear."],
    });
  });

  test("in a bundle through Spire Mentor has its cost and its text", async () => {
    const cards = ["BASH", "WHIRLWIND"].map((id) => ({ ...cardBody(fight(), cardOf(id)), description: `${id}!` }));
    const options = indexed({ cards: [{ ...cards[0], cost: 0 }, cards[1]] });
    const { tool } = await holding(screenRequest("card_bundle", { options }, fight()), { planner: HASTY });
    expect(await tool("sts2_get_state")).toMatchObject({
      screen: { options: ["0 Bash + Whirlwind: Bash cost 0, attack; Whirlwind cost X, attack"] },
      texts: ["card BASH: BASH!", "card WHIRLWIND: WHIRLWIND!"],
    });
  });
});

test("a deck is marked as inferred unless the mod shows it", async () => {
  const { show, tool } = await withAgent(linkedRelay({ planner: HASTY }));
  await show(stateBody(fight()));
  await show(rewards());
  expect((await tool("sts2_get_state")).run).toMatchObject({
    deck: "BASH, DEFEND_IRONCLAD, STRIKE_IRONCLAD+",
    deckInferred: true,
  });
  await show(room("map", MAP, 2, { deck: [{ id: "ANGER", is_upgraded: true }] }));
  expect((await tool("sts2_get_state")).run).toMatchObject({ deck: "ANGER+", deckInferred: false });
});

describe("the plan for a screen", () => {
  test("has all that the planner says, and its entries are inputs for sts2_choose", async () => {
    const ranked = (answer, share, isClose, reason) => ({ answer, share, isClose, reason });
    const screen = {
      ...{ move: 1, basket: [1, 0], boss: { name: "Vantom", chance: 0.999 }, unknown: ["Grapple (card)"] },
      ranking: [ranked(1, 0.504, true, "Best."), ranked(0, 0.496, true, "Near."), ranked("leave", 0, false, "Keeps.")],
      route: [
        { column: 2, row: 4, type: "rest", hp: 40 },
        { column: 3, row: 5, type: "boss", hp: 64 },
      ],
    };
    const planner = () => ({ ...HASTY(), ask: async () => ({ move: 1, screen }) });
    const { mod, show, tool } = await withAgent(linkedRelay({ planner, paces: { shop: 2 } }));
    const ware = (relic_id, can_afford) => ({ category: "relic", relic_id, price: 9, is_stocked: true, can_afford });
    await show(room("shop", { items: indexed(ware("ANCHOR", false), ware("VAJRA", true), ware("LANTERN", true)) }));
    const plan = await tool("sts2_get_plan");
    expect(plan).toMatchObject({
      ...{ suggested: 1, basket: [1, 0], route: "2 RestSite 40 > 3 Boss 64", unknown: ["Grapple (card)"] },
      boss: { name: "Vantom", winChance: 0.99 },
    });
    expect(plan.ranking).toEqual([
      { index: 1, option: "Lantern (9 gold)", share: 0.5, close: true, reason: "Best." },
      { index: 0, option: "Vajra (9 gold)", share: 0.5, close: true, reason: "Near." },
      { finish: true, option: "Leave", share: 0, reason: "Keeps." },
    ]);
    mod.onPost = () => mod.show(room("map", MAP));
    expect((await tool("sts2_choose", plan.ranking[0])).player).toMatch(/hp 50\/80, gold 0, potions 1\/3 FIRE_POTION/);
    expect(mod.posts).toEqual([{ action: "shop_purchase", index: 2 }]);
  });

  test("says why there is no move", async () => {
    const { mod, tool } = await withAgent(mentorRelay({ planner: HASTY }));
    const options = indexed({ label: "Up", event_id: "NEW_EVENT" }, { label: "Down", event_id: "NEW_EVENT" });
    await mod.ask(screenRequest("event", { options }, fight()));
    const { suggested, whyNot, unknown } = await tool("sts2_get_plan");
    expect([suggested, whyNot, unknown]).toEqual([
      undefined,
      expect.stringMatching(/New Event/),
      ["New Event (event)"],
    ]);
  });
});

describe("results", () => {
  const over = { ...room("game_over", {}), player: { ...room("game_over").player, hp: 0 } };

  test.each([
    ["a fight that is won", rewards(), {}, { fight: "won" }],
    ["a death", over, { total_losses: 1 }, { fight: "lost", run: "lost" }],
    ["a run that is won", over, { total_wins: 1 }, { run: "won" }],
  ])("%s through STS2MCP is in the last move's answer", async (_name, next, record, result) => {
    const { mod, show, tool } = await withAgent(linkedRelay({ planner: HASTY }));
    await show(stateBody(fight()));
    expect((await tool("sts2_get_state")).result).toBeUndefined();
    mod.onPost = () => {
      Object.assign(mod.profile, record);
      mod.show(next);
    };
    expect((await tool("sts2_end_turn")).result).toEqual(result);
    expect((await tool("sts2_status")).result).toEqual(result);

    await show(room("map", MAP, result.run ? 1 : 3));
    expect((await tool("sts2_get_state")).result).toBeUndefined();
  });

  test.each([
    [true, 50, "won"],
    [false, 0, "lost"],
  ])("through Spire Mentor, a fight's and then the run's (%#)", async (victory, hp, word) => {
    const { mod, driver, relay, tool, advice } = await holding(combatRequest(fight()));
    await expect.poll(() => relay.services.run.live()).toBeDefined();
    const ended = tool("sts2_end_turn");
    await advice;
    mod.send({ type: "combat_ended", victory, ...envelope(fight({ hp })) });
    expect([(await ended).result, driver.fight]).toEqual([{ fight: word }, undefined]);
    mod.send({ type: "game_over", victory, ...envelope(fight({ hp })) });
    expect(await tool("sts2_get_state", { wait: true })).toMatchObject({
      result: { run: word },
      note: expect.stringMatching(/run is over/),
    });
  });
});
