import { randomUUID } from "node:crypto";
import { utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Failure } from "../../../../../relay/basics/failure.ts";
import { sharedHost } from "../../../../support/host.ts";
import {
  edit,
  gain,
  machineAt,
  note,
  notesIn,
  rewrite,
  settle,
  talk,
  twinsAt,
  unnote,
} from "../../../../support/profile.ts";

const host = sharedHost();

test("an edit travels, and two edits of one note are both kept", async () => {
  const [a, b] = await twinsAt(host.url);
  a.play(rewrite("Call me Moth.", "Call me Ash."));
  await settle(a, b);
  expect(b.notes()).toEqual(["Said: Any new lanterns?", "Call me Ash."]);
  a.play(rewrite("Call me Ash.", "Call me Elm."));
  b.play(rewrite("Call me Ash.", "Call me Oak."));
  await settle(a, b);
  for (const { notes } of [a, b]) expect(notes().slice(1).sort()).toEqual(["Call me Elm.", "Call me Oak."]);
});

test.each([
  ["blanked in the file", (a) => a.play(rewrite("Said: Any new lanterns?", ""))],
  ["taken out of the file", (a) => a.play(unnote("Said: Any new lanterns?"))],
  ["deleted in the account", async (a) => edit(a, (await notesIn(a))[0].id, null)],
])("a visit's note that is %s does not come back", async (_name, remove) => {
  const [a, b] = await twinsAt(host.url);
  const { visit } = a.read().npcs.DARV.history[0];
  await remove(a);
  await settle(a, b);
  for (const machine of [a, b]) {
    machine.play(talk(0));
    expect(machine.read().npcs.DARV.memories.filter((note) => note.visit === visit)).toMatchObject([{ text: "" }]);
  }
});

test("the account's notes are added, edited and deleted from either side", async () => {
  const [a] = await twinsAt(host.url);
  const ids = [randomUUID(), randomUUID()];
  for (const [at, id] of ids.entries()) await edit(a, id, `Typed ${at}`);
  await a.sync();
  a.play(rewrite("Typed 0", "Retyped"), unnote("Typed 1"));
  await a.sync();
  expect((await notesIn(a)).slice(2)).toEqual([{ id: ids[0], text: "Retyped", own: true }]);
  await edit(a, ids[0], null);
  await a.sync();
  expect(a.notes()).toEqual(["Said: Any new lanterns?", "Call me Moth."]);
});

test("what one side has no room for stays on the other", async () => {
  const a = machineAt(host.url);
  const long = "é".repeat(1500);
  a.play(talk(1), note(long), ...Array.from({ length: 40 }, (_, at) => note(`Road ${at}`, "road")));
  await settle(a);
  expect([a.notes().length, a.notes()[0], (await notesIn(a)).length]).toEqual([41, long, 31]);
  a.play(...Array.from({ length: 130 }, (_, at) => note(`Mine ${at}`)));
  await settle(a);
  expect([a.notes().length, (await notesIn(a)).length]).toEqual([171, 150]);
});

