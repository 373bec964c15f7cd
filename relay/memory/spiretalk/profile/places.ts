// Where profiles are, and where the data folder keeps what it knows of each. The relay loads this at its start.

import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { gameFolders } from "../../../basics/files/game-folders.ts";
import { pathsIn } from "../../../basics/files/records.ts";

const NAME = "spiretalk.json";

/** One file has one name here, whichever link or letter case led to it. */
export const trueName = (file: string): string => (existsSync(file) ? realpathSync.native(file) : resolve(file));

export const stateFoldersIn = (dataDir: string): string => join(dataDir, "spiretalk", "profiles");
export const stateFolderOf = (dataDir: string, file: string): string =>
  join(stateFoldersIn(dataDir), createHash("sha256").update(file).digest("hex").slice(0, 16));
export const consentFile = (dataDir: string, file: string): string =>
  join(stateFolderOf(dataDir, file), "consent.json");
export const hasConsent = (dataDir: string, file: string): boolean => existsSync(consentFile(dataDir, file));

/** It opens no profile. */
export async function findProfiles(gameDir?: string): Promise<string[]> {
  const places: string[] = [];
  for (const { saves } of gameFolders(gameDir)) {
    for (const store of ["steam", "default"])
      for (const user of (await pathsIn(join(saves, store)).catch(() => [])).sort())
        places.push(...[1, 2, 3].map((slot) => join(user, "modded", `profile${slot}`, NAME)));
    places.push(join(saves, "spiretalk", NAME));
  }
  return [...new Set(places.filter((file) => existsSync(file)).map(trueName))];
}
