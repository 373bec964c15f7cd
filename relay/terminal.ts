/** Text from the game, a model or a server must not move the cursor, recolour the terminal or reverse a line. */
const printable = (text: string): string => text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "");

export type Say = (text: string) => void;

/** A reader that has gone away, as after `| head`, is no reason to stop. */
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

export const say: Say = (text) => {
  process.stdout.write(`${printable(text)}\n`);
};

/** Progress and problems go to stderr, so that stdout holds only the command's result. */
export const warn: Say = (text) => {
  process.stderr.write(`${printable(text)}\n`);
};

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? "" : "s"}`;
