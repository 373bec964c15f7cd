/** Prints a figure beside its baseline and its budget. A miss fails the run. */
export function report(what, figure, { unit, baseline, most, times }) {
  const limit = most ?? baseline * times;
  const beside =
    baseline === undefined
      ? ""
      : `baseline ${baseline.toFixed(2)}${times ? ` (x${(figure / baseline).toFixed(2)})` : ""}`;
  const budget =
    limit === undefined || Number.isNaN(limit)
      ? ""
      : `${figure <= limit ? "within" : "MISSES"} ${times ? `x${times}` : most}`;
  console.log(`  ${what.padEnd(38)}${figure.toFixed(2).padStart(9)} ${unit.padEnd(4)} ${beside.padEnd(26)} ${budget}`);
  if (figure > limit) process.exitCode = 1;
}
