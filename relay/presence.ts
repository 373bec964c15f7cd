// How the other commands find the relay that runs on a data folder.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "./store/records.ts";

const Presence = z.object({ port: z.int(), instance: z.string() });
type Presence = z.infer<typeof Presence>;

const file = (dataDir: string): string => join(dataDir, "relay.json");

export const relayUrl = (port: number): string => `http://127.0.0.1:${port}`;
export const announceRelay = (dataDir: string, presence: Presence): Promise<void> =>
  writeRecord(file(dataDir), presence);
export const withdrawRelay = (dataDir: string): Promise<void> => rm(file(dataDir), { force: true });

/** The relay's address, or undefined. A killed relay leaves its file behind, so the relay itself is asked. */
export async function findRelay(dataDir: string): Promise<string | undefined> {
  const presence = await readRecord(file(dataDir), Presence).catch(() => undefined);
  if (!presence) return undefined;
  const url = relayUrl(presence.port);
  const health: unknown = await fetch(`${url}/health`, { signal: AbortSignal.timeout(2000) })
    .then((response) => response.json())
    .catch(() => undefined);
  return Presence.pick({ instance: true }).safeParse(health).data?.instance === presence.instance ? url : undefined;
}
