// All that a character carries from one visit to the next. Its own words are never part of it.
import type { RunState } from "../api/run.ts";
import { titleOf } from "../api/talk.ts";
import { cut } from "./text.ts";

export interface Note {
  id: string;
  text: string;
  runId: string | null;
}

export const NOTES_KEPT = 30;
export const NOTES_IN_PROMPT = 12;

export const climberOf = (run: RunState | undefined): string =>
  run?.character ? `The ${titleOf(run.character)}` : "The climber";

export function noteText(lines: string[], run: RunState | undefined): string {
  const distinct = lines.filter((line, at) => !lines.slice(at + 1).some((later) => sameLine(line, later)));
  // Curly quotes mark where each line starts and ends, so those inside one are straightened.
  const quotes = distinct.slice(-3).map((line) => `“${cut(line.replace(/[“”]/g, '"'), 60)}”`);
  return `${climberOf(run)} visited and said: ${quotes.join(" ")}`;
}

/** The longest thing that the player is quoted as saying: it is the likeliest to be worth bringing up. */
export const quoteFrom = (note: Note | undefined): string | undefined =>
  note?.text.match(/(?<=“)[^“”]+(?=”)/g)?.toSorted((a, b) => b.length - a.length)[0];

const fold = (line: string): string => line.replace(/\s+/g, " ").trim().toLowerCase();
export const sameLine = (a: string, b: string): boolean => fold(a) === fold(b);
