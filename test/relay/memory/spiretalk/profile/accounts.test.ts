import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { exportTo } from "../../../../../relay/memory/transfer/export.ts";
import { importInto, readArchive } from "../../../../../relay/memory/transfer/import.ts";
import { sharedHost } from "../../../../support/host.ts";
import {
  call,
  edit,
  gain,
  machineAt,
  note,
  notesIn,
  STEAM_ID,
  settle,
  talk,
  times,
  twinsAt,
} from "../../../../support/profile.ts";

const host = sharedHost();

async function exported(machine) {
  const file = join(machine.dataDir, "export.json");
  await exportTo(file, { source: await machine.client(), gaps: [] });
  return file;
}
const importFrom = async (source, target) =>
  (await importInto(await target.client(), await readArchive(await exported(source)))).isNew;

test("an import brings the bases along, once, and no Steam id", async () => {
  const [[a], b] = [await twinsAt(host.url), machineAt(host.url)];
  a.play(note(`Climbed with ${STEAM_ID}.`, "coop"), talk(1, "DARV", `I am ${STEAM_ID}`));
  await a.sync();
  expect([readFileSync(await exported(a), "utf8"), a.text()].map((text) => text.includes(STEAM_ID))).toEqual([
    false,
    true,
  ]);
  expect([await importFrom(a, b), await importFrom(a, b), await importFrom(a, a)]).toEqual([true, false, false]);
  a.play(talk(2));
  await a.sync({ via: await b.client() });
  expect([a.totals(), await b.account()]).toEqual(times(2, [13, 4]));
});

test("a profile that reached the new account before the old one's records counts once", async () => {
  const [a, b] = [machineAt(host.url), machineAt(host.url)];
  a.play(talk(70));
  await call(a, "/turns/scripted", { id: randomUUID(), npc: "DARV", visitId: "idle" });
  await a.sync();
  a.play(talk(3));
  await a.sync({ via: await b.client() });
  for (const [from, to] of [
    [a, b],
    [a, b],
    [b, a],
  ]) {
    await importFrom(from, to);
    expect(await to.account()).toEqual([75, 3]);
  }
});

test.each([
  ["strangers add up", false, [68, 4]],
  ["copies count once, and the one with more talks stands", true, [65, 3]],
])("pairing after both have synced: %s", async (_name, isCopy, expected) => {
  const [a, b] = [machineAt(host.url), machineAt(host.url)];
  a.play(talk(60));
  if (isCopy) b.put(a.text());
  a.play(talk(2), talk(3));
  b.play(talk(3));
  await settle(a, b);
  await b.join(a);
  await settle(b, a);
  expect([a.totals(), b.totals(), await a.account()]).toEqual(times(3, expected));
});

describe.each([
  ["imports the first", (a, b) => importFrom(a, b).then(() => b)],
  ["is imported by the first", (a, b) => importFrom(b, a).then(() => a)],
  ["joins the first", (a, b) => b.join(a).then(() => b)],
  ["is joined by the first", (a, b) => a.join(b).then(() => a)],
])("a copy is synced with a new account, which %s", (_name, unite) => {
  /** A talk in the mod, then in spirelink a talk, a kept deal and a note. */
  async function copied() {
    const [a, b] = [machineAt(host.url), machineAt(host.url)];
    a.play(talk(5));
    await a.sync();
    const run = { runId: randomUUID(), act: 1, floor: 1, maxHp: 80, room: { key: "k", kind: "ancient", npc: "DARV" } };
    const meeting = { npc: "DARV", visitId: `${run.runId}/k`, run, observes: ["acts"] };
    for (const [index, line] of [undefined, "Good day."].entries())
      await call(a, "/turns/finish", { ...meeting, id: randomUUID(), index, line, content: `Hm ${index}.` });
    await call(a, "/deals", { ...meeting, accept: true });
    const event = { id: randomUUID(), step: 1, kind: "act_entered", run: { ...run, act: 2, floor: 18 } };
    await call(a, "/events", { events: [{ ageMs: 0, event }] });
    await edit(a, randomUUID(), "Typed");
    await a.sync();
    b.put(a.text());
    return [a, b];
  }

  test.each([
    ["at once", [], [], [13, 2]],
    ["after play on both", [[talk(1)]], [talk(2)], [16, 4]],
    ["after a gain on the first", [[gain(6)]], [], [19, 2]],
    ["after long play on the first", times(15, times(4, talk(1))), [], [73, 62]],
    ["after play on both, with the base gone", times(12, [talk(1)]), [talk(2)], [25, 14]],
  ])("totals and history count once %s", async (_name, onFirst, onCopy, expected) => {
    const [a, b] = await copied();
    for (const play of onFirst) {
      a.play(...play);
      await a.sync();
    }
    b.play(...onCopy);
    await b.sync();
    const machine = await unite(a, b);
    await settle(machine);
    const { engravings, history } = machine.read().npcs.DARV;
    expect([machine.totals(), await machine.account(), engravings]).toEqual([expected, expected, 1]);
    expect(new Set(history.map(({ utc }) => utc)).size).toBe(history.length);
    const told = (await machine.mirror()).history.DARV.map(({ text }) => text);
    expect(told.filter((text) => text === "Good day.")).toHaveLength(1);
  });

  test("affection that came with no talk counts once", async () => {
    const [a, b] = [machineAt(host.url), machineAt(host.url)];
    a.play(gain(-30, "MERCHANT"), note("Stole a relic.", "road", "MERCHANT"));
    b.put(a.text());
    await settle(a, b);
    expect(await (await unite(a, b)).account("MERCHANT")).toEqual([-30, 0]);
  });

  test("notes made in spirelink count once", async () => {
    const [a, b] = await copied();
    const textsIn = async (machine) => (await notesIn(machine)).map(({ text }) => text).sort();
    const before = await textsIn(a);
    await b.sync();
    const machine = await unite(a, b);
    await settle(machine);
    expect(await textsIn(machine)).toEqual(before);
  });
});

test("a file that is synced with two accounts in turn counts once when they are merged", async () => {
  const [a, b] = [machineAt(host.url), machineAt(host.url)];
  for (const machine of [a, b, a, b]) {
    a.play(talk(3));
    await a.sync({ via: await machine.client() });
  }
  await importFrom(a, b);
  expect(await b.account()).toEqual([12, 4]);
});
