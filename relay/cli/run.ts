import { Failure } from "../failure.ts";
import { complain } from "../terminal.ts";
import { createProgram } from "./program.ts";

/** Only a fault of our own ends in a stack trace. */
export async function run(): Promise<void> {
  const program = createProgram();
  if (process.argv.length === 2) return program.outputHelp();
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof Failure) complain(error.message);
    else if (error instanceof Error && "syscall" in error)
      complain(`${error.message}\n\`spirelink doctor\` may say how to fix it.`);
    else throw error;
  }
}
