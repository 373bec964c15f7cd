// How often `review` would have made the card choices of real winning runs. Nothing is fitted to these runs.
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

test("review agrees with more of the winning solo runs' card choices than any rule that needs no thought", async () => {
  const planner = new PlannerThread(console.error);
  onTestFinished(() => planner.close());
  const choices = [];
  for (const file of runFilesIn(layOutSamples())) {
    const run = await readFinishedRun(file);
    if (run.outcome !== "victory" || run.players > 1) continue;
    for (const past of decisionsOf(rebuild(run)).filter(({ kind }) => kind === "card_reward")) {
      const { judgement } = await planner.ask({ kind: "review", run: past.run, decision: past.decision }, {});
      choices.push({ ...verdictOn(past, judgement), character: run.character });
    }
  }
  const groups = { all: choices };
  for (const choice of choices)
    for (const name of [choice.character, `act ${choice.act}`]) groups[name] = [...(groups[name] ?? []), choice];
  const rowOf = (some) => ({
    choices: some.length,
    ...Object.fromEntries(
      Object.entries(SCORES).map(([name, score]) => [name, +(100 * shareOf(some, score)).toFixed(1)]),
    ),
  });
  console.table(Object.fromEntries(Object.entries(groups).map(([name, some]) => [name, rowOf(some)])));
  const agreed = shareOf(choices, SCORES.agrees);
  console.log(`We take more often: ${misjudged(choices, 1)}\nWe take less often: ${misjudged(choices, -1)}`);
  console.log(`${(100 * agreed).toFixed(1)} % ${agreed < TARGET ? "MISSES" : "meets"} the target of ${100 * TARGET} %`);
  expect(choices.length).toBeGreaterThan(1000);
  for (const name of ["first card", "always skip", "random"])
    expect(agreed, name).toBeGreaterThan(shareOf(choices, SCORES[name]));
});
