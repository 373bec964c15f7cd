import { randomUUID } from "node:crypto";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { ExportedKind, MergedKind } from "../../worker/api/sync.ts";
import { newBond } from "../../worker/dialogue/book.ts";
import { playRun } from "../support/life.ts";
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
const STORY = "When I was nine we lived under the cliffs, and every night my sister Mira kept the lighthouse burning.";

async function visit(player, lines, greeting = "Hm.") {
  const id = randomUUID();
  await player.finish(id, 0, undefined, greeting);
  for (const [at, line] of lines.entries()) await player.finish(id, at + 1, line, `Reply ${at + 1}.`);
  return id;
}
const notesOf = async (player) => (await player.darv()).notes.map(({ text }) => text);
const historyOf = async (player) => (await player.call("/history?npc=DARV")).body.lines;
const textsOf = async (player) => (await historyOf(player)).map(({ text }) => text);
const binOf = async (player) => (await player.call("/bin")).body.items;
const undo = async (player) => player.edit({ kind: "restore", item: (await binOf(player))[0] });
const forget = (player, more) => player.edit({ kind: "forget_player", npc: "DARV", ...more });
async function remove(player, text) {
  const { id } = (await historyOf(player)).find((line) => line.text === text);
  return player.edit({ kind: "remove_line", npc: "DARV", lineId: id });
}
async function merge(player, records, kinds = ExportedKind.options) {
  for (const kind of kinds)
    expect((await player.call("/records", { version: 2, kind, records: records[kind] })).status).toBe(200);
}
const loggedFor = async (player) =>
  (await player.memory()).affection.reduce((sum, { npc, delta }) => sum + (npc === "DARV" ? delta : 0), 0);

describe("a visit's note", () => {
  test.each([["x"], ["🙂"]])(
    "keeps three full lines of %s whole, in notes that another account takes",
    async (letter) => {
      const [player, other] = [await worker.newPlayer(), await worker.newPlayer()];
      const lines = [..."abc"].map((end) => letter.repeat(399) + end);
      await visit(player, lines);
      await merge(other, await player.records());
      expect((await notesOf(other)).join().match(/(?<=“)[^”]+/g)).toEqual(lines);
      expect((await notesOf(other)).filter(({ length }) => length > 1000)).toEqual([]);
    },
  );

  test("can be edited at its own length, while a new note is no longer than a line", async () => {
    const player = await worker.newPlayer();
    await visit(player, ["a".repeat(400), "b".repeat(400)]);
    const [{ id, text }] = (await player.darv()).notes;
    await player.note(id, `${text}!`, { was: text });
    const edits = [{ id: "e", kind: "note", npc: "DARV", noteId: "n", text }];
    expect((await player.call("/edits", { edits })).body.error.message).toMatch(/at most 400 characters/);
    expect(await notesOf(player)).toEqual([`${text}!`]);
  });

  test.each([
    ["deleted", null, []],
    ["edited", "Mine now", ["Mine now"]],
  ])("that is %s while the visit is open loses no later line", async (_name, text, left) => {
    const player = await worker.newPlayer();
    const id = await visit(player, ["First"]);
    await player.note((await player.darv()).notes[0].id, text);
    await player.finish(id, 2, "Second", "Oh.");
    await player.finish(id, 3, "Third", "Ah.");
    await merge(player, await player.records());
    expect(await notesOf(player)).toEqual([...left, "The climber visited and said: “Second” “Third”"]);
  });

  test("is given when the player brings its story up 40 visits later, for the same rows read", async () => {
    const player = await worker.newPlayer();
    const stories = {
      "Do you remember what I told you about my sisters?": STORY,
      你还记得我的猫吗: "小时候我家住在海边，有一只黑猫每天晚上都陪着我等父亲的渔船回来。",
      あの時計のこと覚えてる: "祖父が残してくれた古い時計を、塔に登る前に川へ落としてしまったんだ。",
      จำเรื่องมะม่วงได้ไหม: "ตอนเด็กฉันตกจากต้นมะม่วงหลังบ้านของยายจนแขนหัก",
      "Помнишь мою собаку?": "У меня была собака, которая каждый вечер ждала у старого моста.",
    };
    const told = Object.values(stories);
    for (const story of told) await visit(player, [story]);
    const read = async (id) => (await player.call("/turns/begin", player.turn(id, "My sister"))).cost;
    const early = await read(await visit(player, []));
    for (let at = 0; at < 40; at++) await visit(player, [`What is that thing, number ${at}?`]);
    const id = await visit(player, []);
    const found = async (line) => {
      const prompt = await player.prompt(id, line);
      expect(prompt).toContain("number 39?");
      return told.filter((story) => prompt.includes(story));
    };
    for (const [line, story] of Object.entries(stories)) expect(await found(line)).toEqual([story]);
    expect(await found("Nice anvil.")).toEqual([]);
    await player.finish(id, 1, "About that lighthouse...", "Go on.");
    expect(await found("And then?")).toEqual([STORY]);
    expect(await read(id)).toMatchObject({ trips: 1, read: expect.toSatisfy((rows) => rows <= early.read + 1) });
  });
});

