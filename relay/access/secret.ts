// The secret that memories, the account and keys need. Every user of a computer can reach a loopback port, but only
// the player can read the data folder.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../basics/files/records.ts";

const Stored = z.object({ secret: z.string().regex(/^[\da-f]{48}$/), openedBrowser: z.boolean().optional() });
type Stored = z.infer<typeof Stored>;

const file = (dataDir: string): string => join(dataDir, "access.json");

export const newToken = (): string => randomBytes(24).toString("hex");

/** A damaged file counts as none, since a new secret loses nothing. */
export const readAccess = (dataDir: string): Promise<Stored | undefined> =>
  readRecord(file(dataDir), Stored).catch(() => undefined);
export const writeAccess = (dataDir: string, stored: Stored): Promise<void> => writeRecord(file(dataDir), stored);

/** Only for a relay that is starting: the start lock keeps two from each making one. */
export async function ensureSecret(dataDir: string): Promise<string> {
  const stored = await readAccess(dataDir);
  if (stored) return stored.secret;
  const secret = newToken();
  await writeAccess(dataDir, { secret });
  return secret;
}
