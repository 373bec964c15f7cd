// How the other commands find the relay that runs on a data folder.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../basics/files/records.ts";
import { proofOf } from "./proof.ts";
import { newToken, readAccess } from "./secret.ts";

const Presence = z.object({ port: z.int(), instance: z.string(), pid: z.int().positive() });
const Greeting = z.object({ instance: z.string(), proof: z.string().optional() });
type Presence = z.infer<typeof Presence>;

type Reloads = Record<"refusals" | "saves", () => Promise<unknown>>;

const GREETING_MS = 2000;
/** By data folder. A talk or a sync in the relay reaches it without a request. */
const inThisProcess = new Map<string, Reloads>();

const file = (dataDir: string): string => join(dataDir, "relay.json");

export const relayUrl = (port: number): string => `http://127.0.0.1:${port}`;

export function announceRelay(dataDir: string, presence: Presence, reloads?: Reloads): Promise<void> {
  if (reloads) inThisProcess.set(dataDir, reloads);
  return writeRecord(file(dataDir), presence);
}

export const readPresence = (dataDir: string): Promise<Presence | undefined> =>
  readRecord(file(dataDir), Presence).catch(() => undefined);

export function withdrawRelay(dataDir: string): Promise<void> {
  inThisProcess.delete(dataDir);
  return rm(file(dataDir), { force: true });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export interface Greeted {
  url: string;
  instance?: string;
  /** The data folder's secret. Present only if what answered has just proved that it knows it. */
  secret?: string;
}

/** Rejects when no relay answers on that port. */
export async function greetPort(
  dataDir: string,
  port: number,
  signal: AbortSignal = AbortSignal.timeout(GREETING_MS),
): Promise<Greeted> {
  const [url, challenge] = [relayUrl(port), newToken()];
  const [{ send }, stored] = await Promise.all([import("../basics/http.ts"), readAccess(dataDir)]);
  const { proof, ...greeting } = Greeting.parse(
    (await send(`${url}/health?challenge=${challenge}`, { signal }, false)).body,
  );
  const isProved = stored && proof === (await proofOf(stored.secret, port, challenge));
  return { url, ...greeting, secret: isProved ? stored.secret : undefined };
}

/** A killed relay leaves its file behind, so the relay itself is asked. */
export async function greetRelay(dataDir: string): Promise<Greeted | undefined> {
  const presence = await readPresence(dataDir);
  if (!presence) return undefined;
  const signal = AbortSignal.timeout(GREETING_MS);
  try {
    const relay = await greetPort(dataDir, presence.port, signal);
    // Any program can repeat an old answer. A relay whose secret's file is lost has no proof, but it has its process.
    return relay.instance === presence.instance && (relay.secret || isAlive(presence.pid)) ? relay : undefined;
  } catch {
    // One that is busy or suspended still has the folder.
    return signal.aborted && isAlive(presence.pid) ? { url: relayUrl(presence.port) } : undefined;
  }
}

/** The relay's address, if one is running. */
export const findRelay = async (dataDir: string): Promise<string | undefined> => (await greetRelay(dataDir))?.url;

async function reload(dataDir: string, what: keyof Reloads): Promise<void> {
  const own = inThisProcess.get(dataDir);
  if (own) return void (await own[what]());
  const relay = await findRelay(dataDir);
  if (relay) await (await import("../basics/http.ts")).send(`${relay}/${what}/reload`, { body: {} });
}

/** For a command that has changed the refusal book's files, or the consent to follow the saves. */
export const reloadRefusals = (dataDir: string): Promise<void> => reload(dataDir, "refusals");
export const reloadSaves = (dataDir: string): Promise<void> => reload(dataDir, "saves");