describe("removing a line", () => {
  test("takes it and its reply from the history, the note, the open visit's prompt and the records", async () => {
    const player = await worker.newPlayer();
    const id = await visit(player, ["Hello", STORY]);
    expect(await player.edit({ kind: "remove_line", npc: "DARV", lineId: "none" })).toMatch(/no longer in the history/);
    expect(await remove(player, STORY)).toBeUndefined();
    expect([await textsOf(player), await notesOf(player)]).toEqual([
      ["Hm.", "Hello", "Reply 1."],
      ["The climber visited and said: “Hello”"],
    ]);
    expect(await player.prompt(id, "My sister")).not.toMatch(/Mira|Reply 2/);
    expect((await player.finish(id, 3, "Bye", "Bye.")).body.reply.linesLeft).toBe(0);
    expect(JSON.stringify({ ...(await player.records()), bin: [] })).not.toContain("Mira");

    const [item] = await binOf(player);
    for (const _again of [1, 2]) await player.edit({ kind: "restore", item });
    expect([await textsOf(player), await notesOf(player), await binOf(player)]).toEqual([
      ["Hm.", "Hello", "Reply 1.", STORY, "Reply 2.", "Bye", "Bye."],
      [`The climber visited and said: “Hello” “Bye” “${STORY}”`],
      [],
    ]);
  });

  test("takes a greeting that quoted it too, and the script has nothing left to recall", async () => {
    const player = await worker.newPlayer();
    await visit(player, [STORY]);
    await visit(player, [], `You once said “${STORY}”`);
    await remove(player, STORY);
    const { text } = (await player.call("/turns/scripted", player.turn(randomUUID()))).body.reply;
    expect([await textsOf(player), await notesOf(player)]).toEqual([["Hm.", text], []]);
    expect(text).not.toContain("When I was nine");
    await undo(player);
    expect(await textsOf(player)).toHaveLength(5);
  });

  test("holds against older records, and travels with newer ones, as its undoing does", async () => {
    const [player, other] = [await worker.newPlayer(), await worker.newPlayer()];
    const id = await visit(player, [STORY]);
    await merge(other, await player.records());
    await remove(player, STORY);
    await other.finish(id, 2, "Said elsewhere", "Oh.");
    await merge(player, await other.records());
    await merge(other, await player.records());
    for (const each of [player, other]) {
      expect(await textsOf(each)).toEqual(["Hm.", "Said elsewhere", "Oh."]);
      expect(String(await notesOf(each))).not.toContain("Mira");
    }
    await undo(player);
    await merge(other, await player.records());
    expect([await textsOf(other), String(await notesOf(other))]).toEqual([
      await textsOf(player),
      expect.stringContaining(STORY),
    ]);
  });
});

