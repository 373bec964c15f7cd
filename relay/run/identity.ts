// Tells one run from the next.
import { createHash } from "node:crypto";
import type { Sighting } from "../links/sighting.ts";
import { factsOf, OVERTAKING_MS, type Progress, type Seen } from "./progress.ts";

const FIRST_FLOOR = 1;
/** How long after a new run's first state its name may come. */
const NAMING_MS = 10_000;

/** A name can hold the seed and the player's profile. */
const hashOf = (name: string): string => createHash("sha256").update(name).digest("hex").slice(0, 16);

/** As it is kept. A start that is not known fits any. */
const keyOf = ({ name, start }: Seen<"run">): string => `${hashOf(name)}/${start === undefined ? "" : `${start}.`}`;
const agree = (a: string, b: string): boolean => a.startsWith(b) || b.startsWith(a);

const nameOf = ({ names, link = "" }: Progress): string | undefined => names?.[link];
const isAtNeows = (sighting: Sighting): boolean => sighting.kind === "room" && sighting.room.npc === "NEOW";
const hasLeftNeow = ({ run, floor = 0 }: Progress): boolean =>
  (run.act ?? 1) > 1 || floor > FIRST_FLOOR || (run.room !== undefined && run.room.npc !== "NEOW");

function falls(progress: Progress, sighting: Sighting): boolean {
  const { floor, act = Infinity } = factsOf(sighting);
  if (floor === undefined) return false;
  if (act < (progress.run.act ?? 0)) return true;
  if (progress.floor !== undefined) return floor < progress.floor;
  return floor <= FIRST_FLOOR && (progress.ended !== undefined || hasLeftNeow(progress));
}

function isAnotherMap(progress: Progress, { act, layout }: Seen<"map">): boolean {
  const known = progress.layouts?.[act];
  // A relic can redraw a later act's map, so that means a new run only once the act is behind us.
  if (act > 1) return act < (progress.run.act ?? 0) && known !== layout;
  // Neow's room and the first map come together, in either order. A run from another link had no map to compare.
  return known ? known !== layout : progress.floor === undefined && hasLeftNeow(progress);
}

/** A mod goes on showing a run that is over, and a win is followed by one more floor. */
function followsEnd(
  progress: Progress,
  ended: NonNullable<Progress["ended"]>,
  sighting: Sighting,
  now: number,
): boolean {
  const { floor, hp } = factsOf(sighting);
  if (hp === 0) return false;
  if (isAtNeows(sighting) && now - ended.at >= OVERTAKING_MS) return true;
  if (floor === undefined) return progress.link !== ended.link && ["map", "room", "fight"].includes(sighting.kind);
  if (nameOf(progress)) return floor <= FIRST_FLOOR && falls(progress, sighting);
  return falls(progress, sighting) || floor > (progress.floor ?? floor) + 1;
}

export function beginsRun(progress: Progress, sighting: Sighting, now: number): boolean {
  const name = nameOf(progress);
  if (sighting.kind === "run") {
    const [known, given] = [progress.run.key, sighting.key];
    return known && given ? known !== given : name !== undefined && !agree(name, keyOf(sighting));
  }
  const { character, floor = progress.run.floor } = factsOf(sighting);
  if (character !== undefined && character !== (progress.run.character ?? character)) return true;
  if (progress.ended) return followsEnd(progress, progress.ended, sighting, now);
  if (name) return false;
  if (floor !== undefined) return falls(progress, sighting);
  return sighting.kind === "map" ? isAnotherMap(progress, sighting) : isAtNeows(sighting) && hasLeftNeow(progress);
}

export const recentFall = ({ fall }: Progress, now: number): Progress["fall"] =>
  fall && now - fall.at < NAMING_MS ? fall : undefined;

/** Takes in what a sighting of this run says about its name. It must come before the run is moved on. */
export function identify(progress: Progress, sighting: Sighting, now: number): void {
  const { link = "" } = progress;
  if (sighting.kind === "run") {
    progress.fall = undefined;
    const [name, key] = [nameOf(progress), keyOf(sighting)];
    progress.claimedKey = sighting.key;
    if (!name) progress.claimedName = key;
    else if (key.length > name.length) progress.names = { ...progress.names, [link]: key };
  }
  const isConfirmed = progress.step === 0 || factsOf(sighting).floor !== undefined;
  if (progress.claimedName && isConfirmed && !progress.ended) {
    progress.names = { ...progress.names, [link]: progress.claimedName };
    progress.claimedName = undefined;
  }
  if (nameOf(progress) && progress.claimedKey && !progress.run.key)
    progress.run = { ...progress.run, key: progress.claimedKey };
  if (!nameOf(progress) || !("facts" in sighting)) return;
  const fall =
    recentFall(progress, now) ?? (falls(progress, sighting) ? { at: now, from: progress.run, since: [] } : undefined);
  progress.fall = fall && { ...fall, since: [...fall.since.filter(({ kind }) => kind !== sighting.kind), sighting] };
}
