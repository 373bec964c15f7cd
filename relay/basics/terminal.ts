import { styleText } from "node:util";
import type { Message } from "./message.ts";
import { inTerminalWords } from "./terminal-words.ts";

/** Text from the game, a model or a server must not move the cursor, recolour the terminal or reverse a line. */
const printable = (text: string): string => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "");

export type Say = (text: Message) => void;
export type Colour = "green" | "yellow" | "red" | "dim";

/** A reader that has gone away, as after `| head`, is no reason to stop. A full disk has lost the result. */
process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  if (code === "ENOSPC" && !process.exitCode) complain("Could not write the output: the disk is full.");
});
process.stderr.on("error", () => {});

/** The line that `working` has left open, to be rubbed out. */
let status = "";
let wroteAt = 0;

function showStatus(text: string): void {
  if (status || text) process.stderr.write(`\r${" ".repeat(status.length)}\r${text}`);
  status = text;
}

/** Only our own mark is ever coloured. `styleText` leaves it plain in a pipe, and under NO_COLOR. */
function write(stream: NodeJS.WriteStream, text: Message, mark?: [Colour, string]): void {
  showStatus("");
  wroteAt = performance.now();
  stream.write(`${mark ? `${styleText(...mark, { stream })} ` : ""}${printable(inTerminalWords(text))}\n`);
}

export const say: Say = (text) => write(process.stdout, text);
export const sayMarked = (colour: Colour, mark: string, text: string): void =>
  write(process.stdout, text, [colour, mark]);

/** Progress and problems go to stderr, so that stdout holds only the command's result. */
export const warn: Say = (text) => write(process.stderr, text);

/** Says why the command has failed. */
export function complain(text: Message): void {
  write(process.stderr, text, ["red", "spirelink:"]);
  process.exitCode = 1;
}

/** Counts the seconds at a terminal while work is silent, so that it does not look hung. The work must ask nothing. */
export function working<T>(work: Promise<T>): Promise<T> {
  // A process that the relay has forked shares its terminal, and reports to the page.
  if (!process.stderr.isTTY || process.send) return work;
  wroteAt = performance.now();
  const timer = setInterval(() => {
    const seconds = Math.floor((performance.now() - wroteAt) / 1000);
    if (seconds >= 2) showStatus(`Working... ${seconds} s`);
  }, 500);
  return work.finally(() => {
    clearInterval(timer);
    showStatus("");
  });
}

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** For text in a row of a list, where a line break could pass for another row. */
export const oneLine = (text: string): string => text.replace(/\s+/g, " ");

/** Enough of a note's id to name it on the command line. */
export const shortId = (id: string): string => oneLine(id.slice(0, 8));
