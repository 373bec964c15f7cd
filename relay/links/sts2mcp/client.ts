// Requests to the mod, through node:http because one fork refuses a header that fetch adds.
import { Agent, request } from "node:http";
import type { Post } from "./actions.ts";
import { PACES } from "./paces.ts";

const USUAL_PORT = 15526;
export const MOST_BYTES = 4 * 1024 * 1024;

type Route = "/" | "/api/v1/singleplayer" | "/api/v1/multiplayer" | "/api/v1/profile";

/** `body` is undefined if it was not JSON. */
export type Answer = { status: number; body: unknown } | { status: "absent" | "silent" | "too large"; body?: never };

function jsonIn(chunks: Buffer[]): unknown {
  try {
    // TextDecoder drops a BOM.
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}

export class Client {
  readonly port: number;
  /** One socket, so one request at a time: the mod loses requests that crowd into a frame. */
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 1 });
  #closed = false;

  constructor(port = USUAL_PORT) {
    this.port = port;
  }

  get(route: Route): Promise<Answer> {
    return this.#ask(route);
  }

  /** Only ever to the route that the mod itself closes in co-op. */
  post(post: Post): Promise<Answer> {
    return this.#ask("/api/v1/singleplayer", JSON.stringify(post));
  }

  close(): void {
    this.#closed = true;
    this.#agent.destroy();
  }

  #ask(path: Route, body?: string): Promise<Answer> {
    if (this.#closed) return Promise.resolve({ status: "absent" });
    // A character that no header may hold would throw.
    const token = process.env.SPIRELINK_STS2MCP_TOKEN?.replace(/[^!-~]/g, "");
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    };
    const method = body ? "POST" : "GET";
    return new Promise((resolve) => {
      const asking = request({ host: "127.0.0.1", port: this.port, path, method, headers, agent: this.#agent });
      const timer = setTimeout(() => fail("silent"), PACES.request);
      function fail(status: Extract<Answer["status"], string>): void {
        clearTimeout(timer);
        resolve({ status });
        asking.destroy();
      }
      asking.on("error", ({ code }: NodeJS.ErrnoException) => fail(code === "ECONNREFUSED" ? "absent" : "silent"));
      asking.on("response", (response) => {
        const chunks: Buffer[] = [];
        let size = 0;
        response.on("error", () => fail("silent"));
        response.on("data", (chunk: Buffer) => {
          size += chunk.length;
          if (size > MOST_BYTES) fail("too large");
          else chunks.push(chunk);
        });
        response.on("end", () => {
          clearTimeout(timer);
          resolve({ status: response.statusCode ?? 0, body: jsonIn(chunks) });
        });
      });
      asking.end(body);
    });
  }
}
