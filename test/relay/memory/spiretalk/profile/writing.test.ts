import { chmodSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mentorRelay } from "../../../../arena/spire-mentor-relay.ts";
import { newFolder, sharedHost } from "../../../../support/host.ts";
import { GAME_OPEN, gain, note, profileAt, RUN, talk, times, twinsAt } from "../../../../support/profile.ts";

const host = sharedHost();

async function behind() {
  const [a, b] = await twinsAt(host.url);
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
  const [a] = await twinsAt(host.url);
  const folder = mkdtempSync("/dev/shm/spirelink-");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const far = profileAt(join(folder, "spiretalk.json"));
  await a.sync({ file: far.file });
  expect(await a.sync({ file: far.file })).toMatchObject({ sent: false, written: false });
  expect([far.totals(), await a.account(), readdirSync(folder)]).toEqual([[10, 2], [10, 2], ["spiretalk.json"]]);
});

test("what is written has no null where the mod needs a value, and its ids are in capitals", async () => {
  const [a] = await twinsAt(host.url);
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
