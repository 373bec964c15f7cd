// These ask the real list of processes, so they are in one file: the stand-in game would stop another file's writes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chooseServer } from "../../relay/memory/servers.ts";
import { isGameProgram } from "../../relay/spiretalk/profile/game-process.ts";
import { profileStatus, setConsent } from "../../relay/spiretalk/profile/status.ts";
import { watchProfiles } from "../../relay/spiretalk/profile/watch.ts";
import { spireTalkInUse } from "../../relay/spiretalk/use.ts";
import { gameFolders } from "../../relay/store/game-folders.ts";
import { newFolder, sharedHost, spirelink } from "../support/host.ts";
import { machineAt, pairedAt, profileAt, slotIn, talk } from "../support/profile.ts";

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
  ["SlayTheSpire2.exe", true],
  ["Z:\\home\\deck\\Slay the Spire 2\\SlayTheSpire2.exe", true],
  ["/games/Slay the Spire 2/SlayTheSpire2", true],
  ["/Games/SlayTheSpire2.app/Contents/MacOS/Slay the Spire 2", true],
  ["/games/Slay the Spire 2/crashpad_handler", false],
  ["SlayTheSpire.exe", false],
])("%s is the game: %s", (path, expected) => {
  expect(isGameProgram(path)).toBe(expected);
});

// Windows lists a program under its file's name, whatever it calls itself.
test.skipIf(process.platform === "win32")(
  "while the game's process runs, a sync sends and does not write",
  async () => {
    const [a, b] = await pairedAt(host.url);
    a.play(talk(5));
    b.play(talk(2));
    await b.sync();
    const game = spawn(process.execPath, ["-e", "process.stdin.resume()"], { argv0: "SlayTheSpire2" });
    onTestFinished(() => game.kill());
    await once(game, "spawn");
    expect(JSON.parse((await syncFile(a)).stdout).spiretalk).toMatchObject([{ waiting: "the game is running" }]);
    expect([...a.totals(), ...(await a.account())]).toEqual([5, 1, 7, 2]);
    expect((await run(a, "spiretalk")).stdout).toMatch(/A write is waiting/);
    game.kill();
    await once(game, "exit");
    await syncFile(a);
    expect(a.totals()).toEqual([7, 2]);
  },
);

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

function watching(machine, gameIsConnected = () => false) {
  const told = [];
  const watch = watchProfiles({
    ...machine,
    gameIsConnected,
    tell: (text) => told.push(text),
    warn: (text) => told.push(text),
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
