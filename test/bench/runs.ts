// How many whole runs the planner wins on its own rules, and how long a screen takes. `planned-runs.ts` plays them.
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { bundle, percentile } from "./process.ts";
import { report } from "./report.ts";

/** In ms. */
const SCREEN_BUDGET = { median: [0.5, 150], p99: [0.99, 1000] };
const ASCENSIONS = [0, 8];
/** For each character and Ascension. */
const RUNS = process.env.SPIRELINK_RUNS ?? "8";

/** Wilson's, at 95 %, in percent. */
function interval(wins, runs) {
  const z = 1.96;
  const reach = z * Math.sqrt((wins * (runs - wins)) / runs + z ** 2 / 4);
  return [-reach, reach].map((side) => Math.round((100 * (wins + z ** 2 / 2 + side)) / (runs + z ** 2))).join(" to ");
}

export async function benchRuns() {
  const [script, parts] = [await bundle("planned-runs"), availableParallelism()];
  for (const ascension of ASCENSIONS) {
    const play = (_, part) =>
      promisify(execFile)(process.execPath, [script, ...[ascension, RUNS, part, parts].map(String)], {
        maxBuffer: 2 ** 28,
      });
    const runs = (await Promise.all(Array.from({ length: parts }, play))).flatMap(({ stdout }) => JSON.parse(stdout));
    console.log(
      `\n${runs.length} simulated runs at Ascension ${ascension}. A screen's time is beside a fight decision's`,
    );
    for (const who of ["all", ...new Set(runs.map(({ character }) => character))]) {
      const own = runs.filter(({ character }) => who === "all" || character === who);
      const wins = own.filter(({ won }) => won).length;
      report(`${who}: ${wins} won (${interval(wins, own.length)} %)`, (100 * wins) / own.length, { unit: "%" });
    }
    console.log(`  Lost by act: ${[1, 2, 3].map((act) => runs.filter((run) => !run.won && run.act === act).length)}`);
    for (const [name, [share, most]] of Object.entries(SCREEN_BUDGET)) {
      const [figure, baseline] = ["screens", "fights"].map((kind) =>
        percentile(
          runs.flatMap(({ times }) => times[kind]),
          share,
        ),
      );
      report(`a screen's ${name}`, figure, { unit: "ms", baseline, most });
    }
  }
}
