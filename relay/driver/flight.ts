// The one command that is on its way to taking effect.
import { EventEmitter, once } from "node:events";
import type { Action, Answer } from "../game/index.ts";
import type { Traits } from "../links/link.ts";

/** How long the game may take to show a command's effect. The enemies' turn follows an End Turn. */
const PATIENCE_MS = { move: 4000, endTurn: 30_000, direct: 45_000 };

export class Flight {
  readonly #events = new EventEmitter().setMaxListeners(0);
  #aloft: { type: Action["type"] | "pick"; timer: NodeJS.Timeout; recall: AbortController } | undefined;

  get isPotion(): boolean {
    return this.#aloft?.type === "drink";
  }

  /** Gives the signal that `withdraw` aborts. */
  begin(move: Action | Answer, link: Traits | undefined, overdue?: () => void): AbortSignal {
    clearTimeout(this.#aloft?.timer);
    const type = typeof move === "object" ? move.type : "pick";
    // A direct link has a bounded wait of its own, and ours is only a backstop. A key may never be pressed.
    const patience = PATIENCE_MS[link?.control === "direct" ? "direct" : type === "endTurn" ? type : "move"];
    const timer = setTimeout(() => {
      overdue?.();
      this.land();
    }, patience);
    this.#aloft = { type, timer, recall: new AbortController() };
    return this.#aloft.recall.signal;
  }

  /** Takes back whatever part of the command the link has not yet sent. */
  withdraw(): void {
    this.#aloft?.recall.abort();
  }

  land(): void {
    clearTimeout(this.#aloft?.timer);
    this.#aloft = undefined;
    this.#events.emit("landed");
  }

  /** Resolves once nothing is in flight, which under autopilot may be many commands later. */
  async landed(): Promise<void> {
    while (this.#aloft) await once(this.#events, "landed");
  }
}
