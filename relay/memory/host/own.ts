// This folder's own Worker. It runs inside the process, so nothing is ever sent to a port for it.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Damaged } from "../../basics/files/damaged.ts";
import { pathsIn } from "../../basics/files/records.ts";
import { rename } from "../../basics/files/replace.ts";
import { withStartLock } from "../../basics/files/start-lock.ts";
import type { HostFiles } from "../database/host.ts";
import { closeDatabases, inDatabase } from "../database/thread.ts";
import { hostFolder, memberAt, newSecret } from "../identity.ts";
import { announceHost, hostFile, readHost } from "../servers.ts";

export const databaseIn = (dataDir: string): string => join(dataDir, "host", "memories.sqlite");
export const membersIn = (dataDir: string): string => join(dataDir, "host", "members.json");

/** Where version 1 of the data folder keeps the database, with a write-ahead log. */
export const oldFolderIn = (dataDir: string): string => join(dataDir, "host", "d1");
export const oldDatabaseIn = async (folder: string): Promise<string | undefined> =>
  (await pathsIn(join(folder, "miniflare-D1DatabaseObject"))).find((path) => /[\da-f]{64}\.sqlite$/.test(path));

export const hasDatabase = (dataDir: string): boolean =>
  [databaseIn, membersIn, oldFolderIn].some((pathIn) => existsSync(pathIn(dataDir)));

export async function upgradeDatabase(dataDir: string): Promise<void> {
  const isDue = (): boolean => !existsSync(databaseIn(dataDir)) && existsSync(oldFolderIn(dataDir));
  if (!isDue()) return;
  await withStartLock(join(dataDir, "host"), async () => {
    const old = isDue() && (await oldDatabaseIn(oldFolderIn(dataDir)));
    if (!old) return;
    await inDatabase("makeWhole", old).finally(closeDatabases);
    await rename(old, databaseIn(dataDir));
    await rm(oldFolderIn(dataDir), { recursive: true, force: true, maxRetries: 5 });
  });
}

async function claim(dataDir: string): Promise<{ hostId: string; secret: string }> {
  const host = await readHost(dataDir);
  if (!host && hasDatabase(dataDir)) throw new Damaged(hostFile(dataDir), "it is missing");
  const claimed = { hostId: randomUUID(), secret: newSecret(), ...host };
  if (!host?.secret) await announceHost(dataDir, claimed);
  return claimed;
}

/** It is made at its first use. */
export async function ownHost(dataDir: string): Promise<HostFiles> {
  const known = await readHost(dataDir);
  const { hostId, secret } = known?.secret
    ? { hostId: known.hostId, secret: known.secret }
    : await withStartLock(join(dataDir, "host"), () => claim(dataDir));
  await upgradeDatabase(dataDir);
  const members = membersIn(dataDir);
  const isNew = !existsSync(members) && !(await memberAt(hostFolder(dataDir, hostId)));
  return { database: databaseIn(dataDir), members, hostId, secret, isNew };
}
