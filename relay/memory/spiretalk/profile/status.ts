// The profiles on this machine, the player's consent, and how each sync went. None of this needs the Worker.

import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "zod";
import { pathsIn, readRecord, writeRecord } from "../../../basics/files/records.ts";
import { type Hint, type Message, sentences } from "../../../basics/message.ts";
import { counted, shortId } from "../../../basics/terminal.ts";
import { sendable } from "../../sendable.ts";
import { digest } from "./format.ts";
import { consentFile, findProfiles, hasConsent, stateFolderOf, stateFoldersIn, trueName } from "./places.ts";

/** The usual value of `waiting`, which scripts read in `--json`. */
export const GAME_RUNNING = "the game is running";

const ProfileSync = z.object({
  file: z.string(),
  server: z.string(),
  at: z.int(),
  /** The account gained something; the file did. */
  sent: z.boolean(),
  written: z.boolean(),
  backup: z.string().optional(),
  /** Why the file still lacks something that the account has. */
  waiting: z.string().optional(),
  /** How many notes the account deleted because they were gone from the file. */
  deleted: z.int().optional(),
  /** Their ids for `restore`, if the Worker keeps what is deleted. */
  restorable: z.array(z.string()).optional(),
  /** The ids of notes that are put in again, though the player may have deleted them. */
  kept: z.array(z.string()).optional(),
  /** The file had gone back, so what it lacked is put in again and not deleted. */
  refilled: z.boolean().optional(),
});
export type ProfileSync = z.infer<typeof ProfileSync>;

/** What a sync decided about the file's absences, and how to undo it. */
export function absencesTold({ deleted, restorable = [], kept, refilled }: ProfileSync): Message[] {
  const told: Message[] = [];
  if (deleted)
    told.push(
      sentences(
        `Deleted from your account, as SpireTalk's profile no longer has ${deleted === 1 ? "it" : "them"}: ${counted(deleted, "note")}. A profile that was restored from a backup can look the same.`,
        restorable.length > 0 && { code: "restore_notes", ids: restorable.map(shortId) },
      ),
    );
  if (kept)
    told.push([
      `SpireTalk's profile lacks ${counted(kept.length, "note")}. spirelink cannot tell a deletion from a restored backup here, so the profile gets back what it lacks.`,
      { code: "delete_notes", ids: kept.map(shortId) },
    ]);
  else if (refilled)
    told.push("SpireTalk's profile looked emptied or restored from a backup, so it gets back what it lacks.");
  return told;
}

const StoredHint = z.looseObject({ code: z.string() }).transform((hint) => hint as Hint);

/** The last sync that went through, the digest of the file as it left it, and what has stopped any since. */
const Attempts = z.object({
  last: ProfileSync.optional(),
  mark: z.string().optional(),
  problem: z.union([z.string(), z.array(z.union([z.string(), StoredHint]))]).optional(),
});
type Attempts = z.infer<typeof Attempts>;

export interface ProfileStatus extends Attempts {
  file: string;
  exists: boolean;
  /** The relay may sync it by itself. */
  consent: boolean;
}

export interface Folders {
  dataDir: string;
  gameDir?: string;
}

const attemptsIn = (stateFolder: string): Promise<Attempts | undefined> =>
  readRecord(join(stateFolder, "status.json"), Attempts).catch(() => undefined);

export async function noteAttempt(dataDir: string, file: string, attempt: Attempts): Promise<void> {
  const stateFolder = stateFolderOf(dataDir, file);
  await writeRecord(
    join(stateFolder, "status.json"),
    attempt.last ? attempt : { ...(await attemptsIn(stateFolder)), ...attempt },
  );
}

/** Those in the game's folders, then any other that the player has agreed to. */
export async function profileStatus({ dataDir, gameDir }: Folders): Promise<ProfileStatus[]> {
  const files = new Set(await findProfiles(gameDir));
  for (const stateFolder of await pathsIn(stateFoldersIn(dataDir))) {
    const agreed = await readRecord(join(stateFolder, "consent.json"), z.object({ file: z.string() })).catch(() => {});
    if (agreed) files.add(agreed.file);
  }
  return Promise.all(
    [...files].map(async (file) => ({
      ...{ file, exists: existsSync(file), consent: hasConsent(dataDir, file) },
      ...(await attemptsIn(stateFolderOf(dataDir, file))),
    })),
  );
}

async function gapOf(
  { file, exists, last, mark, problem }: ProfileStatus,
  dataDir: string,
): Promise<Message | undefined> {
  if (!exists) return "its file is gone.";
  if (problem) {
    const withoutPaths = (text: string): string =>
      text.replaceAll(file, "the file").replaceAll(dirname(file), "its folder").replaceAll(dataDir, "the data folder");
    const parts = [problem]
      .flat()
      .map((part) => (typeof part === "string" ? sendable(withoutPaths(part).replace(/\s+/g, " ").trim(), 500) : part));
    return sentences("the last attempt failed.", ...parts);
  }
  if (!last) return "it has never been synced.";
  if (digest(await readFile(file, "utf8").catch(() => "")) !== mark) return "it has changed since its last sync.";
  return last.waiting && `it has yet to get your latest memories, because ${last.waiting}.`;
}

/** Why any profile that the player has agreed to is not in sync now. It names no path, since that holds a Steam id. */
export async function profileGaps(folders: Folders): Promise<Message[]> {
  const [profiles, gaps]: [ProfileStatus[], Message[]] = [await profileStatus(folders), []];
  for (const [at, profile] of profiles.entries()) {
    const gap = profile.consent && (await gapOf(profile, folders.dataDir));
    if (gap) gaps.push(sentences(`SpireTalk's profile${profiles.length > 1 ? ` ${at + 1}` : ""} is not in sync:`, gap));
  }
  return gaps;
}

/** Consent is for one file, since another slot or Steam user may be another person. A running relay notices by itself. */
export async function setConsent(dataDir: string, given: string, agrees: boolean): Promise<void> {
  const file = trueName(given);
  await markTold(dataDir, file);
  if (agrees) await writeRecord(consentFile(dataDir, file), { file });
  else await rm(consentFile(dataDir, file), { force: true });
}

/** Gives whether the player had yet to hear of this profile. */
export async function markTold(dataDir: string, file: string): Promise<boolean> {
  const mark = join(stateFolderOf(dataDir, file), "told.json");
  if (existsSync(mark)) return false;
  await writeRecord(mark, {});
  return true;
}
