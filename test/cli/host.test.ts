import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { newFolder, spirelink } from "../support/host.ts";
import { listen, spoken, startModel } from "../support/model.ts";

async function hostOn(dataDir) {
  const run = spirelink(["host", "--port", "0", "--data-dir", dataDir]);
  const stop = (signal) => run.child.kill(signal) && run;
  onTestFinished(() => stop("SIGTERM"));
  await vi.waitFor(() => expect(run.output.stdout).toContain("Ctrl-C"), { timeout: 30_000 });
  return { url: run.output.stdout.match(/http:[\d/.:]+/)[0], stop };
}

// Windows cannot send a child a signal: it can only end it.
test.skipIf(process.platform === "win32")("a talk is remembered after the host has stopped and moved", async () => {
  const dataDir = newFolder();
  const model = await startModel(spoken("Behold my zither."));
  const talk = (input) => spirelink(["talk", "darv", "--data-dir", dataDir], { input, env: model.env });

  const first = await hostOn(dataDir);
  expect(await talk("My name is Wren\n")).toMatchObject({ code: 0, stderr: "" });
  expect(await first.stop("SIGINT")).toMatchObject({ code: 0, stderr: "" });
  expect(await talk("")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/offline.*ECONNREFUSED.*spirelink host/s),
  });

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
  await vi.waitFor(() => expect(existsSync(join(dataDir, "host", "d1"))).toBe(true), { timeout: 30_000, interval: 5 });
  // A terminal signals the whole process group, workerd included.
  process.kill(-run.child.pid, "SIGINT");
  expect(await run).toMatchObject({ code: 0, stderr: "" });
});
