// The player's account, as every face reaches it.

import { messageOf } from "../failure.ts";
import { findRelay } from "../presence.ts";
import { warn } from "../terminal.ts";
import { type Client, connect, isDeclined, Unreachable } from "./client.ts";
import { send } from "./http.ts";
import { knownFolder } from "./identity.ts";
import { chosenServer } from "./servers.ts";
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

export const reach = async (options: Place): Promise<Client> =>
  connect(options.dataDir, await chosenServer(options), warn, options.signal);

/** The Worker is away or busy, or a merge waits for notes to be deleted, which is no reason to refuse what can be done without it. */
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

export function syncNow(client: Client, { dataDir }: Place): ReturnType<typeof sync> {
  async function onRefusals(): Promise<void> {
    const relay = await findRelay(dataDir);
    if (relay) await send(`${relay}/refusals/reload`, { body: {} });
  }
  return sync(client, { dataDir, warn, onRefusals });
}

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
