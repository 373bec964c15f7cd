// A profile's contents in the form in which they leave this machine: cut to the account's limits, with no Steam id.
import { isDeepStrictEqual } from "node:util";
import {
  type Checkpoint,
  isStageNote,
  lineKey,
  MOD_LINES,
  type ModDeal,
  type ModEpilogue,
  type ModLine,
  TEXT_LIMITS,
  type Totals,
} from "../../../../worker/api/profile-sync.ts";
import { Npc } from "../../../../worker/api/talk.ts";
import { sendable } from "../../sendable.ts";
import { type Character, digest, type FileNote, type Profile } from "./format.ts";

/** Starts the `run` of whatever happened in spirelink. The account has those already, in its own form. */
export const OUR_RUN = "spirelink:";
export const isOurs = ({ run }: { run?: string | null }): boolean => run?.startsWith(OUR_RUN) ?? false;

const short = (id: string): string => id.slice(0, TEXT_LIMITS.id);

type Origin = Pick<ModLine, "run" | "utc">;
const originOf = ({ run, utc }: Origin): Origin => ({ run: run ? short(run) : null, utc: utc ? short(utc) : null });

export const sentLine = (line: ModLine): ModLine => ({
  role: short(line.role),
  text: sendable(line.text, TEXT_LIMITS.line),
  ...originOf(line),
  visit: line.visit ? short(line.visit) : null,
});

export const sentText = ({ text }: { text: string }): string => sendable(text.trim(), TEXT_LIMITS.note);

export const sentNote = (note: FileNote): Origin & Pick<FileNote, "id" | "source" | "visit"> => ({
  id: short(note.id) || noteKey(note),
  source: short(note.source),
  ...originOf(note),
  visit: note.visit ? short(note.visit) : null,
});

const known = <T extends { npc: string } & Origin>(items: T[]): (T & { npc: Npc })[] =>
  items.filter((item): item is T & { npc: Npc } => Npc.safeParse(item.npc).success && !isOurs(item));

export const sentDeals = ({ deals }: Profile): ModDeal[] =>
  known(deals).map(({ id, npc, type, status, told, param, progress, madeAct, targetAct, ...rest }) => ({
    ...{ id: short(id), npc, type: short(type), status: short(status), told, ...originOf(rest) },
    ...{ param, progress, madeAct, targetAct },
  }));

export const sentEpilogues = ({ epilogues }: Profile): ModEpilogue[] =>
  known(epilogues).map(({ npc, text, win, floor, ...rest }) => ({
    ...{ npc, text: sendable(text, TEXT_LIMITS.line), win, floor },
    ...originOf(rest),
  }));

export const isVisitNote = ({ source, visit }: FileNote): boolean =>
  source === "auto" && Boolean(visit) && visit !== "legacy";

/** Each machine writes a visit's note under an id of its own, so such a note is known by its visit. */
export const noteKey = (note: FileNote): string =>
  short((isVisitNote(note) ? note.visit : note.id) || digest(note.text));

/** By key. A blank note only marks a visit as handled, so it never hides one with text. */
export function notesOf({ memories }: Character): Map<string, FileNote> {
  const notes = new Map<string, FileNote>();
  for (const note of memories) if (!notes.get(noteKey(note))?.text.trim()) notes.set(noteKey(note), note);
  return notes;
}

export const textMark = (note: { text: string }): string => sentText(note) && digest(sentText(note), 6);
export const lineMark = (line: ModLine): string => digest(lineKey(sentLine(line)), 8);

export const visitRecordId = (npc: Npc, { visit }: ModLine): string =>
  `${npc}/spiretalk/${/^\w{1,20}$/.test(visit ?? "") ? visit : digest(visit ?? "")}`;

export type Seen = Totals & Pick<Checkpoint, "lines" | "notes">;

export const hasTotalsOf = (a: Totals, b: Totals): boolean =>
  a.affection === b.affection && a.talks === b.talks && a.engravings === b.engravings;
export const isSame = (a: Seen, b: Seen): boolean =>
  hasTotalsOf(a, b) && isDeepStrictEqual([a.lines, a.notes], [b.lines, b.notes]);

export function seenIn(character: Character): Seen {
  const { affection, talks, engravings, history } = character;
  // With no time, a stage note reads the same in every player's file.
  const lines = history.slice(-MOD_LINES).filter((line) => line.utc || !isStageNote(line));
  const notes = Object.fromEntries([...notesOf(character)].map(([key, note]) => [key, textMark(note)]));
  return { affection, talks, engravings, lines: lines.map(lineMark), notes };
}
