import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { newFolder } from "../../support/host.ts";
import { HASTY } from "../../support/planner.ts";
import { combat, END_TURN, playCard, rejection, status } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";

const LETHAL = { hand: "WOUND:1 STRIKE:2 BASH:3 DEFEND:4", draw: "STRIKE:5", enemies: [{ hp: 17 }] };
const auto = (options) => testRelay({ autopilot: true, ...options });

test("advice is the default: it answers OK and shows the plan", async () => {
  const relay = await testRelay();
  expect(await relay.send(combat(LETHAL))).toBe("OK");
  await expect.poll(() => relay.told("advice")).toEqual(["Bash > Mawler, Strike > Mawler"]);
});

test("autopilot plays the kill", async () => {
  const relay = await auto();
  expect(await relay.send(combat(LETHAL))).toEqual(playCard(2, 0));
  const next = {
    ...LETHAL,
    opens: false,
    energy: 1,
    hand: "WOUND:1 STRIKE:2 DEFEND:4",
    discard: "BASH:3",
    enemies: [{ hp: 9, powers: { VULNERABLE: 2 } }],
  };
  expect(await relay.send(combat(next))).toEqual(playCard(1, 0));
});

test("whole-run autopilot plays the fights, and says that the screens between them are the player's", async () => {
  const relay = await auto({ wholeRun: true });
  const { driver } = relay.services;
  expect([await relay.send(combat(LETHAL)), driver.stall]).toEqual([playCard(2, 0), undefined]);
  await relay.send({ Trigger: "Loot" });
  expect(driver.stall).toContain("Communication Mod cannot answer the screens between fights");
  expect([await relay.send(combat(LETHAL)), driver.stall]).toEqual([playCard(2, 0), undefined]);
});

test("a Wound is never played, although its cost reads 0", async () => {
  expect(
    await (await auto()).send(
      combat({ hand: "WOUND:1 NEW_CURSE:2", rows: { NEW_CURSE: { Cost: "0", TargetType: "None" } } }),
    ),
  ).toEqual(END_TURN);
});

test("block that it cannot see is not bought twice", async () => {
  const relay = await auto();
  const enemies = [{ attack: 5 }];
  await relay.send(combat({ hp: 3, energy: 2, hand: "DEFEND:1 DEFEND:2 STRIKE:3", enemies }));
  expect(
    await relay.send(
      combat({ opens: false, hp: 3, energy: 1, hand: "DEFEND:2 STRIKE:3", discard: "DEFEND:1", enemies }),
    ),
  ).toEqual(playCard(1, 0));
});

test("a target is the enemy's own Index, and never one listed at 0 HP", async () => {
  const push = combat({ hand: "STRIKE:1", enemies: [{ hp: 0 }, { hp: 5 }] });
  push.Enemies[1].Index = 3;
  expect(await (await auto()).send(push)).toEqual(playCard(0, 3));
});

test("unknown fields and ids are played through", async () => {
  const rows = { JAPE: { Cost: "1", TargetType: "AnyEnemy", Damage: 9, Mirth: 2 } };
  const push = combat({
    hand: "JAPE:1",
    rows,
    relics: "ODD_BELL",
    powers: { constructor: 1 },
    enemies: [{ id: "__proto__", intents: ["Juggle"], powers: { ODD: 1 } }],
  });
  expect(await (await auto()).send({ ...push, Weather: { Rain: true } })).toEqual(playCard(0, 0));
});

test("a Focus push does not displace the fight", async () => {
  const relay = await testRelay();
  await relay.send(combat(LETHAL));
  expect(await relay.send({ Trigger: "Focus", NodeName: "Hitbox" })).toBe("OK");
  expect((await (await relay.mcp()).tool("sts2_get_combat")).fight.hand).toHaveLength(4);
});

