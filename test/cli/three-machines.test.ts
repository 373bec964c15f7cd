import { cpSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { startHost } from "../../relay/memory/host/host.ts";
import { Npc } from "../../worker/api/talk.ts";
import { fileWith, newFolder } from "../support/host.ts";
import { machine } from "../support/machine.ts";
import { startModel } from "../support/model.ts";
import { networkTo } from "../support/network.ts";

const ACTIONS = {
  async talk(world, player, { name, at, kill }) {
    const npc = Npc.options[at % Npc.options.length];
    const { stdout } = await player.attempt(["talk", npc, "--json"], kill, `${name}a\n${name}b\n`);
    const answers = stdout.split("\n").length - 1;
    world.visits.push({ npc, isSure: answers > 0, lines: [`${name}a`, `${name}b`].slice(0, Math.max(0, answers - 1)) });
  },
  async add(world, player, { name, kill }) {
    const { code } = await player.attempt(["note", "add", "darv", name], kill);
    world.notes.set(name, code === 0 ? "kept" : "unsure");
  },
  async remove(world, player, { kill }) {
    const note = (await player.darv()).notes.find(({ text }) => world.notes.get(text) === "kept");
    if (!note) return;
    const { code } = await player.attempt(["note", "delete", note.id], kill);
    world.notes.set(note.text, code === 0 ? "deleted" : "kept or deleted");
  },
  sync: (_world, player, { kill }) => player.attempt(["sync"], kill),
  switchNetwork(_world, { network }) {
    network.isDown = !network.isDown;
  },
  backUpServer: ({ database }) => cpSync(database, `${database}.old`),
  restoreServer({ database }) {
    cpSync(`${database}.old`, `${database}.new`);
    renameSync(`${database}.new`, database);
  },
  // What only that machine had would go with its folder, so the others get it first.
  async restoreMachine(world, { dataDir }) {
    await world.settle();
    rmSync(dataDir, { recursive: true });
    cpSync(`${dataDir}.old`, dataDir, { recursive: true });
  },
};

/** A kill comes with a command's nth request, which arrives or not, or else so many milliseconds after that. */
async function playerAt(url, model) {
  const network = await networkTo(url);
  const player = machine(network.url);
  async function attempt(args, kill, input = "") {
    const running = player.run(args, { input, env: model.env });
    let left = kill?.request;
    network.meet = () => {
      if (left-- !== 0) return "none";
      setTimeout(() => running.child.kill("SIGKILL"), kill.afterMs);
      return kill.fault;
    };
    const result = await running;
    network.meet = () => "none";
    if (result.code !== null && args[0] !== "sync")
      expect([args, result.code, result.stderr]).toEqual([args, 0, expect.any(String)]);
    return result;
  }
  return { ...player, network, attempt };
}

const kill = fc.record({
  request: fc.nat(6),
  afterMs: fc.constantFrom(0, 0, 5, 20),
  fault: fc.constantFrom("none", "drop", "mute"),
});
const step = fc.record({
  who: fc.nat(2),
  action: fc.constantFrom(...Object.keys(ACTIONS), "talk", "talk", "add", "add", "restoreServer", "switchNetwork"),
  kill: fc.option(kill, { freq: 2 }),
});

test("through kills, restores and offline talks on three machines, nothing is lost or doubled", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
    const [dataDir, model] = [newFolder(), await startModel("Hm.")];
    const host = await startHost({ dataDir, port: 0 });
    onTestFinished(host.stop);
    const players = await Promise.all([0, 1, 2].map(() => playerAt(host.url, model)));
    const world = { database: join(dataDir, "host", "memories.sqlite"), notes: new Map(), visits: [] };
    world.settle = async () => {
      const were = players.map(({ network }) => network.isDown);
      for (const { network } of players) network.isDown = false;
      for (const player of [...players, ...players.slice(0, 2)]) await player.ok("sync");
      for (const [at, { network }] of players.entries()) network.isDown = were[at];
    };
    for (const player of players.slice(1)) await player.ok("pair", await players[0].code());
    await players[0].ok("sync");
    ACTIONS.backUpServer(world);
    for (const { dataDir } of players) cpSync(dataDir, `${dataDir}.old`, { recursive: true });

    for (const [at, { who, action, kill }] of steps.entries())
      await ACTIONS[action](world, players[who], { name: `n${at}x`, at: world.visits.length, kill });
    await world.settle();
    for (const { network } of players) network.isDown = false;

    const views = await Promise.all(players.map((player) => player.json("memory")));
    expect(views).toEqual(Array(3).fill(views[0]));
    const { characters } = views[0];
    const notes = characters.DARV.notes.map(({ text }) => text);
    const binned = (await players[0].json("restore")).items.map(({ note }) => note.text);
    const ALLOWED = { kept: ["1 0"], deleted: ["0 1"], "kept or deleted": ["1 0", "0 1"], unsure: ["0 0", "1 0"] };
    for (const [name, fate] of world.notes)
      expect(ALLOWED[fate], name).toContain(
        [notes, binned].map((texts) => texts.filter((text) => text === name).length).join(" "),
      );

    const file = fileWith("");
    await players[0].ok("export", file);
    const { visits } = JSON.parse(readFileSync(file, "utf8")).records;
    const said = visits.flatMap(({ body }) => body.turns.flatMap(({ line }) => line ?? []));
    expect(said).toEqual([...new Set(said)]);
    expect(said).toEqual(expect.arrayContaining(world.visits.flatMap(({ lines }) => lines)));
    for (const npc of Npc.options) {
      const [tried, { talks, affection }] = [world.visits.filter((visit) => visit.npc === npc), characters[npc]];
      expect(talks).toBeGreaterThanOrEqual(tried.filter(({ isSure }) => isSure).length);
      expect(talks).toBeLessThanOrEqual(tried.length);
      // A greeting gives 2, and this model's lines nothing.
      expect([affection, visits.filter(({ id }) => id.startsWith(npc)).length], npc).toEqual([2 * talks, talks]);
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.SYNC_SEED ?? 11),
    numRuns: Number(process.env.SYNC_RUNS ?? 2),
    endOnFailure: true,
  });
}, 3_600_000);
