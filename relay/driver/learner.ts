// Learns from the game: from what it refuses, and from where it departs from the forecast.

import type { Fight, Play } from "../game/index.ts";
import type { LinkId } from "../links/link.ts";
import { type Cause, isRefused } from "../planner/refusals.ts";
import { cardName } from "../planner/seen.ts";
import type { PlayLog } from "../replay/log.ts";
import { differences, forecast, type Transition } from "../replay/outcome.ts";
import type { Journal } from "./journal.ts";
import type { RefusalBook } from "./refusal-book.ts";

export class Learner {
  readonly book: RefusalBook;
  readonly #log: PlayLog;
  readonly #journal: Journal;
  readonly #bestiary = new Bestiary();
  #lessons = new Lessons();

  constructor(book: RefusalBook, log: PlayLog, journal: Journal) {
    this.book = book;
    this.#log = log;
    this.#journal = journal;
  }

  allows = (fight: Fight, play: Play): boolean =>
    !isRefused(this.book.all, fight, play) && this.#lessons.allows(fight, play);

  revise(fight: Fight): void {
    this.#lessons.revise(fight);
    this.#bestiary.revise(fight);
  }

  refused(fight: Fight, play: Play, cause: Cause): void {
    this.book.learn(fight, play, cause);
    const card = fight.hand[play.card];
    // A refusal that the game reports is told as it comes.
    if (card && cause === "unanswered")
      this.#journal.add(
        "notice",
        `The game did not take ${cardName(card, fight)}, so plans leave it out in this situation.`,
      );
    this.#announce(this.#lessons.refused(fight, play, cause));
  }

  witnessed(transition: Transition, link?: LinkId): void {
    const { before, command } = transition;
    // A play that has just worked is no longer one to avoid.
    if (command.type === "play") this.book.forget((refusal) => isRefused([refusal], before, command));
    const expected = forecast(before, command, { blind: true });
    // Where chance had a part, any outcome may be right.
    const mismatch =
      !restsOnLuck(expected) && differences(expected, transition, transition.blockSeen ?? false).length > 0;
    this.#log.keep({ transition, link, mismatch });
    this.#announce(this.#lessons.witnessed(transition, expected));
  }

  /** After the player has cleared refusals. What they taught goes too. */
  async reload(): Promise<void> {
    await this.book.flush();
    await this.book.load();
    this.#lessons = new Lessons();
  }

  async close(): Promise<void> {
    await Promise.all([this.book.flush(), this.#log.flush()]);
  }

  #announce(lesson: string | undefined): void {
    if (lesson) this.#journal.add("notice", `Learned from the game, until spirelink restarts: ${lesson}.`);
  }
}
