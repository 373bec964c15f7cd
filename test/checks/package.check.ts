// spirelink as a player gets it: installed outside the checkout, with an empty cache folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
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

const cache = newFolder();
const env = {
  ...process.env,
  XDG_CACHE_HOME: cache,
  LOCALAPPDATA: cache,
  SPIRELINK_MODEL_URL: "",
  SPIRELINK_MODEL: "",
};

const OFFLINE = { npm_config_offline: "true", npm_config_cache: newFolder() };
const megabytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => lstatSync(join(folder, name)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;

async function run(cwd, command, args, stdin, more) {
  const nodeOptions = { cwd, env: { ...env, ...more } };
  const { exitCode, stdout, stderr } = await x(command, args, { stdin, nodePath: false, nodeOptions });
  expect(exitCode, `${command} ${args.join(" ")}\n${stderr}`).toBe(0);
  return stdout;
}

async function install(source, more) {
  const home = newFolder();
  mkdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  await run(home, "npm", ["install", "--no-audit", "--prefer-offline", source], undefined, more);
  return { home, bin: join(home, "node_modules/.bin/spirelink"), root: join(home, "node_modules/spirelink") };
}

async function tarball() {
  const folder = newFolder();
  mkdirSync(folder);
  return join(folder, (await run(CHECKOUT, "npm", ["pack", "--silent", "--pack-destination", folder])).trim());
}

/** The files as they are now, committed or not, with nothing built. */
async function clone() {
  // npm cannot clone from a path with a space.
  const folder = newFolder().replace("é ", "");
  const files = await run(CHECKOUT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(CHECKOUT, file))))
    cpSync(join(CHECKOUT, file), join(folder, file));
  return folder;
}

async function gitUrl() {
  const folder = await clone();
  const author = ["-c", "user.name=check", "-c", "user.email=check@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "All"]]) await run(folder, "git", args);
  return `git+${pathToFileURL(folder)}`;
}

const installs = {};
beforeAll(() => {
  // The install from git is slow, so it goes on while the tarball is tried. Its own test reports its failure.
  installs.packed = tarball();
  Object.assign(installs, {
    tarball: installs.packed.then((file) => install(file, OFFLINE)),
    git: gitUrl().then(install),
  });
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

test("from the tarball, with npm offline and an empty cache, start, talk and host run; deploy alone downloads", async () => {
  const installed = await installs.tarball;
  const spirelink = (args, stdin, more = OFFLINE) =>
    run(installed.home, installed.bin, [...args, "--data-dir", "data"], stdin, more);
  const relay = await serve(
    installed,
    ["start", "--with-host", "--autopilot", "--host-port", "0", "--data-dir", "data"],
    OFFLINE,
  );
  expect(JSON.parse(await post(relay, combat({ hand: "STRIKE:1" })))).toEqual(playCard(0, 0));

  const replies = (await spirelink(["talk", "tanx", "--json"], "1\n")).trim().split("\n");
  expect(replies.map((line) => JSON.parse(line))).toMatchObject([{ linesLeft: 3 }, { linesLeft: 2 }]);
  const host = await serve(installed, ["host", "--data-dir", "data"], OFFLINE);
  expect((await fetch(`${host}/health`)).status).toBe(200);
  expect(await spirelink(["doctor", "--port", "0"])).toContain("kept on this machine");
  expect(await spirelink(["deploy", "--dry-run"], undefined, {})).toContain("dry run passed");
});

test("a tarball that was packed on one system gets another's SQLite when it is installed there", async () => {
  const { home } = await install(await installs.packed, { npm_config_os: "win32", npm_config_cpu: "x64" });
  const load = createRequire(join(home, "node_modules/spirelink/node_modules/libsql/index.js"));
  expect(load.resolve("@libsql/win32-x64-msvc")).toMatch(/\.node$/);
});

test("in a fresh clone, the demo installs at most 120 MB, at the lockfile's versions", async () => {
  const folder = await clone();
  expect(await run(folder, "npm", ["run", "demo", "--", "--data-dir", newFolder()])).toMatch(/is won.*Darv: /s);
  expect(megabytesIn(join(folder, "node_modules"))).toBeLessThan(120);
  const versionsIn = (file) =>
    Object.entries(JSON.parse(readFileSync(join(folder, file), "utf8")).packages).map(
      ([path, { version }]) => `${path} ${version}`,
    );
  expect(versionsIn("package-lock.json")).toEqual(
    expect.arrayContaining(versionsIn("node_modules/.package-lock.json")),
  );
});

test.each(["tarball", "git"])("from %s: a small install, whose demo runs and whose page is served", async (source) => {
  const installed = await installs[source];
  const { home, bin } = installed;
  expect(megabytesIn(join(home, "node_modules"))).toBeLessThan(25);

  expect(await run(home, bin, ["demo", "--data-dir", "data"])).toMatch(/The simulated run is won.*Darv: /s);

  const user = { HOME: home, USERPROFILE: home, XDG_DATA_HOME: undefined, LOCALAPPDATA: undefined };
  const relay = await serve(installed, ["start", "--server", "http://127.0.0.1:1"], user);
  expect(readdirSync(join(home, USUAL_FOLDERS[process.platform]))).toContain("server.json");
  const page = await (await fetch(relay)).text();
  const linked = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => new URL(path, relay));
  expect(linked.map(({ pathname }) => pathname.split(".").at(-1))).toEqual(expect.arrayContaining(["js", "css"]));
  for (const url of linked) expect([url.origin, (await fetch(url)).status]).toEqual([relay, 200]);
});
