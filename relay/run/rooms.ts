// The rooms that are not fights.
import type { RunState } from "../../worker/api/run.ts";
import type { Room } from "../links/sighting.ts";
import { seeFacts } from "./floors.ts";
import { type Happening, isFirst, isRecent, moveTo, type Progress, type Seen } from "./progress.ts";
import { openShop, seeShopPush } from "./purchases.ts";

/** An Ancient's place leaves out the act, whose map may be still on its way. */
function placeOf({ kind, npc, column, row }: Room, run: RunState, earlier: string | undefined): string {
  if (kind === "ancient" && npc) return `ancient:${npc}`;
  if (run.floor !== undefined) return `${kind}:${run.floor}`;
  if (earlier && row === undefined && run.room?.kind === kind) return earlier;
  return `${kind}:${run.act ?? 0}:${column ?? "?"}:${row ?? "?"}`;
}

function isOvertaken(progress: Progress, { room, entering, facts }: Seen<"room">, now: number): boolean {
  const { run, place } = progress;
  if ((facts.floor ?? run.floor) !== undefined || !isRecent(progress, now)) return false;
  if (placeOf(room, run, place) === place) return entering;
  return room.kind !== "ancient" && (room.row ?? Infinity) < (run.floorInAct ?? 0);
}

export function seeRoom(progress: Progress, sighting: Seen<"room">, now: number): Happening[] {
  if (isOvertaken(progress, sighting, now)) return [];
  const happened = seeFacts(progress, sighting.facts);
  const { run } = progress;
  const { kind, npc, special, row = run.floorInAct } = sighting.room;
  const place = placeOf(sighting.room, run, progress.place);
  progress.run = { ...run, act: npc === "NEOW" ? 1 : run.act, floorInAct: row };
  const moved = moveTo(progress, place, { kind, npc, special });
  progress.updatedAt = now;
  progress.fight = undefined;
  const entered = { kind: "room_entered" };
  if (run.floor === undefined)
    return [...happened, ...(moved ? [entered] : []), ...seeShopPush(progress, sighting, moved)];
  if (kind === "shop") openShop(progress);
  return isFirst(progress, place) && moved ? [...happened, entered] : happened;
}
