// What the STS2MCP link remembers and works out in the rooms between fights.
import { describe, expect, test } from "vitest";
import { screenText } from "../../../relay/driver/screen-text.ts";
import { EVENTS, newRun } from "../../../relay/game/run/index.ts";
import { pagesOf } from "../../../relay/links/sts2mcp/event-options.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { cards, DECK, indexed, MAP, point, room, ware } from "../../arena/sts2mcp-rooms.ts";
import { stage } from "../../support/fight.ts";
import { HASTY } from "../../support/planner.ts";

/** `pick` answers the open screen, and the mod shows the next of `states` for each command that it is sent. */
async function shown(...states) {
  const linked = await linkedRelay({ planner: HASTY, paces: { shop: 2 } });
  const { mod, driver, show } = linked;
  for (const state of states) await show(state);
  async function pick(answer, ...next) {
    mod.onPost = () => mod.show(next.shift());
    driver.pick(answer);
    await driver.settled();
    return driver.choice.decision;
  }
  return { ...linked, pick };
}

describe("loot", () => {
  const [CARD, POTION] = [{ type: "card" }, { type: "potion", potion_id: "FIRE_POTION" }];
  const loot = (items, player) => room("rewards", { items: indexed(...items), can_proceed: true }, player);
  const reward = (...ids) => room("card_reward", { cards: cards(...ids), can_skip: true });
  const belt = (...ids) => ({ max_potion_slots: 2, potions: ids.map((id, at) => ({ id, slot: 1 - at })) });
  const FULL = belt("BLOCK_POTION", "SWIFT_POTION");

  test("a skipped card reward is not offered again, but the one beside it is", async () => {
    const { mod, pick } = await shown(loot([CARD, CARD]));
    await pick(1, reward("ANGER"));
    expect((await pick("leave", loot([CARD, CARD]))).options).toHaveLength(1);
    await pick(0, reward("BASH"));
    expect(await pick(0, loot([CARD]))).toMatchObject({ options: [], canLeave: true });
    expect(mod.posts.filter(({ action }) => action === "claim_reward")).toMatchObject([{ index: 0 }, { index: 1 }]);
  });

  test("nor is one that the player skipped twice, and the next floor's is", async () => {
    const again = [reward("ANGER"), loot([CARD, CARD])];
    const { driver, show } = await shown(loot([CARD, CARD]), ...again, ...again);
    expect(driver.choice.decision.options).toHaveLength(1);
    await show(loot([CARD, CARD], { floor: 3 }));
    expect(driver.choice.decision.options).toHaveLength(2);
  });

  test("a potion for a full belt asks which to give up, then discards that slot and claims", async () => {
    const { mod, pick } = await shown(loot([POTION, CARD], FULL));
    expect(await pick(1)).toEqual({
      ...{ kind: "potion_swap", options: ["BLOCK_POTION", "SWIFT_POTION"], offered: "FIRE_POTION", canLeave: true },
    });
    const after = await pick(0, loot([POTION, CARD], belt("SWIFT_POTION")), loot([CARD], FULL));
    expect([after.kind, ...mod.posts]).toEqual([
      "rewards",
      { action: "discard_potion", slot: 1 },
      { action: "claim_reward", index: 0 },
    ]);
  });

  test("as the last reward it asks at once, and passing it over sends nothing", async () => {
    const { mod, driver, pick } = await shown(loot([POTION], FULL));
    expect(driver.choice.decision.kind).toBe("potion_swap");
    expect([await pick("leave"), mod.posts]).toEqual([{ kind: "rewards", options: [], canLeave: true }, []]);
  });

  test("without leave to spend potions, whole-run autopilot discards none", async () => {
    const { mod, driver } = await shown(loot([{ ...POTION, potion_id: "FAIRY_IN_A_BOTTLE" }], { ...FULL, ...DECK }));
    driver.play("run");
    await expect.poll(() => mod.posts).toEqual([{ action: "proceed" }]);
  });

  test("with Sozu no potion is offered", async () => {
    const { driver } = await shown(loot([POTION], { relics: [{ id: "BURNING_BLOOD" }, { id: "SOZU" }] }));
    expect(driver.choice.decision).toMatchObject({ kind: "rewards", options: [] });
  });
});

