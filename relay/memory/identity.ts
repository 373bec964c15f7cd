// This device's token for each Worker that it has used. Each has a folder, which also holds that account's copy.
import { randomBytes } from "node:crypto";
import { rm, stat, utimes } from "node:fs/promises";
import { basename, join } from "node:path";
import * as z from "zod";
import { Token } from "../../worker/api/account.ts";
import type { Health } from "../../worker/api/service.ts";
import { FileFailure, messageOf } from "../basics/failure.ts";
import { createOnce } from "../basics/files/create-once.ts";
import { Damaged } from "../basics/files/damaged.ts";
import { pathsIn } from "../basics/files/records.ts";
import { readWithSpare, writeWithSpare } from "../basics/files/spares.ts";
import { isLoopback, OWN_HOST, readHost } from "./servers.ts";

export const Identity = z.object({ token: Token });
/** Written once the Worker has known the token. From then on, a 401 means that the device was shut out. */
export const Membership = z.object({
  url: z.string(),
  /** What another folder's host proves itself with. */
  hostKey: z.string().optional(),
  isShutOut: z.boolean().optional(),
});
export type Membership = z.infer<typeof Membership>;

export const identityIn = (folder: string): string => join(folder, "identity.json");
export const membershipIn = (folder: string): string => join(folder, "member.json");

export const newSecret = (): string => randomBytes(32).toString("base64url");

export const hostFolder = (dataDir: string, hostId: string): string => join(dataDir, "accounts", hostId);
export const hostIdOf = (folder: string): string | undefined => z.uuid().safeParse(basename(folder)).data;

/** A local host is known by its database, whatever its port. A remote one cannot claim to be one. */
export const folderFor = (dataDir: string, url: string, { hostId }: Pick<Health, "hostId">): string =>
  hostId && isLoopback(url) ? hostFolder(dataDir, hostId) : join(dataDir, "accounts", encodeURIComponent(url));

export async function tokenIn(folder: string): Promise<string> {
  await createOnce(folder, (draft) => writeWithSpare(identityIn(draft), { token: newSecret() })).catch(
    (error: unknown) => {
      throw new FileFailure("create", folder, messageOf(error));
    },
  );
  const identity = await readWithSpare(identityIn(folder), Identity);
  if (!identity) throw new Damaged(identityIn(folder), "it is missing");
  return identity.token;
}

/** A token that was revoked may be in other hands, so it is never used to join again. Every attempt uses the same new one. */
export const nextToken = (folder: string): Promise<string> => tokenIn(join(folder, "next"));

export async function replaceToken(folder: string, token: string): Promise<string> {
  await writeWithSpare(identityIn(folder), { token });
  await rm(join(folder, "next"), { recursive: true, force: true });
  return token;
}

export const membershipAt = (folder: string): Promise<Membership | undefined> =>
  readWithSpare(membershipIn(folder), Membership);
/** Where the account was last reached, if there is one. */
export const memberAt = async (folder: string): Promise<string | undefined> => (await membershipAt(folder))?.url;
export const noteMember = (folder: string, membership: Membership): Promise<void> =>
  writeWithSpare(membershipIn(folder), membership);

/** The time of the last sync is that file's date, which cannot bring back a folder that has just been deleted. */
export const noteSynced = (folder: string, now = new Date()): Promise<void> =>
  utimes(membershipIn(folder), now, now).catch(() => {});
export const syncedAt = async (folder: string): Promise<number> =>
  (await stat(membershipIn(folder)).catch(() => stat(folder))).mtimeMs;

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
  const [own, accounts] = await Promise.all([readHost(dataDir), accountsIn(dataDir)]);
  const ownFolder = own && hostFolder(dataDir, own.hostId);
  const other = accounts.find(({ folder, url }) => url === server && folder !== ownFolder);
  const isOwn = server === OWN_HOST || server === own?.url;
  return (other ?? accounts.find(({ folder }) => isOwn && folder === ownFolder))?.folder;
}
