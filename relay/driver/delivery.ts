// Answers each request once, in the way that its link takes, and says when the game is waiting for the player instead.

import type { Reply, Stop, Traits } from "../links/link.ts";
import { groundsOf, noteOf } from "./grounds.ts";
import type { Journal } from "./journal.ts";
import type { Advice, Move } from "./planning/questions.ts";
import { isAction, type Request } from "./request.ts";
import { SentCommand } from "./sent-command.ts";
import { WAYS, type Way } from "./ways.ts";

interface Unanswered {
  request: Request;
  /** What it is given if no move comes. */
  advise(): Reply<Move>;
  timer: NodeJS.Timeout | undefined;
  /** It has been decided on, and is being kept for a command. */
  held: boolean;
}

/** How the last request was answered. */
interface Answered {
  request: Request;
  /** A command has gone to the mod, and has not been refused. */
  isSent?: boolean;
  /** The move that the relay wanted played, at once or on the player's key. */
  wanted: Move | undefined;
  /** The one that the mod has for that key. A Stop or a refusal can keep `wanted` from it. */
  held?: Move;
  stop: Stop | undefined;
  /** The planner has been asked again, with other permissions. */
  isReplanned?: boolean;
}

export class Delivery {
  /** The link in command. */
  link: Traits | undefined;
  /** Why the game is waiting for the player, although the relay was to play. */
  stall: string | undefined;
  /** Keep each request unanswered until a command comes. */
  hold = false;
  sent: SentCommand | undefined;
  answered: Answered | undefined;
  readonly #journal: Journal;
  #unanswered: Unanswered | undefined;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get way(): Way | undefined {
    return this.link && WAYS[this.link.control];
  }

  get unanswered(): Request | undefined {
    return this.#unanswered?.request;
  }

  get held(): Request | undefined {
    return this.#unanswered?.held ? this.unanswered : undefined;
  }

  /** The game has shown something new. */
  receive(request: Request, advise: () => Reply<Move>): void {
    this.finish();
    this.stall = this.answered = undefined;
    const lapse = (): void => {
      if (this.unanswered !== request) return;
      this.release();
      if (this.way?.fallsSilent) this.stalled("No command came while the game was waiting.", this.link?.cue);
      this.#journal.changed();
    };
    const timer = request.holdMs > 0 && request.holdMs < Infinity ? setTimeout(lapse, request.holdMs) : undefined;
    this.#unanswered = { request, advise, timer, held: false };
    request.signal.addEventListener("abort", () => {
      // A stall is of one state, which the game has now left.
      if ([this.unanswered, this.answered?.request].includes(request)) this.stall = undefined;
      lapse();
      this.#journal.changed();
    });
    this.#journal.changed();
  }

  /** `advice` is given if the move is the planner's. */
  send(move: Move, advice?: Advice): void {
    const { way, link } = this;
    const request = this.take();
    if (!request || !way) return;
    const { plan, screen } = advice ?? {};
    const text = request.moveText(move);
    // Nothing is pushed after a fight's last move, so a silence then is no stall.
    const isLast = plan && plan.steps.length <= 1 && (plan.forecast.wins || plan.forecast.dies);
    const silence = `Nothing has followed "${text}". If a selection screen is open, choose. Otherwise the move was refused, or the fight is over.`;
    const patienceMs = way.patienceMs[isAction(move) && move.type === "endTurn" ? "endTurn" : "move"];
    this.stall = undefined;
    this.sent = new SentCommand(move, patienceMs, () =>
      way.fallsSilent && !isLast ? this.stalled(silence, link?.cue) : this.finish(),
    );
    const grounds = groundsOf(request, advice);
    const sent = (): void => {
      if (this.answered?.request === request) this.answered.isSent = true;
      // Such a mod plays it only on the player's key, which may never be pressed.
      this.#journal.add("command", way.playsAdvice ? `Given to the mod: ${text}` : text, grounds);
    };
    this.#answer(request, { move, plan, screen, note: noteOf(text, grounds), withdrawn: this.sent.withdrawn, sent });
  }

  /** Leaves the move to the player, or keeps the request for a command if the link or `hold` lets it wait. */
  leave(): void {
    const unanswered = this.#unanswered;
    if (unanswered && (this.way?.isAlwaysReady || (this.hold && unanswered.request.holdMs > 0))) unanswered.held = true;
    else this.release();
  }

  /** Answers with no move. */
  release(): void {
    const unanswered = this.#unanswered;
    this.take();
    if (unanswered) this.#answer(unanswered.request, { ...unanswered.advise(), held: unanswered.held });
  }

  #answer(request: Request, reply: Reply<Move>): void {
    const { move, advised, stop } = reply;
    const answered: Answered = { request, wanted: move ?? advised, stop };
    this.answered = answered;
    request.answer({ ...reply, holds: (held) => Object.assign(answered, { held }) });
    this.#journal.changed();
  }

  /** Whoever takes the request must answer it. */
  take(): Request | undefined {
    const { unanswered } = this;
    clearTimeout(this.#unanswered?.timer);
    this.#unanswered = undefined;
    return unanswered;
  }

  /** Stops waiting for the command that was sent. */
  finish(): void {
    this.sent?.finish();
    this.sent = undefined;
  }

  stalled(...sentences: (string | undefined)[]): void {
    const stall = sentences.filter(Boolean).join(" ");
    if (stall !== this.stall) this.#journal.add("stall", stall);
    this.stall = stall;
    this.finish();
  }
}
