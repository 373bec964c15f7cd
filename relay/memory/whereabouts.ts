// Where memories live and how far they are in sync, found without asking any server.
import { knownFolder, syncedAt } from "./identity.ts";
import { OWN_HOST, readHost, rememberedServer, urlOf } from "./servers.ts";
import { peekMirror } from "./sync/mirror.ts";
import { waitingFiles } from "./sync/outbox.ts";
import { totalsOf } from "./sync/sync.ts";
import { unfinishedMoves } from "./transfer/move.ts";

/** Undefined until the player has chosen a place. */
export async function homeOf(dataDir: string): Promise<string | undefined> {
  const server = await rememberedServer(dataDir);
  const isChosen = server !== OWN_HOST || (await readHost(dataDir)) || (await knownFolder(dataDir, server));
  return isChosen ? server : undefined;
}

interface SyncStatus {
  url: string;
  isOwn: boolean;
  /** Run events and edits in the outbox. */
  waiting: number;
  /** Earlier memories have yet to be copied from another Worker. */
  isMoving: boolean;
  last?: { at: number; talks: number; runs: number };
}

export async function syncStatus(dataDir: string, server: string): Promise<SyncStatus> {
  const [url, folder] = await Promise.all([urlOf(dataDir, server), knownFolder(dataDir, server)]);
  const mirror = folder && (await peekMirror(folder));
  return {
    url,
    isOwn: server === OWN_HOST,
    waiting: (await waitingFiles(dataDir, ...new Set([server, url]))).length,
    isMoving: folder !== undefined && (await unfinishedMoves({ folder })).length > 0,
    last: mirror ? { at: await syncedAt(folder), ...totalsOf(mirror) } : undefined,
  };
}
