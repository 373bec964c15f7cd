// A connection to a Worker: inside this process for the folder's own, and over HTTP for any other.
import { setTimeout as pause } from "node:timers/promises";
import type * as z from "zod";
import { API, Health, REVISION_WITH, Refused } from "../../worker/api/service.ts";
import { messageOf } from "../basics/failure.ts";
import { type Answered, isTimeout, type Sending, sendTwice } from "../basics/http.ts";
import { inDatabase } from "./database/thread.ts";
import { Declined, OlderHost, Unreachable } from "./errors.ts";
import { ownHost } from "./host/own.ts";
import { provenKey } from "./host/proof.ts";
import { folderFor, hostFolder, hostIdOf, knownFolder, membershipAt, tokenIn } from "./identity.ts";
import { isLoopback, OWN_HOST, readHost, urlOf } from "./servers.ts";

export interface Connection {
  url: string;
  /** Where this account's files are kept. */
  folder: string;
  /** It is this folder's own Worker. */
  isOwn: boolean;
  /** The operator has set a model. */
  hasModel: boolean;
  /** It was deployed by an older spirelink, and has no copies, bin or recovery codes in two steps. */
  isOutdated: boolean;
  /** It is new enough for the runs in the game's saves. */
  keepsPast: boolean;
  /** It is new enough to speak from followed cards, and to make its own public. */
  takesFollowed: boolean;
  /** It can make a character forget, and remove a line. */
  canForget: boolean;
  hostKey?: string;
  request(path: string, sending: Sending): Promise<Answered>;
}

export interface Connecting {
  signal?: AbortSignal;
  /** The player is coming in with a code, so the Worker need not be one that this folder knows. */
  isJoining?: boolean;
}

/** Long enough to wait out the minute of the Worker's rate limit. */
const PATIENCE = { waits: 7, ms: 10_000 };
/** A host may be stopped during a long talk, and its port taken. */
const PROOF_LASTS_MS = 1000;
/** One command may connect several times in a row, and should wait only once for a network that never answers. */
const SILENCE_LASTS_MS = 3000;
const silences = new Map<string, { error: Unreachable; until: number }>();

export function readAnswer<T>(url: string, schema: z.ZodType<T>, { status, body }: Answered, secret = url): T {
  const answer = schema.safeParse(body);
  if (status === 200 && answer.success) return answer.data;
  const refusal = Refused.safeParse(body).data?.error;
  if (refusal) throw new Declined(refusal.code, refusal.message.replaceAll(secret, "(token)"));
  // Cloudflare answers by itself once a Worker has had its requests for the day.
  if (status === 429)
    throw new Declined(
      "quota",
      `The server at ${url} is over a limit of its plan (HTTP 429). Daily limits end at 00:00 UTC.`,
    );
  throw new Declined("unreadable", `The server at ${url} gave an answer that spirelink cannot read (HTTP ${status}).`);
}

async function embedded(dataDir: string, signal?: AbortSignal): Promise<Connection> {
  const host = await ownHost(dataDir);
  return {
    ...{ url: await urlOf(dataDir, OWN_HOST), folder: hostFolder(dataDir, host.hostId) },
    ...{ isOwn: true, hasModel: false, isOutdated: false, keepsPast: true, takesFollowed: true, canForget: true },
    async request(path, { body, token }) {
      if (signal?.aborted) throw new Declined("cancelled", "It was cancelled.");
      const headers = { host: "127.0.0.1", "content-type": "application/json", authorization: `Bearer ${token}` };
      return inDatabase("askHost", host, { path: API + path, body: JSON.stringify(body), headers });
    },
  };
}

export async function openConnection(dataDir: string, server: string, options: Connecting): Promise<Connection> {
  const [{ signal, isJoining }, url] = [options, server];
  if (server === OWN_HOST) return embedded(dataDir, signal);
  const [own, known] = isLoopback(url) ? [await readHost(dataDir), await knownFolder(dataDir, url)] : [];
  const knownId = known && hostIdOf(known);
  if (own?.url === url && (knownId ?? own.hostId) === own.hostId && !isJoining) return embedded(dataDir, signal);

  const silence = silences.get(url);
  if (silence && performance.now() < silence.until) throw silence.error;
  const unreachable = (cause: unknown): never => {
    const error = new Unreachable(url, messageOf(cause));
    if (isTimeout(cause)) silences.set(url, { error, until: performance.now() + SILENCE_LASTS_MS });
    throw error;
  };
  const greeting = await sendTwice(`${url}/health`, { signal, timeoutMs: 5000 }).catch(unreachable);
  const health = greeting.status === 429 ? readAnswer(url, Health, greeting) : Health.safeParse(greeting.body).data;
  if (!health)
    throw new Unreachable(url, greeting.status >= 500 ? `HTTP ${greeting.status}` : "another program answers there");
  if (own && own.hostId === health.hostId && isLoopback(url)) return embedded(dataDir, signal);
  if (knownId && knownId !== health.hostId && !isJoining)
    throw new Unreachable(url, "the one there is not the one that has your account");

  const folder = folderFor(dataDir, url, health);
  if (hostIdOf(folder) && health.revision === undefined) throw new OlderHost(url);
  let [hostKey, provedAt]: [string | undefined, number] = [undefined, -Infinity];
  async function prove(): Promise<void> {
    if (!hostIdOf(folder) || performance.now() - provedAt < PROOF_LASTS_MS) return;
    const member = await membershipAt(folder);
    const expected = {
      key: hostKey ?? member?.hostKey,
      token: member && !isJoining ? await tokenIn(folder) : undefined,
    };
    const key = await provenKey(url, expected, signal).catch(unreachable);
    if (!key) throw new Unreachable(url, "the one there cannot prove which it is");
    [hostKey, provedAt] = [key, performance.now()];
  }
  await prove();

  async function request(path: string, sending: Sending, waits = PATIENCE.waits): Promise<Answered> {
    await prove();
    const answer = await sendTwice(url + API + path, { ...sending, signal }).catch(unreachable);
    if (waits === 0 || answer.status !== 429 || Refused.safeParse(answer.body).data?.error.code !== "slow_down")
      return answer;
    await pause(PATIENCE.ms, undefined, { signal });
    return request(path, sending, waits - 1);
  }
  const { revision = 1, hasModel = false } = health;
  const [isOutdated, keepsPast] = [revision < REVISION_WITH.copies, revision >= REVISION_WITH.past];
  const canForget = revision >= REVISION_WITH.forgetting;
  const takesFollowed = revision >= REVISION_WITH.following;
  return { url, folder, hostKey, isOwn: false, hasModel, isOutdated, keepsPast, takesFollowed, canForget, request };
}
