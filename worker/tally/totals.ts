// Sums over an account's finished runs. Adding and taking away can come in any order, and give the same.
import type { Known } from "../dialogue/book.ts";
import { type Counted, type CountedId, isSaved, type Outcome, standsFor } from "./counted.ts";

type Measure = "runs" | "wins" | "unknown" | "visits" | "fights" | "hpLost";
export type Sums = Partial<Record<Measure, number>>;
type Topic = "saved" | "climber" | "killer" | "encounter" | "met" | "gift";

export interface Totals {
  /** The place in the account's sequence up to which each list has been counted. */
  through: { runs: number; past: number };
  /** When each run ended, in seconds and in order. No sum could give a streak. */
  ends: Record<Outcome, number[]>;
  /** Under a topic and a name, as in `killer/VANTOM`. A sum of 0 is absent. */
  sums: Record<string, Sums>;
}

/** All of it is worked out from `runs` and `past`, so it is never exported or merged. */
export type Tallies = {
  totals?: Totals;
  /** What the characters are told. A line reads this alone. */
  known?: Known;
  [id: CountedId]: Counted;
};

export const newTotals = (): Totals => ({
  through: { runs: 0, past: 0 },
  ends: { victory: [], death: [], abandoned: [], unknown: [] },
  sums: {},
});

/** By name, so that ties fall the same way in every account. */
export const sumsOf = ({ sums }: Totals, topic: Topic | `gift/${string}`): [name: string, sums: Sums][] =>
  Object.keys(sums)
    .filter((key) => key.startsWith(`${topic}/`))
    .sort()
    .map((key) => [key.slice(topic.length + 1), sums[key] ?? {}]);

function add(totals: Totals, id: CountedId, counted: Counted, sign: 1 | -1): void {
  const { sketch, outcome, killer, met, fights = [], within } = counted;
  if (within.length > 0) return;
  function addTo(topic: Topic, name: string, amounts: Sums): void {
    const [key, sums] = [`${topic}/${name}`, totals.sums[`${topic}/${name}`] ?? {}];
    for (const [measure, amount] of Object.entries(amounts) as [Measure, number][]) {
      sums[measure] = (sums[measure] ?? 0) + sign * amount;
      if (sums[measure] === 0) delete sums[measure];
    }
    if (Object.keys(sums).length > 0) totals.sums[key] = sums;
    else delete totals.sums[key];
  }
  const score = { runs: 1, wins: Number(outcome === "victory") };
  addTo("climber", `${sketch.ascension ?? ""}/${sketch.character ?? ""}`, score);
  if (isSaved(id)) addTo("saved", "", { runs: 1 });
  if (killer) addTo("killer", killer, { runs: 1 });
  for (const [encounter, hpLost] of fights) addTo("encounter", encounter, { fights: 1, hpLost });
  for (const [npc, { visits, gifts }] of Object.entries(met)) {
    addTo("met", npc, { ...score, visits, unknown: Number(outcome === "unknown") });
    for (const gift of gifts) addTo("gift", `${npc}/${gift}`, score);
  }

  const [ends, second] = [totals.ends[outcome], Math.floor(sketch.seenAt / 1000)];
  const place = ends.findLastIndex((end) => end <= second);
  if (sign > 0) ends.splice(place + 1, 0, second);
  else ends.splice(place, 1);
}

/** `all` must hold whatever this run was counted as before, and every run that could be the same one. */
export function count(totals: Totals, all: Map<CountedId, Counted>, id: CountedId, counted: Counted): void {
  function replace(id: CountedId, next: Counted): void {
    const earlier = all.get(id);
    if (earlier) add(totals, id, earlier, -1);
    add(totals, id, next, 1);
    all.set(id, next);
  }
  const others = [...all].filter(([otherId]) => otherId !== id);
  const within = others.filter((other) => standsFor(other, [id, counted])).map(([otherId]) => otherId);
  replace(id, { ...counted, within: within.sort() });
  for (const [otherId, other] of others) {
    const isWithin = standsFor([id, counted], [otherId, other]);
    if (isWithin === other.within.includes(id)) continue;
    const within = isWithin ? [...other.within, id].sort() : other.within.filter((each) => each !== id);
    replace(otherId, { ...other, within });
  }
}
