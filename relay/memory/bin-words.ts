// What the page and the terminal both say of forgetting and of the bin.
import type { Binned } from "../../worker/api/bin.ts";
import { BIN_DAYS } from "../../worker/api/limits.ts";
import { titleOf } from "../../worker/api/title.ts";

export const forgettingMeans = (name: string): string[] => [
  `${name} will meet you as a stranger, on all of your machines. Affection goes back to 0. Every note (your own too), the lines you have exchanged, the keepsake and its engravings go, and so does what ${name} has heard of you and knows of your past runs.`,
  `The other eight remember you as before. Your own record of runs, deals and epilogues stays, and a deal in the run under way still stands. You can undo this for ${BIN_DAYS} days.`,
];

export function binnedText({ npc, note, lines: [line] = [], epilogue, isBond }: Binned): string {
  if (npc && isBond) return `All that ${titleOf(npc)} knew of you`;
  if (epilogue) return `The epilogue “${epilogue.text}”`;
  if (line) return line.said === undefined ? `The greeting “${line.reply}”` : `Your line “${line.said}”, and its reply`;
  return note?.text ?? "A card of your own";
}
