// The page shows nothing that is not so: of the link, the advice, the place, who is playing and what the mod holds.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { readPreferences } from "../../relay/driver/preferences.ts";
import { mentorRelay } from "../arena/spire-mentor-relay.ts";
import { combatRequest, envelope } from "../arena/spire-mentor-state.ts";
import { stateBody } from "../arena/sts2mcp.ts";
import { linkedRelay } from "../arena/sts2mcp-relay.ts";
import { testClock } from "../support/clock.ts";
import { stage } from "../support/fight.ts";
import { following } from "../support/following.ts";
import { button, enterOn, lookAt, openPage, test, textsOf } from "../support/page.ts";
import { combat } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";
import { SavedGame } from "../support/saves.ts";

const KILL = { hand: "STRIKE:2 BASH:3", enemies: [{ hp: 17 }] };
const strike = (parts) => stage({ hand: "STRIKE", enemies: [{ id: "NIBBIT", hp: 30, attack: 5 }], ...parts });
const dying = () => stage({ hp: 5, potions: ["FIRE_POTION"], enemies: [{ id: "NIBBIT", hp: 15, attack: 20 }] });
const enemiesTurn = (body) => ({ ...body, battle: { ...body.battle, turn: "enemy", is_play_phase: false } });

const fightPage = (relay, prepare) => openPage(`${relay.link}#fight`, prepare);
const restart = (relay, options) =>
  testRelay({ port: Number(new URL(relay.url).port), dataDir: relay.dataDir, ...options });
const lately = (page) => textsOf(page.locator(".journal li:not([data-kind=link]) span"));
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

/** As the eye has it: the lamp's colour and words, and whether the plan is at full brightness. */
const look = (page) =>
  page.evaluate(() => {
    const [lamp, steps] = [".bar .lamp", ".steps"].map((selector) => document.querySelector(selector));
    if (!lamp) return {};
    const style = getComputedStyle(lamp);
    let opacity = 1;
    for (let part = steps; part; part = part.parentElement) opacity *= getComputedStyle(part).opacity;
    return {
      isGreen: style.getPropertyValue("--lamp") === style.getPropertyValue("--green"),
      lamp: lamp.textContent,
      plan: steps ? (opacity === 1 ? "bright" : "faded") : "none",
    };
  });
const sees = (page, expected) => expect.poll(() => look(page)).toMatchObject(expected);
const LIVE = { isGreen: true, plan: "bright" };
const QUIET = { isGreen: false, plan: "faded", lamp: expect.stringMatching(/: quiet since \d\d:\d\d$/) };

describe("a plan fades, and the lamp is not green,", () => {
  test("once the Communication Mod has been silent for a minute", async () => {
    const clock = testClock();
    const relay = await testRelay({ clock });
    const page = await fightPage(relay);
    await relay.send(combat(KILL));
    clock.advance(59_000);
    await sees(page, LIVE);
    clock.advance(1000);
    await sees(page, QUIET);
    await page.getByText(/may have closed.* Last heard at /).waitFor();
    await lookAt(page, "status-quiet");
    await relay.send(combat(KILL));
    await sees(page, LIVE);
  });

  test("when Spire Mentor goes silent after a play", async () => {
    const clock = testClock();
    const { relay, mod } = await mentorRelay({ clock });
    const page = await fightPage(relay);
    await mod.ask(combatRequest(strike()));
    await sees(page, LIVE);
    mod.send({ type: "human_action", action: "card_play", card: { id: "STRIKE_IRONCLAD" }, target_index: 0 });
    await sees(page, { isGreen: true, plan: "faded" });
    clock.advance(20_000);
    await sees(page, QUIET);
  });

  test("within three seconds when STS2MCP freezes", async () => {
    const clock = testClock();
    const { relay, mod, show } = await linkedRelay({ clock });
    const page = await fightPage(relay);
    await show(stateBody(strike()));
    await sees(page, LIVE);
    const thaw = await new Promise((frozen) => {
      mod.onRead = () => new Promise(frozen);
    });
    clock.advance(3000);
    await sees(page, QUIET);
    mod.onRead = undefined;
    thaw();
    await sees(page, LIVE);
  });

  test("while the relay hangs, and while it is down", async () => {
    const relay = await testRelay();
    let hangs = false;
    const page = await fightPage(relay, async (page) => {
      await page.clock.install();
      await page.routeWebSocket(/live/, (socket) =>
        socket.connectToServer().onMessage((message) => hangs || socket.send(message)),
      );
    });
    await relay.send(combat(KILL));
    await sees(page, LIVE);
    hangs = true;
    await expect
      .poll(() => page.clock.fastForward(6000).then(() => look(page)))
      .toEqual({ isGreen: false, plan: "faded", lamp: "Not answering" });
    await lookAt(page, "status-hung");
    // Nothing has changed, so only the relay's beat can bring it back.
    hangs = false;
    await sees(page, LIVE);
    await relay.stop();
    await sees(page, { isGreen: false, plan: "faded", lamp: "Not running" });
  });
});

