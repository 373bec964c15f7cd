// The one account of the links and of play, as /health, MCP and `doctor` tell it.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { examine } from "../../../relay/doctor/examine.ts";
import { changePreferences } from "../../../relay/driver/preferences.ts";
import { ENCOUNTERS } from "../../../relay/game/index.ts";
import { looksCoOp } from "../../../relay/links/communication-mod/co-op.ts";
import { confPath } from "../../../relay/links/spire-mentor/conf.ts";
import { decisions } from "../../arena/arena.ts";
import { combatPush } from "../../arena/communication-mod.ts";
import { mentorRelay, testMod } from "../../arena/spire-mentor-relay.ts";
import { combatRequest } from "../../arena/spire-mentor-state.ts";
import { stateBody } from "../../arena/sts2mcp.ts";
import { linkedRelay } from "../../arena/sts2mcp-relay.ts";
import { testClock } from "../../support/clock.ts";
import { stage } from "../../support/fight.ts";
import { following } from "../../support/following.ts";
import { newFolder } from "../../support/host.ts";
import { combat, playCard } from "../../support/pushes.ts";
import { testRelay } from "../../support/relay.ts";
import { SavedGame, STEAM_IDS } from "../../support/saves.ts";

const STRIKE = { hand: "STRIKE:1", enemies: [{ hp: 6 }] };
const strike = (floor = 2) => combatRequest(stage({ hand: "STRIKE" }), { floor });

async function doctor(dataDir, options) {
  const findings = await examine({ dataDir, port: 0, mentorPort: "off", sts2mcpPort: "off", ...options });
  return Object.fromEntries(findings.map(({ check, state, text }) => [check, `${state}: ${text}`]));
}

test("every face says that a link has gone quiet, and when it was last heard", async () => {
  const clock = testClock();
  const [relay, heardAt] = [await testRelay({ clock }), clock.now()];
  const { tool } = await relay.mcp();
  await relay.send(combat(STRIKE));
  expect((await tool("sts2_get_plan")).warning).toBeUndefined();
  clock.advance(150_000);
  await relay.send({ Trigger: "Focus", NodeName: "ContinueButton" });
  const closed = expect.stringContaining("may have closed");
  expect(await relay.get("/health")).toMatchObject({
    advice: "unsure",
    links: [{ state: "quiet", heardAt, text: closed }],
  });
  expect(await tool("sts2_status")).toMatchObject({
    advice: "unsure",
    quiet: closed,
    heardAt: new Date(heardAt).toISOString(),
  });
  for (const name of ["sts2_get_plan", "sts2_get_combat"]) expect((await tool(name)).warning).toEqual(closed);
  expect(await doctor(relay.dataDir)).toMatchObject({
    "Communication Mod": expect.stringMatching(/^off: .*may have closed/),
    Game: expect.stringContaining("may be out of date"),
  });
});

test("a plan is out of date once its command has been pushed", async () => {
  const relay = await testRelay({ autopilot: true });
  expect(await relay.send(combat(STRIKE))).toEqual(playCard(0, 0));
  expect(await relay.get("/health")).toMatchObject({ place: "fight", advice: "outdated", player: "relay" });
});

test("when no mod answers, the status and `doctor` say that it may be too old for the game", async () => {
  const [mod, tooOld] = [await testMod(), expect.stringContaining("may be too old")];
  await mod.close();
  const ports = { mentorPort: mod.port, sts2mcpPort: mod.port };
  const relay = await testRelay(ports);
  expect((await relay.get("/health")).links).toMatchObject([{ text: tooOld }, { text: tooOld }]);
  expect((await (await relay.mcp()).tool("sts2_status")).link).toEqual([tooOld, tooOld]);
  const unchosen = { STS2MCP: tooOld, "Communication Mod": tooOld };
  expect(await doctor(relay.dataDir, ports)).toMatchObject(unchosen);
  await relay.stop();
  expect(await doctor(relay.dataDir, ports)).toMatchObject(unchosen);
  await changePreferences(relay.dataDir, { link: "spire-mentor" });
  expect(await doctor(relay.dataDir, ports)).toMatchObject({ "Spire Mentor": tooOld });
});

