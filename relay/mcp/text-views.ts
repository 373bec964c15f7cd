// The game's own words for cards, powers, potions and relics.
import type { Described } from "../links/texts.ts";
import { fitting, unlessEmpty } from "./words.ts";

const MOST_CHARACTERS = 8000;

/** Copies that read alike share a line. */
export const textLines = (described: readonly Described[] = []): string[] => [
  ...new Set(described.flatMap(({ kind, id, text }) => (text ? [`${kind} ${id}: ${text}`] : []))),
];

export const textsView = (lines: readonly string[]): readonly string[] | undefined =>
  unlessEmpty(fitting(lines, MOST_CHARACTERS));
