// The part of a prompt that tells a character what they remember.

import type { Prompt } from "../api/talk.ts";
import type { Note } from "./book.ts";
import { isOwn, recalled, unsyncedNotes } from "./notes.ts";
import { remarksOf } from "./remarks.ts";
import { runIdOf, type Talk } from "./talk.ts";
import { inert } from "./text.ts";

/** On the high side: three ASCII characters a token, and a token for any other. */
export function tokensIn(text: string): number {
  const others = text.replace(/[ -~]+/g, "").length;
  return others + (text.length - others) / 3;
}

/** If they do not all fit in `tokens`, the oldest go first, and the player's own last of all. */
export function remembered(talk: Talk, tokens: number, _line?: string): Prompt["messages"] {
  const { notes, fights } = recalled(talk);
  const [runId, unsynced] = [runIdOf(talk), unsyncedNotes(talk)];
  const mark = (note: Note): string =>
    isOwn(note) ? "the climber wants you to know" : runId && note.runId === runId ? "this run" : "earlier";
  const lineOf = (note: Note): string => `- ${unsynced.includes(note) ? "" : `(${mark(note)}) `}${inert(note.text)}`;
  const remarks = remarksOf(talk).map(({ fact }) => `- ${inert(fact)}`);
  const record = remarks.length > 0 ? ["Their record, of the finished climbs that you know of:", ...remarks] : [];
  let left = tokens - 100 - tokensIn(record.join("\n"));
  const fitting = new Set(
    [...fights, ...notes, ...unsynced]
      .reverse()
      .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
      .filter((note) => {
        left -= tokensIn(lineOf(note)) + 1;
        return left >= 0;
      }),
  );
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
