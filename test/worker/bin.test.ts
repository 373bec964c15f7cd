import { createHash } from "node:crypto";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { cardFor } from "../support/life.ts";
import { startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});
afterEach(async () => {
  await worker.stage();
  expect(await worker.scans()).toEqual([]);
});

const DAY = 24 * 60 * 60_000;
const textsOf = async (player) => (await player.darv()).notes.map(({ text }) => text);
const itemsOf = async (player) => (await player.call("/bin")).body.items;
const binOf = async (player) => (await itemsOf(player)).map(({ why, note }) => `${why}: ${note?.text ?? "card"}`);
const restore = (player, item) => player.edit({ kind: "restore", item });
const merge = async (player, kind, records) => (await player.call("/records", { version: 1, kind, records })).body;
const personaOf = async (player) => (await player.call("/card?npc=DARV")).body.entries[0].content;
const bondWith = (...notes) => ({
  id: "DARV",
  body: { affection: 0, visits: 0, talks: 0, wins: 0, losses: 0, engravings: 0, bestKeepsake: 0, news: [], notes },
});

test("a deleted note comes back once, however many machines restore it, and can be deleted and restored again", async () => {
  const player = await worker.newPlayer();
  await player.note("n", "Geese");
  for (const _round of [1, 2]) {
    await player.note((await player.darv()).notes[0].id, null);
    const [item, ...others] = await itemsOf(player);
    expect([item.note.text, others, await textsOf(player)]).toEqual(["Geese", [], []]);
    await Promise.all([restore(player, item), restore(player, item)]);
    expect([await textsOf(player), await itemsOf(player)]).toEqual([["Geese"], []]);
  }
});

test("restoring a replaced text puts it back in its note, and the text that it displaces in the bin", async () => {
  const player = await worker.newPlayer();
  await player.note("n", "One");
  await player.note("n", "Two", { was: "One" });
  await restore(player, (await itemsOf(player))[0]);
  expect([(await player.darv()).notes, await binOf(player)]).toEqual([
    [{ id: "n", text: "One", own: true }],
    ["replaced: Two"],
  ]);
});

test("an entry lasts 30 days, and its text is gone after the next day's first write", async () => {
  const player = await worker.newPlayer();
  await player.note("n", "Quokka");
  await player.note("n", null);
  await worker.stage({ laterMs: 29 * DAY });
  await player.note("m", "Later");
  expect(await binOf(player)).toEqual(["deleted: Quokka"]);
  await worker.stage({ laterMs: 31 * DAY });
  expect(await binOf(player)).toEqual([]);
  await player.note("o", "Later still");
  expect(JSON.stringify(await player.records())).not.toContain("Quokka");
});

test("a bin that is longer than a page is listed whole", async () => {
  const player = await worker.newPlayer();
  const entry = (at) => ({
    id: `e${at}`,
    body: { why: "deleted", at: Date.now(), note: { id: "n", text: `${at}`, source: "player" } },
  });
  for (const start of [0, 150])
    await merge(
      player,
      "bin",
      Array.from({ length: 150 }, (_, at) => entry(start + at)),
    );
  const first = (await player.call("/bin")).body;
  const second = (await player.call(`/bin?skip=${first.next}`)).body;
  expect([new Set([...first.items, ...second.items].map(({ id }) => id)).size, second.next]).toEqual([300, undefined]);
});

describe("two machines and one note", () => {
  const [byA, byB] = [
    ["Edited by A", { was: "Old" }],
    ["Edited by B", { was: "Old" }],
  ];
  test.each([
    ["B edits and deletes it after A's edit", [byA, byB, [null, { was: "Edited by B" }]], ["Edited by A"], []],
    ["B edits it twice after A's edit", [byA, byB, ["Again", { was: "Edited by B" }]], ["Edited by A", "Again"], []],
    [
      "B deletes it, not knowing of A's edit",
      [byA, [null, { was: "Old" }]],
      ["Edited by A"],
      [/Another machine had changed/],
    ],
    ["A's edit comes after B's deletion", [[null, { was: "Old" }], byA], [], [/has been deleted/]],
  ])("%s", async (_name, edits, kept, reasons) => {
    const [player, refused] = [await worker.newPlayer(), []];
    await player.note("n", "Old");
    for (const [text, more] of edits) refused.push(await player.note("n", text, more));
    expect([await textsOf(player), refused.filter(Boolean)]).toEqual([
      kept,
      reasons.map((reason) => expect.stringMatching(reason)),
    ]);
    const everywhere = [...kept, ...(await itemsOf(player)).map(({ note }) => note.text)];
    expect(everywhere.sort()).toEqual(["Old", ...edits.flatMap(([text]) => text ?? [])].sort());
  });
});

