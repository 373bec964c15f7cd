import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { readAccess } from "../../relay/access/secret.ts";
import { readHost, rememberedServer } from "../../relay/memory/servers.ts";
import { noteSpireTalkUse } from "../../relay/memory/spiretalk/use.ts";
import { listenNear, lossOf } from "../../relay/port.ts";
import { scriptOf } from "../../worker/characters/index.ts";
import { post } from "../arena/communication-mod.ts";
import { newFolder, spirelink } from "../support/host.ts";
import { installed } from "../support/installed.ts";
import { listen } from "../support/model.ts";
import { combat, status } from "../support/pushes.ts";
import { testRelay } from "../support/relay.ts";

const NO_SERVER = ["--server", "http://127.0.0.1:1"];
// Windows cannot send a child a signal: it can only end it.
const withSignals = test.skipIf(process.platform === "win32");
const answers = (url) =>
  fetch(new URL("/health", url)).then(
    () => true,
    () => false,
  );
const callPage = (link, name) => fetch(link.replace("?", `/page/calls/${name}?`), { method: "POST", body: "{}" });

function launch(dataDir, ...args) {
  const run = spirelink(["start", "--port", "0", "--host-port", "0", "--data-dir", dataDir, ...args]);
  const stop = (signal) => run.child.kill(signal) && run;
  onTestFinished(() => stop());
  const shows = (text) => expect.poll(() => run.output.stdout, { timeout: 40_000 }).toContain(text);
  return { run, output: run.output, stop, shows };
}

async function start(...args) {
  const relay = launch(...args);
  await relay.shows("Ctrl-C");
  const [link, url] = relay.output.stdout.match(/(http:[\d/.:]+)\S+/);
  return { ...relay, url, link };
}

test("start --with-host leads with the page, serves both halves, and Ctrl-C stops them", async () => {
  const dataDir = newFolder();
  const { url, output, shows, stop } = await start(dataDir, "--with-host");
  const key = `\\?key=${(await readAccess(dataDir)).secret}\\n`;
  expect(output.stdout).toMatch(new RegExp(`^spirelink is running at ${url}${key}.*${url}/mcp${key}.*${url}/v1`, "s"));
  // At once, while the relay may still be making the database.
  const talk = await spirelink(["talk", "darv", "--json", "--data-dir", dataDir], { input: "1\n" });
  expect([talk.code, talk.stderr]).toEqual([0, ""]);
  await shows("characters can talk");

  // An escape sequence from the game stays text.
  await post(url, combat({ hand: "STRIKE:1", hp: 37, enemies: [{ id: "MAW\u001b[2JLER" }] }));
  await shows("Plan: Strike");
  expect(output.stdout).not.toContain("\u001b");

  const { code, stderr } = await stop("SIGINT");
  if (process.platform === "win32") return;
  expect([code, stderr]).toEqual([0, ""]);
  expect([await answers(url), (await readHost(dataDir)).url]).toEqual([false, undefined]);
});

withSignals("a relay that is killed leaves no demo behind, and the next start opens the memories again", async () => {
  const dataDir = newFolder();
  const first = await start(dataDir, "--with-host");
  await first.shows("characters can talk");
  const { result: demo } = await (await callPage(first.link, "startDemo")).json();
  // The demo shares its stderr, so this waits for it.
  await first.stop("SIGKILL");
  expect(await answers(demo)).toBe(false);
  await (await start(dataDir)).shows("characters can talk");
});

test("--whole-run needs --autopilot, and is not remembered", async () => {
  const dataDir = newFolder();
  const alone = await launch(dataDir, "--whole-run", ...NO_SERVER).run;
  expect([alone.code, alone.stderr]).toEqual([1, expect.stringContaining("--autopilot --whole-run")]);
  for (const [args, mode] of [
    [["--autopilot", "--whole-run"], "run"],
    [[], "advice"],
  ]) {
    const { url, stop } = await start(dataDir, ...args, ...NO_SERVER);
    expect((await (await fetch(`${url}/health`)).json()).mode).toBe(mode);
    await stop("SIGINT");
  }
});

test("--with-host leaves memories that are kept elsewhere where they are", async () => {
  const dataDir = newFolder();
  const { output } = await start(dataDir, "--with-host", ...NO_SERVER);
  expect(output.stdout).toContain("http://127.0.0.1:1, so they are not kept on this machine");
  expect([await rememberedServer(dataDir), await readHost(dataDir)]).toEqual([NO_SERVER[1], undefined]);
});

