// Makes Stop hold. The mod plays any `best` while F7 or Shift+F7 is on, and `hand_back` is weaker than it looks: it
// switches F7 off, but holds Shift+F7 for that one answer only, and is ignored for the rest of a floor on which the
// player has switched F7 on again. It leaves `best` to F6.
import type { Reply, Stop } from "../link.ts";

export class StopEnforcer {
  readonly #handsBack: boolean;
  #hasAnswered = false;
  #lastStop: Stop | undefined;
  #handedBackAt: string | undefined;
  #ignoredAt: string | undefined;

  /** `handsBack` is false if the mod's settings make it ignore `hand_back`. */
  constructor(handsBack: boolean) {
    this.#handsBack = handsBack;
  }

  /** The move that may be given with this reply, and the reason to hand back. Only for an answer that the mod will see. */
  apply<Move>({ move, advised, stop }: Reply<Move>, floor: string): { best?: Move; handBack?: string } {
    // An earlier connection may have handed back on this floor already.
    if (stop && !this.#hasAnswered) this.#handedBackAt = floor;
    this.#hasAnswered = true;
    if (move !== undefined || !stop) return { best: move ?? advised };
    const isNew = stop !== this.#lastStop;
    if (isNew && this.#handedBackAt === floor) this.#ignoredAt = floor;
    [this.#lastStop, this.#handedBackAt] = [stop, floor];
    const heeded = this.#handsBack && !isNew && this.#ignoredAt !== floor;
    return { best: heeded ? advised : undefined, handBack: stop.why };
  }
}
