// The player's account, as every face reaches it.

import { messageOf } from "../failure.ts";
import { letHostOpen } from "../host/running.ts";
import { reloadRefusals } from "../presence.ts";
import { warn } from "../terminal.ts";
import { type Client, connect, isDeclined, Unreachable } from "./client.ts";
import { knownFolder } from "./identity.ts";
import { chosenServer, isLoopback, OWN_HOST } from "./servers.ts";
import { deliver, waitingFor } from "./sync/deliver.ts";
import { foresee, type Mirror, peekMirror } from "./sync/mirror.ts";
import { sync } from "./sync/sync.ts";
import { unfinishedMoves } from "./transfer/move.ts";

export interface Place {
  dataDir: string;
  /** In place of the data folder's own. */
  server?: string;
  /** Breaks off every request. */
  signal?: AbortSignal;
}

export async function reach(options: Place): Promise<Client> {
  const [{ dataDir, signal }, server] = [options, await chosenServer(options)];
  if (server === OWN_HOST || isLoopback(server)) await letHostOpen(dataDir, signal);
  return connect(dataDir, server, warn, signal);
}

/** The Worker is away or busy, or a merge waits for notes to be deleted. What can be done without it still is. */
export const isPassing = (error: unknown): boolean =>
  error instanceof Unreachable ||
  isDeclined(error, "quota", "full", "busy", "slow_down", "internal", "unreadable", "too_many_notes");

async function reachAndRemind(options: Place): Promise<Client> {
  const client = await reach(options);
  if ((await unfinishedMoves(client)).length > 0)
    warn("Some memories have not been moved here yet. `spirelink sync` goes on with that.");
  return client;
}

/** Sends the outbox first, so that the Worker knows all that the relay has seen. */
export async function openAccount(options: Place): Promise<Client> {
  const client = await reachAndRemind(options);
  await deliver(options.dataDir, client, warn).catch((error: unknown) => {
    if (!isPassing(error)) throw error;
    warn(`Some things are still waiting in the outbox: ${messageOf(error)}`);
  });
  return client;
}

export const syncNow = (client: Client, { dataDir }: Place): ReturnType<typeof sync> =>
  sync(client, { dataDir, warn, onRefusals: () => reloadRefusals(dataDir) });

/** The account as it was last seen, with the edits that have been made since. It asks no server. */
export async function lastKnown(options: Place): Promise<Mirror | undefined> {
  const server = await chosenServer(options);
  const folder = await knownFolder(options.dataDir, server);
  const mirror = folder ? await peekMirror(folder) : undefined;
  if (mirror) for await (const { edit } of waitingFor(options.dataDir, [server], warn)) if (edit) foresee(mirror, edit);
  return mirror;
}

/** The account as it is now or, offline, as it was last known. */
export async function recall(options: Place): Promise<Mirror> {
  try {
    return (await syncNow(await reachAndRemind(options), options)).mirror;
  } catch (error) {
    const mirror = isPassing(error) && (await lastKnown(options));
    if (!mirror) throw error;
    warn(
      `${error instanceof Unreachable ? "Offline" : "Not in sync"}, so this is what was last known. ${messageOf(error)}`,
    );
    return mirror;
  }
}

/** After something has been stored, only so that it can be read offline. */
export const keepForOffline = (client: Client, options: Place): Promise<unknown> =>
  syncNow(client, options).catch(() => {});
