// Entering an act, which a map shows or the facts say.
import type { RunFacts } from "../links/sighting.ts";
import { type Happening, isFirst, type Progress, type Seen } from "./progress.ts";

/** The longest act. */
const ACT_FLOORS = 17;

export function seeMap(progress: Progress, { act, layout }: Seen<"map">): Happening[] {
  const { run } = progress;
  progress.layouts = { ...progress.layouts, [act]: layout };
  // An earlier act's map is a reloaded save, or the same seed again, which Neow's room will show.
  if (run.floor !== undefined || act <= (run.act ?? 0)) return [];
  const room = run.room?.kind === "ancient" ? run.room : undefined;
  const arriving = !room && act > 1;
  Object.assign(progress, { run: { ...run, act, floorInAct: 0, room }, fight: undefined, arriving });
  return isFirst(progress, `act:${act}`) ? [{ kind: "act_entered", stale: arriving }] : [];
}

/** `progress.run` has the facts in it already, and `from` is where the player was last seen. */
export function seeAct(progress: Progress, facts: RunFacts, from: Pick<RunFacts, "act" | "floor">): Happening[] {
  const { act = 0, floor = 0 } = facts;
  if (act > (from.act ?? 0) && isFirst(progress, `act:${act}`)) progress.arriving = true;
  if (!progress.arriving || facts.gold === undefined) return [];
  progress.arriving = false;
  // The relay was away when the act began. Without HP and gold, a deal on either is void and not misjudged.
  const isLate = from.floor !== undefined && floor > Math.max(from.floor, (act - 1) * ACT_FLOORS) + 2;
  return [{ kind: "act_entered", run: isLate ? { ...progress.run, hp: undefined, gold: undefined } : undefined }];
}