describe("forgetting the player", () => {
  /** Two runs of 11 affection, a talk and an engraving each, both ended by Vantom. */
  async function friend() {
    const player = await worker.newPlayer();
    for (const line of [STORY, "Second climb"]) await playRun(player, line);
    await player.note("own", "Call me Wren");
    return player;
  }
  const STRANGER = { affection: 0, tier: "stranger", talks: 0, notes: [] };

  test("leaves the prompt that a new player gets, and the other characters as they were", async () => {
    const [player, newcomer] = [await friend(), await worker.newPlayer()];
    const vowed = { ...newBond(), vowAt: 1 };
    await merge(player, { bonds: [{ id: "NEOW", body: vowed }] }, ["bonds"]);
    const log = (await player.records()).affection;
    expect(await player.prompt("v")).toContain("so dear to Neow");
    expect(await player.prompt("v")).toMatch(/Vantom.*Mira.*Wren/);
    await forget(player);
    expect([await player.darv(), await historyOf(player), await loggedFor(player)]).toEqual([STRANGER, [], 0]);
    expect(await player.prompt("v")).toBe(await newcomer.prompt("v"));
    expect(await player.prompt("v", undefined, { npc: "PAEL" })).toMatch(/Vantom/);
    expect((await player.records()).affection.slice(0, -1)).toEqual(log);
  });

  test("writes as many rows after many visits as after one, and none when it comes again", async () => {
    const written = [];
    for (const count of [1, 12]) {
      const [player, edits] = [await worker.newPlayer(), [{ id: "once", kind: "forget_player", npc: "DARV" }]];
      for (let at = 0; at < count; at++) await visit(player, ["Hello"]);
      for (const _again of [1, 2]) written.push((await player.call("/edits", { edits })).cost.written);
    }
    expect(written).toEqual([written[0], 0, written[0], 0]);
  });

  test("ends the visit that is open", async () => {
    const player = await worker.newPlayer();
    const id = await visit(player, [STORY]);
    await forget(player);
    expect((await player.finish(id, 2, "And then", "Oh.")).body.error.message).toMatch(/Darv has forgotten you/);
  });

  test("is undone whole, even if asked for twice, and what came since stays", async () => {
    const player = await friend();
    const [before, lines] = [await player.darv(), await textsOf(player)];
    for (const _again of [1, 2]) await forget(player);
    await playRun(player, "Have we met?");
    expect(await player.darv()).toMatchObject({ affection: 11, talks: 1 });
    await worker.stage({ laterMs: 29 * DAY });
    const [item, ...others] = await binOf(player);
    for (const _again of [1, 2]) await player.edit({ kind: "restore", item });
    expect([others, await binOf(player), await loggedFor(player)]).toEqual([[], [], 33]);
    expect(await player.darv()).toMatchObject({ affection: 33, talks: 3, keepsake: { engravings: 3 } });
    expect((await player.darv()).notes.slice(0, before.notes.length)).toEqual(before.notes);
    expect(await textsOf(player)).toEqual([...lines, "Hm.", "Have we met?", "Ha."]);
  });

  test("is final after 30 days", async () => {
    const player = await friend();
    await forget(player);
    const [item] = await binOf(player);
    await worker.stage({ laterMs: 31 * DAY });
    expect(await player.edit({ kind: "restore", item })).toMatch(/over 30 days ago/);
    await forget(player);
    await undo(player);
    expect([await player.darv(), await historyOf(player)]).toEqual([STRANGER, []]);
  });

  test("holds against older records and through a move, where it can still be undone", async () => {
    const [player, moved, behind] = [await friend(), await worker.newPlayer(), await worker.newPlayer()];
    const old = await player.records();
    await merge(behind, old);
    await forget(player);
    await playRun(player, "Have we met?");
    const [after, records] = [await player.darv(), await player.records()];
    for (const each of [player, moved, behind]) {
      for (const given of [records, old, records]) await merge(each, given, MergedKind.options);
      expect([await each.darv(), await loggedFor(each), await textsOf(each)]).toEqual([
        after,
        11,
        ["Hm.", "Have we met?", "Ha."],
      ]);
    }
    await undo(moved);
    await merge(behind, await moved.records());
    for (const each of [moved, behind]) {
      expect(await each.darv()).toMatchObject({ affection: 33, talks: 3, keepsake: { engravings: 3 } });
      expect([await loggedFor(each), String(await notesOf(each))]).toEqual([
        33,
        expect.stringMatching(/Mira.*Wren.*Have we met/),
      ]);
    }
  });
});
