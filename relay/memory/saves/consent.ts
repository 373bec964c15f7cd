// Which saves the player lets this machine follow. It is never synced or exported.
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../../basics/files/records.ts";

/** With neither, the player has refused. */
const Consent = z.object({
  /** The game's usual places. */
  usual: z.boolean(),
  /** Those that the player has named, as `masked` gives them. */
  folders: z.array(z.string()),
});
export type Consent = z.infer<typeof Consent>;

export const REFUSED: Consent = { usual: false, folders: [] };

export const savesFolderIn = (dataDir: string): string => join(dataDir, "saves");
export const consentFile = (dataDir: string): string => join(savesFolderIn(dataDir), "consent.json");

export const readConsent = (dataDir: string): Promise<Consent | undefined> => readRecord(consentFile(dataDir), Consent);
export const writeConsent = (dataDir: string, consent: Consent): Promise<void> =>
  writeRecord(consentFile(dataDir), consent);

export const isGiven = (consent: Consent | undefined): consent is Consent =>
  consent !== undefined && (consent.usual || consent.folders.length > 0);
