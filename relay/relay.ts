// Puts the relay together and serves it on loopback.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { version } from "../package.json";
import type { RunEvent } from "../worker/api/run.ts";
import { startCourier } from "./cloud/courier.ts";
import { Driver } from "./driver/driver.ts";
import { type Entry, Journal } from "./driver/journal.ts";
import { Learner } from "./driver/learner.ts";
import { RefusalBook } from "./driver/refusal-book.ts";
import { Failure } from "./failure.ts";
import { loopbackOnly } from "./guard.ts";
import { communicationModLink } from "./links/communication-mod/routes.ts";
import { OBSERVES } from "./links/communication-mod/sightings.ts";
import type { LinkListener } from "./links/link.ts";
import { mcpRoutes } from "./mcp/routes.ts";
import { announceRelay, findRelay, relayUrl, withdrawRelay } from "./presence.ts";
import { MismatchLog } from "./replay/log.ts";
import { startRunTracker } from "./run/tracker.ts";
import { watchProfiles } from "./spiretalk/profile/watch.ts";
import { spireTalkRoutes } from "./spiretalk/routes.ts";
import { say, warn } from "./terminal.ts";

export interface RelayOptions {
  dataDir: string;
  /** 0 takes a free port. */
  port: number;
  autopilot?: boolean;
  /** The Communication Mod is known to be the patched build. */
  patched?: boolean;
  server?: string;
  saveDir?: string;
  /** The game's own folder, where it is not the platform's usual one. */
  gameDir?: string;
  listen(entry: Entry): void;
  herald?(event: RunEvent): void;
}

export interface Relay {
  url: string;
  /** The Worker's address. */
  server: string;
  stop(): Promise<void>;
}

const MOST_BODY_BYTES = 1024 * 1024;

export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { dataDir, port, server: given, patched = false, saveDir } = options;
  const running = await findRelay(dataDir);
  if (running) throw new Failure(`A relay is already running on this data folder, at ${running}.`);

  const [courier, book] = await Promise.all([
    startCourier({
      dataDir,
      server: given,
      warn,
      tell: options.herald && say,
      onRefusals: (): Promise<unknown> => book.flush().then(() => book.load()),
    }),
    new RefusalBook(dataDir, warn, (): void => courier.nudge()).load(),
  ]);
  function record(event: RunEvent): void {
    courier.record(event);
    options.herald?.(event);
  }
  const run = await startRunTracker(dataDir, OBSERVES, record, warn);
  const journal = new Journal(options.listen);
  const learner = new Learner(book, new MismatchLog(dataDir, warn), journal);
  const driver = new Driver(options.autopilot ? "autopilot" : "advice", journal, learner);
  const listener: LinkListener = {
    revise: (fight) => learner.revise(fight),
    witnessed: (transition) => learner.witnessed(transition),
    opened: (opening) => driver.opened(opening),
    fightOver: () => driver.fightOver(),
    rejected: (rejection) => driver.rejected(rejection),
    refused: (fight, play, cause) => driver.refused(fight, play, cause),
    select: (selection) => driver.select(selection),
    problem: (text, unsafe) => driver.problem(text, unsafe),
    sighted: run.sighted,
  };
  const link = communicationModLink(listener, { patched, saveDir });
  const tell = (text: string): void => journal.add("notice", text);
  const profiles = watchProfiles({
    dataDir,
    gameDir: options.gameDir,
    gameIsConnected: () => driver.fight !== undefined,
    tell,
    warn,
  });
  const instance = randomUUID();
  const problems = (): string[] =>
    journal.entries.flatMap(({ kind, text }) => (kind === "problem" ? [text] : [])).slice(-10);

  const app = new Hono()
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
        problems: problems(),
        ...link.health(),
      }),
    )
    .get("/run", (c) => c.json(run.watched() ?? { run: null }))
    .post("/refusals/reload", async (c) => c.json(await learner.reload().then(() => ({ refusals: book.all.length }))))
    .route("/", link.routes)
    .route("/v1", spireTalkRoutes({ dataDir, run, tell, warn }))
    .route("/", mcpRoutes({ driver, journal, learner, run }));

  // The mod keeps its connection for minutes and never retries, so we must not close it under a push.
  const server = createServer({ keepAliveTimeout: 0 }, getRequestListener(app.fetch)).listen(port, "127.0.0.1");
  const closeServices = (): Promise<unknown> =>
    Promise.all([link.close(), profiles.close(), learner.close(), run.close(), courier.close()]);
  await once(server, "listening").catch(async ({ code }: NodeJS.ErrnoException) => {
    await closeServices();
    throw new Failure(
      `Port ${port} ${code === "EADDRINUSE" ? "is already in use" : `cannot be used (${code})`}. Free it, or choose another with --port. The Communication Mod needs 5000.`,
    );
  });
  const bound = (server.address() as AddressInfo).port;

  async function stop(): Promise<void> {
    driver.close();
    // A push that was being held gets its answer before the socket goes.
    await new Promise(setImmediate);
    server.close().closeAllConnections();
    await Promise.all([closeServices(), withdrawRelay(dataDir)]);
  }
  await announceRelay(dataDir, { port: bound, instance }).catch(async (error) => {
    server.close();
    throw error;
  });
  return { url: relayUrl(bound), server: courier.server, stop };
}
