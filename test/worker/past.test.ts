// Past runs, the record that is kept of every finished run, and what the characters are told of it.
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { keyedRunOf } from "../../relay/memory/past/keyed.ts";
import { newestRuns } from "../../relay/memory/past/list.ts";
import { blankMirror, pull } from "../../relay/memory/sync/mirror.ts";
import { versionOf } from "../../worker/api/sync.ts";
import { DAY, finished, HOUR, historyOf, LONG_AGO, sendPast, sendWatched, watching } from "../support/past.ts";
import { IS_D1, startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
  return worker.stop;
});
afterEach(async () => {
  await worker.stage();
  expect(await worker.scans()).toEqual([]);
});

const statsOf = async (player, query = "") => (await player.call(`/stats${query}`)).body;
const toNeow = (player, more) => player.prompt(randomUUID(), undefined, { npc: "NEOW", ...more });
const greeting = async (player, npc = "NEOW") =>
  (await player.call("/turns/scripted", player.turn(randomUUID(), undefined, { npc }))).body.reply.text;
const knownTo = async (player) => {
  const query = "select body from tallies where account_id = ? and id = 'known'";
  return JSON.parse((await worker.sql([query, (await player.memory()).account]))[0].body);
};
async function listOf(player) {
  const mirror = blankMirror();
  await pull({ call: async (path) => (await player.call(path)).body }, mirror);
  return newestRuns(mirror);
}
async function veteran(runs) {
  const player = await worker.newPlayer();
  await sendPast(player, runs);
  return player;
}
async function importInto(player, records) {
  for (const [kind, list] of Object.entries(records))
    expect((await player.call("/records", { version: versionOf(kind), kind, records: list })).status).toBe(200);
}

