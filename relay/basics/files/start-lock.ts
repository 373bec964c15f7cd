import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../failure.ts";

/** The holder renews its lock every second, so an older one was left by a program that was killed. */
const RENEWAL = { update: 1000, stale: 5000 };
/** About two minutes, since a repair holds the lock too. Counting tries leaves out time that the machine slept. */
const WAIT = { tries: 2400, pauseMs: 50 };

async function acquire(folder: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const lockfilePath = join(folder, "start.lock");
  // By default a lock that was lost, as during a long freeze, ends the program.
  const options = { ...RENEWAL, lockfilePath, onCompromised: () => {} };
  // The library's own retries would also wait on a folder that cannot be written.
  for (let tries = 0; tries < WAIT.tries; tries++) {
    try {
      return await lockfile.lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    await sleep(WAIT.pauseMs);
  }
  throw new Failure(`Another spirelink is still starting on this data folder. If none is, delete ${lockfilePath}.`);
}

/** Relays on one folder start one at a time, as hosts do, so that the second finds what the first has made. */
export async function withStartLock<T>(folder: string, start: () => Promise<T>): Promise<T> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const release = await acquire(folder);
  // A lock that is left behind goes stale.
  return start().finally(() => release().catch(() => {}));
}
