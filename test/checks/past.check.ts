// One player's real history, through the reader and into an account.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { readFinishedRun } from "../../relay/links/saves/finished.ts";
import { importPast } from "../../relay/memory/past/import.ts";
import { keyedRunOf } from "../../relay/memory/past/keyed.ts";
import { isSameRun, savedRunOf } from "../../worker/api/same-run.ts";
import { sketchOfPast } from "../../worker/sync/views.ts";
import { newFolder } from "../support/host.ts";
import { machine } from "../support/machine.ts";
import { REFERENCE } from "./reference.ts";

let files;
let runs;
beforeAll(async () => {
  const saves = join(newFolder(), "steam/76561190000001001/profile1/saves");
  mkdirSync(saves, { recursive: true });
  execFileSync("tar", ["xzf", join(REFERENCE, "samples/saves/history.tar.gz"), "-C", saves]);
  const names = readdirSync(join(saves, "history")).filter((name) => name.endsWith(".run"));
  files = names.sort().map((name) => join(saves, "history", name));
  runs = await Promise.all(files.map((file) => readFinishedRun(file)));
});

test("the record has what the files state, and Neow speaks of it", async () => {
  const player = machine();
  expect(await importPast(runs.toReversed(), player)).toEqual({ added: 168, known: 0 });
  const stats = await player.json("stats");
  expect(stats).toMatchObject({ runs: 168, wins: 45, abandoned: 26 });
  const deaths = files
    .map((file) => JSON.parse(readFileSync(file, "utf8")))
    .filter((run) => !run.win && !run.was_abandoned);
  for (const { id, runs } of stats.killers.slice(0, 5))
    expect(deaths.filter((run) => run.killed_by_encounter.startsWith(`ENCOUNTER.${id}_`)).length, id).toBe(runs);
  expect(await player.ok("talk", "neow")).toMatch(/A hundred and sixty-\w+ times before.*you reached him/);
});

test("a run that a mod watched to its end with no key finds its own file, and with that gone no other", () => {
  const saved = runs.map(keyedRunOf).map(({ id, body }) => sketchOfPast(id, body));
  const watched = saved.map(({ key: _key, startedAt: _start, lostRelics: _lost, outcome, seenAt, ...seen }) => ({
    ...{ ...seen, seenAt: seenAt + 30_000 },
    outcome: outcome === "victory" ? "victory" : "death",
  }));
  expect(watched.filter((run, at) => savedRunOf(run, saved) !== saved[at])).toEqual([]);
  const mistaken = watched.filter((run, at) => saved.some((other, place) => place !== at && isSameRun(run, other)));
  expect(mistaken).toEqual([]);
});
