// The saves of runs in progress. Each is read once for each change.
import { join } from "node:path";
import { Failure } from "../../basics/failure.ts";
import { ancientsHealing } from "../../game/run/index.ts";
import { readCurrentSave } from "../../links/saves/current.ts";
import { MissingSave } from "../../links/saves/file.ts";
import { readFinishedRun } from "../../links/saves/finished.ts";
import type { Profile } from "../../links/saves/places.ts";
import type { CurrentSave, FinishedRun } from "../../links/saves/saved-run.ts";
import { stampOf } from "../../links/saves/stamp.ts";
import { readInPart, shownName } from "./problems.ts";
import type { Problem } from "./saves.ts";

export interface Written {
  save: CurrentSave;
  /** When, as far as can be told. Infinity for a save that was seen to change. */
  at: number;
}

/** The game saves before the Ancient heals. */
function healed(save: CurrentSave): CurrentSave {
  const { run, room } = save;
  const isHealing = room?.type === "ancient" && room.moment === "entered";
  return isHealing ? { ...save, run: { ...run, hp: run.hp + ancientsHealing(run) } } : save;
}

const runFiles = (profiles: readonly Profile[], start: number): string[] =>
  profiles.map(({ paths }) => join(paths.history, `${start}.run`));

/** A first launch with a mod copies a run in progress, which may then end in either profile. */
export const hasEnded = async (profiles: readonly Profile[], { start }: { start: number }): Promise<boolean> =>
  (await Promise.all(runFiles(profiles, start).map(stampOf))).some(Boolean);

export class CurrentFiles {
  /** By path. A file that is missing for a moment, or damaged, keeps its last save. */
  readonly #saves = new Map<string, CurrentSave>();
  readonly #stamps = new Map<string, string>();
  readonly #problems = new Map<string, Problem | undefined>();
  #hasLooked = false;

  get problems(): Problem[] {
    return [...this.#problems.values()].flatMap((problem) => problem ?? []);
  }

  /** No later save has taken its file. */
  holds(save: CurrentSave): boolean {
    return [...this.#saves.values()].includes(save);
  }

  /** Those that have changed and are not stale, the newest first. */
  async changes(profiles: readonly Profile[]): Promise<Written[]> {
    const paths = profiles.flatMap(({ paths: { solo, coop } }) => [solo, coop]);
    const changed = (await Promise.all(paths.map((path) => this.#changeIn(path)))).flatMap((one) => one ?? []);
    this.#hasLooked = true;
    const ended = await Promise.all(changed.map(({ save }) => hasEnded(profiles, save)));
    return changed.filter((_one, at) => !ended[at]).sort((a, b) => b.save.savedAt - a.save.savedAt);
  }

  /** Its file, once there is one that can be read. The import names one that cannot. */
  async endOf(profiles: readonly Profile[], run: { key: string; start: number }): Promise<FinishedRun | undefined> {
    for (const path of runFiles(profiles, run.start)) {
      const stamp = await stampOf(path);
      if (!stamp || stamp.text === this.#stamps.get(path)) continue;
      this.#stamps.set(path, stamp.text);
      const finished = await readFinishedRun(path).catch(() => undefined);
      if (finished?.key === run.key) return finished;
    }
    return undefined;
  }

  async #changeIn(path: string): Promise<Written | undefined> {
    const stamp = await stampOf(path);
    if (!stamp) this.#problems.delete(path);
    if (!stamp || stamp.text === this.#stamps.get(path)) return undefined;
    this.#stamps.set(path, stamp.text);
    try {
      const save = healed(await readCurrentSave(path));
      this.#saves.set(path, save);
      this.#problems.set(path, readInPart(path, save.warnings));
      return { save, at: this.#hasLooked ? Infinity : stamp.writtenAt };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error instanceof MissingSave) this.#stamps.delete(path);
      else this.#problems.set(path, { file: shownName(path), text: error.message });
      return undefined;
    }
  }
}
