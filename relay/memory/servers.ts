// Which Worker a data folder talks to.
import { join } from "node:path";
import * as z from "zod";
import { Failure } from "../failure.ts";
import { readRecord, writeRecord } from "../store/records.ts";
import type { Say } from "../terminal.ts";
import { waitingFiles } from "./sync/outbox.ts";

/** This folder's own host, on whichever port it runs. Any other server is named by its origin. */
export const OWN_HOST = "host";
const DEFAULT_URL = "http://127.0.0.1:8787";

const Choice = z.object({ server: z.string() });
const HostRecord = z.object({ hostId: z.uuid(), url: z.string().optional(), secret: z.string().optional() });
type HostRecord = z.infer<typeof HostRecord>;

const choiceFile = (dataDir: string): string => join(dataDir, "server.json");
const hostFile = (dataDir: string): string => join(dataDir, "host", "host.json");

export const isLoopback = (url: string): boolean => ["127.0.0.1", "[::1]"].includes(new URL(url).hostname);
export const readHost = (dataDir: string): Promise<HostRecord | undefined> => readRecord(hostFile(dataDir), HostRecord);

export async function announceHost(dataDir: string, host: HostRecord): Promise<void> {
  await writeRecord(hostFile(dataDir), host);
  // The player named this address before the host first ran there. From now on, follow the host.
  if ((await rememberedServer(dataDir)) === host.url) await writeRecord(choiceFile(dataDir), { server: OWN_HOST });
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

export async function rememberedServer(dataDir: string): Promise<string> {
  const server = (await readRecord(choiceFile(dataDir), Choice))?.server ?? OWN_HOST;
  return server === OWN_HOST ? server : parseServer(server);
}

export async function urlOf(dataDir: string, server: string): Promise<string> {
  return server === OWN_HOST ? parseServer((await readHost(dataDir))?.url ?? DEFAULT_URL) : server;
}

/** A server as the player wrote it: an address, or `host`. */
export const serverNamed = (text: string): string =>
  text.trim().toLowerCase() === OWN_HOST ? OWN_HOST : parseServer(text);

/** This folder's own host is followed when its port changes, so it is not kept by its address. */
export const lastingName = async (dataDir: string, server: string): Promise<string> =>
  server === (await readHost(dataDir))?.url ? OWN_HOST : server;

export async function chooseServer(dataDir: string, server: string): Promise<void> {
  if (server !== (await rememberedServer(dataDir))) await writeRecord(choiceFile(dataDir), { server });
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
      `Now using ${await urlOf(dataDir, server)}. Your memories and unsent run events stay with ${await urlOf(dataDir, before)}, until \`spirelink sync --from ${before}\` copies them.`,
    );
  return server;
}

/** For one command: `--server` holds for that command alone. */
export const chosenServer = async ({ dataDir, server }: { dataDir: string; server?: string }): Promise<string> =>
  server === undefined ? rememberedServer(dataDir) : serverNamed(server);
