// `start -- COMMAND…`. The game is a program that says what it was given, and exits with the code that it is then sent.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findRelay, readPresence } from "../../relay/access/presence.ts";
import { readAccess } from "../../relay/access/secret.ts";
import { quoted } from "../../relay/basics/command-line.ts";
import { newFolder, sharedHost, spirelink } from "../support/host.ts";
import { gain, twinsAt } from "../support/profile.ts";
import { testRelay } from "../support/relay.ts";

const host = sharedHost();
const onPosix = test.skipIf(process.platform === "win32");

const GAME = [
  process.execPath,
  "-e",
  `console.log("game got", JSON.stringify(process.argv.slice(1)));
  process.stdin.once("data", (code) => process.exit(Number(code)))`,
  "--",
];

function play(dataDir, { options = [], args = [], env } = {}) {
  const run = spirelink(["start", "--port", "0", "--data-dir", dataDir, ...options, "--", ...GAME, ...args], { env });
  const quitGame = (code) => run.child.stdin.end(String(code)) && run;
  onTestFinished(() => run.child.stdin.writableEnded || quitGame(0));
  const shows = (text) => expect.poll(() => run.output.stdout + run.output.stderr, { timeout: 40_000 }).toContain(text);
  return { child: run.child, quitGame, shows };
}

test("spirelink runs as long as the game, passes on its words and its code, and prints no secret", async () => {
  const [dataDir, args] = [newFolder(), ["--help", "--", "a b", "$HOME'\""]];
  const { shows, quitGame } = play(dataDir, { args });
  await shows("spirelink is running at");
  await shows(`game got ${JSON.stringify(args)}`);
  expect(await findRelay(dataDir)).toBeDefined();
  const { code, stdout, stderr } = await quitGame(7);
  expect([code, stderr, await readPresence(dataDir)]).toEqual([7, "", undefined]);
  expect(stdout).not.toContain((await readAccess(dataDir)).secret);
});

function damagedFolder() {
  const dataDir = newFolder();
  mkdirSync(dataDir);
  writeFileSync(join(dataDir, "server.json"), "{");
  return dataDir;
}

test.each([
  ["a mistyped option", newFolder, ["--potion"], "unknown option"],
  ["a damaged setting", damagedFolder, [], "server.json"],
  ["a spirelink that is running already", async () => (await testRelay()).dataDir, [], "already running"],
])("the game runs in spite of %s", async (_name, folder, options, cause) => {
  const { shows, quitGame } = play(await folder(), { options });
  await shows("The game goes on");
  const { code, stderr } = await quitGame(3);
  expect([code, stderr]).toEqual([3, expect.stringContaining(cause)]);
  expect(stderr).not.toContain("key=");
});

onPosix.each([
  ["the relay is killed", async (dataDir) => process.kill((await readPresence(dataDir)).pid, "SIGKILL")],
  ["spirelink is told to stop", (_dataDir, child) => child.kill("SIGTERM")],
])("the game goes on when %s", async (_name, end) => {
  const dataDir = newFolder();
  const { shows, quitGame, child } = play(dataDir);
  await shows("spirelink is running at");
  await end(dataDir, child);
  await shows("The game goes on");
  expect((await quitGame(4)).code).toBe(4);
});

onPosix.each([
  ["is missing", ["no-such-game"], 127],
  ["is killed", ["/bin/sh", "-c", "kill -9 $$"], 137],
])("a game that %s gives a shell's code", async (_name, command, code) => {
  expect(await spirelink(["start", "--port", "0", "--data-dir", newFolder(), "--", ...command])).toMatchObject({
    code,
  });
});

test("SpireTalk's profile is brought up to date once the game has closed", async () => {
  const [a, b] = await twinsAt(host.url);
  const env = { SPIRELINK_GAME_DIR: a.gameDir };
  const options = ["--server", host.url];
  await spirelink(["spiretalk", "on", "--data-dir", a.dataDir, ...options], { env });
  a.play(gain(1));
  const { quitGame } = play(a.dataDir, { options, env });
  // The sync at the start is over, and the next is minutes away.
  await expect.poll(() => b.account(), { timeout: 40_000 }).toEqual([11, 2]);
  b.play(gain(6));
  await b.sync();
  await quitGame(0);
  expect(a.totals()).toEqual([17, 2]);
});

onPosix("a shell reads a quoted word as it was", () => {
  const words = ["/plain/path", "/é b/c", "it's", 'a"b', "$HOME `id` it's", "a\\b!", "*;&(", "~"];
  const line = `printf '%s\\n' ${words.map((word) => quoted(word)).join(" ")}`;
  expect(execFileSync("/bin/sh", ["-c", line], { encoding: "utf8" })).toBe(`${words.join("\n")}\n`);
});

test("on Windows, a folder's last backslash does not escape its quote", () => {
  expect(["C:\\My Games\\$x", "D:\\"].map((word) => quoted(word, true))).toEqual(['"C:\\My Games\\$x"', '"D:\\\\"']);
});
