import { randomUUID } from "node:crypto";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Failure } from "../../../../../relay/basics/failure.ts";
import { stateFolderOf, trueName } from "../../../../../relay/memory/spiretalk/profile/places.ts";
import { sharedHost } from "../../../../support/host.ts";
import {
  edit,
  GAME_OPEN,
  gain,
  machineAt,
  note,
  settle,
  talk,
  times,
  twinsAt,
  unnote,
} from "../../../../support/profile.ts";

const host = sharedHost();

test("however syncs are repeated, reordered and cut short, every change counts once", async () => {
  const step = fc.record({
    who: fc.nat(1),
    action: fc.constantFrom("talk", "gain", "note", "unnote", "ours", "sync", "sync", "open", "lost", "mute", "both"),
    size: fc.integer({ min: -3, max: 3 }),
    at: fc.nat(11),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), async (steps) => {
    const machines = await twinsAt(host.url);
    const truth = { affection: 10, talks: 2, notes: new Set(["Call me Moth."]) };
    const written = ({ read }) => read().npcs.DARV.memories.flatMap((m) => (m.source === "player" ? m.text : []));
    for (const [index, { who, action, size, at }] of steps.entries()) {
      const machine = machines[who];
      if (action === "talk" || action === "gain") {
        machine.play((action === "talk" ? talk : gain)(size));
        // With nothing else changed, a number alone can look like a restored backup. The mod always leaves a trace.
        if (action === "gain") machine.play(note(`Event ${index}`, "road"));
        truth.affection += size;
        truth.talks += Number(action === "talk");
      } else if (action === "note" || action === "ours") {
        if (action === "note") machine.play(note(`Note ${index}`));
        else await edit(machine, randomUUID(), `Note ${index}`);
        truth.notes.add(`Note ${index}`);
      } else if (action === "unnote") {
        // Two deletions between syncs can look like a restored backup.
        await machine.sync(GAME_OPEN);
        const [text] = written(machine);
        machine.play(unnote(text));
        truth.notes.delete(text);
      } else if (action === "lost" || action === "mute") {
        const client = await machine.client();
        let posts = 0;
        async function call(path, answer, body) {
          if (path !== "/records" || posts++ !== at % 5) return client.call(path, answer, body);
          if (action === "mute") await client.call(path, answer, body);
          throw new Failure("cut");
        }
        await machine.sync({ via: { ...client, call } }).catch(({ message }) => expect(message).toBe("cut"));
      } else if (action === "both") await Promise.all([machine, ...machines].map((each) => each.sync()));
      else await machine.sync(action === "open" ? GAME_OPEN : {});
    }
    await settle(...machines);
    for (const machine of machines) {
      expect([machine.totals(), await machine.account()]).toEqual(times(2, [truth.affection, truth.talks]));
      expect(written(machine).sort()).toEqual([...truth.notes].sort());
      expect(machine.read().npcs.DARV.history).toEqual(machines[0].read().npcs.DARV.history);
      expect(readdirSync(dirname(machine.file))).toEqual(["spiretalk.json"]);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 5, endOnFailure: true });
});

describe.each([
  ["empty", (path) => writeFileSync(path, "")],
  ["damaged", (path) => writeFileSync(path, '{"x')],
  ["missing", (path) => rmSync(path)],
])("a local file that is %s", (_name, spoil) => {
  test.each(["id/id.json", "versions.jsonl", "status.json"])("strands and doubles nothing: %s", async (name) => {
    const a = machineAt(host.url);
    a.play(talk(5), note("Call me Moth."), gain(-60, "MERCHANT"));
    await a.sync();
    spoil(join(stateFolderOf(a.dataDir, trueName(a.file)), name));
    for (const turn of [1, 2]) {
      a.play(talk(1), gain(-5, "MERCHANT"));
      await a.sync();
      expect([await a.account(), await a.account("MERCHANT")]).toEqual([
        [5 + turn, 1 + turn],
        [-60 - 5 * turn, 0],
      ]);
    }
    expect(a.notes().filter((text) => text === "Call me Moth.")).toHaveLength(1);
  });
});

test("with copies restored at random and played on, every talk and note counts once", async () => {
  const step = fc.record({
    who: fc.nat(1),
    restore: fc.option(fc.nat(30), { freq: 2 }),
    npc: fc.constantFrom("DARV", "NEOW"),
    gains: fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 1, maxLength: 3 }),
    isOpen: fc.boolean(),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 18 }), async (steps) => {
    const machines = await twinsAt(host.url);
    const copies = machines.map(({ text }) => [text()]);
    const truth = { DARV: [10, 2], NEOW: [0, 0] };
    for (const [index, { who, restore, npc, gains, isOpen }] of steps.entries()) {
      const machine = machines[who];
      if (restore !== null) machine.put(copies[who][restore % copies[who].length]);
      machine.play(...gains.map((size) => talk(size, npc)), note(`Note ${index}`));
      truth[npc] = [gains.reduce((sum, size) => sum + size, truth[npc][0]), truth[npc][1] + gains.length];
      copies[who].push(machine.text());
      await machine.sync(isOpen ? GAME_OPEN : {});
      copies[who].push(machine.text());
    }
    await settle(...machines);
    for (const { totals, notes } of machines) {
      expect({ DARV: totals(), NEOW: totals("NEOW") }).toEqual(truth);
      expect(notes().filter((text) => text.startsWith("Note"))).toEqual(steps.map((_, index) => `Note ${index}`));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
});
