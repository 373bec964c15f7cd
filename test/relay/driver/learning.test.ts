// What the relay keeps when the game refuses a play, or departs from the forecast.
import { expect, test } from "vitest";
import { spirelink } from "../../support/host.ts";
import { combat, END_TURN, playCard, rejection } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";

const rows = {
  TWIN_STRIKE: { Cost: "1", TargetType: "AnyEnemy", Damage: 5 },
  STOMP: { Cost: "3", TargetType: "AllEnemies", Damage: 12 },
};

/** One fight in which the card is played, with `after` as its result. */
async function playOnce(relay, fight, card, after) {
  await relay.send(combat({ fight, rows, hand: `${card}:1` }));
  await relay.send(combat({ fight, opens: false, energy: 2, discard: `${card}:1`, ...after }));
}
const forecastOf = async (relay, push) => {
  await relay.send(combat({ fight: 9, rows, ...push }));
  return (await (await relay.mcp()).tool("sts2_get_plan")).forecast;
};

test("a play that goes as forecast is logged as a match", async () => {
  const relay = await testRelay();
  for (const fight of [1, 2, 3]) await playOnce(relay, fight, "TWIN_STRIKE", { enemies: [{ hp: 30 }] });
  await relay.stop();
  expect((await spirelink(["replay", "--data-dir", relay.dataDir])).stdout).toContain('"transitions":3,"matched":3');
  expect(relay.told("notice")).toEqual([]);
});

test("a mismatch is logged for replay, and the plan still follows the tables", async () => {
  const relay = await testRelay();
  await playOnce(relay, 1, "TWIN_STRIKE", { enemies: [{ hp: 25 }] });
  await playOnce(relay, 2, "TWIN_STRIKE", { enemies: [{ hp: 25 }] });
  expect((await forecastOf(relay, { hand: "TWIN_STRIKE:1" })).damage).toBe(10);
  await relay.stop();
  expect(relay.told("notice")).toEqual([]);

  const { code, stdout } = await spirelink(["replay", "--data-dir", relay.dataDir]);
  expect(code).toBe(0);
  expect(stdout).toContain("line 1, Twin Strike: MAWLER HP 25, not 30");
  expect(JSON.parse(stdout.trimEnd().split("\n").at(-1))).toEqual({ transitions: 2, matched: 0, unmodelled: 0 });
});

test("a discounted play that shows in the next turn's state was not refused", async () => {
  const relay = await testRelay({ autopilot: true });
  const free = { hand: "BASH:1", energy: 0, powers: { FREE_ATTACK: 1 } };
  await relay.send(combat(free));
  await relay.send(
    combat({ turn: 2, hp: 40, hand: "WOUND:2", discard: "BASH:1", enemies: [{ hp: 32, powers: { VULNERABLE: 1 } }] }),
  );
  expect(await relay.send(combat({ ...free, fight: 2 }))).toEqual(playCard(0, 0));
});

test("a refused discount is not counted on again, and the card is still played at its listed cost", async () => {
  const relay = await testRelay({ autopilot: true });
  async function afterAStrike(fight) {
    await relay.send(combat({ fight, rows, hand: "STRIKE:1 STOMP:2" }));
    return relay.send(
      combat({ fight, opens: false, energy: 2, hand: "STOMP:2", discard: "STRIKE:1", enemies: [{ hp: 34 }] }),
    );
  }
  expect(await afterAStrike(1)).toEqual(playCard(0));
  await relay.send(rejection("STOMP", { Reason: "NotEnoughEnergy", Energy: 2 }), "/rejection");
  await relay.send(combat({ fight: 2, rows, hand: "STOMP:2" }));
  expect(await relay.send(combat({ fight: 2, rows, hand: "STOMP:2" }))).toEqual(playCard(0));
  expect((await forecastOf(relay, { hand: "STRIKE:1 STOMP:2" })).damage).toBe(12);
});

test("autopilot leaves a lethal turn to the player when a potion would save the run", async () => {
  const relay = await testRelay({ autopilot: true });
  const lethal = { hp: 5, hand: "STRIKE:1", enemies: [{ hp: 26, attack: 30 }] };
  expect(await relay.send(combat({ ...lethal, player: { Potions: ["FIRE_POTION"] } }))).toBe("OK");
  expect((await relay.get("/health")).stall).toMatch(/Fire Potion on Mawler.*save the run/);
  expect(await relay.send(combat({ ...lethal, opens: false, enemies: [{ hp: 6, attack: 30 }] }))).toEqual(
    playCard(0, 0),
  );
});

test("the player can list refusals and clear them, while the relay runs", async () => {
  const relay = await testRelay({ autopilot: true });
  const push = combat({ hand: "STRIKE:1" });
  await relay.send(push);
  await relay.send(rejection("STRIKE_IRONCLAD", { TargetIndex: 0 }), "/rejection");
  expect(await relay.send(push)).toEqual(END_TURN);
  const refusals = async (...args) => (await spirelink(["refusals", ...args, "--data-dir", relay.dataDir])).stdout;
  await expect.poll(refusals, { timeout: 20_000 }).toMatch(/Strike \(unplayable\)/);
  expect(await refusals("--clear", "bash")).toMatch(/cleared: 0/);
  expect(await refusals("--clear", " strike ")).toMatch(/cleared: 1/);
  expect(await relay.send(push)).toEqual(playCard(0, 0));
});
