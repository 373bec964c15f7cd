import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startHost } from "../../relay/memory/host/host.ts";
import { fileWith, newFolder, spirelink } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { machine } from "../support/machine.ts";
import { listen, spoken, startModel } from "../support/model.ts";

async function hostOn(dataDir) {
  const run = spirelink(["host", "--port", "0", "--data-dir", dataDir]);
  const stop = (signal) => run.child.kill(signal) && run;
  onTestFinished(() => stop("SIGTERM"));
  await vi.waitFor(() => expect(run.output.stdout).toContain("Ctrl-C"), { timeout: 30_000 });
  return { url: run.output.stdout.match(/http:[\d/.:]+/)[0], stop };
}

// Windows cannot send a child a signal: it can only end it.
test.skipIf(process.platform === "win32")("a talk is remembered whether or not a host runs", async () => {
  const dataDir = newFolder();
  const model = await startModel(spoken("Behold my zither."));
  const talk = (input) => spirelink(["talk", "darv", "--data-dir", dataDir], { input, env: model.env });

  const first = await hostOn(dataDir);
  expect(await talk("My name is Wren\n")).toMatchObject({ code: 0, stderr: "" });
  expect(await first.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  expect(await talk("")).toMatchObject({ code: 0, stderr: "" });

  const second = await hostOn(dataDir);
  expect(await talk("")).toMatchObject({ code: 0, stderr: "" });
  const prompt = JSON.stringify(model.requests.at(-1).body);
  expect(prompt).toContain("My name is Wren");
  expect(prompt).not.toContain("zither");
  expect((await second.stop("SIGTERM")).code).toBe(0);
  await expect(fetch(`${second.url}/health`)).rejects.toThrow();
});

test("a taken port is an error with no stack trace", async () => {
  const { port } = await listen((response) => response.end());
  const { code, stderr } = await spirelink(["host", "--port", String(port), "--data-dir", newFolder()]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(`^spirelink: .*${port}, is already in use.*\n$`)]);
});

const STARTS = ["host", "start --with-host --host-port 0"];
test.skipIf(process.platform === "win32").each(STARTS)("Ctrl-C early in `%s` is a quiet stop", async (command) => {
  const dataDir = newFolder();
  const run = spirelink([...command.split(" "), "--port", "0", "--data-dir", dataDir], { detached: true });
  await vi.waitFor(() => expect(existsSync(join(dataDir, "host", "host.json"))).toBe(true), {
    timeout: 30_000,
    interval: 5,
  });
  // A terminal signals the whole process group.
  process.kill(-run.child.pid, "SIGINT");
  expect(await run).toMatchObject({ code: 0, stderr: "" });
});

test("several first commands at once on one folder make one account, and all of them count", async () => {
  const player = machine();
  await Promise.all(["a", "b", "c", "d"].map((text) => player.ok("note", "add", "darv", text)));
  expect([(await player.notes()).sort(), (await player.json("account")).devices.length]).toEqual([
    ["a", "b", "c", "d"],
    1,
  ]);
});

test.each([
  ["repeats the host's answers", (seen) => seen],
  ["leaves the host's id out", ({ service }) => ({ service })],
  ["names another host", (seen) => ({ ...seen, hostId: crypto.randomUUID() })],
])("a program on a stopped host's port that %s is sent nothing", async (_name, greeting) => {
  const owner = machine();
  const host = await startHost({ dataDir: owner.dataDir, port: 0 });
  const guest = machine(host.url);
  for (const player of [owner, guest]) await player.ok("sync");
  const seen = await (await fetch(`${host.url}/health?challenge=earlier`)).json();
  await host.stop();
  const port = Number(new URL(host.url).port);
  const stranger = await listen((response) => response.end(JSON.stringify(greeting(seen))), port);

  const byAddress = machine(host.url, owner.dataDir);
  for (const player of [owner, byAddress, guest]) {
    await player.ok("note", "add", "darv", "Quokka");
    await player.run(["characters", "publish", fileWith(JSON.stringify(cardFor("Quokka")))]);
    await player.run(["doctor", "--port", "0"]);
  }
  expect(stranger.requests.length).toBeGreaterThan(0);
  for (const { path, headers, body } of stranger.requests)
    expect([path.split("?")[0], headers.authorization, body]).toEqual(["/health", undefined, ""]);

  await stranger.close();
  onTestFinished((await startHost({ dataDir: owner.dataDir, port })).stop);
  expect([await owner.notes(), await guest.notes()]).toEqual([["Quokka", "Quokka"], ["Quokka"]]);
});

test("a program on a host's old port that passes the challenge on to its new one is sent nothing", async () => {
  const dataDir = newFolder();
  const old = await startHost({ dataDir, port: 0 });
  const guest = machine(old.url);
  await guest.ok("sync");
  await old.stop();
  const moved = await startHost({ dataDir, port: 0 });
  onTestFinished(moved.stop);
  const passOn = async (response, { path }) => response.end(await (await fetch(moved.url + path)).text());
  const stranger = await listen(passOn, Number(new URL(old.url).port));
  expect((await guest.run(["sync"])).stderr).toContain("cannot prove");
  expect(stranger.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  await machine(moved.url, guest.dataDir).ok("sync");
});
