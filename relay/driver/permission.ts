// How far the player has let the relay go: for how long it plays, and which potions it may spend.

import type { Stop } from "../links/link.ts";
import type { ShownPlan } from "../links/shown-plan.ts";
import type { PotionPermission } from "../planner/potion.ts";
import { nameIn, type SeenFight } from "../planner/seen.ts";

/** `turn` plays until the end of one turn, then goes back to advice. `autopilot` plays fights, and `run` all else too. */
export type Mode = "advice" | "turn" | "autopilot" | "run";

export const STOPPED = "spirelink was stopped.";
export const RESTARTED = "spirelink was restarted, which has stopped its play.";

/** Whether the turn would end the run without a potion. Under `lethal`, a plan has one for no other reason. */
const isLethal = ({ forecast, steps }: ShownPlan): boolean => forecast.dies || steps.some(({ potion }) => potion);

export class Permission {
  /** Called when the mode or the Stop has changed. */
  changed = (): void => {};
  potions: PotionPermission;
  /** The ids of potions that only the player may use. */
  reserved: readonly string[];
  /** A state of the turn that `turn` mode is for, once that is known. */
  #turn: SeenFight | undefined;
  /** The runs that `run` mode is for. Only the mode that the relay starts in is for every run. */
  #runs: "every" | "this" | "next" = "every";
  #mode: Mode;
  #stop: Stop | undefined;

  constructor(mode: Mode, potions: PotionPermission, reserved: readonly string[]) {
    this.#mode = mode;
    this.potions = potions;
    this.reserved = reserved;
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** While there is one, a mod that would play mere advice by itself must not. It holds until it is lifted. */
  get stop(): Stop | undefined {
    return this.#stop;
  }

  grant(mode: Exclude<Mode, "advice">, turn: SeenFight | undefined): void {
    this.#turn = turn;
    this.#runs = "next";
    this.#set(mode, undefined);
  }

  /** A later Stop does not weaken the player's. */
  revoke(why: string, isPlayers = false): void {
    this.#set("advice", { why, isPlayers: isPlayers || this.#stop?.isPlayers });
  }

  /** Neither playing nor stopped. */
  onlyAdvise(): void {
    this.#set("advice", undefined);
  }

  #set(mode: Mode, stop: Stop | undefined): void {
    [this.#mode, this.#stop] = [mode, stop];
    this.changed();
  }

  played(fight: SeenFight, endsTurn: boolean): void {
    this.#turn = fight;
    this.endTurnIf(() => endsTurn);
  }

  endTurnIf(isOver: (turn: SeenFight) => boolean): void {
    if (this.mode === "turn" && this.#turn && isOver(this.#turn)) this.revoke("spirelink has played its turn.");
  }

  /** The game is showing a run, so that is the one which `run` mode is for. */
  seesRun(): void {
    if (this.#runs === "next") this.#runs = "this";
  }

  /** Whether `run` mode ends here. Another run's start says that the last one is over, if there was one. */
  endsAt(moment: "end" | "start"): boolean {
    return this.mode === "run" && (this.#runs === "this" || (this.#runs === "next" && moment === "end"));
  }

  /** The held potions that a screen's answer may not give up. Mere advice gives up nothing, so it may name more. */
  kept(held: readonly string[]): readonly string[] {
    return this.mode === "run" && this.potions !== "useful" ? held : this.reserved;
  }

  /** Why the potion may not be used. With no plan, the turn is not taken to be lethal. */
  potionObjection(potion: string, planned?: { fight: SeenFight; plan: ShownPlan }): string | undefined {
    if (this.reserved.includes(potion)) return `The player has reserved ${nameIn(planned?.fight, potion)}.`;
    const isAllowed = this.potions === "useful" || (this.potions === "lethal" && planned && isLethal(planned.plan));
    return isAllowed ? undefined : "The player has not allowed potions to be used here.";
  }
}
