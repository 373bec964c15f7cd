// What the relay has to tell the player. Every face reads it: the terminal as it happens, MCP on request.

import type { Message } from "../basics/message.ts";
import type { Choice } from "../links/link.ts";
import type { ShownPlan } from "../links/shown-plan.ts";
import type { RunAdvice } from "../planner/run/advice.ts";
import type { SeenFight } from "../planner/seen.ts";

export interface Entry {
  /** A stall needs the player's move. A problem is something that the relay could not use or do. `play` is its start or a Stop. */
  kind: "advice" | "command" | "play" | "notice" | "link" | "stall" | "problem";
  text: Message;
  at: string;
  /** The state and plan behind advice or a command. */
  decision?: { fight: SeenFight; plan: ShownPlan };
  /** The same for a screen between fights. */
  screen?: { choice: Choice; advice: RunAdvice };
}

const MOST_ENTRIES = 200;

export class Journal {
  /** Oldest first. */
  readonly entries: Entry[] = [];
  /** Each is called when anything that a face shows may have changed. */
  readonly watchers = new Set<() => void>();
  readonly #listen: (entry: Entry) => void;

  constructor(listen: (entry: Entry) => void) {
    this.#listen = listen;
  }

  add(kind: Entry["kind"], text: Message, grounds?: Pick<Entry, "decision" | "screen">): void {
    const at = new Date().toISOString();
    if (this.entries.push({ kind, text, at }) > MOST_ENTRIES) this.entries.shift();
    // After the game has had its answer.
    setImmediate(this.#listen, { kind, text, at, ...grounds });
    this.changed();
  }

  changed(): void {
    for (const watcher of this.watchers) watcher();
  }
}
