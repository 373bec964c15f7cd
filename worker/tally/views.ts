// The totals as the player sees them, and as the characters are told them.
import { killerOf, nameOf, rankOf } from "../api/names.ts";
import type { Stats } from "../api/past.ts";
import { Npc } from "../api/talk.ts";
import { dayOf } from "../dialogue/affection.ts";
import type { Known } from "../dialogue/book.ts";
import { type Sums, sumsOf, type Totals } from "./totals.ts";

type Score = Pick<Stats, "runs" | "wins">;

const DAY_MS = 24 * 60 * 60 * 1000;

const scoreOf = ({ runs = 0, wins = 0 }: Sums): Score => ({ runs, wins });
const mostRunsFirst = <T extends Sums>(all: T[]): T[] =>
  all.sort((a, b) => (b.runs ?? 0) - (a.runs ?? 0) || (b.wins ?? 0) - (a.wins ?? 0));

const runsIn = ({ ends }: Totals): number => Object.values(ends).reduce((sum, { length }) => sum + length, 0);

/** An end that is not known breaks either streak. */
function streaksOf({ ends: { victory, death, abandoned, unknown } }: Totals): Pick<Stats, "winStreak" | "lossStreak"> {
  function since(counted: number[][], breaking: number[][]): number {
    const last = Math.max(...breaking.map((ends) => ends.at(-1) ?? -Infinity));
    return counted.reduce((sum, ends) => sum + ends.length - 1 - ends.findLastIndex((end) => end <= last), 0);
  }
  return {
    winStreak: since([victory], [death, abandoned, unknown]),
    lossStreak: since([death, abandoned], [victory, unknown]),
  };
}

function bestStreakOf({ ends: { victory, ...others } }: Totals): number {
  const breaks = Object.values(others)
    .flat()
    .sort((a, b) => a - b);
  let [best, streak, next] = [0, 0, 0];
  for (const end of victory) {
    for (; (breaks[next] ?? Infinity) < end; next++) streak = 0;
    best = Math.max(best, ++streak);
  }
  return best;
}

function charactersOf(totals: Totals): Stats["characters"] {
  const all = new Map<string, Stats["characters"][number]>();
  for (const [name, sums] of sumsOf(totals, "climber")) {
    const [, ascension = "", character = ""] = /^([^/]*)\/(.*)/s.exec(name) ?? [];
    const [{ runs, wins }, row] = [scoreOf(sums), all.get(character)];
    const ascensions = [
      ...(row?.ascensions ?? []),
      { ascension: ascension ? Number(ascension) : undefined, runs, wins },
    ];
    ascensions.sort((a, b) => (a.ascension ?? Infinity) - (b.ascension ?? Infinity));
    const score = { runs: runs + (row?.runs ?? 0), wins: wins + (row?.wins ?? 0) };
    all.set(character, { character: character || undefined, ...score, ascensions });
  }
  return mostRunsFirst([...all.values()]);
}

function daysOf({ ends }: Totals, utcOffset: number): Stats["days"] {
  const days = new Map<number, Score>();
  for (const [outcome, seconds] of Object.entries(ends))
    for (const second of seconds) {
      const day = dayOf((second + utcOffset * 60) * 1000);
      const { runs, wins } = scoreOf(days.get(day) ?? {});
      days.set(day, { runs: runs + 1, wins: wins + Number(outcome === "victory") });
    }
  return [...days]
    .sort(([a], [b]) => a - b)
    .map(([day, score]) => ({ day: new Date(day * DAY_MS).toJSON()?.slice(0, 10) ?? "", ...score }));
}

const killersOf = (totals: Totals): { id: string; runs: number }[] =>
  mostRunsFirst(sumsOf(totals, "killer").map(([id, { runs = 0 }]) => ({ id, runs })));

export function statsOf(totals: Totals, utcOffset: number): Omit<Stats, "isCounting"> {
  const { victory, death, abandoned, unknown } = totals.ends;
  return {
    ...{ runs: runsIn(totals), wins: victory.length },
    ...{ deaths: death.length, abandoned: abandoned.length, unknown: unknown.length },
    ...{ ...streaksOf(totals), bestStreak: bestStreakOf(totals) },
    characters: charactersOf(totals),
    days: daysOf(totals, utcOffset),
    killers: killersOf(totals).map(({ id, runs }) => ({ id, name: nameOf(id), runs })),
    encounters: sumsOf(totals, "encounter")
      .map(([id, { fights = 0, hpLost = 0 }]) => ({ id, name: nameOf(killerOf(id)), rank: rankOf(id), fights, hpLost }))
      .sort((a, b) => b.hpLost - a.hpLost),
  };
}

export function knownOf(totals: Totals): Known {
  const met: Known["met"] = {};
  for (const npc of Npc.options) {
    const sums = totals.sums[`met/${npc}`];
    if (!sums) continue;
    const [gift] = mostRunsFirst(sumsOf(totals, `gift/${npc}`).map(([id, sums]) => ({ id, ...scoreOf(sums) })));
    met[npc] = { ...scoreOf(sums), visits: sums.visits ?? 0, unknown: sums.unknown ?? 0, gift };
  }
  return {
    ...{ runs: runsIn(totals), wins: totals.ends.victory.length, unknown: totals.ends.unknown.length },
    ...{ hasSaves: sumsOf(totals, "saved").length > 0, ...streaksOf(totals), killer: killersOf(totals)[0], met },
  };
}
