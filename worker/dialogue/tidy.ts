import { LINE_CHARACTERS, type Npc } from "../api/talk.ts";

const BUBBLE_CHARACTERS = 220;
const SENTENCE_END = /(?<=[.!?…]["”')]? |[。！？](?![。！？”」』])|[。！？][”」』])/;
const ELLIPSIS = / ?(?:\.{3}|…+) ?/g;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const BOLD = /\*{2,3}([^*\n]+)\*{2,3}/g;
const SYNTAX = /[[［【][^[［【:：]{1,45}[:：]|<\/?[a-z-]+>/i;

const threeDots = (text: string): string => text.replace(/\.{4,}/g, "...");

export const atMostThree = (pieces: string[]): string[] =>
  [...pieces.slice(0, 2), pieces.slice(2).join(" ")].filter(Boolean);

export function bubblesOf(text: string, npc: Npc): string[] {
  const bubbles = atMostThree(threeDots(text).replace(BOLD, "$1").split("\n").flatMap(splitLong));
  // Long pauses are Neow's voice. From anyone else they are a model's tic.
  return npc === "NEOW" ? bubbles : bubbles.map(twoEllipses);
}

function splitLong(line: string): string[] {
  const pieces = [""];
  for (const sentence of line.split(SENTENCE_END)) {
    const piece = pieces.pop() ?? "";
    const fits = !piece || piece.length + sentence.trimEnd().length <= BUBBLE_CHARACTERS;
    pieces.push(...(fits ? [piece + sentence] : [piece, sentence]));
  }
  return pieces.map((piece) => piece.trim());
}

function twoEllipses(bubble: string): string {
  let count = 0;
  return bubble.replace(ELLIPSIS, (ellipsis: string, at: number) => {
    if (++count <= 2) return ellipsis;
    const next = bubble.charAt(at + ellipsis.length);
    if (/[,.!?，。！？]/.test(next)) return "";
    const [comma, stop] = CJK.test(bubble.charAt(at - 1)) ? ["，", "。"] : [", ", "."];
    return /^["”)]?$/.test(next) ? stop : comma;
  });
}

/** Suggestions that differ and that the player could send, or the stock ones. */
export function tidyChoices(choices: string[], stock: string[]): string[] {
  const tidied = choices
    .filter((choice) => choice.length <= LINE_CHARACTERS && !SYNTAX.test(choice))
    .map((choice) => threeDots(choice).replace(/(?<=[^.…])(?:\.{3}|…+)(?= ?[\p{L}\p{N}])/gu, " "))
    .map((choice) => choice.replace(/\s+/g, " "));
  return tidied.length > 0 ? [...new Set(tidied)] : stock;
}
