// Making a Worker this data folder's own, with all that the one before it holds.

import { Failure, messageOf } from "../../failure.ts";
import type { Host } from "../../host/host.ts";
import { type Say, warn as toTerminal } from "../../terminal.ts";
import { type Place, syncNow } from "../account.ts";
import { type Client, connect, isDeclined, stayBehind, Unreachable } from "../client.ts";
import { knownFolder, otherServers } from "../identity.ts";
import { chooseServer, lastingName, OWN_HOST, rememberedServer } from "../servers.ts";
import { readdress, waitingFiles } from "../sync/outbox.ts";
import { copy, type Move, planMove, unfinishedMoves } from "./move.ts";
import { progress } from "./progress.ts";

async function carryOut(move: Move, target: Client, dataDir: string, warn: Say): Promise<void> {
  const from = move.from === OWN_HOST ? "this machine's Worker" : move.from;
  const { tally, total } = progress("Copied");
  let host: Host | undefined;
  try {
    const source = await connect(dataDir, move.from, warn).catch(async (error: unknown) => {
      if (!(error instanceof Unreachable) || move.from !== OWN_HOST) throw error;
      host = await (await import("../../host/host.ts")).startHost({ dataDir, port: 0, say: warn });
      return connect(dataDir, move.from, warn);
    });
    await copy(dataDir, source, target, move, tally, warn);
    warn(`Copied ${total()} from ${from}, which keeps its own.`);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const wayOut = isDeclined(error, "quota") ? "" : ` To give it up, delete ${move.file}.`;
    throw new Failure(
      `The move from ${from} is paused after ${total()}. ${messageOf(error)}\nNothing is lost, and \`spirelink sync\` goes on with it.${wayOut}`,
    );
  } finally {
    await host?.stop();
  }
}

/** Takes up any move, then syncs. */
export async function catchUp(client: Client, options: Place, warn: Say = toTerminal): ReturnType<typeof syncNow> {
  try {
    for (const move of await unfinishedMoves(client)) await carryOut(move, client, options.dataDir, warn);
  } catch (error) {
    // What has arrived so far can be read offline. The move's own failure is the one to report.
    await syncNow(client, options).catch(() => {});
    throw error;
  }
  return syncNow(client, options);
}

/**
 * Makes a Worker this data folder's own, and plans to bring along all that the one before it holds. `isFirst` is for a
 * machine that had no account there until now.
 */
export async function settleAt(
  client: Client,
  dataDir: string,
  isFirst: boolean,
  warn: Say = toTerminal,
): Promise<void> {
  const remembered = await rememberedServer(dataDir);
  const now = client.servers.includes(OWN_HOST) ? OWN_HOST : client.url;
  // `start --server` may have named this Worker before there was an account to move anything into.
  const before = isFirst && remembered === now ? OWN_HOST : remembered;
  const folder = await knownFolder(dataDir, before);
  const isMoving = folder && folder !== client.folder;
  if (isMoving) await planMove(client, before);
  await chooseServer(dataDir, now);
  if (!isMoving && now !== before) await readdress(dataDir, before, now);
  for (const other of isFirst ? await otherServers(dataDir, client.folder) : [])
    if (other !== before) warn(stayBehind(other, client.url));
}

export async function bringFrom(server: string, client: Client, dataDir: string): Promise<void> {
  const from = await lastingName(dataDir, server);
  const folder = await knownFolder(dataDir, from);
  if (folder === client.folder)
    throw new Failure("--from names the Worker that you are using. Name the other with --server.");
  if (folder) return planMove(client, from);
  if ((await waitingFiles(dataDir, from)).length === 0)
    throw new Failure("This data folder has no account at the Worker that --from names.");
  await readdress(dataDir, from, client.url);
}
