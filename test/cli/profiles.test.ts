// These ask the real list of processes, so they are in one file: the stand-in game would stop another file's writes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { gameFolders } from "../../relay/basics/files/game-folders.ts";
import { inTerminalWords } from "../../relay/basics/terminal-words.ts";
import { chooseServer } from "../../relay/memory/servers.ts";
import { isGame } from "../../relay/memory/spiretalk/profile/game-process.ts";
import { startRounds } from "../../relay/memory/spiretalk/profile/rounds.ts";
import { profileGaps, profileStatus, setConsent } from "../../relay/memory/spiretalk/profile/status.ts";
import { watchProfiles } from "../../relay/memory/spiretalk/profile/watch.ts";
import { spireTalkInUse } from "../../relay/memory/spiretalk/use.ts";
import { DIST, newFolder, sharedHost, spirelink } from "../support/host.ts";
import { GAME_OPEN, machineAt, note, pairedAt, profileAt, STEAM_ID, slotIn, talk, unnote } from "../support/profile.ts";

const host = sharedHost();

const run = ({ dataDir, gameDir }, ...args) =>
  spirelink([...args, "--data-dir", dataDir], { input: "", env: { SPIRELINK_GAME_DIR: gameDir } });
const syncFile = (machine, file = machine.file) =>
  run(machine, "sync", "--spiretalk", file, "--server", host.url, "--json");

test("a first sync makes the account, from a file as Notepad saves it and a path as Explorer copies it", async () => {
  const a = machineAt(host.url);
  a.play(talk(5));
  a.put(`\uFEFF${JSON.stringify(a.read(), null, 2).replaceAll("\n", "\r\n").replace("DARV", "Darv")}\r\n`);
  const { stdout, stderr } = await syncFile(a, ` "${a.file}" `);
  expect([stderr, JSON.parse(stdout)]).toMatchObject(["", { talks: 1, spiretalk: [{ sent: true }] }]);
  expect(await a.account()).toEqual([5, 1]);
  expect(await profileStatus(a)).toMatchObject([{ consent: false, last: { server: host.url } }]);
});

test.each([
  ["nothing", "", /half-written/],
  ["another file of the game's", '{"gold": 99}', /not a SpireTalk profile/],
  ["a list", "[]", /not a SpireTalk profile/],
  ["a fraction", '{"npcs": {"DARV": {"affection": 1.5}}}', /npcs\.DARV\.affection/],
  ["a fraction in a run", '{"npcs": {}, "runs": {"1:SILENT": {"favorFloor": 1.5}}}', /favorFloor/],
  ["an object for a text", '{"npcs": {"DARV": {"engineState": {}}}}', /engineState/],
  ["one character twice", '{"npcs": {"DARV": {}, "darv": {}}}', /twice/],
  ["endless nesting", `{"npcs": {}, "x": ${"[".repeat(9999)}${"]".repeat(9999)}}`, /64 deep/],
])("a file with %s is refused by name, and makes no account", async (_name, text, cause) => {
  const a = machineAt(host.url);
  a.put(text);
  expect(await syncFile(a)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(cause) });
  expect([a.text(), existsSync(a.dataDir)]).toEqual([text, false]);
});

test.each([
  ["SlayTheSpire2.exe", undefined, true],
  ["wine64-preloader", "Z:\\home\\deck\\Slay the Spire 2\\SlayTheSpire2.exe --rendering-driver vulkan", true],
  ["SlayTheSpire2", "/games/Slay the Spire 2/SlayTheSpire2", true],
  ["/Games/SlayTheSpire2.app/Contents/MacOS/Slay the Spire 2", "", true],
  ["crashpad_handler", "/games/Slay the Spire 2/crashpad_handler", false],
  ["node", "node spirelink.js start -- proton run /games/SlayTheSpire2.exe", false],
  ["wine64-preloader", "C:\\windows\\system32\\services.exe", false],
  ["SlayTheSpire.exe", undefined, false],
])("%s, run as %s, is the game: %s", (name, cmd, expected) => {
  expect(isGame({ name, cmd })).toBe(expected);
});

test("the build has the program that lists processes on Windows, where ps-list looks for it", () => {
  const chunks = join(DIST, "chunks");
  const programs = readdirSync(chunks)
    .filter((name) => name.endsWith(".js"))
    .flatMap((name) => readFileSync(join(chunks, name), "utf8").match(/fastlist[\w.-]+x64\.exe/) ?? []);
  expect(readdirSync(join(chunks, "vendor"))).toEqual(programs);
});

