// Tells an open view when to fetch the account again. It looks at this machine's files, and asks no server.
import { stat } from "node:fs/promises";
import { knownFolder } from "../memory/identity.ts";
import { homeOf, isLoopback, OWN_HOST } from "../memory/servers.ts";
import { mirrorIn } from "../memory/sync/mirror.ts";
import { waitingFiles } from "../memory/sync/outbox.ts";
import type { Services } from "../services.ts";

/** What other machines do is seen only by asking. */
const ASK_EVERY_MS = 60_000;

/** It changes when something has been synced, by any process, or is waiting to be. */
export async function newsStamp({ dataDir, run }: Services): Promise<string> {
  const server = await homeOf(dataDir);
  if (!server) return "";
  const folder = await knownFolder(dataDir, server);
  const mirror = folder ? await stat(mirrorIn(folder)).catch(() => undefined) : undefined;
  // A deployed Worker has a quota, so it is sent a floor's events together.
  const isFree = server === OWN_HOST || isLoopback(server);
  const play = isFree ? (await waitingFiles(dataDir, server)).length : run.live()?.floor;
  return [mirror?.mtimeMs, mirror?.size, play, Math.floor(Date.now() / ASK_EVERY_MS)].join();
}
