// Follows the run across restarts, and hands its events on.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { type Observable, RUN_LIMITS, type RunEvent, type RunState, type Watched } from "../../worker/api/run.ts";
import { messageOf } from "../failure.ts";
import type { Sighting } from "../links/sighting.ts";
import { readRecord, writeRecord } from "../store/records.ts";
import type { Say } from "../terminal.ts";
import { advance, Progress } from "./progress.ts";

export interface RunTracker {
  /** `observes` is what the link that saw it can observe. */
  sighted(sighting: Sighting, observes: readonly Observable[]): void;
  /** The run, while a game is talking to the relay. */
  live(): RunState | undefined;
  /** The same, with what a character needs to offer a deal. */
  watched(): Watched | undefined;
  close(): Promise<void>;
}

/** Nothing says that the game has closed, so a long silence has to. */
const LIVE_MS = 60 * 60 * 1000;
/** With nothing else to save, so that a relay that is killed still knows roughly when it last heard the game. */
const SAVE_MS = 60 * 1000;

const Saved = Progress.extend({ heardAt: z.number().optional(), observes: z.array(z.string()).optional() });

function withinLimits(sighting: Sighting): Sighting {
  if (!("facts" in sighting)) return sighting;
  const { deck, relics, potions } = sighting.facts;
  const lists = {
    deck: deck?.slice(0, RUN_LIMITS.deck),
    relics: relics?.slice(0, RUN_LIMITS.relics),
    potions: potions?.slice(0, RUN_LIMITS.potions),
  };
  return { ...sighting, facts: { ...sighting.facts, ...lists } } as Sighting;
}

export async function startRunTracker(
  dataDir: string,
  record: (event: RunEvent) => void,
  warn: Say,
): Promise<RunTracker> {
  const path = join(dataDir, "run.json");
  const restored = await readRecord(path, Saved).catch((error) => {
    warn(`${messageOf(error)}. The run in progress will count as a new one.`);
    return undefined;
  });
  let progress: Progress | undefined = restored;
  // A clock that was set back must not stretch the hour.
  let heardAt = Math.min(restored?.heardAt ?? -Infinity, Date.now());
  let observes = restored?.observes ?? [];
  let savedAt = heardAt;
  let writes = Promise.resolve();
  let saved = progress;

  function save(): void {
    savedAt = heardAt;
    writes = writes
      .then(() => {
        if (saved === progress) return;
        saved = progress;
        return writeRecord(path, { ...progress, heardAt, observes });
      })
      .catch((error) => warn(messageOf(error)));
  }

  const watched = (): Watched | undefined =>
    progress && Date.now() - heardAt < LIVE_MS ? { run: progress.run, step: progress.step, observes } : undefined;

  return {
    sighted(sighting, observed) {
      observes = [...observed];
      heardAt = Date.now();
      const next = advance(progress, withinLimits(sighting), heardAt, randomUUID);
      progress = next.progress;
      for (const event of next.events) record(event);
      if (next.events.length > 0 || sighting.kind === "map" || heardAt - savedAt >= SAVE_MS) save();
    },
    live: () => watched()?.run,
    watched,
    close() {
      save();
      return writes;
    },
  };
}
