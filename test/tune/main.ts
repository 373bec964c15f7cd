// `npm run tune` fits the planner's weights in the arena and writes them into the source. The same code gives the same
// weights, on any number of cores. Each fight is played twice, with all weights nudged one way and then the other, and
// the differences add up to a slope (an evolution strategy, on the weights' logarithms).
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { roll } from "../../relay/game/index.ts";
import { planTurn } from "../../relay/planner/plan.ts";
import { seenFight } from "../../relay/planner/seen.ts";
import { WEIGHTS } from "../../relay/planner/weights.ts";
import { playFight } from "../arena/arena.ts";
import { round } from "../arena/fights.ts";
import { START } from "./start.ts";

/** Benchmarks and tests use seeds below this. */
const FIRST_SEED = 1000;
const NAMES = Object.keys(START);
/** These two are shares near 1, where a small change is a large one. */
const nudgeOf = (name) => (name === "patience" ? 0.05 : name === "shortfall" ? 0.2 : 0.3);
/** A smaller search plays nearly as well, in a third of the time. */
const EFFORT = 0.15;
/** A death costs this much on top of the HP. */
const DEATH = 10;

const weightsAt = (point) => ({
  ...WEIGHTS,
  ...Object.fromEntries(NAMES.map((name, at) => [name, START[name] * Math.exp(nudgeOf(name) * point[at])])),
});

async function slopeOf({ point, seed }) {
  const dice = { seed };
  const slope = NAMES.map(() => 0);
  const setups = round(seed);
  let mean = 0;
  for (const setup of setups) {
    const signs = NAMES.map(() => 2 * roll(dice, 2) - 1);
    for (const side of [1, -1]) {
      const weights = weightsAt(point.map((value, at) => value + side * signs[at]));
      const { hpLost, won } = await playFight(
        setup,
        (fight) => planTurn(seenFight(fight), { weights, effort: EFFORT, looksAhead: false }).command,
      );
      const cost = (hpLost + (won ? 0 : DEATH)) / (2 * setups.length);
      mean += cost;
      for (const at of slope.keys()) slope[at] += side * signs[at] * cost;
    }
  }
  return { slope, mean };
}

async function tune({ steps, threads, out }) {
  const workers = Array.from({ length: Number(threads) }, () => new Worker(import.meta.filename));
  const ROUNDS_A_STEP = 2;
  let point = NAMES.map(() => 0);
  const late = [];
  for (let step = 0; step < steps; step++) {
    const results = [];
    await Promise.all(
      workers.map(async (worker, first) => {
        for (let at = first; at < ROUNDS_A_STEP; at += workers.length) {
          worker.postMessage({ point, seed: FIRST_SEED + step * ROUNDS_A_STEP + at });
          [results[at]] = await once(worker, "message");
        }
      }),
    );
    const average = (of) => results.reduce((sum, result) => sum + of(result), 0) / ROUNDS_A_STEP;
    point = point.map((value, at) => value - 1.5 * (1 - step / (1.5 * steps)) * average(({ slope }) => slope[at]));
    // The later points are averaged, since each one alone is noisy.
    if (step >= 0.6 * steps - 1) late.push(point);
    console.log(`step ${step + 1} of ${steps}: ${average(({ mean }) => mean).toFixed(2)} HP a fight`);
  }
  await Promise.all(workers.map((worker) => worker.terminate()));

  const fitted = weightsAt(NAMES.map((_, at) => late.reduce((sum, each) => sum + each[at], 0) / late.length));
  const source = readFileSync("relay/planner/weights.ts", "utf8");
  writeFileSync(
    out,
    source.replace(/^( {2}(\w+): )[\d.]+/gm, (_all, start, name) => start + Number(fitted[name].toPrecision(3))),
  );
}

if (isMainThread) {
  const text = (value) => ({ type: "string", default: String(value) });
  const options = {
    steps: text(30),
    threads: text(Math.min(2, availableParallelism())),
    out: text("relay/planner/weights.ts"),
  };
  await tune(parseArgs({ options }).values);
} else parentPort.on("message", async (job) => parentPort.postMessage(await slopeOf(job)));
