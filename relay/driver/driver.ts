// Decides how each state of a fight is answered: with advice, the planner's command, a queued one, or by waiting.
import { EventEmitter, once } from "node:events";
import type { Command, Fight, Play } from "../combat/fight.ts";
import { title } from "../combat/names.ts";
import { lineText } from "../combat/planner/explain.ts";
import { type Plan, planTurn } from "../combat/planner/plan.ts";
import { potionText } from "../combat/planner/potion.ts";
import { answerSelection, type Selection } from "../combat/planner/selection.ts";
import type { Cause } from "../combat/refusals.ts";
import { Failure } from "../failure.ts";
import type { Opening, Rejection } from "../links/link.ts";
import { commandText, objection, type Queued, staleness } from "./commands.ts";
import type { Journal } from "./journal.ts";
import type { Learner } from "./learner.ts";

/** `turn` plays until the end of one turn, then goes back to advice. */
export type Mode = "advice" | "turn" | "autopilot";

/** How long the game may take to show a command's effect. The enemies' turn follows an End Turn. */
const PATIENCE_MS = { play: 4000, endTurn: 30_000 };
const MOST_QUEUED = 10;
const YOUR_MOVE = "The game will send nothing until you play a card or end the turn yourself.";

export class Driver {
  mode: Mode;
  /** Keep each state unanswered until a command comes. */
  hold = false;
  fight: Fight | undefined;
  plan: Plan | undefined;
  /** Why the fight is waiting for the player, although the relay was to play. */
  stall: string | undefined;
  queue: readonly Queued[] = [];
  /** The last 50, oldest first. */
  readonly rejections: Rejection[] = [];

  readonly #journal: Journal;
  readonly #learner: Learner;
  /** Emits `settled` when the command last sent has had its effect, or has stalled. */
  readonly #events = new EventEmitter().setMaxListeners(0);
  #held: { opening: Opening; timer: NodeJS.Timeout } | undefined;
  #inFlight: NodeJS.Timeout | undefined;
  /** The turn that `turn` mode has begun to play. */
  #playedTurn: string | undefined;

  constructor(mode: Mode, journal: Journal, learner: Learner) {
    this.mode = mode;
    this.#journal = journal;
    this.#learner = learner;
  }

  /** The game is waiting for our answer, so a command would take effect now. */
  get holding(): boolean {
    return this.#held !== undefined;
  }

