// Makes one decision for each thing that the game asks: ask the planner, check permission, deliver.

import { isDeepStrictEqual } from "node:util";
import type { Reply } from "../links/link.ts";
import { lineText } from "../planner/explain.ts";
import { POPULARITY_WEIGHTS } from "../planner/run/advice.ts";
import type { Delivery } from "./delivery.ts";
import { groundsOf, noteOf } from "./grounds.ts";
import type { Entry, Journal } from "./journal.ts";
import { type Permission, STOPPED } from "./permission.ts";
import { rescueText } from "./plan-text.ts";
import type { Advice, Move, Planner, Settings } from "./planning/questions.ts";
import type { Queue } from "./queue.ts";
import type { RefusalBook } from "./refusal-book.ts";
import { isAction, potionOf, type Request } from "./request.ts";
import { isRunOver } from "./screen-text.ts";

const NO_PLAN = "spirelink has no plan here. Make this move in the game, and play goes on.";
const NO_ADVICE = "spirelink cannot answer this screen.";
const YOUR_CHOICE = "Choose in the game, and play goes on.";

/** What a mod that plays on the player's key has been given for the state in view. */
export interface Held {
  move: string | undefined;
  /** The plan has changed since, and the mod takes no second answer. */
  isOutdated: boolean;
  /** The move was given before the Stop that is in force. */
  precedesStop: boolean;
}

interface Parts {
  planner: Planner;
  permission: Permission;
  delivery: Delivery;
  queue: Queue;
  journal: Journal;
  refusals: RefusalBook;
  /** Hears of an error that nothing expected. */
  failed(error: unknown): void;
}

