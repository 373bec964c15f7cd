// How one sighting moves the run on. Pure: the clock and new ids arrive as arguments.
import * as z from "zod";
import { FightReport, LAST_ACT, type RunEvent, RunState } from "../../worker/api/run.ts";
import type { Room, RunFacts, Sighting } from "../links/sighting.ts";
import { reportOf, watchFight } from "./fights.ts";

export const Progress = z.object({
  run: RunState,
  /** The last event's step. */
  step: z.int(),
  /** Each act's map, which tells a reloaded save from a new run. */
  layouts: z.record(z.string(), z.string()).optional(),
  /** Until its loot is seen. */
  fight: FightReport.extend({ hp: z.int() }).optional(),
  /** The act's map has been seen, but not yet the HP and gold with which it was entered. */
  arriving: z.boolean().optional(),
  /** At the shop's last showing. */
  shopGold: z.int().optional(),
});
export type Progress = z.infer<typeof Progress> & {
  /** When the room was last updated. */
  updatedAt?: number;
};

type Seen<Kind> = Extract<Sighting, { kind: Kind }>;
type Happening = Omit<RunEvent, "id" | "step" | "run">;

/** Room pushes are sent from separate tasks, so one may be this much later than the next. */
const OVERTAKING_MS = 2000;

const isRecent = ({ updatedAt = -Infinity }: Progress, now: number): boolean => now - updatedAt < OVERTAKING_MS;
const hasLeftNeow = ({ run }: Progress): boolean =>
  (run.act ?? 1) > 1 || (run.room !== undefined && run.room.npc !== "NEOW");

function beginsRun(progress: Progress, sighting: Sighting): boolean {
  if (sighting.kind === "map") {
    const { act, layout } = sighting;
    const known = progress.layouts?.[act];
    // A relic can redraw a later act's map, so that means a new run only once the act is behind us.
    if (act > 1) return act < (progress.run.act ?? 0) && known !== layout;
    // Neow's room and the first map come together, in either order.
    return known ? known !== layout : hasLeftNeow(progress);
  }
  if (sighting.kind === "room" && sighting.room.npc === "NEOW" && hasLeftNeow(progress)) return true;
  if (!("facts" in sighting)) return false;
  const [was, is] = [progress.run.character, sighting.facts.character];
  return was !== undefined && is !== undefined && was !== is;
}

/** A fight that never reached its loot was lost or given up, unless it was the last boss, whose win looks the same. */
function endingOf({ run, fight }: Progress): Happening {
  const mayHaveWon = fight?.rank === "boss" && (run.act ?? LAST_ACT) >= LAST_ACT;
  if (!fight || mayHaveWon) return { kind: "run_ended", outcome: "unknown" };
  return { kind: "run_ended", outcome: "probable_death", fight: reportOf(fight) };
}

/** An Ancient's key leaves out the act, whose map may be still on its way. */
function keyOf({ kind, npc, column, row }: Room, run: RunState): string {
  if (kind === "ancient") return `ancient:${npc}`;
  return row === undefined && run.room?.kind === kind
    ? run.room.key
    : `${kind}:${run.act ?? 0}:${column ?? "?"}:${row ?? "?"}`;
}

const withFacts = (run: RunState, facts: RunFacts): RunState => ({
  ...run,
  ...Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
});

function seeMap(progress: Progress, { act, layout }: Seen<"map">): Happening[] {
  const { run } = progress;
  progress.layouts = { ...progress.layouts, [act]: layout };
  // An earlier act's map is a reloaded save, or the same seed again, which Neow's room will show.
  if (act <= (run.act ?? 0)) return [];
  const room = run.room?.kind === "ancient" ? run.room : undefined;
  Object.assign(progress, { run: { ...run, act, floorInAct: 0, room }, fight: undefined, arriving: !room && act > 1 });
  return [{ kind: "act_entered", stale: progress.arriving }];
}

function arrive(progress: Progress): Happening[] {
  if (!progress.arriving) return [];
  progress.arriving = false;
  return [{ kind: "act_entered" }];
}

function seeFight(progress: Progress, sighting: Seen<"fight">): Happening[] {
  const key = `fight:${sighting.id}`.slice(0, 80);
  const isSame = progress.run.room?.key === key;
  // A state that trails in after the loot must not reopen the fight.
  if (!isSame || progress.fight) progress.fight = watchFight(isSame ? progress.fight : undefined, sighting);
  progress.run = { ...withFacts(progress.run, sighting.facts), room: { key, kind: "fight" } };
  return [...arrive(progress), ...(isSame ? [] : [{ kind: "fight_started" }])];
}

function seeLoot(progress: Progress): Happening[] {
  const { fight } = progress;
  progress.fight = undefined;
  return fight ? [{ kind: "fight_won", fight: reportOf(fight) }] : [];
}

function seeRoom(progress: Progress, { room, entering, facts }: Seen<"room">, now: number): Happening[] {
  const { run, shopGold } = progress;
  const key = keyOf(room, run);
  const moved = run.room?.key !== key;
  const behind = moved ? room.kind !== "ancient" && (room.row ?? Infinity) < (run.floorInAct ?? 0) : entering;
  if (behind && isRecent(progress, now)) return [];

  const { kind, npc, special, row = run.floorInAct } = room;
  const act = npc === "NEOW" ? 1 : run.act;
  progress.run = { ...withFacts(run, facts), act, floorInAct: row, room: { key, kind, npc, special } };
  progress.updatedAt = now;
  progress.fight = undefined;
  progress.shopGold = kind === "shop" ? (facts.gold ?? (moved ? undefined : shopGold)) : undefined;
  // Gold that is back on entering the same shop is a reloaded save, which has undone the purchases.
  const amount = moved || shopGold === undefined ? 0 : shopGold - (facts.gold ?? shopGold);
  return [
    ...(facts.gold === undefined ? [] : arrive(progress)),
    ...(moved ? [{ kind: "room_entered" }] : []),
    ...(amount > 0 || (amount < 0 && entering) ? [{ kind: "purchase", amount }] : []),
  ];
}

function see(progress: Progress, sighting: Sighting, now: number): Happening[] {
  if (sighting.kind === "map") return seeMap(progress, sighting);
  if (sighting.kind === "fight") return seeFight(progress, sighting);
  if (sighting.kind === "loot") return seeLoot(progress);
  if (sighting.kind === "room") return seeRoom(progress, sighting, now);
  if (sighting.kind === "facts") progress.run = withFacts(progress.run, sighting.facts);
  return [];
}

export function advance(
  earlier: Progress | undefined,
  sighting: Sighting,
  now: number,
  newId: () => string,
): { progress: Progress; events: RunEvent[] } {
  const stamped = (progress: Progress, happened: Happening[]): RunEvent[] =>
    happened.map((event) => ({ ...event, id: newId(), step: ++progress.step, run: progress.run }));
  if (earlier && !beginsRun(earlier, sighting)) {
    const progress = { ...earlier };
    return { progress, events: stamped(progress, see(progress, sighting, now)) };
  }

  const ended = earlier ? stamped({ ...earlier }, [endingOf(earlier)]) : [];
  // After a run given up at Neow's, her room may have come just ahead of the new run's map.
  const atNeows = sighting.kind === "map" && earlier?.run.room?.npc === "NEOW" && isRecent(earlier, now);
  const progress: Progress = { run: { ...(atNeows && earlier.run), runId: newId() }, step: 0 };
  const happened = [
    { kind: "run_started" },
    ...see(progress, sighting, now),
    ...(atNeows ? [{ kind: "room_entered" }] : []),
  ];
  return { progress, events: [...ended, ...stamped(progress, happened)] };
}
