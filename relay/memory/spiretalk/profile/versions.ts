// Every version of a file that this machine has synced or written, in a few numbers and digests each. The account keeps
// only the latest few, and a restored copy can be of any age.
import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { msOf } from "../../../../worker/api/profile-sync.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import { FileFailure, messageOf } from "../../../basics/failure.ts";
import type { Reading } from "./file.ts";
import { digest, newCharacter } from "./format.ts";
import { seenIn } from "./outgoing.ts";

/** How many runs the mod keeps. */
const MOD_RUNS = 20;

/** One character in one version. */
const Milestone = z.object({
  ...{ affection: z.int(), talks: z.int(), engravings: z.int(), lineCount: z.int(), lastLine: z.string().optional() },
  notes: z.record(z.string(), z.string()),
});
export type Milestone = z.infer<typeof Milestone>;
export const NO_MILESTONE: Milestone = { affection: 0, talks: 0, engravings: 0, lineCount: 0, notes: {} };

/** A line of the log. It has only the characters and notes that changed, with null for a note that went. */
const Entry = z.object({
  ...{ profile: z.string(), mark: z.string(), savedAt: z.number() },
  lastRun: z.object({ key: z.string(), touchedAt: z.number() }).optional(),
  npcs: z.partialRecord(Npc, Milestone.extend({ notes: z.record(z.string(), z.string().nullable()) })),
});
type Entry = z.infer<typeof Entry>;

export interface Version extends Omit<Entry, "npcs"> {
  npcs: Partial<Record<Npc, Milestone>>;
}

const pathIn = (stateFolder: string): string => join(stateFolder, "versions.jsonl");

/** None, for a line that a crash has cut short. */
function entriesIn(line: string): Entry[] {
  try {
    return [Entry.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

/** Oldest first. */
export async function versionsIn(stateFolder: string): Promise<Version[]> {
  const lines = (await readFile(pathIn(stateFolder), "utf8").catch(() => "")).split("\n");
  const versions: Version[] = [];
  for (const entry of lines.flatMap(entriesIn)) {
    const npcs = { ...versions.at(-1)?.npcs };
    for (const npc of Npc.options) {
      const change = entry.npcs[npc];
      if (!change) continue;
      const notes = Object.entries({ ...npcs[npc]?.notes, ...change.notes });
      npcs[npc] = {
        ...change,
        notes: Object.fromEntries(notes.filter((note): note is [string, string] => note[1] !== null)),
      };
    }
    versions.push({ ...entry, npcs });
  }
  return versions;
}

const touchesIn = ({ profile }: Reading): { key: string; touchedAt: number }[] =>
  Object.entries(profile.runs)
    .map(([key, { touchedUtc: utc }]) => ({ key, touchedAt: msOf({ utc }) }))
    .sort((a, b) => a.touchedAt - b.touchedAt);

/** A copy may round its date to the millisecond. */
function isVersionOf({ bytes, savedAt }: Reading): (version: Version) => boolean {
  const mark = digest(String(bytes));
  return (version) => version.mark === mark && Math.abs(version.savedAt - savedAt) < 1;
}

export interface Age {
  /** It has both the bytes and the date of a version before the latest. */
  isEarlierVersion: boolean;
  /** When the latest version last touched a run, if the file lacks that touch. */
  lostTouchAt?: number;
}

export function ageOf(reading: Reading, versions: Version[]): Age {
  const [last, isIt] = [versions.at(-1), isVersionOf(reading)];
  if (!last || isIt(last)) return { isEarlierVersion: false };
  const { lastRun } = last;
  const since = touchesIn(reading).filter(({ touchedAt }) => touchedAt >= (lastRun?.touchedAt ?? 0));
  const hasTouch = since.length >= MOD_RUNS || since.some(({ key }) => key === lastRun?.key);
  return { isEarlierVersion: versions.some(isIt), lostTouchAt: hasTouch ? undefined : lastRun?.touchedAt };
}

/** Only once the account has its checkpoints: a version is a base, and a restored file must look restored until then. */
export async function noteVersion(stateFolder: string, profile: string, reading: Reading): Promise<void> {
  const last = (await versionsIn(stateFolder)).at(-1);
  if (last?.profile === profile && isVersionOf(reading)(last)) return;
  const { bytes, savedAt } = reading;
  const entry: Entry = { profile, mark: digest(String(bytes)), savedAt, lastRun: touchesIn(reading).at(-1), npcs: {} };
  for (const npc of Npc.options) {
    const { lines, notes, ...totals } = seenIn(reading.profile.npcs[npc] ?? newCharacter());
    const now = { ...totals, lineCount: lines.length, ...(lines.length > 0 && { lastLine: lines.at(-1) }), notes };
    const before = last?.npcs[npc] ?? NO_MILESTONE;
    if (isDeepStrictEqual(now, before)) continue;
    const changed = Object.keys({ ...before.notes, ...notes }).filter((key) => before.notes[key] !== notes[key]);
    entry.npcs[npc] = { ...now, notes: Object.fromEntries(changed.map((key) => [key, notes[key] ?? null])) };
  }
  // The line break comes first, to end a line that was cut short.
  await appendFile(pathIn(stateFolder), `\n${JSON.stringify(entry)}`, { mode: 0o600, flush: true }).catch(
    (error: unknown) => {
      throw new FileFailure("write", pathIn(stateFolder), messageOf(error));
    },
  );
}
