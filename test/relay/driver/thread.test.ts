// The planner's real thread, from the built files, and threads that fail.
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test } from "vitest";
import { DIST } from "../../../relay/basics/dist.ts";
import { PlannerThread } from "../../../relay/driver/planning/thread.ts";
import { PLAY_THROUGH } from "../../arena/every-link.ts";
import { mentorRelay } from "../../arena/spire-mentor-relay.ts";
import { combatRequest } from "../../arena/spire-mentor-state.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { stage } from "../../support/fight.ts";
import { fileWith } from "../../support/host.ts";
import { combat, playCard } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";

const BUILT = join(DIST, "chunks", "planner.js");
const KILL = { hand: "STRIKE:1", enemies: [{ hp: 6, attack: 9 }] };
const kill = () => stage({ ...KILL, hand: "STRIKE" });
const THROWS = 'throw new Error("a planted fault")';

/** The first `times` threads run `fault` on a question, and the later ones are the real planner. */
function faulty(fault, times, options) {
  const script = fileWith(
    `import { appendFileSync, statSync } from "node:fs";
    import { parentPort } from "node:worker_threads";
    const starts = new URL("starts", import.meta.url);
    appendFileSync(starts, ".");
    if (statSync(starts).size > ${times}) await import(${JSON.stringify(pathToFileURL(BUILT))});
    else parentPort.on("message", (job) => { ${fault} });`,
    "planner.mjs",
  );
  return (report) => new PlannerThread(report, { script, ...options });
}

test.each([
  ["spire-mentor", mentorRelay],
  ["sts2mcp", linkedRelay],
  ["communication-mod", async (options) => ({ relay: await testRelay(options) })],
])("a fight with selections is won on the thread, through %s", async (link, start) => {
  const linked = await start({ autopilot: true, potions: "useful", planner: undefined });
  const deck = ["SURVIVOR", ...Array(5).fill("STRIKE_SILENT")];
  const setup = { seed: 1, character: "SILENT", hp: 70, deck, monsters: ["TOADPOLE"], potions: ["FIRE_POTION"] };
  expect(await PLAY_THROUGH[link](linked, setup, () => {}, { selections: true })).toMatchObject({
    won: true,
    stalls: [],
  });
  expect([...linked.relay.told("problem"), ...linked.relay.told("stall")]).toEqual([]);
});

test("the Communication Mod's selection is answered on the thread", async () => {
  const relay = await testRelay({ planner: undefined });
  await relay.send(combat({ hand: "STRIKE:1 WOUND:2", enemies: [{ hp: 6, attack: 9 }] }));
  const Options = ["STRIKE_IRONCLAD", "WOUND"].map((Card_Name) => ({ Card_Name }));
  expect(await relay.send({ Options, MinSelect: 1, MaxSelect: 1 }, "/select_cards")).toEqual({ Indices: [1] });
});

test("a search that is under way sees that it has been cancelled, and the next question is answered", async () => {
  const problems = [];
  const searches = `const { cancelled, settings } = job;
    const began = settings.began;
    if (began) Atomics.store(began, 0, 1);
    while (began && Atomics.load(cancelled, 0) === 0) Atomics.wait(cancelled, 0, 0, 5);
    parentPort.postMessage({ move: began ? "leave" : 0 });`;
  const planner = faulty(searches, 1)((problem) => problems.push(problem));
  onTestFinished(() => planner.close());
  const [cancel, began] = [new AbortController(), new Int32Array(new SharedArrayBuffer(4))];
  const answers = Promise.all([planner.ask({}, { began }, cancel.signal), planner.ask({}, {})]);
  await expect.poll(() => Atomics.load(began, 0)).toBe(1);
  cancel.abort();
  expect([await answers, problems]).toEqual([[{ move: "leave" }, { move: 0 }], []]);
});

test.each([
  ["throws", THROWS, /a planted fault/],
  ["exits", "process.exit()", /gave no answer/],
  ["runs out of memory", "for (const kept = []; ; ) kept.push(Array(1000).fill(0.5));", /memory/],
])("a thread that %s is reported and replaced, and the game gets its move", async (_name, fault, cause) => {
  const relay = await testRelay({ autopilot: true, planner: faulty(fault, 1) });
  expect(await relay.send(combat(KILL))).toEqual(playCard(0, 0));
  expect(await relay.get("/health")).toMatchObject({ mode: "autopilot", problems: [expect.stringMatching(cause)] });
});

describe("when the new thread fails too", () => {
  test("a stuck one is ended, and the push is answered", async () => {
    const relay = await testRelay({ autopilot: true, planner: faulty("for (;;);", Infinity, { patienceMs: 50 }) });
    expect(await relay.send(combat(KILL))).toBe("OK");
    expect((await relay.get("/health")).stall).toMatch(/no plan here/);
  });

  test("a selection is given its first cards", async () => {
    const relay = await testRelay({ planner: faulty(THROWS, Infinity) });
    const Options = ["BASH", "WOUND", "DAZED"].map((Card_Name) => ({ Card_Name }));
    expect(await relay.send({ Options, MinSelect: 2, MaxSelect: 3 }, "/select_cards")).toEqual({ Indices: [0, 1] });
  });

  test("Spire Mentor is told so with no move, and its next request is played", async () => {
    const { mod } = await mentorRelay({ autopilot: true, planner: faulty(THROWS, 2) });
    expect(await mod.ask(combatRequest(kill()))).toEqual({ note: expect.stringMatching(/no plan here/) });
    expect((await mod.ask(combatRequest(kill()))).best.label).toBe("Strike");
  });

  test("STS2MCP waits, an agent is told why, and pressing Autopilot tries again", async () => {
    const { mod, relay, driver } = await linkedRelay({ autopilot: true, planner: faulty(THROWS, 2) });
    mod.show(stateBody(kill()));
    await expect.poll(() => driver.stall).toMatch(/no plan here/);
    expect((await (await relay.mcp()).tool("sts2_get_plan")).error).toMatch(/no plan/);
    expect(mod.posts).toEqual([]);
    driver.play("autopilot");
    await expect.poll(() => mod.posts).toMatchObject([{ action: "play_card" }]);
  });
});

test("a thread whose tables are not the relay's, as after an update, does not plan", async () => {
  const [error] = await once(new Worker(BUILT, { execArgv: [], workerData: 0 }), "error");
  expect(error.message).toMatch(/updated.*restart/);
});
