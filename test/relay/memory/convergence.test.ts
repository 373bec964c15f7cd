// Three machines, one account, a real database, and a network that does its worst.
import { randomUUID } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Failure } from "../../../relay/basics/failure.ts";
import { RefusalBook } from "../../../relay/driver/refusal-book.ts";
import { connect } from "../../../relay/memory/client.ts";
import { readMirror } from "../../../relay/memory/sync/mirror.ts";
import { openOutbox, outboxOf, waitingFiles } from "../../../relay/memory/sync/outbox.ts";
import { sync } from "../../../relay/memory/sync/sync.ts";
import { Issued } from "../../../worker/api/account.ts";
import { Records } from "../../../worker/api/sync.ts";
import { Answer } from "../../../worker/api/talk.ts";
import { newFolder, sharedHost } from "../../support/host.ts";
import { networkTo } from "../../support/network.ts";

const host = sharedHost();
afterEach(() => vi.useRealTimers());

const quiet = () => {};
const ignoring = (promise) =>
  promise.catch((error) => {
    if (!(error instanceof Failure)) throw error;
  });

function machineAt(url) {
  const dataDir = newFolder();
  const machine = { dataDir, skewMs: 0, post: openOutbox(dataDir), runId: randomUUID(), step: 0, notes: [] };
  const client = () => connect(dataDir, url, quiet);
  return Object.assign(machine, {
    client,
    sync: async () => sync(await client(), { dataDir, warn: quiet }),
    edit: (edit) => machine.post(url, { edit: { id: randomUUID(), ...edit } }),
    book: () => new RefusalBook(dataDir, quiet).load(),
  });
}

const ACTIONS = {
  async add(machine, { truth, name }) {
    machine.notes.push(name);
    truth.notes.set(name, name);
    await machine.edit({ kind: "note", npc: "DARV", noteId: name, text: name });
  },
  async rewrite(machine, { truth, name }) {
    const noteId = machine.notes.at(-1);
    const was = truth.notes.get(noteId);
    if (!was) return;
    truth.notes.set(noteId, name);
    await machine.edit({ kind: "note", npc: "DARV", noteId, text: name, was });
  },
  // Any machine's note, even one that has not reached the Worker yet.
  async remove(machine, { truth }) {
    const [noteId] = truth.notes.keys();
    if (truth.notes.delete(noteId)) await machine.edit({ kind: "note", npc: "DARV", noteId, text: null });
  },
  async set(machine, { truth, at, index }) {
    const [name, values] = [
      ["language", ["deu", "fra", "jpn"]],
      ["temperament", ["normal"]],
      ["crossRunMemory", [true, false]],
    ][index];
    truth.settings[name] = values[at % values.length];
    await machine.edit({ kind: "settings", settings: { [name]: truth.settings[name] } });
  },
  async play(machine, { truth, url }) {
    const event = {
      id: randomUUID(),
      step: ++machine.step,
      kind: "room_entered",
      run: { runId: machine.runId, floor: machine.step },
    };
    truth.runs.set(machine.runId, machine.step);
    await machine.post(url, { event });
  },
  // The same turn until it is acknowledged, as a player would try again.
  async greet(machine, { truth, name }) {
    const turn = {
      id: randomUUID(),
      npc: "MERCHANT",
      visitId: `${name}`,
      run: { runId: randomUUID(), room: { key: "k", kind: "shop", npc: "MERCHANT" } },
    };
    turn.visitId = `${turn.run.runId}/k`;
    while (!(await ignoring((await machine.client()).call("/turns/scripted", Answer, turn))));
    truth.talks++;
  },
  async learn(machine, { truth, name }) {
    const book = await machine.book();
    book.keep({ card: name, cause: "energy", situation: "s", thatTurn: "t", at: new Date().toISOString() });
    truth.refusals.add(name);
    await book.flush();
  },
  async forget(machine, { truth }) {
    const book = await machine.book();
    const { agreed = [] } = (await readMirror((await machine.client()).folder)) ?? {};
    // One that is only half shared may be learned back, which is harmless but not what is counted here.
    if (agreed.length !== book.all.length || !book.all[0]) return;
    truth.refusals.delete(book.all[0].card);
    book.forget(({ card }) => !truth.refusals.has(card));
    await book.flush();
  },
  restart(machine, { at }) {
    Object.assign(machine, { post: openOutbox(machine.dataDir), skewMs: ((at % 3) - 1) * 400 * 86_400_000 });
  },
  sync: (machine) => ignoring(machine.sync()),
  syncTwiceAtOnce: (machine) => Promise.all([ignoring(machine.sync()), ignoring(machine.sync())]),
  release: (_machine, { network }) => network.release(),
};

