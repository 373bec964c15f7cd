// Every request that leaves this machine. node:http, because loading fetch would stall a fight and add a third
// to the relay's memory. It never redirects.
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";

export interface Sending {
  /** Makes the request a POST. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
  /** The answer is 304 if this is still the tag of what is asked for. */
  etag?: string;
  /** A longer answer is broken off. */
  mostBytes?: number;
}

export interface Answered {
  status: number;
  /** Undefined when the answer is not JSON. */
  body: unknown;
  retryAfter?: string;
  etag?: string;
}

async function* upTo(mostBytes: number, response: IncomingMessage): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of response) {
    bytes += chunk.length;
    if (bytes > mostBytes) throw new Error(`its answer is over ${mostBytes} bytes`);
    yield chunk;
  }
}

/** Rejects when no whole answer came. */
export async function send(url: string, sending: Sending, agent?: false): Promise<Answered> {
  const { body, token, signal, etag, mostBytes = Infinity, timeoutMs = 15_000 } = sending;
  const { request } = await (url.startsWith("https:") ? import("node:https") : import("node:http"));
  const headers = {
    "content-type": "application/json",
    "user-agent": "spirelink",
    ...(token && { authorization: `Bearer ${token}` }),
    ...(etag && { "if-none-match": etag }),
  };
  const mayHaveProxy = Object.keys(process.env).some((name) => /_proxy$/i.test(name));
  const proxy = mayHaveProxy ? await (await import("./proxy.ts")).throughProxy(url, timeoutMs, signal) : undefined;
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(
      url,
      { method: body ? "POST" : "GET", headers, signal, timeout: timeoutMs, agent: proxy?.agent ?? agent },
      resolve,
    );
    proxy?.watch(outgoing, reject);
    outgoing
      .on("error", reject)
      .on("timeout", () => outgoing.destroy(Object.assign(new Error("timed out"), { code: "ETIMEDOUT" })));
    outgoing.end(JSON.stringify(body));
  });
  const answer = await json(upTo(mostBytes, response)).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  const { etag: tag, "retry-after": retryAfter } = response.headers;
  return { status: response.statusCode ?? 0, body: answer, etag: tag, retryAfter };
}

export const isTimeout = (error: unknown): boolean =>
  [error, (error as Error).cause].some((each) => (each as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT");

/** For a request that is safe to repeat. The retry has a new connection: a kept one may have been closed. */
export async function sendTwice(url: string, sending: Sending): Promise<Answered> {
  const first = await send(url, sending).catch((error: unknown) => {
    // Only a write is worth a second wait: its answer may be all that was lost.
    if (isTimeout(error) && !sending.body) throw error;
  });
  return first && first.status < 500 ? first : send(url, sending, false);
}