describe("the record", () => {
  test("every finished run counts, abandoned, daily and custom ones too", async () => {
    const more = [
      { character: "SILENT", ascension: 2 },
      { character: "SILENT", ascension: 2, mode: "daily" },
      { character: "SILENT", ascension: 3, killer: "THE_KIN_BOSS" },
      { mode: "custom" },
      { killer: "NIBBITS_NORMAL" },
      { floors: 0 },
      { killer: "NIBBITS_WEAK" },
    ];
    const player = await veteran(historyOf("WWDWDAD", (at) => more[at]));
    const { days, ...stats } = await statsOf(player);
    expect(stats).toEqual({
      ...{ runs: 7, wins: 3, deaths: 3, abandoned: 1, unknown: 0, winStreak: 0, lossStreak: 3, bestStreak: 2 },
      characters: [
        { character: "IRONCLAD", runs: 4, wins: 1, ascensions: [{ ascension: 0, runs: 4, wins: 1 }] },
        {
          ...{ character: "SILENT", runs: 3, wins: 2 },
          ascensions: [
            { ascension: 2, runs: 2, wins: 2 },
            { ascension: 3, runs: 1, wins: 0 },
          ],
        },
      ],
      killers: [
        { id: "NIBBITS", name: "Nibbits", runs: 2 },
        { id: "THE_KIN", name: "The Kin", runs: 1 },
      ],
      encounters: [
        // Three in each win, two in each death, and the one that killed.
        { id: "NIBBITS_WEAK", name: "Nibbits", rank: "weak", fights: 16, hpLost: 15 * 2 + 30 },
        { id: "NIBBITS_NORMAL", name: "Nibbits", rank: "normal", fights: 1, hpLost: 30 },
        { id: "THE_KIN_BOSS", name: "The Kin", rank: "boss", fights: 1, hpLost: 30 },
      ],
      isCounting: false,
    });
    expect([days.length, days[0], days[2]]).toEqual([
      7,
      { day: "2021-03-01", runs: 1, wins: 1 },
      { day: "2021-03-03", runs: 1, wins: 0 },
    ]);
    // Half past noon is the next day in New Zealand.
    expect((await statsOf(player, "?utcOffset=780")).days[0].day).toBe("2021-03-02");
  });

  test("a run that only a mod saw counts once it ends, and its killer is the one that the saves name", async () => {
    const player = await veteran([finished({ killer: "THE_KIN_BOSS" })]);
    const [entered, ended] = watching(finished({ at: LONG_AGO + 90 * DAY }), { enemy: "KIN_PRIEST" });
    await sendWatched(player, [entered]);
    expect((await statsOf(player)).runs).toBe(1);
    await sendWatched(player, [ended, ended]);
    await sendWatched(player, watching(finished({ at: LONG_AGO + 91 * DAY }), { outcome: "probable_death" }));
    expect(await statsOf(player)).toMatchObject({
      ...{ runs: 3, deaths: 2, unknown: 1, lossStreak: 0, isCounting: false },
      killers: [{ id: "THE_KIN", runs: 2 }],
    });
    // That is no longer the first climb to end there, and only the record knows which it is.
    await sendWatched(player, watching(finished({ at: LONG_AGO + 92 * DAY }), { enemy: "KIN_PRIEST" }));
    expect((await player.memory()).fights.at(-1).text).toBe("The Ironclad died to the boss Kin Priest.");
  });

  test("past runs change nothing but the record, and sending them again writes nothing", async () => {
    const runs = historyOf("WDA");
    const player = await veteran(runs);
    const { past, ...others } = await player.records();
    expect([past.length, Object.values(others).flat()]).toEqual([3, []]);
    expect((await player.call("/past", { runs: runs.map(keyedRunOf) })).cost.written).toBe(0);
    expect((await player.call("/epilogues/begin", { runId: runs[0].key })).status).toBe(404);
  });

  test("of two files of one run, the fuller stands whichever came first", async () => {
    const copies = [finished({ floors: 3, outcome: "abandoned" }), finished({ floors: 9, outcome: "victory" })];
    for (const order of [copies, copies.toReversed()]) {
      const player = await worker.newPlayer();
      for (const copy of order) await sendPast(player, [copy]);
      expect(await statsOf(player)).toMatchObject({ runs: 1, wins: 1, abandoned: 0, encounters: [{ fights: 7 }] });
    }
  });

  test("a long history takes half of a day's cap, leaves the rest for play, and lets new runs by", async () => {
    const [player, CAPS] = [await worker.newPlayer(), { recordsPerAccount: 40 }];
    const send = async (runs) => (await player.call("/past", { runs: runs.map(keyedRunOf) })).body.taken;
    const [old, midnight] = [historyOf("D".repeat(15)), -(Date.now() % DAY)];
    await worker.stage({ CAPS, laterMs: midnight });
    expect(await send(old)).toBe(10);
    await player.repeat("/stats/count");
    expect([await send(old.slice(10)), await send([finished({ at: Date.now() - HOUR })])]).toEqual([0, 1]);
    expect((await player.finish("v", 0, undefined, "Hm.")).status).toBe(200);
    await worker.stage({ CAPS, laterMs: midnight + DAY });
    expect(await send(old.slice(10))).toBe(5);
    await player.repeat("/stats/count");
    expect((await statsOf(player)).runs).toBe(16);
  });

  test("runs from before there was a record are counted, and their curves drawn again", async () => {
    const player = await worker.newPlayer();
    const trail = [80, 15, 39].map((hp, at) => ({
      id: `${at}`,
      step: at,
      kind: "room_entered",
      act: 1,
      floor: at,
      hp,
    }));
    const records = Array.from({ length: 20 }, (_, at) => {
      const [runId, curve] = [randomUUID(), [{ act: 1, hp: [80, 15, 39] }]];
      const body = {
        state: { runId },
        step: 2,
        seenAt: LONG_AGO + at * DAY,
        met: {},
        deals: [],
        events: {},
        trail,
        curve,
      };
      return { id: runId, body: { ...body, ending: { outcome: at < 18 ? "death" : "victory" } } };
    });
    await importInto(player, { runs: records });
    expect((await player.call("/stats/count", {})).body.more).toBe(true);
    // So far only the deaths are counted, which is no streak to tell of.
    expect([(await player.memory()).isCounting, await toNeow(player)]).toEqual([
      true,
      expect.not.stringContaining("Their record"),
    ]);
    await player.repeat("/stats/count");
    expect(await statsOf(player)).toMatchObject({ runs: 20, winStreak: 2, isCounting: false });
    expect(await toNeow(player)).toContain("The last 2 were all won");
    expect(new Set((await listOf(player)).map(({ curve }) => String(curve[0].hp)))).toEqual(new Set(["15,39,39"]));
  });

  test("a client that knows nothing of the new lists reaches the end of its copy, and can export the rest", async () => {
    const player = await veteran(historyOf("W".repeat(60)));
    const { more, rows } = (await player.call("/copy")).body;
    expect([more, rows.past, rows.tallies]).toEqual([false, [], []]);
    expect((await player.call("/records?kind=runs")).body.version).toBe(1);
  });
});

