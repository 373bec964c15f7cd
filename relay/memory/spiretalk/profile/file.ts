// Reading a profile that the game may be writing, and replacing it so that a crash leaves no doubt about what happened.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, mkdir, readFile, rm, stat, unlink, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Failure, FileFailure, messageOf } from "../../../basics/failure.ts";
import { pathsIn, writeRecord } from "../../../basics/files/records.ts";
import { rename } from "../../../basics/files/replace.ts";
import { type Profile, parseProfile } from "./format.ts";

const MOST_MEGABYTES = 16;
const BACKUPS = 10;
const DRAFT = ".spirelink-";

export interface Reading {
  bytes: Buffer;
  profile: Profile;
  savedAt: number;
}

const DAMAGED =
  "it is half-written or damaged. If it stays so with the game closed, restore a backup, or replace its text by {} and sync to refill it";
const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder. Name the spiretalk.json in it",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text, or is cut short",
};

export async function readProfile(file: string, retries = 3): Promise<Reading> {
  try {
    const { size, mtimeMs: savedAt } = await stat(file);
    if (size > MOST_MEGABYTES * 2 ** 20) throw new Failure(`it is over ${MOST_MEGABYTES} MB`);
    const bytes = await readFile(file);
    return { bytes, savedAt, profile: parseProfile(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    // The mod does not save atomically.
    if (retries > 0 && !(error instanceof Failure) && code !== "ENOENT")
      return pause(200).then(() => readProfile(file, retries - 1));
    const cause = error instanceof SyntaxError ? DAMAGED : messageOf(error);
    throw new FileFailure("read", file, CAUSES[code] ?? cause, "\nNo memory is lost.");
  }
}

/** Where a draft is made, and where it must move if the data folder is on another drive than the file. */
const draftPaths = (file: string, stateFolder: string, draft: string): [string, string] => [
  join(stateFolder, DRAFT + draft),
  file + DRAFT + draft,
];

/**
 * A draft that is still there never replaced the file. Notes that, removes it, and gives all such names.
 * It is renamed first, so that a sync in another process cannot still put it in place.
 */
export async function abandonDrafts(file: string, stateFolder: string, only = ""): Promise<string[]> {
  const folder = join(stateFolder, "abandoned");
  for (const start of draftPaths(file, stateFolder, ""))
    for (const path of (await pathsIn(dirname(start))).filter((path) => path.startsWith(start + only))) {
      const draft = path.slice(start.length).replace(/-void$/, "");
      const claimed = `${start}${draft}-void`;
      await rename(path, claimed).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw new Failure(`Could not remove ${path}: ${messageOf(error)}`);
      });
      if (!existsSync(claimed)) continue;
      await writeRecord(join(folder, draft), {});
      await rm(claimed, { force: true });
    }
  return (await pathsIn(folder)).map((path) => basename(path));
}

/** A rename would go through all the same, but the player has asked that the file stay as it is. */
export const isReadOnly = async (file: string): Promise<boolean> => ((await stat(file)).mode & 0o200) === 0;

/** The first is the file as it was before spirelink ever wrote to it, and stays. */
async function backUp({ bytes, savedAt }: Reading, stateFolder: string): Promise<string> {
  const folder = join(stateFolder, "backups");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const earlier = (await pathsIn(folder)).sort();
  const number = Number.parseInt(basename(earlier.at(-1) ?? ""), 10) || 0;
  const backup = join(folder, `${String(number + 1).padStart(6, "0")}-${new Date().toISOString().slice(0, 10)}.json`);
  await writeFile(backup, bytes, { mode: 0o600, flush: true });
  // With its date, a backup that is copied back is known for an earlier version.
  await utimes(backup, savedAt / 1000, savedAt / 1000);
  for (const old of earlier.slice(1, 1 - BACKUPS)) await rm(old, { force: true });
  return backup;
}

/** `mayReplace` is asked with the draft on disk. Gives the backup, or nothing if the file was left alone. */
export async function replaceProfile(
  file: string,
  stateFolder: string,
  reading: Reading,
  text: string,
  mayReplace: (draft: string) => Promise<boolean>,
): Promise<string | undefined> {
  const draft = randomBytes(6).toString("hex");
  const [shelved, beside] = draftPaths(file, stateFolder, draft);
  async function write(path: string): Promise<void> {
    await writeFile(path, text, { flush: true, flag: "wx" });
    await chmod(path, (await stat(file)).mode);
  }
  try {
    await write(shelved);
    if (!(await mayReplace(draft))) return undefined;
    const backup = await backUp(reading, stateFolder);
    if (!reading.bytes.equals(await readFile(file))) return undefined;
    await rename(shelved, file).catch(async (error: NodeJS.ErrnoException) => {
      if (error.code !== "EXDEV") throw error;
      // In this order, there is a draft somewhere until the file is replaced.
      await write(beside);
      await unlink(shelved);
      await rename(beside, file);
    });
    return backup;
  } catch (error) {
    if (error instanceof Failure) throw error;
    // Another sync has taken the draft away.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw new Failure(`Your account has this profile's changes, but ${file} could not be written: ${messageOf(error)}`);
  } finally {
    await abandonDrafts(file, stateFolder, draft);
  }
}