describe("a body that cannot be used gets OK and a diagnostic", () => {
  const broken = (change) => {
    const push = combat(LETHAL);
    change(push);
    return JSON.stringify(push);
  };
  test.each([
    ["not JSON", "/update_state", '{"Trigger": ', /not valid JSON/],
    ["empty", "/update_state", "", /not valid JSON/],
    ["a list", "/update_state", "[]", /the body: .*expected object/],
    [
      "a missing field",
      "/update_state",
      broken((push) => delete push.Player.Energy),
      /Player\.Energy: .*expected number, received undefined/,
    ],
    [
      "a mistyped field",
      "/update_state",
      broken((push) => (push.Enemies[0].CurrentHp = "17")),
      /Enemies\.0\.CurrentHp: .*received string/,
    ],
    [
      "too many enemies",
      "/update_state",
      broken((push) => (push.Enemies = Array(21).fill(push.Enemies[0]))),
      /Enemies: Too big.*20/,
    ],
    ["a rejection with no card", "/rejection", "{}", /CardName/],
    ["a selection with no options", "/select_cards", "{}", /Options/],
  ])("%s", async (_name, route, body, cause) => {
    const relay = await auto();
    const response = await fetch(relay.url + route, { method: "POST", body });
    expect([response.status, await response.text()]).toEqual([200, "OK"]);
    expect((await relay.get("/health")).problems).toEqual([expect.stringMatching(cause)]);
    await expect.poll(() => relay.told("problem")).toHaveLength(1);
    expect(await relay.send(combat(LETHAL))).toEqual(playCard(2, 0));
  });

  test("whatever value any field takes, the answer is OK or a command", async () => {
    const relay = await auto({ planner: HASTY });
    const paths = (value, path = []) => [
      path,
      ...Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => paths(inner, [...path, key])),
    ];
    const wild = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(-1, 0, 2 ** 31 - 1, "X", "toString"));
    const whole = () => combat({ ...LETHAL, hand: `${LETHAL.hand} WHIRLWIND:9`, powers: { STRENGTH: 1 } });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths(whole()).slice(1)), wild, async (path, value) => {
        const push = whole();
        path.slice(0, -1).reduce((inner, key) => inner[key], push)[path.at(-1)] = value;
        const answer = await relay.send(push);
        expect(answer.Type ?? answer).toMatch(/^(OK|PlayCard|EndTurn)$/);
      }),
      { seed: 2026, numRuns: 400 },
    );
    // Every diagnostic comes from validation, and none from a fault of ours.
    expect(relay.told("problem").filter((text) => !/: (Invalid|Too (big|small))/.test(text))).toEqual([]);
  });
});

test("a BOM and CRLF change nothing", async () => {
  const body = `\uFEFF${JSON.stringify(combat(LETHAL), null, 2).replaceAll("\n", "\r\n")}`;
  expect(await (await fetch(`${(await auto()).url}/update_state`, { method: "POST", body })).json()).toEqual(
    playCard(2, 0),
  );
});

describe("a refusal", () => {
  const rows = { BIG_FINISH: { Cost: "3", TargetType: "AllEnemies", Damage: 30 } };
  /** The energy pays for only one of them, so the order of two never comes into it. */
  const withFinish = (more) => combat({ hand: "BIG_FINISH:1 STRIKE:2", draw: "DEFEND:3", rows, energy: 3, ...more });

  test("is shown at once as a stall, and counted", async () => {
    const relay = await auto();
    expect(await relay.send(withFinish())).toEqual(playCard(0));
    expect(await relay.send(rejection("BIG_FINISH"), "/rejection")).toBe("OK");
    await relay.services.driver.settled();
    expect(await relay.get("/health")).toMatchObject({
      stall: expect.stringMatching(/refused Big Finish.*stalled.*yourself.*Strike/),
      rejections_received: 1,
      recent_rejections: [{ CardName: "BIG_FINISH", Reason: "NotPlayable" }],
    });
    await expect.poll(() => relay.told("stall")).toHaveLength(1);
  });

  test("keeps the card back in that situation, across a restart, and no longer", async () => {
    const first = await auto();
    await first.send(withFinish());
    await first.send(rejection("BIG_FINISH"), "/rejection");
    expect(await first.send(withFinish({ opens: false }))).toEqual(playCard(1, 0));
    await first.stop();
    const second = await auto({ dataDir: first.dataDir });
    expect(await second.send(withFinish({ fight: 2 }))).toEqual(playCard(1, 0));
    expect(await second.send(withFinish({ fight: 3, draw: "" }))).toEqual(playCard(0));
  });

  test("of a known card does not follow it into other hands", async () => {
    const relay = await auto();
    await relay.send(combat(LETHAL));
    await relay.send(rejection("BASH", { HandIndex: 2, TargetIndex: 0 }), "/rejection");
    expect((await relay.send(combat({ ...LETHAL, opens: false }))).HandIndex).not.toBe(2);
    expect(await relay.send(combat({ ...LETHAL, turn: 2, hand: "STRIKE:2 BASH:3" }))).toEqual(playCard(1, 0));
  });

  test("is matched when it comes before its state", async () => {
    const relay = await auto({ patched: false });
    await relay.send(withFinish({ hand: "STRIKE:2" }));
    await relay.send(rejection("BIG_FINISH", { TurnNumber: 2 }), "/rejection");
    expect(await relay.send(withFinish({ turn: 2 }))).toEqual(playCard(1, 0));
  });

  test("is no stall when it comes after a newer state", async () => {
    const relay = await auto();
    await relay.send(withFinish());
    await relay.send(
      withFinish({ opens: false, energy: 2, hand: "BIG_FINISH:1", discard: "STRIKE:2", enemies: [{ hp: 34 }] }),
    );
    await relay.send(rejection("BIG_FINISH"), "/rejection");
    expect((await relay.get("/health")).stall).toBeNull();
    expect(await relay.send(withFinish({ turn: 2 }))).toEqual(playCard(1, 0));
  });

  test("by the public build shows as a silence, which is reported and learned from", async () => {
    const relay = await auto();
    await relay.get("/health");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    await relay.send(withFinish());
    vi.advanceTimersByTime(4000);
    expect((await relay.get("/health")).stall).toMatch(/Nothing has followed "Big Finish"/);
    expect(
      await relay.send(withFinish({ opens: false, hand: "BIG_FINISH:1", discard: "STRIKE:2", enemies: [{ hp: 34 }] })),
    ).toEqual(END_TURN);
  });

  test.each([
    ["is not seen in a slow card that returns to the hand", { stars: 2, hand: "PARTICLE_WALL:1 STRIKE:2" }, 0],
    ["of such a card shows in its unpaid price", { stars: 4, hand: "PARTICLE_WALL:1", discard: "STRIKE:2" }, 1],
  ])("%s", async (_name, after, refusals) => {
    const relay = await auto();
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const rows = { PARTICLE_WALL: { Cost: "0", TargetType: "Self", Block: 9 } };
    await relay.send(combat({ rows, stars: 4, energy: 0, hand: "PARTICLE_WALL:1 STRIKE:2" }));
    vi.setSystemTime(Date.now() + 4000);
    await relay.send(combat({ ...after, opens: false, energy: 0 }));
    expect(relay.services.learner.book.all).toHaveLength(refusals);
  });

  test("of a card that is not in the hand shown stops autopilot, as for a co-op guest", async () => {
    const relay = await auto();
    await relay.send(withFinish());
    await relay.send(rejection("NEUTRALIZE"), "/rejection");
    expect(await relay.get("/health")).toMatchObject({
      mode: "advice",
      problems: [expect.stringMatching(/co-op guest.*Autopilot is now off/)],
    });
  });

  test("of Grand Finale never happens, so the original's lock-up cannot", async () => {
    const relay = await auto();
    const finale = {
      hand: "GRAND_FINALE:1",
      rows: { GRAND_FINALE: { Cost: "0", TargetType: "AllEnemies", Damage: 50 } },
    };
    expect(await relay.send(combat({ ...finale, draw: "STRIKE:2" }))).toEqual(END_TURN);
    expect(await relay.send(combat({ ...finale, turn: 2, discard: "STRIKE:2" }))).toEqual(playCard(0));
  });
});