test("a mod that was chosen earlier, and whose port is now off, is a fault that names the option", async () => {
  const { links } = await (await testRelay({ link: "spire-mentor" })).get("/health");
  expect(links).toMatchObject([
    { id: "spire-mentor", state: "fault", text: expect.stringContaining("--mentor-port off") },
  ]);
});

describe("with Shift+F7 on", () => {
  async function restarted({ relay, mod }, options) {
    await relay.stop();
    const again = await testRelay({ dataDir: relay.dataDir, mentorPort: mod.port, ...options });
    await expect.poll(() => again.services.driver.link).toBeDefined();
    return again;
  }
  const plays = async (mod, floor) => mod.pressed(await mod.ask(strike(floor))) !== undefined;

  test("Stop holds when the mod is chosen again, and F6 works from the next floor", async () => {
    const { relay, mod, driver } = await mentorRelay();
    driver.stop();
    await mod.ask(strike());
    for (const link of ["auto", "spire-mentor"]) await relay.services.linkManager.choose(link);
    await expect.poll(() => driver.link).toBeDefined();
    // F7 may have been switched on again on this floor, and would then ignore being handed back.
    for (const _ of [1, 2]) expect((await mod.ask(strike())).best).toBeUndefined();
    expect(await mod.ask(strike(3))).toMatchObject({ best: { action: "play" }, hand_back: "spirelink was stopped." });
  });

  test("a Stop from before the mod has connected holds too", async () => {
    const mod = await testMod();
    const { driver, linkManager } = (await testRelay({ mentorPort: mod.port })).services;
    driver.stop();
    await linkManager.choose("spire-mentor");
    await expect.poll(() => driver.link).toBeDefined();
    expect(await plays(mod)).toBe(false);
  });

  test.each([
    ["plain advice", () => {}, true],
    ["a Stop", (driver) => driver.stop(), false],
    ["a Stop that was lifted", (driver) => [driver.stop(), driver.liftStop()], true],
    ["one turn's play", (driver) => driver.play("turn"), false],
    ["the whole run's play", (driver) => driver.play("run"), false],
  ])("two restarts after %s leave the relay advising, and the key as it should be", async (_name, act, isPlayed) => {
    const { mod, relay, driver } = await mentorRelay();
    act(driver);
    const last = await restarted({ mod, relay: await restarted({ mod, relay }) });
    expect([last.services.driver.mode, await plays(mod)]).toEqual(["advice", isPlayed]);
  });

  test("starting with --autopilot lifts a Stop", async () => {
    const linked = await mentorRelay();
    linked.driver.stop();
    await restarted(linked, { autopilot: true });
    expect(await plays(linked.mod)).toBe(true);
  });

  test("a Stop that cannot be saved works, and says how long it holds", async () => {
    const { relay, mod } = await mentorRelay();
    await changePreferences(relay.dataDir, {});
    const file = join(relay.dataDir, "preferences.json");
    rmSync(file);
    mkdirSync(file);
    const { tool } = await relay.mcp();
    await tool("sts2_autopilot", { enabled: false });
    expect(await tool("sts2_status")).toMatchObject({
      stopped: true,
      notices: [expect.stringMatching(/^Stop holds only until/)],
    });
    expect(await plays(mod)).toBe(false);
  });
});

