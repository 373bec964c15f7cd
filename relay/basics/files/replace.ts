// Renaming, and replacing a file whole. Windows refuses a rename while a reader or a virus scanner has either file open.
import { randomUUID } from "node:crypto";
import { createWriteStream, writeFileSync } from "node:fs";
import { realpath, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import stubborn from "stubborn-fs";
import { TaskQueue } from "../task-queue.ts";

export type Contents = string | Buffer | Iterable<string> | AsyncIterable<string | Buffer>;

/** Elsewhere the same errors mean a missing permission, which waiting does not cure. */
const retryFor = (ms: number): { timeout: number } => ({ timeout: process.platform === "win32" ? ms : 0 });

export const rename = (from: string, to: string): Promise<void> => stubborn.retry.rename(retryFor(5000))(from, to);

async function replace(path: string, contents: Contents): Promise<void> {
  // A link stays a link.
  const file = await realpath(path).catch(() => path);
  const draft = `${file}.${randomUUID()}.draft`;
  const parts = typeof contents === "string" || Buffer.isBuffer(contents) ? [contents] : contents;
  try {
    await pipeline(parts, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}

const queues = new Map<string, TaskQueue>();

/** If it fails, the earlier file stays. Writes to one path land in order, even when the first has to wait. */
export function replaceFile(path: string, contents: Contents): Promise<void> {
  const queue = queues.get(path) ?? new TaskQueue();
  queues.set(path, queue);
  return queue.add(() => replace(path, contents).finally(() => queue.hasWaiting || queues.delete(path)));
}

/** For a caller that holds a lock. It blocks the thread, so it gives up sooner. */
export function replaceFileSync(path: string, text: string): void {
  writeFileSync(`${path}.draft`, text, { mode: 0o600, flush: true });
  stubborn.retry.renameSync(retryFor(500))(`${path}.draft`, path);
}
