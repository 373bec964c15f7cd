import { expect } from "vitest";
import { changePreferences } from "../../relay/driver/preferences.ts";
import { combatRequest } from "../arena/spire-mentor.ts";
import { mentorRelay } from "../arena/spire-mentor-relay.ts";
import { stateBody } from "../arena/sts2mcp.ts";
import { linkedRelay } from "../arena/sts2mcp-relay.ts";
import { stage } from "../support/fight.ts";
import { newFolder } from "../support/host.ts";
import { listen } from "../support/model.ts";
import { button, enterOn, lookAt, openPage, tabTo, test } from "../support/page.ts";
import { fullPlan } from "../support/planner.ts";
import { combat, playCard } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const KILL = { hand: "WOUND:1 STRIKE:2 BASH:3 DEFEND:4", draw: "STRIKE:5", enemies: [{ hp: 17 }] };
const steps = (page) => page.locator(".step b").allTextContents();

test("the plan appears by itself, as cards in order with their targets", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.link}#fight`);
  await page.getByText("Waiting for the game").waitFor();
  await lookAt(page, "fight-empty");

  await relay.send(combat(KILL));
  // Bash deals 8, and then Strike 9 against Vulnerable.
  await expect.poll(() => steps(page)).toEqual(["Bash", "Strike"]);
  expect(await page.locator(".step").first().textContent()).toContain("→ Mawler");
  expect(await page.locator(".forecast dd").allTextContents()).toEqual(["17", "1", "0", "0"]);
  await page.getByText("Wins the fight this turn.").waitFor();
  // This mod cannot use a potion.
  expect(await page.getByLabel("Use my potions").count()).toBe(0);
  await lookAt(page, "fight-kill");
});

test("by keyboard alone: autopilot, then Stop before the next command", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.link}#fight`);
  await enterOn(page, button(page, "Autopilot"));
  await page.getByText("Set to play every fight, and waiting for the game.").waitFor();
  expect(await relay.send(combat(KILL))).toEqual(playCard(2, 0));

  await tabTo(page, button(page, "Stop"));
  await page.keyboard.press("Space");
  await page.getByText("Advising.").waitFor();
  expect(await relay.send(combat(KILL))).toBe("OK");
});

test("the page reconnects when the relay comes back", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.link}#fight`);
  await page.getByText("Waiting for the game").waitFor();
  await relay.stop();
  await page.getByText("will reconnect by itself").waitFor();
  const again = await testRelay({ port: Number(new URL(relay.url).port), dataDir: relay.dataDir });
  await again.send(combat(KILL));
  await expect.poll(() => steps(page)).toEqual(["Bash", "Strike"]);
  expect(await page.getByText("will reconnect by itself").count()).toBe(0);
});

test.each([
  ["is calm for a player who has never used it", {}, "No game yet", 0],
  ["needs a fix if it is chosen", { link: "communication-mod" }, "Communication Mod: needs a fix", 1],
  ["needs a fix if it was last used", { lastLink: "communication-mod" }, "Communication Mod: needs a fix", 1],
])("a Communication Mod that is lost to a taken port %s", async (_name, preferences, lamp, alarms) => {
  const [dataDir, { port }] = [newFolder(), await listen((response) => response.end())];
  await changePreferences(dataDir, preferences);
  const page = await openPage(`${(await testRelay({ dataDir, port })).link}#fight`);
  await page.getByText("Waiting for the game").waitFor();
  expect(await page.locator(".bar .lamp").textContent()).toBe(lamp);
  expect(await page.getByRole("alert").count()).toBe(alarms);
  expect(await page.locator("[data-kind=problem]").count()).toBe(alarms);
});

const duel = (deck, more) => ({ seed: 1, character: "IRONCLAD", hp: 80, deck, monsters: ["NIBBIT"], ...more });

