import { expect, test } from "vitest";
import { affectionHistory, takeChanges } from "../../../relay/memory/sync/affection.ts";

/** Each change is [run or none, minute, delta]. They come a page each, or all in one. */
function chartOf(changes) {
  const log = changes.map(([runId, minute, delta]) => ({ npc: "DARV", runId, at: minute * 60_000, delta }));
  const [paged, whole] = [{}, {}];
  for (const change of log) takeChanges(paged, [change]);
  takeChanges(whole, log);
  expect(paged).toEqual(whole);
  return affectionHistory({ affection: whole }, "DARV").map(({ runId = "talk", affection }) => `${runId} ${affection}`);
}

const MORNING = [
  [undefined, 1, 2],
  [undefined, 2, 2],
  ["a", 10, 9],
  ["a", 40, 6],
];

test.each([
  ["talks, then a run", MORNING, ["talk 4", "a 19"]],
  [
    "a talk later that day leaves the run's point where it was",
    [...MORNING, [undefined, 50, 2]],
    ["talk 4", "a 19", "talk 21"],
  ],
  [
    "a talk in the middle of a run shows affection as it stood",
    [...MORNING.slice(2, 3), [undefined, 20, 3], MORNING[3]],
    ["talk 12", "a 18"],
  ],
  ["a talk that arrives late takes its own place", [...MORNING.slice(2), ...MORNING.slice(0, 2)], ["talk 4", "a 19"]],
  ["each day has its point", [MORNING[0], [undefined, 24 * 60, 3]], ["talk 2", "talk 5"]],
])("%s", (_name, changes, points) => expect(chartOf(changes)).toEqual(points));