describe("an event's options", () => {
  const page = (event_id, options, player) =>
    room(
      "event",
      { event_id, options: indexed(...options.map((title) => (typeof title === "string" ? { title } : title))) },
      player,
    );
  const ARRIVING = room("map", MAP, { floor: 1 });
  const LOCKED = { title: "锁", is_locked: true };
  const idsOn = ({ choice }) => choice.decision.options.map(({ id }) => id);

  test.each([
    [
      "by their titles, in any order",
      "SUNKEN_STATUE",
      ["Dive into water", "Grab a sword"],
      "DIVE_INTO_WATER GRAB_SWORD",
    ],
    ["by position, locked ones counted", "TEA_MASTER", ["一", LOCKED, "三"], "BONE_TEA TEA_OF_DISCOURTESY"],
    ["not by position if the count is off", "TEA_MASTER", ["一", "Ember tea"], " EMBER_TEA"],
    ["not by position if they are drawn", "TANX", ["一", "二", "三"], "  "],
    ["not where pages that differ look alike", "TRIAL", ["Guilty", "Innocent"], " "],
    ["not in an unknown event", "NEW_EVENT", ["Leave", "Stay"], " "],
  ])("are told %s", async (_name, event, options, ids) => {
    expect(idsOn((await shown(page(event, options))).driver).join(" ")).toBe(ids);
  });

  test("the numbers in the descriptions tell pages apart", async () => {
    const verdicts = ["10", "300"].map((n) => ({ title: "判", description: `得${n}` }));
    expect((await shown(page("TRIAL", verdicts))).driver.choice.decision.page).toBe("NOBLE");
  });

  test("pages of the same words are followed from the arrival, whoever chooses", async () => {
    const tablet = (max_hp) => page("TABLET_OF_TRUTH", ["一", "二"], { hp: 50, max_hp });
    const { driver, pick, show } = await shown(ARRIVING, tablet(80));
    expect(idsOn(driver)).toEqual(["DECIPHER_1", "SMASH"]);
    expect((await pick(0, tablet(77))).page).toBe("DECIPHER_1");
    await show(tablet(71));
    expect([driver.choice.decision.page, ...idsOn(driver)]).toEqual(["DECIPHER_2", "DECIPHER", "GIVE_UP"]);
  });

  test("one that names a potion of the player's takes that one", async () => {
    const potions = ["火", "火药"].map((name, slot) => ({ id: ["FIRE_POTION", "BLOCK_POTION"][slot], name, slot }));
    const lift = { title: "一", description: "失去火药" };
    const { driver } = await shown(page("STONE_OF_ALL_TIME", [lift, "二"], { potions }));
    expect(driver.choice.decision.options[0]).toEqual({ id: "LIFT", takes: { kind: "potion", id: "BLOCK_POTION" } });
  });

  test("those that cannot be told go to the player, with the reason", async () => {
    const { mod, driver } = await shown(page("NEW_EVENT", ["Leave", "Stay"]));
    driver.play("run");
    await expect.poll(() => driver.stall).toMatch(/does not know New Event/);
    expect(mod.posts).toEqual([]);
  });

  test("every event has its pages even for an unknown character with no deck", () => {
    const run = { ...newRun("IRONCLAD", 0, 1).run, character: "", deck: [] };
    for (const [id, { pages }] of EVENTS) expect(pagesOf(id, run), id).toHaveLength(Object.keys(pages).length);
  });
});

