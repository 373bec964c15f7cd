// A run's HP, room by room.
import type { Curve } from "../api/memory.ts";
import type { Run } from "./book.ts";

interface Room {
  act?: number;
  floor?: number;
  hp?: number;
  /** Its first event. */
  first: Run["trail"][number];
  /** HP was seen at its end, as after a fight. */
  isFinished?: boolean;
}

const ENTERING = ["room_entered", "fight_started"];
const FINISHING = ["fight_won", "run_ended"];

/** One for each floor or, through a link that gives no floors, for each room entered. */
function roomsIn(trail: Run["trail"]): Room[] {
  const rooms = new Map<string, Room>();
  let room: Room | undefined;
  for (const event of trail) {
    const { floor, act, hp, kind, step } = event;
    if (floor !== undefined || ENTERING.includes(kind)) {
      const key = floor === undefined ? `step ${step}` : `floor ${floor}`;
      room = rooms.get(key) ?? { act, floor, first: event };
      rooms.set(key, room);
    } else if (kind === "act_entered") {
      // An act's map may come just after its Ancient's room. Its HP may be that room's, and not the boss's.
      if (room?.first.kind === "room_entered") room.act = act;
      continue;
    }
    if (room) Object.assign(room, { hp: hp ?? room.hp, isFinished: room.isFinished || FINISHING.includes(kind) });
  }
  return [...rooms.values()];
}

/** Nothing is told as a rest site or an event is left, so its HP is that with which the next room was entered. */
function hpOnLeaving({ act, floor, hp, isFinished }: Room, next: Room | undefined): number | undefined {
  if (isFinished || !next || !ENTERING.includes(next.first.kind)) return hp;
  const isNextFloor = floor === undefined || next.floor === undefined || next.floor === floor + 1;
  // The next act's Ancient has healed by then.
  const isSameAct = act === undefined || next.act === undefined || next.act === act;
  return isNextFloor && isSameAct ? (next.first.hp ?? hp) : hp;
}

/** Groups HP by act. A room whose act is not known is in that of the room before. */
export function curveOf(rooms: { act?: number; hp?: number }[]): Curve {
  const curve: Curve = [];
  for (const { act, hp } of rooms) {
    if (hp === undefined) continue;
    const last = curve.at(-1);
    if (last && (act ?? last.act) === last.act) last.hp.push(hp);
    else curve.push({ act, hp: [hp] });
  }
  return curve;
}

/** Gives whether the curve has changed. A run that was salvaged has no trail to draw it from. */
export function redrawCurve(run: Run): boolean {
  if (run.trail.length === 0) return false;
  const [rooms, before] = [roomsIn(run.trail), JSON.stringify(run.curve)];
  run.curve = curveOf(rooms.map((room, at) => ({ act: room.act, hp: hpOnLeaving(room, rooms[at + 1]) })));
  return JSON.stringify(run.curve) !== before;
}
