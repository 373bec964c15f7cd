import { expect, test } from "vitest";
import { isSameRun, savedRunOf } from "../../worker/api/same-run.ts";
import { DAY, HOUR, MINUTE } from "../support/past.ts";

const RELICS = ["BURNING_BLOOD", "POMANDER", "ANCHOR", "VAJRA", "LANTERN", "SAI"];
const FACTS = { character: "IRONCLAD", ascension: 3, players: 1, floor: 20, relics: RELICS, outcome: "death" };
/** It began at 0, and was played for an hour. */
const SAVED = { ...FACTS, key: "a", startedAt: 0, seenAt: HOUR, lostRelics: [] };
const first = (count) => RELICS.slice(0, count);
const GOING = { outcome: undefined, floor: 1, relics: first(1) };

test.each([
  ["its key, whatever else was seen", true, { key: "a", seenAt: 99 * DAY, character: "SILENT" }],
  ["another key, as when a seed is played again", false, { key: "b" }],
  ["another key in co-op, where a guest's start time changes", true, { key: "b", players: 2 }, { players: 2 }],
  ["the same end, on time", true, {}],
  ["the same relics, after a pause of days", true, { seenAt: 9 * DAY }],
  ["the same relics, months later", false, { seenAt: 60 * DAY }],
  ["an end from before it began", false, { seenAt: -MINUTE }],
  ["another character", false, { character: "SILENT" }],
  ["another Ascension", false, { ascension: 4 }],
  ["a death on an earlier floor", false, { floor: 19 }],
  ["a death, where it was won", false, {}, { outcome: "victory" }],
  ["a death, where it was abandoned", true, {}, { outcome: "abandoned" }],
  ["a win, with the floor that a mod shows after it", true, { outcome: "victory", floor: 21 }, { outcome: "victory" }],
  ["other relics", false, { relics: ["BURNING_BLOOD", "LAVA_ROCK", "ANCHOR"] }],
  ["relics that it had only later", false, { ...GOING, seenAt: MINUTE, relics: ["BURNING_BLOOD", "SAI"] }],
  [
    "a relic that it traded away",
    true,
    { ...GOING, seenAt: MINUTE, relics: ["BURNING_BLOOD", "OLD"] },
    { lostRelics: ["OLD"] },
  ],
  [
    "a guessed death, in a run that went on to win",
    true,
    { outcome: "probable_death", floor: 9, relics: first(3) },
    { outcome: "victory" },
  ],
  [
    "an end that was not seen, dated by the next day's run",
    true,
    { outcome: "unknown", floor: 4, relics: first(2), seenAt: DAY },
  ],
  ["a short run's death, on time", true, { relics: first(2) }, { relics: first(2) }],
  ["a short run's death, a day later", false, { relics: first(2), seenAt: DAY }, { relics: first(2) }],
  [
    "a short run's death, before this one can have ended",
    false,
    { relics: first(2), seenAt: MINUTE },
    { relics: first(2) },
  ],
  ["a run that was last seen while this one was played", true, { ...GOING, seenAt: MINUTE }],
  ["the run that was begun just after it", false, { ...GOING, seenAt: HOUR + MINUTE }],
])("a watched run with %s: %s", (_name, expected, watched, saved = {}) => {
  expect(isSameRun({ ...FACTS, seenAt: HOUR, ...watched }, { ...SAVED, ...saved })).toBe(expected);
});

test("an end that was noticed as the next run began belongs to the run that stopped on that floor", () => {
  const [own, next] = [
    { ...SAVED, floor: 3 },
    { ...SAVED, key: "b", startedAt: 2 * HOUR, seenAt: 3 * HOUR },
  ];
  const watched = { ...FACTS, outcome: "unknown", floor: 3, relics: first(2), seenAt: 2 * HOUR + 5000 };
  expect([savedRunOf(watched, [own, next]), savedRunOf(watched, [next, own])]).toEqual([own, own]);
});
