// Tells the run tracker what the saves say of the run in progress.
import type { Profile } from "../../links/saves/places.ts";
import type { CurrentSave } from "../../links/saves/saved-run.ts";
import { seeFinished, seeSave } from "../../run/saved-run.ts";
import type { RunTracker } from "../../run/tracker.ts";
import { CurrentFiles, hasEnded, type Written } from "./current-files.ts";

export class InProgress {
  readonly files = new CurrentFiles();
  readonly #tracker: RunTracker;
  readonly #hasMod: () => boolean;
  #taken: CurrentSave | undefined;
  /** Those that the tracker has not taken. The game saves before a mod shows the run, so they are offered again. */
  #waiting: Written[] = [];

  constructor(tracker: RunTracker, hasMod: () => boolean) {
    this.#tracker = tracker;
    this.#hasMod = hasMod;
  }

  /** The last save of the tracker's run, until that ends. */
  get save(): CurrentSave | undefined {
    return this.#taken?.key === this.#tracker.followed()?.key ? this.#taken : undefined;
  }

  async look(profiles: readonly Profile[]): Promise<void> {
    const changes = await this.files.changes(profiles);
    // After the saves, so that the next run's save is never taken ahead of this run's end.
    const followed = this.#tracker.followed();
    const finished = followed && (await this.files.endOf(profiles, followed));
    if (finished) this.#tracker.sawSaves((known) => seeFinished(known, finished));
    if (this.#taken && (await hasEnded(profiles, this.#taken))) this.#taken = undefined;

    // Steam Cloud, or a first launch with a mod, may write an older run's save while this one goes on.
    const { save: last } = this;
    const since = last && this.files.holds(last) ? last.savedAt : 0;
    const waiting = [...changes, ...this.#waiting].filter(
      ({ save }) => this.files.holds(save) && save.savedAt >= since,
    );
    this.#waiting = [];
    for (const { save, at } of waiting) {
      if (!changes.some((change) => change.save === save) && (await hasEnded(profiles, save))) continue;
      if (this.#tracker.sawSaves((known) => seeSave(known, save, { writtenAt: at, hasMod: this.#hasMod() }))) {
        [this.#taken, this.#waiting] = [save, []];
        return;
      }
      this.#waiting.push({ save, at });
    }
  }
}
