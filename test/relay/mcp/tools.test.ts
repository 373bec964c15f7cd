import { describe, expect, onTestFinished, test, vi } from "vitest";
import { newFolder } from "../../support/host.ts";
import { combat, END_TURN, playCard, rejection, status } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";
import { overStdio } from "./stdio.ts";

const ORIGINAL = "status get_state get_combat history rejections autopilot set_hold play_card end_turn clear_pending";
const START = { hand: "WOUND:1 STRIKE:2 BASH:3 DEFEND:4", draw: "STRIKE:5", enemies: [{ hp: 17 }] };
const AFTER_DEFEND = { ...START, opens: false, energy: 2, hand: "WOUND:1 STRIKE:2 BASH:3", discard: "DEFEND:4" };

async function setUp(options) {
  const relay = await testRelay(options);
  const { tool } = await relay.mcp();
  /** Pushes a state and waits until it is being held. */
  async function held(push) {
    await tool("sts2_set_hold", { enabled: true });
    const answer = relay.send(combat(push));
    await expect.poll(async () => (await tool("sts2_status")).holding).toBe(true);
    return { answer };
  }
  return { relay, tool, held };
}

test.each([
  ["HTTP", (relay) => relay.mcp()],
  ["stdio", (relay) => overStdio("--data-dir", relay.dataDir)],
])("over %s: the original ten tools, the plan and talk, and nothing that the mod cannot do", async (_name, connect) => {
  const relay = await testRelay();
  const { client, tool } = await connect(relay);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(
    `${ORIGINAL} get_plan look talk memories`
      .split(" ")
      .map((name) => `sts2_${name}`)
      .sort(),
  );

  await relay.send(combat(START));
  expect(await tool("sts2_get_plan")).toMatchObject({
    steps: [
      { card: "Bash", hand_index: 2, target_index: 0 },
      { card: "Strike", hand_index: 1, target_index: 0 },
    ],
    forecast: { damage: 17, wins: true, hpLost: 0 },
    reason: "Wins the fight this turn.",
  });
});

test("stdio starts before the relay, and says how to start one", async () => {
  const { tool } = await overStdio("--port", "1", "--data-dir", newFolder());
  expect(await tool("sts2_status")).toMatchObject({ isError: true, text: expect.stringContaining("spirelink start") });
});

test("a crowded fight's state is under 2 KB", async () => {
  const { relay, tool } = await setUp();
  const powers = Object.fromEntries(
    "VULNERABLE WEAK POISON STRENGTH HARDENED_SHELL BACK_ATTACK_RIGHT PERSONAL_HIVE STEAM_ERUPTION"
      .split(" ")
      .map((id) => [id, 12]),
  );
  const hand = Array.from({ length: 10 }, (_, id) => `PERFECTED_STRIKE+:${id}`).join(" ");
  const draw = Array.from({ length: 80 }, (_, id) => `STRIKE:${id + 10}`).join(" ");
  await relay.send(
    combat({
      hand,
      draw,
      powers,
      energy: 1,
      enemies: Array(6).fill({ id: "DECIMILLIPEDE_SEGMENT_MIDDLE", intents: ["Attack", "Debuff"], powers }),
    }),
  );
  for (const name of ["sts2_get_combat", "sts2_get_state"]) {
    const { text, fight } = await tool(name);
    expect([fight.hand.length, fight.enemies.length]).toEqual([10, 6]);
    expect(Buffer.byteLength(text)).toBeLessThan(2000);
  }
});

test("the state outside a fight is the run's", async () => {
  const { relay, tool } = await setUp();
  await relay.send(combat(START));
  await relay.send({ Trigger: "SHOP_INITIAL", Status: status(4) });
  expect(await tool("sts2_get_state")).toMatchObject({
    fight: null,
    run: { room: "shop", gold: 120, hp: 44, deck: "STRIKE_IRONCLAD, BASH" },
  });
  expect(await tool("sts2_end_turn")).toMatchObject({ isError: true, error: "No fight is in progress." });
});

