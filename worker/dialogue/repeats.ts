// Models fall back on their own phrases. This drops the sentences that a character has said lately, in time linear in the text.

const NOT_LETTERS = /[^\p{L}\p{N}]+/gu;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]+/gu;
/** An ellipsis is a pause within a sentence, and so is a stop inside brackets or quotes. */
const SENTENCE =
  /(?:\([^()]{0,200}\)|“[^“”]{0,200}”|"[^"]{0,200}"|\.{2,}|[^.!?。！？]|[.!?](?![\s.!?]|$))*[.!?。！？]*[」』）]?\s*/g;
/** Between two bubbles, unless a sentence runs on from one into the next. */
const SENTENCE_BREAK = /(?<![,;:—–…，、；：]|\.\.)\n(?!\p{Ll})/u;
const RUN = { plain: 22, cjk: 5 };
/** The share of a sentence that must have been said before. With less, what is new in it may be its point. */
const REPEATED = 0.8;
/** In letters: "Well now!" is no reply by itself. */
const SCRAP = { plain: 10, cjk: 2 };
/** Of each earlier reply. It is several times what a reply should be. */
const COMPARED_CHARACTERS = 2000;

const lettersOf = (text: string): string => text.toLowerCase().replace(NOT_LETTERS, "");

type RunVisitor = (hash: number, from: number, to: number) => void;

/** Large, so that runs of Chinese characters spread too. Two runs match by chance once in a billion. */
const BASE = 0x9e3779b1;

/** A rolling hash: cutting a string for each of the thousands of runs would cost as much as the rest of a line. */
function roll(letters: string, from: number, to: number, length: number, visit: RunVisitor): void {
  let [hash, weight] = [0, 1];
  for (let at = from; at < to; at++) {
    hash = (Math.imul(hash, BASE) + letters.charCodeAt(at)) | 0;
    if (at - from < length) weight = Math.imul(weight, BASE);
    else hash = (hash - Math.imul(weight, letters.charCodeAt(at - length))) | 0;
    if (at + 1 - from >= length) visit(hash >> 2, at + 1 - length, at + 1);
  }
}

/** Visits every run of letters that is long enough to count as a repeat. */
function eachRun(letters: string, visit: RunVisitor): void {
  roll(letters, 0, letters.length, RUN.plain, visit);
  for (const { 0: cjk, index } of letters.matchAll(CJK)) roll(letters, index, index + cjk.length, RUN.cjk, visit);
}

/** A sentence that matches `spared` stays. It gives nothing if only a few letters are new. */
export function withoutRepeats(bubbles: string[], said: string[], spared?: RegExp): string[] {
  const passages = bubbles.join("\n").split(SENTENCE_BREAK);
  const hashes = new Set<number>();
  for (const passage of passages) eachRun(lettersOf(passage), (hash) => hashes.add(hash));
  const known = new Set<number>();
  for (const letters of said.map((text) => lettersOf(text.slice(0, COMPARED_CHARACTERS))))
    eachRun(letters, (hash) => hashes.has(hash) && known.add(hash));
  if (known.size === 0) return bubbles;
  const kept = passages.flatMap((passage) => filtered(passage, known, spared).split("\n")).filter(Boolean);
  const left = lettersOf(kept.join(""));
  const isScrap = left.length <= SCRAP[left.search(CJK) < 0 ? "plain" : "cjk"];
  return isScrap && kept.join() !== bubbles.join() ? [] : kept;
}

function filtered(passage: string, known: Set<number>, spared?: RegExp): string {
  const sentences = (passage.match(SENTENCE) ?? []).map((text) => ({ text, letters: lettersOf(text) }));
  const letters = sentences.map((sentence) => sentence.letters).join("");
  const marks = new Uint8Array(letters.length);
  eachRun(letters, (hash, from, to) => known.has(hash) && marks.fill(1, from, to));

  let end = 0;
  const fresh = sentences.filter(({ text, letters: { length } }) => {
    let marked = 0;
    for (const from = end; end < from + length; end++) marked += marks[end] ?? 0;
    return marked === 0 || marked < length * REPEATED || spared?.test(text);
  });
  return fresh
    .map(({ text }) => text)
    .join("")
    .trim();
}

const AGAIN = new RegExp(
  [
    String.raw`\b(?:again|repeat|once more|one more time|remind me|pardon|recap|what (?:was|were|did you)|you (?:just )?(?:say|said)|(?:didn't|did not) (?:quite )?(?:catch|hear|get)|i (?:forgot|missed))\b|^(?:what|huh|eh|sorry)\W*$`,
    "再[说說讲講来來念]|重[复複覆]|[没沒][听聽]清|[说說]什[么麼]|もう一[度回]|繰り返|다시|한 ?번 더|อีก(?:ครั้ง|ที)",
    "noch ?(?:ein)?mal|wiederhol|wie bitte|r[ée]p[èée]t|encore|redi[st]|repit|otra vez|de n[ou]+e?vo|ripet|di nuovo|ancora",
    "повтор|ещ[её] раз|powtórz|jeszcze raz|tekrar|ulang|sekali lagi",
  ].join("|"),
  "i",
);

/** Whether the player asks to hear something again. It errs towards yes, which only lets a repeat through. */
export const asksAgain = (line: string): boolean => AGAIN.test(line.replaceAll("’", "'"));
