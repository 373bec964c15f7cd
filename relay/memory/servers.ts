// Which Worker a data folder talks to.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { Failure } from "../basics/failure.ts";
import { pathsIn, readRecord } from "../basics/files/records.ts";
import { readWithSpare, writeWithSpare } from "../basics/files/spares.ts";
import type { Say } from "../basics/terminal.ts";
import { readdress, waitingFiles } from "./sync/outbox.ts";

/** This folder's own Worker. Any other server is named by its origin. */
export const OWN_HOST = "host";
/** Where `spirelink host` listens, unless it is given a port. */
const DEFAULT_URL = "http://127.0.0.1:8787";

export const Choice = z.object({ server: z.string() });
/** `url` is where `spirelink host` last listened. `secret` is the operator's. */
export const HostRecord = z.object({ hostId: z.uuid(), url: z.string().optional(), secret: z.string().optional() });
export type HostRecord = z.infer<typeof HostRecord>;

export const choiceFile = (dataDir: string): string => join(dataDir, "server.json");
export const hostFile = (dataDir: string): string => join(dataDir, "host", "host.json");

export const isLoopback = (url: string): boolean => ["127.0.0.1", "[::1]"].includes(new URL(url).hostname);
export const readHost = (dataDir: string): Promise<HostRecord | undefined> =>
  readWithSpare(hostFile(dataDir), HostRecord);

export async function announceHost(dataDir: string, host: HostRecord): Promise<void> {
  await writeWithSpare(hostFile(dataDir), host);
  // The player named this address before the host first ran there. From now on, follow the host.
  if ((await rememberedServer(dataDir)) === host.url) await chooseServer(dataDir, OWN_HOST);
}

/** The address is never quoted back, since it may hold a password. */
export function parseServer(text: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new Failure(`A server's address starts with https:// and has no path, as in https://spire.example.`);
  if (url.hostname === "localhost") url.hostname = "127.0.0.1";
  if (url.protocol === "http:" && !isLoopback(url.origin))
    throw new Failure(
      "A server's address must use https:// unless it is on this machine: your token would travel in the clear.",
    );
  return url.origin;
}

/** In version 1 of the data folder, one with no Worker of its own used whichever listened on the usual port. */
async function isUnnamedGuest(dataDir: string): Promise<boolean> {
  const member = z.object({ url: z.literal(DEFAULT_URL), hostKey: z.undefined().optional() });
  const folders = existsSync(join(dataDir, "host")) ? [] : await pathsIn(join(dataDir, "accounts"));
  const found = await Promise.all(
    folders.map((folder) => readRecord(join(folder, "member.json"), member).catch(() => {})),
  );
  return found.some(Boolean);
}

export async function rememberedServer(dataDir: string): Promise<string> {
  const server = (await readWithSpare(choiceFile(dataDir), Choice))?.server;
  if (server === undefined && (await isUnnamedGuest(dataDir))) {
    await readdress(dataDir, OWN_HOST, DEFAULT_URL);
    await writeWithSpare(choiceFile(dataDir), { server: DEFAULT_URL });
    return DEFAULT_URL;
  }
  return server === undefined || server === OWN_HOST ? OWN_HOST : parseServer(server);
}

/** Undefined until the player has chosen a place, or has used this machine. */
export async function homeOf(dataDir: string): Promise<string | undefined> {
  const server = await rememberedServer(dataDir);
  return server !== OWN_HOST || existsSync(join(dataDir, "host")) ? server : undefined;
}

export async function urlOf(dataDir: string, server: string): Promise<string> {
  return server === OWN_HOST ? parseServer((await readHost(dataDir))?.url ?? DEFAULT_URL) : server;
}

export const workerNamed = (server: string): string => (server === OWN_HOST ? "this machine's server" : server);

/** A server as the player wrote it: an address, or `host`. */
export const serverNamed = (text: string): string =>
  text.trim().toLowerCase() === OWN_HOST ? OWN_HOST : parseServer(text);

/** This folder's own host is followed when its port changes, so it is not kept by its address. */
export const lastingName = async (dataDir: string, server: string): Promise<string> =>
  server === (await readHost(dataDir))?.url ? OWN_HOST : server;

export async function chooseServer(dataDir: string, server: string): Promise<void> {
  if (server !== (await rememberedServer(dataDir))) await writeWithSpare(choiceFile(dataDir), { server });
}

/** The same, for a change of server that brings nothing along. */
export async function rememberServer(dataDir: string, text: string, warn: Say): Promise<string> {
  const before = await rememberedServer(dataDir);
  const server = await lastingName(dataDir, serverNamed(text));
  await chooseServer(dataDir, server);
  // With no host ever run, fights that were played have still left their events waiting for one.
  const wasUsed = before !== OWN_HOST || (await readHost(dataDir)) || (await waitingFiles(dataDir, before)).length > 0;
  if (server !== before && wasUsed)
    warn(
      `Now using ${workerNamed(server)}. Your memories and unsent run events stay with ${workerNamed(before)}, until \`spirelink sync --from ${before}\` copies them.`,
    );
  return server;
}

/** For one command: `--server` holds for that command alone. */
export const chosenServer = async ({ dataDir, server }: { dataDir: string; server?: string }): Promise<string> =>
  server === undefined ? rememberedServer(dataDir) : serverNamed(server);
