import { createInterface } from "node:readline/promises";

/** Gives the answer in lower case, or nothing where there is no terminal. */
export async function askAtTerminal(question: string): Promise<string> {
  if (!process.stdin.isTTY) return "";
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(question).catch(() => "");
  terminal.close();
  return answer.trim().toLowerCase();
}
