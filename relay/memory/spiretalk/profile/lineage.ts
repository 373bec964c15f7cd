// One character in a file, beside all that the account and this machine know of its past. Pure.
import { type Checkpoint, MOD_LINES, timeOf } from "../../../../worker/api/profile-sync.ts";
import type { Npc } from "../../../../worker/api/talk.ts";
import type { Account, Note, Remembered } from "./account.ts";
import { type Character, newCharacter, type Profile } from "./format.ts";
import { fileLines, keyInFile } from "./incoming.ts";
import { affectionOf } from "./new-play.ts";
import { isOurs, isVisitNote, lineMark, noteKey, type Seen, seenIn, textMark } from "./outgoing.ts";
import { type Milestone, NO_MILESTONE, type Version } from "./versions.ts";

/** What the data folder knows of a file. */
export interface FileIdentity {
  profile: string;
  /** Every file that this data folder has synced. */
  local: (string | undefined)[];
  /** Drafts that never replaced the file. */
  abandoned: string[];
  versions: Version[];
  /** Digests of the notes that an unfinished sync was sending, by id. */
  sending: Record<string, string>;
}

export interface Lineage {
  npc: Npc;
  character: Character;
  remembered: Remembered;
  now: Seen;
  /** The history is at the mod's cap, so its oldest lines may have gone. */
  isFull: boolean;
  /** Of every file, oldest first; then this file's latest two. */
  all: Checkpoint[];
  last?: Checkpoint;
  beforeLast?: Checkpoint;
  /** One for each version. */
  milestones: Milestone[];
  /** Every line that the account has counted; then those of the file's lines that are not new play. */
  known: Set<string>;
  oldLines: string[];
  newLines: Character["history"];
  /** The play that the account has never seen. Its affection is an estimate. */
  fresh: { talks: number; affection: number };
  /** Its last line is later than any of the account's. */
  isLatest: boolean;
  /** The account's notes, by their key in the file. */
  notes: Map<string, Note>;
  /** Those that came from this file after its last checkpoint. */
  unconfirmed: Seen["notes"];
}

export function lineageOf(npc: Npc, file: Profile, account: Account, identity: FileIdentity): Lineage {
  const [character, remembered] = [file.npcs[npc] ?? newCharacter(), account.characters[npc]];
  const [{ history, memories }, { ledger, bond }, now] = [character, remembered, seenIn(character)];
  const all = ledger.checkpoints.filter(({ draft = "" }) => !identity.abandoned.includes(draft));
  // A file gets a new id when its old one is lost.
  const ids = new Set([identity.profile, ...identity.versions.map(({ profile }) => profile)]);
  const own = all.filter(({ profile }) => ids.has(profile));
  const milestones = identity.versions.map(({ npcs }) => npcs[npc] ?? NO_MILESTONE);
  const notes = new Map(bond.notes.map((note) => [keyInFile(note), note]));

  const [stored, latest] = [fileLines(remembered), timeOf(history.at(-1) ?? {})];
  const counted = [...ledger.checkpoints, ledger.opening].flatMap((checkpoint) => checkpoint?.lines ?? []);
  const known = new Set([...counted, ...stored.map(lineMark)]);
  const newLines = history.filter((line) => !isOurs(line) && !known.has(lineMark(line)));
  const newMarks = new Set(newLines.map(lineMark));
  const oldLines = now.lines.filter((line) => !newMarks.has(line));
  const isFull = history.length >= MOD_LINES;

  // The mod keeps more visits' notes than visits' lines.
  const isNoted = (key: string): boolean => notes.has(key) || [...all, ...milestones].some(({ notes }) => key in notes);
  const outlasting =
    isFull && oldLines.length === 0 ? memories.filter((note) => isVisitNote(note) && !isOurs(note)) : [];
  const visits = new Set([
    ...newLines.map(({ visit }) => visit),
    ...outlasting.map(noteKey).filter((key) => !isNoted(key)),
  ]);
  const newVisits = [...visits].flatMap((id) =>
    id && history.every((line) => line.visit !== id || newLines.includes(line)) ? id : [],
  );

  const unconfirmed = [...notes].filter(([, note]) => identity.sending[note.id] === textMark(note));
  return {
    ...{ npc, character, remembered, now, isFull, all, milestones, known, oldLines, newLines, notes },
    ...{ last: own.at(-1), beforeLast: own.at(-2) },
    fresh: { talks: newVisits.length, affection: affectionOf(npc, newLines, newVisits, file) },
    isLatest: stored.length > 0 && stored.every((line) => timeOf(line) < latest),
    unconfirmed: Object.fromEntries(unconfirmed.map(([key, note]) => [key, textMark(note)])),
  };
}

export const sharedLines = (a: Seen, b: Seen): number => a.lines.filter((line) => b.lines.includes(line)).length;

/** The file has all of these lines, but for the oldest if the cap may have taken them. */
export function hasLinesOf(base: Seen, { now, isFull }: Lineage): boolean {
  const first = base.lines.findIndex((line) => now.lines.includes(line));
  return (first === 0 || (first > 0 && isFull)) && sharedLines(base, now) === base.lines.length - first;
}

/** Some file has held this text for the note before. */
export const isEarlierText = ({ all, milestones }: Lineage, key: string, mark: string): boolean =>
  [...all, ...milestones].some(({ notes }) => notes[key] === mark);
