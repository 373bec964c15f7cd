import { randomUUID } from "node:crypto";
import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { Failure } from "../../../../relay/failure.ts";
import { exportTo, importInto, readArchive } from "../../../../relay/memory/transfer/archive.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import { mentorRelay } from "../../../arena/spire-mentor-relay.ts";
import { newFolder, sharedHost } from "../../../support/host.ts";
import * as mod from "../../../support/profile.ts";

const { characterIn, gain, note, talk, unnote, utc, RUN } = mod;
const host = sharedHost();
const alone = () => mod.machineAt(host.url);
const GAME_OPEN = { isGameOpen: async () => true };
const call = async (machine, path, body) => (await machine.client()).call(path, z.any(), body);
const edit = (machine, noteId, text) =>
  call(machine, "/edits", { edits: [{ id: randomUUID(), kind: "note", npc: "DARV", noteId, text }] });
const notesIn = async (machine) => (await machine.mirror()).characters.DARV.notes;
const times = (count, change) => Array(count).fill(change);
const rewrite = (from, to) => (profile) => {
  characterIn(profile).memories.find(({ text }) => text === from).text = to;
};

/** Two machines that have synced one profile: Darv at 10 after two talks, with one note of the player's. */
async function twins() {
  const [a, b] = await mod.pairedAt(host.url);
  a.play(talk(5), talk(5), note("Call me Moth."));
  b.put(a.text());
  for (const machine of [a, b]) await machine.sync();
  return [a, b];
}

async function settle(...machines) {
  for (const machine of [...machines, ...machines]) await machine.sync();
}

async function exported(machine) {
  const file = join(machine.dataDir, "export.json");
  await exportTo(file, await machine.client(), () => {});
  return file;
}
const importFrom = async (source, target) =>
  importInto(await target.client(), await readArchive(await exported(source)), () => {});

test("both machines' changes count once, a deletion holds, and a further sync changes nothing", async () => {
  const [a, b] = await twins();
  a.play(talk(3), talk(4, "NEOW"), (profile) => Object.assign(profile.npcs.DARV, { engravings: 1, bestKeepsake: 2 }));
  b.play(talk(-1), unnote("Call me Moth."), note("Stole a relic.", "road"));
  await settle(a, b);
  for (const machine of [a, b]) {
    expect([machine.totals(), await machine.account(), machine.totals("NEOW")]).toEqual([
      [12, 4],
      [12, 4],
      [4, 1],
    ]);
    expect(machine.read().npcs.DARV).toMatchObject({ engravings: 1, bestKeepsake: 2, history: { length: 16 } });
    // Each machine wrote its own note for the second visit.
    expect(machine.notes().sort()).toEqual([...times(2, "Said: Any new lanterns?"), "Stole a relic."]);
    const [text, { cursor }] = [machine.text(), await machine.mirror()];
    expect(await machine.sync()).toMatchObject({ sent: false, written: false });
    expect([machine.text(), (await machine.mirror()).cursor]).toEqual([text, cursor]);
  }
  expect((await a.mirror()).history.NEOW.map(({ text }) => text)).toEqual([
    "Come in.",
    "Any new lanterns?",
    "Only dented ones.",
  ]);
});

test("the same change of number on two machines counts twice, within the clamp", async () => {
  const [a, b] = await twins();
  for (const machine of [a, b]) machine.play(gain(30));
  await settle(a, b);
  expect(a.totals()).toEqual([70, 2]);
  for (const machine of [a, b]) machine.play(gain(30));
  await settle(a, b);
  expect([a.totals(), b.totals()]).toEqual(times(2, [100, 2]));
});