test("a crowded fight shows each attack as it will land, and names what is not modelled", async () => {
  const { relay, show } = await linkedRelay();
  const page = await openPage(`${relay.link}#fight`);
  const enemies = [
    { id: "KIN_FOLLOWER", hp: 9, maxHp: 58, attack: 5, hits: 2, powers: { STRENGTH: 2 } },
    { id: "KIN_FOLLOWER", hp: 40, maxHp: 58, block: 6, attack: 8, powers: { WEAK: 1 } },
    { id: "KIN_PRIEST", hp: 150, maxHp: 190, powers: { MOON_SONG: 3 } },
  ];
  const hand = "INFLAME ANGER POMMEL_STRIKE+ SHRUG_IT_OFF DEFEND";
  await show(
    stateBody(stage({ turn: 3, energy: 4, hand, draw: "STRIKE STRIKE DEFEND", powers: { DEXTERITY: 1 }, enemies })),
  );
  await page.getByText("Not modelled, so guessed at: Moon Song (power).").waitFor();
  const intents = await page.locator(".fighter:not(.player) .intents").allTextContents();
  expect(intents.map((text) => text.trim())).toEqual(["Attacks 7×2", "Attacks 6", "Powers up"]);
  await page.getByText("Uncertain", { exact: true }).waitFor();
  await lookAt(page, "fight-crowded");
});

test("a plan is marked as old during the enemies' turn", async () => {
  const { relay, show } = await linkedRelay();
  const page = await openPage(`${relay.link}#fight`);
  const enemies = [
    { id: "KIN_FOLLOWER", hp: 14, maxHp: 58, attack: 5, powers: { STRENGTH: 2 } },
    { id: "KIN_PRIEST", hp: 142, maxHp: 190, attack: 3, hits: 3 },
    { id: "KIN_FOLLOWER", hp: 47, maxHp: 58 },
  ];
  const hand = "INFLAME ANGER TWIN_STRIKE IRON_WAVE DEFEND";
  const draw = "STRIKE STRIKE STRIKE DEFEND DEFEND DEFEND BASH+ SHRUG_IT_OFF POMMEL_STRIKE+ FLAME_BARRIER WHIRLWIND";
  const body = stateBody(stage({ turn: 4, hp: 62, energy: 4, hand, draw, enemies }));
  await show(body);
  await page.locator(".step").first().waitFor();
  const moving = page.getByText("Out of date");
  expect(await moving.isVisible()).toBe(false);
  await lookAt(page, "fight-plan");
  await show({ ...body, battle: { ...body.battle, turn: "enemy", is_play_phase: false } });
  await moving.waitFor();
  await show(body);
  await moving.waitFor({ state: "hidden" });
});

test("in co-op, play is not offered, and the page says why for as long as it lasts", async () => {
  const { relay, mod, show } = await linkedRelay();
  const page = await openPage(`${relay.link}#fight`);
  const coOp = page.getByRole("region", { name: "Controls" }).getByText("co-op");
  const offered = () => Promise.all(["Play this turn", "Autopilot"].map((name) => button(page, name).isEnabled()));
  mod.coOp = true;
  await show(stateBody(stage({ hand: "STRIKE" })));
  await coOp.waitFor();
  expect(await offered()).toEqual([false, false]);
  mod.coOp = false;
  await show(stateBody(stage({ hand: "DEFEND" })));
  await coOp.waitFor({ state: "detached" });
  await expect.poll(offered).toEqual([true, true]);
});

test("Play this turn plays one turn, and no more", async () => {
  const { relay, mod } = await linkedRelay();
  const page = await openPage(`${relay.link}#fight`);
  mod.play(duel(Array(10).fill("STRIKE_IRONCLAD")));
  await button(page, "Play this turn").click();
  await page.getByText("Turn 2", { exact: true }).waitFor();
  await page.getByText("Advising.").waitFor();
  await mod.readAgain();
  expect(mod.posts.map(({ action }) => action)).toEqual(["play_card", "play_card", "play_card", "end_turn"]);
});

test("autopilot waits at a lethal turn until potions are allowed, and the permission outlasts a restart", async () => {
  const { relay, mod, show } = await linkedRelay({ autopilot: true });
  const page = await openPage(`${relay.link}#fight`);
  await show(stateBody(stage({ hp: 5, potions: ["FIRE_POTION"], enemies: [{ id: "NIBBIT", hp: 15, attack: 20 }] })));
  await page.getByRole("status").getByText("Paused: this turn is lethal.").waitFor();
  await lookAt(page, "fight-lethal");
  expect(mod.posts).toEqual([]);
  const saved = page.waitForResponse(/permitPotions/);
  await page.getByLabel("Use my potions").selectOption({ label: "Only to survive the turn" });
  await expect.poll(() => mod.posts).toMatchObject([{ action: "use_potion" }]);
  await saved;
  await relay.stop();
  expect((await testRelay({ dataDir: relay.dataDir })).services.driver.potions).toBe("lethal");
});

