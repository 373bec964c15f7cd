// The log of affection, as the mirror keeps it and the chart shows it.
import * as z from "zod";
import { withinRange } from "../../../worker/api/bond.ts";
import type { AffectionChange } from "../../../worker/api/memory.ts";

/** What one run, or one day (UTC) outside any, did to a character's affection with nothing else between. `at` is its last change. */
export const Stretch = z.object({ at: z.int(), delta: z.int() });
/** By character, then by run or day and the time of the first change. Each character's are in their order of arrival. */
export type Stretches = Record<string, Record<string, z.infer<typeof Stretch>>>;

const subjectOf = (key: string): string => key.replace(/ from -?\d+$/, "");

export function takeChanges(all: Stretches, changes: AffectionChange[]): void {
  const latest = new Map<string, string>();
  for (const { npc, runId, at, delta } of changes) {
    const stretches = all[npc] ?? {};
    const [subject, last] = [
      runId ? `run ${runId}` : `day ${Math.floor(at / 86_400_000)}`,
      latest.get(npc) ?? Object.keys(stretches).at(-1) ?? "",
    ];
    const key = subjectOf(last) === subject && at >= (stretches[last]?.at ?? at) ? last : `${subject} from ${at}`;
    stretches[key] = { at: Math.max(at, stretches[key]?.at ?? at), delta: delta + (stretches[key]?.delta ?? 0) };
    all[npc] = stretches;
    latest.set(npc, key);
  }
}

interface AffectionPoint {
  at: number;
  affection: number;
  /** The change since the point before. */
  delta: number;
  /** Absent outside a run. */
  runId?: string;
}

/** Affection as it stood after each run, and after a day's talks between runs. Oldest first. */
export function affectionHistory({ affection }: { affection: Stretches }, npc: string): AffectionPoint[] {
  const stretches = Object.entries(affection[npc] ?? {})
    .map(([key, stretch]) => ({ ...stretch, subject: subjectOf(key) }))
    .sort((a, b) => a.at - b.at);
  const lastPlaces = new Map(stretches.map(({ subject }, place) => [subject, place]));
  const points: AffectionPoint[] = [];
  let [sum, delta] = [0, 0];
  for (const [place, { at, subject, delta: change }] of stretches.entries()) {
    [sum, delta] = [sum + change, delta + change];
    const runId = /^run (.*)/.exec(subject)?.[1];
    if (runId ? lastPlaces.get(subject) !== place : stretches[place + 1]?.subject === subject) continue;
    // Two merged accounts were each held within the range, but their sum in order of time may pass it.
    points.push({ at, delta, affection: withinRange(npc, sum), runId });
    delta = 0;
  }
  return points;
}
