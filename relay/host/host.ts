// The Worker and its D1 database on this machine, under workerd.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Miniflare, MiniflareOptions } from "miniflare";
import { Failure, messageOf } from "../failure.ts";
import { newSecret } from "../memory/identity.ts";
import { announceHost, readHost } from "../memory/servers.ts";
import { obstacleAt } from "../port.ts";
import { withPatientSignals } from "../signals.ts";
import { DIST } from "../store/dist.ts";
import { oneAtATime } from "../store/start-lock.ts";
import type { Say } from "../terminal.ts";
import { migrate, SQL_WORKER, sqlAt } from "./migrate.ts";
import { runningHost } from "./running.ts";
import { type Downloaded, loadRuntime } from "./runtime.ts";

export interface Host {
  url: string;
  stop(): Promise<void>;
}

/** The same as in wrangler.toml. */
export const COMPATIBILITY_DATE = "2026-04-26";

interface HostOptions {
  dataDir: string;
  port: number;
  /** Takes a free port if that one cannot be had. */
  orAnother?: boolean;
  say: Say;
  downloaded?: Downloaded;
}

export async function startHost({ dataDir, port, orAnother, say, downloaded }: HostOptions): Promise<Host> {
  try {
    const { Miniflare } = await loadRuntime(say, downloaded);
    return await oneAtATime(join(dataDir, "host"), async () => {
      const host = await claimFolder(dataDir);
      // workerd reports a taken port with a native stack trace, and in different words on each platform.
      const code = await obstacleAt(port);
      if (!code || orAnother) return launch(Miniflare, dataDir, code ? 0 : port, host);
      const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be used (${code})`;
      throw new Failure(
        `The Worker's port, ${port}, ${cause}. Free it, or choose another with \`spirelink host --port\`.`,
      );
    });
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Could not start the Worker: ${messageOf(error)}`);
  }
}

interface Claim {
  hostId: string;
  /** The operator's. */
  secret: string;
}

async function claimFolder(dataDir: string): Promise<Claim> {
  const { hostId = randomUUID(), secret = newSecret(), url } = (await readHost(dataDir)) ?? {};
  if (!url) await announceHost(dataDir, { hostId, secret });
  else if (await runningHost(dataDir))
    throw new Failure(`A host is already running on this data folder, at ${url}. Use it, or stop it first.`);
  return { hostId, secret };
}

async function launch(
  Runtime: typeof Miniflare,
  dataDir: string,
  port: number,
  { hostId, secret }: Claim,
): Promise<Host> {
  // Miniflare opens no explorer or inspector and sends no metrics unless asked; `cf: false` stops its one download.
  const common = {
    host: "127.0.0.1",
    cf: false,
    modules: true,
    compatibilityDate: COMPATIBILITY_DATE,
    d1Databases: { DB: "spirelink" },
    d1Persist: join(dataDir, "host", "d1"),
  } satisfies Partial<MiniflareOptions>;
  // The database is migrated behind another Worker, so that nothing is served from an old schema.
  const [runtime, release] = withPatientSignals(
    () => new Runtime({ ...common, port: 0, script: SQL_WORKER, bindings: { KEY: secret } }),
  );
  const stop = (): Promise<void> => runtime.dispose().finally(release);
  try {
    await migrate(sqlAt(await runtime.ready, secret), join(DIST, "migrations"));
    const script = await readFile(join(DIST, "worker.js"), "utf8");
    // A disk has no daily quota to share.
    const CAPS = { recordsPerAccount: Number.MAX_SAFE_INTEGER };
    await runtime.setOptions({
      ...common,
      port,
      script,
      bindings: { HOST_ID: hostId, OPEN_SIGN_UP: true, OPERATOR_SECRET: secret, CAPS },
    });
    const url = (await runtime.ready).origin;
    await announceHost(dataDir, { hostId, secret, url });
    return { url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