describe("the map", () => {
  const FIGHT = stateBody(stage({ relics: "BURNING_BLOOD" }));
  const from = (...types) =>
    room("map", { ...MAP, next_options: indexed(...types.map((type, col) => point(col, 1, type))) }, { floor: 1 });

  test.each([
    [["Shop", "Monster"], { column: 1, row: 1 }],
    [["Unknown", "RestSite"], { column: 0, row: 1 }],
    [["Monster", "Monster"], undefined],
  ])("a fight that the player walks into from %j is at %j", async (types, at) => {
    const { run } = await (await shown(from(...types), FIGHT)).survey();
    expect([run.at, run.bosses, run.map.length]).toEqual([at, ["VANTOM_BOSS"], 2]);
  });

  test("is not answered twice while it lingers over the chosen room", async () => {
    const { mod, driver } = await linkedRelay({ planner: HASTY, paces: { travel: 600_000 } });
    const later = { ...MAP, current_position: point(1, 1, "Monster"), next_options: indexed(point(1, 2, "Elite")) };
    mod.onPost = () => mod.show(room("map", later));
    mod.show(from("Monster"));
    driver.play("run");
    await expect.poll(() => mod.posts).toHaveLength(1);
    await mod.readAgain(16);
    expect([mod.posts.length, driver.choice]).toEqual([1, undefined]);
  });

  test("is not travelled when the player looks at it from an unfinished room", async () => {
    const event = room("event", { event_id: "NEW_EVENT", options: indexed({ title: "一" }, { title: "二" }) });
    const { mod, driver, show } = await shown(event, room("map", MAP));
    expect([driver.choice.decision.kind, driver.stall]).toEqual(["map", undefined]);
    await show(event);
    driver.play("run");
    await show(room("map", MAP, DECK));
    await expect.poll(() => driver.stall).toMatch(/room is not finished/);
    expect(mod.posts).toEqual([]);
  });
});

test("an inferred deck takes in what a deck screen lists, and what we do there", async () => {
  const fight = stateBody(stage({ relics: "BURNING_BLOOD", hand: "STRIKE BASH" }));
  const grid = { screen_type: "upgrade", cards: cards("STRIKE_IRONCLAD", "BASH", "ANGER") };
  const { pick, survey } = await shown(fight, room("card_select", grid, { floor: 3 }));
  const preview = room("card_select", { ...grid, preview_showing: true, can_confirm: true }, { floor: 3 });
  await pick(1, preview, room("rest_site", { can_proceed: true }, { floor: 3 }));
  const { deck } = (await survey()).run;
  expect(deck.map(({ id, upgraded }) => id + (upgraded ? "+" : ""))).toEqual(["ANGER", "BASH+", "STRIKE_IRONCLAD"]);
});

test.each([
  ["after his fight can be left", { started_fight: true, shop: { items: [], can_proceed: true } }, true],
  ["cannot be left while he is loading", { shop: { items: [], can_proceed: true, error: "Not ready" } }, undefined],
])("the Fake Merchant %s", async (_name, body, canLeave) => {
  expect((await shown(room("fake_merchant", body))).driver.choice?.decision.canLeave).toBe(canLeave);
});

test("only a character's own Strike loses the rest of its id", async () => {
  const relics = ["STRIKE_DUMMY", "FAKE_STRIKE_DUMMY"].map((relic_id) => ware("relic", { relic_id }));
  const { driver } = await shown(
    room("shop", { items: indexed(...relics, ware("card", { card_id: "STRIKE_SILENT" })) }),
  );
  const names = ["Strike Dummy", "Fake Strike Dummy", "Strike"];
  expect(screenText(driver.choice).options).toEqual(names.map((name) => `${name} (50 gold)`));
});

test.each([
  ["finishes a prize", true],
  ["leaves the curse unfinished", false],
])("a divination %s, with the big tool", async (_name, is_good) => {
  // One cell of the item is still covered, far from the other covered cells for a prize and amid them for a curse.
  const square = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => ({ x, y })));
  const last = is_good ? { x: 8, y: 8 } : { x: 2, y: 2 };
  const sphere = (tool) =>
    room("crystal_sphere", {
      ...{ clickable_cells: is_good ? [...square, last] : square, tool, can_use_big_tool: true },
      revealed_items: [{ ...last, width: 2, height: 2, is_good }],
    });
  const { mod, pick } = await shown(sphere("small"));
  await pick(0, sphere("big"), room("crystal_sphere", { can_proceed: true }));
  const [tool, { x, y }] = mod.posts;
  expect(tool).toEqual({ action: "crystal_sphere_set_tool", tool: "big" });
  expect(Math.abs(x - last.x) <= 1 && Math.abs(y - last.y) <= 1).toBe(is_good);
});
