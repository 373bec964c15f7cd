// All that a character carries from one visit to the next. Its own words are never part of it.
import { NOTE_LENGTH } from "../api/bond.ts";
import { isForgotten } from "../api/forgetting.ts";
import type { RunState } from "../api/run.ts";
import { titleOf } from "../api/talk.ts";
import type { Bond, Note, Turn } from "./book.ts";
import { runIdOf, type Talk } from "./talk.ts";

export const LINES_KEPT = 80;
const NOTES_KEPT = 30;
/** This many of them are the latest. The rest go first to the stories among the older ones. */
const LATEST_KEPT = 15;
/** In bytes of UTF-8: about twelve English words, or twenty Chinese characters. */
const STORY_BYTES = 60;
const NOTES_IN_PROMPT = 12;
const FIGHTS_IN_PROMPT = 5;

export const isOwn = ({ source }: Note): boolean => source === "player";

export const climberOf = (run: Pick<RunState, "character"> | undefined): string =>
  run?.character ? `The ${titleOf(run.character)}` : "The climber";

/** The player's own notes, and the latest `count` of the others. */
function latest(notes: Note[], count: number): Note[] {
  const others = new Set(notes.filter((note) => !isOwn(note)).slice(-count));
  return notes.filter((note) => isOwn(note) || others.has(note));
}

export const isGreat = ({ feat }: Note): boolean => feat?.great ?? (feat?.kind === "fell" || feat?.kind === "slain");

/** Elites, bosses and deaths come before ordinary fights, but the newest always has a place: it is the news. */
function notable(fights: Note[]): Note[] {
  const others = fights.filter((note) => !isOwn(note));
  const weight = (note: Note): number => Number(isGreat(note) || note === others.at(-1));
  const chosen = others.toSorted((a, b) => weight(a) - weight(b)).slice(-FIGHTS_IN_PROMPT);
  return fights.filter((note) => isOwn(note) || chosen.includes(note));
}

const isStory = (note: Note): boolean =>
  note.source === "visit" && new TextEncoder().encode(quoteFrom(note)).length > STORY_BYTES;

/** A note that goes would also go from any longer list, so merges agree in any order. */
export function pruned(notes: Note[]): Note[] {
  const others = notes.filter((note) => !isOwn(note));
  if (others.length <= NOTES_KEPT) return notes;
  const older = others.slice(0, -LATEST_KEPT);
  const stories = older.filter(isStory);
  const gone = [...older.filter((note) => !stories.includes(note)), ...stories].slice(0, others.length - NOTES_KEPT);
  return notes.filter((note) => !gone.includes(note));
}

export function addNote(holder: { notes: Note[] }, note: Omit<Note, "at">, now: number): void {
  if (holder.notes.some(({ id }) => id === note.id)) return;
  const at = Math.max(now, (holder.notes.at(-1)?.at ?? 0) + 1);
  holder.notes = pruned([...holder.notes, { ...note, at }]);
}

/** All that the character may draw on now. This visit's own notes are left out, since the visit itself is at hand. */
export function inReach(talk: Talk, notes: Note[], runId = runIdOf(talk)): Note[] {
  const [{ crossRunMemory }, ofVisit] = [talk.book.settings, noteIdsOf(talk.visit.turns)];
  return notes.filter(
    (note) =>
      isOwn(note) || (!ofVisit.includes(note.id) && (crossRunMemory || (runId !== undefined && note.runId === runId))),
  );
}

/** What is in the character's mind, whatever the player says. */
export const recalled = (talk: Talk, runId = runIdOf(talk)): { notes: Note[]; fights: Note[] } => ({
  notes: latest(inReach(talk, talk.bond.notes, runId), NOTES_IN_PROMPT),
  fights: notable(inReach(talk, talk.book.fights.notes, runId).filter(({ at }) => !isForgotten(talk.bond, at))),
});

/** The SpireTalk mod's notes that are not among ours. Each starts with the mod's own label, in brackets. */
export function unsyncedNotes(talk: Talk, ours = recalled(talk).notes): Note[] {
  if (!talk.mod) return [];
  const known = new Set(ours.map(({ text }) => fold(text)));
  const others = talk.mod.notes.filter((text) => !known.has(fold(text.replace(/^\([^()]*\)/, ""))));
  return others.map((text) => ({ id: "", text, source: "visit", at: 0 }));
}

/**
 * For each line of a visit, the id of a note that starts with it. The first has the greeting's id. A later one is not the
 * turn's own, which cancelling that turn marks as deleted.
 */
export const noteIdsOf = (turns: Turn[]): string[] =>
  turns.slice(1).map(({ id }, at) => (at === 0 ? (turns[0]?.id ?? id) : `${id}/note`));

/** Curly quotes mark where each line starts and ends, so those inside one are straightened. */
export const straightened = (line: string): string => line.replace(/[“”]/g, '"');

export const withoutQuotes = (text: string, isGone: (quote: string) => boolean): string =>
  text.replace(/ ?“([^“”]+)”/g, (whole, quote: string) => (isGone(quote) ? "" : whole));

/** Adds the line to the visit's last note. If that is gone, full, or the player's own by now, `fresh` takes it. */
export function addQuote(bond: Bond, turns: Turn[], line: string, fresh: Omit<Note, "at">, now: number): void {
  const [quote, ids] = [straightened(line), noteIdsOf(turns)];
  const note = bond.notes.findLast(({ id }) => ids.includes(id));
  const text = note?.source === "visit" && `${withoutQuotes(note.text, (old) => sameLine(old, quote))} “${quote}”`;
  if (note && text && text.length <= NOTE_LENGTH) reword(note, text, now);
  else addNote(bond, { ...fresh, text: `${fresh.text} “${quote}”` }, now);
}

/** In a merge, this text beats the one before it. */
export function reword(note: Note, text: string, now: number): void {
  Object.assign(note, { text, editedAt: Math.max(now, (note.editedAt ?? 0) + 1) });
}

export const headingOf = (run: Pick<RunState, "character"> | undefined): string =>
  `${climberOf(run)} visited and said:`;

/** Called for every line, so a visit that is cut short has its note. */
export function noteVisit(talk: Talk): void {
  const { book, bond, visit, meeting } = talk;
  const [id = "", line = ""] = [noteIdsOf(visit.turns).at(-1), visit.turns.at(-1)?.line];
  addQuote(
    bond,
    visit.turns,
    line,
    { id, text: headingOf(meeting.run), source: "visit", runId: runIdOf(talk) },
    book.now,
  );
}

/** The longest thing that the player is quoted as saying: it is the likeliest to be worth bringing up. */
export const quoteFrom = (note: Note | undefined): string | undefined =>
  note?.text.match(/(?<=“)[^“”]+(?=”)/g)?.toSorted((a, b) => b.length - a.length)[0];

const fold = (line: string): string => line.replace(/\s+/g, " ").trim().toLowerCase();
export const sameLine = (a: string, b: string): boolean => fold(a) === fold(b);
