// Whether a run that a mod watched is the run of a save file. It looks at the two alone, so their order of arrival
// cannot matter. The Worker counts by it, and the relay lists by it.
import type { RunRecord } from "./memory.ts";

export type Sketch = Pick<
  RunRecord,
  "key" | "seenAt" | "outcome" | "character" | "ascension" | "players" | "floor" | "relics" | "lostRelics" | "startedAt"
>;

const MINUTE_MS = 60_000;
/** How long after its start a run with no key is still known by its relics. */
export const REACH_MS = 30 * 24 * 60 * MINUTE_MS;
/** Time played leaves out pauses, and the game's clock is not the Worker's. */
const SLACK_MS = { pauses: 60 * MINUTE_MS, clocks: 5 * MINUTE_MS };
/** Every run starts with one relic, and Neow gives the second. */
const TELLING_RELICS = { usually: 4, afterUnseenEnd: 2 };

const sawEnd = ({ outcome }: Sketch): boolean => outcome === "victory" || outcome === "death";

/** Relics stay in the order in which they came, so those held at any time lead the final list, unless they were lost. */
const sharedRelics = ({ relics: held = [] }: Sketch, { relics = [], lostRelics = [] }: Sketch): number =>
  held.filter((id) => relics.slice(0, held.length).includes(id) || lostRelics.includes(id)).length;

function agree(watched: Sketch, saved: Sketch): boolean {
  const [{ floor, relics = [] }, last] = [watched, saved.floor ?? 0];
  for (const fact of ["character", "ascension", "players"] as const)
    if ((watched[fact] ?? saved[fact]) !== saved[fact]) return false;
  // A mod shows one more floor after a win.
  if (floor !== undefined && (floor > last + 1 || (sawEnd(watched) && floor < last))) return false;
  if (sawEnd(watched) && (watched.outcome === "victory") !== (saved.outcome === "victory")) return false;
  // A mod may spell a relic in its own way.
  return sharedRelics(watched, saved) >= 0.8 * relics.length;
}

function isOnTime(watched: Sketch, saved: Sketch): boolean {
  const earliest = sawEnd(watched) ? saved.seenAt - SLACK_MS.clocks : 0;
  // Just after a run's end, one that is still going is the next.
  const latest = saved.seenAt + (watched.outcome ? SLACK_MS.pauses : 0);
  return watched.seenAt >= earliest && watched.seenAt <= latest;
}

export function isSameRun(watched: Sketch, saved: Sketch): boolean {
  if (watched.key === saved.key) return true;
  // A co-op guest's start time, and so the key, becomes the host's when the run is resumed.
  if (watched.key && saved.players === 1) return false;
  const age = watched.seenAt - (saved.startedAt ?? 0);
  if (age < 0 || age > REACH_MS || !agree(watched, saved)) return false;
  // An end that was not seen is dated by the next run's start, which may be days later.
  const telling = watched.outcome && !sawEnd(watched) ? TELLING_RELICS.afterUnseenEnd : TELLING_RELICS.usually;
  return sharedRelics(watched, saved) >= telling || isOnTime(watched, saved);
}

/** The one that fits best. Short runs can be much alike. */
export function savedRunOf<Saved extends Sketch>(watched: Sketch, all: Saved[]): Saved | undefined {
  const gap = ({ floor = 0 }: Sketch): number => Math.abs(floor - (watched.floor ?? floor));
  const isKeyed = ({ key }: Sketch): number => Number(key === watched.key);
  return all
    .filter((saved) => isSameRun(watched, saved))
    .sort(
      (a, b) =>
        isKeyed(b) - isKeyed(a) ||
        sharedRelics(watched, b) - sharedRelics(watched, a) ||
        gap(a) - gap(b) ||
        (b.startedAt ?? 0) - (a.startedAt ?? 0),
    )[0];
}

/** For two parts of one run that mods watched apart: above 0 if the first says more of how it ended. */
export const byEnding = (a: Sketch, b: Sketch): number =>
  Number(sawEnd(a)) - Number(sawEnd(b)) ||
  Number(Boolean(a.outcome)) - Number(Boolean(b.outcome)) ||
  a.seenAt - b.seenAt;