describe("holding", () => {
  test("an action answers the held push and returns the next state", async () => {
    const { relay, tool, held } = await setUp();
    const { answer } = await held(START);
    const result = tool("sts2_play_card", { hand_index: 3 });
    expect(await answer).toEqual(playCard(3));
    const next = relay.send(combat(AFTER_DEFEND));
    expect(await result).toMatchObject({ holding: true, fight: { player: "hp 50/80, block 5, energy 2/3" } });

    const ended = tool("sts2_end_turn");
    expect(await next).toEqual(END_TURN);
    await relay.send({ Trigger: "Loot", Rewards: [] });
    expect(await ended).toMatchObject({ fight: null, isError: false });
    expect((await tool("sts2_history", { n: 1 })).history).toEqual([expect.stringMatching(/command: End the turn/)]);
  });

  test.each([
    [{ hand_index: 0 }, /Wound cannot be played/],
    [{ hand_index: 9 }, /no card at hand index 9/],
    [{ hand_index: 1, target_index: 4 }, /needs a living enemy/],
  ])("an illegal play lists the legal ones, and the push stays held", async (input, error) => {
    const { tool, held } = await setUp();
    await held(START);
    expect(await tool("sts2_play_card", input)).toMatchObject({
      isError: true,
      error: expect.stringMatching(error),
      legal: [
        "sts2_play_card hand_index=1 target_index=0 (STRIKE_IRONCLAD)",
        "sts2_play_card hand_index=2 target_index=0 (BASH)",
        "sts2_play_card hand_index=3 (DEFEND_IRONCLAD)",
        "sts2_end_turn",
      ],
    });
    expect((await tool("sts2_status")).holding).toBe(true);
  });

  test("a refusal comes back as the action's error", async () => {
    const { relay, tool, held } = await setUp();
    const { answer } = await held(START);
    const result = tool("sts2_play_card", { hand_index: 2 });
    await answer;
    await relay.send(rejection("BASH", { HandIndex: 2, TargetIndex: 0 }), "/rejection");
    expect(await result).toMatchObject({
      isError: true,
      error: expect.stringMatching(/refused Bash/),
      legal: { length: 3 },
    });
    expect((await tool("sts2_rejections", { n: 5 })).rejections).toEqual([
      { card: "BASH", reason: "NotPlayable", turn: 1 },
    ]);
  });

  test.each([
    ["turning hold off", ({ tool }) => tool("sts2_set_hold", { enabled: false }), "OK"],
    ["stopping the relay", ({ relay }) => relay.stop(), "OK"],
    ["turning autopilot on", ({ tool }) => tool("sts2_autopilot", { enabled: true }), playCard(2, 0)],
  ])("%s answers the held push", async (_name, release, expected) => {
    const context = await setUp();
    const { answer } = await context.held(START);
    await release(context);
    expect(await answer).toEqual(expected);
  });

  test("a push is let go before the mod's 100 s are up", async () => {
    const { relay, held } = await setUp();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const { answer } = await held(START);
    vi.advanceTimersByTime(95_000);
    expect(await answer).toBe("OK");
    expect((await relay.get("/health")).stall).toMatch(/No command came/);
  });

  test("a push that the game has hung up on is no longer held", async () => {
    const { relay, tool } = await setUp();
    await tool("sts2_set_hold", { enabled: true });
    const game = new AbortController();
    fetch(`${relay.url}/update_state`, {
      method: "POST",
      body: JSON.stringify(combat(START)),
      signal: game.signal,
    }).catch(() => {});
    await expect.poll(async () => (await tool("sts2_status")).holding).toBe(true);
    game.abort();
    await expect.poll(async () => (await tool("sts2_status")).holding).toBe(false);
  });
});

describe("a queued command", () => {
  const TWO = { ...START, enemies: [{ ref: 1 }, { ref: 2 }, { ref: 3 }] };
  test.each([
    ["is sent with the next push", { ...AFTER_DEFEND, enemies: TWO.enemies }, playCard(1, 1), undefined],
    ["is dropped if its card has moved", { ...TWO, opens: false, hand: "STRIKE:2 BASH:3" }, "OK", /its card has moved/],
    [
      "is dropped if a twin has taken its place",
      { ...TWO, opens: false, hand: "WOUND:1 STRIKE:5", draw: "" },
      "OK",
      /its card has moved/,
    ],
    [
      "is dropped if its target has moved",
      { ...AFTER_DEFEND, enemies: TWO.enemies.slice(1) },
      "OK",
      /its target has moved/,
    ],
    ["is dropped in a later turn", { ...TWO, turn: 2 }, "OK", /its turn is over/],
  ])("%s", async (_name, next, answer, notice) => {
    const { relay, tool } = await setUp();
    await relay.send(combat(TWO));
    expect((await tool("sts2_play_card", { hand_index: 1, target_index: 1 })).queued).toBe("Strike > Mawler 2");
    expect(await relay.send(combat(next))).toEqual(answer);
    expect(await tool("sts2_status")).toMatchObject({
      queued: [],
      notices: notice ? [expect.stringMatching(notice)] : [],
    });
  });

  test("can be cleared", async () => {
    const { relay, tool } = await setUp();
    await relay.send(combat(START));
    await tool("sts2_end_turn");
    expect((await tool("sts2_clear_pending")).cleared).toBe(1);
    expect(await relay.send(combat(AFTER_DEFEND))).toBe("OK");
  });
});

test("one turn arms the next push, says so, and stops at the turn's end", async () => {
  const { relay, tool } = await setUp();
  expect((await tool("sts2_autopilot", { enabled: true, one_turn: true })).note).toMatch(/next state/);
  expect(await relay.send(combat({ hand: "STRIKE:1" }))).toEqual(playCard(0, 0));
  expect(await relay.send(combat({ opens: false, energy: 2, discard: "STRIKE:1" }))).toEqual(END_TURN);
  expect(await relay.send(combat({ turn: 2, hand: "STRIKE:1" }))).toBe("OK");
});

test("stopping autopilot takes effect before the next command", async () => {
  const { relay, tool } = await setUp({ autopilot: true });
  await relay.send(combat(START));
  await tool("sts2_autopilot", { enabled: false });
  expect(await relay.send(combat(AFTER_DEFEND))).toBe("OK");
});
