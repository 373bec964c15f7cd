import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newFolder, sharedHost } from "../support/host.ts";
import { pairedAt, profileAt } from "../support/profile.ts";
import { REFERENCE } from "./reference.ts";

const host = sharedHost();
const sample = (name) => JSON.parse(readFileSync(join(REFERENCE, `samples/spiretalk/machine-${name}.json`), "utf8"));

/** The file that both samples grew from. */
function ancestor() {
  const [a, b] = [sample("a"), sample("b")];
  for (const [npc, [affection, talks]] of Object.entries({ NEOW: [7, 1], DARV: [31, 4], MERCHANT: [12, 2] })) {
    const { history, memories } = a.npcs[npc];
    Object.assign(a.npcs[npc], {
      ...{ affection, talks, engravings: 0, bestKeepsake: 1 },
      history: history.filter(({ utc }) => b.npcs[npc].history.some((line) => line.utc === utc)),
      memories: memories.filter(({ source }) => source === "player"),
    });
  }
  return { ...a, deals: b.deals, epilogues: [] };
}

const totalsIn = (characters) =>
  ["NEOW", "DARV", "MERCHANT", "TANX"].map((npc) => `${characters[npc].affection}/${characters[npc].talks}`).join(" ");

test.each([
  ["in place", [0, 1], false],
  ["in the other order", [1, 0], false],
  ["from new paths", [0, 1], true],
])("the samples merge to the documented totals, %s", async (_name, order, isMoved) => {
  const machines = await pairedAt(host.url);
  for (const machine of machines) {
    machine.put(ancestor());
    await machine.sync();
  }
  const files = machines.map((machine) => (isMoved ? profileAt(join(newFolder(), "sample.json")) : machine));
  for (const [at, { put }] of files.entries()) put(sample("ab"[at]));
  for (const at of [...order, order[0]]) await machines[at].sync({ file: files[at].file });
  for (const [at, machine] of machines.entries()) {
    const [{ npcs, deals, epilogues }, { characters }] = [files[at].read(), await machine.mirror()];
    expect([totalsIn(npcs), totalsIn(characters)]).toEqual(Array(2).fill("10/2 44/6 -48/2 5/1"));
    expect([npcs.DARV.engravings, characters.DARV.keepsake.engravings, epilogues.length]).toEqual([1, 1, 2]);
    expect(npcs.DARV.memories.map(({ source }) => source)).toEqual(["auto", "auto"]);
    expect(characters.DARV.notes.map(({ own }) => own)).toEqual([undefined, undefined]);
    expect([deals, npcs.DARV.history.length]).toEqual([sample("a").deals, 12]);
  }
});

test("with no common base, nothing that the samples share is added twice", async () => {
  const [a, b] = await pairedAt(host.url);
  a.put(sample("a"));
  b.put(sample("b"));
  for (const machine of [a, b, a]) await machine.sync();
  // Darv's talks tie, so the side with the later line stands. The Merchant's side in A is itself the base of his side in B.
  for (const { read } of [a, b]) expect(totalsIn(read().npcs)).toBe("10/2 42/5 -48/2 5/1");
});
