// The player's account, as every face reaches it.

import { reloadRefusals } from "../access/presence.ts";
import { fullMessage } from "../basics/failure.ts";
import { sentences } from "../basics/message.ts";
import { type Say, warn } from "../basics/terminal.ts";
import { type Client, connect } from "./client.ts";
import { isOffline, isTemporary, Unreachable } from "./errors.ts";
import { knownFolder } from "./identity.ts";
import { foreseen } from "./offline.ts";
import { chosenServer } from "./servers.ts";
import { FEW_PAGES } from "./sync/copy.ts";
import { exchange } from "./sync/deliver.ts";
import type { Mirror } from "./sync/mirror.ts";
import { sync } from "./sync/sync.ts";
import { unfinishedMoves } from "./transfer/move.ts";

export interface Place {
  dataDir: string;
  /** In place of the data folder's own. */
  server?: string;
  /** Breaks off every request. */
  signal?: AbortSignal;
}

export const reach = async (options: Place, tell: Say = warn): Promise<Client> =>
  connect(options.dataDir, await chosenServer(options), tell, { signal: options.signal });

async function reachAndRemind(options: Place): Promise<Client> {
  const client = await reach(options);
  if ((await unfinishedMoves(client)).length > 0)
    warn(["Some memories have not been moved here yet.", { code: "sync" }]);
  return client;
}

/** Sends the outbox first, so that the Worker knows all that the relay has seen. */
export async function openAccount(options: Place): Promise<Client> {
  const client = await reachAndRemind(options);
  await exchange(client, warn, FEW_PAGES).catch((error: unknown) => {
    if (!isTemporary(error) || error instanceof Unreachable) throw error;
    warn(sentences("Some things are still waiting in the outbox:", fullMessage(error)));
  });
  return client;
}

export const syncNow = (client: Client, tell: Say = warn): ReturnType<typeof sync> =>
  sync(client, { dataDir: client.dataDir, warn: tell, onRefusals: () => reloadRefusals(client.dataDir) });

/** The account as it was last seen, with what has been edited and said since. It asks no server. */
export async function lastKnown(options: Place): Promise<Mirror | undefined> {
  const server = await chosenServer(options);
  const folder = await knownFolder(options.dataDir, server);
  return folder ? foreseen(options.dataDir, server, folder) : undefined;
}

/** The account as it is now or, offline, as it was last known. */
export async function recall(options: Place): Promise<Mirror> {
  try {
    return (await syncNow(await reachAndRemind(options))).mirror;
  } catch (error) {
    const mirror = isTemporary(error) && (await lastKnown(options));
    if (!mirror) throw error;
    warn(
      sentences(`${isOffline(error) ? "Offline" : "Not in sync"}, so this is what was last known.`, fullMessage(error)),
    );
    return mirror;
  }
}

/** After something has been stored, only so that it can be read offline. */
export const keepForOffline = async (client: Client | undefined): Promise<unknown> =>
  client && syncNow(client).catch(() => {});
