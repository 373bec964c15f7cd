// Errors that nothing expected. None of them stops the relay.

import { Failure } from "../basics/failure.ts";
import type { Message } from "../basics/message.ts";
import { warn } from "../basics/terminal.ts";
import { inTerminalWords } from "../basics/terminal-words.ts";
import type { Journal } from "./journal.ts";

const UPDATED = "spirelink has been updated while it was running. Restart spirelink to go on.";
const UNEXPECTED = "Something went wrong inside spirelink. Its terminal says more.";

/** An update replaces the parts that are loaded on first use. */
const isUpdate = (error: unknown): boolean => (error as NodeJS.ErrnoException)?.code === "ERR_MODULE_NOT_FOUND";

/** For the player. Only a fault of our own leaves a stack trace in the terminal. */
export function explain(error: unknown): Message {
  if (error instanceof Failure) return error.full;
  if (isUpdate(error)) return UPDATED;
  warn(error instanceof Error ? (error.stack ?? error.message) : String(error));
  return UNEXPECTED;
}

/** Gives the answer for a request that failed. Asking again cannot help after an update, so that is no 5xx. */
export function faultTeller(journal: Journal): (error: unknown) => { status: 424 | 500; text: string } {
  let toldOfUpdate = false;
  return (error) => {
    const text = explain(error);
    if (text !== UPDATED || !toldOfUpdate) journal.add("problem", text);
    toldOfUpdate ||= text === UPDATED;
    return { status: text === UPDATED ? 424 : 500, text: inTerminalWords(text) };
  };
}
