// How the other commands find the relay that runs on a data folder.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "./store/records.ts";

const Presence = z.object({ port: z.int(), instance: z.string(), pid: z.int().positive().optional() });
type Presence = z.infer<typeof Presence>;

const file = (dataDir: string): string => join(dataDir, "relay.json");

export const relayUrl = (port: number): string => `http://127.0.0.1:${port}`;
export const announceRelay = (dataDir: string, presence: Presence): Promise<void> =>
  writeRecord(file(dataDir), presence);
export const readPresence = (dataDir: string): Promise<Presence | undefined> =>
  readRecord(file(dataDir), Presence).catch(() => undefined);
export const withdrawRelay = (dataDir: string): Promise<void> => rm(file(dataDir), { force: true });

function isAlive(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The relay's address, or undefined. A killed relay leaves its file behind, so the relay itself is asked. */
export async function findRelay(dataDir: string): Promise<string | undefined> {
  const presence = await readPresence(dataDir);
  if (!presence) return undefined;
  const url = relayUrl(presence.port);
  const { send } = await import("./cloud/http.ts");
  const signal = AbortSignal.timeout(2000);
  const isThere = await send(`${url}/health`, { signal }, false).then(
    ({ body }) => Presence.pick({ instance: true }).safeParse(body).data?.instance === presence.instance,
    // One that is busy or suspended still has the folder.
    () => signal.aborted && isAlive(presence.pid),
  );
  return isThere ? url : undefined;
}