test("in the enemies' turn after a lethal pause, the plan fades and the pause is over", async () => {
  const { relay, show } = await linkedRelay({ autopilot: true });
  const page = await fightPage(relay);
  const pause = page.getByRole("status").getByText("Paused: this turn is lethal.");
  await show(stateBody(dying()));
  await pause.waitFor();
  await page.getByText("paused for you").waitFor();
  await sees(page, LIVE);
  await show(enemiesTurn(stateBody(dying())));
  await sees(page, { plan: "faded" });
  expect(await pause.count()).toBe(0);
});

test("the saves never make the lamp green, and say when they were written", async () => {
  const relay = await following();
  new SavedGame(relay.profile);
  await relay.saves.look();
  const page = await fightPage(relay);
  // The stand-in's runs start on 28 May 2026.
  await page.getByText(/As the game saved it, 2[89] May 2026/).waitFor();
  await sees(page, { isGreen: false, lamp: expect.stringMatching(/^Your saves, as of 2[89] May 2026$/) });
});

test("the lamp's words are whole in a window beside the game", async () => {
  const { relay } = await mentorRelay();
  const page = await fightPage(relay);
  await sees(page, { lamp: "Spire Mentor" });
  for (const width of [640, 810, 860, 960, 1030]) {
    await page.setViewportSize({ width, height: 800 });
    const cut = await page.locator(".bar .lamp").evaluate((lamp) => lamp.scrollWidth - lamp.clientWidth);
    expect(cut, `at ${width} px`).toBe(0);
  }
});

test("Lately does not list as played a move that waits for Spire Mentor's key", async () => {
  const { relay, mod } = await mentorRelay({ autopilot: true });
  const page = await fightPage(relay);
  await mod.ask(combatRequest(strike()));
  await expect.poll(() => lately(page)).toEqual(["Given to the mod: Strike → Nibbit"]);
});

