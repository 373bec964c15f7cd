// Answers each request once, in the way that its link takes, and says when the game is waiting for the player instead.

import type { Reply, Traits } from "../links/link.ts";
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

export class Delivery {
  /** The link in command. */
  link: Traits | undefined;
  /** Why the game is waiting for the player, although the relay was to play. */
  stall: string | undefined;
  /** Keep each request unanswered until a command comes. */
  hold = false;
  sent: SentCommand | undefined;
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
    this.stall = undefined;
    const lapse = (): void => {
      if (this.unanswered !== request) return;
      this.release();
      if (this.way?.fallsSilent) this.stalled("No command came while the game was waiting.", this.link?.cue);
      this.#journal.changed();
    };
    const timer = request.holdMs > 0 && request.holdMs < Infinity ? setTimeout(lapse, request.holdMs) : undefined;
    this.#unanswered = { request, advise, timer, held: false };
    request.signal.addEventListener("abort", lapse, { once: true });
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
    this.#journal.add("command", text, grounds);
    const { withdrawn } = this.sent;
    request.answer({ move, plan, screen, note: noteOf(text, grounds), isPlaying: !!advice, withdrawn });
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
    if (unanswered) this.take()?.answer({ ...unanswered.advise(), held: unanswered.held });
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
