// A run's HP, room by room.
import type { Curve } from "../api/memory.ts";
import type { Run } from "./book.ts";

/** The HP last seen on each floor or, through a link that gives no floors, in each room. */
export function curveOf(trail: Run["trail"]): Curve {
  const rooms = new Map<string, { act?: number; hp?: number; kind: string }>();
  let room: ReturnType<typeof rooms.get>;
  for (const { floor, act, hp, kind, step } of trail) {
    if (floor !== undefined || kind === "room_entered" || kind === "fight_started") {
      const key = floor === undefined ? `step ${step}` : `floor ${floor}`;
      room = rooms.get(key) ?? { act, kind };
      rooms.set(key, room);
    } else if (kind === "act_entered") {
      // An act's map may come just after its Ancient's room. Its HP may be that room's, and not the boss's.
      if (room?.kind === "room_entered") room.act = act;
      continue;
    }
    if (room) room.hp = hp ?? room.hp;
  }

  const curve: Curve = [];
  for (const { act, hp } of rooms.values()) {
    if (hp === undefined) continue;
    const last = curve.at(-1);
    if (last && (act ?? last.act) === last.act) last.hp.push(hp);
    else curve.push({ act, hp: [hp] });
  }
  return curve;
}
