// Merges one profile file with the account, both ways. It may be cut short anywhere, and run by two processes at once.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { Failure, fullMessage, messageOf } from "../../../basics/failure.ts";
import { createOnce } from "../../../basics/files/create-once.ts";
import { pathsIn, readRecord, writeRecord } from "../../../basics/files/records.ts";
import { warn } from "../../../basics/terminal.ts";
import { binOf } from "../../bin.ts";
import type { Client } from "../../client.ts";
import { isDeclined } from "../../errors.ts";
import { refreshCopy } from "../../sync/copy.ts";
import { finishMerges } from "../../sync/sync.ts";
import { unfinishedMoves } from "../../transfer/move.ts";
import { fetchAccount, fetchOlderVisits, sendAll } from "./account.ts";
import { abandonDrafts, isReadOnly, readProfile, replaceProfile } from "./file.ts";
import { digest, printProfile } from "./format.ts";
import { gameIsOpen } from "./game-process.ts";
import { stateFolderOf, stateFoldersIn, trueName } from "./places.ts";
import { mergedProfile } from "./pull.ts";
import { changesIn, noticeOf } from "./push.ts";
import { GAME_RUNNING, noteAttempt, type ProfileSync } from "./status.ts";
import { NOTHING_UNFINISHED, noteUnfinished, unfinishedIn } from "./unfinished.ts";
import { ageOf, noteVersion, versionsIn } from "./versions.ts";

export interface ProfileSyncing {
  dataDir: string;
  file: string;
  /** By default, the relay and the system's list of processes are asked. */
  isGameOpen?(): Promise<boolean>;
}

const ROUNDS = 8;

const readId = (stateFolder: string): Promise<string | undefined> =>
  readRecord(join(stateFolder, "id", "id.json"), z.uuid()).catch(() => undefined);

/** The file's name in the account. One that is lost is replaced. */
async function idIn(stateFolder: string): Promise<string> {
  const [folder, id] = [join(stateFolder, "id"), randomUUID()];
  if (existsSync(folder) && !(await readId(stateFolder))) await rm(folder, { recursive: true, force: true });
  await createOnce(folder, (draft) => writeRecord(join(draft, "id.json"), id));
  return (await readId(stateFolder)) ?? id;
}

async function merge(client: Client, options: ProfileSyncing): Promise<{ last: ProfileSync; mark: string }> {
  const { dataDir, file, isGameOpen = () => gameIsOpen(dataDir) } = options;
  if ((await unfinishedMoves(client)).length > 0)
    throw new Failure("Your memories are still being moved to this server.", { code: "sync" });
  // A Worker that has been restored would take what it has lost for new play, unless it gets that back first.
  await refreshCopy(client, warn);
  await finishMerges(client);
  const stateFolder = stateFolderOf(dataDir, file);
  const profile = await idIn(stateFolder);
  const local = await Promise.all((await pathsIn(stateFoldersIn(dataDir))).map(readId));
  const result: ProfileSync = { file, server: client.url, at: Date.now(), sent: false, written: false };
  let { deleted, kept, refilled } = NOTHING_UNFINISHED;
  let mark = "";
  const obstacle = (): Promise<string | undefined> =>
    isGameOpen().then(
      (isOpen) => (isOpen ? GAME_RUNNING : undefined),
      (error: unknown) => `spirelink could not tell whether the game is running (${messageOf(error)})`,
    );

  /** Gives whether there is nothing more to do. */
  async function round(): Promise<boolean> {
    // In this order, any checkpoint that we hear of is either in the file that we read or known to be abandoned.
    const account = await fetchAccount(client);
    const abandoned = await abandonDrafts(file, stateFolder);
    const [versions, unfinished] = await Promise.all([versionsIn(stateFolder), unfinishedIn(stateFolder)]);
    const reading = await readProfile(file);
    await fetchOlderVisits(client, account, reading.profile);
    const identity = { profile, local, abandoned, versions, sending: unfinished.sending };
    const changes = changesIn(reading.profile, account, identity, ageOf(reading, versions));
    deleted = [...new Set([...deleted, ...unfinished.deleted, ...changes.deleted])];
    kept = [...new Set([...kept, ...unfinished.kept, ...changes.kept])];
    refilled ||= unfinished.refilled || changes.refilled;
    await noteUnfinished(stateFolder, {
      sending: { ...unfinished.sending, ...changes.sending },
      deleted,
      kept,
      refilled,
    });
    const isNew = await sendAll(client, changes.batches);
    await noteUnfinished(stateFolder, { sending: {}, deleted, kept, refilled });
    await noteVersion(stateFolder, profile, reading);
    mark = digest(String(reading.bytes));
    if (isNew) {
      result.sent = true;
      return false;
    }
    const merged = mergedProfile(reading.profile, account);
    if (isDeepStrictEqual(merged, reading.profile)) return true;
    result.waiting = (await isReadOnly(file)) ? "the file is read-only" : await obstacle();
    if (result.waiting) return true;
    const text = printProfile(merged);
    result.backup = await replaceProfile(file, stateFolder, reading, text, async (draft) => {
      await sendAll(client, noticeOf(draft, reading.profile, merged, account, profile));
      return !(await obstacle());
    });
    result.written = result.backup !== undefined;
    if (!result.written) return false;
    const savedAt = (await stat(file)).mtimeMs;
    await noteVersion(stateFolder, profile, { bytes: Buffer.from(text), profile: merged, savedAt });
    mark = digest(text);
    return true;
  }

  let isDone = false;
  for (let left = ROUNDS; left > 0 && !isDone; left--)
    isDone = await round().catch((error: unknown) => {
      if (!isDeclined(error, "overtaken")) throw error;
      return false;
    });
  await refreshCopy(client, warn);
  if (isDone) await noteUnfinished(stateFolder, NOTHING_UNFINISHED);
  else result.waiting = "the file or the account kept changing";
  if (deleted.length > 0) result.deleted = deleted.length;
  if (deleted.length > 0 && !client.isOutdated)
    result.restorable = (await binOf(client)).flatMap(({ id, note, why }) =>
      why === "deleted" && note && deleted.includes(note.id) ? id : [],
    );
  if (kept.length > 0) result.kept = kept;
  if (refilled) result.refilled = true;
  return { last: { ...result, at: Date.now() }, mark };
}

/** Calling this is consent for one sync. While the game runs it still sends, and says why the write is waiting. */
export async function syncProfile(client: Client, options: ProfileSyncing): Promise<ProfileSync> {
  const [{ dataDir }, file] = [options, trueName(options.file)];
  try {
    const { last, mark } = await merge(client, { ...options, file });
    await noteAttempt(dataDir, file, { last, mark });
    return last;
  } catch (error) {
    await noteAttempt(dataDir, file, { problem: fullMessage(error) }).catch(() => {});
    throw error;
  }
}
