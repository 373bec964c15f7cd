// The account as it was last seen, in the form in which it is shown. It is one file with its cursor, so any copy of it is whole,
// and a copy that is lost or old is only fetched again. Thousands of runs would hold up a fight if they were read or
// written at once, so each has a line of its own.
import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { withinRange } from "../../../worker/api/bond.ts";
import { History, Memory, RunRecord } from "../../../worker/api/memory.ts";
import { DEFAULT_SETTINGS, Settings } from "../../../worker/api/settings.ts";
import { LearnedRefusal, Pulled } from "../../../worker/api/sync.ts";
import { writeInParts } from "../../store/records.ts";
import type { Caller } from "../client.ts";

/** What one run, or one day (UTC) outside any, did to a character's affection. `at` is its last change. */
const Stretch = z.object({ at: z.int(), delta: z.int() });

/** All that does not grow with the runs. */
const Core = Memory.extend({
  account: z.string(),
  cursor: z.int(),
  stamp: z.string().optional(),
  settings: Settings,
  history: z.record(z.string(), History.shape.lines),
  /** The characters that have changed since their history was fetched. */
  behind: z.array(z.string()),
  refusals: z.array(LearnedRefusal),
  /** The refusals that this machine and the account both had, when they last agreed. */
  agreed: z.array(z.string()),
});

export interface Mirror extends z.infer<typeof Core> {
  runs: Record<string, RunRecord>;
  /** By character, then by run or day. */
  affection: Record<string, Record<string, z.infer<typeof Stretch>>>;
}

const Line = z.object({ run: RunRecord, stretch: z.tuple([z.string(), z.string(), Stretch]), core: Core }).partial();

export const mirrorIn = (folder: string): string => join(folder, "mirror.jsonl");

export const blankMirror = (): Mirror => ({
  ...{ account: "", cursor: 0, characters: {}, fights: [], settings: { ...DEFAULT_SETTINGS } },
  ...{ runs: {}, affection: {}, history: {}, behind: [], refusals: [], agreed: [] },
});

/** Undefined when it is missing or damaged. */
export async function readMirror(folder: string): Promise<Mirror | undefined> {
  const { runs, affection } = blankMirror();
  const input = createReadStream(mirrorIn(folder));
  try {
    for await (const line of createInterface({ input })) {
      const { run, stretch, core } = Line.parse(JSON.parse(line));
      if (core) return { ...core, runs, affection };
      if (run) runs[run.id] = run;
      if (!stretch) continue;
      const [npc, key, change] = stretch;
      affection[npc] ??= {};
      affection[npc][key] = change;
    }
  } catch {
    return undefined;
  } finally {
    input.destroy();
  }
}

/** A newer Node's readline also breaks at these two, which JSON leaves as they are. */
const lineOf = (value: z.infer<typeof Line>): string =>
  `${JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

function* linesOf({ runs, affection, ...core }: Mirror): Generator<string> {
  for (const run of Object.values(runs)) yield lineOf({ run });
  for (const [npc, stretches] of Object.entries(affection))
    for (const [key, change] of Object.entries(stretches)) yield lineOf({ stretch: [npc, key, change] });
  // Last, so that a file that is cut short has no cursor.
  yield lineOf({ core });
}

export const writeMirror = (folder: string, mirror: Mirror): Promise<void> =>
  writeInParts(mirrorIn(folder), linesOf(mirror));

/** Nothing in it is later than this, even if the Worker's clock is ahead of this machine's. */
export async function dateOfMirror(folder: string, { affection }: Mirror): Promise<number> {
  const stretches = Object.values(affection).flatMap((each) => Object.values(each));
  return stretches.reduce((latest, { at }) => Math.max(latest, at), Math.ceil((await stat(mirrorIn(folder))).mtimeMs));
}

/** For when its cursor no longer means anything. */
export const forgetMirror = (folder: string): Promise<void> => rm(mirrorIn(folder), { force: true });

/** Held weakly, so that an idle relay lets go of it. */
let peeked: { stamp: string; mirror: WeakRef<Promise<Mirror | undefined>> } | undefined;

/** Thousands of runs are slow to parse, so it is shared between calls, and must not be changed. */
export async function peekMirror(folder: string): Promise<Mirror | undefined> {
  const { ino, mtimeMs, size } = (await stat(mirrorIn(folder)).catch(() => undefined)) ?? {};
  const stamp = [folder, ino, mtimeMs, size].join();
  const reading = (peeked?.stamp === stamp && peeked.mirror.deref()) || readMirror(folder);
  peeked = { stamp, mirror: new WeakRef(reading) };
  return reading;
}

export function takePage(mirror: Mirror, page: Pulled): void {
  if (page.after === 0) Object.assign(mirror, blankMirror());
  const {
    account,
    cursor,
    stamp,
    fights = mirror.fights,
    settings = mirror.settings,
    refusals = mirror.refusals,
  } = page;
  Object.assign(mirror, { account, cursor, stamp, fights, settings, refusals });
  Object.assign(mirror.characters, page.characters);
  mirror.behind = [...new Set([...mirror.behind, ...Object.keys(page.characters)])];
  for (const run of page.runs) mirror.runs[run.id] = run;
  for (const { npc, runId, at, delta } of page.affection ?? []) {
    const [stretches, key] = [
      mirror.affection[npc] ?? {},
      runId ? `run ${runId}` : `day ${Math.floor(at / 86_400_000)}`,
    ];
    stretches[key] = { at: Math.max(at, stretches[key]?.at ?? at), delta: delta + (stretches[key]?.delta ?? 0) };
    mirror.affection[npc] = stretches;
  }
}

/** Gives whether an account is still being merged in. */
export async function pull(client: Caller, mirror: Mirror): Promise<boolean> {
  for (;;) {
    const { account, stamp = "", cursor } = mirror;
    const page = await client.call(
      `/changes?${new URLSearchParams({ account, stamp, after: String(cursor) })}`,
      Pulled,
    );
    takePage(mirror, page);
    if (!page.more) return page.isMerging;
  }
}

/** One that `takePage` may change. Runs and stretches are replaced whole, so they are shared. */
export const ownMirror = (mirror: Mirror): Mirror => ({
  ...{ ...mirror, characters: { ...mirror.characters }, history: { ...mirror.history }, runs: { ...mirror.runs } },
  affection: Object.fromEntries(Object.entries(mirror.affection).map(([npc, stretches]) => [npc, { ...stretches }])),
});

export const newestRuns = ({ runs }: Mirror): RunRecord[] =>
  Object.values(runs)
    .reverse()
    .sort((a, b) => b.seenAt - a.seenAt);

interface AffectionPoint {
  at: number;
  affection: number;
  /** The change that led here. */
  delta: number;
  /** Absent outside a run. */
  runId?: string;
}

/** Affection after each run, and after each day of talks outside one. Oldest first. */
export function affectionHistory(mirror: Mirror, npc: string): AffectionPoint[] {
  let sum = 0;
  return Object.entries(mirror.affection[npc] ?? {})
    .sort(([, a], [, b]) => a.at - b.at)
    .map(([key, { at, delta }]) => {
      sum += delta;
      // Two merged accounts were each held within the range, but their sum in order of time may pass it.
      return { at, delta, affection: withinRange(npc, sum), runId: /^run (.*)/.exec(key)?.[1] };
    });
}
