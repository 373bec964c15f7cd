// A mod's part in a run that the saves follow too. The mod tells of rooms and fights as they happen. The saves tell of
// all else that a deal rests on: they see it a room later, but through any mod, and only once no reload can undo it.
import type { Observable } from "../../worker/api/run.ts";
import { type Happening, isFirst, type Progress } from "./progress.ts";

/** What stands for the saves in `Progress.link`. */
export const SAVES = "saves";
export const SAVES_OBSERVE: Observable[] = ["acts", "elites", "hp", "gold", "potions", "removals", "purchases"];

/** It voids the deals that are pending. */
export const SIGHT_LOST: Happening = { kind: "link_changed", observes: [] };

const LEFT_TO_SAVES = ["act_entered", "purchase", "link_changed"];

/** True once an act. */
export const isFirstElite = (progress: Progress, act: number | undefined): boolean => isFirst(progress, `elite:${act}`);

export function besideSaves(progress: Progress, happened: Happening[]): Happening[] {
  const { saved, run, ended } = progress;
  for (const { kind, fight } of happened)
    if (kind === "fight_won" && fight?.rank === "elite") isFirstElite(progress, run.act);
  if (!saved) return happened;
  const shown = Math.max(saved.floor, run.floor ?? 0);
  if (shown !== saved.shown) progress.saved = { ...saved, shown };
  // A death breaks a deal, which may have been kept in a room that the saves have not told of.
  const isBehind = shown > saved.floor || (run.act ?? 0) > saved.act;
  const own = happened.filter(({ kind }) => !LEFT_TO_SAVES.includes(kind));
  return ended?.outcome === "death" && isBehind ? [SIGHT_LOST, ...own] : own;
}
