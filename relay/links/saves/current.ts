// Reads the run in progress: current_run.save, or current_run_mp.save on a co-op host.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { MapRoom, Place } from "../../game/index.ts";
import { type Format, parsed, readJson, versionWarnings } from "./file.ts";
import { floorsOf, roomTypeOf } from "./floors.ts";
import { headingOf, localPlayer } from "./heading.ts";
import { heldBy, markedRooms } from "./held.ts";
import type { CurrentRoom, CurrentSave, Floor } from "./saved-run.ts";
import { Act, WireSave } from "./wire.ts";

type Wire = z.infer<typeof WireSave>;
const FORMAT: Format<Wire> = { schema: WireSave, name: "a run in progress", newest: 22 };
const CurrentAct = z.object({ acts: Act });

const isAt = (a: Place, b: Place | undefined): boolean => a.column === b?.column && a.row === b.row;

function mapOf({ start, points, boss, second_boss }: NonNullable<Act["saved_map"]>, marked: Place[]): MapRoom[] {
  const bosses = second_boss ? [{ ...boss, children: [second_boss.coord] }, second_boss] : [boss];
  return [start, ...points, ...bosses].map(({ coord: { col: column, row }, type, children }) => ({
    ...{ column, row, type: roomTypeOf(type), next: children.map(({ col }) => col) },
    ...(marked.some((place) => isAt(place, { column, row })) && { marked: true }),
  }));
}

function roomOf({ pre_finished_room: done }: Wire, act: Act, here?: MapRoom, last?: Floor): CurrentRoom {
  const type = (done ? last?.type : here?.type) ?? "unknown";
  const npc = type === "ancient" ? act.rooms.ancient_id : type === "shop" ? "MERCHANT" : undefined;
  return { type, moment: !done ? "entered" : done.encounter_id ? "fight_won" : "event_done", ...(npc && { npc }) };
}

/** Throws a `MissingSave` if the file is not there, and otherwise a `Failure` that names it and the cause. */
export async function readCurrentSave(file: string): Promise<CurrentSave> {
  const json = await readJson(file);
  const save = parsed(file, json, FORMAT);
  const { players, current_act_index: actIndex } = save;
  const { acts: act } = parsed(file, { ...Object(json), acts: save.acts[actIndex] }, { ...FORMAT, schema: CurrentAct });
  const ids = players.map(({ net_id }) => net_id);
  // Only the host has a current save.
  const player = players[localPlayer(file, ids) ?? 0] ?? players[0];
  const vitals = { hp: player.current_hp, maxHp: player.max_hp, gold: player.gold };
  const { floors, warnings } = floorsOf(save, players.length > 1 ? player.net_id : undefined);
  const last = floors.at(-1);
  if (last && save.pre_finished_room) Object.assign(last, vitals);

  const coord = save.visited_map_coords.at(-1);
  const at = coord && { column: coord.col, row: coord.row };
  const map = act.saved_map && mapOf(act.saved_map, markedRooms(player, actIndex));
  const here = map?.find((place) => isAt(place, at));
  const room = at || save.pre_finished_room ? roomOf(save, act, here, last) : undefined;
  const beaten = floors.filter(({ act, room }) => act === actIndex + 1 && room === "boss").length;
  return {
    ...{ ...headingOf(save, save.rng.seed), players: players.length, savedAt: save.save_time, floors, room },
    run: {
      ...{ character: player.character_id, ascension: save.ascension, act: actIndex + 1, actId: act.id },
      ...{ floor: floors.length + +(room?.moment === "entered"), ...vitals, ...heldBy(player), map, at },
      bosses: [act.rooms.boss_id, act.rooms.second_boss_id].flatMap((id) => id ?? []).slice(beaten),
    },
    isWon: save.win_time > 0,
    isStale: existsSync(join(dirname(file), "history", `${save.start_time}.run`)),
    warnings: [...versionWarnings(json, FORMAT), ...warnings, ...(map ? [] : ["Its map could not be read."])],
  };
}