test("whatever is dropped, repeated, reordered or restarted, on any clock, all converge and nothing is lost", async () => {
  const steps = fc.array(
    fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(ACTIONS), "add", "rewrite", "sync", "sync")),
    { minLength: 45, maxLength: 45 },
  );
  const faults = fc.array(fc.constantFrom("none", "none", "drop", "mute", "twice", "late", "echo"), {
    minLength: 120,
    maxLength: 120,
  });
  await fc.assert(
    fc.asyncProperty(steps, faults, async (steps, faults) => {
      const network = await networkTo(host.url);
      const machines = [0, 1, 2].map(() => machineAt(network.url));
      const truth = { notes: new Map(), runs: new Map(), refusals: new Set(), settings: {}, talks: 0 };
      // The third has memories of its own before it is paired.
      await ACTIONS.greet(machines[2], { truth });
      for (const machine of machines.slice(1)) {
        const { code } = await (await machines[0].client()).call("/account/codes", Issued, { kind: "pairing" });
        await (await machine.client()).join(code);
      }

      const coming = [...faults];
      network.meet = () => coming.shift();
      for (const [at, [index, action]] of steps.entries()) {
        vi.setSystemTime(vi.getRealSystemTime() + machines[index].skewMs);
        await ACTIONS[action](machines[index], { truth, network, url: network.url, name: `n${at}`, at, index });
      }
      coming.length = 0;
      for (const machine of machines) await machine.sync();
      await network.release();

      const views = [];
      for (const machine of machines) {
        const { agreed: _, ...mirror } = (await machine.sync()).mirror;
        views.push({ ...mirror, learned: (await machine.book()).all.map(({ card }) => card).sort() });
        expect(await waitingFiles(machine.dataDir, network.url)).toEqual([]);
      }
      expect(views).toEqual(Array(3).fill(views[0]));
      const [{ characters, settings, history, learned }] = views;
      expect(new Map(characters.DARV.notes.map(({ id, text }) => [id, text]))).toEqual(truth.notes);
      expect([characters.MERCHANT.affection, characters.MERCHANT.talks, history.MERCHANT.length]).toEqual([
        2 * truth.talks,
        truth.talks,
        truth.talks,
      ]);
      expect(settings).toMatchObject(truth.settings);
      expect(learned).toEqual([...truth.refusals].sort());
      const client = await machines[0].client();
      const trails = new Map();
      for (let page = { cursor: 0 }; page.records?.length !== 0; ) {
        page = await client.call(`/records?kind=runs&after=${page.cursor}`, Records);
        for (const { id, body } of page.records) if (body.trail.length > 0) trails.set(id, body.trail.length);
      }
      expect(trails).toEqual(truth.runs);
    }),
    { seed: 5, numRuns: Number(process.env.SYNC_RUNS ?? 5), endOnFailure: true },
  );
}, 240_000);

test("a torn last record and a torn mirror cost nothing that was written whole", async () => {
  const machine = machineAt(host.url);
  await machine.sync();
  await machine.edit({ kind: "note", npc: "DARV", noteId: "n", text: "Whole" });
  const outbox = outboxOf(machine.dataDir, host.url);
  // A write that was killed leaves a draft, and a disk that lost power may leave half a record.
  for (const name of ["9-torn.json.12345", "9-torn.json"]) writeFileSync(join(outbox, name), '{"at": 1, "edit": {"ki');
  writeFileSync(join((await machine.client()).folder, "mirror.jsonl"), '{"cursor": 9');
  expect((await machine.sync()).mirror.characters.DARV.notes).toMatchObject([{ text: "Whole" }]);
  expect(readdirSync(outbox).sort()).toEqual(["9-torn.json.12345", "9-torn.json.damaged"]);
});
