// This folder's Worker on a port, for other data folders on this machine.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { bodyLimit } from "hono/body-limit";
import { Hono } from "hono/tiny";
import { BODY_BYTES } from "../../../worker/api/service.ts";
import { Failure } from "../../basics/failure.ts";
import { withStartLock } from "../../basics/files/start-lock.ts";
import { warn } from "../../basics/terminal.ts";
import { explain } from "../../driver/faults.ts";
import type { HostFiles } from "../database/host.ts";
import { inDatabase } from "../database/thread.ts";
import { announceHost, readHost } from "../servers.ts";
import { ownHost } from "./own.ts";
import { keyOf, prove, provenKey } from "./proof.ts";

export interface Host {
  url: string;
  stop(): Promise<void>;
}

const PASSED_ON = ["host", "origin", "authorization", "content-type"];

const refusal = (status: number, code: string, message: string): Response =>
  Response.json({ error: { code, message } }, { status });

function appFor(host: HostFiles, url: string): Hono {
  const onError = (): Response => refusal(413, "too_large", `A request has at most ${BODY_BYTES} bytes.`);
  return new Hono()
    .use(bodyLimit({ maxSize: BODY_BYTES, onError }))
    .on(["GET", "POST"], "*", async ({ req }) => {
      const { pathname, search, searchParams } = new URL(req.url);
      const { status, body } = await inDatabase("askHost", host, {
        path: pathname + search,
        body: req.method === "POST" ? await req.text() : undefined,
        headers: Object.fromEntries(Object.entries(req.header()).filter(([name]) => PASSED_ON.includes(name))),
      });
      const challenge = pathname === "/health" && status === 200 && searchParams.get("challenge");
      if (!challenge) return Response.json(body, { status });
      const hashes = await inDatabase("hashesOf", host, searchParams.get("device") ?? "");
      return Response.json({ ...(body as object), ...prove(host.secret, url, challenge, hashes) });
    })
    .onError((error) => {
      warn(explain(error));
      return refusal(500, "internal", "The server failed. Its terminal has the cause.");
    });
}

export async function startHost({ dataDir, port }: { dataDir: string; port: number }): Promise<Host> {
  const opened = await ownHost(dataDir);
  // Before it listens, so that a damaged database is named here.
  await inDatabase("askHost", opened, { path: "/health", headers: { host: "127.0.0.1" } });
  const host = { ...opened, isNew: false };
  const { hostId, secret } = host;
  return withStartLock(join(dataDir, "host"), async () => {
    const last = (await readHost(dataDir))?.url;
    if (last && (await provenKey(last, { key: keyOf(secret) }).catch(() => false)))
      throw new Failure(`A host is already running on this data folder, at ${last}. Use it, or stop it first.`);
    const server = createServer();
    await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be used (${code})`;
      throw new Failure(
        `The host's port, ${port}, ${cause}. Free it, or choose another with \`spirelink host --port\`.`,
      );
    });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    server.on("request", getRequestListener(appFor(host, url).fetch));
    const stop = (): Promise<void> => new Promise((done) => server.close(() => done()).closeAllConnections());
    await announceHost(dataDir, { hostId, secret, url }).catch((error: unknown) =>
      stop().then(() => Promise.reject(error)),
    );
    return { url, stop };
  });
}
