// Models fall back on their own phrases. This drops what a character has said lately, in time linear in the text.

const LETTER = /[\p{L}\p{N}]/u;
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+/gu;
/** Up to and including the punctuation that follows. An apostrophe or a hyphen is part of a word. */
const FRAGMENT = /[^,.!?;:…—，。！？；：、]*[,.!?;:…—，。！？；：、]*["”’)」』]?\s*/g;
const SENTENCE_END = /[!?。！？]|(?<!\.)\.(?!\.)/;
const RUN = { plain: 22, cjk: 5 };
const SHORT = { plain: 10, cjk: 2 };
/** Of each earlier reply. It is several times what a reply should be. */
const COMPARED_CHARACTERS = 2000;

const lettersOf = (text: string): string => text.toLowerCase().replace(NOT_LETTERS, "");

type RunVisitor = (hash: number, from: number, to: number) => void;

/** A rolling hash: cutting a string for each of the thousands of runs would cost as much as the rest of a line. */
function roll(letters: string, from: number, to: number, length: number, visit: RunVisitor): void {
  let [hash, weight] = [0, 1];
  for (let at = from; at < to; at++) {
    hash = (Math.imul(hash, 31) + letters.charCodeAt(at)) | 0;
    if (at - from < length) weight = Math.imul(weight, 31);
    else hash = (hash - Math.imul(weight, letters.charCodeAt(at - length))) | 0;
    if (at + 1 - from >= length) visit(hash >> 2, at + 1 - length, at + 1);
  }
}

/** Visits every run of letters that is long enough to count as a repeat. */
function eachRun(letters: string, visit: RunVisitor): void {
  roll(letters, 0, letters.length, RUN.plain, visit);
  for (const { 0: cjk, index } of letters.matchAll(CJK)) roll(letters, index, index + cjk.length, RUN.cjk, visit);
}

/** A sentence that matches `spared` stays whole. */
export function withoutRepeats(bubbles: string[], said: string[], spared?: RegExp): string[] {
  const hashes = new Set<number>();
  for (const bubble of bubbles) eachRun(lettersOf(bubble), (hash) => hashes.add(hash));
  const known = new Set<string>();
  for (const letters of said.map((text) => lettersOf(text.slice(0, COMPARED_CHARACTERS))))
    eachRun(letters, (hash, from, to) => hashes.has(hash) && known.add(letters.slice(from, to)));
  if (known.size === 0) return bubbles;
  const kept = bubbles.map((bubble) => filtered(bubble, known, spared));
  return kept.some((bubble) => LETTER.test(bubble)) ? kept.filter(Boolean) : bubbles;
}

/** For each fragment, whether its sentence matches. An ellipsis is a pause within a sentence. */
function inSentenceWith(pattern: RegExp, fragments: { text: string }[]): boolean[] {
  const matches: boolean[] = [];
  let sentence = "";
  for (const [at, { text }] of fragments.entries()) {
    sentence += text;
    if (at < fragments.length - 1 && !SENTENCE_END.test(text)) continue;
    const isMatch = pattern.test(sentence);
    while (matches.length <= at) matches.push(isMatch);
    sentence = "";
  }
  return matches;
}

function filtered(bubble: string, known: Set<string>, spared?: RegExp): string {
  const fragments = (bubble.match(FRAGMENT) ?? []).map((text) => ({ text, letters: lettersOf(text) }));
  const letters = fragments.map((fragment) => fragment.letters).join("");
  const marks = new Uint8Array(letters.length);
  eachRun(letters, (_hash, from, to) => known.has(letters.slice(from, to)) && marks.fill(1, from, to));

  const isSpared = spared ? inSentenceWith(spared, fragments) : [];
  let end = 0;
  const repeated = fragments.map(({ letters: { length } }, at) => {
    end += length;
    if (isSpared[at]) return false;
    return length > 0 && marks.subarray(end - length, end).reduce((sum, mark) => sum + mark, 0) * 5 >= length * 3;
  });
  if (!repeated.includes(true)) return bubble;
  const isShort = (letters: string): boolean => letters.length <= SHORT[letters.search(CJK) < 0 ? "plain" : "cjk"];
  return fragments
    .filter(
      ({ letters }, at) =>
        isSpared[at] || (!repeated[at] && !((repeated[at - 1] || repeated[at + 1]) && isShort(letters))),
    )
    .map(({ text }) => text)
    .join("")
    .trim()
    .replace(/[,;:]$/, ".")
    .replace(/[，；：、]$/, "。");
}
