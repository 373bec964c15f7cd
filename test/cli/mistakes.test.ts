import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { isNodeTooOld } from "../../relay/cli/node-version.ts";
import { Npc } from "../../worker/api/talk.ts";
import { fileWith, newFolder, sharedHost, spirelink } from "../support/host.ts";

const host = sharedHost();
const NOBODY = ["--server", "http://127.0.0.1:1"];

async function expectMistake(args, message, options) {
  const { code, stdout, stderr } = await spirelink(args, { input: "", ...options });
  expect([code, stdout, stderr]).toEqual([1, "", expect.stringMatching(message)]);
  expect(stderr).not.toContain("    at ");
}

test.each([
  [["talk"], /missing required argument 'NPC'\nFor example: spirelink talk darv/],
  [["account", "delte"], /unknown command 'delte'. Choose one of show, rename/],
  [["refusals", "--data-dir", " "], /cannot be blank/],
  [["refusals", "--data-dir", "--json"], /Name a folder/],
  [["start", "--port", "many"], /A port is 0 to 65535/],
  [["model", "--key=sk-secret"], /^error: unknown option '--key=\.\.\.'/],
  [["strat"], /Did you mean start/],
  [["sync", "--from", "spire.example", ...NOBODY, "--data-dir", newFolder()], /^spirelink: A server's address/],
  [["\u001b[2Jstart"], /unknown command '\[2Jstart'/],
])("%j is told what is wrong", (args, message) => expectMistake(args, message));

test("a file in the place of the data folder, or of a folder inside it, is named", async () => {
  const file = fileWith("", "outbox");
  await expectMistake(
    ["memory", ...NOBODY, "--data-dir", join(file, "data")],
    /outbox is a file, where the data folder/,
  );
  const dataDir = join(fileWith("", "accounts"), "..");
  await expectMistake(
    ["memory", ...NOBODY, "--data-dir", dataDir],
    /spirelink: not a directory.*accounts.*\n`spirelink doctor`/,
  );
});

test.each([["talk"], ["history"], ["note add", "hi"], ["characters show"], ["characters use", "latest"]])(
  "%s lists the nine for an unknown character, even offline",
  (command, ...rest) =>
    expectMistake(
      [...command.split(" "), "darth", ...rest, ...NOBODY, "--data-dir", newFolder()],
      new RegExp(Npc.options.join(", "), "i"),
    ),
);

test("names, addresses, codes and paths work as they are pasted", async () => {
  const [home, other] = [newFolder(), newFolder()];
  async function run(dataDir, ...args) {
    const pasted = ["--server", ` ${host.url.toUpperCase()}/ `, "--data-dir", dataDir];
    const { code, stdout, stderr } = await spirelink([...args, ...pasted], { env: { HOME: home, USERPROFILE: home } });
    expect(code, stderr).toBe(0);
    return stdout;
  }
  await run(" ~/data/ ", "note", "add", " The MERCHANT ", "I owe you.");
  await run(`"${join(home, "data")}"`, "export", '"~/saved.json"');
  expect(existsSync(join(home, "saved.json"))).toBe(true);
  const { code } = JSON.parse(await run("~/data", "pair", "--json"));
  await run(other, "pair", ` ${code.toLowerCase().replaceAll("-", " ")}/ `);
  expect(await run(other, "memory")).toContain("I owe you.");
});

test("a damaged file is named, and doctor is offered", async () => {
  const dataDir = join(fileWith("{", "server.json"), "..");
  await expectMistake(
    ["memory", "--data-dir", dataDir],
    /server.json: it is not valid JSON.\n`spirelink doctor --repair`/,
  );
});

test("a closed stdout is no failure", async () => {
  const running = spirelink(["coverage"]);
  running.child.stdout.destroy();
  expect(await running).toMatchObject({ code: 0, stderr: "" });
});

test("an old Node is told which it needs", async () => {
  const old = fileWith('Object.defineProperty(process.versions, "node", { value: "18.20.4" });', "old.mjs");
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(old)}` };
  await expectMistake(["coverage"], /This is Node.js 18.20.4, and 20.19 or later is needed/, { env });
  expect(["8.17.0", "20.9.0", "20.19.0", "22.1.0", "100.0.0"].map(isNodeTooOld)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
