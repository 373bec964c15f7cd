// What memories cost the player's machine: a first talk, memory while they are open, and a large export.
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { setTimeout as pause } from "node:timers/promises";
import { x } from "tinyexec";
import { readAccess } from "../../relay/access/secret.ts";
import { post } from "../arena/communication-mod.ts";
import { combat } from "../support/pushes.ts";
import { launch, percentile } from "./process.ts";
import { BUNDLE, startBare } from "./relay.ts";
import { report } from "./report.ts";

const STARTS = 11;
const startOn = (dataDir, ...args) =>
  launch((port) => [BUNDLE, "start", "--port", port, "--data-dir", dataDir, ...args]);

export async function benchMemories() {
  console.log(`\nMemories on this machine, from an empty data folder, beside bare node:http (median of ${STARTS})`);
  const runs = [];
  while (runs.length < STARTS) {
    const [dataDir, bare] = [mkdtempSync(join(tmpdir(), "spirelink-bench-")), await startBare()];
    const began = performance.now();
    const relay = await startOn(dataDir, "--with-host");
    const talk = [BUNDLE, "talk", "darv", "--scripted", "--data-dir", dataDir];
    await x(process.execPath, talk, { stdin: "1\n1\n1\n", throwOnError: true });
    const ms = performance.now() - began;
    runs.push({ ms, megabytes: await relay.megabytes(), bareMs: bare.startMs, bareMegabytes: await bare.megabytes() });
    await Promise.all([relay.stop(), bare.stop()]);
    rmSync(dataDir, { recursive: true });
  }
  const median = (field) =>
    percentile(
      runs.map((run) => run[field]),
      0.5,
    );
  report("start, to the end of a first visit", median("ms"), { unit: "ms", baseline: median("bareMs"), most: 2000 });
  report("the relay's memory, with them open", median("megabytes"), { unit: "MB", baseline: median("bareMegabytes") });
}

/** Gives how long each decision took, and the most memory that the relay held, until the work is done. */
async function fightDuring(relay, work) {
  const [times, sizes] = [[], []];
  let isDone = false;
  const done = work.finally(() => (isDone = true));
  for (let turn = 0; !isDone; turn++) {
    const began = performance.now();
    await post(relay.url, combat({ hand: "STRIKE:1", hp: 1 + (turn % 70) }));
    times.push(performance.now() - began);
    sizes.push(await relay.megabytes());
    await pause(50);
  }
  await done;
  return { p99: percentile(times, 0.99), megabytes: Math.max(...sizes) };
}

/** The page's Export, on a folder whose account is at `server`, beside the same relay with no export. */
export async function benchExport(dataDir, server) {
  const relay = await startOn(dataDir, "--server", server);
  try {
    // The sync at its start is over by then.
    await pause(5000);
    const idle = await fightDuring(relay, pause(5000));
    async function download() {
      const asked = `${relay.url}/page/calls/exportAccount?key=${(await readAccess(dataDir)).secret}`;
      const { ticket } = (await (await fetch(asked, { method: "POST", body: "{}" })).json()).result;
      const response = await new Promise((resolve) => get(`${relay.url}/page/export?ticket=${ticket}`, resolve));
      if (response.statusCode !== 200) throw new Error("The export was refused.");
      await finished(response.resume());
    }
    const busy = await fightDuring(relay, download());
    report("the page's export: the relay's memory", busy.megabytes, { unit: "MB", baseline: idle.megabytes });
    report("  a decision meanwhile, p99", busy.p99, { unit: "ms", baseline: idle.p99, most: 150 });
  } finally {
    await relay.stop();
  }
}
