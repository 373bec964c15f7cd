// What a run, a crowd and a very long history cost the Worker, on workerd and local D1.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { connect } from "../../relay/memory/client.ts";
import { closeDatabases } from "../../relay/memory/database/thread.ts";
import { refreshCopy } from "../../relay/memory/sync/copy.ts";
import { deliver } from "../../relay/memory/sync/deliver.ts";
import { openOutbox } from "../../relay/memory/sync/outbox.ts";
import { sync } from "../../relay/memory/sync/sync.ts";
import { exportTo } from "../../relay/memory/transfer/export.ts";
import { importInto, readArchive } from "../../relay/memory/transfer/import.ts";
import { Account } from "../../worker/api/account.ts";
import { RUN } from "../support/dialogue.ts";
import { startWorker } from "../support/worker.ts";
import { mean, visit, words } from "./dialogue.ts";
import { benchExport } from "./memories.ts";
import { percentile } from "./process.ts";
import { report } from "./report.ts";

const [ACCOUNTS, RUNS] = [200, Number(process.env.BENCH_RUNS ?? 5000)];
/** Of those runs, how many are imported again. A page costs the same however many follow it. */
const IMPORTED_RUNS = 200;
const VISITED = ["NEOW", "MERCHANT", "DARV", "TANX", "PAEL", "VAKUU"];
const total = (costs, name) => costs.reduce((sum, cost) => sum + cost[name], 0);

async function machineAt(worker, root) {
  const dataDir = join(root, randomUUID());
  const reach = () => connect(dataDir, worker.url, console.error);
  const client = await reach();
  await client.call("/account", Account);
  const post = openOutbox(dataDir);
  return {
    client,
    player: {
      turn: worker.device().turn,
      async call(path, body) {
        const answer = { status: 200, cost: {}, body: await client.call(path, z.unknown(), body) };
        // As on the page, where the copy is checked before each line and follows it.
        await refreshCopy(client, console.error);
        return answer;
      },
    },
    post: (letter) => post(worker.url, letter),
    deliver: async () => deliver(await reach(), console.error),
    sync: async () => (await sync(await reach(), { dataDir, warn: console.error })).mirror,
  };
}

const eventOf = (runId, floor, at, kind, more) => ({
  event: {
    id: randomUUID(),
    step: floor * 3 + at,
    kind,
    run: { ...RUN, runId, floor, deck: words(30).split(" "), relics: words(12).split(" ") },
    ...more,
  },
});

/** A win: 48 floors with a delivery each, a fight on every other one, and six whole visits, each followed by a sync. */
async function playRun(machine) {
  const runId = randomUUID();
  for (let floor = 0; floor < 48; floor++) {
    const fight = { enemy: `FOE_${floor}`, rank: floor % 8 === 7 ? "elite" : "monster", lowestHp: 40, flawless: false };
    const kinds = ["room_entered", ...(floor % 2 ? ["fight_started", "fight_won"] : [])];
    for (const [at, kind] of kinds.entries()) await machine.post(eventOf(runId, floor, at, kind, { fight }));
    await (floor % 16 === 0 ? machine.sync() : machine.deliver());
    if (floor % 8 > 0) continue;
    await visit(machine.player, runId, VISITED[floor / 8]);
    await machine.sync();
  }
  await machine.post(eventOf(runId, 48, 0, "run_ended", { outcome: "victory" }));
  await machine.sync();
}

/** Copies the one run, with its visits and changes in affection, under new ids. */
async function repeatRun(worker, count) {
  const [{ id: runId, account_id: account }] = await worker.sql(["select id, account_id from runs"]);
  const [{ seq }] = await worker.sql(["select seq from accounts where id = ?", account]);
  const renamed = (column) => `replace(${column}, '${runId}', printf('%08d', n) || '${runId.slice(8)}')`;
  for (const table of ["runs", "visits", "affection_changes"])
    for (let from = 1; from < count; from += 500)
      await worker.sql([
        `with recursive copy(n) as (select ${from} union all select n + 1 from copy where n < ${Math.min(from + 499, count - 1)})
         insert into ${table} (account_id, id, seq, at, body) select account_id, ${renamed("id")}, seq + n * ${seq}, at + n, ${renamed("body")}
         from copy, (select * from ${table} where account_id = '${account}' and seq <= ${seq})`,
      ]);
  await worker.sql(["update accounts set seq = seq * ? where id = ?", count, account]);
}

/** workerd's clock counts whole milliseconds, and a busy machine adds to single requests, so each route is a mean. */
function reportRequests(what, costs, baseline) {
  const routes = [...new Set(costs.map(({ route }) => route))].map((name) =>
    costs.filter(({ route }) => route === name),
  );
  const worst = Math.max(...routes.filter(({ length }) => length > 5).map((same) => mean(same.map(({ ms }) => ms))));
  report(`${what}: requests`, costs.length, { unit: "" });
  report("  CPU of its dearest route, mean", worst, { unit: "ms", baseline, most: 10 });
  report(
    "  CPU of a request, p99",
    percentile(
      costs.map(({ ms }) => ms),
      0.99,
    ),
    { unit: "ms" },
  );
  report("  rows read", total(costs, "read"), { unit: "" });
}