describe("co-op through the Communication Mod", () => {
  // A Mawler has 72 HP, and for two players 2.2 times that.
  const SCALED = { hand: "STRIKE:1", enemies: [{ hp: 6, maxHp: 158 }] };

  test.each([
    ["the monsters' HP", SCALED],
    ["a card that needs an ally", { ...STRIKE, draw: "LIFT:2", rows: { LIFT: { Cost: "1", TargetType: "AnyAlly" } } }],
  ])("is told by %s, and gets no advice and no move until a fight alone", async (_name, push) => {
    const relay = await testRelay({ autopilot: true });
    for (const opens of [true, false]) expect(await relay.send(combat({ ...push, opens }))).toBe("OK");
    const { error } = await (await relay.mcp()).tool("sts2_get_plan");
    expect([error, relay.told("advice")]).toEqual([expect.stringContaining("co-op"), []]);
    expect(await relay.send(combat({ ...STRIKE, fight: 2 }))).toEqual(playCard(0, 0));
  });

  test("is played for the host, whom the saves show", async () => {
    const relay = await following({ autopilot: true });
    new SavedGame(relay.profile, { party: STEAM_IDS.slice(0, 2) });
    await relay.saves.look();
    expect(await relay.send(combat(SCALED))).toEqual(playCard(0, 0));
  });

  test("is not seen in any encounter played alone, at the lowest Ascension or the highest", () => {
    const mistaken = [...ENCOUNTERS.keys()].filter((encounter) =>
      [0, 10].some((ascension) => {
        const setup = { seed: 1, character: "IRONCLAD", hp: 80, deck: ["BASH"], monsters: encounter, ascension };
        return looksCoOp({}, { ...decisions(setup).next().value.fight, ascension: 0 });
      }),
    );
    expect([ENCOUNTERS.size > 50, mistaken]).toEqual([true, []]);
  });
});

describe("a hand that is dealt late", () => {
  const LINKS = {
    async STS2MCP() {
      const { mod, show } = await linkedRelay({ autopilot: true });
      return async (fight) => show(stateBody(fight)).then(() => mod.posts.splice(0)[0]?.action);
    },
    async "Spire Mentor"() {
      const { mod } = await mentorRelay({ autopilot: true });
      return async (fight) => (await mod.ask(combatRequest(fight))).best?.action;
    },
    async "the Communication Mod"() {
      const relay = await testRelay({ autopilot: true });
      return async (fight) => (await relay.send(combatPush(fight, false))).Type;
    },
  };

  test.each(Object.keys(LINKS))("is waited for through %s, on the first turn and the next", async (name) => {
    const moveFor = await LINKS[name]();
    const { enemies } = stage({});
    const state = (parts) => ({ ...stage({ draw: "STRIKE STRIKE", ...parts }), enemies });
    for (const turn of [1, 2]) {
      for (const energy of [0, 3]) expect(await moveFor(state({ turn, energy }))).toBeUndefined();
      expect(await moveFor(state({ turn, hand: turn === 1 ? "STRIKE" : "BASH" }))).toMatch(/play/i);
    }
  });

  test("through STS2MCP, a hand that is half dealt must stay so for longer before it is played", async () => {
    const { mod, show } = await linkedRelay({ autopilot: true, paces: { linger: 60_000 } });
    await show(stateBody(stage({ hand: "WOUND WOUND", draw: "STRIKE STRIKE STRIKE STRIKE" })));
    expect(mod.posts).toEqual([]);
    await show(stateBody(stage({ hand: "WOUND WOUND STRIKE STRIKE STRIKE", draw: "STRIKE" })));
    await expect.poll(() => mod.posts).toMatchObject([{ action: "play_card" }]);
  });
});

test
  .skipIf(process.platform !== "linux")
  .each(["common/Slay the Spire 2/mods/SpireMentor", "workshop/content/2868840/3821016481"])(
  "Spire Mentor's settings in %s outrank the usual ones, if its DLL is there",
  (place) => {
    const [home, library, local] = [newFolder(), newFolder(), newFolder()];
    vi.stubEnv("LOCALAPPDATA", local);
    onTestFinished(vi.unstubAllEnvs);
    function write(path, text = "{}") {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      return path;
    }
    write(join(home, ".local/share/Steam/steamapps/libraryfolders.vdf"), `"1" { "path" "${library}" }`);
    const usual = write(join(local, "SpireMentor", "SpireMentor.conf"));
    const beside = write(join(library, "steamapps", place, "SpireMentor.conf"));
    expect(confPath(home)).toBe(usual);
    write(join(dirname(beside), "SpireMentor.dll"));
    expect(confPath(home)).toBe(beside);
  },
);
