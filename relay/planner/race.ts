// Compares options on shared samples of luck, and stops sampling each one once it has fallen behind.

import { ROUNDING } from "./search.ts";

export interface Work {
  /** Moves simulated so far. */
  spent: number;
  cancelled: () => boolean;
}

export interface Race<Option> {
  options: readonly Option[];
  /** What the option comes to with that sample's luck. */
  sample: (option: Option, sample: number) => number;
  /** What an option is taken to be worth, given the mean of that many samples. */
  estimate: (option: Option, mean: number, samples: number) => number;
  /** The samples that are taken, while the budget lasts, before an option can be found to be behind. */
  least: number;
  budget: number;
}

const MOST_SAMPLES = 40;
/** In standard errors. */
const BEHIND = 1.5;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function errorOfGap(first: readonly number[], second: readonly number[]): number {
  const gaps = first.map((value, at) => value - (second[at] ?? 0));
  const centre = mean(gaps);
  // A few samples can agree by luck.
  const variance = (1 + gaps.reduce((sum, gap) => sum + (gap - centre) ** 2, 0)) / (gaps.length - 1);
  return Math.sqrt(variance / gaps.length);
}

/** Gives each option's worth. One that dropped out is placed by how far it was behind the winner by then. */
export function race<Option>({ options, sample, estimate, least, budget }: Race<Option>, work: Work): number[] {
  const entries = options.map((option) => ({ option, values: [] as number[] }));
  type Entry = (typeof entries)[number];
  const worthOf = ({ option, values }: Entry, samples = values.length): number =>
    estimate(option, mean(values.slice(0, samples)), samples);
  const start = work.spent;
  let running = entries;
  for (let samples = 1; samples <= MOST_SAMPLES; samples++) {
    for (const { option, values } of running) values.push(sample(option, samples));
    running = running.toSorted((a, b) => worthOf(b) - worthOf(a));
    const used = (work.spent - start) / budget;
    if (used + used / samples / 2 >= 1 || work.cancelled()) break;
    // The budget goes to fewer and fewer.
    running = running.slice(0, Math.max(2, Math.ceil(entries.length * (1 - used) ** 2)));
    if (samples < least) continue;
    const leader = running[0] as Entry;
    running = running.filter(
      (other) => worthOf(leader) - worthOf(other) <= BEHIND * errorOfGap(leader.values, other.values),
    );
    if (running.length === 1) break;
  }
  const winner = running[0] as Entry;
  return entries.map((entry) =>
    entry === winner
      ? worthOf(winner)
      : worthOf(winner) + Math.min(-2 * ROUNDING, worthOf(entry) - worthOf(winner, entry.values.length)),
  );
}
