// The mod's <game-state> block: a line `id: value (read-only)` for each variable that it fills in.
import { TEXTS } from "./variables.ts";

const READ_ONLY = " (read-only)";
/** What teammates typed. It is the one value in which a player could write lines that look like variables. */
const TYPED = "party_talk";

/** Undefined when the message has no such block. */
export function gameStateIn(message: string): Map<string, string> | undefined {
  const [start, end] = [message.indexOf("<game-state>"), message.lastIndexOf("</game-state>")];
  if (start < 0 || end < start) return undefined;
  const facts = new Map<string, string>();
  let beforeTyped: Set<string> | undefined;
  let open: string | undefined;
  for (const line of message.slice(start + "<game-state>".length, end).split("\n")) {
    const text = (open === undefined ? line : `${open}\n${line}`).trimEnd();
    const id = /^(\w{1,80}):/.exec(text)?.[1];
    const isWhole = text.endsWith(READ_ONLY);
    // With no suffix, it is a writable variable or a text that goes on in the next line.
    open = id && !isWhole && TEXTS.includes(id) ? text : undefined;
    if (!id || !isWhole) continue;
    // A real variable is either before all that was typed, or after it.
    if (!beforeTyped?.has(id)) facts.set(id, text.slice(id.length + 1, -READ_ONLY.length).trim());
    if (id === TYPED) beforeTyped ??= new Set(facts.keys());
  }
  return facts;
}