test("while the game's process runs, a sync sends and does not write", async () => {
  const [a, b] = await pairedAt(host.url);
  a.play(talk(5));
  b.play(talk(2));
  await b.sync();
  const program = join(a.gameDir, "SlayTheSpire2.exe");
  copyFileSync(process.execPath, program);
  const game = spawn(program, ["-e", "process.stdin.resume()"]);
  onTestFinished(() => game.kill());
  await once(game, "spawn");
  expect(JSON.parse((await syncFile(a)).stdout).spiretalk).toMatchObject([{ waiting: "the game is running" }]);
  expect([...a.totals(), ...(await a.account())]).toEqual([5, 1, 7, 2]);
  expect((await run(a, "spiretalk")).stdout).toMatch(/A write is waiting/);
  game.kill();
  await once(game, "exit");
  await syncFile(a);
  expect(a.totals()).toEqual([7, 2]);
});

test("of several profiles, only those that the player chooses are synced", async () => {
  const a = machineAt(host.url);
  await chooseServer(a.dataDir, host.url);
  const [second, third] = [2, 3].map((slot) => profileAt(slotIn(a.gameDir, slot)));
  for (const [at, profile] of [a, second, third].entries()) profile.play(talk(2 ** at));
  expect(await run(a, "spiretalk", "on")).toMatchObject({ code: 1, stderr: expect.stringMatching(/several/) });
  for (const which of ["1", third.file]) await run(a, "spiretalk", "on", which);
  await run(a, "sync");
  expect([a, second, third].map(({ totals }) => totals()[0])).toEqual([5, 2, 5]);
  const { profiles } = JSON.parse((await run(a, "spiretalk", "off", "3", "--json")).stdout);
  expect(profiles.map(({ consent }) => consent)).toEqual([true, false, false]);
});

/** Two profiles that the player has agreed to. */
async function withTwo() {
  const a = machineAt(host.url);
  const second = profileAt(slotIn(a.gameDir, 2));
  await chooseServer(a.dataDir, host.url);
  for (const { file } of [a, second]) await setConsent(a.dataDir, file, true);
  return [a, second];
}

test("a profile that fails is reported, and does not stop the next", async () => {
  const [a, second] = await withTwo();
  a.put("{");
  second.play(talk(2));
  const { code, stdout, stderr } = await run(a, "sync");
  expect([code, stderr, await a.account()]).toEqual([1, expect.stringMatching(/half-written/), [2, 1]]);
  expect(stdout).toMatch(/Its changes are now in your account/);
});

test("each way of being out of sync is a gap, told with no path", async () => {
  const [a, second] = await withTwo();
  await setConsent(a.dataDir, second.file, false);
  async function expectGap(cause) {
    const gaps = await profileGaps(a);
    expect(gaps).toEqual(cause ? [expect.stringMatching(cause)] : []);
    for (const secret of [STEAM_ID, a.gameDir, "modded"]) expect(String(gaps)).not.toContain(secret);
  }
  await expectGap(/profile 1 .* never been synced/);
  await a.sync();
  await expectGap();
  a.play(talk(1));
  await expectGap(/has changed/);
  second.play(talk(2));
  await a.sync({ file: second.file });
  await a.sync(GAME_OPEN);
  await expectGap(/the game is running/);
  await a.sync();
  await expectGap();
  a.put("{");
  await expect(a.sync()).rejects.toThrow();
  await expectGap(/last attempt failed.*half-written/);
  rmSync(a.file);
  await expectGap(/is gone/);
});

function watching(machine, gameIsConnected = () => false) {
  const told = [];
  const watch = watchProfiles({
    ...machine,
    gameIsConnected,
    tell: (text) => told.push(inTerminalWords(text)),
    warn: (text) => told.push(inTerminalWords(text)),
  });
  onTestFinished(watch.close);
  return { ...watch, told };
}

test("the relay asks once, syncs only with consent, and writes once the game has closed", async () => {
  const [a, b] = await pairedAt(host.url);
  await chooseServer(a.dataDir, host.url);
  a.play(talk(5));
  b.play(talk(2));
  await b.sync();
  let isPlaying = true;
  const [first, second] = [watching(a), watching(a, () => isPlaying)];
  await first.look();
  await first.close();
  await second.look();
  expect([first.told, second.told]).toEqual([[expect.stringContaining("spirelink spiretalk on")], []]);
  expect(await a.account()).toEqual([2, 1]);

  await setConsent(a.dataDir, a.file, true);
  await second.look();
  expect([...a.totals(), ...(await a.account())]).toEqual([5, 1, 7, 2]);
  isPlaying = false;
  await second.look();
  expect(a.totals()).toEqual([7, 2]);
  // Our own write is not the mod's, even if the game starts right after it.
  const { heardAt } = await spireTalkInUse(a.dataDir);
  isPlaying = true;
  await second.look();
  expect(await spireTalkInUse(a.dataDir)).toMatchObject({ heardAt });
  isPlaying = false;

  await setConsent(a.dataDir, a.file, false);
  a.play(talk(1));
  await second.look();
  expect(await a.account()).toEqual([7, 2]);
});

