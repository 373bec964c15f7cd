// Starts a server in its own process, and measures it from outside.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { build } from "esbuild";
import { NO_GAME } from "../support/no-game.ts";

/** Loaded into the relay and the baseline alike, since no one command reads another process's memory everywhere. */
const REPORT_MEMORY = `data:text/javascript,process.on("message",()=>process.send(process.memoryUsage.rss())).channel.unref()`;

/** Builds one of this folder's programs as the product is built. Gives the file to run. */
export async function bundle(name) {
  const outfile = join(import.meta.dirname, `../../node_modules/.cache/${name}.mjs`);
  const entryPoints = [join(import.meta.dirname, `${name}.ts`)];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm", packages: "external" });
  return outfile;
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const healthy = (url) =>
  new Promise((resolve) => {
    get(`${url}/health`, { agent: false }, (response) => resolve(response.resume().statusCode === 200)).on(
      "error",
      () => resolve(false),
    );
  });

/** `env` can aim a link at a port of the benchmark's own. */
export async function launch(argsFor, env) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const began = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, ...argsFor(port)], {
    env: { ...process.env, ...NO_GAME, ...env },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  while (!(await healthy(url))) {
    if (child.exitCode !== null || performance.now() - began > 20_000) throw new Error("The server did not start.");
    await pause(2);
  }
  return {
    url,
    startMs: performance.now() - began,
    async megabytes() {
      child.send("memory");
      return (await once(child, "message"))[0] / 2 ** 20;
    },
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