test("the plan shows its potions and picks, its odds, and apart from them a potion that is not allowed", async () => {
  const { fight, planner } = fullPlan();
  const { relay, show } = await linkedRelay({ planner });
  const page = await openPage(`${relay.link}#fight`);
  await show(stateBody(fight));
  await expect.poll(() => steps(page)).toEqual(["Survivor", "Fire Potion", "Fire Potion", "Strike", "End turn"]);
  expect(await page.locator(".step").first().textContent()).toContain("discard Tactician");
  expect(await page.locator(".forecast dd").allTextContents()).toEqual(["46", "0", "8", "24"]);
  await page.getByText("About 87% to win the fight, with about 19 HP left.").waitFor();
  await page.getByText(/Not in the plan: Block Potion/).waitFor();
  await lookAt(page, "fight-potions");
});

test("by keyboard alone: reserving a potion takes it out of the plan, and freeing it puts it back", async () => {
  const { relay, show } = await linkedRelay({ potions: "lethal" });
  const page = await openPage(`${relay.link}#fight`);
  const dying = { hp: 5, enemies: [{ id: "NIBBIT", hp: 15, attack: 40 }] };
  await show(stateBody(stage({ ...dying, potions: ["FIRE_POTION", "BLOCK_POTION"] })));
  await expect.poll(() => steps(page)).toEqual(["Fire Potion"]);
  const toggle = button(page, "Fire Potion");
  await enterOn(page, toggle);
  await page.getByText(/Not in the plan: Fire Potion/).waitFor();
  expect(await toggle.getAttribute("aria-pressed")).toBe("true");
  expect(await steps(page)).not.toContain("Fire Potion");
  await lookAt(page, "fight-reserved");
  await enterOn(page, toggle);
  await expect.poll(() => steps(page)).toEqual(["Fire Potion"]);

  await enterOn(page, toggle);
  await page.getByText(/Not in the plan: Fire Potion/).waitFor();
  await show(stateBody(stage(dying)));
  await enterOn(page, button(page, "Fire Potion (none held)"));
  await page.getByRole("group", { name: /Reserve/ }).waitFor({ state: "detached" });
});

test("a selection shows the planner's pick, and takes the player's", async () => {
  const { relay, mod, driver } = await linkedRelay();
  const page = await openPage(`${relay.link}#fight`);
  mod.play(duel(["SURVIVOR", "WOUND", "BASH", "BLUDGEON"]), { selections: true });
  await expect.poll(() => driver.holding).toBe(true);
  driver.submit({ type: "play", card: driver.fight.hand.findIndex(({ id }) => id === "SURVIVOR"), target: -1 });
  const screen = page.getByRole("region", { name: "Open screen" });
  expect(await screen.locator("[data-mark=best]").textContent()).toMatch(/wound/i);
  expect(await page.locator(".fighter").count()).toBe(0);
  await lookAt(page, "fight-selection");
  await screen.getByRole("button", { name: /bash/i }).click();
  await expect.poll(() => mod.game.fight.hand.map(({ id }) => id).sort()).toEqual(["BLUDGEON", "WOUND"]);
});

test("through Spire Mentor, the page says which key plays", async () => {
  const { relay, mod } = await mentorRelay();
  const page = await openPage(`${relay.link}#fight`);
  await page.getByText("Waiting for the game to report").waitFor();
  await lookAt(page, "fight-unreported");
  await mod.ask(combatRequest(stage({ hand: "STRIKE", enemies: [{ id: "NIBBIT", hp: 6 }] })));
  await expect.poll(() => steps(page)).toEqual(["Strike"]);
  expect(await page.getByRole("region", { name: "Controls" }).textContent()).toMatch(/F6.*Shift\+F7/);
});