test("a taken port loses only the Communication Mod, and the spare one is kept from start to start", async () => {
  const [dataDir, { port }] = [newFolder(), await listen((response) => response.end())];
  const first = await start(dataDir, "--port", String(port), ...NO_SERVER);
  const to = Number(new URL(first.url).port);
  const moved = `Port ${port} is in use by another program, so spirelink has moved to port ${to}.`;
  expect(first.output.stdout).toContain(moved);
  expect(await (await fetch(`${first.url}/health`)).json()).toMatchObject({
    status: "ok",
    moved: { from: port, to, cause: "taken" },
    links: [{ id: "communication-mod", state: "fault", text: expect.stringContaining(moved) }],
  });
  expect((await fetch(`${first.url}/v1/models`)).status).toBe(200);
  await first.stop();

  // Losing the spare port once does not give it up.
  const squatter = createServer((socket) => socket.destroy()).listen(to, "127.0.0.1");
  const second = await testRelay({ dataDir, port });
  expect(second.url).not.toBe(first.url);
  await Promise.all([second.stop(), new Promise((resolve) => squatter.close(resolve))]);
  expect((await testRelay({ dataDir, port })).url).toBe(first.url);
});

test("a forbidden port is left too", async () => {
  // No port is forbidden on every system, so this server is refused its first.
  const server = createServer();
  onTestFinished(() => server.close());
  server.listen = () => {
    delete server.listen;
    setImmediate(() => server.emit("error", Object.assign(new Error("listen EACCES"), { code: "EACCES" })));
    return server;
  };
  const moved = await listenNear(server, 4321, newFolder());
  expect(moved).toEqual({ from: 4321, to: server.address().port, cause: "forbidden" });
  expect(lossOf(moved)).toContain("Port 4321 is reserved by the system");
});

test("a second start points to the first, and names the options that did not take effect", async () => {
  const { link, dataDir, services } = await testRelay();
  const plain = await launch(dataDir).run;
  expect([plain.code, plain.stderr]).toEqual([1, expect.stringContaining(`Its page is at ${link}\n`)]);
  expect(plain.stderr).not.toContain("--data-dir");
  const { stderr } = await launch(dataDir, "--autopilot", "--potions=useful").run;
  expect(stderr).toContain("--autopilot, --potions did not take effect");
  expect(services.driver).toMatchObject({ mode: "advice", potions: "never" });
  expect(existsSync(join(dataDir, "preferences.json"))).toBe(false);
});

test("of three started at the same moment, one runs", async () => {
  const dataDir = newFolder();
  const all = [1, 2, 3].map(() => launch(dataDir, ...NO_SERVER).output);
  const outcomes = () => all.map(({ stdout, stderr }) => (stdout + stderr).match(/is running|already/)?.[0]).sort();
  await expect.poll(outcomes).toEqual(["already", "already", "is running"]);
});

withSignals("one that is suspended still has its folder", async () => {
  const dataDir = newFolder();
  const { url, run } = await start(dataDir, ...NO_SERVER);
  run.child.kill("SIGSTOP");
  const second = launch(dataDir);
  await expect
    .poll(() => second.output.stderr)
    .toContain(url)
    .finally(() => run.child.kill("SIGCONT"));
});

test("the terminal points to the page, but not while SpireTalk does the talking", async () => {
  const [usual, modded] = [newFolder(), newFolder()];
  await noteSpireTalkUse(modded);
  const outputs = [];
  for (const dataDir of [modded, usual]) {
    const { url, link, shows, stop } = await start(dataDir, ...NO_SERVER);
    await post(url, { Trigger: "Event", EventId: "DARV", Status: status(0) });
    if (dataDir === usual) await shows(`Darv is waiting. Talk at ${link}#talk/darv`);
    outputs.push((await stop()).stdout);
  }
  expect(outputs[0]).not.toContain("Darv");
});

