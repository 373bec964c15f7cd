// The page's way in. All of it loads on first use, so that a relay with no page open stays small.
import type { Server } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { refusalOf } from "../access/guard.ts";
import type { Services } from "../services.ts";
import type { PageApp } from "./app.ts";
import type { Live } from "./live.ts";

export function pageRoutes(services: Services): Hono {
  let app: Promise<PageApp> | undefined;
  return new Hono().on(["GET", "POST"], ["/", "/page/*"], async (c) => {
    app ??= import("./app.ts").then(({ pageApp }) => pageApp(services));
    return (await app).fetch(c.req.raw, c.env as HttpBindings);
  });
}

/** Gives the function that hangs up on every page. */
export function acceptPages(
  server: Server,
  services: Services,
  tellFault: (error: unknown) => void,
): () => Promise<void> {
  let live: Promise<Live> | undefined;
  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => {});
    const status = refusalOf(request.headers.host, request.headers.origin)
      ? "403 Forbidden"
      : request.url === "/page/live"
        ? undefined
        : "404 Not Found";
    if (status) return void socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`);
    live ??= import("./live.ts").then(({ goLive }) => goLive(services));
    try {
      (await live).accept(request, socket, head);
    } catch (error) {
      tellFault(error);
      socket.destroy();
    }
  });
  return async () => (await live?.catch(() => undefined))?.close();
}
