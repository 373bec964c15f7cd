// Looks for the game's profiles, and takes the player's consent to follow them.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Failure } from "../../basics/failure.ts";
import { saveFolders } from "../../basics/files/game-folders.ts";
import { withoutSteamIds } from "../../links/saves/file.ts";
import { masked, revealed } from "../../links/saves/masked-path.ts";
import { findProfiles, type Profile, runFilesOf } from "../../links/saves/places.ts";
import { type Consent, REFUSED, readConsent, writeConsent } from "./consent.ts";
import type { Found } from "./saves.ts";

export interface Search {
  places: string[];
  profiles: Profile[];
}

/** In the folder named, or else the usual places. `gameDir` takes the place of those. */
export async function search(folder: string | undefined, gameDir?: string): Promise<Search> {
  const places = folder === undefined ? saveFolders(gameDir) : [resolve(folder)];
  return { places, profiles: await findProfiles(folder, places) };
}

/** A folder that has gone, as on a drive that is unplugged, is passed over. */
export async function searchAgreed({ usual, folders }: Consent, gameDir?: string): Promise<Search> {
  const places = [...(usual ? saveFolders(gameDir) : []), ...(await Promise.all(folders.map(revealed)))];
  return { places, profiles: await findProfiles(undefined, places) };
}

export async function foundBy({ places, profiles }: Search): Promise<Found> {
  const files = await Promise.all(profiles.map(runFilesOf));
  return {
    places: [...new Set(places.map(withoutSteamIds))],
    profiles: profiles.map(({ name, shownPath: path, paths: { solo, coop } }, at) => ({
      ...{ name, path, runs: files[at]?.length ?? 0 },
      hasRunInProgress: existsSync(solo) || existsSync(coop),
    })),
    // Each is named for its start.
    runs: new Set(files.flat().map((file) => basename(file))).size,
  };
}

/** Adds to what was agreed before, and gives all of that. */
export async function agree(dataDir: string, folder: string | undefined, gameDir?: string): Promise<Search> {
  const { places, profiles } = await search(folder, gameDir);
  const { usual, folders } = (await readConsent(dataDir).catch(() => undefined)) ?? REFUSED;
  const named = folder === undefined ? [] : places.map(masked);
  const consent = { usual: usual || folder === undefined, folders: [...new Set([...folders, ...named])] };
  const agreed = await searchAgreed(consent, gameDir);
  if ((folder === undefined ? agreed.profiles : profiles).length === 0) {
    const where = withoutSteamIds(`${places[0]}${places.length > 1 ? ", or the game's other usual places" : ""}`);
    throw new Failure(
      `No saves were found in ${where}. Name the game's data folder, which is called SlayTheSpire2 and holds a folder called steam.`,
    );
  }
  await writeConsent(dataDir, consent);
  return agreed;
}
