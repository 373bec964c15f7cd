// Gives the game a move, and tells the player when the game is waiting for them instead.

import type { Action, Answer } from "../game/index.ts";
import type { Choice, Opening, Traits } from "../links/link.ts";
import type { Plan } from "../planner/plan.ts";
import { commandText } from "./commands.ts";
import { Flight } from "./flight.ts";
import type { Journal } from "./journal.ts";
import { pickText } from "./picks.ts";

export class Sender {
  readonly flight = new Flight();
  stall: string | undefined;
  readonly #journal: Journal;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  move(link: Traits | undefined, { fight, answer }: Opening, move: Action, plan?: Plan): void {
    const text = commandText(fight, move);
    // Nothing is pushed after a fight's last move, so a silence then is no stall.
    const last = plan && plan.steps.length <= 1 && (plan.forecast.wins || plan.forecast.dies);
    const silence = `Nothing has followed "${text}". If a selection screen is open, choose. Otherwise the move was refused, or the fight is over.`;
    this.stall = undefined;
    const withdrawn = this.flight.begin(move, link, () => {
      if (link?.control === "push" && !last) this.stalled(silence, link.cue);
    });
    this.#journal.add("command", text, plan && { fight, plan });
    answer({ move, plan, note: plan?.reason ?? text, withdrawn });
  }

  pick(link: Traits | undefined, choice: Choice, move: Answer): void {
    const note = pickText(choice, move);
    this.stall = undefined;
    const withdrawn = this.flight.begin(move, link);
    this.#journal.add("command", note);
    choice.answer({ move, note, withdrawn });
  }

  stalled(...sentences: (string | undefined)[]): void {
    this.stall = sentences.filter(Boolean).join(" ");
    this.#journal.add("stall", this.stall);
    this.flight.land();
  }
}
