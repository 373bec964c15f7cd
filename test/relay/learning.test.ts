// What the relay learns when the game departs from its forecast.
import { expect, test } from "vitest";
import { stage } from "../support/fight.ts";
import { spirelink } from "../support/host.ts";
import { combat, END_TURN, playCard, rejection } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const rows = {
  TWIN_STRIKE: { Cost: "1", TargetType: "AnyEnemy", Damage: 5 },
  INFLAME: { Cost: "1", TargetType: "Self" },
  STOMP: { Cost: "3", TargetType: "AllEnemies", Damage: 12 },
  FALLING_STAR: { Cost: "0", TargetType: "AnyEnemy", Damage: 8 },
};

/** One fight in which the card is played, with `after` as its result. */
async function playOnce(relay, fight, card, after, before = {}) {
  await relay.send(combat({ fight, rows, hand: `${card}:1`, ...before }));
  await relay.send(
    combat({ fight, opens: false, energy: 2, discard: card === "INFLAME" ? "" : `${card}:1`, ...after }),
  );
}
const forecastOf = async (relay, push) => {
  await relay.send(combat({ fight: 9, rows, ...push }));
  return (await (await relay.mcp()).tool("sts2_get_plan")).forecast;
};

test("a play that goes as forecast is logged as a match, and leaves no lesson", async () => {
  const relay = await testRelay();
  for (const fight of [1, 2, 3]) await playOnce(relay, fight, "TWIN_STRIKE", { enemies: [{ hp: 30 }] });
  await relay.stop();
  expect((await spirelink(["replay", "--data-dir", relay.dataDir])).stdout).toContain('"transitions":3,"matched":3');
  expect(relay.told("notice")).toEqual([]);
});

test("a mismatch is logged for replay, and after the second the plan follows the game", async () => {
  const relay = await testRelay();
  await playOnce(relay, 1, "TWIN_STRIKE", { enemies: [{ hp: 25 }] });
  expect((await forecastOf(relay, { hand: "TWIN_STRIKE:1" })).damage).toBe(10);
  await playOnce(relay, 2, "TWIN_STRIKE", { enemies: [{ hp: 25 }] });
  expect((await forecastOf(relay, { hand: "TWIN_STRIKE:1" })).damage).toBe(15);
  await relay.stop();
  expect(relay.told("notice")).toEqual([expect.stringMatching(/Twin Strike hits 3 times/)]);

  const { code, stdout } = await spirelink(["replay", "--data-dir", relay.dataDir]);
  expect(code).toBe(0);
  expect(stdout).toContain("line 1, Twin Strike: MAWLER HP 25, not 30");
  expect(JSON.parse(stdout.trimEnd().split("\n").at(-1))).toEqual({ transitions: 2, matched: 0, unmodelled: 0 });
});

test("a power's patched amount is learned, and unlearned at the first play that says otherwise", async () => {
  const relay = await testRelay();
  const damage = async () => (await forecastOf(relay, { hand: "INFLAME:1 STRIKE:2" })).damage;
  for (const fight of [1, 2]) await playOnce(relay, fight, "INFLAME", { powers: { STRENGTH: 4 } });
  expect(await damage()).toBe(10);
  await playOnce(relay, 3, "INFLAME", { powers: { STRENGTH: 2 } });
  expect(await damage()).toBe(8);
});

test("a star cost is learned from the stars paid", async () => {
  const relay = await testRelay({ autopilot: true });
  const struck = { energy: 3, stars: 1, enemies: [{ hp: 32, powers: { WEAK: 1, VULNERABLE: 1 } }] };
  await playOnce(relay, 1, "FALLING_STAR", struck, { stars: 4 });
  expect(await relay.send(combat({ fight: 2, rows, hand: "FALLING_STAR:1", stars: 2 }))).toEqual(END_TURN);
  expect(await relay.send(combat({ fight: 3, rows, hand: "FALLING_STAR:1", stars: 3 }))).toEqual(playCard(0, 0));
});

test("free plays teach no price", async () => {
  const relay = await testRelay({ autopilot: true });
  const struck = { energy: 3, stars: 2, enemies: [{ hp: 32, powers: { WEAK: 1, VULNERABLE: 1 } }] };
  for (const fight of [1, 2]) await playOnce(relay, fight, "FALLING_STAR", struck, { stars: 2 });
  expect(await relay.send(combat({ fight: 3, rows, hand: "FALLING_STAR:1" }))).toEqual(END_TURN);
});

test("a card is not blamed for what an unknown power did", async () => {
  const relay = await testRelay();
  const warded = { enemies: [{ powers: { ODD_WARD: 1 } }] };
  for (const fight of [1, 2, 3]) await playOnce(relay, fight, "STRIKE", warded, warded);
  expect((await forecastOf(relay, { hand: "STRIKE:1" })).damage).toBe(6);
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

test.each([[6], [13]])(
  "Osty's 7 HP count against an attack of 13 unless the game twice shows otherwise: %i lost",
  async (lost) => {
    const relay = await testRelay({ autopilot: true });
    const start = { relics: "PHYLACTERY_UNBOUND", hand: "WOUND:1", enemies: [{ attack: 13 }] };
    for (const fight of [1, 2]) {
      await relay.send(combat({ ...start, fight }));
      await relay.send(combat({ ...start, fight, turn: 2, hp: 50 - lost }));
    }
    expect((await forecastOf(relay, start)).hpLost).toBe(lost);
  },
);

test.each([[5], [20]])(
  "calculated block of 15 counts against an attack of 20 unless the game twice shows otherwise: %i lost",
  async (lost) => {
    const relay = await testRelay({ autopilot: true });
    const enemies = [{ attack: 20 }];
    const start = { hand: "EXPECT_A_FIGHT:1", rows: { EXPECT_A_FIGHT: { Cost: "3", TargetType: "Self" } }, enemies };
    for (const fight of [1, 2]) {
      await relay.send(combat({ ...start, fight }));
      await relay.send(combat({ fight, opens: false, energy: 0, discard: "EXPECT_A_FIGHT:1", enemies }));
      await relay.send(combat({ ...start, fight, turn: 2, hp: 50 - lost }));
    }
    expect((await forecastOf(relay, start)).hpLost).toBe(lost);
  },
);

test("a monster that departs from the table is expected to do what it was seen to do", () => {
  const bestiary = new Bestiary();
  const turn = (number, attack) => {
    const fight = stage({ turn: number, enemies: [{ id: "TWIG_SLIME_S", attack }] });
    bestiary.revise(fight);
    return fight.enemies[0].threats;
  };
  expect(turn(1, 4)).toBeUndefined();
  const [next, after] = [2, 3, 4, 5, 6, 7, 8, 9].map((number) => turn(number, number % 2 ? 4 : 30)).at(-1);
  expect(next.damage).toBeGreaterThan(22);
  expect(after.damage).toBeLessThan(9);
});

test("autopilot leaves a lethal turn to the player when a potion would save the run", async () => {
  const relay = await testRelay({ autopilot: true });
  const lethal = { hp: 5, hand: "STRIKE:1", enemies: [{ hp: 26, attack: 30 }] };
  expect(await relay.send(combat({ ...lethal, player: { Potions: ["FIRE_POTION"] } }))).toBe("OK");
  expect((await relay.get("/health")).stall).toMatch(/Fire Potion on Mawler.*saves the run/);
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
