// How well the planner plays a real player's fights, and how true its chances of winning are. `real-plans.ts` plays them.
import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { bundle } from "./process.ts";
import { report } from "./report.ts";

/** A fifth of the range with fewer fights says too little. */
const LEAST_FIGHTS = 50;
const MOST_POINTS_OFF = 10;

const mean = (results, of) => results.reduce((sum, result) => sum + Number(of(result)), 0) / results.length;

export async function benchPlanner() {
  const folder = process.env.SPIRELINK_REFERENCE;
  if (!folder)
    return console.log("\nThe planner is skipped: SPIRELINK_REFERENCE must name the reference data's folder.");
  const [script, parts] = [await bundle("real-plans"), availableParallelism()];
  const play = (_, part) => promisify(execFile)(process.execPath, [script, folder, String(part), String(parts)]);
  const results = (await Promise.all(Array.from({ length: parts }, play))).flatMap(({ stdout }) => JSON.parse(stdout));

  console.log(`\n${results.length} simulated fights on the planner's own rules, beside a quick policy with no search`);
  const bosses = results.filter(({ room }) => room === "boss");
  for (const [what, fights, field, unit] of [
    ["HP lost a fight", results, "hpLost", "HP"],
    ["fights won", results, "won", "%"],
    ["bosses won", bosses, "won", "%"],
  ]) {
    const figure = (policy) => (unit === "%" ? 100 : 1) * mean(fights, (result) => result[policy][field]);
    report(what, figure("planned"), { unit, baseline: figure("quick") });
  }
  for (let fifth = 0; fifth < 5; fifth++) {
    const fights = results.filter(({ stated }) => Math.min(4, Math.floor(5 * stated)) === fifth);
    if (fights.length === 0) continue;
    const [stated, won] = [mean(fights, (result) => result.stated), mean(fights, ({ planned }) => planned.won)];
    const what = `${fights.length} stated at ${Math.round(100 * stated)} %, ${Math.round(100 * won)} % won`;
    report(what, 100 * Math.abs(stated - won), {
      unit: "off",
      most: fights.length < LEAST_FIGHTS ? undefined : MOST_POINTS_OFF,
    });
  }
}
