// Mends a data folder from its spares, its copy of the account and its backups. Whatever it replaces is kept.

import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import type * as z from "zod";
import { Damaged } from "../../basics/files/damaged.ts";
import { readRecord } from "../../basics/files/records.ts";
import { setAside, setAsideIn } from "../../basics/files/set-aside.ts";
import { readSpare, SPARE, writeWithSpare } from "../../basics/files/spares.ts";
import { withStartLock } from "../../basics/files/start-lock.ts";
import { type Message, sentences } from "../../basics/message.ts";
import { syncNow } from "../account.ts";
import { connect, machineName } from "../client.ts";
import { closeDatabases, inDatabase } from "../database/thread.ts";
import { databaseIn, membersIn, oldFolderIn, upgradeDatabase } from "../host/own.ts";
import { accountsIn, hostIdOf, memberAt, newSecret, syncedAt, tokenIn } from "../identity.ts";
import { isLoopback, OWN_HOST, rememberedServer, urlOf } from "../servers.ts";
import { copyStateIn } from "../sync/copy.ts";
import { readMirror } from "../sync/mirror.ts";
import { newestBackup } from "../transfer/backups.ts";
import { importBackup } from "../transfer/import.ts";
import { accountFolders } from "../vital-files.ts";
import { damagedOtherFiles, damagedVitalFiles, hasDamagedDatabase, Members, ownFolderIn, ownToken } from "./damage.ts";

/** The account whose token the database knows is this folder's own. */
async function hostRecordFor(dataDir: string): Promise<object> {
  const folders = (await accountFolders(dataDir)).filter(hostIdOf);
  const isKnown = (folder: string): Promise<boolean> =>
    tokenIn(folder).then((token) => inDatabase("knowsToken", databaseIn(dataDir), token));
  const known = await Promise.all(folders.map((folder) => isKnown(folder).catch(() => false)));
  const folder = folders[Math.max(0, known.indexOf(true))];
  const url = folder && (await memberAt(folder).catch(() => undefined));
  return { hostId: folder ? basename(folder) : randomUUID(), secret: newSecret(), url };
}

async function addressOf(dataDir: string, folder: string): Promise<string | undefined> {
  if (!hostIdOf(folder)) return decodeURIComponent(basename(folder));
  const server =
    folder === (await ownFolderIn(dataDir)) ? OWN_HOST : await rememberedServer(dataDir).catch(() => OWN_HOST);
  return urlOf(dataDir, server === OWN_HOST || isLoopback(server) ? server : OWN_HOST);
}

async function lastUsedServer(dataDir: string): Promise<string> {
  const dated = (await accountsIn(dataDir)).map(async (account) => ({
    ...account,
    at: await syncedAt(account.folder),
  }));
  const [last] = (await Promise.all(dated)).sort((a, b) => b.at - a.at);
  return !last || last.folder === (await ownFolderIn(dataDir)) ? OWN_HOST : last.url;
}

/** For a file with no spare: what the rest of the folder says that it held, and what the player must still do. */
async function workedOut(dataDir: string, file: string): Promise<[value: object | undefined, toDo?: Message]> {
  const [name, folder] = [basename(file), dirname(file)];
  if (basename(folder) === "deployments")
    return [undefined, "`spirelink deploy --new-secret` makes this folder the operator again."];
  if (name === "host.json") return [await hostRecordFor(dataDir)];
  if (name === "member.json") return [{ url: await addressOf(dataDir, folder) }];
  if (name === "server.json") return [{ server: await lastUsedServer(dataDir) }];
  const isOwn = folder === (await ownFolderIn(dataDir));
  return [
    { token: newSecret() },
    isOwn
      ? undefined
      : sentences("This machine must join again, with a pairing code or your recovery code.", { code: "join" }),
  ];
}

async function mendFile(dataDir: string, file: string, schema: z.ZodType): Promise<Message | undefined> {
  const spare = await readSpare(file, schema);
  const [value, toDo] = spare ? [spare] : await workedOut(dataDir, file);
  for (const path of spare ? [file] : [file, file + SPARE]) await setAside(dataDir, path);
  if (value) await writeWithSpare(file, value);
  return toDo;
}

/** The account comes back under its own id, so that the next sync sends it the copy. Gives what may still be missing. */
async function mendDatabase(dataDir: string): Promise<Message | undefined> {
  const [database, folder] = [databaseIn(dataDir), await ownFolderIn(dataDir)];
  if (!(await inDatabase("isSound", database))) {
    await closeDatabases();
    for (const path of [database, oldFolderIn(dataDir)]) await setAside(dataDir, path);
    await inDatabase("putMembers", database, (await readRecord(membersIn(dataDir), Members)) ?? {});
  }
  const token = await ownToken(dataDir);
  if (!folder || !token) return undefined;
  const copied = await copyStateIn(folder);
  await inDatabase("admit", database, token, machineName(), (copied ?? (await readMirror(folder)))?.account);
  const client = await connect(dataDir, OWN_HOST, () => {});
  const backup = await newestBackup(dataDir, folder);
  if (copied?.isWhole) await syncNow(client);
  // Even a whole copy lacks what a pairing had yet to merge.
  const problem = backup && (await importBackup(client, backup));
  const gaps: Message[] = problem ? [problem] : [];
  await syncNow(client, (text) => gaps.push(text));
  return sentences(...gaps);
}

async function mendAll(dataDir: string): Promise<Message[]> {
  const done: Message[] = [];
  const tell = (file: string, deed: string, toDo?: Message): void =>
    void done.push(sentences(`${deed} ${relative(dataDir, file)}.`, toDo));
  await upgradeDatabase(dataDir).catch((error: unknown) => {
    if (!(error instanceof Damaged)) throw error;
  });
  for (const [file, schema] of await damagedVitalFiles(dataDir))
    tell(file, "Mended", await mendFile(dataDir, file, schema));
  for (const [file, cost] of await damagedOtherFiles(dataDir)) {
    await closeDatabases();
    await setAside(dataDir, file);
    tell(file, "Set aside", cost ?? "It is made anew.");
  }
  if (await hasDamagedDatabase(dataDir)) {
    tell(databaseIn(dataDir), "Recovered your account into", await mendDatabase(dataDir));
  }
  const kept = setAsideIn(dataDir);
  return done.length > 0 && existsSync(kept) ? [...done, `What was replaced is kept in ${kept}.`] : done;
}

/** Gives what it did, in a player's words. */
export const repair = async (dataDir: string): Promise<Message[]> =>
  existsSync(dataDir) ? withStartLock(dataDir, () => mendAll(dataDir)) : [];
