// The download as a player gets it: unpacked outside the checkout, in a new home, with no Node.js on the PATH.
// The release workflow runs this on every platform.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { x } from "tinyexec";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { quoted } from "../../relay/basics/command-line.ts";
import { DIST, newFolder } from "../support/host.ts";
import { NO_GAME } from "../support/no-game.ts";
import { button, lookAt, openPage } from "../support/page.ts";
import { connectMcp } from "../support/relay.ts";
import { newProfile, SavedGame } from "../support/saves.ts";

const CHECKOUT = join(DIST, "..");
const [isWindows, isLinux] = ["win32", "linux"].map((name) => process.platform === name);
const SYSTEM = join(process.env.SystemRoot ?? "", "System32");
const SLOWLY = { timeout: 60_000 };

const home = newFolder();
const [bin, gameDir, root] = ["bin", "game", "it's $pirelink"].map((name) => join(home, name));
const launcher = join(root, isWindows ? "spirelink.cmd" : "spirelink");
const env = {
  ...{ ...NO_GAME, SPIRELINK_GAME_DIR: gameDir, PATH: isWindows ? SYSTEM : bin },
  ...{ HOME: home, USERPROFILE: home, LOCALAPPDATA: home, SystemRoot: process.env.SystemRoot },
};
const read = (...path) => readFileSync(join(...path), "utf8");

beforeAll(async () => {
  const archive = execSync("npm run --silent package", { cwd: CHECKOUT, encoding: "utf8" }).trim();
  mkdirSync(bin, { recursive: true });
  await x(isWindows ? join(SYSTEM, "tar.exe") : "tar", ["-xf", join(CHECKOUT, archive), "-C", home], {
    throwOnError: true,
  });
  renameSync(join(home, `spirelink-${/(\w+-\w+)\.(tar\.gz|zip)$/.exec(archive)[1]}`), root);
  // Stands in for the browser, on Linux.
  writeFileSync(join(home, "opened"), "");
  writeFileSync(join(bin, "xdg-open"), '#!/bin/sh\necho "$1" >> "$HOME/opened"', { mode: 0o755 });
}, 300_000);

/** Runs a line as a terminal, or Steam on Linux, would. */
function run(line, { input = "", ...variables } = {}) {
  const child = spawn(line, { shell: true, cwd: home, env: { ...env, ...variables } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  child.stdin.on("error", () => {}).end(input);
  const ended = once(child, "close").then(([code]) => ({ code, output }));
  onTestFinished(() => child.kill() && ended);
  return Object.assign(ended, { output: () => output });
}
const spirelink = (words = "", options) => run(`${isWindows ? "" : "exec "}${quoted(launcher)} ${words}`, options);

async function opened(count) {
  const all = () => read(home, "opened").split("\n").filter(Boolean);
  await expect.poll(all, SLOWLY).toHaveLength(count);
  return all().at(-1);
}

test("it has the licences of Node.js and of what is bundled", () => {
  const whole = process.env.SPIRELINK_RELEASE
    ? "Node.js is licensed for use as follows"
    : "Permission is hereby granted";
  expect(read(root, "licenses/node.txt")).toContain(whole);
  for (const name of ["hono", "preact", "zod"]) expect(read(root, "licenses/libraries.txt")).toContain(`==== ${name} `);
  expect(read(root, "licenses/sqlite.txt")).toContain("==== libsql ");
});

test("the demo runs, and deploy says that it needs npm", async () => {
  expect((await run("node --version")).code).not.toBe(0);
  expect(await spirelink("demo")).toEqual({ code: 0, output: expect.stringMatching(/run is won.*Darv: /s) });
  expect(await spirelink("deploy --dry-run")).toEqual({ code: 1, output: expect.stringMatching(/needs npm/) });
});

test("a talk, the page, the MCP configuration and Quit work", async () => {
  const relay = spirelink("start --with-host --port 0 --data-dir data");
  await expect.poll(relay.output, SLOWLY).toContain("Ctrl-C");
  const { output } = await spirelink("talk tanx --json --data-dir data", { input: "1\n" });
  expect(output.trim().split("\n").map(JSON.parse)).toMatchObject([{ linesLeft: 3 }, { linesLeft: 2 }]);

  const config = JSON.parse((await spirelink("mcp --config --data-dir data")).output).mcpServers.spirelink;
  const { tool } = await connectMcp(new StdioClientTransport({ ...config, env }));
  expect((await tool("sts2_status")).isError).toBeFalsy();

  const page = await openPage(`${/http:\S+/.exec(relay.output())[0]}#setup`);
  await button(page, "Quit spirelink").click();
  expect((await relay).code).toBe(0);
});

test.runIf(isLinux)("unpack, double-click, one click: Neow knows the player's runs. Then Steam starts it", async () => {
  const saves = newProfile(gameDir);
  for (let seed = 1; seed <= 6; seed++) new SavedGame(saves, { seed, start: 1_770_000_000 + seed * 86_400 }).die();
  const first = spirelink();
  const page = await openPage(await opened(1));
  await button(page, "Read my saves").click();
  await page.locator(".greeting", { hasText: /six|6/i }).waitFor(SLOWLY);

  // A second double click, here into a browser that has forgotten the secret.
  await page.evaluate(() => localStorage.clear());
  expect((await spirelink()).code).toBe(0);
  await page.goto(`${await opened(2)}#setup`);
  await page.getByText("Start with the game").click();
  const option = await page.getByLabel("The launch option", { exact: true }).textContent();
  await lookAt(page, "download-setup");
  await button(page, "Quit spirelink").click();
  expect(await first).toEqual({ code: 0, output: expect.not.stringContaining("key=") });

  // Steam's library folder, with a library that Node.js cannot load.
  writeFileSync(join(bin, "libstdc++.so.6"), "");
  const game = `/bin/sh -c 'echo "$LD_PRELOAD $LD_LIBRARY_PATH"; until [ -e over ]; do /bin/sleep 0.1; done; exit 5'`;
  const steam = { LD_LIBRARY_PATH: bin, LD_PRELOAD: "libm.so.6" };
  const play = () =>
    run(
      option.replace("%command%", () => game),
      steam,
    );
  const libraries = `libgcc_s.so.1:libm.so.6 ${bin}\n`;
  const playing = play();
  onTestFinished(() => writeFileSync(join(home, "over"), ""));
  await expect.poll(playing.output, SLOWLY).toContain("spirelink is running");
  writeFileSync(join(home, "over"), "");
  expect(await playing).toEqual({ code: 5, output: expect.stringContaining(libraries) });

  // With no terminal, a failure is opened as a file.
  writeFileSync(join(home, ".local/share/spirelink/server.json"), "{");
  expect((await spirelink()).code).toBe(1);
  expect(read(await opened(3))).toContain(`type: ${quoted(launcher)}`);

  renameSync(join(root, "app/node"), join(root, "app/gone"));
  expect(await play()).toEqual({ code: 5, output: expect.stringContaining(libraries) });
});