test.runIf(existsSync("/usr/bin/script") && process.platform === "linux")(
  "the browser is opened with a ticket, on the first run at a terminal, and again only for a new secret",
  async () => {
    const { home, dataDir, addProgram, start } = installed();
    const opened = () => readFileSync(join(home, "opened"), "utf8").trim().split("\n");
    addProgram("xdg-open", `#!/bin/sh\necho "$1" >> "${home}/opened"`);
    const atTerminal = (words) => ["script", "-qec", `exec ${words.map((word) => `'${word}'`).join(" ")}`, "/dev/null"];
    const urls = [];
    for (const [wrap, opens] of [[undefined], [atTerminal, 1], [atTerminal], [atTerminal, 2]]) {
      if (opens === 2) rmSync(join(dataDir, "access.json"));
      const { url, child, closed } = await start(wrap);
      urls.push(url);
      if (opens) {
        await expect.poll(opened).toHaveLength(opens);
        const { secret } = await readAccess(dataDir);
        expect(opened().join()).not.toContain(secret);
        const swapped = await fetch(opened().at(-1).replace("/?", "/page/ticket?"), { method: "POST" });
        expect(await swapped.json()).toEqual({ secret });
      }
      if (wrap) child.stdin.write("\x03");
      else child.kill();
      await closed;
    }
    expect(opened().map((address) => new URL(address).origin)).toEqual([urls[1], urls[3]]);
  },
);

withSignals("after an update under a running relay, every route says to restart, and the terminal once", async () => {
  const { dist, start } = installed();
  const { url, output } = await start((words) => [...words, ...NO_SERVER]);
  // The planner's thread keeps its name from build to build.
  for (const name of readdirSync(join(dist, "chunks")))
    if (name !== "planner.js") rmSync(join(dist, "chunks", name), { recursive: true });
  for (const route of ["GET /", "POST /mcp", "POST /tools/sts2_status", "POST /v1/chat/completions"]) {
    const [method, path] = route.split(" ");
    const response = await fetch(url + path, { method });
    expect([response.status, await response.text()], route).toEqual([
      424,
      expect.stringContaining("Restart spirelink"),
    ]);
  }
  await post(url, combat({ hand: "STRIKE:1" }));
  await expect.poll(output).toContain("Plan: Strike");
  expect(output().match(/Restart spirelink/g)).toHaveLength(1);
  expect(output()).not.toContain("    at ");
});

withSignals("an error that nothing catches stops autopilot, and not the relay", async () => {
  const planted = `--import=data:text/javascript,process.on('SIGUSR2',()=>{throw(Error('Planted'))})`;
  const args = ["start", "--port", "0", "--autopilot", "--data-dir", newFolder(), ...NO_SERVER];
  const run = spirelink(args, { env: { NODE_OPTIONS: planted } });
  onTestFinished(() => run.child.kill() && run);
  await expect.poll(() => run.output.stdout).toContain("Ctrl-C");
  run.child.kill("SIGUSR2");
  await expect.poll(() => run.output.stderr).toMatch(/Planted.*Autopilot is now off/s);
  expect(await post(run.output.stdout.match(/http:[\d/.:]+/)[0], combat({ hand: "STRIKE:1" }))).toBe("OK");
});

test("an unexpected error in a request is answered, and the relay goes on", async () => {
  const relay = await testRelay();
  relay.services.driver.stop = () => {
    throw new TypeError("A fault that this test has planted.");
  };
  const response = await callPage(relay.link, "stop");
  expect([response.status, (await response.json()).text]).toEqual([500, expect.stringContaining("went wrong")]);
  expect((await relay.get("/health")).problems).toEqual([expect.stringContaining("went wrong")]);
});

test("a second demo remembers the first, in a folder of its own", async () => {
  const dataDir = newFolder();
  const first = await spirelink(["demo", "--data-dir", dataDir]);
  const second = await spirelink(["demo", "--data-dir", dataDir]);
  expect([first.code, second.code]).toEqual([0, 0]);
  expect(first.stdout).toMatch(/Plan: .*The simulated run is won/s);
  const greeting = ({ stdout }) => stdout.slice(stdout.indexOf("Darv:"), stdout.indexOf("You:"));
  expect(greeting(first)).not.toMatch(/once before/);
  expect(greeting(second)).toMatch(/once before/);
  expect(scriptOf("DARV", "eng").puzzled.filter((line) => first.stdout.includes(line))).toEqual([]);
  expect(readdirSync(dataDir)).toEqual(["demo"]);
});

withSignals("outside the checkout, the demo needs no download, and deploy says when its own fails", async () => {
  const { dist, dataDir, env } = installed();
  const run = (...args) =>
    promisify(execFile)(process.execPath, [join(dist, "spirelink.js"), ...args, "--data-dir", dataDir], { env });
  expect((await run("demo")).stdout).toMatch(/The simulated run is won.*Darv:/s);
  await expect(run("deploy", "--dry-run")).rejects.toThrow(/Could not download wrangler.*ETIMEDOUT/s);
});
