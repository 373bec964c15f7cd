// Keeps what the game refuses, and logs where it departs from the forecast.

import type { Fight, Play } from "../game/index.ts";
import type { LinkId, Transition } from "../links/link.ts";
import { type Cause, type Circumstances, isRefused } from "../planner/refusals.ts";
import { cardName, type SeenFight } from "../planner/seen.ts";
import type { PlayLog } from "../replay/log.ts";
import { isMismatch } from "../replay/outcome.ts";
import type { Journal } from "./journal.ts";
import type { RefusalBook } from "./refusal-book.ts";

export class Learner {
  readonly book: RefusalBook;
  readonly #log: PlayLog;
  readonly #journal: Journal;

  constructor(book: RefusalBook, log: PlayLog, journal: Journal) {
    this.book = book;
    this.#log = log;
    this.#journal = journal;
  }

  allows = (fight: Fight, play: Play, seen: Circumstances): boolean => !isRefused(this.book.all, fight, play, seen);

  refused(fight: SeenFight, play: Play, cause: Cause): void {
    this.book.learn(fight, play, cause);
    const card = fight.hand[play.card];
    // A refusal that the game reports is told as it comes.
    if (card && cause === "unanswered")
      this.#journal.add(
        "notice",
        `The game did not take ${cardName(card, fight)}, so plans leave it out in this situation.`,
      );
  }

  witnessed(transition: Transition, link?: LinkId): void {
    const { before, command } = transition;
    // A play that has just worked is no longer one to avoid.
    if (command.type === "play") this.book.forget((refusal) => isRefused([refusal], before, command, before));
    this.#log.keep({ transition, link, mismatch: isMismatch(transition) });
  }

  /** After the player has cleared refusals. */
  async reload(): Promise<void> {
    await this.book.flush();
    await this.book.load();
  }

  async close(): Promise<void> {
    await Promise.all([this.book.flush(), this.#log.flush()]);
  }
}