  opened(opening: Opening): void {
    const { fight } = opening;
    this.#release();
    this.fight = fight;
    this.plan = planTurn(fight, { allows: this.#learner.allows });
    this.stall = undefined;
    if (this.mode === "turn" && this.#playedTurn && this.#playedTurn !== `${fight.id}/${fight.turn}`)
      this.mode = "advice";
    this.#settle();

    const queued = this.#nextQueued(fight);
    if (queued) this.#send(opening, queued);
    else if (this.mode !== "advice") this.#playPlan(opening, this.plan);
    else {
      this.#journal.add("advice", lineText(this.plan), { fight, plan: this.plan });
      if (this.hold) this.#keepWaiting(opening);
      else opening.answer();
    }
  }

  fightOver(): void {
    this.#release();
    if (this.queue.length > 0) this.#dropQueue("the fight is over");
    if (this.mode === "turn" && this.#playedTurn) this.mode = "advice";
    this.fight = this.plan = this.stall = undefined;
    this.#settle();
  }

  rejected(rejection: Rejection): void {
    if (this.rejections.push(rejection) > 50) this.rejections.shift();
    const what = `The game refused ${title(rejection.card)} (${rejection.reason}).`;
    if (rejection.overtaken) {
      this.#journal.add("notice", what);
      return;
    }
    if (this.queue.length > 0) this.#dropQueue("the play before it was refused");
    this.#stalled(
      `${what} The fight has stalled. ${YOUR_MOVE}${this.plan ? ` Suggested: ${lineText(this.plan)}.` : ""}`,
    );
  }

  refused(fight: Fight, play: Play, cause: Cause): void {
    this.#learner.refused(fight, play, cause);
    if (this.fight) this.plan = planTurn(this.fight, { allows: this.#learner.allows });
  }

  select(selection: Selection): number[] {
    const picks = answerSelection(selection);
    this.#journal.add(
      "command",
      `Select ${picks.map((pick) => title(selection.options[pick] ?? "")).join(", ") || "nothing"}`,
    );
    return picks;
  }

  problem(text: string, unsafe = false): void {
    const stops = unsafe && this.mode !== "advice";
    if (stops) this.mode = "advice";
    this.#journal.add("problem", stops ? `${text} Autopilot is now off.` : text);
  }

  /** Stopping takes effect before the next command. Starting acts at once only if the game is being held. */
  setMode(mode: Mode): void {
    this.mode = mode;
    this.#playedTurn = undefined;
    const opening = mode === "advice" ? undefined : this.#takeHeld();
    if (opening && this.plan) this.#playPlan(opening, this.plan);
  }

  /** Whoever holds the game chooses its moves, so holding stops the planner from playing. */
  setHold(hold: boolean): void {
    this.hold = hold;
    if (hold) this.mode = "advice";
    else this.#release();
  }

  /** Sends the command if the game is being held, and otherwise queues it for the next state. */
  submit(command: Command): "sent" | "queued" {
    const { fight } = this;
    if (!fight) throw new Failure("No fight is in progress.");
    const refused = command.type === "play" && !this.#learner.allows(fight, command);
    const why =
      objection(fight, command) ?? (refused ? "The game has refused that play in this situation." : undefined);
    if (why) throw new Failure(why);
    const opening = this.#takeHeld();
    if (opening) this.#send(opening, command);
    else if (this.queue.length < MOST_QUEUED) this.queue = [...this.queue, { command, fight }];
    else throw new Failure(`${MOST_QUEUED} commands are queued already.`);
    return opening ? "sent" : "queued";
  }

  /** Resolves once no command of ours is on its way to taking effect. */
  async settled(): Promise<void> {
    while (this.#inFlight) await once(this.#events, "settled");
  }

  close(): void {
    this.#release();
    this.#settle();
  }

  #nextQueued(fight: Fight): Command | undefined {
    const [next, ...rest] = this.queue;
    const why = next && staleness(next, fight);
    if (why) this.#dropQueue(why);
    else this.queue = rest;
    return why ? undefined : next?.command;
  }

  /** The commands after a dropped one go too: they were chosen on the strength of it. */
  #dropQueue(why: string): void {
    const dropped = this.queue.map(({ fight, command }) => commandText(fight, command));
    this.queue = [];
    this.#journal.add("notice", `Dropped from the queue, because ${why}: ${dropped.join(", ")}.`);
  }

  #playPlan(opening: Opening, plan: Plan): void {
    const { fight, takeSelections } = opening;
    if (this.mode === "autopilot" && takeSelections) {
      takeSelections();
      this.#stalled(
        `Autopilot now answers card selections. That took this move, so make it yourself: ${commandText(fight, plan.command)}.`,
      );
      return;
    }
    if (plan.potion?.savesRun) {
      // Only the player can use a potion, and playing on would end the run.
      opening.answer();
      this.#stalled(
        `Paused: this turn is lethal. ${potionText(plan.potion)} Use it, or make a move, and play goes on.`,
      );
      return;
    }
    this.#playedTurn = `${fight.id}/${fight.turn}`;
    if (this.mode === "turn" && plan.command.type === "endTurn") this.mode = "advice";
    this.#send(opening, plan.command, plan);
  }

  #send({ fight, answer }: Opening, command: Command, plan?: Plan): void {
    answer(command);
    const text = commandText(fight, command);
    this.#journal.add("command", text, plan && { fight, plan });
    // Nothing is pushed after a fight's last move, so a silence then is no stall.
    const last = plan && plan.steps.length <= 1 && (plan.forecast.wins || plan.forecast.dies);
    const silence = `Nothing has followed "${text}". If a selection screen is open, choose. Otherwise the move was refused, or the fight is over. ${YOUR_MOVE}`;
    this.#inFlight = setTimeout(() => (last ? this.#settle() : this.#stalled(silence)), PATIENCE_MS[command.type]);
  }

  #stalled(text: string): void {
    this.stall = text;
    this.#journal.add("stall", text);
    this.#settle();
  }

  #settle(): void {
    clearTimeout(this.#inFlight);
    this.#inFlight = undefined;
    this.#events.emit("settled");
  }

  #keepWaiting(opening: Opening): void {
    const giveUp = (): void => {
      if (this.#held?.opening !== opening) return;
      this.#release();
      this.#stalled(`No command came while the game was waiting. ${YOUR_MOVE}`);
    };
    this.#held = { opening, timer: setTimeout(giveUp, opening.holdMs) };
    opening.signal.addEventListener("abort", giveUp);
  }

  #takeHeld(): Opening | undefined {
    const held = this.#held;
    clearTimeout(held?.timer);
    this.#held = undefined;
    return held?.opening;
  }

  #release(): void {
    this.#takeHeld()?.answer();
  }
}
