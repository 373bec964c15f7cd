// Commands that wait for the next state, because the game could not be given them when they were chosen.

import { Failure } from "../basics/failure.ts";
import type { Action } from "../game/index.ts";
import type { SeenFight } from "../planner/seen.ts";
import { commandText, objection } from "./commands.ts";
import type { Journal } from "./journal.ts";

/** A command, with the state in which it was chosen. */
interface Queued {
  command: Action;
  fight: SeenFight;
}

const MOST_QUEUED = 10;

/** Why a queued command no longer means what it meant, or undefined if it still does. */
function staleness({ command, fight: then }: Queued, now: SeenFight): string | undefined {
  if (then.id !== now.id || then.turn !== now.turn) return "its turn is over";
  if (command.type === "endTurn") return undefined;
  if (command.type === "play" && then.hand[command.card]?.ref !== now.hand[command.card]?.ref)
    return "its card has moved";
  if (then.enemies[command.target]?.ref !== now.enemies[command.target]?.ref) return "its target has moved";
  return objection(now, command) && "it can no longer be played";
}

export class Queue {
  readonly #journal: Journal;
  #queued: Queued[] = [];

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get texts(): string[] {
    return this.#queued.map(({ fight, command }) => commandText(fight, command));
  }

  add(command: Action, fight: SeenFight): void {
    if (this.#queued.length >= MOST_QUEUED) throw new Failure(`${MOST_QUEUED} commands are queued already.`);
    this.#queued.push({ command, fight });
  }

  /** The commands after a stale one go too: they were chosen on the strength of it. */
  next(fight: SeenFight): Action | undefined {
    const why = this.#queued[0] && staleness(this.#queued[0], fight);
    if (why) this.drop(why);
    return this.#queued.shift()?.command;
  }

  drop(why: string): void {
    const dropped = this.clear();
    if (dropped.length > 0)
      this.#journal.add("notice", `Dropped from the queue, because ${why}: ${dropped.join(", ")}.`);
  }

  dropIfAny(isBarred: (command: Action) => unknown, why: string): void {
    if (this.#queued.some(({ command }) => isBarred(command))) this.drop(why);
  }

  clear(): string[] {
    const { texts } = this;
    this.#queued = [];
    return texts;
  }
}
