import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { mentorSetup } from "../../../relay/links/spire-mentor/conf.ts";
import { Connection, LONGEST_LINE } from "../../../relay/links/spire-mentor/connection.ts";
import { spireMentorKind } from "../../../relay/links/spire-mentor/link-kind.ts";
import { mentorRelay, testMod } from "../../arena/spire-mentor-relay.ts";
import { combatRequest } from "../../arena/spire-mentor-state.ts";
import { run, stage } from "../../support/fight.ts";
import { newFolder } from "../../support/host.ts";
import { testRelay } from "../../support/relay.ts";

const QUICK = { pongMs: 20, retryMs: 2 };
const strikes = () => stage({ hand: "STRIKE STRIKE" });
const struck = { type: "human_action", action: "ai_play", card: { id: "STRIKE_IRONCLAD" }, target_index: 0 };

/** The link alone, with short waits, told always to play the first card. */
async function bareLink(port, waits) {
  const heard = { status: [], problem: [], refused: [], sighted: [] };
  const record = Object.entries(heard).map(([name, calls]) => [name, (...args) => calls.push(args)]);
  const ignore = ["witnessed", "fightOver", "heard"].map((name) => [name, () => {}]);
  const opened = ({ answer }) => answer({ move: { type: "play", card: 0, target: 0 } });
  const link = await spireMentorKind(port, waits).open({ ...Object.fromEntries([...record, ...ignore]), opened });
  onTestFinished(() => link.close());
  const reaches = (state) => expect.poll(() => heard.status.at(-1)?.[0].state, { interval: 5 }).toBe(state);
  return { heard, reaches, texts: () => heard.status.map(([{ text }]) => text).join("\n") };
}

async function otherClient(mod) {
  const socket = connect(mod.port, "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  return socket;
}

describe("the connection", () => {
  test("is not taken until the player has chosen this link, and is given up when they choose another", async () => {
    const mod = await testMod();
    const { services } = await testRelay({ mentorPort: mod.port });
    expect(services.linkManager.links.map(({ traits }) => traits.id)).not.toContain("spire-mentor");
    await Promise.all([mod.pinged(), services.linkManager.choose("spire-mentor")]);
    expect(mod.received).toEqual([{ action: "ping" }]);
    await services.linkManager.choose("auto");
    await expect.poll(() => mod.clients).toBe(0);
  });

  test("when taken is a fault with its fix, and is ours once the other client leaves", async () => {
    const mod = await testMod();
    const adviser = await otherClient(mod);
    const { heard, reaches, texts } = await bareLink(mod.port, QUICK);
    await reaches("fault");
    expect(texts()).toContain('untick "Auto-launch Python advisor"');
    await expect.poll(() => heard.status.length).toBeGreaterThan(3);
    expect(mod.clients).toBe(2);
    adviser.destroy();
    await reaches("connected");
    expect(texts()).toMatch(/F6.*Shift\+F7/);
  });

  test("is looked for on each port in turn", async () => {
    const [silent, mod] = [await testMod(), await testMod()];
    const adviser = await otherClient(silent);
    const connection = new Connection([silent.port, mod.port], QUICK, {
      connected: () => adviser.destroy(),
      heard() {},
      disconnected() {},
    });
    onTestFinished(() => connection.close());
    await expect.poll(() => [silent.clients, mod.clients]).toEqual([0, 1]);
  });

  test("is taken again when the game comes back", async () => {
    const first = await testMod();
    const { reaches } = await bareLink(first.port, { retryMs: 2 });
    await reaches("connected");
    await first.close();
    await reaches("waiting");
    const second = await testMod({ port: first.port });
    await reaches("connected");
    expect((await second.ask(combatRequest(strikes()))).best.card_index).toBe(0);
  });

  test("outlasts junk, and a line that never ends", async () => {
    const mod = await testMod();
    const { reaches, texts } = await bareLink(mod.port, { retryMs: 2 });
    await reaches("connected");
    mod.write('\n{"type":\nnull\n[1]\n{"type":"from_the_future"}\r\n');
    expect((await mod.ask(combatRequest(strikes()))).best.card_index).toBe(0);
    mod.write("x".repeat(LONGEST_LINE + 1));
    await mod.pinged();
    expect(texts()).toContain("over 8 MB");
    await reaches("connected");
  });

  test("the mod's own autopilot mode is never answered, and the player is told the key", async () => {
    const { mod, relay } = await mentorRelay({ autopilot: true });
    const status = () => relay.services.linkManager.links[0].status;
    for (const type of ["combat_action", "event", "run_config"])
      mod.send({ ...combatRequest(strikes()), type, request_id: "r1", state_id: 1 });
    await expect.poll(status).toEqual({ state: "fault", text: expect.stringContaining("press F8") });
    await mod.ask(combatRequest(strikes()));
    expect(mod.received.flatMap(({ request_id }) => request_id ?? [])).toEqual(["a4"]);
    expect(status().state).toBe("connected");
  });
});

describe("waits", () => {
  test.each([
    ["is a refusal if the mod was playing our moves", "ai_play", {}, 1],
    ["is not if the player was playing by hand", "card_play", {}, 0],
    ["is not if it comes long after", "ai_play", { noticeMs: 0 }, 0],
    ["is not if it comes before the mod would have played", "ai_play", { graceMs: 1e6 }, 0],
  ])("a repeat %s", async (_name, action, waits, refusals) => {
    const mod = await testMod();
    const { heard, reaches } = await bareLink(mod.port, { graceMs: 0, noticeMs: 1e6, ...waits });
    await reaches("connected");
    await mod.ask(combatRequest(strikes()));
    const next = combatRequest(run(strikes(), "STRIKE"));
    await mod.ask({ ...struck, action }, next);
    await mod.ask(next);
    expect(heard.refused).toHaveLength(refusals);
  });

  test("a move that nothing follows is handed to the player", async () => {
    const mod = await testMod();
    const { heard, reaches } = await bareLink(mod.port, { silenceMs: 1 });
    await reaches("connected");
    await mod.ask(combatRequest(strikes()));
    mod.send(struck);
    await expect.poll(() => heard.problem).toEqual([[expect.stringContaining("yourself")]]);
    expect(mod.received.filter(({ advice }) => advice)).toHaveLength(1);
  });

  test("a run whose start time is not given is named by its seed", async () => {
    const mod = await testMod();
    mod.startTime = null;
    const { heard, reaches } = await bareLink(mod.port);
    await reaches("connected");
    await mod.ask(combatRequest(strikes()));
    await expect
      .poll(() => heard.sighted.flat())
      .toMatchObject([{ kind: "run", name: "ARENA", start: undefined }, { kind: "fight" }]);
  });
});

describe("the mod's settings", () => {
  const usual = { ports: [9002, 9003, 9004, 9005], handsBack: true, warnings: [] };
  test.each([
    [undefined, { ...usual, found: false }],
    ["{ half", { ...usual, found: true }],
    ['{"port": 9002, "pause_on": "unsupported, Neow"}', usual],
    ['\uFEFF{\n  // mine\n  "port": 9100 }', { ports: [9100] }],
    ['{"port": 70000, "auto_start": true}', { ports: usual.ports, warnings: [expect.stringContaining("auto_start")] }],
    ['{"pause_on": []}', { handsBack: false, warnings: [expect.stringContaining("pause_on")] }],
  ])("%j", async (text, expected) => {
    const path = join(newFolder(), "SpireMentor.conf");
    mkdirSync(join(path, ".."));
    if (text) writeFileSync(path, text);
    expect(await mentorSetup(path)).toMatchObject(expected);
  });
});
