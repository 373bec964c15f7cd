import type * as z from "zod";
import { API, Refused, SignedUp } from "../../worker/api/service.ts";
import { Failure, messageOf } from "../failure.ts";
import type { Say } from "../terminal.ts";
import { healthOf, type Sending, send } from "./http.ts";
import { otherServers, tokenFor } from "./identity.ts";
import { isLoopback, OWN_HOST, readHost, urlOf } from "./servers.ts";

/** No Worker answers. To the relay that is normal, and nothing to report. */
export class Unreachable extends Failure {
  constructor(url: string, cause: string) {
    const advice = isLoopback(url)
      ? "Start one with `spirelink host` (in a checkout, `npm start`), or name another with --server."
      : "Check the address and the network, or start your own with `spirelink host`.";
    super(`Could not reach a spirelink Worker at ${url} (${cause}). ${advice}`);
  }
}

export interface Client {
  /** The names under which events for this Worker may be waiting. */
  servers: string[];
  /** A POST when there is a body. The account is made on first use. */
  call<T>(path: string, answer: z.ZodType<T>, body?: unknown): Promise<T>;
}

export async function connect(dataDir: string, server: string, warn: Say, signal?: AbortSignal): Promise<Client> {
  const url = await urlOf(dataDir, server);
  const unreachable = (error: NodeJS.ErrnoException): never => {
    throw new Unreachable(url, error.code ?? messageOf(error));
  };
  const health = await healthOf(url, signal).catch(unreachable);
  if (!health) throw new Unreachable(url, "another program answers there");
  const own = await readHost(dataDir);
  const isOwn = own ? own.hostId === health.hostId && isLoopback(url) : url === (await urlOf(dataDir, OWN_HOST));
  if (server === OWN_HOST && !isOwn) throw new Unreachable(url, "the one there belongs to another data folder");
  const token = await tokenFor(dataDir, url, health);

  async function request(path: string, sending: Sending): ReturnType<typeof send> {
    const attempt = () => send(url + API + path, { ...sending, signal });
    // Every request is safe to repeat, so one that was lost or met a fault gets a second chance.
    const first = await attempt().catch(() => undefined);
    return first && first.status < 500 ? first : attempt().catch(unreachable);
  }

  function read<T>(schema: z.ZodType<T>, { status, body }: Awaited<ReturnType<typeof send>>): T {
    const answer = schema.safeParse(body);
    if (status === 200 && answer.success) return answer.data;
    const message = Refused.safeParse(body).data?.error.message.replaceAll(token, "(token)");
    throw new Failure(message ?? `The Worker at ${url} gave an answer that spirelink cannot read (HTTP ${status}).`);
  }

  async function signUp(): Promise<void> {
    const { created } = read(SignedUp, await request("/accounts", { body: { token } }));
    const others = created ? await otherServers(dataDir, token) : [];
    if (others.length > 0)
      warn(`This is a new account at ${url}. Your earlier memories stay with the Worker at ${others.join(" and ")}.`);
  }

  return {
    servers: isOwn ? [url, OWN_HOST] : [url],
    async call(path, answer, body) {
      const response = await request(path, { body, token });
      if (response.status !== 401) return read(answer, response);
      await signUp();
      return read(answer, await request(path, { body, token }));
    },
  };
}
