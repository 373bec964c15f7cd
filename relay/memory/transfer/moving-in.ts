// Making a Worker this data folder's own, with all that the one before it holds.

import { rm } from "node:fs/promises";
import { Failure } from "../../basics/failure.ts";
import type { Message } from "../../basics/message.ts";
import { type Say, warn as toTerminal } from "../../basics/terminal.ts";
import { explain } from "../../driver/faults.ts";
import { changePreferences } from "../../driver/preferences.ts";
import { type Place, syncNow } from "../account.ts";
import { type Client, connect, stayBehind } from "../client.ts";
import { isDeclined, ShutOut, Unreachable } from "../errors.ts";
import { knownFolder, memberAt, otherServers } from "../identity.ts";
import { chooseServer, lastingName, OWN_HOST, rememberedServer, workerNamed } from "../servers.ts";
import { copyStateIn, sendCopy } from "../sync/copy.ts";
import { sendItems } from "../sync/deliver.ts";
import { readdress, waitingFiles } from "../sync/outbox.ts";
import { waitingFor } from "../sync/outbox-items.ts";
import { salvage } from "../sync/salvage.ts";
import { newestBackup } from "./backups.ts";
import { importBackup } from "./import.ts";
import { copy, type Move, planMove, unfinishedMoves } from "./move.ts";
import { progress, type Tally } from "./progress.ts";

/** All that this machine has of an account whose Worker is away, or has shut it out for good. */
async function moveWhatIsHere(move: Move, target: Client, tally: Tally, isFinal: boolean, warn: Say): Promise<void> {
  const [{ dataDir }, { from, file }] = [target, move];
  const folder = await knownFolder(dataDir, from);
  const copied = folder ? await copyStateIn(folder) : undefined;
  if (folder && copied) await sendCopy(folder, target, tally);
  if (folder && !copied?.isWhole) {
    const backup = await newestBackup(dataDir, folder);
    const problem = backup && (await importBackup(target, backup));
    if (problem) warn(problem);
    // Runs and lines from the mirror are only outlines, so they are not sent while the real ones may still come.
    await salvage(folder, target, isFinal ? undefined : ["bonds", "profiles"]);
    warn("This machine has no whole copy of that account, so older lines, runs, deals and cards may be missing.");
  }
  if (isFinal) {
    await readdress(dataDir, from, target.server);
    return rm(file, { force: true });
  }
  // Their files stay, since they must still be sent to the source.
  for await (const [, why] of sendItems(target, waitingFor(dataDir, [from], warn), warn)) if (!why) tally(1);
}

async function carryOut(move: Move, target: Client, warn: Say, signal?: AbortSignal): Promise<void> {
  const [from, { tally, total }] = [workerNamed(move.from), progress("Copied")];
  try {
    await connect(target.dataDir, move.from, warn, { signal })
      .then((source) => copy(source, target, move, tally, warn))
      .then(
        () => warn(`Copied ${total()} from ${from}, which keeps its own.`),
        async (error: unknown) => {
          const isShutOut = error instanceof ShutOut && error.url === move.from;
          const isAway = error instanceof Unreachable && error.url === move.from;
          if (isShutOut && (await rememberedServer(target.dataDir)) === move.from) {
            await chooseServer(target.dataDir, target.server);
            warn(`Now using ${workerNamed(target.server)}.`);
          }
          if (isShutOut || isAway) await moveWhatIsHere(move, target, tally, isShutOut, warn);
          if (!isShutOut) throw error;
          warn(`Copied what this machine last had from ${from}, which no longer lets it in.`);
        },
      );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const wayOut = isDeclined(error, "quota") ? "" : `To give it up, delete ${move.file}.`;
    throw new Failure(
      `The move from ${from} is paused after ${total()}.`,
      error.full,
      "\nNothing is lost.",
      { code: "sync" },
      wayOut,
    );
  }
}

/** Takes up any move, then syncs. */
export async function catchUp(
  client: Client,
  warn: Say = toTerminal,
  signal?: AbortSignal,
): ReturnType<typeof syncNow> {
  try {
    for (const move of await unfinishedMoves(client)) await carryOut(move, client, warn, signal);
  } catch (error) {
    // What has arrived so far can be read offline. The move's own failure is the one to report.
    await syncNow(client).catch(() => {});
    throw error;
  }
  return syncNow(client);
}

/**
 * Makes a Worker this data folder's own, and plans to bring along all that the one before it holds. `isFirst` is for a
 * machine that had no account there until now.
 */
export async function settleAt(client: Client, isFirst: boolean, warn: Say = toTerminal): Promise<void> {
  const { dataDir, server: now } = client;
  const remembered = await rememberedServer(dataDir);
  // `start --server` may have named this Worker before there was an account to move anything into.
  const before = isFirst && remembered === now ? OWN_HOST : remembered;
  const folder = await knownFolder(dataDir, before);
  const isMoving = folder && folder !== client.folder;
  if (isMoving) await planMove(client, before);
  await chooseServer(dataDir, now);
  if (!isMoving && now !== before) await readdress(dataDir, before, now);
  for (const other of isFirst ? await otherServers(dataDir, client.folder) : [])
    if (other !== before) warn(stayBehind(other, now));
}

export async function bringFrom(server: string, client: Client): Promise<void> {
  const { dataDir } = client;
  const from = await lastingName(dataDir, server);
  const folder = await knownFolder(dataDir, from);
  if (folder === client.folder)
    throw new Failure("--from names the server that you are using. Name the other with --server.");
  if (folder) return planMove(client, from);
  if ((await waitingFiles(dataDir, from)).length === 0)
    throw new Failure("This data folder has no account at the server that --from names.");
  await readdress(dataDir, from, client.server);
}

/** Makes this machine the memories' home, from now on. Gives why some have not come here yet. */
export async function keepHere({ dataDir, signal }: Place, note: Say): Promise<Message | undefined> {
  // Signing up would say that memories stay behind. `settleAt` knows which of them do.
  const client = await connect(dataDir, OWN_HOST, () => {}, { signal });
  await changePreferences(dataDir, { runsHost: true });
  await settleAt(client, !(await memberAt(client.folder)), note);
  if ((await unfinishedMoves(client)).length === 0) return syncNow(client, note).then(() => undefined);
  return catchUp(client, note, signal).then(() => undefined, explain);
}
