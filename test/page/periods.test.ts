import { expect, test } from "vitest";
import { periodsOf } from "../../relay/page/client/record/periods.ts";
import { rateOf } from "../../relay/page/client/record/score.ts";

const NOW = Date.parse("2026-12-01");

// 2 March 2026 is a Monday.
test.each([
  ["days with none between", ["2026-03-01", "2026-03-04"], "day", "2026-03-01", [1, 0, 0, 1]],
  [
    "weeks from Monday",
    ["2026-03-01", "2026-03-02", "2026-03-08", "2026-04-06"],
    "week",
    "2026-02-23",
    [1, 2, 0, 0, 0, 0, 1],
  ],
  [
    "months",
    ["2025-12-31", "2026-01-01", "2026-01-31", "2026-10-01"],
    "month",
    "2025-12-01",
    [1, 2, ...Array(8).fill(0), 1],
  ],
  ["three years at most", ["1970-01-01", "2026-10-01"], "month", "2023-11-01", [...Array(35).fill(0), 1]],
  ["nothing from a wrong clock", ["2026-03-01", "2094-01-01", ""], "day", "2026-03-01", [1]],
])("runs over time: %s", (_name, days, unit, first, runs) => {
  const { periods, ...rest } = periodsOf(
    days.map((day) => ({ day, runs: 1, wins: 0 })),
    NOW,
  );
  expect([rest.unit, periods[0].start, periods.map(({ runs }) => runs)]).toEqual([unit, Date.parse(first), runs]);
});

test.each([
  [9, 9, undefined],
  [0, 10, "0%"],
  [1, 1000, "1%"],
  [45, 168, "27%"],
  [999, 1000, "99%"],
  [10, 10, "100%"],
])("%i wins in %i runs is %s", (wins, runs, rate) => expect(rateOf({ wins, runs })).toBe(rate));