describe("Stop", () => {
  test("holds Shift+F7 across a restart, until it is lifted by keyboard", async () => {
    const { relay, mod } = await mentorRelay();
    const page = await fightPage(relay);
    const played = async (floor) => mod.pressed(await mod.ask(combatRequest(strike(), { floor })))?.label;
    expect(await played(2)).toBe("Strike");
    await button(page, "Stop").click();
    await page.getByText(/was given "Strike → Nibbit" before the Stop/).waitFor();
    await relay.stop();
    await sees(page, { lamp: "Not running" });
    await restart(relay, { mentorPort: mod.port });
    await sees(page, { isGreen: true });
    for (const floor of [2, 3, 3]) expect(await played(floor)).toBeUndefined();
    await page.getByText("Shift+F7 plays nothing until you lift Stop").waitFor();
    await lookAt(page, "status-stopped");
    await enterOn(page, button(page, "Lift Stop"));
    await page.getByText("a key in the game plays the advice").waitFor();
    expect(await played(4)).toBe("Strike");
  });

  test("that is pressed while the relay is down arrives when it is back, and leaves no complaint", async () => {
    const relay = await testRelay();
    const page = await fightPage(relay);
    await heading(page, "Waiting for the game");
    await relay.stop();
    await button(page, "Stop").click();
    await page.getByText("Your Stop has not reached it").waitFor();
    const again = await restart(relay, { autopilot: true });
    await expect.poll(() => lately(page)).toEqual(["Stopped."]);
    expect(await again.send(combat(KILL))).toBe("OK");
    await sees(page, LIVE);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("is listed under Lately, and the move that it held back is not", async () => {
    const { relay, mod, driver } = await linkedRelay({ autopilot: true });
    const page = await fightPage(relay);
    // The read that comes between a decision and its command.
    const resume = await new Promise((paused) => {
      mod.onRead = () => driver.plan && new Promise(paused);
      mod.show(stateBody(strike()));
    });
    await button(page, "Stop").click();
    await page.getByText("Advising.").waitFor();
    mod.onRead = undefined;
    resume();
    await mod.readAgain();
    expect([await lately(page), mod.posts]).toEqual([["Stopped."], []]);
  });
});

test("a restart turns the whole run's autopilot off, and says so", async () => {
  const { relay, mod, show } = await linkedRelay();
  const page = await fightPage(relay);
  await button(page, "Play the whole run").click();
  await page.getByText("Set to play the whole run, and waiting for the game.").waitFor();
  await relay.stop();
  await restart(relay, { sts2mcpPort: mod.port });
  const word = page.getByText("restarted while it was playing, so autopilot is now off");
  await word.waitFor();
  await show(stateBody(strike()));
  await sees(page, LIVE);
  expect(mod.posts).toEqual([]);
  await button(page, "Autopilot").click();
  await word.waitFor({ state: "detached" });
});

describe("the place", () => {
  test("through STS2MCP is the menu, a fight with no card to play yet, a room, or a death", async () => {
    const { relay, show } = await linkedRelay();
    const page = await fightPage(relay);
    const { run, player, ...fight } = stateBody(strike());
    await heading(page, "At the main menu");
    await show({ state_type: "treasure", treasure: {}, run, player: { ...player, hand: undefined } });
    await heading(page, "Between fights");
    await show(enemiesTurn({ ...fight, run, player }));
    await heading(page, "In a fight");
    await show({ state_type: "game_over", game_over: {}, run, player: { ...player, hand: undefined, hp: 0 } });
    await heading(page, "The run is lost");
    await lookAt(page, "status-lost");
  });

  test("through Spire Mentor is not known until it is reported", async () => {
    const { relay, mod } = await mentorRelay();
    const page = await fightPage(relay);
    await heading(page, "Waiting for the game to report");
    await page.getByText("If you are in a fight, press F8 twice.").waitFor();
    await mod.ask(combatRequest(strike()));
    mod.send({ type: "combat_ended", victory: true, ...envelope(strike(), {}) });
    await heading(page, "Between fights");
    mod.send({ type: "snapshot_saved", run_start_time: mod.startTime, post_combat: false });
    await heading(page, "Waiting for the game to report");
    mod.send({ type: "game_over", victory: false, ...envelope(strike(), {}) });
    await heading(page, "The run is lost");
  });
});

test.each([
  ["Autopilot", "autopilot"],
  ["Play this turn", "turn"],
  ["Play the whole run", "run"],
])("a double click on %s, or Enter held down, switches it on", async (label, mode) => {
  const { relay, mod, driver } = await mentorRelay();
  const page = await fightPage(relay);
  await mod.ask(combatRequest(strike()));
  const control = button(page, label);
  const calls = [];
  page.on("request", (request) => calls.push(request.url().split("/").at(-1)));
  await control.click();
  await page.locator("[aria-pressed=true]").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Stop").click();
  await page.locator("[aria-pressed=true]").waitFor({ state: "detached" });

  await control.focus();
  await page.keyboard.down("Enter");
  await page.locator("[aria-pressed=true]").waitFor();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await mod.ask(combatRequest(strike()));
  expect([calls.filter((name) => ["play", "stop"].includes(name)), driver.mode]).toEqual([
    ["play", "stop", "play"],
    mode,
  ]);
});

test("through Spire Mentor, a change of potion permission is said not to have reached the mod", async () => {
  const { relay, mod } = await mentorRelay({ potions: "lethal" });
  const page = await fightPage(relay);
  const warning = page.getByText(/The plan has changed, but the mod still holds "Use Fire Potion → Nibbit".*F8 twice/);
  expect((await mod.ask(combatRequest(dying()))).best.action).toBe("potion");
  await page.getByText("The mod holds: Use Fire Potion → Nibbit").waitFor();
  await page.getByLabel("Use my potions").selectOption("never");
  await warning.waitFor();
  await lookAt(page, "status-held");
  await page.getByLabel("Use my potions").selectOption("lethal");
  await warning.waitFor({ state: "detached" });

  await page.getByLabel("Use my potions").selectOption("never");
  await warning.waitFor();
  expect((await mod.ask(combatRequest(dying()))).best).toBeUndefined();
  await warning.waitFor({ state: "detached" });
});

describe("a setting that cannot be saved", () => {
  test("gives the planner no more potions, and one that takes them away says how long it holds", async () => {
    const { relay, driver } = await linkedRelay({ potions: "lethal" });
    const page = await fightPage(relay);
    await expect.poll(async () => (await readPreferences(relay.dataDir)).lastLink).toBe("sts2mcp");
    const [file, select] = [join(relay.dataDir, "preferences.json"), page.getByLabel("Use my potions")];
    rmSync(file);
    mkdirSync(file);
    await select.selectOption("useful");
    await page.getByRole("alert").getByText("preferences.json").waitFor();
    await expect.poll(async () => [await select.inputValue(), driver.potions]).toEqual(["lethal", "lethal"]);
    await select.selectOption("never");
    await page.getByText("That holds only until spirelink restarts.").waitFor();
    await expect.poll(async () => [await select.inputValue(), driver.potions]).toEqual(["never", "never"]);
  });

  test("under Talking goes back to what it was", async () => {
    const relay = await testRelay({ server: undefined, withHost: true });
    const page = await openPage(`${relay.link}#settings/talking`);
    await page.getByLabel("Strict").check();
    await page.getByText(/^Saved/).waitFor();
    await page.route("**/accountSettings", (route) => route.abort());
    await page.getByLabel("Lenient").click();
    await page.getByRole("alert").waitFor();
    expect(await page.getByLabel("Strict").isChecked()).toBe(true);
  });
});

test("with --mentor-port off, choosing Spire Mentor is refused with the reason, and the other links stay", async () => {
  const relay = await testRelay();
  const page = await openPage(`${relay.link}#setup`);
  await page.getByText("Add a mod, if you like").click();
  await button(page, "Use Spire Mentor").click();
  await page.getByRole("alert").getByText("--mentor-port off").waitFor();
  await relay.send(combat(KILL));
  await sees(page, { isGreen: true, lamp: "Communication Mod" });
  expect((await readPreferences(relay.dataDir)).link).toBe("auto");
});

test("a co-op guest on the Communication Mod sees the reason, and no plan", async () => {
  const relay = await testRelay();
  const page = await fightPage(relay);
  await relay.send(combat({ ...KILL, enemies: [{ hp: 158, maxHp: 158 }] }));
  await heading(page, "In a fight");
  await page.getByText("shows only the host's cards").first().waitFor();
  await sees(page, { plan: "none" });
});
