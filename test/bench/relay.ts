// The relay's size, start and idle memory.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { x } from "tinyexec";
import { freePort, launch, percentile } from "./process.ts";
import { report } from "./report.ts";

const STARTS = 11;

export const startBare = () => launch((port) => [join(import.meta.dirname, "bare-server.mjs"), port]);

export const BUNDLE = join(import.meta.dirname, "../../dist/spirelink.js");

/** Its Worker's address is one where nothing listens. */
export async function startRelay({ env, args = [], entry = BUNDLE } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), "spirelink-bench-"));
  const usual = ["start", "--autopilot", "--data-dir", dataDir, "--server", "http://127.0.0.1:1"];
  const relay = await launch((port) => [entry, ...usual, "--port", port, ...args], env);
  return { ...relay, stop: () => relay.stop().then(() => rmSync(dataDir, { recursive: true })) };
}

/** As a player's does with the game closed, it keeps looking for STS2MCP. */
const startIdle = async () => startRelay({ env: { SPIRELINK_STS2MCP_PORT: String(await freePort()) } });

export async function benchRelay() {
  console.log(`\nThe relay, beside bare node:http (median of ${STARTS} starts)`);
  const { stdout } = await x("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], { throwOnError: true });
  report("installed size", Object.values(JSON.parse(stdout))[0].unpackedSize / 1e6, { unit: "MB", most: 25 });

  const runs = { relay: [], bare: [] };
  for (let i = 0; i < STARTS; i++) {
    for (const [name, start] of Object.entries({ relay: startIdle, bare: startBare })) {
      const server = await start();
      await pause(300);
      runs[name].push({ ms: server.startMs, megabytes: await server.megabytes() });
      await server.stop();
    }
  }
  const median = (name, field) =>
    percentile(
      runs[name].map((run) => run[field]),
      0.5,
    );
  report("start, to the first answer", median("relay", "ms"), {
    unit: "ms",
    baseline: median("bare", "ms"),
    times: 3,
  });
  report("idle memory", median("relay", "megabytes"), {
    unit: "MB",
    baseline: median("bare", "megabytes"),
    times: 1.8,
  });
}
