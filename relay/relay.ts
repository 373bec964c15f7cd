// Serves the relay on loopback.

import { randomUUID } from "node:crypto";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { version } from "../package.json";
import { withSecret } from "./access/access.ts";
import { loopbackOnly } from "./access/guard.ts";
import { announceRelay, type Greeted, greetRelay, relayUrl, withdrawRelay } from "./access/presence.ts";
import { Failure } from "./basics/failure.ts";
import { withStartLock } from "./basics/files/start-lock.ts";
import { warn } from "./basics/terminal.ts";
import { inTerminalWords } from "./basics/terminal-words.ts";
import { faultTeller } from "./driver/faults.ts";
import { summaryOf } from "./driver/status-text.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { acceptPages, pageRoutes } from "./page/routes.ts";
import { listenNear, lossOf, type Moved } from "./port.ts";
import { linesFor, type ServiceOptions, type Services, startServices } from "./services.ts";
import { spireTalkRoutes } from "./spiretalk/routes.ts";

export interface RelayOptions extends ServiceOptions {
  /** 0 takes a free port. One that cannot be had is exchanged for another. */
  port: number;
  /** Keeps memories on this machine, from now on, unless they are kept elsewhere. */
  withHost?: boolean;
}

export interface Relay {
  url: string;
  /** The page's address, with the secret. */
  link: string;
  moved: Moved | undefined;
  services: Services;
  server: Server;
  stop(): Promise<void>;
}

const MOST_BODY_BYTES = 1024 * 1024;

function routes(services: Services, identity: () => object, ownPort: () => number): Hono {
  const { access, dataDir, host, journal, learner, watch, saves, communicationMod } = services;
  return new Hono()
    .use(loopbackOnly)
    .use(
      bodyLimit({
        maxSize: MOST_BODY_BYTES,
        onError: (c) => c.text(`Refused: a body may be ${MOST_BODY_BYTES} bytes at most.`, 413),
      }),
    )
    .get("/health", async (c) => {
      const challenge = c.req.query("challenge");
      const hasSecret = access.admits(c.req.raw);
      const status = services.status(hasSecret);
      return c.json({
        status: "ok",
        version,
        ...identity(),
        proof: challenge && (await access.prove(ownPort(), challenge)),
        host: host.status.state === "starting" ? host.status.step : host.status.state,
        ...status,
        summary: summaryOf(status),
        stall: status.stall ?? null,
        problems: linesFor(services, hasSecret)
          .flatMap(({ kind, text }) => (kind === "problem" ? [inTerminalWords(text)] : []))
          .slice(-10),
        links: status.links.map(({ traits: { id }, state, ...link }) => ({
          id,
          state: state === "off" ? "fault" : state,
          ...link,
        })),
        ...communicationMod.health(),
      });
    })
    .get("/run", async (c) => {
      // What the player has typed on the page needs the secret.
      const asked = access.admits(c.req.raw) ? c.req.query("offers") : undefined;
      const npc = asked ? (await import("../worker/api/talk.ts")).Npc.safeParse(asked).data : undefined;
      return c.json((await watch(npc)) ?? { run: null });
    })
    .post("/refusals/reload", async (c) =>
      c.json(await learner.reload().then(() => ({ refusals: learner.book.all.length }))),
    )
    .post("/saves/reload", async (c) => c.json(await saves.reload().then(() => ({}))))
    .route("/", communicationMod.routes)
    .route("/v1", spireTalkRoutes({ dataDir, watch, tell: (text) => journal.add("notice", text), warn }))
    .on(["GET", "POST"], ["/models", "/chat/completions"], (c) =>
      c.json({ error: { message: "The address must end in /v1." } }, 404),
    )
    .route("/", mcpRoutes(services))
    .route("/", pageRoutes(services));
}

export class AlreadyRunning extends Failure {
  readonly url: string;
  /** Not in the message or a public field, which may be logged. */
  readonly #secret: string | undefined;

  constructor({ url, secret }: Greeted) {
    super("spirelink is already running on this data folder.");
    this.url = url;
    this.#secret = secret;
  }

  get link(): string | undefined {
    return this.#secret && withSecret(this.url, this.#secret);
  }
}

async function serve(options: RelayOptions): Promise<Relay> {
  const { dataDir } = options;
  const running = await greetRelay(dataDir);
  if (running) throw new AlreadyRunning(running);

  const services = await startServices(options);
  const instance = randomUUID();
  const tellFault = faultTeller(services.openJournal);
  let moved: Moved | undefined;
  const ownPort = (): number => (server.address() as AddressInfo).port;
  const app = routes(services, () => ({ instance, moved }), ownPort).onError((error, c) => {
    const { status, text } = tellFault(error);
    // The page and SpireTalk read `error`, and `spirelink mcp` reads the rest.
    return c.req.method === "GET"
      ? c.text(text, status)
      : c.json({ error: { message: text }, text, isError: true }, status);
  });
  // The mod keeps its connection for minutes and never retries, so we must not close it under a push.
  const server: Server = createServer({ keepAliveTimeout: 0 }, getRequestListener(app.fetch));
  const closePages = acceptPages(server, services, tellFault);

  async function stop(): Promise<void> {
    await Promise.all([closePages(), services.close()]);
    // While the port is still ours, so that the file cannot be the next relay's.
    await withdrawRelay(dataDir).catch(() => {});
    // A push that was being held gets its answer before the socket goes.
    await new Promise(setImmediate);
    server.close().closeAllConnections();
  }
  try {
    moved = await listenNear(server, options.port, dataDir);
    if (moved) services.loseCommunicationMod(lossOf(moved));
    const port = ownPort();
    await services.host.resume(options.withHost);
    const reloads = { refusals: () => services.learner.reload(), saves: () => services.saves.reload() };
    await announceRelay(dataDir, { port, instance, pid: process.pid }, reloads);
    const url = relayUrl(port);
    return { url, link: withSecret(url, services.access.secret), moved, services, server, stop };
  } catch (error) {
    await stop().catch(() => {});
    throw error;
  }
}

export const startRelay = (options: RelayOptions): Promise<Relay> =>
  withStartLock(options.dataDir, () => serve(options));
