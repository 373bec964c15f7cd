// Decides how the game is answered: with advice, the planner's command, a queued one, or by waiting.

import { Failure } from "../failure.ts";
import { type Action, type Answer, type Decision, type Fight, type Play, title } from "../game/index.ts";
import type { Choice, Opening, Prompt, Rejection, Reply, Traits } from "../links/link.ts";
import { lineText } from "../planner/explain.ts";
import { type Plan, planTurn } from "../planner/plan.ts";
import type { PotionPermission } from "../planner/potion.ts";
import { potionText } from "../planner/potion.ts";
import type { Cause } from "../planner/refusals.ts";
import type { SeenFight } from "../planner/seen.ts";
import { answerSelection, type Selection } from "../planner/selection.ts";
import { Circles } from "./circles.ts";
import { commandText, objection } from "./commands.ts";
import type { Journal } from "./journal.ts";
import type { Learner } from "./learner.ts";
import { Mandate, type Mode } from "./mandate.ts";
import { pickObjection, pickText, suggestedPick } from "./picks.ts";
import { Queue } from "./queue.ts";
import { Sender } from "./sender.ts";
import { Waiting } from "./waiting.ts";

export type { Mode };

const IN_CIRCLES = "Play is going round in a circle. Make this move in the game, and play goes on.";

export class Driver {
  /** Keep each state unanswered until a command comes. */
  hold = false;
  /** The link in command. */
  link: Traits | undefined;
  fight: SeenFight | undefined;
  plan: Plan | undefined;
  /** The open screen, and the planner's pick on it. */
  choice: (Choice & { suggested: Answer | undefined }) | undefined;
  /** Why the relay must not act at all, as in co-op. */
  forbidden: string | undefined;
  readonly queue: Queue;
  /** The last 50, oldest first. */
  readonly rejections: Rejection[] = [];

  readonly #journal: Journal;
  readonly #learner: Learner;
  readonly #sender: Sender;
  readonly #opening = new Waiting<Action, Opening>();
  readonly #screen = new Waiting<Answer, Choice>();
  readonly #circles = new Circles();
  readonly #mandate: Mandate;
  #wasLinked = false;

  constructor(mode: Mode, journal: Journal, learner: Learner) {
    this.#mandate = new Mandate(mode);
    this.queue = new Queue(journal);
    this.#journal = journal;
    this.#learner = learner;
    this.#sender = new Sender(journal);
  }

  get mode(): Mode {
    return this.#mandate.mode;
  }

  /** Why the game is waiting for the player, although the relay was to play. */
  get stall(): string | undefined {
    return this.#sender.stall;
  }

  get potions(): PotionPermission {
    return this.#mandate.potions;
  }

  set potions(potions: PotionPermission) {
    this.#mandate.potions = potions;
  }

