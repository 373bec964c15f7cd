import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { DIST } from "../../relay/basics/dist.ts";
import { startHost } from "../../relay/memory/host/host.ts";

export { DIST };

const root = mkdtempSync(join(tmpdir(), "spirelink-"));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 10 }));

/** A data folder that does not exist yet. Many players have a space or an accent in theirs. */
export const newFolder = () => join(root, `é ${randomUUID().slice(0, 8)}`);

/** A file in a new folder. */
export function fileWith(text, name = "file.json") {
  const folder = newFolder();
  mkdirSync(folder);
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** One host for a whole test file. */
export function sharedHost() {
  const host = { dataDir: newFolder(), url: "" };
  beforeAll(async () => {
    const { url, stop } = await startHost({ dataDir: host.dataDir, port: 0 });
    host.url = url;
    return stop;
  });
  return host;
}

/** Runs the built CLI. Its stdin stays open unless `input` is given. */
export function spirelink(args, { input, env, detached } = {}) {
  const noModel = { SPIRELINK_MODEL_URL: "", SPIRELINK_MODEL: "", SPIRELINK_MODEL_KEY: "" };
  const child = spawn(process.execPath, [join(DIST, "spirelink.js"), ...args], {
    env: { ...process.env, ...noModel, ...env },
    detached,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (data) => (output[name] += data));
  if (input !== undefined) child.stdin.on("error", () => {}).end(input);
  return Object.assign(
    once(child, "close").then(([code]) => ({ code, ...output })),
    { child, output },
  );
}

export const runEvent = (run, step = 0) => ({ id: randomUUID(), step, kind: "room_entered", run });