describe("cards", () => {
  const choose = (player, persona, more) =>
    player.call("/card", { npc: "DARV", card: persona && cardFor(persona), ...more });

  test("one that is replaced or given up can be restored", async () => {
    const player = await worker.newPlayer();
    for (const persona of ["First", "Second", undefined]) await choose(player, persona);
    await restore(player, (await itemsOf(player))[1]);
    expect([await personaOf(player), await binOf(player)]).toEqual(["First", ["replaced: card"]]);
  });

  test("a draft of an older one is refused, and a repeat of a save is not", async () => {
    const player = await worker.newPlayer();
    for (const _repeat of [1, 2]) expect((await choose(player, "Newer", { was: "" })).status).toBe(200);
    expect((await choose(player, "Stale", { was: "" })).body.error.code).toBe("card_changed");
    const { own: was } = (await player.call("/cards")).body.characters.DARV.choice;
    await choose(player, "Newest", { was });
    expect(await personaOf(player)).toBe("Newest");
  });
});

describe("a merge", () => {
  test("names each note and card that it skips, writes nothing the second time, and they can be restored", async () => {
    const player = await worker.newPlayer();
    await player.note("gone", "Gone");
    await player.note("changed", "Before");
    await player.call("/card", { npc: "DARV", card: cardFor("Mine") });
    const { bonds } = await player.records();
    await player.note("gone", null);
    await player.note("changed", "After");
    await player.call("/card", { npc: "DARV" });
    await worker.stage({ laterMs: 40 * DAY });
    const { changed, skipped } = await merge(player, "bonds", bonds);
    expect([changed, skipped.map(({ note }) => note?.text)]).toEqual([false, ["Gone", "Before", undefined]]);
    const { cursor } = await player.memory();
    expect([(await merge(player, "bonds", bonds)).skipped, (await player.memory()).cursor]).toEqual([skipped, cursor]);
    for (const item of skipped) await restore(player, item);
    expect([await textsOf(player), await personaOf(player)]).toEqual([["Before", "Gone"], "Mine"]);
  });

  test("puts what it deletes or replaces in the bin", async () => {
    const player = await worker.newPlayer();
    for (const id of ["a", "b"]) await player.note(id, `Note ${id}`);
    await merge(player, "marks", [{ id: "deleted/a", body: { at: 0 } }]);
    await merge(player, "bonds", [
      bondWith({ id: "b", text: "Newer", source: "player", at: 0, editedAt: Date.now() + DAY }),
    ]);
    expect([await textsOf(player), await binOf(player)]).toEqual([["Newer"], ["replaced: Note b", "deleted: Note a"]]);
  });

  describe("knows a note by its id in a SpireTalk profile", () => {
    const id = createHash("sha256").update("ours").digest("hex").slice(0, 10);
    const original = { id: "ours", text: "Geese", source: "player", at: 5 };
    const copied = { ...original, id, spiretalk: { id, source: "player" } };

    test.each([
      ["the original first", [original, copied]],
      ["the copy first", [copied, original]],
    ])("with %s", async (_name, notes) => {
      const player = await worker.newPlayer();
      for (const note of notes) await merge(player, "bonds", [bondWith(note)]);
      expect((await player.darv()).notes).toEqual([{ id: "ours", text: "Geese", own: true }]);
    });

    test.each([
      [original, copied],
      [copied, original],
    ])("when either has been deleted", async (deleted, other) => {
      const [player, second] = [await worker.newPlayer(), await worker.newPlayer()];
      await merge(player, "bonds", [bondWith(deleted)]);
      await player.note(deleted.id, null);
      for (const each of [player, second]) await merge(each, "bonds", [bondWith(other)]);
      await merge(second, "marks", (await player.records()).marks);
      expect([await textsOf(player), await textsOf(second)]).toEqual([[], []]);
    });
  });
});
