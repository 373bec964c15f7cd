import { PROGRAM_HINT } from "../basics/command-line.ts";
import { Failure, FileFailure, fullMessage } from "../basics/failure.ts";
import { Damaged } from "../basics/files/damaged.ts";
import { obstacleIn } from "../basics/files/folders.ts";
import { complain } from "../basics/terminal.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import { createProgram } from "./program.ts";

/** Only a fault of our own ends in a stack trace. */
export async function run(): Promise<void> {
  let dataDir: string | undefined;
  let isUnseen = false;
  const program = createProgram().hook("preAction", (_program, command) => {
    dataDir = command.name() === "doctor" ? undefined : command.opts().dataDir;
    isUnseen = command.opts().open === true && !process.stderr.isTTY;
    const file = dataDir && obstacleIn(dataDir);
    if (file) throw new Failure(`${file} is a file, where the data folder should be. Name a folder with --data-dir.`);
  });
  if (process.argv.length === 2) return program.outputHelp();
  try {
    await program.parseAsync();
  } catch (error) {
    const isSystems = error instanceof Error && "syscall" in error;
    const text = inTerminalWords(fullMessage(error));
    const isOfOurFiles =
      dataDir && error instanceof FileFailure && !(error instanceof Damaged) && error.file.startsWith(dataDir);
    const advised =
      isSystems || isOfOurFiles
        ? `${text}\n\`spirelink doctor\` checks the data folder, and says how to mend it.`
        : text;
    const told = advised.includes("`spirelink ") ? `${advised}\n${PROGRAM_HINT}`.trimEnd() : advised;
    if (isUnseen) await (await import("./double-click.ts")).openProblem(told).catch(() => {});
    if (!(error instanceof Failure) && !isSystems) throw error;
    complain(told);
  }
}
