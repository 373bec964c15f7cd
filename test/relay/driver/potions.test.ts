// Which potions are spent, and that none is taken to the grave.
import { describe, expect, test } from "vitest";
import { readPreferences } from "../../../relay/driver/preferences.ts";
import { combatPush } from "../../arena/communication-mod.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { combatRequest } from "../../arena/spire-mentor-state.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { stage } from "../../support/fight.ts";
import { inProcess, slowPlanner } from "../../support/planner.ts";
import { testRelay } from "../../support/relay.ts";

/** The Fire Potion wins, and nothing else survives. */
const dying = (potion = "FIRE_POTION") => stage({ hp: 5, potions: [potion], enemies: [{ hp: 20, attack: 30 }] });

async function reserve({ url }, id, isReserved = true) {
  const body = JSON.stringify({ id, isReserved });
  return (await fetch(`${url}/page/calls/reservePotion`, { method: "POST", body })).json();
}

/** Each gives the kind of move that the game was given for the state, if any. */
const LINKS = {
  async "Spire Mentor"(options) {
    const { mod, relay } = await mentorRelay(options);
    return { relay, moveFor: async (fight) => (await mod.ask(combatRequest(fight))).best?.action };
  },
  async STS2MCP(options) {
    const { mod, relay, show } = await linkedRelay(options);
    return { relay, moveFor: (fight) => show(stateBody(fight)).then(() => mod.posts[0]?.action.replace("use_", "")) };
  },
  async "the Communication Mod"(options) {
    const relay = await testRelay(options);
    return { relay, moveFor: async (fight) => (await relay.send(combatPush(fight, true))).Type };
  },
};

describe.each(Object.entries(LINKS))("at a lethal turn through %s, autopilot", (name, start) => {
  test.each([
    ["never", [], "FIRE_POTION", false],
    ["lethal", [], "FIRE_POTION", true],
    ["useful", [], "FIRE_POTION", true],
    ["useful", ["FIRE_POTION"], "FIRE_POTION", false],
    ["useful", [], "MOON_POTION", false],
  ])("with potions %s and %j reserved, drinks %s (%s) or pauses", async (potions, reserved, potion, mayDrink) => {
    const { relay, moveFor } = await start({ autopilot: true });
    const { driver } = relay.services;
    driver.permitPotions(potions, reserved);
    expect([await moveFor(dying(potion)), driver.stall]).toEqual(
      mayDrink && name !== "the Communication Mod"
        ? ["potion", undefined]
        : [undefined, expect.stringMatching(/^Paused: this turn is lethal.*(Fire|Moon) Potion/)],
    );
  });
});

test("the patched Communication Mod pauses before it takes selections over", async () => {
  const relay = await testRelay({ autopilot: true, patched: true });
  expect(await relay.send(combatPush(dying(), true))).toBe("OK");
  expect(relay.services.driver.stall).toMatch(/Fire Potion/);
});

test("a change of permission or reservation replans at once, and the plan says what would be played", async () => {
  const { relay, driver, show } = await linkedRelay();
  const { tool } = await relay.mcp();
  await show(stateBody(dying()));
  const without = { steps: [], forecast: { dies: true }, sideNote: expect.stringContaining("Fire Potion") };
  expect(await tool("sts2_get_plan")).toMatchObject({ ...without, potion: without.sideNote });

  driver.permitPotions("lethal");
  const plan = await tool("sts2_get_plan");
  expect(plan).toMatchObject({
    steps: [{ card: "Fire Potion", potion: "FIRE_POTION", target: "Dummy", target_index: 0 }],
    forecast: { wins: true, hpLost: 0 },
    potion: "Step 1 uses Fire Potion > Dummy.",
  });
  expect(plan.sideNote).toBeUndefined();

  await reserve(relay, "FIRE_POTION");
  expect(await tool("sts2_get_plan")).toMatchObject(without);
});

test("a plan that was begun before a reservation is not played", async () => {
  const { asked, planner } = slowPlanner();
  const { mod, relay, driver } = await linkedRelay({ autopilot: true, potions: "useful", planner });
  mod.show(stateBody(dying()));
  await expect.poll(() => asked.length).toBe(1);
  await reserve(relay, "FIRE_POTION");
  for (const { answer } of asked) answer();
  await mod.readAgain();
  expect([mod.posts, driver.stall]).toEqual([[], expect.stringMatching(/Paused/)]);
});

test("a potion that the planner names without permission is not played", async () => {
  const real = inProcess()();
  const planner = () => ({ ...real, ask: (question) => real.ask(question, { potions: "useful" }) });
  const { mod, driver, show } = await linkedRelay({ autopilot: true, planner });
  await show(stateBody(dying()));
  expect([driver.plan.command.type, mod.posts]).toEqual(["drink", []]);
});

test("an agent may not use a reserved potion, and follows the plan's step once it is free", async () => {
  const { mod, relay, show } = await linkedRelay({ potions: "lethal" });
  const { tool } = await relay.mcp();
  await show(stateBody(dying(), { chinese: true }));
  await reserve(relay, "FIRE_POTION");
  expect((await tool("sts2_status")).reserved).toEqual(["FIRE_POTION"]);
  expect((await tool("sts2_use_potion", { potion: "FIRE_POTION" })).error).toMatch(/has reserved/);

  await reserve(relay, "FIRE_POTION", false);
  mod.onPost = () => mod.show(stateBody({ ...dying(), potions: [] }));
  const [step] = (await tool("sts2_get_plan")).steps;
  expect((await tool("sts2_use_potion", step)).isError).toBe(false);
  expect(mod.posts).toMatchObject([{ action: "use_potion" }]);
});

test("a queued potion is dropped once it is reserved", async () => {
  const { mod, relay, driver } = await mentorRelay({ potions: "useful" });
  await mod.ask(combatRequest(dying()));
  driver.submit({ type: "drink", potion: "FIRE_POTION", target: 0 });
  await reserve(relay, "FIRE_POTION");
  expect([(await mod.ask(combatRequest(dying()))).best, driver.queue.texts]).toEqual([undefined, []]);
});

test("only a potion that is held can be reserved, and the reservation outlasts a restart", async () => {
  const { relay, show } = await linkedRelay();
  await show(stateBody(dying()));
  expect((await reserve(relay, "BLOCK_POTION")).error).toMatch(/do not hold/);
  for (const _ of [1, 2]) await reserve(relay, "FIRE_POTION");
  await relay.stop();
  const again = await testRelay({ dataDir: relay.dataDir });
  expect(again.services.driver.reserved).toEqual(["FIRE_POTION"]);
  await reserve(again, "FIRE_POTION", false);
  expect((await readPreferences(relay.dataDir)).reservedPotions).toEqual([]);
});