describe("in a file that goes on", () => {
  const own = async (a) => (await notesIn(a)).flatMap(({ own, text }) => (own ? text : []));
  let date = 1000;
  const datedBack = (a) => utimesSync(a.file, --date, date);

  test.each([
    ["is an earlier one byte for byte", () => {}],
    ["is dated back", datedBack],
  ])("one deletion or edit holds though the file then %s", async (_name, afterwards) => {
    const [a] = await twinsAt(host.url);
    for (const [change, undo, deleted] of [
      [note("I owe him a hat."), unnote("I owe him a hat."), 1],
      [rewrite("Call me Moth.", "Call me Ash."), rewrite("Call me Ash.", "Call me Moth."), undefined],
    ]) {
      a.play(change);
      await a.sync();
      a.play(undo);
      afterwards(a);
      const result = await a.sync();
      expect([result.deleted, result.refilled, await own(a)]).toEqual([deleted, undefined, ["Call me Moth."]]);
    }
  });

  test("a deletion holds when play goes on with the clock set back", async () => {
    const [a] = await twinsAt(host.url);
    const touch = (touchedUtc) => (profile) => Object.assign(profile.runs, { "1:DEFECT": { touchedUtc } });
    a.play(touch("2030-01-01T00:00:00Z"));
    await a.sync();
    a.play(talk(1), touch("2026-06-01T00:00:00Z"), unnote("Call me Moth."));
    expect([(await a.sync()).deleted, await own(a)]).toEqual([1, []]);
  });

  test("an edit does not double when the file is dated back", async () => {
    const [a] = await twinsAt(host.url);
    a.play(rewrite("Call me Moth.", "Call me Ash."));
    datedBack(a);
    await a.sync();
    expect(await own(a)).toEqual(["Call me Ash."]);
  });

  test.each([
    ["a note from a later sync", [[note("One"), note("Two")], [note("Of Neow.", "player", "NEOW")]]],
    ["a later note from the same sync", [[note("One"), note("Two"), note("Of Neow.", "player", "NEOW")]]],
    ["a later edit", [[note("One"), note("Two")], [rewrite("Said: Any new lanterns?", "Asked for lanterns.")]]],
    ["a later talk", [[note("One"), note("Two"), talk(1, "NEOW")]]],
    ["a later gain", [[note("One"), note("Two")], [gain(6)]]],
  ])("two deletions hold if %s is still there", async (_name, plays) => {
    const [a] = await twinsAt(host.url);
    for (const play of plays) {
      a.play(...play);
      await a.sync();
    }
    a.play(unnote("One"), unnote("Two"));
    expect(await a.sync()).toMatchObject({ deleted: 2 });
    expect((await own(a)).filter((text) => ["One", "Two"].includes(text))).toEqual([]);
  });

  test("deleting the two newest notes is undone, and the gain that came with them does not double", async () => {
    const [a] = await twinsAt(host.url);
    a.play(gain(6), note("One"), note("Two"));
    await a.sync();
    a.play(unnote("One"), unnote("Two"));
    expect([(await a.sync()).refilled, await a.account()]).toEqual([true, [16, 2]]);
  });

  test.each([
    ["takes it out", "Call me Moth.", unnote("Call me Moth.")],
    ["blanks it", "Said: Any new lanterns?", rewrite("Said: Any new lanterns?", "")],
  ])("the account's edit of a note survives a file that %s", async (_name, text, remove) => {
    const [a] = await twinsAt(host.url);
    await edit(a, (await notesIn(a)).find((note) => note.text === text).id, "Edited");
    a.play(remove);
    expect([(await a.sync()).deleted, a.notes().includes("Edited")]).toEqual([undefined, true]);
  });

  test("the file's edit of a note survives its deletion elsewhere", async () => {
    const [a, b] = await twinsAt(host.url);
    a.play(unnote("Call me Moth."));
    b.play(rewrite("Call me Moth.", "Call me Ash."));
    await settle(a, b);
    for (const { notes } of [a, b]) expect(notes().slice(1)).toEqual(["Call me Ash."]);
  });

  test("at the mod's cap, the oldest note's absence is the cap's and another's is the player's", async () => {
    const a = machineAt(host.url);
    a.play(...Array.from({ length: 31 }, (_, at) => talk(0, "DARV", `Line ${at}`)));
    await a.sync();
    a.play(unnote("Said: Line 5"), talk(0));
    expect(await a.sync()).toMatchObject({ deleted: 1 });
    a.play(talk(0), talk(0), unnote("Said: Line 7"));
    expect(await a.sync()).toMatchObject({ deleted: 1 });
    expect(a.notes().filter((text) => /Line [57]$/.test(text))).toEqual([]);
  });

  /** The notes and deletions arrive, and the checkpoint that follows them does not. */
  async function cutShort(a) {
    const client = await a.client();
    const call = (path, answer, body) =>
      body?.kind === "spiretalk" ? Promise.reject(new Failure("cut")) : client.call(path, answer, body);
    await expect(a.sync({ via: { ...client, call } })).rejects.toThrow("cut");
  }

  test("a note from a sync that was cut short can be deleted, and the next whole sync says so", async () => {
    const [a] = await twinsAt(host.url);
    a.play(note("I owe him a hat."), gain(1));
    await cutShort(a);
    a.play(unnote("I owe him a hat."));
    await cutShort(a);
    expect([(await a.sync()).deleted, (await a.sync()).deleted]).toEqual([1, undefined]);
    expect(await own(a)).toEqual(["Call me Moth."]);
  });
});
