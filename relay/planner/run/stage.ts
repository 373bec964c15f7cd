// Where a run stands, and the rooms that lie between it and the act's boss.

import { ENCOUNTERS, type EncounterPool, type ListedEncounter } from "../../game/index.ts";
import {
  ACTS,
  LAST_ACT,
  type MapRoom,
  type Place,
  type RoomType,
  type Run,
  roomAt,
  singlePath,
} from "../../game/run/index.ts";

export interface Stage {
  /** Once a boss is beaten, the act that follows. */
  act: number;
  actIds: readonly string[];
  row: number;
  /** What is gained on later floors is still to come. */
  floor: number;
  /** Those above `row`, the highest first. */
  rooms: readonly MapRoom[];
  /** Those that can be entered next. */
  exits: readonly MapRoom[];
  /** Otherwise the rooms are those of a usual path. */
  isMapped: boolean;
  /** The next room is an Ancient's, who heals. */
  isBetweenActs: boolean;
  /** Empty while it is not known. */
  bosses: readonly ListedEncounter[];
}

/** A shorter act lacks its first rooms. */
const USUAL_PATH = `unknown monster monster monster unknown shop elite rest treasure
  monster rest elite unknown monster rest`.split(/\s+/) as RoomType[];

export const actOf = (act: number): (typeof ACTS)[number] => ACTS[act - 1] as (typeof ACTS)[number];
/** The floor of its Ancient. */
export const firstFloor = (act: number): number => ACTS.slice(0, act - 1).reduce((sum, { rows }) => sum + rows + 2, 1);
export const bossFloor = (act: number): number => firstFloor(act + 1) - 1;
export const usualPath = (act: number): MapRoom[] => singlePath(USUAL_PATH.slice(-actOf(act).rows));

const LISTED = [...ENCOUNTERS.values()];
export const encountersOf = (actIds: readonly string[], pool: EncounterPool): ListedEncounter[] =>
  LISTED.filter((row) => row.pool === pool && actIds.includes(row.act));

function stageFrom(act: number, row: number, map: readonly MapRoom[], next: readonly number[]): Stage {
  const rooms = map.filter((room) => room.row > row).sort((a, b) => b.row - a.row);
  return {
    ...{ act, actIds: actOf(act).ids, row, floor: firstFloor(act) + row, rooms },
    exits: rooms.filter((room) => room.row === row + 1 && next.includes(room.column)),
    ...{ isMapped: false, isBetweenActs: false, bosses: [] },
  };
}

function onUsualPath(act: number, row: number, offered: readonly (Place & { type: RoomType })[] = []): Stage {
  const path = usualPath(act);
  const columns = path.slice(0, 1).map(({ column }) => column);
  if (offered.length === 0) return stageFrom(act, row, path, columns);
  const exits = offered.map((room) => ({ ...room, next: columns }));
  return { ...stageFrom(act, row, [...exits, ...path.filter((room) => room.row > row + 1)], []), exits };
}

/** `offered` are the rooms of a map screen, which outrank the paths that we know. */
export function stageOf(run: Run, offered: readonly (Place & { type: RoomType })[] = []): Stage {
  const act = Math.max(1, Math.min(LAST_ACT, run.act));
  const here = roomAt(run);
  const row = offered[0] ? offered[0].row - 1 : (here?.row ?? Math.max(0, run.floor - firstFloor(act)));
  const hasBeatenBoss = offered.length === 0 && (here ? here.type === "boss" : row > actOf(act).rows);
  if (hasBeatenBoss && act < LAST_ACT)
    return { ...onUsualPath(act + 1, 0), floor: bossFloor(act), isBetweenActs: true };

  const bosses = run.bosses.flatMap((id) => ENCOUNTERS.get(id) ?? []);
  const actId = [run.actId, bosses[0]?.act].find((id) => id && actOf(act).ids.includes(id));
  const known = { bosses, actIds: actId ? [actId] : actOf(act).ids };
  const map = run.map ?? [];
  const exits = offered.flatMap((place) => roomAt(run, place) ?? []);
  const next = here?.next ?? (row === 0 ? map.map(({ column }) => column) : []);
  const mapped = { ...stageFrom(act, row, map, next), ...(offered.length > 0 && { exits }) };
  const fits = mapped.exits.length > 0 && exits.length === offered.length && mapped.rooms[0]?.type === "boss";
  return {
    ...(fits ? mapped : onUsualPath(act, row, offered)),
    ...known,
    isMapped: fits,
    isBetweenActs: offered[0]?.type === "ancient",
  };
}
