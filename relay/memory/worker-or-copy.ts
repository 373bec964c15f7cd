// A visit goes to the Worker for as long as that answers, and to this machine's copy from then on.
import { existsSync } from "node:fs";
import type * as z from "zod";
import { warn } from "../basics/terminal.ts";
import { openAccount, type Place } from "./account.ts";
import type { Caller, Client } from "./client.ts";
import { OlderHost, Unreachable } from "./errors.ts";
import { followingFile } from "./following/files.ts";
import { knownFolder } from "./identity.ts";
import { offlineCaller } from "./offline.ts";
import { chosenServer } from "./servers.ts";
import { FEW_PAGES, refreshCopy } from "./sync/copy.ts";

export interface WorkerOrCopy extends Caller {
  /** Absent once it is offline. */
  online?: Client;
  /** Why it is offline. */
  away?: Unreachable;
}

export const awayText = (away: Unreachable): string =>
  !(away instanceof OlderHost)
    ? "Offline, so this visit goes by what was last synced. It is sent once the server answers."
    : `${away.message} Until then, visits go by what was last synced, and wait to be sent.`;

/** The requests that store a part of a visit. */
const STORES = /^\/(?:turns\/(?:finish|scripted|spoken)|deals)$/;

/** A network that drops every packet takes five seconds to fail, which the next line should not wait for again. */
const SLOW_FAILURE = { overMs: 2000, lastsMs: 60_000 };
const slowFailures = new Map<string, { error: Unreachable; until: number }>();

/** It is refused where this machine has never had an account: the address may be mistyped. */
export async function reachOrUseCopy(options: Place): Promise<WorkerOrCopy> {
  const [{ dataDir, signal }, server] = [options, await chosenServer(options)];
  const key = `${dataDir} ${server}`;

  /** Undefined when the Worker has gone away. */
  async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    const start = performance.now();
    return work().catch(async (error: unknown) => {
      if (!(error instanceof Unreachable) || signal?.aborted || !(await knownFolder(dataDir, server))) throw error;
      const now = performance.now();
      if (now - start > SLOW_FAILURE.overMs) slowFailures.set(key, { error, until: now + SLOW_FAILURE.lastsMs });
      [account.online, account.away] = [undefined, error];
      return undefined;
    });
  }

  const account: WorkerOrCopy = {
    async call<T>(...[path, schema, body, sending]: [string, z.ZodType<T>, unknown?, { timeoutMs?: number }?]) {
      const [{ online }, offline] = [account, offlineCaller(dataDir, server)];
      const answer = online && (await attempt(() => online.call(path, schema, body, sending)));
      // A request has one id wherever it goes, so it counts once even if only its answer was lost.
      if (!online || answer === undefined) return offline.call(path, schema, body);
      if (!STORES.test(path)) return answer;
      // The copy follows each turn, so that the visit can go on there. If it cannot, it takes the turn itself.
      await attempt(() => refreshCopy(online, warn, FEW_PAGES)).catch(() => {});
      if (!account.online) await offline.call(path, schema, body).catch(() => {});
      return answer;
    },
  };
  if (existsSync(followingFile(dataDir)))
    account.call = (await import("./following/visits.ts")).withFollowedCards(dataDir, account.call, signal);
  const failed = slowFailures.get(key);
  if (failed && performance.now() < failed.until) account.away = failed.error;
  else account.online = await attempt(() => openAccount(options));
  return account;
}
