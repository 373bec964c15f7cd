import { expect, test } from "vitest";
import { listBin, restore } from "../../../../../relay/memory/bin.ts";
import { forgetPlayer, removeLine } from "../../../../../relay/memory/forget.ts";
import { sendCopy } from "../../../../../relay/memory/sync/copy.ts";
import { sharedHost } from "../../../../support/host.ts";
import { characterIn, machineAt, settle, talk, twinsAt } from "../../../../support/profile.ts";

const host = sharedHost();
const placeOf = ({ dataDir }) => ({ dataDir, server: host.url });
const undo = async (machine) => restore([(await listBin(placeOf(machine)))[0]], placeOf(machine));

/** The stand-in's clock is in the past. */
const talkNow = (gain) => (profile) => {
  talk(gain)(profile);
  for (const [at, line] of characterIn(profile).history.slice(-4).entries())
    line.utc = new Date(Date.now() + at).toISOString();
};

test("every profile forgets with the account, counts on from there, and remembers with it", async () => {
  const [a, b] = await twinsAt(host.url);
  a.play((profile) => Object.assign(characterIn(profile), { bestKeepsake: 4, vowUtc: "2026-01-01T00:00:00Z" }));
  await settle(a, b);
  const old = a.text();
  await forgetPlayer("DARV", placeOf(a));
  await settle(a, b);
  // A backup of the file from before.
  b.put(old);
  await settle(b, a);
  for (const each of [a, b]) {
    expect(characterIn(each.read())).toMatchObject({ bestKeepsake: 0, vowUtc: null, history: [], memories: [] });
    expect([each.totals(), await each.account()]).toEqual([
      [0, 0],
      [0, 0],
    ]);
  }
  a.play(talkNow(3));
  await settle(a, b);
  expect(b.totals()).toEqual([3, 1]);

  const moved = machineAt(host.url);
  await sendCopy((await a.client()).folder, await moved.client());
  expect(await moved.account()).toEqual([3, 1]);

  await undo(b);
  await settle(a, b);
  expect([a.totals(), a.notes(), characterIn(a.read()).history.length]).toEqual([
    [13, 3],
    expect.arrayContaining(["Call me Moth."]),
    12,
  ]);
});

test("a removed line leaves every profile, with the note that has it, and no total changes", async () => {
  const [a, b] = await twinsAt(host.url);
  a.play(talk(1, "DARV", "My sister is Mira"), talk(1));
  await settle(a, b);
  const { id } = (await a.mirror()).history.DARV.find(({ text }) => text.includes("Mira"));
  await removeLine("DARV", id, placeOf(a));
  await settle(b, a);
  for (const each of [a, b]) expect([each.text().includes("Mira"), each.totals()]).toEqual([false, [12, 4]]);
  await restore(await listBin(placeOf(a)), placeOf(a));
  await settle(a, b);
  expect([b.text().match(/Mira/g).length, b.totals()]).toEqual([2, [12, 4]]);
});