async function benchHistory(worker, root, all) {
  const take = async () => all[all.push(await worker.costs()) - 1];
  const machine = await machineAt(worker, root);
  await take();
  await playRun(machine);
  const run = await take();
  report("a run: requests", run.length, { unit: "" });
  for (const name of ["read", "written"]) report(`  rows ${name}`, total(run, name), { unit: "" });

  const { size } = worker;
  const before = await size();
  await repeatRun(worker, RUNS);
  report("  stored", ((await size()) - before) / (RUNS - 1) / 1000, { unit: "KB" });
  for (let at = 0; at < 50; at++) await machine.client.call("/account", Account);
  const baseline = mean((await take()).map(({ ms }) => ms));

  await closeDatabases();
  for (const name of ["mirror.jsonl", "copy.sqlite"]) rmSync(join(machine.client.folder, name));
  if (Object.keys((await machine.sync()).runs).length !== RUNS) throw new Error("The first sync missed runs.");
  reportRequests(`first sync of ${RUNS} runs`, await take(), baseline);
  const file = join(root, "export.json");
  await exportTo(file, { source: machine.client, gaps: [] });
  reportRequests("export", await take(), baseline);
  report("  the file", statSync(file).size / 1e6, { unit: "MB" });

  await benchExport(machine.client.dataDir, worker.url);
  await take();

  const [archive] = await readArchive(file);
  if (archive.records.visits.length !== RUNS * VISITED.length) throw new Error("The export missed visits.");
  const target = await machineAt(worker, root);
  await take();
  for (const kind of ["runs", "affection", "visits"]) {
    const records = archive.records[kind].slice(0, Math.ceil((archive.records[kind].length * IMPORTED_RUNS) / RUNS));
    await importInto(target.client, [{ ...archive, records: { [kind]: records } }]);
    const costs = await take();
    reportRequests(`import of ${IMPORTED_RUNS} runs' ${kind}`, costs, baseline);
    report("  rows written", total(costs, "written"), { unit: "" });
  }

  for (const runId of Array.from({ length: 5 }, () => randomUUID()))
    for (let floor = 0; floor < 100; floor++) await target.post(eventOf(runId, floor, 0, "room_entered"));
  await target.deliver();
  reportRequests("500 events that waited", await take(), baseline);
}

/** Each account plays one visit on one connection while it syncs events and a note on another. */
async function benchCrowd(worker, root) {
  async function play(machine) {
    const [runId, began] = [randomUUID(), performance.now()];
    for (const floor of [1, 2, 3]) await machine.post(eventOf(runId, floor, 0, "room_entered"));
    await machine.post({ edit: { id: runId, kind: "note", npc: "DARV", noteId: runId, text: runId } });
    await Promise.all([visit(machine.player), machine.sync()]);
    const { characters, runs, history } = await machine.sync();
    // The bonus, then +2, -2 and +2; the visit's note and the player's; seven lines.
    const found = [characters.DARV.affection, characters.DARV.notes.length, history.DARV.length, runs[runId]?.summary];
    return { isWhole: found.join() === "4,2,7,The climber is climbing on floor 3.", ms: performance.now() - began };
  }
  const machines = [];
  while (machines.length <= ACCOUNTS) machines.push(await machineAt(worker, root));
  const alone = await play(machines.pop());
  const began = performance.now();
  const results = await Promise.allSettled(machines.map(play));
  report(`${ACCOUNTS} at once, beside one at a time`, (performance.now() - began) / 1000, {
    unit: "s",
    baseline: (alone.ms * ACCOUNTS) / 1000,
  });
  for (const { reason } of results.filter(({ reason }) => reason).slice(0, 3)) console.error(reason);
  report("  accounts with an error or a loss", results.filter(({ value }) => !value?.isWhole).length, {
    unit: "",
    most: 0,
  });
}

export async function benchHosted() {
  console.log("\nHosting, through the relay's own client, on workerd and local D1");
  const root = mkdtempSync(join(tmpdir(), "spirelink-bench-"));
  const worker = await startWorker();
  try {
    await worker.stage({ CAPS: { recordsPerAccount: 1e9 } });
    const all = [];
    await benchHistory(worker, root, all);
    await benchCrowd(worker, root);
    const crowd = await worker.costs();
    report("  requests", crowd.length, { unit: "" });
    report("  answered with a fault", crowd.filter(({ status }) => status >= 500).length, { unit: "", most: 0 });
    const most = (name) => [...all.flat(), ...crowd].reduce((most, cost) => Math.max(most, cost[name]), 0);
    report("most D1 round trips in a request", most("trips"), { unit: "", most: 50 });
    report("most parameters in a statement", most("parameters"), { unit: "", most: 100 });
    report("statements that scan a table", (await worker.scans()).length, { unit: "", most: 0 });
  } finally {
    await worker.stop();
    rmSync(root, { recursive: true, force: true });
  }
}
