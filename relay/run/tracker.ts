// Follows the run across restarts, and hands its events on.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import type { Observable, RunEvent, RunState, Watched } from "../../worker/api/run.ts";
import { messageOf } from "../basics/failure.ts";
import { readRecord, writeRecord } from "../basics/files/records.ts";
import { TaskQueue } from "../basics/task-queue.ts";
import type { Say } from "../basics/terminal.ts";
import type { Sighting } from "../links/sighting.ts";
import { type Advanced, advance, stamp } from "./advance.ts";
import { SAVES, SAVES_OBSERVE, SIGHT_LOST } from "./beside-saves.ts";
import { withinLimits } from "./limits.ts";
import { Progress } from "./progress.ts";
import { type Results, resultsOf } from "./results.ts";

/** What a save is seen against. */
export interface Known {
  progress: Progress | undefined;
  /** When the game was last heard. */
  heardAt: number;
  now: number;
  newId(): string;
}

export interface RunTracker {
  /** `link` is the id of the link that saw it, and `observes` what that link can observe. */
  sighted(sighting: Sighting, observes: readonly Observable[], link?: string): void;
  /** `see` is from saved-run.ts, which only a relay that follows the saves loads. Gives whether it took the save. */
  sawSaves(see: (known: Known) => Advanced | undefined): boolean;
  /** The run that the saves are following, until it ends. */
  followed(): { key: string; start: number } | undefined;
  /** Whether the player lets the saves be followed. */
  followSaves(follows: boolean): void;
  /** The run, while a game is talking to the relay and until it ends. */
  live(): RunState | undefined;
  /** The same, with what a character needs to offer a deal. */
  watched(): Watched | undefined;
  /** They stand until the player leaves the room, or starts another run. */
  results(): Results;
  close(): Promise<void>;
}

/** Nothing says that the game has closed, so a long silence has to. */
const LIVE_MS = 60 * 60 * 1000;
/** With nothing else to save, so that a relay that is killed still knows roughly when it last heard the game. */
const SAVE_MS = 60 * 1000;

const Saved = Progress.extend({ heardAt: z.number().optional() });

export async function startRunTracker(
  dataDir: string,
  record: (event: RunEvent) => void,
  warn: Say,
): Promise<RunTracker> {
  const path = join(dataDir, "run.json");
  const restored = await readRecord(path, Saved).catch((error) => {
    warn(`${messageOf(error)} The run in progress will count as a new one.`);
    return undefined;
  });
  let progress: Progress | undefined = restored;
  // A clock that was set back must not stretch the hour.
  let heardAt = Math.min(restored?.heardAt ?? -Infinity, Date.now());
  let savedAt = heardAt;
  const writes = new TaskQueue();
  let saved = progress;
  let followsSaves = false;

  function save(): void {
    savedAt = heardAt;
    writes
      .add(() => {
        if (saved === progress) return;
        saved = progress;
        return writeRecord(path, { ...progress, heardAt });
      })
      .catch((error) => warn(messageOf(error)));
  }

  const isHeard = (): boolean => Date.now() - heardAt < LIVE_MS && (followsSaves || progress?.link !== SAVES);
  const watched = (): Watched | undefined =>
    progress?.step && !progress.ended && isHeard()
      ? {
          run: progress.run,
          step: progress.step,
          observes: progress.saved && followsSaves ? SAVES_OBSERVE : progress.observes,
        }
      : undefined;

  const followed = (): Progress["saved"] => (progress?.ended ? undefined : progress?.saved);

  function take(next: Advanced): void {
    progress = next.progress;
    for (const event of next.events) record(event);
  }

  return {
    sighted(sighting, observes, link = "") {
      heardAt = Date.now();
      if (progress && followed() && !followsSaves) {
        const left = { ...progress, saved: undefined };
        take({ progress: left, events: stamp(left, [SIGHT_LOST], randomUUID) });
        save();
      }
      const next = advance(progress, withinLimits(sighting), { link, observes, now: heardAt, newId: randomUUID });
      const isRenamed = next.progress.names !== progress?.names;
      const isRedrawn = sighting.kind === "map" && sighting.layout !== progress?.layouts?.[sighting.act];
      const isShown = next.progress.saved !== progress?.saved;
      take(next);
      if (next.events.length > 0 || isRenamed || isRedrawn || isShown || heardAt - savedAt >= SAVE_MS) save();
    },
    sawSaves(see) {
      const now = Date.now();
      const next = see({ progress, heardAt, now, newId: randomUUID });
      if (!next) return false;
      heardAt = now;
      take(next);
      save();
      return true;
    },
    followed,
    followSaves(follows) {
      followsSaves = follows;
    },
    live: () => watched()?.run,
    watched,
    results: () => (progress && isHeard() ? resultsOf(progress) : {}),
    close() {
      save();
      return writes.finished();
    },
  };
}
