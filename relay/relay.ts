// Serves the relay on loopback.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { version } from "../package.json";
import { Failure } from "./failure.ts";
import { loopbackOnly } from "./guard.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { acceptPages, pageRoutes } from "./page/routes.ts";
import { announceRelay, findRelay, relayUrl, withdrawRelay } from "./presence.ts";
import { type ServiceOptions, type Services, startServices } from "./services.ts";
import { spireTalkRoutes } from "./spiretalk/routes.ts";
import { warn } from "./terminal.ts";

export interface RelayOptions extends ServiceOptions {
  /** 0 takes a free port. */
  port: number;
}

export interface Relay {
  url: string;
  services: Services;
  stop(): Promise<void>;
}

const MOST_BODY_BYTES = 1024 * 1024;

function routes(services: Services, instance: string): Hono {
  const { dataDir, driver, journal, learner, run, switchboard, communicationMod } = services;
  return new Hono()
    .use(loopbackOnly)
    .use(
      bodyLimit({
        maxSize: MOST_BODY_BYTES,
        onError: (c) => c.text(`Refused: a body may be ${MOST_BODY_BYTES} bytes at most.`, 413),
      }),
    )
    .get("/health", (c) =>
      c.json({
        status: "ok",
        version,
        instance,
        mode: driver.mode,
        stall: driver.stall ?? null,
        problems: journal.entries.flatMap(({ kind, text }) => (kind === "problem" ? [text] : [])).slice(-10),
        links: switchboard.links.map(({ traits: { id }, status, inCommand }) => ({ id, ...status, inCommand })),
        ...communicationMod.health(),
      }),
    )
    .get("/run", (c) => c.json(run.watched() ?? { run: null }))
    .post("/refusals/reload", async (c) =>
      c.json(await learner.reload().then(() => ({ refusals: learner.book.all.length }))),
    )
    .route("/", communicationMod.routes)
    .route("/v1", spireTalkRoutes({ dataDir, run, tell: (text) => journal.add("notice", text), warn }))
    .route("/", mcpRoutes(services))
    .route("/", pageRoutes(services));
}

export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { dataDir, port } = options;
  const running = await findRelay(dataDir);
  if (running) throw new Failure(`A relay is already running on this data folder, at ${running}.`);

  const services = await startServices(options);
  const instance = randomUUID();
  // The mod keeps its connection for minutes and never retries, so we must not close it under a push.
  const server = createServer({ keepAliveTimeout: 0 }, getRequestListener(routes(services, instance).fetch));
  const closePages = acceptPages(server, services);
  await once(server.listen(port, "127.0.0.1"), "listening").catch(async ({ code }: NodeJS.ErrnoException) => {
    await services.close();
    throw new Failure(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be used (${code})`}. Free it, or choose another with --port. The Communication Mod needs 5000.`,
    );
  });
  const bound = (server.address() as AddressInfo).port;

  async function stop(): Promise<void> {
    await Promise.all([closePages(), services.close()]);
    // A push that was being held gets its answer before the socket goes.
    await new Promise(setImmediate);
    server.close().closeAllConnections();
    await withdrawRelay(dataDir);
  }
  await announceRelay(dataDir, { port: bound, instance }).catch(async (error) => {
    await stop().catch(() => {});
    throw error;
  });
  return { url: relayUrl(bound), services, stop };
}