describe("the selector", () => {
  const ENABLE = { Type: "EnableSelector" };

  test("is enabled once in each fight, as soon as the build is known to be patched", async () => {
    const relay = await auto();
    expect(await relay.send(combat(LETHAL))).toEqual(playCard(2, 0));
    await relay.send(rejection("WOUND"), "/rejection");
    for (const fight of [2, 3]) {
      expect(await relay.send(combat({ ...LETHAL, fight }))).toEqual(ENABLE);
      expect((await relay.get("/health")).stall).toMatch(/make it yourself: Bash/);
      expect(await relay.send(combat({ ...LETHAL, fight }))).toEqual(playCard(2, 0));
    }
  });

  test("is left alone without autopilot", async () => {
    const relay = await testRelay({ patched: true });
    expect(await relay.send(combat(LETHAL))).toBe("OK");
    await (await relay.mcp()).tool("sts2_autopilot", { enabled: true, one_turn: true });
    expect(await relay.send(combat(LETHAL))).toEqual(playCard(2, 0));
  });

  test.each([
    [{ Trigger: "Campfire", Status: status(3) }, 2],
    [{ Trigger: "SHOP_INITIAL", Status: status(3) }, 1],
  ])("picks for the room that the player is in", async (room, picked) => {
    const relay = await auto();
    await relay.send(room);
    const Options = ["DEFEND_IRONCLAD", "DOUBT", "BLUDGEON"].map((Card_Name) => ({ Card_Name }));
    expect(await relay.send({ Options, MinSelect: 1, MaxSelect: 1 }, "/select_cards")).toEqual({ Indices: [picked] });
  });
});

test("STS2_SAVE_DIR gets each body on a line of its own", async () => {
  const saveDir = newFolder();
  const relay = await testRelay({ saveDir });
  const bodies = [combat(LETHAL), { Trigger: "Focus", NodeName: " two\n lines " }];
  for (const body of bodies) await relay.send(body);
  await relay.send(rejection("BASH"), "/rejection");
  await relay.stop();
  const lines = (name) =>
    readFileSync(join(saveDir, name), "utf8")
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  expect(lines("state_log.jsonl")).toEqual(bodies);
  expect(lines("rejections.jsonl")).toEqual([rejection("BASH")]);
});
