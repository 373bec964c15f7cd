import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Npc } from "../../../../../worker/api/talk.ts";
import { newFolder, sharedHost } from "../../../../support/host.ts";
import { gain, note, pairedAt, profileAt, settle, talk, times, twinsAt, unnote } from "../../../../support/profile.ts";

const host = sharedHost();

test("both machines' changes count once, a deletion holds, and a further sync changes nothing", async () => {
  const [a, b] = await twinsAt(host.url);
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
  const [a, b] = await twinsAt(host.url);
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
    const [a, b] = await pairedAt(host.url);
    a.play(talk(5));
    if (isCopy) b.put(a.text());
    a.play(talk(4));
    b.play(...play);
    await settle(a, b);
    expect([a.totals(), b.totals(), await a.account()]).toEqual(times(3, expected));
  });

  test("a tie goes the same way whichever machine syncs first", async () => {
    const [a, b] = await pairedAt(host.url);
    a.play(talk(5));
    b.put(a.text());
    a.play(talk(4));
    b.play(talk(1));
    await settle(b, a);
    expect([a.totals(), b.totals()]).toEqual(times(2, [6, 2]));
  });

  test("a copy that was taken before a note and a kept deal takes neither away", async () => {
    const [a, b] = await pairedAt(host.url);
    a.play(talk(5), talk(5, "NEOW"));
    b.put(a.text());
    a.play(note("Call me Moth."), gain(6, "NEOW"), ({ npcs }) => npcs.NEOW.engravings++);
    b.play(talk(1));
    await settle(a, b);
    for (const { notes, totals } of [a, b])
      expect([notes().includes("Call me Moth."), totals(), totals("NEOW")]).toEqual([true, [6, 2], [11, 1]]);
  });

  test("two copies synced at the same moment count once", async () => {
    const [a, b] = await pairedAt(host.url);
    a.play(talk(5));
    b.put(a.text());
    await Promise.all([a.sync(), b.sync(), a.sync()]);
    expect(await a.account()).toEqual([5, 1]);
  });

  test("a backup older than the whole history is still known", async () => {
    const [a, b] = await pairedAt(host.url);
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
  const [a, b] = await pairedAt(host.url);
  a.play(...Npc.options.flatMap((npc) => times(35, talk(1, npc))));
  await settle(a, b);
  for (const npc of Npc.options) {
    const { history, memories } = a.read().npcs[npc];
    expect(b.read().npcs[npc]).toMatchObject({ affection: 35, talks: 35, history, memories });
  }
  for (const machine of [a, b]) expect(await machine.sync()).toMatchObject({ sent: false, written: false });
});

test("a copy at another path adds only what was played since", async () => {
  const [a] = await twinsAt(host.url);
  const copy = profileAt(join(newFolder(), "copy.json"));
  copy.put(a.text());
  a.play(talk(1));
  copy.play(talk(2));
  await a.sync();
  await a.sync({ file: copy.file });
  expect([copy.totals(), await a.account()]).toEqual(times(2, [13, 4]));
});
