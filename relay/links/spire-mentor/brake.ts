// Makes Stop hold. The mod plays any `best` while F7 or Shift+F7 is on, and `hand_back` is weaker than it looks: it
// switches F7 off, but holds Shift+F7 for that one answer only, and is ignored for the rest of a floor on which the
// player has switched F7 on again. It leaves `best` to F6.
import type { Reply } from "../link.ts";

export class Brake {
  readonly #handsBack: boolean;
  /** Why the relay is not playing. It goes with every answer until it plays again. */
  #reason: string | undefined;
  #handedBackAt: string | undefined;
  #ignoredAt: string | undefined;

  /** `handsBack` is false if the mod's settings make it ignore `hand_back`. */
  constructor(handsBack: boolean) {
    this.#handsBack = handsBack;
  }

  /** The move that may be given with this reply, and the reason to hand back. */
  apply<Move>({ move, advised, isPlaying, handBack }: Reply<Move>, floor: string): { best?: Move; handBack?: string } {
    // An agent's single move does not turn autopilot on.
    if (isPlaying) this.#reason = undefined;
    if (move !== undefined) return { best: move };
    if (handBack && this.#handedBackAt === floor) this.#ignoredAt = floor;
    this.#reason = handBack ?? this.#reason;
    if (!this.#reason) return { best: advised };
    this.#handedBackAt = floor;
    const heeded = this.#handsBack && !handBack && this.#ignoredAt !== floor;
    return { best: heeded ? advised : undefined, handBack: this.#reason };
  }
}
