import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeEdits } from "../../relay/memory/sync/edit.ts";
import { waitingFiles } from "../../relay/memory/sync/outbox.ts";
import { fileWith, sharedHost } from "../support/host.ts";
import { failure, machine } from "../support/machine.ts";
import { networkTo } from "../support/network.ts";

const host = sharedHost();
const works = async (code) => (await machine(host.url).run(["pair", code])).code === 0;
const recovery = async (player) => (await player.json("account", "recovery")).code;

test.each([
  ["is repeated, now and later", () => "echo", [false, true]],
  ["loses its last answer", ({ isSeen }) => (isSeen ? "mute" : "none"), [false, true]],
  ["loses its last request", ({ isSeen }) => (isSeen ? "drop" : "none"), [true, true]],
  ["loses every answer", () => "mute", [true]],
])("when `account recovery` %s, the player holds a code that works", async (_name, fault, expected) => {
  const network = await networkTo(host.url);
  const player = machine(network.url);
  const old = await recovery(player);
  network.meet = (_path, body) => (body ? fault(body) : "none");
  const { stdout, stderr } = await player.run(["account", "recovery"]);
  await network.release();
  const printed = stdout.match(/(?:\w{4}-){5}\w{4}/g) ?? [];
  expect(await Promise.all([old, ...printed].map(works))).toEqual(expected);
  if (expected[0]) expect(stderr).toMatch(/earlier one (may )?still work/);
});

async function revoked(prepare = async () => {}) {
  const [owner, lost] = [machine(host.url), machine()];
  await owner.ok("note", "add", "darv", "I fear geese");
  await lost.ok("pair", await owner.code(), "--server", host.url, "--name", "lost");
  const prepared = await prepare(lost);
  return { owner, lost, prepared, said: await owner.ok("account", "revoke", "lost") };
}

test("a revoked machine's own recovery code ends with it, and the owner is given another", async () => {
  const { lost, prepared, said } = await revoked(recovery);
  expect(await lost.run(["pair", prepared])).toEqual(failure(/mistyped, used, expired/));
  expect(await works(said.match(/(?:\w{4}-){5}\w{4}/)[0])).toBe(true);
});

test("a revoked machine queues nothing that it said had failed, and can export or keep what it had", async () => {
  const [{ owner, lost }, file] = [await revoked(), fileWith("")];
  const edit = { id: "e", kind: "note", npc: "DARV", noteId: "n", text: "Too late" };
  await expect(makeEdits([edit], lost)).rejects.toThrow(/revoked.*was not made/s);
  expect(await lost.run(["note", "add", "darv", "Too late"])).toEqual(failure(/revoked/));
  expect(await waitingFiles(lost.dataDir, host.url)).toEqual([]);

  await lost.run(["export", file]);
  expect(readFileSync(file, "utf8")).toContain("I fear geese");
  await lost.ok("sync", "--from", host.url, "--server", "host");
  expect(await lost.notes()).toEqual(["I fear geese"]);
  await lost.ok("pair", await owner.code(), "--server", host.url);
  expect(await owner.notes()).toEqual(["I fear geese"]);
});
