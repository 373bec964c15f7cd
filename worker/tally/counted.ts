// What one finished run adds to the totals. It is stored, so that it can be taken back out when the run changes.
import { killerOf } from "../api/names.ts";
import type { PastRun } from "../api/past.ts";
import { byEnding, isSameRun, type Sketch } from "../api/same-run.ts";
import { Npc } from "../api/talk.ts";
import type { RunOutline } from "../dialogue/book.ts";
import { sketchOfPast, sketchOfRun } from "../sync/views.ts";

export type Outcome = PastRun["outcome"] | "unknown";
export type CountedId = `run/${string}` | `past/${string}`;

export interface Counted {
  /** What it is looked up by: a saved run's start, or when a watched one was last seen. */
  at: number;
  sketch: Sketch;
  outcome: Outcome;
  killer?: string;
  met: Partial<Record<Npc, { visits: number; gifts: string[] }>>;
  fights?: [encounter: string, hpLost: number][];
  /** The others that tell of the same run, and count in its place. */
  within: CountedId[];
}

export const isSaved = (id: CountedId): boolean => id.startsWith("past/");

export function countedPast(key: string, run: PastRun): Counted {
  const { startedAt: at, outcome, killer, floors } = run;
  const met: Counted["met"] = {};
  for (const { room, event, gifts = [] } of floors) {
    const npc = room === "shop" ? "MERCHANT" : Npc.options.find((npc) => npc === event);
    if (!npc) continue;
    const earlier = met[npc] ?? { visits: 0, gifts: [] };
    met[npc] = { visits: earlier.visits + 1, gifts: [...new Set([...earlier.gifts, ...gifts])] };
  }
  // A fight that was walked out of would make its encounter look mild.
  const fought = outcome === "abandoned" ? floors.slice(0, -1) : floors;
  const fights = fought.flatMap(({ encounter, damage }): [string, number][] =>
    encounter ? [[encounter, damage]] : [],
  );
  const slayer = outcome === "death" && killer ? killerOf(killer) : undefined;
  return { at, sketch: sketchOfPast(key, run), outcome, killer: slayer, met, fights, within: [] };
}

/** A death that was only inferred is not counted as one. */
export function countedRun(run: RunOutline): Counted {
  const { outcome: seen, enemy } = run.ending ?? {};
  const outcome = seen === "victory" || seen === "death" ? seen : "unknown";
  const met = Object.entries(run.met).flatMap(([npc, { rooms }]) =>
    rooms.length > 0 ? [[npc, { visits: rooms.length, gifts: [] }]] : [],
  );
  const killer = outcome === "death" && enemy ? killerOf(enemy) : undefined;
  return { at: run.seenAt, sketch: sketchOfRun(run), outcome, killer, met: Object.fromEntries(met), within: [] };
}

/** A save stands for whatever mods saw of its run. Of watched parts with one key, the one that saw most of the end does. */
export function standsFor([id, { sketch }]: [CountedId, Counted], [partId, part]: [CountedId, Counted]): boolean {
  if (isSaved(partId)) return false;
  if (isSaved(id)) return isSameRun(part.sketch, sketch);
  return (
    sketch.key !== undefined && sketch.key === part.sketch.key && (byEnding(sketch, part.sketch) || +(id > partId)) > 0
  );
}
