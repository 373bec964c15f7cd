// Fights through STS2MCP, and the faults that they meet.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { UNSEEN } from "../../../relay/links/board/board.ts";
import { ACTIONS } from "../../../relay/links/sts2mcp/actions.ts";
import { MOST_BYTES } from "../../../relay/links/sts2mcp/client.ts";
import { probeSts2mcp } from "../../../relay/links/sts2mcp/probe.ts";
import { planTurn } from "../../../relay/planner/plan.ts";
import { CHARACTERS, setupFor } from "../../arena/fights.ts";
import { refusal, startMod, stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { stage } from "../../support/fight.ts";
import { spirelink } from "../../support/host.ts";
import { HASTY } from "../../support/planner.ts";

const fightOf = (setup, options) => stateBody(stage(setup), options);
const ONE_STRIKE = { hand: "STRIKE", enemies: [{ attack: 5 }] };
const STRIKE = { action: "play_card", card_index: 0, target: "1" };
const END_TURN = { action: "end_turn" };
const TOO_OLD = [500, { error: "Failed to read game state: Method not found: 'get_IsPlayPhase()'." }];
const small = (deck, changes) => ({ seed: 1, character: "IRONCLAD", hp: 80, deck, monsters: ["NIBBIT"], ...changes });

test.each(
  Object.keys(CHARACTERS).flatMap((character, at) => [
    [character, "an instant game", { chinese: at % 2 === 0 }],
    [character, "a slow game with screens", { slow: true, selections: true, chinese: at % 2 === 1 }],
  ]),
)("autopilot wins as %s in %s", async (character, _name, options) => {
  const { mod, relay, driver } = await linkedRelay({ autopilot: true, planner: HASTY });
  const result = await mod.play(setupFor(character, 0, ["TOADPOLE", "TOADPOLE"], 1), options);
  expect(result).toMatchObject({ won: true, stalls: [] });
  await expect.poll(() => driver.choice?.decision?.kind).toBe("rewards");
  expect([mod.missteps, relay.told("stall"), relay.told("problem"), driver.fight]).toEqual([[], [], [], undefined]);
});

test.each([false, true])("advice is the plan on the true state, and sends nothing (Chinese: %s)", async (chinese) => {
  const { mod, driver, show } = await linkedRelay();
  const fight = stage({
    hand: "DEFEND STRIKE BASH+ WOUND WHIRLWIND",
    powers: { STRENGTH: 2, VULNERABLE: 1, FRAIL: 1 },
    enemies: [{ hp: 15, attack: 4, hits: 3, powers: { STRENGTH: 2, WEAK: 1 } }, { attack: 7 }],
  });
  await show(stateBody(fight, { chinese }));
  const { command, forecast } = planTurn({ ...fight, names: driver.fight.names });
  expect(driver.plan).toMatchObject({ command, forecast });
  expect(mod.posts).toEqual([]);
});

test("in Chinese, a pile's card is unseen until its name has been met with an id", async () => {
  const { driver, show } = await linkedRelay();
  const drawPile = () => driver.fight.draw.map(({ id, upgraded }) => id + (upgraded ? "+" : "")).sort();
  await show(fightOf({ hand: "STRIKE", draw: "STRIKE+ BASH BASH" }, { chinese: true }));
  expect(drawPile()).toEqual(["STRIKE_IRONCLAD+", UNSEEN, UNSEEN]);
  await show(fightOf({ turn: 2, hand: "BASH", draw: "STRIKE+ BASH", discard: "STRIKE" }, { chinese: true }));
  expect(drawPile()).toEqual(["BASH", "STRIKE_IRONCLAD+"]);
});

test.each([
  ["outlasts a restart", (text) => text, "BASH"],
  ["is unseen again if its file is damaged", (text) => text.slice(0, 9), UNSEEN],
])("a name that has been met %s", async (_name, change, id) => {
  const { relay, show } = await linkedRelay();
  await show(fightOf({ hand: "BASH" }, { chinese: true }));
  await relay.stop();
  const file = join(relay.dataDir, "card-names.json");
  writeFileSync(file, change(readFileSync(file, "utf8")));
  const again = await linkedRelay({ dataDir: relay.dataDir });
  await again.show(fightOf({ hand: "STRIKE", draw: "BASH" }, { chinese: true }));
  expect(again.driver.fight.draw).toMatchObject([{ id }]);
});

test("a potion's use is logged, and replay shows where its forecast was wrong", async () => {
  const { relay, show } = await linkedRelay();
  await show(fightOf({ potions: ["FIRE_POTION"], enemies: [{ hp: 100 }] }));
  await show(fightOf({ enemies: [{ hp: 75 }] }));
  await relay.stop();
  const { stdout } = await spirelink(["replay", "--data-dir", relay.dataDir]);
  expect(stdout).toMatch(/^line 1, Fire Potion: \w+ HP 75, not 80/);
});

test("one turn is played, and no more", async () => {
  const { mod, driver } = await linkedRelay();
  mod.play(small(Array(10).fill("STRIKE_IRONCLAD")), { slow: true });
  await mod.readAgain();
  driver.play("turn");
  await driver.settled();
  await mod.readAgain();
  expect(mod.posts.map(({ action }) => action)).toEqual(["play_card", "play_card", "play_card", "end_turn"]);
  expect([driver.fight.turn, driver.mode]).toEqual([2, "advice"]);
});

test("an enemy is targeted by the id that outlasts its neighbour", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  await show(fightOf({ hand: "STRIKE", enemies: [{ hp: 0 }, { hp: 6, attack: 5 }] }));
  expect(mod.posts).toEqual([{ ...STRIKE, target: "2" }]);
});

