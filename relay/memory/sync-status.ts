// How far memories are in sync, found without asking any server.

import type { Message } from "../basics/message.ts";
import { ShutOut } from "./errors.ts";
import { knownFolder, membershipAt, syncedAt } from "./identity.ts";
import { OWN_HOST, urlOf } from "./servers.ts";
import { peekMirror } from "./sync/mirror.ts";
import { waitingFiles } from "./sync/outbox.ts";
import { type Refused, refusedSince } from "./sync/outbox-items.ts";
import { totalsOf } from "./sync/sync.ts";
import { unfinishedMoves } from "./transfer/move.ts";

const REFUSALS_SHOWN_MS = 7 * 24 * 60 * 60 * 1000;

interface SyncStatus {
  url: string;
  isOwn: boolean;
  /** Run events, edits and talks in the outbox. */
  waiting: number;
  /** Earlier memories have yet to be copied from another Worker. */
  isMoving: boolean;
  /** Why the Worker no longer lets this machine in. */
  shutOut?: Message;
  refused: Refused[];
  last?: { at: number; talks: number; runs: number };
}

/** As of the last time that the Worker answered. */
export async function isShutOut(dataDir: string, server: string): Promise<boolean> {
  const folder = await knownFolder(dataDir, server);
  return Boolean(folder && (await membershipAt(folder))?.isShutOut);
}

export async function syncStatus(dataDir: string, server: string): Promise<SyncStatus> {
  const [url, folder] = await Promise.all([urlOf(dataDir, server), knownFolder(dataDir, server)]);
  const mirror = folder && (await peekMirror(folder));
  return {
    url,
    isOwn: server === OWN_HOST,
    waiting: (await waitingFiles(dataDir, server)).length,
    isMoving: folder !== undefined && (await unfinishedMoves({ folder })).length > 0,
    shutOut: (await isShutOut(dataDir, server)) ? new ShutOut(url).full : undefined,
    refused: await refusedSince(dataDir, server, Date.now() - REFUSALS_SHOWN_MS),
    last: mirror ? { at: await syncedAt(folder), ...totalsOf(mirror) } : undefined,
  };
}
