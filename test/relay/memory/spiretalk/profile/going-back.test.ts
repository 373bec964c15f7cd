import { randomUUID } from "node:crypto";
import { cpSync, statSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sharedHost } from "../../../../support/host.ts";
import {
  edit,
  GAME_OPEN,
  gain,
  note,
  notesIn,
  RUN,
  rewrite,
  talk,
  times,
  twinsAt,
  unnote,
  utc,
} from "../../../../support/profile.ts";

const host = sharedHost();

describe("a file that goes back takes nothing from the account", () => {
  test.each([
    ["a restored backup", (a, old) => a.put(old), [13, 3]],
    ["a restored backup, played on", (a, old) => [a.put(old), a.play(talk(2))], [15, 4]],
    ["an empty profile", (a) => a.put("{}"), [13, 3]],
    ["a failed load, played on", (a) => [a.put({ npcs: {} }), a.play(talk(2))], [15, 4]],
    ["a failed load, played on for long", (a) => [a.put({ npcs: {} }), a.play(...times(5, talk(1)))], [18, 8]],
    [
      "lists that are gone",
      (a) => a.play(({ npcs }) => Object.assign(npcs.DARV, { history: null, memories: [] })),
      [13, 3],
    ],
  ])("%s", async (_name, goBack, expected) => {
    const [a] = await twinsAt(host.url);
    const old = a.text();
    a.play(talk(3), note("I owe him a hat."));
    await a.sync();
    goBack(a, old);
    await a.sync();
    expect([a.totals(), await a.account()]).toEqual(times(2, expected));
    expect(a.notes()).toEqual(expect.arrayContaining(["Call me Moth.", "I owe him a hat."]));
  });

  const touch = (run) => (profile) => Object.assign(profile.runs, { [run]: { touchedUtc: utc() } });
  test.each([
    ["its bytes and date", [], (a, date) => utimesSync(a.file, date, date)],
    ["a run that was touched earlier", [touch(RUN)], () => {}],
    ["a run that it lacks, though it has a later one", [touch(RUN)], (a) => a.play(talk(1), touch("9:DEFECT"))],
    ["another character's talks", [talk(1, "NEOW")], (a) => a.play(talk(1))],
    ["another character's lines", [talk(1, "NEOW")], (a) => a.play(talk(1, "NEOW"), talk(1, "NEOW"))],
  ])("a backup that lacks one note is known by %s", async (_name, since, afterwards) => {
    const [a] = await twinsAt(host.url);
    const [old, { mtime }] = [a.text(), statSync(a.file)];
    a.play(note("I owe him a hat."), ...since);
    await a.sync();
    a.put(old);
    afterwards(a, mtime);
    const result = await a.sync();
    expect([result.refilled, result.deleted, a.notes().includes("I owe him a hat.")]).toEqual([true, undefined, true]);
  });

  test("the backup of a write has the file's date, so it is known when it is put back", async () => {
    const [a] = await twinsAt(host.url);
    await edit(a, randomUUID(), "Typed");
    const { backup } = await a.sync();
    cpSync(backup, a.file, { preserveTimestamps: true });
    expect([(await a.sync()).refilled, a.notes().includes("Typed")]).toEqual([true, true]);
  });

  test("notes that were added to two characters, over two syncs, outlive a restore and a talk", async () => {
    const [a] = await twinsAt(host.url);
    const old = a.text();
    for (const npc of ["DARV", "NEOW"]) {
      a.play(note("New.", "player", npc));
      await a.sync();
    }
    a.put(old);
    a.play(talk(2));
    await a.sync();
    const { DARV, NEOW } = (await a.mirror()).characters;
    expect([DARV, NEOW].map(({ notes }) => notes.filter(({ text }) => text === "New.").length)).toEqual([1, 1]);
    expect(await a.account()).toEqual([12, 3]);
  });

  test.each([
    ["as it was", []],
    ["and played on", [talk(1, "NEOW")]],
  ])("a backup that lacks only the two newest changes to notes, %s", async (_name, play) => {
    const [a] = await twinsAt(host.url);
    const old = a.text();
    a.play(note("I owe him a hat."), rewrite("Call me Moth.", "Call me Ash."));
    await a.sync();
    for (const more of [[], play]) {
      a.put(old);
      a.play(...more);
      expect(await a.sync()).toMatchObject({ refilled: true, written: true });
      expect(a.notes().slice(1)).toEqual(["Call me Ash.", "I owe him a hat."]);
    }
    a.play(unnote("I owe him a hat."));
    await a.sync();
    expect((await notesIn(a)).slice(1).map(({ text }) => text)).toEqual(["Call me Ash."]);
  });

  test.each([
    ["one character's list is null", [note("Of Neow.", "player", "NEOW")], null],
    ["every note is gone at once", [], []],
  ])("%s", async (_name, others, memories) => {
    const [a] = await twinsAt(host.url);
    a.play(...others);
    await a.sync();
    a.play(({ npcs }) => Object.assign(npcs.DARV, { memories }));
    await a.sync();
    expect(a.notes()).toEqual(["Said: Any new lanterns?", "Call me Moth."]);
  });

  test("emptied while the game runs, then restored", async () => {
    const [a] = await twinsAt(host.url);
    const old = a.text();
    a.put("{}");
    await a.sync(GAME_OPEN);
    a.put(old);
    await a.sync();
    expect([a.totals(), await a.account(), a.notes().length]).toEqual([[10, 2], [10, 2], 2]);
  });

  test("a half-written file is left alone, and one that is finished meanwhile is read", async () => {
    const [a] = await twinsAt(host.url);
    a.play(talk(3));
    const whole = a.text();
    a.put(whole.slice(0, 200));
    await expect(a.sync()).rejects.toThrow(/half-written/);
    expect([a.text(), await a.account()]).toEqual([whole.slice(0, 200), [10, 2]]);
    const syncing = a.sync();
    setTimeout(() => a.put(whole), 100);
    await syncing;
    expect(await a.account()).toEqual([13, 3]);
  });
});