test.each([
  ["never", []],
  ["lethal", [{ action: "use_potion", slot: 2, target: "1" }]],
])("with potions allowed %s, a lethal turn sends %j", async (potions, posts) => {
  const { mod, show } = await linkedRelay({ autopilot: true, potions });
  await show(fightOf({ hp: 5, potions: ["FIRE_POTION"], enemies: [{ hp: 15, attack: 20 }] }));
  expect(mod.posts).toEqual(posts);
});

test("reads that keep failing in a fight are a version mismatch: play stops and reading slows", async () => {
  const { mod, driver, status, survey } = await linkedRelay({ autopilot: true, paces: { fault: 600_000 } });
  await mod.readAgain();
  mod.onRead = () => TOO_OLD;
  await expect.poll(status).toEqual({ state: "fault", text: expect.stringMatching(/version mismatch/i) });
  const { reads } = mod;
  await Promise.all([probeSts2mcp(mod.port), probeSts2mcp(mod.port)]);
  expect([driver.mode, driver.link, mod.reads, await survey()]).toEqual(["advice", undefined, reads, {}]);
});

test("the link comes back once reads work again, and does not play on", async () => {
  const { mod, driver, status, show } = await linkedRelay({ autopilot: true });
  mod.onRead = () => TOO_OLD;
  await expect.poll(() => status().state).toBe("fault");
  mod.onRead = undefined;
  await show(fightOf(ONE_STRIKE));
  expect([status().state, driver.plan.command.type, mod.posts]).toEqual(["connected", "play", []]);
});

test("one failed read, as when the room changes, is nothing", async () => {
  const { mod, relay, driver, show } = await linkedRelay({ autopilot: true });
  const failures = [[500, { error: "Object reference not set" }]];
  mod.onRead = () => failures.pop();
  await show(fightOf(ONE_STRIKE));
  expect([driver.mode, relay.told("problem"), mod.posts]).toEqual(["autopilot", [], [STRIKE]]);
});

test.each([
  ["not JSON", "<html>"],
  ["too large", JSON.stringify({ state_type: "menu", message: "x".repeat(MOST_BYTES) })],
  ["a fight with no battle in it", { ...fightOf(ONE_STRIKE), battle: { error: "Combat state unavailable" } }],
])("a state that is %s is a fault", async (_name, body) => {
  const { mod, status } = await linkedRelay({ autopilot: true });
  mod.show(body);
  await expect.poll(() => status().state).toBe("fault");
  expect(mod.posts).toEqual([]);
});

test("an action that changes nothing is sent once, and is then advised as the player's move", async () => {
  const { mod, relay, driver, show } = await linkedRelay({ autopilot: true, paces: { effect: 20 } });
  mod.show(fightOf(ONE_STRIKE));
  await expect.poll(() => driver.stall).toMatch(/nothing changed/);
  await mod.readAgain();
  expect([mod.posts, driver.fight.thisTurn.cards, driver.plan.command.type]).toEqual([[STRIKE], 0, "play"]);
  expect(relay.services.learner.book.all).toEqual([]);
  await show(fightOf({ energy: 2, discard: "STRIKE", enemies: [{ hp: 94, attack: 5 }] }));
  expect(mod.posts).toEqual([STRIKE, END_TURN]);
});

