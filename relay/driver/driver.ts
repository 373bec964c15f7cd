// What the links tell the relay, and what the player or an agent tells it to do. The decisions are the `Decider`'s.

import { Failure } from "../basics/failure.ts";
import { withoutHints } from "../basics/message.ts";
import { type Action, type Answer, type Decision, type Fight, type Play, type Run, title } from "../game/index.ts";
import type { Choice, Opening, Rejection, Stop, Traits } from "../links/link.ts";
import type { ShownPlan } from "../links/shown-plan.ts";
import type { Texts } from "../links/texts.ts";
import { lineText } from "../planner/explain.ts";
import type { PotionPermission } from "../planner/potion.ts";
import type { Cause } from "../planner/refusals.ts";
import type { RunAdvice } from "../planner/run/advice.ts";
import type { SeenFight } from "../planner/seen.ts";
import type { Selection } from "../planner/selection.ts";
import { objection } from "./commands.ts";
import { Dealing } from "./dealing.ts";
import { Decider, type Held } from "./decider.ts";
import { Delivery } from "./delivery.ts";
import { explain } from "./faults.ts";
import type { Entry, Journal } from "./journal.ts";
import type { Learner } from "./learner.ts";
import { LoopDetector } from "./loops.ts";
import { type Mode, type Permission, STOPPED } from "./permission.ts";
import { pickObjection } from "./picks.ts";
import type { Planner } from "./planning/questions.ts";
import { Queue } from "./queue.ts";
import { isAction, potionOf, screenRequest, turnRequest } from "./request.ts";

const IN_CIRCLES = "Play is going round in a circle. Make this move in the game, and play goes on.";
const ANSWERED = "The game has had its answer for this screen. Choose in the game, and play goes on.";
const RUN_OVER = "The run is over, so spirelink has stopped playing.";
const STARTED = { turn: "Play this turn", autopilot: "Autopilot", run: "Play the whole run" };

export class Driver {
  fight: SeenFight | undefined;
  /** The open screen. */
  choice: Choice | undefined;
  readonly queue: Queue;
  /** The last 50, oldest first. */
  readonly rejections: Rejection[] = [];

  readonly #permission: Permission;
  readonly #planner: Planner;
  readonly #journal: Journal;
  readonly #learner: Learner;
  readonly #delivery: Delivery;
  readonly #decider: Decider;
  readonly #loops = new LoopDetector();
  readonly #dealing = new Dealing();