describe("with no common base", () => {
  test.each([
    ["histories that share no line add up", false, [talk(7)], [16, 3]],
    ["a shared line and more talks: the file stands", true, [talk(1), talk(1)], [7, 3]],
    ["a shared line and as many talks: the later one stands", true, [talk(1)], [6, 2]],
    ["a shared line and fewer talks: the account stands", true, [], [9, 2]],
  ])("%s", async (_name, isCopy, play, expected) => {
    const [a, b] = await mod.pairedAt(host.url);
    a.play(talk(5));
    if (isCopy) b.put(a.text());
    a.play(talk(4));
    b.play(...play);
    await settle(a, b);
    expect([a.totals(), b.totals(), await a.account()]).toEqual(times(3, expected));
  });

  test("a tie goes the same way whichever machine syncs first", async () => {
    const [a, b] = await mod.pairedAt(host.url);
    a.play(talk(5));
    b.put(a.text());
    a.play(talk(4));
    b.play(talk(1));
    await settle(b, a);
    expect([a.totals(), b.totals()]).toEqual(times(2, [6, 2]));
  });

  test("a copy that was taken before a note and a kept deal takes neither away", async () => {
    const [a, b] = await mod.pairedAt(host.url);
    a.play(talk(5), talk(5, "NEOW"));
    b.put(a.text());
    a.play(note("Call me Moth."), gain(6, "NEOW"), ({ npcs }) => npcs.NEOW.engravings++);
    b.play(talk(1));
    await settle(a, b);
    for (const { notes, totals } of [a, b])
      expect([notes().includes("Call me Moth."), totals(), totals("NEOW")]).toEqual([true, [6, 2], [11, 1]]);
  });

  test("two copies synced at the same moment count once", async () => {
    const [a, b] = await mod.pairedAt(host.url);
    a.play(talk(5));
    b.put(a.text());
    await Promise.all([a.sync(), b.sync(), a.sync()]);
    expect(await a.account()).toEqual([5, 1]);
  });

  test("a backup older than the whole history is still known", async () => {
    const [a, b] = await mod.pairedAt(host.url);
    a.play(talk(1));
    await a.sync();
    a.play(talk(1));
    b.put(a.text());
    for (let round = 0; round < 10; round++) {
      a.play(...times(5, talk(1)));
      await a.sync();
    }
    await b.sync();
    expect(b.totals()).toEqual([52, 52]);
    const { history, memories } = b.read().npcs.DARV;
    expect([history, memories.length]).toEqual([a.read().npcs.DARV.history, 30]);
  });
});

test("a profile that is full for all nine reaches an empty one whole, and both then rest", async () => {
  const [a, b] = await mod.pairedAt(host.url);
  a.play(...Npc.options.flatMap((npc) => times(35, talk(1, npc))));
  await settle(a, b);
  for (const npc of Npc.options) {
    const { history, memories } = a.read().npcs[npc];
    expect(b.read().npcs[npc]).toMatchObject({ affection: 35, talks: 35, history, memories });
  }
  for (const machine of [a, b]) expect(await machine.sync()).toMatchObject({ sent: false, written: false });
});

