import { mkdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** A start takes a second or two, so an older lock was left by a program that was killed. */
const STALE_MS = 15_000;

/** Relays on one folder start one at a time, as hosts do, so that the second finds what the first has made. */
export async function oneAtATime<T>(folder: string, start: () => Promise<T>): Promise<T> {
  const lock = join(folder, "start.lock");
  const unlock = (): Promise<void> => rm(lock, { recursive: true, force: true });
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // mkdir gives the path only to the caller that created it.
  while (!(await mkdir(lock, { recursive: true }))) {
    const held = await stat(lock).catch(() => undefined);
    await (held && Math.abs(Date.now() - held.mtimeMs) > STALE_MS ? unlock() : sleep(50));
  }
  return start().finally(unlock);
}
