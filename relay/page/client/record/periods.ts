// Gathers days into as many columns as a chart has room for.
import type { Stats } from "../../../../worker/api/past.ts";
import { type Score, sumOf } from "./score.ts";

export type Unit = "day" | "week" | "month";
/** `start` is its first midnight, as if in UTC. */
export type Period = Score & { start: number };

const DAY_MS = 86_400_000;
const MOST_PERIODS = 36;

/** Each numbers its periods from 1970, whose first Monday was on the fifth. */
const UNITS: Record<Unit, { numberOf(at: number): number; startOf(number: number): number }> = {
  day: { numberOf: (at) => at / DAY_MS, startOf: (number) => number * DAY_MS },
  week: { numberOf: (at) => Math.floor((at / DAY_MS - 4) / 7), startOf: (number) => (7 * number + 4) * DAY_MS },
  month: {
    numberOf: (at) => 12 * (new Date(at).getUTCFullYear() - 1970) + new Date(at).getUTCMonth(),
    startOf: (number) => Date.UTC(1970, number),
  },
};

/** Those with no run are kept, so that time runs evenly. A run from the future, by a wrong clock, is left out. */
export function periodsOf(days: Stats["days"], now: number): { unit: Unit; periods: Period[] } {
  const dated = days.map((score) => ({ ...score, at: Date.parse(score.day) })).filter(({ at }) => at < now + DAY_MS);
  const [first, last] = [dated[0]?.at, dated.at(-1)?.at];
  if (first === undefined || last === undefined) return { unit: "day", periods: [] };
  const countIn = (unit: Unit): number => UNITS[unit].numberOf(last) - UNITS[unit].numberOf(first) + 1;
  const unit = (["day", "week"] as const).find((unit) => countIn(unit) <= MOST_PERIODS) ?? "month";
  const [{ numberOf, startOf }, length] = [UNITS[unit], Math.min(MOST_PERIODS, countIn(unit))];
  const periods = Array.from({ length }, (_, place) => {
    const number = numberOf(last) - length + 1 + place;
    return { start: startOf(number), ...sumOf(dated.filter(({ at }) => numberOf(at) === number)) };
  });
  return { unit, periods };
}