test("a change that is not the action's own does not count for it", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  await show(fightOf(ONE_STRIKE));
  await show(fightOf({ hand: "STRIKE", enemies: [{ hp: 97, attack: 5 }] }));
  expect(mod.posts).toEqual([STRIKE]);
});

test("nothing is sent while a played card is in no pile", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true, paces: { linger: 600_000 } });
  await show(fightOf(ONE_STRIKE));
  await show(fightOf({ energy: 2, enemies: [{ attack: 5 }] }));
  expect(mod.posts).toEqual([STRIKE]);
  await show(fightOf({ energy: 2, discard: "STRIKE", enemies: [{ hp: 94, attack: 5 }] }));
  expect(mod.posts).toEqual([STRIKE, END_TURN]);
});

test("a command that gets no answer is never sent again", async () => {
  const { mod, driver } = await linkedRelay({ autopilot: true, paces: { request: 300, effect: 20 } });
  mod.onPost = () => new Promise(() => {});
  mod.show(fightOf(ONE_STRIKE));
  await expect.poll(() => driver.stall).toMatch(/nothing changed/);
  expect(mod.posts).toEqual([STRIKE]);
});

test("nor is it after the game has been frozen for a while", async () => {
  const { mod, status } = await linkedRelay({ autopilot: true, paces: { request: 200 } });
  const frozen = () => new Promise(() => {});
  mod.onPost = () => {
    mod.onRead = frozen;
    return frozen();
  };
  mod.show(fightOf(ONE_STRIKE));
  await expect.poll(() => [mod.posts, status().text]).toEqual([[STRIKE], expect.stringMatching(/not answering/)]);
  mod.onRead = undefined;
  await mod.readAgain();
  expect([status().state, mod.posts]).toEqual(["connected", [STRIKE]]);
});

test("a refused card is not tried again, and play goes on", async () => {
  const { mod, driver } = await linkedRelay({ autopilot: true });
  mod.onPost = ({ action }) =>
    action === "play_card" ? refusal("Card '打击' cannot be played: BlockedByHook") : undefined;
  mod.show(fightOf(ONE_STRIKE));
  await expect.poll(() => mod.posts).toEqual([STRIKE, END_TURN]);
  expect(driver.rejections).toMatchObject([{ card: "STRIKE_IRONCLAD", cause: "unplayable" }]);
});

test("refusals of the moment teach nothing, and end in a stall", async () => {
  const { mod, relay, driver } = await linkedRelay({ autopilot: true });
  mod.onPost = () => refusal("Player actions are currently disabled");
  mod.show(fightOf(ONE_STRIKE));
  await expect.poll(() => driver.stall).toMatch(/keeps refusing/);
  await mod.readAgain();
  expect([mod.posts, relay.services.learner.book.all]).toEqual([[STRIKE, STRIKE, STRIKE], []]);
});

test("a mod that is too old to act stops play", async () => {
  const { mod, relay, driver, show } = await linkedRelay({ autopilot: true });
  mod.onPost = () => TOO_OLD;
  await show(fightOf(ONE_STRIKE));
  expect([driver.mode, mod.posts]).toEqual(["advice", [STRIKE]]);
  expect(relay.told("problem").join()).toMatch(/version mismatch/i);
});

test("a resumed turn with an empty hand is ended, once, and the enemies' turn is waited out", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  const body = fightOf({ turn: 4, energy: 0, enemies: [{ attack: 5 }] });
  await show(body);
  await show({ ...body, battle: { ...body.battle, turn: "enemy", is_play_phase: false } });
  expect(mod.posts).toEqual([END_TURN]);
});

test("an ended turn has shown if the next thing seen is another floor's first turn", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  await show(fightOf({}));
  await show(fightOf(ONE_STRIKE, { floor: 3 }));
  expect(mod.posts).toEqual([END_TURN, STRIKE]);
});

test("a turn with no living enemy, while one revives, can be ended", async () => {
  const { mod, show } = await linkedRelay({ autopilot: true });
  await show(fightOf({ hand: "STRIKE", enemies: [] }));
  expect(mod.posts).toEqual([END_TURN]);
});

