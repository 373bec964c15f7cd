// The profiles on this machine, the player's consent, and how each sync went. None of this needs the Worker.
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { pathsIn, readRecord, writeRecord } from "../../store/records.ts";
import { consentFile, findProfiles, hasConsent, shelfOf, shelvesIn, trueName } from "./places.ts";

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
});
export type ProfileSync = z.infer<typeof ProfileSync>;

/** The last sync that went through, and what has stopped any since. */
const Attempts = z.object({ last: ProfileSync.optional(), problem: z.string().optional() });
type Attempts = z.infer<typeof Attempts>;

export interface ProfileStatus extends Attempts {
  file: string;
  exists: boolean;
  /** The relay may sync it by itself. */
  consent: boolean;
}

export interface Whereabouts {
  dataDir: string;
  gameDir?: string;
}

const attemptsIn = (shelf: string): Promise<Attempts | undefined> =>
  readRecord(join(shelf, "status.json"), Attempts).catch(() => undefined);

export async function noteAttempt(dataDir: string, file: string, { last, problem }: Attempts): Promise<void> {
  const shelf = shelfOf(dataDir, file);
  await writeRecord(join(shelf, "status.json"), { last: last ?? (await attemptsIn(shelf))?.last, problem });
}

/** Those in the game's folders, then any other that the player has agreed to. */
export async function profileStatus({ dataDir, gameDir }: Whereabouts): Promise<ProfileStatus[]> {
  const files = new Set(await findProfiles(gameDir));
  for (const shelf of await pathsIn(shelvesIn(dataDir))) {
    const agreed = await readRecord(join(shelf, "consent.json"), z.object({ file: z.string() })).catch(() => {});
    if (agreed) files.add(agreed.file);
  }
  return Promise.all(
    [...files].map(async (file) => ({
      ...{ file, exists: existsSync(file), consent: hasConsent(dataDir, file) },
      ...(await attemptsIn(shelfOf(dataDir, file))),
    })),
  );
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
  const mark = join(shelfOf(dataDir, file), "told.json");
  if (existsSync(mark)) return false;
  await writeRecord(mark, {});
  return true;
}
