import { randomUUID } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../relay/memory/host/host.ts";
import { chooseServer } from "../../relay/memory/servers.ts";
import { fileWith, newFolder, sharedHost } from "../support/host.ts";
import { cardFor } from "../support/life.ts";
import { failure, machine } from "../support/machine.ts";
import { listen, spoken, startModel } from "../support/model.ts";
import { networkTo } from "../support/network.ts";
import { testRelay } from "../support/relay.ts";
import { ancientPush, mapPush } from "../support/talks.ts";
import { OPERATOR, startWorker } from "../support/worker.ts";

const host = sharedHost();

/** A machine with a network of its own, that has synced once. */
async function traveller(url = host.url, isOutdated = false) {
  const network = Object.assign(await networkTo(url), { isOutdated });
  const player = machine(network.url);
  await player.ok("note", "add", "darv", "I fear geese");
  return { ...player, network };
}
const linesOf = async (player) =>
  (await player.json("history", "darv")).lines.flatMap(({ speaker, text }) => (speaker === "player" ? text : []));

test("offline, memories can be read, edited and restored, and the edits arrive later", async () => {
  const player = await traveller();
  await player.run(["talk", "darv"], { input: "I am Wren\n" });
  player.network.isDown = true;
  expect(await player.run(["history", "darv"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("You: I am Wren"),
    stderr: expect.stringMatching(/^Offline/),
  });
  for (const { id } of (await player.darv()).notes) await player.ok("note", "delete", id);
  await player.ok("restore", (await player.json("restore")).items.at(-1).id);
  await player.ok("settings", "--temperament", "strict");
  const foreseen = await player.darv();
  expect(foreseen.notes).toMatchObject([{ text: "I fear geese" }]);
  expect(await player.run(["sync"])).toEqual(failure(/Could not reach/));

  player.network.isDown = false;
  expect(await player.json("sync")).toMatchObject({ sent: 4, talks: 1 });
  expect([await player.darv(), (await player.json("settings")).temperament]).toEqual([foreseen, "strict"]);
});

test("an offline visit goes by the last sync, the published card and the visit before it, and counts once", async () => {
  const [worker, model] = [await startWorker(), await startModel(spoken("Hm.", 1))];
  onTestFinished(worker.stop);
  await worker.call(OPERATOR, "/operator/cards", { id: randomUUID(), card: cardFor("Mark published") });
  const [player, other] = [await traveller(worker.url), machine(worker.url)];
  await other.ok("pair", await player.code());
  player.network.isDown = true;
  for (const input of ["From the train\n", "From the tunnel\n"])
    expect(await player.run(["talk", "darv"], { input, env: model.env })).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Offline/),
    });
  expect(JSON.stringify(model.requests.at(-2).body)).toMatch(/Mark published.*I fear geese.*From the train/);
  expect(await player.darv()).toMatchObject({ talks: 2, affection: 6 });
  await other.ok("note", "edit", (await other.darv()).notes[0].id, "Changed meanwhile");

  Object.assign(player.network, { isDown: false, meet: () => "twice" });
  await Promise.all([player.ok("sync"), player.ok("sync")]);
  expect(await other.darv()).toMatchObject({ talks: 2, affection: 6, notes: [{ text: "Changed meanwhile" }, {}, {}] });
  expect([await linesOf(other), await player.darv()]).toEqual([
    ["From the train", "From the tunnel"],
    await other.darv(),
  ]);
});

test.each([
  ["before a line", /turns/, "drop"],
  ["with a line stored and its answer lost", /turns/, "mute"],
  ["just after a line's answer", /copy/, "drop"],
])("the network fails %s, and the visit goes on and counts once", async (_name, where, fault) => {
  const player = await traveller();
  let turns = 0;
  player.network.meet = (path) => {
    if (path.includes("/turns/") && ++turns === 2) turns = Infinity;
    if (turns < Infinity || !where.test(path)) return "none";
    player.network.isDown = true;
    return fault;
  };
  const { code, stdout } = await player.run(["talk", "darv", "--json"], { input: "One\nTwo\nThree\n" });
  expect([
    code,
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).linesLeft),
  ]).toEqual([0, [3, 2, 1, 0]]);
  Object.assign(player.network, { isDown: false, meet: () => "none" });
  expect([(await player.darv()).talks, (await player.notes()).length, await linesOf(player)]).toEqual([
    1,
    2,
    ["One", "Two", "Three"],
  ]);
});

test("a deal that is made offline is settled by the run's later events, once", async () => {
  const player = await traveller();
  const relay = await testRelay({ dataDir: player.dataDir, server: player.network.url });
  player.network.isDown = true;
  await relay.send(mapPush(1));
  await relay.send(ancientPush("DARV"));
  expect((await player.run(["talk", "darv"], { input: "/accept\n" })).stdout).toContain(
    "deal accepted: reach the next act",
  );
  await relay.send(mapPush(2));
  await relay.stop();
  const kept = { affection: 2 + 6, talks: 1, keepsake: { engravings: 1 } };
  expect(await player.darv()).toMatchObject(kept);
  player.network.isDown = false;
  await player.ok("sync");
  expect([await player.darv(), (await player.json("runs")).runs]).toMatchObject([
    kept,
    [{ deals: [{ status: "kept" }] }],
  ]);
});