describe("a watched run and its file", () => {
  test.each([
    ["by its key", (run) => ({ key: run.key, laterMs: 200 * DAY })],
    ["with no key", () => ({})],
  ])("are one run %s, with its deal, visit and epilogue", async (_how, seen) => {
    const run = finished({ outcome: "victory" });
    for (const isFileFirst of [true, false]) {
      const player = await worker.newPlayer();
      const [entered, ended] = watching(run, { outcome: "probable_death", ...seen(run) });
      const { runId } = entered.event.run;
      const room = { npc: "NEOW", run: entered.event.run, visitId: `${runId}/ancient:NEOW`, observes: ["acts"] };
      if (isFileFirst) await sendPast(player, [run]);
      await sendWatched(player, [entered]);
      await player.finish("", 0, undefined, "Hm.", room);
      await player.call("/deals", { ...room, accept: true });
      await sendWatched(player, [ended]);
      if (!isFileFirst) await sendPast(player, [run]);

      const { prompt } = (await player.call("/epilogues/begin", { runId })).body;
      expect(JSON.stringify(prompt)).toMatch(/The climb is over. The Ironclad won\..*ancient_wins: 1 /);
      expect(JSON.stringify(prompt)).not.toContain("Their record");
      await player.call("/epilogues/finish", { runId, content: "It was told." });
      expect(await listOf(player)).toMatchObject([
        {
          ...{
            id: runId,
            key: run.key,
            summary: "The Ironclad won.",
            epilogue: "It was told.",
            keepsakes: { NEOW: 1 },
          },
          ...{ deals: [{ type: "reach_next_act", status: "void" }], curve: [{ act: 1, hp: [80, 79, 78, 77, 76] }] },
        },
      ]);
      expect(await statsOf(player)).toMatchObject({ runs: 1, wins: 1, unknown: 0 });
      expect((await player.memory()).characters.NEOW).toMatchObject({ affection: 2, talks: 1 });
    }
  });

  test("any order and repetition of imports, events, exports and a pairing gives the same runs and record", async () => {
    const relics = (at) => ["BURNING_BLOOD", ...["A", "B", "C"].map((name) => name + at)];
    const runs = historyOf("DWWADWDW", (at) => ({ relics: relics(at), gift: at % 2 ? "POMANDER" : "LAVA_ROCK" }));
    const watched = [
      watching(runs[0], { key: runs[0].key }),
      // Paused overnight, then another whose end was never seen.
      watching(runs[1], { laterMs: 20 * HOUR }),
      watching(runs[2], { outcome: "unknown", floor: 3, laterMs: 5 * DAY }),
      watching(runs[3], { outcome: "death" }),
      // Two machines saw a part each, with its file and then with none. The last has neither a file nor a key.
      ...[4, 6].flatMap((at) => [
        watching(runs[at], { key: runs[at].key, outcome: "unknown", laterMs: 60 * DAY }),
        watching(runs[at], { key: runs[at].key }),
      ]),
      watching(runs[7]),
    ];
    const files = [...runs.slice(0, 6), { ...runs[5], floors: runs[5].floors.slice(0, 2) }];
    const needed = [
      ...files.map((run) => (player) => player.call("/past", { runs: [keyedRunOf(run)] })),
      ...watched.map((events) => async (player) => {
        for (const event of events) await sendWatched(player, [event]);
      }),
    ];
    const extras = [
      ...needed,
      ...Array(5).fill((player) => player.call("/stats/count", {})),
      ...Array(2).fill(async (player, other) => importInto(player, await other.records())),
      ...Array(3).fill((player) => player.call("/account/merge", {})),
    ];
    const pair = async (player, other) => player.join(await other.code());
    const placed = (steps) => fc.tuple(...steps.map((step) => fc.tuple(fc.nat(999), fc.nat(1), fc.constant(step))));
    const plans = fc.subarray(extras, { minLength: 10 }).chain((more) => placed([...needed, pair, ...more]));

    const seen = [];
    await fc.assert(
      fc.asyncProperty(plans, async (plan) => {
        const players = [await worker.newPlayer(), await worker.newPlayer()];
        for (const [, who, step] of plan.toSorted(([a], [b]) => a - b)) await step(players[who], players[1 - who]);
        const [player] = players;
        for (const path of ["/account/merge", "/stats/count"]) await player.repeat(path);
        const listed = (await listOf(player)).map(({ id, summary, curve }) => ({ id, summary, curve }));
        const found = { stats: await statsOf(player), known: await knownTo(player), listed };
        expect(found.stats).toMatchObject({ runs: 8, wins: 4, deaths: 3, abandoned: 1, unknown: 0, winStreak: 1 });
        expect([listed.length, found.known.met.NEOW.visits, found.known.killer]).toEqual([
          8,
          8,
          { id: "VANTOM", runs: 3 },
        ]);
        seen.push(found);
        expect(found).toEqual(seen[0]);

        // With nothing left of the tallies, the runs give them back.
        await worker.sql(["delete from tallies where account_id = ?", (await player.memory()).account]);
        await player.repeat("/stats/count");
        expect([await statsOf(player), await knownTo(player)]).toEqual([found.stats, found.known]);
      }),
      { seed: 15, numRuns: IS_D1 ? 3 : 12, endOnFailure: true },
    );
  });
});