  /** The game is waiting for our answer, so a command would take effect now. */
  get holding(): boolean {
    return (this.#opening.prompt ?? this.#screen.prompt) !== undefined;
  }

  opened(shown: Opening): void {
    const { fight } = shown;
    this.#moveOn(shown);
    this.fight = fight;
    const plan = this.#planFor(fight);
    this.plan = plan;
    this.#mandate.endTurnIf(({ id, turn }) => id !== fight.id || turn !== fight.turn);
    const opening = { ...shown, stall: shown.stall ?? this.#inCircles(fight) };
    this.#dropForbiddenPotions();

    const queued = this.#mayAct(opening) ? this.queue.next(fight) : undefined;
    if (queued) this.#sender.move(this.link, opening, queued);
    else if (this.mode !== "advice" && !opening.stall && !opening.forbidden) this.#playPlan(opening, plan);
    else {
      this.#journal.add("advice", lineText(plan), { fight, plan });
      this.#leave(opening, plan);
    }
  }

  offered(shown: Choice): void {
    this.#moveOn(shown);
    const behind = shown.behind?.fight;
    this.#mandate.endTurnIf(({ turn }) => turn < (behind?.turn ?? 0));
    const choice = { ...shown, stall: shown.stall ?? this.#inCircles(behind, shown.decision) };
    const suggested = suggestedPick(choice);
    const open = { ...choice, suggested };
    this.choice = open;
    choice.signal.addEventListener("abort", () => {
      if (this.choice === open) this.choice = undefined;
      this.#journal.changed();
    });
    const advised = behind && !choice.forbidden && !choice.stall ? suggested : undefined;
    if (this.#mayAct(choice) && this.mode !== "advice" && advised !== undefined) {
      this.#sender.pick(this.link, choice, advised);
      return;
    }
    const note = suggested === undefined ? undefined : `Suggested: ${pickText(choice, suggested)}`;
    if (note) this.#journal.add("advice", note);
    this.#wait(this.#screen, choice, () => ({ advised, note, handBack: this.#mandate.takeHandBack() }));
  }

  fightOver(): void {
    if (!this.fight) return;
    this.#mandate.endTurnIf(() => true);
    this.#forget("the fight is over");
    // A direct link goes on to the next screen, which is what the last move has led to.
    if (this.link?.control !== "direct") this.#sender.flight.land();
  }

  /** Forgets the fight and the screen, and takes back what has not been sent. */
  commandPassed(to: Traits | undefined): void {
    this.#sender.flight.withdraw();
    this.#forget("the link has changed");
    this.#sender.flight.land();
    // A Stop from before any mod was linked had nothing to stop, and must not switch the mod's keys off.
    if (!this.#wasLinked) this.#mandate.takeHandBack();
    this.#wasLinked = true;
    this.link = to;
  }

  rejected(rejection: Rejection): void {
    if (this.rejections.push(rejection) > 50) this.rejections.shift();
    const what = `The game refused ${title(rejection.card)} (${rejection.reason}).`;
    if (rejection.overtaken) {
      this.#journal.add("notice", what);
      return;
    }
    this.queue.drop("the play before it was refused");
    this.#sender.stalled(
      `${what} The fight has stalled.`,
      this.link?.cue,
      this.plan && `Suggested: ${lineText(this.plan)}.`,
    );
  }

  refused(fight: SeenFight, play: Play, cause: Cause): void {
    this.#learner.refused(fight, play, cause);
    if (this.fight) this.plan = this.#planFor(this.fight);
  }

  select(selection: Selection): number[] {
    const picks = answerSelection(selection);
    const names = picks.map((pick) => title(selection.options[pick]?.id ?? ""));
    this.#journal.add("command", `Select ${names.join(", ") || "nothing"}`);
    return picks;
  }

  problem(text: string, unsafe = false): void {
    const stops = unsafe && this.mode !== "advice";
    if (unsafe) this.stop();
    this.#journal.add("problem", stops ? `${text} Autopilot is now off.` : text);
  }

  /** Takes effect before the next command. */
  stop(): void {
    this.#mandate.revoke("spirelink was stopped.");
    this.#sender.flight.withdraw();
    this.queue.drop("play was stopped");
    this.#journal.changed();
  }

  /** Acts at once if the game is waiting, and otherwise on its next state. */
  play(mode: Exclude<Mode, "advice">): void {
    const forbidden = (this.#opening.prompt ?? this.#screen.prompt)?.forbidden;
    if (forbidden) throw new Failure(forbidden);
    // On a key, the advice that the mod already has may be the move that ends this turn.
    this.#mandate.grant(mode, this.link?.control === "key" ? this.fight : undefined);
    this.#circles.forget();
    this.#resume();
  }

  permitPotions(potions: PotionPermission): void {
    this.potions = potions;
    this.plan = this.fight && this.#planFor(this.fight);
    this.#dropForbiddenPotions();
    if (this.mode !== "advice" && !this.#opening.prompt?.stall) this.#resume();
    this.#journal.changed();
  }

  /** Whoever holds the game chooses its moves, so holding stops the planner from playing. */
  setHold(hold: boolean): void {
    this.hold = hold;
    if (hold && this.mode !== "advice") this.#sender.flight.withdraw();
    if (hold) this.#mandate.mode = "advice";
    else if (this.link?.control !== "direct") this.#release();
    this.#journal.changed();
  }

  /** Sends the command if the game is waiting, and otherwise queues it for the next state. */
  submit(command: Action): "sent" | "queued" {
    const { fight } = this;
    if (!fight) throw new Failure("No fight is in progress.");
    const why = this.#objection(fight, command);
    if (why) throw new Failure(why);
    const opening = this.#opening.take();
    if (opening) this.#sender.move(this.link, opening, command);
    else this.queue.add(command, fight);
    return opening ? "sent" : "queued";
  }

  /** `option` is what the caller saw at that position, in case the screen has changed since. */
  pick(pick: Answer, option?: string): void {
    const choice = this.#screen.prompt;
    if (!choice) throw new Failure(this.choice ? "This screen is the player's to answer." : "No screen is open.");
    const why = pickObjection(choice, pick, option);
    if (why) throw new Failure(why);
    this.#screen.take();
    this.#sender.pick(this.link, choice, pick);
  }

  /** Resolves once no command of ours is on its way to taking effect. */
  settled(): Promise<void> {
    return this.#sender.flight.landed();
  }

  #objection(fight: SeenFight, command: Action): string | undefined {
    if (this.choice) return "A screen is open, and must be answered first.";
    if (this.link?.control === "direct" && !this.#opening.prompt) return "The game is busy. Try again in a moment.";
    if (command.type === "drink" && !this.#mayDrink()) return "The player has not allowed potions to be used here.";
    const refused = command.type === "play" && !this.#learner.allows(fight, command, fight);
    return (
      this.#opening.prompt?.forbidden ??
      objection(fight, command) ??
      (refused ? "The game has refused that play in this situation." : undefined)
    );
  }

  /** For a potion that a person or an agent has chosen. */
  #mayDrink(): boolean {
    return (
      this.link?.potions === true &&
      this.#mandate.mayDrink(this.plan?.forecast.dies === true || this.plan?.command.type === "drink")
    );
  }

  #moveOf(plan: Plan): Action | undefined {
    return this.#mandate.moveOf(plan);
  }

  #planFor(fight: SeenFight): Plan {
    return planTurn(fight, { refusals: this.#learner.book.all, potions: this.link?.potions ? this.potions : "never" });
  }

  /** A mod that pushes may repeat a state any number of times. */
  #inCircles(fight: Fight | undefined, decision?: Decision): string | undefined {
    const plays = fight && this.mode !== "advice" && this.link?.control !== "push";
    return plays && this.#circles.closes(fight, decision) ? IN_CIRCLES : undefined;
  }

  #mayAct({ stall, forbidden }: Prompt<unknown>): boolean {
    const why = stall ?? (this.mode === "advice" ? undefined : forbidden);
    if (stall ?? forbidden) this.queue.drop("the move is the player's");
    if (why) this.#sender.stalled(why);
    return !stall && !forbidden;
  }

  #resume(): void {
    const { plan, choice } = this;
    const opening = plan && !this.#opening.prompt?.forbidden ? this.#opening.take() : undefined;
    if (opening && plan) this.#playPlan(opening, plan);
    else if (this.#screen.prompt && choice?.behind?.fight && !choice.forbidden && choice.suggested !== undefined)
      this.pick(choice.suggested);
    this.#journal.changed();
  }

  #playPlan(opening: Opening, plan: Plan): void {
    const { fight, takeSelections } = opening;
    const move = this.#moveOf(plan);
    if (this.mode === "autopilot" && takeSelections) {
      takeSelections();
      this.#sender.stalled(
        "Autopilot now answers card selections.",
        `That took this move, so make it yourself: ${commandText(fight, plan.command)}.`,
      );
    } else if (move) {
      this.#sender.move(this.link, opening, move, plan);
      this.#mandate.played(fight, move);
    } else {
      this.#leave(opening, plan);
      this.#sender.stalled(
        "Paused: this turn is lethal.",
        plan.potion && potionText(plan.potion),
        "Use it, or make a move, and play goes on.",
      );
    }
  }

