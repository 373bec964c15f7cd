// The account as it was last seen, for reading offline. It is one file with its cursor, so any copy of it is whole,
// and a copy that is lost or old is only fetched again.
import { join } from "node:path";
import * as z from "zod";
import { History, Memory, RunRecord } from "../../worker/api/memory.ts";
import { DEFAULT_SETTINGS, Settings } from "../../worker/api/settings.ts";
import { type Edit, LearnedRefusal, type Pulled } from "../../worker/api/sync.ts";
import { readRecord, writeRecord } from "../store/records.ts";

const Mirror = Memory.extend({
  account: z.string(),
  cursor: z.int(),
  settings: Settings,
  runs: z.record(z.string(), RunRecord),
  history: z.record(z.string(), History.shape.lines),
  /** The characters that have changed since their history was fetched. */
  behind: z.array(z.string()),
  refusals: z.array(LearnedRefusal),
  /** The refusals that this machine and the account both had, when they last agreed. */
  agreed: z.array(z.string()),
});
export type Mirror = z.infer<typeof Mirror>;

const fileIn = (folder: string): string => join(folder, "mirror.json");

export const blankMirror = (): Mirror => ({
  ...{ account: "", cursor: 0, characters: {}, fights: [], settings: { ...DEFAULT_SETTINGS } },
  ...{ runs: {}, history: {}, behind: [], refusals: [], agreed: [] },
});

export const readMirror = (folder: string): Promise<Mirror | undefined> =>
  readRecord(fileIn(folder), Mirror).catch(() => undefined);
export const writeMirror = (folder: string, mirror: Mirror): Promise<void> => writeRecord(fileIn(folder), mirror);

export function takePage(mirror: Mirror, page: Pulled): void {
  if (page.after === 0) Object.assign(mirror, blankMirror());
  const { account, cursor, fights = mirror.fights, settings = mirror.settings, refusals = mirror.refusals } = page;
  Object.assign(mirror, { account, cursor, fights, settings, refusals });
  Object.assign(mirror.characters, page.characters);
  mirror.behind = [...new Set([...mirror.behind, ...Object.keys(page.characters)])];
  for (const run of page.runs) mirror.runs[run.id] = run;
}

/** Shows an edit that is still waiting as if it had been made. */
export function foresee(mirror: Mirror, edit: Edit): void {
  if (edit.kind === "settings") Object.assign(mirror.settings, edit.settings);
  if (edit.kind !== "note") return;
  const { noteId: id, npc, text } = edit;
  const notes = npc ? mirror.characters[npc]?.notes : mirror.fights;
  const at = notes?.findIndex((note) => note.id === id) ?? -1;
  notes?.splice(at < 0 ? notes.length : at, 1, ...(text === null ? [] : [{ id, text, own: true }]));
}

export const newestRuns = ({ runs }: Mirror): RunRecord[] =>
  Object.values(runs)
    .reverse()
    .sort((a, b) => b.seenAt - a.seenAt);