test("an enemies' turn that never ends still answers whoever ended theirs", async () => {
  const { mod, driver, show } = await linkedRelay({ paces: { turn: 20 } });
  const body = fightOf(ONE_STRIKE);
  await show(body);
  mod.onPost = () => mod.show({ ...body, battle: { ...body.battle, turn: "enemy", is_play_phase: false } });
  driver.submit({ type: "endTurn" });
  await driver.settled();
  expect(driver.choice.decision).toBeUndefined();
});

test("a card played by hand just ahead of ours: the stale index is never sent", async () => {
  const { mod, driver } = await linkedRelay({ paces: { fight: 600_000 } });
  mod.show(fightOf({ hand: "DEFEND WOUND STRIKE", enemies: [{ hp: 6, attack: 5 }] }));
  await expect.poll(() => driver.plan?.command).toEqual({ type: "play", card: 2, target: 0 });
  mod.show(fightOf({ hand: "WOUND STRIKE", discard: "DEFEND", energy: 2, block: 5, enemies: [{ hp: 6, attack: 5 }] }));
  driver.play("turn");
  await expect.poll(() => mod.posts).toEqual([{ ...STRIKE, card_index: 1 }]);
});

test("a rewind within the turn forgets what was played", async () => {
  const { driver, show } = await linkedRelay();
  await show(fightOf(ONE_STRIKE));
  await show(fightOf({ energy: 2, discard: "STRIKE", enemies: [{ hp: 94, attack: 5 }] }));
  expect(driver.fight.thisTurn.attacks).toBe(1);
  await show(fightOf(ONE_STRIKE));
  expect([driver.fight.thisTurn.attacks, driver.plan.forecast.damage]).toEqual([0, 6]);
});

test("the game is restarted mid-fight, with a command in flight", async () => {
  const { mod, driver, status, show } = await linkedRelay({ autopilot: true });
  await show(fightOf({ ...ONE_STRIKE, turn: 3 }));
  await mod.close();
  await expect.poll(() => [status().state, driver.fight]).toEqual(["waiting", undefined]);
  const again = await startMod({ port: mod.port });
  onTestFinished(again.close);
  again.show(fightOf({ hand: "WOUND STRIKE" }));
  await expect.poll(() => again.posts).toEqual([{ ...STRIKE, card_index: 1 }]);
});

test("in co-op there is advice, and nothing is sent", async () => {
  const { mod, driver, status, show } = await linkedRelay({ autopilot: true });
  mod.coOp = true;
  await show({ ...fightOf(ONE_STRIKE), players: [{}, {}] });
  expect([status().text, driver.plan.forecast.damage]).toEqual([expect.stringMatching(/co-op/), 6]);
  expect(() => driver.submit({ type: "endTurn" })).toThrow(/co-op/);
  expect(mod.requests.filter((request) => request.startsWith("POST"))).toEqual([]);
});

test("nothing is sent once the link is closed", async () => {
  const { mod, relay, driver, show } = await linkedRelay();
  await show(fightOf(ONE_STRIKE));
  driver.submit({ type: "endTurn" });
  await relay.stop();
  await probeSts2mcp(mod.port);
  expect(mod.posts).toEqual([]);
});

test("a mod that wants a token says so, and is given the player's", async () => {
  const { relay, status } = await linkedRelay({ token: "sesame" });
  await expect.poll(status).toEqual({ state: "fault", text: expect.stringContaining("SPIRELINK_STS2MCP_TOKEN") });
  vi.stubEnv("SPIRELINK_STS2MCP_TOKEN", "sesame");
  onTestFinished(() => vi.unstubAllEnvs());
  await expect.poll(() => status().state).toBe("connected");
  expect(JSON.stringify([relay.told("problem"), relay.told("link")])).not.toContain("sesame");
});

test("the probe asks only for the greeting", async () => {
  const mod = await startMod();
  expect(await probeSts2mcp(mod.port)).toMatchObject({ found: "mod", version: "0.4.0" });
  expect(mod.requests).toEqual(["GET /"]);
  await mod.close();
  expect(await probeSts2mcp(mod.port)).toMatchObject({ found: "nothing" });
});

test("no action can give up a run or touch a profile", () => {
  expect(ACTIONS.filter((action) => /menu|abandon|quit|undo|profile|delete|switch|console/.test(action))).toEqual([]);
});
