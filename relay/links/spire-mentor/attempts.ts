// The mod reports no refusal. It asks about the same position again, as it also does when the player has merely looked
// at a pile, and after a third refusal it ends the turn. So any repeat may be a refusal, but few are known to be.
import type { Action } from "../../game/index.ts";

export interface RepeatWaits {
  /** The mod waits this long before it plays an answer, so a sooner repeat is no refusal by the game. */
  graceMs: number;
  /** It notices within this time that a move has done nothing. */
  noticeMs: number;
}

export class Attempts {
  readonly #waits: RepeatWaits;
  #position = "";
  #sent: { action?: Action; told: boolean; at: number }[] = [];
  #weighed = 0;
  /** The last card was played by the mod and not by hand, so it has probably tried our latest move too. */
  playsOurs = false;

  constructor(waits: RepeatWaits) {
    this.#waits = waits;
  }

  /** The moves given for this position. */
  get count(): number {
    return this.#sent.length;
  }

  get last(): Action | undefined {
    return this.#sent.at(-1)?.action;
  }

  /** `told` is false for mere advice, which the player may never have asked the mod to play. */
  sent(action: Action | undefined, told: boolean, at: number): void {
    this.#sent.push({ action, told, at });
  }

  /** Gives the move that this request shows to have been refused, if it is sure enough to be remembered. */
  asked(position: string, now: number): Action | undefined {
    if (position !== this.#position) this.#sent = [];
    this.#position = position;
    const [last, earlier] = this.#sent.toReversed();
    const isNews = this.#weighed < this.count;
    this.#weighed = this.count;
    if (!last?.told || !isNews) return undefined;
    const { graceMs, noticeMs } = this.#waits;
    const wait = now - last.at;
    // Twice running and at once is the mod's own check at work: no player is so quick.
    const twice = earlier?.told && now - earlier.at < 2 * graceMs;
    return twice || (this.playsOurs && wait >= graceMs && wait < noticeMs) ? last.action : undefined;
  }
}
