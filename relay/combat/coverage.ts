// How much of the game the tables model. A row that leaves part of its card out counts as not modelled.
import { pools } from "./cards/index.ts";
import { POTIONS } from "./potions.ts";
import { ENEMY_POWERS } from "./powers/enemy.ts";
import { PLAYER_POWERS } from "./powers/player/index.ts";
import { RELICS } from "./relics.ts";

/** What the game has and the tables have no row for. */
const MISSING: Readonly<Record<string, string>> = {
  SILENT: "BLADE_OF_INK",
  COLORLESS: "ANOINTED",
  EVENT: "MAD_SCIENCE",
  COOP: "CACOPHONY GANG_UP KNOCKDOWN ONE_FOR_ALL SNEAKY TAG_TEAM THE_BALL",
  POWERS: "AMBERGRIS CONFUSED DRUM_OF_BATTLE GRAVITY IMPROVEMENT LEADERSHIP WITHERING_PRESENCE",
  POTIONS: "AMBERGRIS ENTROPIC_BREW FAIRY_IN_A_BOTTLE SNECKO_OIL",
};

export interface Coverage {
  group: string;
  modelled: string[];
  rest: string[];
}

function coverageOf(group: string, rows: Iterable<[id: string, row: { partial?: boolean }]>): Coverage {
  const all = [...rows];
  const ids = (partial: boolean): string[] => [
    ...new Set(all.flatMap(([id, row]) => (Boolean(row.partial) === partial ? [id] : []))),
  ];
  return { group, modelled: ids(false), rest: [...ids(true), ...(MISSING[group]?.split(" ") ?? [])].sort() };
}

export const cardCoverage = (): Coverage[] =>
  Object.entries(pools()).map(([pool, rows]) => coverageOf(pool, Object.entries(rows)));

export const otherCoverage = (): Coverage[] => [
  coverageOf("POWERS", [...PLAYER_POWERS, ...[...ENEMY_POWERS.keys()].map((id): [string, object] => [id, {}])]),
  coverageOf("RELICS", RELICS),
  coverageOf("POTIONS", POTIONS),
];
