// What a repair replaces is kept, in case it can still be read.
import { existsSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { FileFailure, messageOf } from "../failure.ts";
import { rename } from "./replace.ts";

export const setAsideIn = (dataDir: string): string => join(dataDir, "set-aside");

const keptAs = (dataDir: string, path: string): string =>
  `${join(setAsideIn(dataDir), relative(dataDir, path))}.${Date.now()}`;

/** A database goes with its journal. */
export async function setAside(dataDir: string, path: string): Promise<void> {
  const kept = keptAs(dataDir, path);
  try {
    for (const ending of ["-journal", ""].filter((ending) => existsSync(path + ending))) {
      await mkdir(dirname(kept), { recursive: true, mode: 0o700 });
      await rename(path + ending, kept + ending);
    }
  } catch (error) {
    throw new FileFailure("move", path, messageOf(error), "Stop any other spirelink, and try again.");
  }
}

/** For a file that stays in use. Another process may have just removed it. */
export async function setCopyAside(dataDir: string, path: string): Promise<void> {
  const kept = keptAs(dataDir, path);
  await mkdir(dirname(kept), { recursive: true, mode: 0o700 });
  await copyFile(path, kept).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw new FileFailure("write", kept, messageOf(error));
  });
}
