// Past runs from the relay's side: importing them, and `stats` and `runs` on every kind of Worker.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { databaseIn } from "../../relay/memory/host/own.ts";
import { importPast } from "../../relay/memory/past/import.ts";
import { openOutbox } from "../../relay/memory/sync/outbox.ts";
import { sharedHost } from "../support/host.ts";
import { failure, machine } from "../support/machine.ts";
import { networkTo } from "../support/network.ts";
import { DAY, finished, historyOf, LONG_AGO, watching } from "../support/past.ts";
import { startWorker } from "../support/worker.ts";

const host = sharedHost();

const sentBy = ({ requests }) => requests.flatMap(({ path, body }) => (path.endsWith("/past") ? body.runs : []));
async function post({ dataDir }, server, events) {
  for (const { at, event } of events) await openOutbox(dataDir)(server, { event }, at);
}
async function behind(url) {
  const network = await networkTo(url);
  const player = machine(network.url);
  return { network, player, place: { dataDir: player.dataDir, server: network.url } };
}

test("a thousand runs import with progress, each once, and any of them can be opened", async () => {
  const [player, told] = [machine(), []];
  const runs = historyOf("WDDA".repeat(250), (at) => ({ floors: 5 + (at % 44), ascension: at % 2 })).reverse();
  const onProgress = ({ added }) => told.push(added);
  // The modded profile has copies of some.
  expect(await importPast([...runs, ...runs.slice(0, 30)], player, { onProgress })).toEqual({ added: 1000, known: 30 });
  expect([told.length > 20, told.at(-1), told]).toEqual([true, 1000, told.toSorted((a, b) => a - b)]);
  expect(await importPast(runs, player)).toEqual({ added: 0, known: 1000 });

  expect(await player.json("stats")).toMatchObject({ runs: 1000, wins: 250, deaths: 500, abandoned: 250 });
  expect(await player.ok("stats")).toMatch(
    /^1000 finished runs: 250 won \(25%\), 500 lost, 250 abandoned\.\nYour last 3 ended without a win\.\n.*Ascension 0 +250 of 500 won +50%.*Vantom +500 runs.*Vantom \(boss\) +30 HP a fight +500 fights/s,
  );
  expect(await player.ok("runs", "999")).toMatch(
    /^999\. .*: The Ironclad died to Vantom on floor 6\..*Floor 1 +80\/80 HP +Neow: Pomander.*Deck: Bash\+, Strike x4/s,
  );
  expect(await player.run(["runs", "1001"])).toEqual(failure(/no such run/));
  expect(await player.run(["epilogue", "1"])).toEqual(failure(/Nobody spoke/));
});

test("a new player is told where runs come from", async () => {
  const player = machine();
  expect(await player.ok("stats")).toMatch(/No finished run.*spirelink saves/);
  expect(await player.json("stats")).toMatchObject({ runs: 0, wins: 0, abandoned: 0 });
});

test("the record outlasts an export, a move and the loss of the database", async () => {
  const [player, heir, runs] = [machine(), machine(), historyOf("WDA")];
  await post(player, "host", [...watching(runs[1]), ...watching(finished({ at: LONG_AGO + 90 * DAY }))]);
  await importPast(runs, player);
  const [stats, file] = [await player.json("stats"), join(player.dataDir, "export.json")];
  expect(stats).toMatchObject({ runs: 4, deaths: 2 });

  await player.ok("export", file);
  await importPast(runs.slice(1), heir);
  await heir.ok("import", file);
  const moved = machine(host.url, player.dataDir);
  await moved.ok("sync", "--from", "host");
  rmSync(databaseIn(player.dataDir));
  await player.run(["doctor", "--repair", "--port", "0"]);
  for (const each of [heir, moved, player]) expect(await each.json("stats")).toEqual(stats);
  expect((await heir.json("runs")).runs).toHaveLength(4);
});

test("a history that is too long for a day goes on by itself, and is read and sent no further than it must be", async () => {
  const worker = await startWorker();
  onTestFinished(worker.stop);
  const { network, player, place } = await behind(worker.url);
  const [CAPS, runs] = [{ recordsPerAccount: 200 }, historyOf("D".repeat(140)).reverse()];
  let [laterMs, read] = [-(Date.now() % DAY), 0];
  function* lazily() {
    for (read = 0; read < runs.length; ) yield runs[read++];
  }
  await worker.stage({ CAPS, laterMs });
  const first = await importPast(lazily(), place);
  expect([first, read < 140]).toEqual([
    { added: 50, known: 0, paused: expect.stringMatching(/room for your new play/) },
    true,
  ]);
  expect((await player.json("stats")).runs).toBe(50);

  network.requests.length = 0;
  const onProgress = ({ paused }) => {
    if (!paused) return;
    laterMs += DAY;
    worker.stage({ CAPS, laterMs });
  };
  expect(await importPast(lazily(), place, { onProgress, retryMs: 50 })).toEqual({ added: 90, known: 50 });
  const had = runs.slice(0, 50).map(({ key }) => key);
  expect([sentBy(network).filter(({ id }) => had.includes(id)), (await player.json("stats")).runs]).toEqual([[], 140]);
});

test("offline, an import waits, and the record and the characters go by the copy and the outbox", async () => {
  const { network, player, place } = await behind(host.url);
  await importPast(historyOf("WDD"), place);
  network.isDown = true;
  await post(player, network.url, watching(finished({ at: LONG_AGO + 90 * DAY })));
  expect(await importPast(historyOf("WDDW"), place)).toMatchObject({
    added: 0,
    paused: [expect.stringMatching(/Could not reach/), { code: "start_host" }],
  });
  const { stdout, stderr } = await player.run(["stats", "--json"]);
  expect([JSON.parse(stdout), stderr]).toMatchObject([{ runs: 4, lossStreak: 3 }, expect.stringMatching(/^Offline/)]);
  expect(await player.ok("talk", "neow")).toContain("Four times before");

  network.isDown = false;
  expect((await player.json("stats")).runs).toBe(4);
  expect(await player.ok("talk", "neow")).not.toContain("times before");
});

test("an older Worker is sent no past runs, counts those that a mod saw, and says so", async () => {
  const [{ network, player, place }, source] = [await behind(host.url), machine()];
  const [runs, file] = [historyOf("WD"), join(source.dataDir, "export.json")];
  network.isOutdated = true;
  expect(await importPast(runs, place)).toMatchObject({ added: 0, paused: expect.stringMatching(/spirelink deploy/) });

  await post(source, "host", watching(runs[1], { key: runs[1].key }));
  await importPast(runs, source);
  await source.ok("export", file);
  expect(await player.run(["import", file])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/past runs were left out/),
  });
  const { stdout, stderr } = await player.run(["stats", "--json"]);
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { runs: 1, deaths: 1 },
    expect.stringMatching(/older spirelink/),
  ]);
  await player.ok("export", `${file}2`);
  expect(JSON.parse(readFileSync(`${file}2`, "utf8")).version).toBe(1);
  expect(network.requests.filter(({ path, body }) => /past|stats/.test(path) || body.version > 1)).toEqual([]);
});
