// What a Worker has not yet acknowledged, one file each. Their names sort in the order of writing.
import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { RunEvent } from "../../../worker/api/run.ts";
import type { Edit } from "../../../worker/api/sync.ts";
import { pathsIn, writeRecord } from "../../basics/files/records.ts";
import { rename } from "../../basics/files/replace.ts";
import { removeWithSpare, SPARE, writeWithSpare } from "../../basics/files/spares.ts";
import type { Changes } from "../database/offline.ts";

/** `records` are what a turn that was taken offline has changed. */
export type OutboxItem = { event: RunEvent } | { edit: Edit } | { records: Changes };
/** Gives the file. */
type Post = (server: string, item: OutboxItem, at?: number) => Promise<string>;

export const outboxOf = (dataDir: string, server: string): string =>
  join(dataDir, "outbox", encodeURIComponent(server));

/** Oldest first. One of which only the spare is left counts too. */
export async function waitingFiles(dataDir: string, ...servers: string[]): Promise<string[]> {
  const paths = (await Promise.all(servers.map((server) => pathsIn(outboxOf(dataDir, server))))).flat();
  const files = paths.map((path) => (path.endsWith(SPARE) ? path.slice(0, -SPARE.length) : path));
  return [...new Set(files)]
    .filter((file) => file.endsWith(".json"))
    .sort((a, b) => (basename(a) < basename(b) ? -1 : 1));
}

const numberOf = (file: string): number => Number.parseInt(basename(file), 10) || 0;
const nameOf = (number: number, id: string): string => `${String(number).padStart(15, "0")}-${id}.json`;

export function openOutbox(dataDir: string): Post {
  let last: number | undefined;
  return async (server, item, at = Date.now()) => {
    last ??= numberOf((await waitingFiles(dataDir, server)).at(-1) ?? "");
    // A clock that is set back must not put an item before those that wait already.
    last = Math.max(last + 1, at);
    const file = join(outboxOf(dataDir, server), nameOf(last, randomUUID()));
    // A run has hundreds of events, and each repeats most of the one before.
    await ("event" in item ? writeRecord : writeWithSpare)(file, { at, ...item });
    return file;
  };
}

/** The new items take the place of the last of the files. Until those are gone, both say the same. */
export async function replaceItems(files: string[], items: OutboxItem[]): Promise<void> {
  const [last = "", id] = [files.at(-1), randomUUID()];
  for (const [at, item] of items.entries()) {
    const name = nameOf(numberOf(last), `${id}-${String(at).padStart(6, "0")}`);
    await writeWithSpare(join(dirname(last), name), { at: Date.now(), ...item });
  }
  for (const file of files) await removeWithSpare(file);
}

export async function readdress(dataDir: string, from: string, to: string): Promise<void> {
  for (const file of from === to ? [] : await waitingFiles(dataDir, from)) {
    await mkdir(outboxOf(dataDir, to), { recursive: true, mode: 0o700 });
    for (const path of [file, file + SPARE])
      await rename(path, join(outboxOf(dataDir, to), basename(path))).catch((error: NodeJS.ErrnoException) => {
        // It has no spare, or the other process has sent it or moved it.
        if (error.code !== "ENOENT") throw error;
      });
  }
}