describe("the characters", () => {
  const HISTORY = historyOf("WDWDDAD", (at) => ({ gift: at < 4 ? "NEOWS_TORMENT" : "POMANDER" }));

  test("are told the record, in a scene of SpireTalk too, unless cross-run memory is off", async () => {
    const player = await veteran(HISTORY);
    const told = [
      "You two have met 7 times before, in 7 climbs: 2 won, 5 lost or given up.",
      "They have taken no gift of yours more often than Neow's Torment, in 4 climbs: 2 won, 2 lost or given up.",
      "Nothing has killed them more often than Vantom: 4 times.",
      "In all they have finished 7 climbs: 2 won, 5 lost or given up. The last 4 were all lost or given up.",
    ].join("\\n- ");
    const inScene = async (facts) => {
      const scene = {
        npc: "NEOW",
        kind: "greeting",
        said: "Greet.",
        turns: [],
        notes: [],
        facts: Object.entries(facts),
      };
      return JSON.stringify((await player.call("/spiretalk/begin", scene)).body.prompt);
    };
    for (const prompt of [
      await toNeow(player),
      await inScene({ visits: "1", ancient_wins: "0", ancient_losses: "0" }),
    ]) {
      expect(prompt).toContain(told);
      expect(prompt).toMatch(/have never said so.*visits: 7 .*ancient_wins: 2 .*ancient_losses: 5 /);
    }
    // The game's own totals, which the mod reads, cover runs whose files are gone.
    expect(await inScene({ ancient_wins: "10", ancient_losses: "20" })).toMatch(/30 climbs: 10 won.*ancient_wins: 10 /);
    expect(await toNeow(player, { npc: "MERCHANT" })).toContain(
      "bought no relic from you more often than Lee's Waffle",
    );
    expect(await toNeow(player, { npc: "DARV" })).not.toContain("You two have met");

    await player.edit({ kind: "settings", settings: { crossRunMemory: false } });
    for (const text of [await toNeow(player), await inScene({}), await greeting(player)])
      expect(text).not.toMatch(/Their record|Vantom|Torment|visits: 7|even times/);
  });

  test("say all of it at first, nothing until another run has ended, and then one thing", async () => {
    const player = await veteran(HISTORY);
    expect((await greeting(player)).split("\n")).toEqual([
      expect.stringMatching(/Seven times before.*Twice\.\.\. you reached him/),
      expect.stringMatching(/my Torment.*Four times.*And twice/),
      expect.stringMatching(/Four times.*what Vantom left.*Your last four climbs/),
    ]);
    expect(await greeting(player)).not.toMatch(/times before|Torment|Vantom|last four/);
    await sendPast(player, [finished({ at: LONG_AGO + 50 * DAY })]);
    const news = await greeting(player);
    expect([/Eight times before/.test(news), /Torment|Vantom/.test(news)]).toEqual([true, false]);
    await sendPast(
      player,
      historyOf("D".repeat(30), () => ({ seed: "OTHER" })),
    );
    expect((await greeting(player)).split("\n")).toHaveLength(3);
  });

  test("cost a line no more after 300 runs than after 7", async () => {
    const player = await veteran(HISTORY);
    async function lineOf(visit) {
      await player.finish(visit, 0, undefined, "Hm.", { npc: "NEOW" });
      const { cost } = await player.finish(visit, 1, "Hello", "Hm.", { npc: "NEOW" });
      return { ...cost, size: JSON.stringify(await knownTo(player)).length };
    }
    for (const visit of ["a", "b", "c"]) await lineOf(visit);
    const short = await lineOf("d");
    await sendPast(
      player,
      historyOf("WDA".repeat(100), (at) => ({ seed: "OTHER", gift: `GIFT_${at % 40}` })),
    );
    const long = await lineOf("e");
    expect(long.trips).toBe(2);
    expect(long.size).toBeLessThan(short.size + 40);
    // A lookup reads one entry more if another row follows its own.
    if (IS_D1) expect(long.read).toBeLessThanOrEqual(short.read + 1);
  });
});