export class Decider {
  /** What the game asked last, and what the planner says to it. */
  request: Request | undefined;
  advice: Advice | undefined;
  /** The last plan, with the state that it was made for. */
  planned: Entry["decision"];
  readonly #parts: Parts;
  #planning: AbortController | undefined;
  #decision = Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get isPlanning(): boolean {
    return this.#planning !== undefined;
  }

  get settings(): Settings {
    const { permission, delivery, refusals } = this.#parts;
    const { screen, run } = this.request ?? {};
    return {
      refusals: refusals.all,
      potions: delivery.link?.potions ? permission.potions : "never",
      reserved: screen ? permission.kept(run?.potions ?? []) : permission.reserved,
      buysPotions: permission.mode !== "run" || permission.potions !== "never",
      popularityWeight:
        permission.mode === "run" || permission.mode === "autopilot"
          ? POPULARITY_WEIGHTS.planner
          : POPULARITY_WEIGHTS.player,
      floor: run?.floor,
    };
  }

  /** The game has left the state that it last asked about, or has been sent a command that will make it. */
  get hasMovedOn(): boolean {
    const { answered, way } = this.#parts.delivery;
    return this.request?.signal.aborted !== false || Boolean(answered?.isSent && !way?.playsAdvice);
  }

  get held(): Held | undefined {
    const { delivery, permission } = this.#parts;
    if (!delivery.way?.playsAdvice || !delivery.answered || this.hasMovedOn) return undefined;
    const { request, wanted, held, stop, isReplanned = false } = delivery.answered;
    return {
      move: held === undefined ? undefined : request.moveText(held),
      isOutdated: isReplanned && !this.#planning && !isDeepStrictEqual(wanted, this.#permittedMove(request)),
      precedesStop: held !== undefined && permission.stop?.why === STOPPED && permission.stop !== stop,
    };
  }

  receive(request: Request): void {
    this.drop();
    this.request = request;
    if (request.run) this.#parts.permission.seesRun();
    request.signal.addEventListener("abort", () => this.request === request && this.#cancel());
    this.#parts.delivery.receive(request, () => this.#reply(request));
    this.replan();
  }

  /** Whatever was asked no longer stands. */
  drop(): void {
    this.#cancel();
    this.#parts.delivery.release();
    this.request = this.#parts.delivery.answered = undefined;
  }

  /** Throws away what the planner has said, or is working on, and asks it again. */
  replan(): void {
    this.#cancel();
    if (this.request?.signal.aborted === false) this.#decision = this.#decide(this.request);
    else this.#parts.delivery.release();
  }

  /** Resolves once the planner is not at work. */
  async decided(): Promise<void> {
    while (this.#planning) await this.#decision;
  }

  /** Gives the game a queued command or the planner's move, or else leaves the move to the player. */
  deliver(): void {
    const { permission, delivery, queue } = this.#parts;
    const request = delivery.unanswered;
    if (!request || this.#planning) return;
    const { fight, stall, forbidden, takeSelections } = request;
    if (stall ?? forbidden) queue.drop("the move is the player's");
    const queued = fight && queue.next(fight);
    const plays = permission.mode !== "advice";
    const move = plays ? this.#permittedMove(request) : undefined;

    if (queued) delivery.send(queued);
    else if (move === undefined) {
      const why = stall ?? (plays && (forbidden ?? this.#whyPaused(request)));
      if (why) delivery.stalled(why);
      delivery.leave();
    } else if (permission.mode !== "turn" && takeSelections) {
      delivery.take();
      takeSelections();
      delivery.stalled(
        "Autopilot now answers card selections.",
        `That took this move, so make it yourself: ${request.moveText(move)}.`,
      );
    } else {
      delivery.send(move, this.advice);
      if (fight) permission.played(fight, isAction(move) && move.type === "endTurn");
    }
  }

  /** Why the move's potion may not be used, if it has one. */
  potionObjection(move: Move | undefined): string | undefined {
    const potion = potionOf(move);
    if (potion === undefined) return undefined;
    if (!this.#parts.delivery.link?.potions) return "The mod in use cannot use a potion.";
    return this.#parts.permission.potionObjection(potion, this.planned);
  }

  async #decide(request: Request): Promise<void> {
    const { planner, delivery, queue, journal, failed } = this.#parts;
    this.#planning = new AbortController();
    const { signal } = this.#planning;
    try {
      const advice = await (request.noAdvice ? undefined : planner.ask(request.question, this.settings, signal));
      if (signal.aborted) return;
      this.#planning = undefined;
      this.advice = advice;
      const { move, plan } = advice ?? {};
      const grounds = groundsOf(request, advice);
      if (request.fight) this.planned = grounds.decision;
      queue.dropIfAny((command) => this.potionObjection(command), "a potion may not be used now");
      this.deliver();
      const text = plan && move !== undefined ? lineText(plan) : this.#suggestion(request);
      // With no move, a stall has given the same reason.
      if (!text || delivery.sent || (move === undefined && delivery.stall)) journal.changed();
      else journal.add("advice", text, grounds);
    } catch (error) {
      if (signal.aborted) return;
      this.#cancel();
      failed(error);
      delivery.leave();
    }
  }

  #cancel(): void {
    this.#planning?.abort();
    this.#planning = this.advice = undefined;
  }

  #rescue({ fight }: Request): string | undefined {
    return fight && this.advice?.plan && rescueText(fight, this.advice.plan);
  }

  /** The planner's move, unless it is the player's to make, as when a potion of theirs might save the run. */
  #permittedMove(request: Request): Move | undefined {
    const move = this.advice?.move;
    const objection = this.#rescue(request) ?? this.#linkObjection(request) ?? this.potionObjection(move);
    return request.stall || request.forbidden || objection || !this.#mayAnswer(request) ? undefined : move;
  }

  #linkObjection({ screen }: Request): string | undefined {
    const move = this.advice?.move;
    return move === undefined || isAction(move) ? undefined : screen?.objection?.(move);
  }

  #mayAnswer({ screen }: Request): boolean {
    return !screen || this.#parts.permission.mode === "run";
  }

  #suggestion(request: Request): string | undefined {
    const { move, screen } = this.advice ?? {};
    if (move !== undefined) return `Best: ${request.moveName(move)}`;
    return screen?.whyNot && `No advice. ${screen.whyNot}`;
  }

  #whyPaused(request: Request): string | undefined {
    if (request.noAdvice) return request.noAdvice;
    const rescue = this.#rescue(request);
    if (rescue) return `Paused: this turn is lethal. ${rescue} Use it, or make a move, and play goes on.`;
    if (!request.screen) return request.fight || !this.advice ? NO_PLAN : undefined;
    if (!this.#mayAnswer(request) || isRunOver(request.screen)) return undefined;
    return `${this.#linkObjection(request) ?? this.advice?.screen?.whyNot ?? NO_ADVICE} ${YOUR_CHOICE}`;
  }

  /** The answer that leaves the move to the player. */
  #reply(request: Request): Reply<Move> {
    const { fight, noAdvice } = request;
    const { move, plan, screen } = this.advice ?? {};
    const text = this.#suggestion(request);
    const { permission, delivery } = this.#parts;
    const advice = move === undefined ? undefined : text && noteOf(text, groundsOf(request, this.advice));
    return {
      plan,
      screen,
      note: fight ? (advice ?? noAdvice ?? NO_PLAN) : [delivery.stall, advice].filter(Boolean).join(" ") || text,
      advised: this.#permittedMove(request),
      stop: permission.stop,
    };
  }
}
