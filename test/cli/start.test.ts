import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { post } from "../../relay/links/communication-mod/stand-in.ts";
import { newFolder, spirelink } from "../support/host.ts";
import { combat } from "../support/pushes.ts";

test("start --with-host serves both halves, says where to go next, and Ctrl-C stops them", async () => {
  const dataDir = newFolder();
  const running = spirelink(["start", "--with-host", "--port", "0", "--host-port", "0", "--data-dir", dataDir]);
  onTestFinished(() => running.child.kill());
  await expect.poll(() => running.output.stdout, { timeout: 30_000 }).toContain("talk darv");
  const [relay, worker] = running.output.stdout.match(/http:\/\/127\.0\.0\.1:\d+/g);

  // An escape sequence from the game stays text.
  await post(relay, combat({ hand: "STRIKE:1", hp: 37, enemies: [{ id: "MAW\u001b[2JLER" }] }));
  await expect.poll(() => running.output.stdout).toContain("Plan: Strike");
  expect(running.output.stdout).not.toContain("\u001b");
  expect((await spirelink(["talk", "darv", "--json", "--data-dir", dataDir], { input: "1\n" })).code).toBe(0);

  running.child.kill("SIGINT");
  const { code } = await running;
  // On Windows a signal from another process is a hard kill.
  if (process.platform === "win32") return;
  expect(code).toBe(0);
  for (const url of [relay, worker]) await expect(fetch(`${url}/health`)).rejects.toThrow();
});

test("a second demo remembers the first, in a folder of its own", async () => {
  const dataDir = newFolder();
  const first = await spirelink(["demo", "--data-dir", dataDir]);
  const second = await spirelink(["demo", "--data-dir", dataDir]);
  expect([first.code, second.code]).toEqual([0, 0]);
  expect(first.stdout).toMatch(/Plan: .*The simulated fight is won/s);
  const greeting = ({ stdout }) => stdout.slice(stdout.indexOf("Darv:"), stdout.indexOf("You:"));
  expect(greeting(first)).not.toMatch(/Wren|oldest|bent key/);
  expect(greeting(second)).toMatch(/Wren|oldest|bent key/);
  expect(readdirSync(dataDir)).toEqual(["demo"]);
});

test.each([
  [["start", "--port", "many"], /A port is 0 to 65535/],
  [["model", "--key=sk-secret"], /^error: unknown option '--key=\.\.\.'/],
  [["strat"], /Did you mean start/],
])("a mistake is named, with no stack trace: %s", async (args, message) => {
  const { code, stderr } = await spirelink(args);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toContain("    at ");
});