  #leave(opening: Opening, plan: Plan): void {
    const note = [plan.reason, plan.potion && potionText(plan.potion)].filter(Boolean).join(" ");
    const reply = (): Reply<Action> => {
      const advised = opening.forbidden || opening.stall === IN_CIRCLES ? undefined : this.#moveOf(plan);
      return { plan, note, advised, handBack: this.#mandate.takeHandBack() };
    };
    this.#wait(this.#opening, opening, reply);
  }

  #wait<Move, Kind extends Prompt<Move>>(waiting: Waiting<Move, Kind>, prompt: Kind, reply: () => Reply<Move>): void {
    const lapsed = (): void => {
      if (this.link?.control === "push")
        this.#sender.stalled("No command came while the game was waiting.", this.link.cue);
      this.#journal.changed();
    };
    if (this.link?.control === "direct" || (this.hold && prompt.holdMs > 0)) waiting.keep(prompt, reply, lapsed);
    else prompt.answer(reply());
  }

  #release(): void {
    this.#opening.release();
    this.#screen.release();
  }

  #forget(why: string): void {
    this.#release();
    this.queue.drop(why);
    this.fight = this.plan = this.choice = this.forbidden = this.#sender.stall = undefined;
    this.#journal.changed();
  }

  #dropForbiddenPotions(): void {
    if (this.#mayDrink()) return;
    if (this.#sender.flight.isPotion) this.#sender.flight.withdraw();
    if (this.queue.hasPotion) this.queue.drop("a potion may not be used now");
  }

  /** The game has shown something new. */
  #moveOn({ forbidden }: Prompt<unknown>): void {
    this.forbidden = forbidden;
    this.#release();
    this.choice = this.#sender.stall = undefined;
    this.#sender.flight.land();
    this.#journal.changed();
  }
}
