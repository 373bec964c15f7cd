// Finds the game's profiles. It lists folders, and opens nothing but the note of which profile was played last.
import { createHash } from "node:crypto";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { Failure, messageOf } from "../../basics/failure.ts";
import { saveFolders } from "../../basics/files/game-folders.ts";
import { readJson, withoutSteamIds } from "./file.ts";
import { WireProfile } from "./wire.ts";

export interface Profile {
  /** The same from one day to the next. It and `name` hold no Steam id, and nor does `shownPath`. */
  id: string;
  /** Such as "Profile 1 (modded)". */
  name: string;
  shownPath: string;
  isModded: boolean;
  /** The game opens it at its next start. Plain and modded play each have one. */
  isActive: boolean;
  /** These hold the Steam id: pass them to the readers, and never show, log or send them. They need not exist. */
  paths: { saves: string; history: string; solo: string; coop: string };
}

const [SOLO, COOP, PROGRESS, HISTORY] = ["current_run.save", "current_run_mp.save", "progress.save", "history"];
/** SlayTheSpire2/steam/<id>/modded/profile1/saves. Nothing else is entered, so naming a whole drive costs nothing. */
const ON_THE_WAY = /^(SlayTheSpire2|steam|default|\d+|modded|profile\d+|saves)$/i;
const DEEPEST = 6;

/** Not its .tmp, .backup or .corrupt, nor the ._ file that macOS leaves beside a copy. */
const isRunFile = (name: string): boolean => /^[^.].*\.run$/i.test(name);
const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

async function lastPlayed(folder: string): Promise<number | undefined> {
  const json = await readJson(join(folder, "profile.save")).catch(() => undefined);
  return WireProfile.safeParse(json).data?.last_profile_id;
}

async function profileAt(saves: string, history = join(saves, HISTORY)): Promise<Profile> {
  const slot = Number(/^profile(\d+)$/i.exec(basename(dirname(saves)))?.[1]);
  const owner = dirname(dirname(saves));
  const isModded = slot > 0 && basename(owner).toLowerCase() === "modded";
  // Before v0.109, modded play had no note of its own.
  const active = slot > 0 && ((await lastPlayed(owner)) ?? (isModded ? await lastPlayed(dirname(owner)) : undefined));
  const trueName = await realpath(saves).catch(() => saves);
  return {
    id: createHash("sha256").update(trueName).digest("hex").slice(0, 16),
    name: slot > 0 ? `Profile ${slot}${isModded ? " (modded)" : ""}` : withoutSteamIds(basename(saves)),
    ...{ shownPath: withoutSteamIds(saves), isModded, isActive: active === slot },
    paths: { saves, history, solo: join(saves, SOLO), coop: join(saves, COOP) },
  };
}

async function profilesIn(folder: string, depth = 0): Promise<Profile[]> {
  const names = (await namesIn(folder)).sort();
  const below = depth < DEEPEST ? names.filter((name) => ON_THE_WAY.test(name)) : [];
  const found = (await Promise.all(below.map((name) => profilesIn(join(folder, name), depth + 1)))).flat();
  if (found.length > 0) return found;
  const isSaves = /[\\/]profile\d+[\\/]saves$/i.test(folder);
  if (isSaves || names.some((name) => [SOLO, COOP, PROGRESS, HISTORY].includes(name))) return [await profileAt(folder)];
  if (/[\\/]saves[\\/]history$/i.test(folder)) return [await profileAt(dirname(folder))];
  return names.some(isRunFile) ? [await profileAt(folder, folder)] : [];
}

async function checkNamed(folder: string): Promise<void> {
  try {
    if ((await stat(folder)).isDirectory()) return void (await readdir(folder));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new Failure(
      withoutSteamIds(isMissing ? `There is no folder ${folder}.` : `Could not read ${messageOf(error)}.`),
    );
  }
  throw new Failure(withoutSteamIds(`${folder} is a file. Name the folder that holds it.`));
}

/**
 * Every profile in the usual places, or in the folder named: the game's data folder, one below it, or one of copied
 * .run files. It is a `Failure` if that folder cannot be read.
 */
export async function findProfiles(named?: string, usual = saveFolders()): Promise<Profile[]> {
  if (named !== undefined) await checkNamed(named);
  const folders = named === undefined ? usual : [named];
  const all = (await Promise.all(folders.map((folder) => profilesIn(resolve(folder))))).flat();
  // Steam reaches one library by several links.
  return all.filter((profile, at) => all.findIndex(({ id }) => id === profile.id) === at);
}

/** The paths of its finished runs, the oldest first. */
export const runFilesOf = async ({ paths: { history } }: Profile): Promise<string[]> =>
  (await namesIn(history))
    .filter(isRunFile)
    .sort()
    .map((name) => join(history, name));
