// How far the player has let the relay go: for how long it plays, and whether it spends potions.

import type { Action } from "../game/index.ts";
import type { Plan } from "../planner/plan.ts";
import type { PotionPermission } from "../planner/potion.ts";
import type { SeenFight } from "../planner/seen.ts";

/** `turn` plays until the end of one turn, then goes back to advice. */
export type Mode = "advice" | "turn" | "autopilot";

export class Mandate {
  mode: Mode;
  potions: PotionPermission = "never";
  /** A state of the turn that `turn` mode is for, once that is known. */
  #turn: SeenFight | undefined;
  #handBack: string | undefined;

  constructor(mode: Mode) {
    this.mode = mode;
  }

  grant(mode: Exclude<Mode, "advice">, turn: SeenFight | undefined): void {
    this.mode = mode;
    this.#turn = turn;
    this.#handBack = undefined;
  }

  revoke(why: string): void {
    this.mode = "advice";
    this.#handBack = why;
  }

  /** Why the relay has stopped playing, for one reply. */
  takeHandBack(): string | undefined {
    const why = this.#handBack;
    this.#handBack = undefined;
    return why;
  }

  played(fight: SeenFight, move: Action): void {
    this.#turn = fight;
    if (move.type === "endTurn") this.endTurnIf(() => true);
  }

  endTurnIf(isOver: (turn: SeenFight) => boolean): void {
    if (this.mode === "turn" && this.#turn && isOver(this.#turn)) this.revoke("spirelink has played its turn.");
  }

  mayDrink(savesRun: boolean): boolean {
    return this.potions === "useful" || (this.potions === "lethal" && savesRun);
  }

  /** The plan's first move. There is none if playing on would end a run that the player's own potion could save. */
  moveOf({ potion, command }: Plan): Action | undefined {
    return potion?.savesRun ? undefined : command;
  }
}
