import { hostname } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import type * as z from "zod";
import { Account, Joined, SignedUp } from "../../worker/api/account.ts";
import { API, Health, Refused } from "../../worker/api/service.ts";
import { Failure, messageOf } from "../failure.ts";
import type { Say } from "../terminal.ts";
import { type Answered, type Sending, sendTwice } from "./http.ts";
import { accountsIn, folderFor, memberAt, noteMember, otherServers, replaceToken, tokenIn } from "./identity.ts";
import { isLoopback, OWN_HOST, readHost, urlOf } from "./servers.ts";
import { readdress } from "./sync/outbox.ts";

/** No Worker answers. To the relay that is normal, and nothing to report. */
export class Unreachable extends Failure {
  constructor(
    readonly url: string,
    readonly why: string,
  ) {
    const advice = isLoopback(url)
      ? "Start one with `spirelink host` (in a checkout, `npm start`), or name another with --server."
      : "Check the address and the network.";
    super(`Could not reach a spirelink Worker at ${url} (${why}). ${advice}`);
  }
}

/** The Worker said no. */
export class Declined extends Failure {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const isDeclined = (error: unknown, ...codes: string[]): error is Declined =>
  error instanceof Declined && codes.includes(error.code);

export interface Client {
  url: string;
  /** Where this account's files are kept. */
  folder: string;
  /** The names under which things for this Worker may be waiting. */
  servers: string[];
  /** The operator has set a model. */
  hasModel: boolean;
  /** A POST when there is a body. Where sign-up is open, the account is made on first use. */
  call<T>(path: string, answer: z.ZodType<T>, body?: unknown, sending?: Pick<Sending, "timeoutMs">): Promise<T>;
  operate<T>(secret: string, path: string, answer: z.ZodType<T>, body: unknown): Promise<T>;
  join(code: string): Promise<z.infer<typeof Joined>>;
}

/** Enough to see out the minute of the Worker's rate limit. */
const PATIENCE = { waits: 7, ms: 10_000 };

export const stayBehind = (from: string, to: string): string =>
  `Your earlier memories stay with ${from === OWN_HOST ? "this machine's Worker" : `the Worker at ${from}`}; \`spirelink sync --from ${from} --server ${to}\` copies them here.`;

const machineName = (): string => hostname().slice(0, 64) || "unnamed";

function read<T>(url: string, schema: z.ZodType<T>, { status, body }: Answered, secret: string): T {
  const answer = schema.safeParse(body);
  if (status === 200 && answer.success) return answer.data;
  const refusal = Refused.safeParse(body).data?.error;
  if (refusal) throw new Declined(refusal.code, refusal.message.replaceAll(secret, "(token)"));
  // Cloudflare answers by itself once a Worker has had its requests for the day.
  if (status === 429)
    throw new Declined(
      "quota",
      `The Worker at ${url} is over a limit of its plan (HTTP 429). Daily limits end at 00:00 UTC.`,
    );
  throw new Declined("unreadable", `The Worker at ${url} gave an answer that spirelink cannot read (HTTP ${status}).`);
}

export async function connect(dataDir: string, server: string, warn: Say, signal?: AbortSignal): Promise<Client> {
  const url = await urlOf(dataDir, server);
  const unreachable = (error: NodeJS.ErrnoException): never => {
    throw new Unreachable(url, error.code ?? messageOf(error));
  };
  const greeting = await sendTwice(`${url}/health`, { signal, timeoutMs: 5000 }).catch(unreachable);
  const health = greeting.status === 429 ? read(url, Health, greeting, url) : Health.safeParse(greeting.body).data;
  if (!health)
    throw new Unreachable(url, greeting.status >= 500 ? `HTTP ${greeting.status}` : "another program answers there");
  const own = await readHost(dataDir);
  const isOwn = own ? own.hostId === health.hostId && isLoopback(url) : url === (await urlOf(dataDir, OWN_HOST));
  if (server === OWN_HOST && !isOwn) throw new Unreachable(url, "the one there belongs to another data folder");
  const folder = folderFor(dataDir, url, health);
  let token = await tokenIn(folder);
  let lastSeenAt = await memberAt(folder);
  // A local host that comes back on another port is still owed what waited for the old one.
  if (lastSeenAt && lastSeenAt !== url) {
    const sharers = (await accountsIn(dataDir)).filter((account) => account.url === lastSeenAt);
    if (sharers.length === 1) await readdress(dataDir, lastSeenAt, isOwn ? OWN_HOST : url);
  }

  async function request(path: string, sending: Sending, waits = PATIENCE.waits): Promise<Answered> {
    const answer = await sendTwice(url + API + path, { ...sending, signal }).catch(unreachable);
    if (waits === 0 || answer.status !== 429 || Refused.safeParse(answer.body).data?.error.code !== "slow_down")
      return answer;
    await pause(PATIENCE.ms, undefined, { signal });
    return request(path, sending, waits - 1);
  }

  async function admitted<T>(answer: T): Promise<T> {
    if (lastSeenAt !== url) await noteMember(folder, url);
    lastSeenAt = url;
    return answer;
  }

  async function signUp(): Promise<void> {
    if (lastSeenAt)
      throw new Declined(
        "shut_out",
        `The Worker at ${url} no longer knows this machine: it was revoked, or the account was deleted. Join again with \`spirelink pair CODE\`, or start anew with \`spirelink account delete\`.`,
      );
    const { created } = read(
      url,
      SignedUp,
      await request("/accounts", { body: { token, name: machineName() } }),
      token,
    );
    for (const other of created ? await otherServers(dataDir, folder) : [])
      warn(`This is a new account at ${url}. ${stayBehind(other, url)}`);
  }

  const client: Client = {
    url,
    folder,
    servers: isOwn ? [url, OWN_HOST] : [url],
    hasModel: health.hasModel ?? false,
    async call(path, answer, body, sending) {
      let response = await request(path, { ...sending, body, token });
      if (response.status === 401) {
        await signUp();
        response = await request(path, { ...sending, body, token });
      }
      return admitted(read(url, answer, response, token));
    },
    operate: async (secret, path, answer, body) =>
      read(url, answer, await request(`/operator${path}`, { body, token: secret }), secret),
    async join(code) {
      const standing = lastSeenAt && (await client.call("/account", Account).catch((error: unknown) => error));
      if (isDeclined(standing, "shut_out")) [token, lastSeenAt] = [await replaceToken(folder), undefined];
      return admitted(read(url, Joined, await request("/join", { body: { token, code, name: machineName() } }), token));
    },
  };
  return client;
}
