// What a repair replaces is kept, in case it can still be read.
import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { Failure, messageOf } from "../failure.ts";

export const setAsideIn = (dataDir: string): string => join(dataDir, "set-aside");

/** A database goes with its journal. */
export async function setAside(dataDir: string, path: string): Promise<void> {
  const kept = `${join(setAsideIn(dataDir), relative(dataDir, path))}.${Date.now()}`;
  try {
    for (const ending of ["-journal", ""].filter((ending) => existsSync(path + ending))) {
      await mkdir(dirname(kept), { recursive: true, mode: 0o700 });
      await rename(path + ending, kept + ending);
    }
  } catch (error) {
    throw new Failure(`Could not move ${path} away: ${messageOf(error)}. Stop any other spirelink, and try again.`);
  }
}
