// All that a character carries from one visit to the next. Its own words are never part of it.
import type { RunState } from "../api/run.ts";
import { titleOf } from "../api/talk.ts";
import type { Note } from "./book.ts";
import { runIdOf, type Talk } from "./talk.ts";
import { cut } from "./text.ts";

export const LINES_KEPT = 80;
const NOTES_KEPT = 30;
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

export const pruned = (notes: Note[]): Note[] => latest(notes, NOTES_KEPT);

export function addNote(holder: { notes: Note[] }, note: Omit<Note, "at">, now: number): void {
  if (holder.notes.some(({ id }) => id === note.id)) return;
  const at = Math.max(now, (holder.notes.at(-1)?.at ?? 0) + 1);
  holder.notes = pruned([...holder.notes, { ...note, at }]);
}

/** What the character may draw on now. This visit's own note is left out, since the visit itself is at hand. */
export function recalled(talk: Talk, runId = runIdOf(talk)): { notes: Note[]; fights: Note[] } {
  const { book, bond, visit } = talk;
  const inReach = (note: Note): boolean =>
    isOwn(note) ||
    (note.id !== visit.turns[0]?.id && (book.settings.crossRunMemory || (runId !== undefined && note.runId === runId)));
  return {
    notes: latest(bond.notes.filter(inReach), NOTES_IN_PROMPT),
    fights: notable(book.fights.notes.filter(inReach)),
  };
}

/** The SpireTalk mod's notes that the account does not recall. Each starts with the mod's own label, in brackets. */
export function unsyncedNotes(talk: Talk): Note[] {
  if (!talk.mod) return [];
  const known = new Set(recalled(talk).notes.map(({ text }) => fold(text)));
  const others = talk.mod.notes.filter((text) => !known.has(fold(text.replace(/^\([^()]*\)/, ""))));
  return others.map((text) => ({ id: "", text, source: "visit", at: 0 }));
}

function noteText(lines: string[], run: RunState | undefined): string {
  const distinct = lines.filter((line, at) => !lines.slice(at + 1).some((later) => sameLine(line, later)));
  // Curly quotes mark where each line starts and ends, so those inside one are straightened.
  const quotes = distinct.slice(-3).map((line) => `“${cut(line.replace(/[“”]/g, '"'), 60)}”`);
  return `${climberOf(run)} visited and said: ${quotes.join(" ")}`;
}

/** Rewritten by every line, so a visit that is cut short has its note. One that the player has changed is let be. */
export function noteVisit(talk: Talk): void {
  const { book, bond, visit, meeting } = talk;
  const [id = "", lines] = [visit.turns[0]?.id, visit.turns.flatMap((turn) => turn.line ?? [])];
  const text = noteText(lines, meeting.run);
  const note = bond.notes.find((note) => note.id === id);
  if (note?.source === "visit") Object.assign(note, { text, editedAt: book.now });
  else if (!note && lines.length === 1) addNote(bond, { id, text, source: "visit", runId: runIdOf(talk) }, book.now);
}

/** The longest thing that the player is quoted as saying: it is the likeliest to be worth bringing up. */
export const quoteFrom = (note: Note | undefined): string | undefined =>
  note?.text.match(/(?<=“)[^“”]+(?=”)/g)?.toSorted((a, b) => b.length - a.length)[0];

const fold = (line: string): string => line.replace(/\s+/g, " ").trim().toLowerCase();
export const sameLine = (a: string, b: string): boolean => fold(a) === fold(b);
