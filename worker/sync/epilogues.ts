// An epilogue that is retold waits in the bin, as does the retelling if the first is restored.
import type { Binned } from "../api/bin.ts";
import type { Run } from "../dialogue/book.ts";
import { digest, type Ledger } from "./records.ts";

type Telling = NonNullable<Binned["epilogue"]>;

const binIdOf = ({ runId, text }: Telling): string => digest(JSON.stringify(["epilogue", runId, text]), 20);

export function setEpilogue({ byKind, book }: Ledger, run: Run, text: string): void {
  if (run.epilogue && run.epilogue !== text) {
    const epilogue = { runId: run.state.runId, text: run.epilogue };
    byKind.bin[binIdOf(epilogue)] = { npc: run.ending?.narrator, why: "replaced", at: book.now, epilogue };
    run.retellings = (run.retellings ?? 0) + 1;
  }
  run.epilogue = text;
}

/** Gives the reason if it is refused. */
export function restoreEpilogue(ledger: Ledger, telling: Telling): string | undefined {
  const [{ byKind, book }, { runId, text }] = [ledger, telling];
  const run = book.runs[runId];
  if (!run?.epilogue || !text) return "This account has no such epilogue.";
  setEpilogue(ledger, run, text);
  // An entry with no text is not listed.
  byKind.bin[binIdOf(telling)] = { why: "replaced", at: book.now, epilogue: { runId, text: "" } };
  return undefined;
}