  constructor(permission: Permission, planner: Planner, journal: Journal, learner: Learner) {
    this.#permission = permission;
    this.#planner = planner;
    this.#journal = journal;
    this.#learner = learner;
    this.#delivery = new Delivery(journal);
    this.queue = new Queue(journal);
    this.#decider = new Decider({
      ...{ planner, permission, journal, delivery: this.#delivery, queue: this.queue, refusals: learner.book },
      failed: (error) => this.problem(withoutHints(explain(error)), true),
    });
  }

  get mode(): Mode {
    return this.#permission.mode;
  }

  get stopped(): Stop | undefined {
    return this.#permission.stop;
  }

  get potions(): PotionPermission {
    return this.#permission.potions;
  }

  get reserved(): readonly string[] {
    return this.#permission.reserved;
  }

  get link(): Traits | undefined {
    return this.#delivery.link;
  }

  get stall(): string | undefined {
    return this.#delivery.stall;
  }

  /** The game is waiting for our answer. */
  get isAsked(): boolean {
    return this.#delivery.unanswered !== undefined;
  }

  /** Its answer is being kept back for a command, which would take effect now. */
  get holding(): boolean {
    return this.#delivery.held !== undefined;
  }

  get isPlanning(): boolean {
    return this.#decider.isPlanning;
  }

  get hold(): boolean {
    return this.#delivery.hold;
  }

  /** Why the relay must not act at all, as in co-op. */
  get forbidden(): string | undefined {
    return this.#decider.request?.forbidden;
  }

  get noAdvice(): string | undefined {
    return this.#decider.request?.noAdvice;
  }

  get hasMovedOn(): boolean {
    return this.#decider.hasMovedOn || (!this.choice && !this.plan);
  }

  get held(): Held | undefined {
    return this.#decider.held;
  }

  /** What the game displayed when it last asked. */
  get texts(): Texts | undefined {
    return this.#decider.request?.texts?.();
  }

  /** The last plan, with its state. While the next is being made, `fight` is ahead of it. */
  get planned(): Entry["decision"] {
    return this.#decider.planned;
  }

  /** The plan for `fight`, once there is one. */
  get plan(): ShownPlan | undefined {
    return this.planned?.fight === this.fight ? this.planned?.plan : undefined;
  }

  /** The planner's pick on the open screen. */
  get suggested(): Answer | undefined {
    const move = this.#decider.advice?.move;
    return isAction(move) ? undefined : move;
  }

  /** What the planner says of the open screen, if that is between fights. */
  get screenAdvice(): RunAdvice | undefined {
    return this.choice && this.#decider.advice?.screen;
  }

  opened(opening: Opening): void {
    const { fight, stall, noAdvice = this.#dealing.see(fight) } = opening;
    this.fight = fight;
    this.choice = undefined;
    this.#decider.receive(turnRequest({ ...opening, noAdvice, stall: stall ?? this.#inCircles(fight) }));
    this.#permission.endTurnIf(({ id, turn }) => id !== fight.id || turn !== fight.turn);
  }

  offered(choice: Choice): void {
    const { behind, decision, run, stall, signal } = choice;
    this.choice = choice;
    signal.addEventListener("abort", () => {
      if (this.choice === choice) this.choice = undefined;
      this.#journal.changed();
    });
    this.#decider.receive(screenRequest({ ...choice, stall: stall ?? this.#inCircles(behind?.fight, decision, run) }));
    this.#permission.endTurnIf(({ turn }) => turn < (behind?.fight?.turn ?? 0));
  }

  /** The mod cannot hand this screen back, so without the planner it is given the first cards. */
  async select(selection: Selection): Promise<number[]> {
    const advice = await this.#planner.ask({ kind: "selection", selection }, this.#decider.settings);
    const picks = advice?.picks ?? [...selection.options.keys()].slice(0, selection.min);
    const names = picks.map((pick) => title(selection.options[pick]?.id ?? ""));
    this.#journal.add("command", `Select ${names.join(", ") || "nothing"}`);
    return picks;
  }

  fightOver(): void {
    if (!this.fight) return;
    this.#permission.endTurnIf(() => true);
    this.#forget("the fight is over");
    // Such a link goes on to the next screen, which is what the last move has led to.
    if (!this.#delivery.way?.isAlwaysReady) this.#delivery.finish();
    this.#handOverScreens();
  }

  /** A run has been seen to end, or to start. */
  runChanged(moment: "end" | "start"): void {
    if (!this.#permission.endsAt(moment)) return;
    this.#halt(RUN_OVER);
    this.#journal.add("notice", RUN_OVER);
  }

  /** Forgets the fight and the screen, and takes back what has not been sent. */
  commandPassed(to: Traits | undefined): void {
    this.#delivery.sent?.withdraw();
    this.#forget("the link has changed");
    this.#delivery.finish();
    this.#delivery.link = to;
    if (to) this.#planner.start();
    this.#handOverScreens();
  }

  async rejected(rejection: Rejection): Promise<void> {
    if (this.rejections.push(rejection) > 50) this.rejections.shift();
    const what = `The game refused ${title(rejection.card)} (${rejection.reason}).`;
    if (rejection.overtaken || this.isAsked) return this.#journal.add("notice", what);
    this.queue.drop("the play before it was refused");
    // The state stands, since the command has changed nothing.
    if (this.#delivery.answered) this.#delivery.answered.isSent = false;
    const request = this.#decider.request;
    // For the plan that leaves the card out.
    await this.decided();
    const suggestion = this.plan && `Suggested: ${lineText(this.plan)}.`;
    if (this.#decider.request === request)
      this.#delivery.stalled(`${what} The fight has stalled.`, this.link?.cue, suggestion);
  }

  refused(fight: SeenFight, play: Play, cause: Cause): void {
    this.#learner.refused(fight, play, cause);
    this.#decider.replan();
  }

  problem(text: string, unsafe = false): void {
    const stops = unsafe && this.mode !== "advice";
    if (unsafe) this.#halt(STOPPED);
    this.#journal.add("problem", stops ? `${text} Autopilot is now off.` : text);
  }

  /** The player's Stop. It takes effect before the next command, and holds until they start play or lift it. */
  stop(): void {
    this.#journal.add("play", "Stopped.");
    this.#halt(STOPPED, true);
  }

  /** Anybody else's, which an agent may lift too. */
  stopSaying(line: string): void {
    this.#journal.add("play", line);
    this.#halt(STOPPED);
  }

  /** The demo hides the real game, which must not be played unwatched. With no game, the mod's keys are left working. */
  stopForDemo(): void {
    if (this.mode !== "advice" || this.link) this.stopSaying("Stopped, because the demo is open.");
  }

  liftStop(): void {
    if (!this.stopped) return;
    this.#permission.onlyAdvise();
    this.#journal.add("play", "Stop is lifted.");
  }

  /** Ends play, and leaves no Stop in force. */
  onlyAdvise(): void {
    this.#halt(STOPPED);
    this.#permission.onlyAdvise();
  }

  /** Acts at once if the game is waiting, and otherwise on its next state. */
  play(mode: Exclude<Mode, "advice">): void {
    const request = this.#delivery.unanswered;
    if (request?.forbidden) throw new Failure(request.forbidden);
    // The advice that the mod already has may be the move that ends this turn.
    this.#permission.grant(mode, this.#delivery.way?.playsAdvice ? this.fight : undefined);
    this.#journal.add("play", `Started: ${STARTED[mode]}.`);
    if (this.fight ?? this.choice?.run) this.#permission.seesRun();
    this.#loops.forget();
    if (request) request.stall = undefined;
    // Advice on a screen may give up a potion that play may not.
    const holds = !request?.screen && (this.#decider.advice || this.#decider.isPlanning);
    if (holds) this.#decider.deliver();
    else this.#decider.replan();
    const isAnswered = this.#decider.request?.screen && this.choice && !request && !this.#delivery.sent;
    if (mode === "run" && isAnswered) this.#delivery.stalled(ANSWERED, this.link?.cue);
    this.#handOverScreens();
    this.#journal.changed();
  }

  permitPotions(potions: PotionPermission, reserved = this.reserved): void {
    Object.assign(this.#permission, { potions, reserved });
    const potion = potionOf(this.#delivery.sent?.move);
    // If the turn is lethal and that allows it, the next plan has it again.
    if (potion && this.#permission.potionObjection(potion)) this.#delivery.sent?.withdraw();
    if (this.#delivery.answered) this.#delivery.answered.isReplanned = true;
    this.#decider.replan();
    this.#journal.changed();
  }

  /** Whoever holds the game chooses its moves, so holding stops the planner from playing. */
  setHold(hold: boolean): void {
    this.#delivery.hold = hold;
    if (!hold) this.#decider.deliver();
    else if (this.mode !== "advice") {
      this.#delivery.sent?.withdraw();
      this.#permission.onlyAdvise();
    }
    this.#journal.changed();
  }

  /** Sends the command if the game is waiting, and otherwise queues it for the next state. */
  submit(command: Action): "sent" | "queued" {
    const { fight, holding } = this;
    if (!fight) throw new Failure("No fight is in progress.");
    const why = this.#objection(fight, command);
    if (why) throw new Failure(why);
    if (holding) this.#delivery.send(command);
    else this.queue.add(command, fight);
    return holding ? "sent" : "queued";
  }

  pick(pick: Answer): void {
    if (!this.choice) throw new Failure("No screen is open.");
    if (!this.isAsked) throw new Failure("This screen is the player's to answer.");
    const why = pickObjection(this.choice, pick);
    if (why) throw new Failure(why);
    this.#delivery.send(pick);
  }

  /** Throws a potion away on the open screen, to make room for another. */
  discard(potion: string): void {
    const { discards, forbidden } = this.choice ?? {};
    if (forbidden) throw new Failure(forbidden);
    if (!discards || !this.isAsked) throw new Failure("No potion can be thrown away from here.");
    const answer = discards.get(potion);
    if (answer === undefined) throw new Failure(`You hold no ${title(potion)}.`);
    this.#delivery.send(answer);
  }

  /** Resolves once the planner is not at work. */
  decided(): Promise<void> {
    return this.#decider.decided();
  }

  /** The planner is at work, or a command of ours is on its way. */
  get isBusy(): boolean {
    return this.#decider.isPlanning || this.#delivery.sent !== undefined;
  }

  /** Resolves once the last command has taken effect, and what it led to is decided. */
  async landed(): Promise<void> {
    await this.#delivery.sent?.finished;
    await this.decided();
  }

  /** Resolves once no command of ours is on its way either, which under autopilot may be many commands later. */
  async settled(): Promise<void> {
    while (this.isBusy) await this.landed();
  }

  #halt(why: string, isPlayers = false): void {
    this.#permission.revoke(why, isPlayers);
    this.#delivery.sent?.withdraw();
    this.queue.drop("play was stopped");
    if (this.#decider.isPlanning) this.#decider.replan();
    this.#journal.changed();
  }

  #objection(fight: SeenFight, command: Action): string | undefined {
    if (this.choice) return "A screen is open, and must be answered first.";
    if (this.#delivery.way?.isAlwaysReady && !this.holding) return "The game is busy. Try again in a moment.";
    const refused = command.type === "play" && !this.#learner.allows(fight, command, fight);
    return (
      this.#decider.potionObjection(command) ??
      this.#delivery.held?.forbidden ??
      objection(fight, command) ??
      (refused ? "The game has refused that play in this situation." : undefined)
    );
  }

  #inCircles(fight: Fight | undefined, decision?: Decision, run?: Run): string | undefined {
    if (this.mode === "advice" || this.#delivery.way?.fallsSilent) return undefined;
    const closes = fight
      ? this.#loops.repeatsInFight(fight, decision)
      : this.mode === "run" && run && decision && this.#loops.repeatsOnScreen(run, decision);
    return closes ? IN_CIRCLES : undefined;
  }

  /** A link that reports no screens leaves them all to the player, who is told so once between two fights. */
  #handOverScreens(): void {
    const { link } = this;
    if (this.mode === "run" && link && !link.choices && !this.fight)
      this.#delivery.stalled(
        `${link.name} cannot answer the screens between fights.`,
        "Choose in the game, and play goes on in the next fight.",
      );
  }

  #forget(why: string): void {
    this.#decider.drop();
    this.queue.drop(why);
    this.fight = this.choice = this.#decider.planned = this.#delivery.stall = undefined;
    this.#journal.changed();
  }
}