test("a copy at another path adds only what was played since", async () => {
  const [a] = await twins();
  const copy = mod.profileAt(join(newFolder(), "copy.json"));
  copy.put(a.text());
  a.play(talk(1));
  copy.play(talk(2));
  await a.sync();
  await a.sync({ file: copy.file });
  expect([copy.totals(), await a.account()]).toEqual(times(2, [13, 4]));
});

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
    const [a] = await twins();
    const old = a.text();
    a.play(talk(3), note("I owe him a hat."));
    await a.sync();
    goBack(a, old);
    await a.sync();
    expect([a.totals(), await a.account()]).toEqual(times(2, expected));
    expect(a.notes()).toEqual(expect.arrayContaining(["Call me Moth.", "I owe him a hat."]));
  });

  const rewritten = (text) => JSON.stringify(JSON.parse(text), null, 1);
  const touched = (profile) => Object.assign(profile.runs, { [RUN]: { touchedUtc: utc() } });
  test.each([
    ["the same bytes as before", (a, old) => a.put(old)],
    ["an older file time", (a, old) => [a.put(rewritten(old)), utimesSync(a.file, 1000, 1000)]],
    ["runs that were touched earlier", (a, old) => a.put(rewritten(old)), touched],
  ])("a backup that lacks only notes is known by %s", async (_name, restore, ...more) => {
    const [a] = await twins();
    const old = a.text();
    a.play(note("I owe him a hat."), rewrite("Call me Moth.", "Call me Ash."), ...more);
    await a.sync();
    for (let again = 0; again < 2; again++) {
      restore(a, old);
      await a.sync();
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
    const [a] = await twins();
    a.play(...others);
    await a.sync();
    a.play(({ npcs }) => Object.assign(npcs.DARV, { memories }));
    await a.sync();
    expect(a.notes()).toEqual(["Said: Any new lanterns?", "Call me Moth."]);
  });

  test("emptied while the game runs, then restored", async () => {
    const [a] = await twins();
    const old = a.text();
    a.put("{}");
    await a.sync(GAME_OPEN);
    a.put(old);
    await a.sync();
    expect([a.totals(), await a.account(), a.notes().length]).toEqual([[10, 2], [10, 2], 2]);
  });

  test("a half-written file is left alone, and one that is finished meanwhile is read", async () => {
    const [a] = await twins();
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

describe("around the write", () => {
  async function behind() {
    const [a, b] = await twins();
    b.play(gain(6), note("From the laptop."));
    await b.sync();
    return a;
  }
  async function expectWhole(a) {
    a.play(talk(1));
    await a.sync();
    expect([a.totals(), await a.account()]).toEqual(times(2, [17, 3]));
    expect([a.notes().includes("From the laptop."), readdirSync(dirname(a.file))]).toEqual([true, ["spiretalk.json"]]);
  }
  /** Runs with the draft on disk and announced. */
  function atTheLastMoment(act) {
    let asked = 0;
    return { isGameOpen: async () => ++asked > 1 && Boolean(act(asked)) };
  }

  test("the backup is the file as it was, in the data folder", async () => {
    const a = await behind();
    const before = a.text();
    const { backup } = await a.sync();
    expect([backup.startsWith(a.dataDir), readFileSync(backup, "utf8")]).toEqual([true, before]);
    a.put(before);
    await a.sync();
    await expectWhole(a);
  });

  test.each([
    ["the game runs", GAME_OPEN, /is running/],
    ["the game starts at the last moment", atTheLastMoment(() => true), /is running/],
    ["the system will not list its programs", { isGameOpen: () => Promise.reject(new Error("no ps")) }, /no ps/],
  ])("the write waits when %s", async (_name, options, reason) => {
    const a = await behind();
    const before = a.text();
    expect(await a.sync(options)).toMatchObject({ written: false, waiting: expect.stringMatching(reason) });
    expect(a.text()).toBe(before);
    await expectWhole(a);
  });

  test("the write waits while this folder's relay has the game on the line", async () => {
    const a = await behind();
    const before = a.text();
    await mentorRelay({ dataDir: a.dataDir, server: host.url });
    const unstaged = { isGameOpen: undefined };
    expect([(await a.sync(unstaged)).waiting, a.text()]).toEqual(["the game is running", before]);
  });

  test("a read-only file is left as it is", async () => {
    const a = await behind();
    const before = a.text();
    chmodSync(a.file, 0o444);
    expect([(await a.sync()).waiting, a.text()]).toEqual(["the file is read-only", before]);
    chmodSync(a.file, 0o644);
    await expectWhole(a);
  });

  test.skipIf(!existsSync("/dev/shm"))("a file on another drive than the data folder is written too", async () => {
    const [a] = await twins();
    const folder = mkdtempSync("/dev/shm/spirelink-");
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const far = mod.profileAt(join(folder, "spiretalk.json"));
    await a.sync({ file: far.file });
    expect(await a.sync({ file: far.file })).toMatchObject({ sent: false, written: false });
    expect([far.totals(), await a.account(), readdirSync(folder)]).toEqual([[10, 2], [10, 2], ["spiretalk.json"]]);
  });

  test("what is written has no null where the mod needs a value, and its ids are in capitals", async () => {
    const [a] = await twins();
    const run = { gold: ["darv"], encounters: null, encounterResults: null, epilogueDone: null, favorFloor: null };
    a.put({ npcs: { pael: null }, runs: { [RUN]: run }, rumors: null, deals: null, later: "half \ud83d" });
    await a.sync();
    expect(a.read()).toMatchObject({ npcs: { PAEL: { memories: [] } }, rumors: [], deals: [], later: "half " });
    expect(a.read().runs[RUN]).toEqual({
      ...run,
      gold: ["DARV"],
      encounters: [],
      encounterResults: {},
      epilogueDone: false,
    });
  });

  test("a save that lands at the last moment is not overwritten", async () => {
    const a = await behind();
    await a.sync(atTheLastMoment((asked) => asked === 2 && a.play(talk(2))));
    expect([a.totals(), await a.account()]).toEqual(times(2, [18, 3]));
  });

  test.each([
    ["before the rename", true],
    ["after the rename", false],
  ])("power is lost %s", async (_name, isBefore) => {
    const a = await behind();
    const disks = (isBefore ? [a.dataDir, a.gameDir] : [a.dataDir]).map((folder) => [folder, newFolder()]);
    await a.sync(
      atTheLastMoment(() => {
        for (const [folder, image] of disks) cpSync(folder, image, { recursive: true });
      }),
    );
    for (const [folder, image] of disks) {
      rmSync(folder, { recursive: true });
      // The rename takes the draft out of the data folder.
      cpSync(image, folder, { recursive: true, filter: (path) => isBefore || !path.includes(".spirelink-") });
    }
    expect(readdirSync(dirname(a.file))).toEqual(["spiretalk.json"]);
    await expectWhole(a);
  });
});

describe("notes", () => {
  test("an edit travels, and two edits of one note are both kept", async () => {
    const [a, b] = await twins();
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
    const [a, b] = await twins();
    const { visit } = a.read().npcs.DARV.history[0];
    await remove(a);
    await settle(a, b);
    for (const machine of [a, b]) {
      machine.play(talk(0));
      expect(machine.read().npcs.DARV.memories.filter((note) => note.visit === visit)).toMatchObject([{ text: "" }]);
    }
  });

  test("the account's notes are added, edited and deleted from either side", async () => {
    const [a] = await twins();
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
    const a = alone();
    const long = "é".repeat(1500);
    a.play(talk(1), note(long), ...Array.from({ length: 40 }, (_, at) => note(`Road ${at}`, "road")));
    await settle(a);
    expect([a.notes().length, a.notes()[0], (await notesIn(a)).length]).toEqual([41, long, 31]);
    a.play(...Array.from({ length: 130 }, (_, at) => note(`Mine ${at}`)));
    await settle(a);
    expect([a.notes().length, (await notesIn(a)).length]).toEqual([171, 150]);
  });
});

test("the mod's deals and epilogues are carried, and nothing is settled or told twice", async () => {
  const [a, b] = await twins();
  const deal = { id: "00aa00aa00aa", npc: "DARV", type: "no_potion", run: RUN, utc: utc(), status: "pending" };
  const epilogue = { npc: "DARV", run: RUN, text: "A short climb.", utc: utc(), win: false, floor: 9 };
  b.play((profile) => Object.assign(profile, { deals: [deal], runs: { [RUN]: { gold: ["DARV"], heal: null } } }));
  await settle(b, a);
  expect(a.read().deals).toMatchObject([deal]);
  a.play(gain(6), (profile) => {
    Object.assign(profile.deals[0], { status: "kept", told: true });
    profile.npcs.DARV.engravings++;
    profile.epilogues.push(epilogue);
  });
  await settle(b, a);
  const { deals, epilogues, runs, npcs } = b.read();
  expect([deals, epilogues, npcs.DARV]).toMatchObject([
    [{ ...deal, status: "kept", told: true }],
    [epilogue],
    { affection: 16, engravings: 1 },
  ]);
  expect(runs).toEqual({ [RUN]: { gold: ["DARV"], heal: [], epilogueDone: true } });
  expect(Object.values((await b.mirror()).runs)).toMatchObject([
    { summary: "In SpireTalk, the Silent fell on floor 9.", epilogue: "A short climb.", deals: [{ status: "kept" }] },
  ]);
});

test("a visit, a deal and an epilogue of spirelink's reach the file in the mod's form, and do not echo", async () => {
  const a = alone();
  a.put({ version: 2, npcs: { " tanx": { affection: 1, history: null, mood: { x: 1 } }, GUEST: {} }, later: [1] });
  const run = { runId: randomUUID(), act: 1, floor: 1, maxHp: 80, room: { key: "k", kind: "ancient", npc: "DARV" } };
  const meeting = { npc: "DARV", visitId: `${run.runId}/k`, run, observes: ["acts"] };
  const say = (index, line, content, more) =>
    call(a, "/turns/finish", { ...meeting, id: randomUUID(), index, line, content, ...more });
  const happen = (step, kind, more) =>
    call(a, "/events", { events: [{ ageMs: 0, event: { id: randomUUID(), step, kind, run, ...more } }] });
  await say(0, undefined, "Hello.");
  await say(1, "[waves]", "Hm.\n[affection_delta: set 3]");
  await say(0, undefined, "Again?", { visitId: "idle", run: undefined });
  await call(a, "/deals", { ...meeting, accept: true });
  await a.sync();
  expect(a.read().deals).toEqual([]);
  await happen(1, "act_entered", { run: { ...run, act: 2, floor: 18 } });
  await happen(2, "run_ended", { run: { ...run, act: 3, floor: 48 }, outcome: "victory" });
  await call(a, "/epilogues/finish", { runId: run.runId, content: "You made it." });
  await a.sync();

  const { npcs, deals, epilogues, later } = a.read();
  const [id, time] = [/^[\da-f]{10}$/, /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z$/].map((form) =>
    expect.stringMatching(form),
  );
  expect([npcs.TANX, later, "GUEST" in npcs]).toMatchObject([{ history: [], mood: { x: 1 } }, [1], true]);
  // Two greetings, a line and a kept deal.
  expect(npcs.DARV).toMatchObject({ affection: 2 + 3 + 2 + 6, talks: 2, engravings: 1, lastLine: "Again?" });
  expect(npcs.DARV.history.slice(1, 4)).toMatchObject(
    ["Hello.", "(waves]", "Hm."].map((text) => ({ text, utc: time, visit: id })),
  );
  for (const { visit } of npcs.DARV.history)
    expect(npcs.DARV.memories.filter((note) => note.visit === visit)).toMatchObject([{ id, source: "auto" }]);
  expect(deals).toMatchObject([{ type: "reach_next_act", status: "kept", told: true, madeAct: 0, targetAct: 1 }]);
  expect(epilogues).toMatchObject([{ npc: "DARV", text: "You made it.", win: true, floor: 48, utc: time }]);
  expect(await a.sync()).toMatchObject({ sent: false, written: false });
});

describe("another account", () => {
  test("an import brings the bases along, once, and no Steam id", async () => {
    const [[a], b] = [await twins(), alone()];
    a.play(note(`Climbed with ${mod.STEAM_ID}.`, "coop"), talk(1, "DARV", `I am ${mod.STEAM_ID}`));
    await a.sync();
    expect([readFileSync(await exported(a), "utf8"), a.text()].map((text) => text.includes(mod.STEAM_ID))).toEqual([
      false,
      true,
    ]);
    expect([await importFrom(a, b), await importFrom(a, b), await importFrom(a, a)]).toEqual([true, false, false]);
    a.play(talk(2));
    await a.sync({ via: await b.client() });
    expect([a.totals(), await b.account()]).toEqual(times(2, [13, 4]));
  });

  test("a profile that reached the new account before the old one's records counts once", async () => {
    const [a, b] = [alone(), alone()];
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
    const [a, b] = [alone(), alone()];
    a.play(talk(60));
    if (isCopy) b.put(a.text());
    a.play(talk(2), talk(3));
    b.play(talk(3));
    await settle(a, b);
    await b.join(a);
    await settle(b, a);
    expect([a.totals(), b.totals(), await a.account()]).toEqual(times(3, expected));
  });
});

test("however syncs are repeated, reordered and cut short, every change counts once", async () => {
  const step = fc.record({
    who: fc.nat(1),
    action: fc.constantFrom("talk", "gain", "note", "unnote", "ours", "sync", "sync", "open", "lost", "mute", "both"),
    size: fc.integer({ min: -3, max: 3 }),
    at: fc.nat(11),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), async (steps) => {
    const machines = await twins();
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
        // Only once it has been synced: the deletion of a note whose arrival was never confirmed cannot be seen.
        await machine.sync(GAME_OPEN);
        const [text] = written(machine);
        // A file that is an earlier version byte for byte is taken for a restored backup.
        machine.play(unnote(text), (profile) => Object.assign(profile.runs, { [RUN]: { touchedUtc: utc() } }));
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
