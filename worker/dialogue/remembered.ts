// The part of a prompt that tells a character what they remember.

import type { Prompt } from "../api/talk.ts";
import type { Note } from "./book.ts";
import { inReach, isOwn, recalled, unsyncedNotes } from "./notes.ts";
import { bearingOn } from "./relevance.ts";
import { remarksOf } from "./remarks.ts";
import { runIdOf, type Talk } from "./talk.ts";
import { inert } from "./text.ts";

/** On the high side: three ASCII characters a token, and a token for any other. */
export function tokensIn(text: string): number {
  const others = text.replace(/[ -~]+/g, "").length;
  return others + (text.length - others) / 3;
}

/** For the notes that the player did not write. It holds twelve usual ones many times over, or nine full ones in English. */
export const NOTE_TOKENS = 3000;
const MOST_BEARING = 4;

/** Takes what fits, in order. One that is too long does not keep out a shorter one after it. */
function within(tokens: number, notes: Note[], cost: (note: Note) => number): Note[] {
  let left = tokens;
  return [...new Set(notes)].filter((note) => {
    const after = left - cost(note);
    if (after >= 0) left = after;
    return after >= 0;
  });
}

/** The most wanted first: the best match for what is being said, the newest, three more matches, then the recent ones. */
function wantedNotes(talk: Talk, all: Note[], line: string | undefined): Note[] {
  const said = [line, ...talk.visit.turns.map((turn) => turn.line).reverse()].flatMap((each) => each || []);
  const bearing = bearingOn(
    said,
    all.filter((note) => !isOwn(note)),
  ).slice(0, MOST_BEARING);
  const recent = recalled(talk)
    .notes.filter((note) => !isOwn(note))
    .reverse();
  return [...bearing.slice(0, 1), ...recent.slice(0, 1), ...bearing, ...recent];
}

/** `line` is what the player has just said. If `tokens` are too few, the player's own notes are the last to go. */
export function remembered(talk: Talk, tokens: number, line?: string): Prompt["messages"] {
  const [all, { fights }, runId] = [inReach(talk, talk.bond.notes), recalled(talk), runIdOf(talk)];
  const chosen = within(NOTE_TOKENS, wantedNotes(talk, all, line), ({ text }) => tokensIn(text));
  const notes = all.filter((note) => isOwn(note) || chosen.includes(note));
  const unsynced = unsyncedNotes(talk, notes);
  const mark = (note: Note): string =>
    isOwn(note) ? "the climber wants you to know" : runId && note.runId === runId ? "this run" : "earlier";
  const lineOf = (note: Note): string => `- ${unsynced.includes(note) ? "" : `(${mark(note)}) `}${inert(note.text)}`;
  const remarks = remarksOf(talk).map(({ fact }) => `- ${inert(fact)}`);
  const record = remarks.length > 0 ? ["Their record, of the finished climbs that you know of:", ...remarks] : [];
  const wanted = [
    ...[...fights, ...notes].filter(isOwn).reverse(),
    ...unsynced.toReversed(),
    ...chosen,
    ...fights.toReversed(),
  ];
  const room = tokens - 100 - tokensIn(record.join("\n"));
  const fitting = new Set(within(room, wanted, (note) => tokensIn(lineOf(note)) + 1));
  const section = (title: string, notes: Note[]): string[] => {
    const lines = notes.filter((note) => fitting.has(note)).map(lineOf);
    return lines.length > 0 ? [title, ...lines] : [];
  };
  const lines = [
    ...record,
    ...section("Your memory of this climber, oldest first:", [...notes, ...unsynced]),
    ...section("What you have seen of their fights, oldest first:", fights),
  ];
  return lines.length > 0 ? [{ role: "user", content: `[${lines.join("\n")}]` }] : [];
}
