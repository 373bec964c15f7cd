import type { Stats } from "../../worker/api/past.ts";
import { titleOf } from "../../worker/api/title.ts";
import { counted, oneLine, say, warn } from "../basics/terminal.ts";
import { recall } from "../memory/account.ts";
import { NO_PAST } from "../memory/errors.ts";
import { knownStats } from "../memory/past/record.ts";
import type { AccountOptions } from "./options.ts";

type Score = Pick<Stats, "runs" | "wins">;
type Section = [title: string, rows: string[][]];

const SHOWN = { months: 12, killers: 5, encounters: 5 };
/** One bad fight says little of an encounter. */
const FEWEST_FIGHTS = 3;

const scoreOf = ({ runs, wins }: Score): string[] => [`${wins} of ${runs} won`, `${Math.round((100 * wins) / runs)}%`];

function headline({ runs, wins, deaths, abandoned, unknown, winStreak, lossStreak, bestStreak }: Stats): string[] {
  const others = Object.entries({ lost: deaths, abandoned, "with an end that was not seen": unknown });
  const ends = [
    `${wins} won (${scoreOf({ runs, wins })[1]})`,
    ...others.flatMap(([how, count]) => (count ? `${count} ${how}` : [])),
  ];
  const streaks = [
    winStreak > 1 && `You have won your last ${winStreak}.`,
    lossStreak > 1 && `Your last ${lossStreak} ended without a win.`,
    bestStreak > 1 && `Your best streak is ${bestStreak} wins.`,
  ].filter(Boolean);
  return [`${counted(runs, "finished run")}: ${ends.join(", ")}.`, ...(streaks.length > 0 ? [streaks.join(" ")] : [])];
}

function byCharacter({ characters }: Stats): Section {
  const rows = characters.map(({ character, ascensions, ...score }) => {
    const highest = ascensions.findLast(({ ascension, wins }) => ascension && wins)?.ascension;
    return [
      character ? titleOf(character) : "Not seen",
      ...scoreOf(score),
      highest ? `best win: Ascension ${highest}` : "",
    ];
  });
  return ["By character", rows];
}

/** Adds up the scores that share a name, in their order. */
function grouped<T extends Score>(all: T[], nameOf: (each: T) => string): string[][] {
  const sums = new Map<string, Score>();
  for (const each of all) {
    const { runs = 0, wins = 0 } = sums.get(nameOf(each)) ?? {};
    sums.set(nameOf(each), { runs: runs + each.runs, wins: wins + each.wins });
  }
  return [...sums].map(([name, score]) => [name, ...scoreOf(score)]);
}

function byAscension({ characters }: Stats): Section {
  const seen = characters.flatMap(({ ascensions }) => ascensions).filter(({ ascension }) => ascension !== undefined);
  seen.sort((a, b) => (a.ascension ?? 0) - (b.ascension ?? 0));
  return ["By Ascension", grouped(seen, ({ ascension }) => `Ascension ${ascension}`)];
}

function byMonth({ days }: Stats): Section {
  const month = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });
  const dated = days.filter(({ day }) => Date.parse(day) >= 0);
  return ["By month", grouped(dated, ({ day }) => month.format(Date.parse(day))).slice(-SHOWN.months)];
}

const byKiller = ({ killers }: Stats): Section => [
  "What kills you",
  killers.slice(0, SHOWN.killers).map(({ name, runs }) => [name, counted(runs, "run")]),
];

function byEncounter({ encounters }: Stats): Section {
  const rows = encounters
    .filter(({ fights }) => fights >= FEWEST_FIGHTS)
    .sort((a, b) => b.hpLost / b.fights - a.hpLost / a.fights)
    .slice(0, SHOWN.encounters)
    .map(({ name, rank, hpLost, fights }) => [
      rank === "normal" ? name : `${name} (${rank})`,
      `${Math.round(hpLost / fights)} HP a fight`,
      counted(fights, "fight"),
    ]);
  return ["What costs you most HP", rows];
}

/** Names to the left, and figures to the right. */
function saySection([title, rows]: Section): void {
  if (rows.length === 0) return;
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const aligned = (cell: string, column: number): string =>
    column === 1 || column === 2 ? cell.padStart(widthOf(column)) : oneLine(cell).padEnd(widthOf(column));
  say(`\n${title}`);
  for (const row of rows) say(`  ${row.map(aligned).join("   ")}`.trimEnd());
}

export async function stats(options: AccountOptions): Promise<void> {
  if ((await recall(options)).lacksPast) warn(NO_PAST);
  const record = await knownStats(options);
  if (options.json) return say(JSON.stringify(record));
  if (record.runs === 0)
    return say("No finished run is known yet. `spirelink saves` reads yours from the game's own saves.");
  for (const line of headline(record)) say(line);
  for (const section of [byCharacter, byAscension, byMonth, byKiller, byEncounter]) saySection(section(record));
}
