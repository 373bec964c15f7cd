// The account as it was last seen, in the form in which it is shown. It is one file with its cursor, so any copy of it is whole,
// and a copy that is lost or old is only fetched again. Thousands of runs would hold up a fight if they were read or
// written at once, so each has a line of its own.
import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { History, Memory, RunRecord } from "../../../worker/api/memory.ts";
import { DEFAULT_SETTINGS, Settings } from "../../../worker/api/settings.ts";
import { LearnedRefusal, Pulled } from "../../../worker/api/sync.ts";
import { writeInParts } from "../../basics/files/records.ts";
import type { Caller } from "../client.ts";
import { Stretch, type Stretches, takeChanges } from "./affection.ts";

/** It rises when the mirror keeps more of a page than it did. One of an older form is fetched anew. */
const FORM = 2;

/** All that does not grow with the runs. */
const Core = Memory.extend({
  form: z.int().optional(),
  account: z.string(),
  cursor: z.int(),
  stamp: z.string().optional(),
  /** The Worker is too old for the runs in the game's saves. */
  lacksPast: z.boolean().optional(),
  settings: Settings,
  history: z.record(z.string(), History.shape.lines),
  /** The characters that have changed since their history was fetched. */
  behind: z.array(z.string()),
  refusals: z.array(LearnedRefusal),
  /** The refusals that this machine and the account both had, when they last agreed. */
  agreed: z.array(z.string()),
});

export interface Mirror extends z.infer<typeof Core> {
  /** Those that were watched, and those from the game's saves. `newestRuns` lists each run once. */
  runs: Record<string, RunRecord>;
  past: Record<string, RunRecord>;
  affection: Stretches;
}

const Line = z
  .object({ run: RunRecord, saved: RunRecord, stretch: z.tuple([z.string(), z.string(), Stretch]), core: Core })
  .partial();

export const mirrorIn = (folder: string): string => join(folder, "mirror.jsonl");

export const blankMirror = (): Mirror => ({
  ...{ form: FORM, account: "", cursor: 0, characters: {}, fights: [], settings: { ...DEFAULT_SETTINGS } },
  ...{ runs: {}, past: {}, affection: {}, history: {}, behind: [], refusals: [], agreed: [] },
});

/** Undefined when it is missing or damaged. */
export async function readMirror(folder: string): Promise<Mirror | undefined> {
  const { runs, past, affection } = blankMirror();
  const input = createReadStream(mirrorIn(folder));
  try {
    for await (const line of createInterface({ input })) {
      const { run, saved, stretch, core } = Line.parse(JSON.parse(line));
      if (core) return { ...core, runs, past, affection };
      if (run) runs[run.id] = run;
      if (saved) past[saved.id] = saved;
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

function* linesOf({ runs, past, affection, ...core }: Mirror): Generator<string> {
  for (const run of Object.values(runs)) yield lineOf({ run });
  for (const saved of Object.values(past)) yield lineOf({ saved });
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
  Object.assign(mirror, { account, cursor, stamp, fights, settings, refusals, lacksPast: !page.past || undefined });
  Object.assign(mirror.characters, page.characters);
  mirror.behind = [...new Set([...mirror.behind, ...Object.keys(page.characters)])];
  for (const run of page.runs) mirror.runs[run.id] = run;
  for (const run of page.past ?? []) mirror.past[run.id] = run;
  takeChanges(mirror.affection, page.affection ?? []);
}

/** Gives what the Worker has yet to do. */
export async function pull(client: Caller, mirror: Mirror): Promise<Pick<Pulled, "isMerging" | "isCounting">> {
  for (;;) {
    const { account, stamp = "", cursor } = mirror.form === FORM ? mirror : blankMirror();
    const page = await client.call(
      `/changes?${new URLSearchParams({ account, stamp, after: String(cursor) })}`,
      Pulled,
    );
    takePage(mirror, page);
    if (!page.more) return page;
  }
}

/** One that `takePage` may change. Runs and stretches are replaced whole, so they are shared. */
export const ownMirror = (mirror: Mirror): Mirror => ({
  ...{ ...mirror, characters: { ...mirror.characters }, history: { ...mirror.history } },
  ...{ runs: { ...mirror.runs }, past: { ...mirror.past } },
  affection: Object.fromEntries(Object.entries(mirror.affection).map(([npc, stretches]) => [npc, { ...stretches }])),
});
