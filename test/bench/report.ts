import { percentile } from "./process.ts";

/** A fight's decision, in ms. */
export const DECISION_BUDGET = { median: 15, p99: 150 };

/** Prints a figure beside its baseline and its budget: `most`, `times` the baseline, or `least`. A miss fails the run. */
export function report(what, figure, { unit, baseline, most, times, least }) {
  const misses = figure > (most ?? baseline * times) || figure < least;
  const beside =
    baseline === undefined
      ? ""
      : `baseline ${baseline.toFixed(2)}${times ? ` (x${(figure / baseline).toFixed(2)})` : ""}`;
  const limit = times ? `x${times}` : least === undefined ? most : `the floor of ${least}`;
  const budget = limit === undefined ? "" : `${misses ? "MISSES" : least === undefined ? "within" : "meets"} ${limit}`;
  console.log(`  ${what.padEnd(38)}${figure.toFixed(2).padStart(9)} ${unit.padEnd(4)} ${beside.padEnd(26)} ${budget}`);
  if (misses) process.exitCode = 1;
}

/** Decisions' times against their budget, beside those of a bare server or client. */
export function reportDecisions(times, bareTimes) {
  for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 }))
    report(name, percentile(times, share), {
      unit: "ms",
      baseline: percentile(bareTimes, share),
      most: DECISION_BUDGET[name],
    });
}
