// Models fall back on their own phrases. This drops what a character has said lately, in time linear in the text.

const LETTER = /[\p{L}\p{N}]/u;
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+/gu;
/** Up to and including the punctuation that follows. An apostrophe or a hyphen is part of a word. */
const FRAGMENT = /[^,.!?;:…—，。！？；：、]*[,.!?;:…—，。！？；：、]*["”’)」』]?\s*/g;
const RUN = { plain: 22, cjk: 5 };
const SHORT = { plain: 10, cjk: 2 };
/** Of each earlier reply. It is several times what a reply should be. */
const COMPARED_CHARACTERS = 2000;

const lettersOf = (text: string): string => text.toLowerCase().replace(NOT_LETTERS, "");

/** Calls `visit` with every run of letters that is long enough to count as a repeat. */
function eachRun(letters: string, visit: (run: string, at: number) => void): void {
  for (let at = 0; at + RUN.plain <= letters.length; at++) visit(letters.slice(at, at + RUN.plain), at);
  for (const { 0: cjk, index } of letters.matchAll(CJK))
    for (let at = 0; at + RUN.cjk <= cjk.length; at++) visit(cjk.slice(at, at + RUN.cjk), index + at);
}

export function withoutRepeats(bubbles: string[], said: string[]): string[] {
  const known = new Set<string>();
  for (const text of said) eachRun(lettersOf(text.slice(0, COMPARED_CHARACTERS)), (run) => known.add(run));
  const kept = bubbles.map((bubble) => filtered(bubble, known));
  return kept.some((bubble) => LETTER.test(bubble)) ? kept.filter(Boolean) : bubbles;
}

function filtered(bubble: string, known: Set<string>): string {
  const fragments = (bubble.match(FRAGMENT) ?? []).map((text) => ({ text, letters: lettersOf(text) }));
  const letters = fragments.map((fragment) => fragment.letters).join("");
  const marks = new Uint8Array(letters.length);
  eachRun(letters, (run, at) => known.has(run) && marks.fill(1, at, at + run.length));

  let end = 0;
  const repeated = fragments.map(({ letters: { length } }) => {
    end += length;
    return length > 0 && marks.subarray(end - length, end).reduce((sum, mark) => sum + mark, 0) * 5 >= length * 3;
  });
  if (!repeated.includes(true)) return bubble;
  const isShort = (letters: string): boolean => letters.length <= SHORT[letters.search(CJK) < 0 ? "plain" : "cjk"];
  return fragments
    .filter(({ letters }, at) => !repeated[at] && !((repeated[at - 1] || repeated[at + 1]) && isShort(letters)))
    .map(({ text }) => text)
    .join("")
    .trim()
    .replace(/[,;:]$/, ".")
    .replace(/[，；：、]$/, "。");
}