test("a look syncs every agreed profile at once, where a timed round waits", async () => {
  const [a, second] = await withTwo();
  const options = { ...a, gameIsConnected: () => true, tell() {}, warn() {} };
  const round = startRounds(options, new AbortController().signal);
  await round(false);
  a.play(talk(1));
  await round(false);
  expect(await a.account()).toEqual([0, 0]);

  const { look } = watching(a, () => true);
  await look();
  second.play(talk(2));
  await look();
  expect(await a.account()).toEqual([3, 2]);
  a.play(talk(4));
  second.play(talk(8));
  await watching(a).look();
  expect([a.totals()[0], second.totals()[0], await profileGaps(a)]).toEqual([15, 15, []]);
});

test.each([
  ["the command", (a) => async () => (await run(a, "sync")).stdout],
  [
    "the relay",
    (a) => {
      const { look, told } = watching(a);
      return () => look().then(() => told.splice(0).join("\n"));
    },
  ],
])("%s tells of deleted notes and of a refill, and how to undo each", async (_name, syncerOf) => {
  const a = machineAt(host.url);
  await chooseServer(a.dataDir, host.url);
  await setConsent(a.dataDir, a.file, true);
  const syncAndHear = syncerOf(a);
  a.play(talk(1), note("One"), note("Two"));
  expect(await syncAndHear()).not.toMatch(/restore/);
  a.play(unnote("One"));
  expect(await syncAndHear()).toMatch(/1 note\. .*can look the same.*`spirelink restore \w{8}`/);
  a.put("{}");
  expect(await syncAndHear()).toMatch(/restored from a backup, so it gets back/);
  expect(await syncAndHear()).not.toMatch(/restore/);
});

test("where a restored profile and a deletion look alike, the command that is given does the other thing", async () => {
  const a = machineAt(host.url);
  await chooseServer(a.dataDir, host.url);
  await setConsent(a.dataDir, a.file, true);
  const sync = async () => (await run(a, "sync")).stdout;
  async function follow(told) {
    expect((await run(a, .../`spirelink (.*)`/.exec(told)[1].split(" "))).code).toBe(0);
    await sync();
    return a.notes();
  }
  a.play(note("Old"));
  await sync();
  const old = a.text();
  await run(a, "note", "add", "darv", "New");
  await sync();
  a.put(old);
  a.play(talk(1));
  expect(await follow(await sync())).toEqual(["Old", "New"]);

  for (const text of ["X", "Y"]) {
    a.play(note(text));
    await sync();
  }
  a.play(unnote("X"), unnote("Y"));
  const told = await sync();
  expect([told, a.notes().length]).toEqual([expect.stringMatching(/lacks 2 notes.*cannot tell/), 4]);
  expect(await follow(told)).toEqual(["Old", "New"]);
});

test("a profile that is saved while the game runs shows that the mod is in use, with no consent needed", async () => {
  const a = machineAt(host.url);
  let isPlaying = false;
  const { look } = watching(a, () => isPlaying);
  const inUse = () => look().then(() => spireTalkInUse(a.dataDir));
  expect(await inUse()).toBeUndefined();
  isPlaying = true;
  utimesSync(a.file, 1000, 1000);
  expect(await inUse()).toBeUndefined();
  a.play(talk(1));
  expect(await inUse()).toMatchObject({ inThisRun: false });
});

test("a relay that finds no profile says nothing and stores nothing", async () => {
  const machine = { dataDir: newFolder(), gameDir: newFolder() };
  mkdirSync(join(machine.gameDir, "steam"), { recursive: true });
  writeFileSync(join(machine.gameDir, "default"), "a file where a folder is expected");
  const { look, told } = watching(machine);
  await look();
  expect([told, existsSync(machine.dataDir)]).toEqual([[], false]);
});

test("Proton's folders are looked for in every Steam library", () => {
  const home = newFolder();
  const steamapps = join(home, ".local/share/Steam/steamapps");
  mkdirSync(steamapps, { recursive: true });
  writeFileSync(
    join(steamapps, "libraryfolders.vdf"),
    '"libraryfolders"\n{\n"1"\n{\n"path"\t\t"/run/media/SD card"\n}\n}',
  );
  expect(gameFolders("", "linux", home).map(({ saves }) => saves)).toContain(
    join("/run/media/SD card/steamapps/compatdata/2868840/pfx/drive_c/users/steamuser/AppData/Roaming/SlayTheSpire2"),
  );
});