describe("an old copy that is restored and played on", () => {
  async function playOn(a, syncs) {
    for (let round = 0; round < syncs; round++) {
      a.play(talk(round % 2 ? 1 : -1));
      await a.sync();
    }
  }

  // The lines propose less than these talks gain, so an estimate would show.
  test.each([
    [8, 2],
    [30, 25],
    [200, 2],
  ])(
    "adds its play exactly, %i syncs later, after %i talks",
    async (syncs, talks) => {
      const [a] = await twinsAt(host.url);
      await playOn(a, 2);
      const old = a.text();
      await playOn(a, syncs);
      a.put(old);
      a.play(...times(talks, talk(1)), gain(6), talk(9, "NEOW"));
      expect(await a.sync()).toMatchObject({ refilled: true });
      expect([a.totals(), await a.account()]).toEqual(times(2, [16 + talks, 4 + syncs + talks]));
      expect(await a.account("NEOW")).toEqual([9, 1]);
      expect(await a.sync()).toMatchObject({ sent: false, written: false });
    },
    180_000,
  );

  test("adds its play exactly if spirelink wrote it", async () => {
    const [a, b] = await twinsAt(host.url);
    b.play(talk(4));
    await b.sync();
    await a.sync();
    const old = a.text();
    await playOn(a, 10);
    a.put(old);
    a.play(talk(7), note("After the restore."));
    await a.sync();
    expect([await a.account(), a.notes().includes("After the restore.")]).toEqual([[21, 14], true]);
  });

  test("counts its new visits by their lines if it was never synced", async () => {
    const [a] = await twinsAt(host.url);
    a.play(talk(1));
    const old = a.text();
    await playOn(a, 4);
    a.put(old);
    a.play(talk(5), talk(-1), ({ runs }) => Object.assign(runs, { [RUN]: { visitBonus: ["DARV@18"] } }));
    await a.sync();
    // A line earns 3 at most, and one greeting had its bonus.
    expect([a.totals(), await a.account()]).toEqual(times(2, [11 + 3 - 1 + 2, 9]));
  });
});

test("lines that the player removes come back, and the play beside them counts exactly", async () => {
  const [a] = await twinsAt(host.url);
  a.play(({ npcs }) => npcs.DARV.history.splice(2, 2), talk(7));
  await a.sync();
  expect([await a.account(), a.read().npcs.DARV.history.length]).toEqual([[17, 3], 12]);
});
