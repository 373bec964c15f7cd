// This device's token for each Worker that it has used. Each has a folder, which also holds that account's mirror.
import { randomBytes } from "node:crypto";
import { rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { Token } from "../../worker/api/account.ts";
import type { Health } from "../../worker/api/service.ts";
import { Failure, messageOf } from "../failure.ts";
import { createOnce } from "../store/create-once.ts";
import { pathsIn, readRecord, writeRecord } from "../store/records.ts";
import { isLoopback, OWN_HOST, readHost, urlOf } from "./servers.ts";

const Identity = z.object({ token: Token });
/** Written once the Worker has known the token. From then on, a 401 means that the device was shut out. */
const Membership = z.object({ url: z.string() });

const identityIn = (folder: string): string => join(folder, "identity.json");
const membershipIn = (folder: string): string => join(folder, "member.json");

export const newSecret = (): string => randomBytes(32).toString("base64url");

/** A local host is known by its database, whatever its port. A remote one cannot claim to be one. */
export const folderFor = (dataDir: string, url: string, { hostId }: Pick<Health, "hostId">): string =>
  join(dataDir, "accounts", hostId && isLoopback(url) ? hostId : encodeURIComponent(url));

export async function tokenIn(folder: string): Promise<string> {
  await createOnce(folder, (draft) => writeRecord(identityIn(draft), { token: newSecret() })).catch(
    (error: unknown) => {
      throw new Failure(`Could not create ${folder}: ${messageOf(error)}`);
    },
  );
  const identity = await readRecord(identityIn(folder), Identity);
  if (!identity) throw new Failure(`${identityIn(folder)} is missing. Restore it, or delete its folder to start anew.`);
  return identity.token;
}

/** A token that was revoked may be in other hands, so it is never used to join again. */
export async function replaceToken(folder: string): Promise<string> {
  const token = newSecret();
  await writeRecord(identityIn(folder), { token });
  await rm(membershipIn(folder), { force: true });
  return token;
}

/** Where the account was last reached, if there is one. */
export const memberAt = async (folder: string): Promise<string | undefined> =>
  (await readRecord(membershipIn(folder), Membership))?.url;
export const noteMember = (folder: string, url: string): Promise<void> => writeRecord(membershipIn(folder), { url });

/** The time of the last sync is that file's date, which cannot bring back a folder that has just been deleted. */
export const noteSynced = (folder: string, now = new Date()): Promise<void> =>
  utimes(membershipIn(folder), now, now).catch(() => {});
export const syncedAt = async (folder: string): Promise<number> => (await stat(membershipIn(folder))).mtimeMs;

export async function accountsIn(dataDir: string): Promise<{ folder: string; url: string }[]> {
  const folders = await pathsIn(join(dataDir, "accounts"));
  const found = await Promise.all(
    folders.map(async (folder) => ({ folder, url: await memberAt(folder).catch(() => undefined) })),
  );
  return found.flatMap(({ folder, url }) => (url ? { folder, url } : []));
}

/** The other Workers where this data folder has an account, as `sync --from` names them. */
export async function otherServers(dataDir: string, folder: string): Promise<string[]> {
  const ownFolder = await knownFolder(dataDir, OWN_HOST);
  const others = (await accountsIn(dataDir)).filter((account) => account.folder !== folder);
  return others.map((account) => (account.folder === ownFolder ? OWN_HOST : account.url));
}

/** The folder of the account at a server, found without asking the server. */
export async function knownFolder(dataDir: string, server: string): Promise<string | undefined> {
  const [url, own, accounts] = await Promise.all([urlOf(dataDir, server), readHost(dataDir), accountsIn(dataDir)]);
  const ownFolder = own && (server === OWN_HOST || server === own.url) && folderFor(dataDir, url, own);
  return accounts.find((account) => (ownFolder ? account.folder === ownFolder : account.url === url))?.folder;
}
