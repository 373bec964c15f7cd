// Follows the saves that one consent covers, until it is closed.

import { withoutHints } from "../../basics/message.ts";
import { explain } from "../../driver/faults.ts";
import type { Journal } from "../../driver/journal.ts";
import type { Planner } from "../../driver/planning/questions.ts";
import type { Traits } from "../../links/link.ts";
import type { Profile } from "../../links/saves/places.ts";
import { stampOf } from "../../links/saves/stamp.ts";
import type { RunTracker } from "../../run/tracker.ts";
import { Adviser } from "./advice.ts";
import type { Consent } from "./consent.ts";
import { foundBy, searchAgreed } from "./finding.ts";
import { Importer } from "./importer.ts";
import { InProgress } from "./in-progress.ts";
import type { Found } from "./saves.ts";

export interface Parts {
  dataDir: string;
  gameDir?: string;
  tracker: RunTracker;
  planner: Planner;
  /** The first is for callers with the secret. */
  journal: Journal;
  openJournal: Journal;
  /** The mod in command. */
  link(): Traits | undefined;
}

/** A new run's file changes its folder's stamp. This is for new profiles, and files that are changed in place. */
const SEARCH_MS = 15_000;

export class Following {
  profiles: Profile[] = [];
  found: Found | undefined;
  readonly importer: Importer;
  readonly inProgress: InProgress;
  readonly adviser: Adviser;
  readonly #parts: Parts;
  readonly #told = new Set<string>();
  #searched: { at: number; stamps: string } | undefined;

  constructor(parts: Parts) {
    const { dataDir, journal, openJournal, planner, tracker, link } = parts;
    this.#parts = parts;
    this.importer = new Importer(dataDir, journal);
    this.inProgress = new InProgress(tracker, () => link() !== undefined);
    this.adviser = new Adviser(planner, openJournal);
  }

  /** Gives what goes on afterwards, which the next look need not wait for. None of it rejects. */
  async look(consent: Consent, isAsked: boolean): Promise<Promise<void>[]> {
    const { gameDir, journal, link } = this.#parts;
    const stamps = (await Promise.all(this.profiles.map(({ paths }) => stampOf(paths.history)))).map(
      (one) => one?.text,
    );
    const [last, now] = [this.#searched, { at: performance.now(), stamps: stamps.join() }];
    const searches = isAsked || now.stamps !== last?.stamps || now.at - last.at >= SEARCH_MS;
    if (searches) {
      this.#searched = now;
      const search = await searchAgreed(consent, gameDir);
      [this.profiles, this.found] = [search.profiles, await foundBy(search)];
      journal.changed();
    }
    await this.inProgress.look(this.profiles);
    for (const { text } of this.inProgress.files.problems) this.tellOnce(text);
    const advising = this.adviser.show(link()?.choices ? undefined : this.inProgress.save);
    return [
      advising.catch((error: unknown) => this.tellOnce(withoutHints(explain(error)))),
      ...(searches ? [this.importer.look(this.profiles, isAsked)] : []),
    ];
  }

  tellOnce(problem: string): void {
    if (!this.#told.has(problem)) this.#parts.journal.add("problem", problem);
    this.#told.add(problem);
  }

  async close(): Promise<void> {
    await Promise.all([this.adviser.show(undefined), this.importer.close()]);
  }
}
