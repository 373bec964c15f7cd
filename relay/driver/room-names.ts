// The map's rooms, in a player's words. The browser loads this too, so it imports no tables.
import type { RoomType } from "../game/index.ts";

export const ROOM_NAMES: Readonly<Record<RoomType, string>> = {
  ...{ monster: "Monster", elite: "Elite", unknown: "Unknown", rest: "Rest site" },
  ...{ shop: "Shop", treasure: "Chest", ancient: "Ancient", boss: "Boss" },
};

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];

/** Where a room is among those on offer, as the game draws them. Nothing, if it is the only one. */
export function sideOf(column: number, columns: readonly number[]): string | undefined {
  const place = columns.filter((other) => other < column).length;
  if (columns.length < 2) return undefined;
  if (place === 0) return "on the left";
  if (place === columns.length - 1) return "on the right";
  return columns.length === 3 ? "in the middle" : `${ORDINALS[place] ?? place + 1} from the left`;
}
