// How the other commands find the relay that runs on a data folder.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "./store/records.ts";

const Presence = z.object({ port: z.int(), instance: z.string(), pid: z.int().positive() });
const Greeting = z.object({ instance: z.string(), host: z.string().optional() });
type Presence = z.infer<typeof Presence>;

const file = (dataDir: string): string => join(dataDir, "relay.json");

export const relayUrl = (port: number): string => `http://127.0.0.1:${port}`;
export const announceRelay = (dataDir: string, presence: Presence): Promise<void> =>
  writeRecord(file(dataDir), presence);
export const readPresence = (dataDir: string): Promise<Presence | undefined> =>
  readRecord(file(dataDir), Presence).catch(() => undefined);
export const withdrawRelay = (dataDir: string): Promise<void> => rm(file(dataDir), { force: true });

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A killed relay leaves its file behind, so the relay itself is asked. `host` is how far its host has come. */
export async function greetRelay(dataDir: string): Promise<{ url: string; host?: string } | undefined> {
  const presence = await readPresence(dataDir);
  if (!presence) return undefined;
  const url = relayUrl(presence.port);
  const { send } = await import("./memory/http.ts");
  const signal = AbortSignal.timeout(2000);
  try {
    const { instance, host } = Greeting.parse((await send(`${url}/health`, { signal }, false)).body);
    return instance === presence.instance ? { url, host } : undefined;
  } catch {
    // One that is busy or suspended still has the folder.
    return signal.aborted && isAlive(presence.pid) ? { url } : undefined;
  }
}

/** The relay's address, if one is running. */
export const findRelay = async (dataDir: string): Promise<string | undefined> => (await greetRelay(dataDir))?.url;

/** For a command that has changed the refusal book's files. */
export async function reloadRefusals(dataDir: string): Promise<void> {
  const relay = await findRelay(dataDir);
  if (relay) await (await import("./memory/http.ts")).send(`${relay}/refusals/reload`, { body: {} });
}