test("a machine with no copy yet talks offline from its mirror, and nothing doubles", async () => {
  const player = await traveller();
  await player.run(["talk", "darv"], { input: "At home\n" });
  const accounts = join(player.dataDir, "accounts");
  rmSync(join(accounts, readdirSync(accounts)[0], "copy.sqlite"));
  player.network.isDown = true;
  await player.run(["talk", "darv"], { input: "Away\n" });
  const foreseen = await player.darv();
  player.network.isDown = false;
  expect([foreseen.talks, await player.darv(), await linesOf(player)]).toEqual([2, foreseen, ["At home", "Away"]]);
});

test("with a Worker that it has never reached, nobody talks", async () => {
  expect(await machine("http://127.0.0.1:1").run(["talk", "darv"], { input: "" })).toEqual(
    failure(/no memories from that Worker/),
  );
});

test("offline, an export is made from the copy and the outbox, and says so", async () => {
  const [player, file] = [await traveller(), fileWith("")];
  player.network.isDown = true;
  await player.run(["talk", "darv"], { input: "Away\n" });
  await player.ok("note", "add", "darv", "Waiting");
  expect(await player.run(["export", file])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("as this machine last synced"),
  });
  const other = machine();
  await other.ok("import", file);
  expect([await other.darv(), await linesOf(other)]).toEqual([await player.darv(), ["Away"]]);
});

test("a deletion that did not know of another machine's edit is reported, and the edit stays", async () => {
  const [player, other] = [await traveller(), machine(host.url)];
  await other.ok("pair", await player.code());
  const [{ id }] = (await other.darv()).notes;
  player.network.isDown = true;
  await other.ok("note", "edit", id, "Edited");
  await player.ok("note", "delete", id);
  player.network.isDown = false;
  expect((await player.run(["sync"])).stderr).toMatch(/Another machine had changed that note.*Darv: "I fear geese"/);
  expect(await player.notes()).toEqual(["Edited"]);
});

test.each([
  ["a copy", false],
  ["only a mirror", true],
])(
  "with %s, a move from a Worker that is away brings what waits too, and its return doubles nothing",
  async (_name, isOutdated) => {
    const player = await traveller(host.url, isOutdated);
    await player.run(["talk", "darv"], { input: "At home\n" });
    player.network.isDown = true;
    await player.run(["talk", "darv"], { input: "Away\n" });
    await player.ok("note", "add", "darv", "Waiting");
    const [foreseen, here] = [await player.darv(), machine("host", player.dataDir)];
    expect(await here.run(["sync", "--from", player.network.url])).toEqual(failure(/is paused/));
    expect([foreseen.talks, foreseen.notes.length, await here.darv()]).toEqual([2, 4, foreseen]);

    player.network.isDown = false;
    await here.ok("sync");
    for (const { darv, notes } of [here, player])
      expect([await darv(), (await notes()).length]).toMatchObject([{ talks: 2, affection: foreseen.affection }, 4]);
    expect(await linesOf(here)).toEqual(["At home", "Away"]);
  },
);

test.each([false, true])("a way back is promised only where there is one (an older Worker: %s)", async (isOutdated) => {
  const player = await traveller(host.url, isOutdated);
  await chooseServer(player.dataDir, player.network.url);
  expect((await machine(undefined, player.dataDir).ok("backups")).includes("No backup is being made")).toBe(isOutdated);
  player.network.isDown = true;
  const said = await player.ok("note", "delete", (await player.darv()).notes[0].id);
  const { code } = await player.run(["restore", "deleted"]);
  expect([said.includes("brings it back"), code]).toEqual(isOutdated ? [false, 1] : [true, 0]);
});

test("an agent is told that its visit is offline", async () => {
  const { dataDir, network } = await traveller();
  const { tool } = await (await testRelay({ dataDir, server: network.url })).mcp();
  expect(await tool("sts2_talk", { npc: "darv" })).not.toHaveProperty("offline");
  network.isDown = true;
  expect((await tool("sts2_talk", { npc: "darv", line: "1" })).offline).toMatch(/^Offline/);
});

test("a network that never answers is waited for once", async () => {
  const worker = await startHost({ dataDir: newFolder(), port: 0 });
  const player = machine(worker.url);
  await player.ok("sync").finally(worker.stop);
  const silent = await listen(() => {}, Number(new URL(worker.url).port));
  const { code, stderr } = await player.run(["note", "add", "darv", "Waiting"]);
  expect([code, stderr, silent.requests.length]).toEqual([0, expect.stringMatching(/no answer.*waits/s), 1]);
});
