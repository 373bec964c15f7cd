// What a player does with a source of cards: follow it, see what it has sent, roll a character back, and stop.
import { rm } from "node:fs/promises";
import type { Card } from "../../../worker/api/card.ts";
import { FINGERPRINT } from "../../../worker/api/public-cards.ts";
import { Npc, titleOf } from "../../../worker/api/talk.ts";
import { Failure } from "../../basics/failure.ts";
import { pathsIn, writeRecord } from "../../basics/files/records.ts";
import { check } from "./check.ts";
import {
  type Following,
  folderOf,
  followingFile,
  readCard,
  readFollowing,
  readFound,
  sourcesIn,
  type Version,
  versionInForce,
} from "./files.ts";
import { parseSource } from "./source.ts";

export const OLDER_HOME =
  "Your account's server is from an older spirelink, so it speaks from its own cards. Its operator updates it with `spirelink deploy`.";

export interface FollowedCharacter {
  /** Absent while the card is left to the account's own Worker. */
  inForce?: number;
  /** It was rolled back, and takes no update until it is resumed. */
  isHeld: boolean;
  canRollBack: boolean;
  /** Newest first. */
  versions: { version: number; hasCard: boolean; at: number }[];
  /** Why the source's latest card was not taken. */
  fault?: string;
}

export interface FollowStatus {
  url: string;
  /** Why the last check failed. */
  failure?: string;
  characters: Partial<Record<Npc, FollowedCharacter>>;
}

export async function followStatus(dataDir: string): Promise<FollowStatus | undefined> {
  const following = await readFollowing(dataDir);
  if (!following) return undefined;
  const found = await readFound(folderOf(dataDir, following.url));
  const characters: FollowStatus["characters"] = {};
  for (const npc of Npc.options) {
    const [now, { versions = [], fault } = {}] = [versionInForce(following, found, npc), found.characters[npc]];
    if (!now && !fault) continue;
    characters[npc] = {
      inForce: now?.fingerprint ? now.version : undefined,
      isHeld: npc in following.held,
      canRollBack: now !== undefined && now.version > 0,
      versions: versions.map(({ version, fingerprint, at }) => ({ version, hasCard: Boolean(fingerprint), at })),
      fault,
    };
  }
  return { url: following.url, failure: found.failure, characters };
}

async function mustFollow(dataDir: string): Promise<Following> {
  const following = await readFollowing(dataDir);
  if (!following) throw new Failure("This machine follows no cards.", { code: "follow_cards" });
  return following;
}

/** With no address, it checks the one that is followed. An address that gives no cards changes nothing. */
export async function follow(dataDir: string, address?: string): Promise<void> {
  const url = address === undefined ? (await mustFollow(dataDir)).url : parseSource(address);
  const { failure } = await check(dataDir, url, { isThorough: true });
  const before = await readFollowing(dataDir).catch(() => undefined);
  const folder = folderOf(dataDir, url);
  if (failure && before?.url !== url) await rm(folder, { recursive: true, force: true });
  if (failure) throw new Failure(failure);
  if (before?.url === url) return;
  await writeRecord(followingFile(dataDir), { url, held: {} } satisfies Following);
  for (const other of await pathsIn(sourcesIn(dataDir)))
    if (other !== folder) await rm(other, { recursive: true, force: true });
}

/** Gives the address that was followed. Its versions stay, in case it is followed again. */
export async function unfollow(dataDir: string): Promise<string | undefined> {
  const following = await readFollowing(dataDir).catch(() => undefined);
  await rm(followingFile(dataDir), { force: true });
  return following?.url;
}

/** Holds a character at a version, or else at the one before the present. Gives it, or undefined for none of the source's. */
export async function rollBackFollowed(dataDir: string, npc: Npc, wanted?: number): Promise<number | undefined> {
  const following = await mustFollow(dataDir);
  const found = await readFound(folderOf(dataDir, following.url));
  const versions: Version[] = [...(found.characters[npc]?.versions ?? []), { version: 0 }];
  const now = versionInForce(following, found, npc);
  const place = versions.findIndex(
    ({ version, fingerprint }) => version === now?.version && fingerprint === now.fingerprint,
  );
  const earlier = place < 0 ? versions.slice(-1) : versions.slice(place + 1);
  const target =
    wanted === undefined
      ? earlier.find(({ version, fingerprint }) => version === 0 || fingerprint !== now?.fingerprint)
      : versions.find(({ version }) => version === wanted);
  if (!target)
    throw new Failure(
      wanted === undefined
        ? `${titleOf(npc)} uses no followed card now, and nothing comes before that.`
        : `This machine has no version ${wanted} of ${titleOf(npc)}'s followed card. Choose one of ${versions.map(({ version }) => version).join(", ")}.`,
    );
  following.held[npc] = { version: target.version, fingerprint: target.fingerprint };
  await writeRecord(followingFile(dataDir), following);
  return target.fingerprint ? target.version : undefined;
}

/** Lets a character that was rolled back take updates again. */
export async function resumeFollowed(dataDir: string, npc: Npc): Promise<void> {
  const following = await readFollowing(dataDir);
  if (!following?.held[npc]) return;
  delete following.held[npc];
  await writeRecord(followingFile(dataDir), following);
}

/** The followed card in force, as a player would edit it. */
export async function followedCard(dataDir: string, npc: Npc): Promise<Card | undefined> {
  const following = await readFollowing(dataDir);
  if (!following) return undefined;
  const folder = folderOf(dataDir, following.url);
  const fingerprint = versionInForce(following, await readFound(folder), npc)?.fingerprint;
  const card = fingerprint ? await readCard(folder, fingerprint) : undefined;
  delete card?.[FINGERPRINT];
  return card;
}
