// Which notes bear on what the player is saying. It goes by shared words, so it needs no model and no query.
import type { Note } from "./book.ts";

/** Scripts that put no space between words or, in Korean, between a word and its endings. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Hangul}]+/gu;
const HAN = /\p{sc=Han}/u;

/** Thirty notes are too few to show that these say nothing of a subject. */
const COMMON = new Set(
  `about again and any are been but can could did does don for from had has have her him his how its just know not now
  once our out recall remember said she still tell that the their them then there they this told was were what when where
  which who why will with would you your 的 了 我 你 他 她 是 在 吗 嗎 还 還 记 記 得 记得 記得`.split(/\s+/),
);

/** Each is looked for in every note, so this bounds the time that a line takes. */
const MOST_TERMS = 160;

/** The start of each word, which its other forms share. With no spaces: each pair of letters, and each Chinese character. */
function termsOf(line: string): string[] {
  const text = line.toLowerCase();
  const words = text.replace(UNSPACED, " ").match(/[\p{L}\p{M}\p{N}]{3,}/gu) ?? [];
  const stems = words.filter((word) => !COMMON.has(word)).map((word) => word.slice(0, stemLength(word)));
  const pieces = (text.match(UNSPACED) ?? []).flatMap(([...letters]) =>
    letters.flatMap((letter, at) => [...(HAN.test(letter) ? [letter] : []), ...(at ? [letters[at - 1] + letter] : [])]),
  );
  return [...stems, ...pieces.filter((piece) => !COMMON.has(piece))];
}

const stemLength = ({ length }: string): number => Math.max(3, Math.min(5, length - 1));

/**
 * Best first, and of equals the newest. `lines` are newest first, and the earlier ones count for half, so that a story
 * stays in mind through a question such as "And then?". A term counts for more the fewer notes have it.
 */
export function bearingOn(lines: string[], notes: Note[]): Note[] {
  const weights = new Map<string, number>();
  for (const [at, line] of lines.entries())
    for (const term of termsOf(line))
      if (!weights.has(term) && weights.size < MOST_TERMS) weights.set(term, at ? 0.5 : 1);
  if (weights.size === 0) return [];

  const scored = notes.map((note) => ({ note, text: note.text.toLowerCase(), score: 0 })).reverse();
  for (const [term, weight] of weights) {
    const holders = scored.filter(({ text }) => text.includes(term));
    if (holders.length > Math.max(2, notes.length / 2)) continue;
    for (const holder of holders) holder.score += weight / holders.length;
  }
  return scored
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ note }) => note);
}
