// How often `review` would have made the card choices of real winning runs. Cards' popularity is fitted to other runs.
// How much it counts was chosen on half of these, so the other half is the measure.
import { basename } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PlannerThread } from "../../relay/driver/planning/thread.ts";
import { readFinishedRun } from "../../relay/links/saves/finished.ts";
import { decisionsOf } from "../../relay/review/decisions.ts";
import { rebuild } from "../../relay/review/rebuild.ts";
import { verdictOn } from "../../relay/review/verdict.ts";
import { layOutSamples, runFilesIn } from "./sample-saves.ts";

const TARGET = 0.45;

const shareOf = (choices, score) => choices.reduce((sum, choice) => sum + score(choice), 0) / choices.length;
const SCORES = {
  agrees: ({ taken, advised }) => +(taken === advised),
  // The file lists the pick first, so this is the first by name.
  "first card": ({ taken, options }) => +(taken === options[0]),
  "always skip": ({ taken }) => +(taken === "skip"),
  random: ({ options }) => 1 / options.length,
  "we skip": ({ advised }) => +(advised === "skip"),
};

/** Those that we take far more often than the players, or with `sign` -1 far less. */
function misjudged(choices, sign) {
  const times = (field, id) => choices.filter((choice) => choice[field] === id).length;
  return [...new Set(choices.flatMap(({ options }) => options))]
    .map((id) => ({ id, ours: times("advised", id), theirs: times("taken", id) }))
    .filter(({ id }) => id !== "skip")
    .sort((a, b) => sign * (b.ours - b.theirs - a.ours + a.theirs))
    .slice(0, 10)
    .map(({ id, ours, theirs }) => `${id} ${ours}:${theirs}`)
    .join(", ");
}

test("review agrees with 45 % of the winning solo runs' card choices", async () => {
  const planner = new PlannerThread(console.error);
  onTestFinished(() => planner.close());
  const choices = [];
  let runs = 0;
  for (const file of runFilesIn(layOutSamples()).sort((a, b) => basename(a).localeCompare(basename(b)))) {
    const run = await readFinishedRun(file);
    if (run.outcome !== "victory" || run.players > 1) continue;
    const half = runs++ % 2 === 0 ? "tuning half" : "unseen half";
    for (const past of decisionsOf(rebuild(run)).filter(({ kind }) => kind === "card_reward")) {
      const { judgement } = await planner.ask({ kind: "review", run: past.run, decision: past.decision }, {});
      choices.push({ ...verdictOn(past, judgement), character: run.character, half });
    }
  }
  const groups = { all: choices };
  for (const choice of choices)
    for (const name of [choice.half, choice.character, `act ${choice.act}`])
      groups[name] = [...(groups[name] ?? []), choice];
  const rowOf = (some) => ({
    choices: some.length,
    ...Object.fromEntries(
      Object.entries(SCORES).map(([name, score]) => [name, +(100 * shareOf(some, score)).toFixed(1)]),
    ),
  });
  console.table(Object.fromEntries(Object.entries(groups).map(([name, some]) => [name, rowOf(some)])));
  console.log(`We take more often: ${misjudged(choices, 1)}\nWe take less often: ${misjudged(choices, -1)}`);
  expect(choices.length).toBeGreaterThan(1000);
  expect(shareOf(groups["unseen half"], SCORES.agrees)).toBeGreaterThanOrEqual(TARGET);
});
