// spirelink as a player gets it: installed outside the checkout, with an empty cache folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { x } from "tinyexec";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { post } from "../arena/communication-mod.ts";
import { DIST, newFolder } from "../support/host.ts";
import { combat, playCard } from "../support/pushes.ts";

const CHECKOUT = join(DIST, "..");
const USUAL_FOLDERS = {
  linux: ".local/share/spirelink",
  darwin: "Library/Application Support/spirelink",
  win32: "AppData/Local/spirelink/Data",
};

/** Shared, so that wrangler is downloaded once. */
const cache = newFolder();
const env = {
  ...process.env,
  XDG_CACHE_HOME: cache,
  LOCALAPPDATA: cache,
  SPIRELINK_MODEL_URL: "",
  SPIRELINK_MODEL: "",
};

async function run(cwd, command, args, stdin) {
  const { exitCode, stdout, stderr } = await x(command, args, { stdin, nodePath: false, nodeOptions: { cwd, env } });
  expect(exitCode, `${command} ${args.join(" ")}\n${stderr}`).toBe(0);
  return stdout;
}

async function install(source) {
  const home = newFolder();
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  await run(home, "npm", ["install", "--no-audit", "--prefer-offline", source]);
  return { home, bin: join(home, "node_modules/.bin/spirelink"), root: join(home, "node_modules/spirelink") };
}

async function tarball() {
  const folder = newFolder();
  mkdirSync(folder);
  return join(folder, (await run(CHECKOUT, "npm", ["pack", "--silent", "--pack-destination", folder])).trim());
}

/** The files as they are now, committed or not, with nothing built. */
async function gitUrl() {
  // npm cannot clone from a path with a space.
  const folder = newFolder().replace("é ", "");
  const files = await run(CHECKOUT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(CHECKOUT, file))))
    cpSync(join(CHECKOUT, file), join(folder, file));
  const author = ["-c", "user.name=check", "-c", "user.email=check@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "All"]]) await run(folder, "git", args);
  return `git+${pathToFileURL(folder)}`;
}

const installs = {};
beforeAll(() => {
  // The install from git is slow, so it goes on while the tarball is tried. Its own test reports its failure.
  Object.assign(installs, { tarball: tarball().then(install), git: gitUrl().then(install) });
  for (const installing of Object.values(installs)) installing.catch(() => {});
});

async function serve({ home, root }, args, more) {
  const child = spawn(process.execPath, [join(root, "dist/spirelink.js"), ...args, "--port", "0"], {
    cwd: home,
    env: { ...env, ...more },
  });
  const closed = once(child, "close");
  onTestFinished(() => child.kill() && closed);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  await expect.poll(() => output, { timeout: 240_000 }).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
  return /http:\/\/127\.0\.0\.1:\d+/.exec(output)[0];
}

test("from the tarball, host, start, talk, doctor and a dry deploy run", async () => {
  const installed = await installs.tarball;
  const spirelink = (args, stdin) => run(installed.home, installed.bin, [...args, "--data-dir", "data"], stdin);
  const host = await serve(installed, ["host", "--data-dir", "data"]);
  expect((await fetch(`${host}/health`)).status).toBe(200);
  const relay = await serve(installed, ["start", "--autopilot", "--host-port", "0", "--data-dir", "data"]);
  expect(JSON.parse(await post(relay, combat({ hand: "STRIKE:1" })))).toEqual(playCard(0, 0));

  const replies = (await spirelink(["talk", "tanx", "--json"], "1\n")).trim().split("\n");
  expect(replies.map((line) => JSON.parse(line))).toMatchObject([{ linesLeft: 3 }, { linesLeft: 2 }]);
  expect(await spirelink(["doctor", "--port", "0", "--host-port", "0"])).toContain("knows this machine");
  expect(await spirelink(["deploy", "--dry-run"])).toContain("dry run passed");
});

test.each(["tarball", "git"])(
  "from %s: one small package, whose demo runs and whose page is served",
  async (source) => {
    const installed = await installs[source];
    const { home, bin, root } = installed;
    expect(readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["spirelink"]);
    expect(JSON.parse(readFileSync(join(root, "package.json"), "utf8"))).not.toHaveProperty("dependencies");
    const files = readdirSync(root, { recursive: true }).map((name) => statSync(join(root, name)));
    expect(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0)).toBeLessThan(1_500_000);

    expect(await run(home, bin, ["demo", "--data-dir", "data"])).toMatch(/The simulated fight is won.*Darv: /s);

    const user = { HOME: home, USERPROFILE: home, XDG_DATA_HOME: undefined, LOCALAPPDATA: undefined };
    const relay = await serve(installed, ["start", "--server", "http://127.0.0.1:1"], user);
    expect(readdirSync(join(home, USUAL_FOLDERS[process.platform]))).toContain("server.json");
    const page = await (await fetch(relay)).text();
    const linked = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => new URL(path, relay));
    expect(linked.map(({ pathname }) => pathname.split(".").at(-1))).toEqual(expect.arrayContaining(["js", "css"]));
    for (const url of linked) expect([url.origin, (await fetch(url)).status]).toEqual([relay, 200]);
  },
);
