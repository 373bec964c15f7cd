// What this machine follows. The player's choices and what checks have found are in separate files, so that a check
// which ends late, or in another process, cannot undo a rollback or a stop.
import { createHash } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { Card } from "../../../worker/api/card.ts";
import { Npc } from "../../../worker/api/talk.ts";
import { Failure } from "../../basics/failure.ts";
import { readRecord } from "../../basics/files/records.ts";

export const fingerprintOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

/** A version of the source's. With no fingerprint it has no card, and the account's own Worker chooses. */
const Version = z.object({ version: z.int(), fingerprint: z.hex().optional() });
export type Version = z.infer<typeof Version>;

/** `held` has each character that was rolled back. */
const Following = z.object({ url: z.url(), held: z.partialRecord(Npc, Version) });
export type Following = z.infer<typeof Following>;

const Received = z.object({
  /** Of the last version that the source offered, whether or not it was taken. */
  id: z.string(),
  /** Why it was not. */
  fault: z.string().optional(),
  /** Newest first. */
  versions: z.array(Version.extend({ at: z.int() })),
});
export type Received = z.infer<typeof Received>;

const Found = z.object({
  etag: z.string().optional(),
  /** Why the last check failed. */
  failure: z.string().optional(),
  characters: z.partialRecord(Npc, Received),
});
export type Found = z.infer<typeof Found>;

export const followingFile = (dataDir: string): string => join(dataDir, "following.json");
export const sourcesIn = (dataDir: string): string => join(dataDir, "followed-cards");
export const folderOf = (dataDir: string, url: string): string => join(sourcesIn(dataDir), fingerprintOf(url));
export const foundIn = (folder: string): string => join(folder, "found.json");
export const cardIn = (folder: string, fingerprint: string): string => join(folder, `${fingerprint}.json`);

export const readFollowing = (dataDir: string): Promise<Following | undefined> =>
  readRecord(followingFile(dataDir), Following).catch(() => {
    throw new Failure(`${followingFile(dataDir)} is damaged.`, { code: "follow_cards" });
  });

/** What is lost from this file is fetched again. */
export const readFound = async (folder: string): Promise<Found> =>
  (await readRecord(foundIn(folder), Found).catch(() => undefined)) ?? { characters: {} };

/** Undefined if its file is missing or damaged. */
export const readCard = (folder: string, fingerprint: string): Promise<Card | undefined> =>
  readRecord(cardIn(folder, fingerprint), Card).catch(() => undefined);

export const versionInForce = ({ held }: Following, { characters }: Found, npc: Npc): Version | undefined =>
  held[npc] ?? characters[npc]?.versions[0];
