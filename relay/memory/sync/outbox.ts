// Run events and edits that a Worker has not yet acknowledged, one file each. Their names sort in the order of writing.
import { mkdir, rename } from "node:fs/promises";
import { basename, join } from "node:path";
import type { RunEvent } from "../../../worker/api/run.ts";
import type { Edit } from "../../../worker/api/sync.ts";
import { recordsIn, writeRecord } from "../../store/records.ts";

type Letter = { event: RunEvent } | { edit: Edit };
/** Gives the file. */
type Post = (server: string, letter: Letter, at?: number) => Promise<string>;

export const outboxOf = (dataDir: string, server: string): string =>
  join(dataDir, "outbox", encodeURIComponent(server));

/** Oldest first. */
export async function waitingFiles(dataDir: string, ...servers: string[]): Promise<string[]> {
  const files = await Promise.all(servers.map((server) => recordsIn(outboxOf(dataDir, server))));
  return files.flat().sort((a, b) => (basename(a) < basename(b) ? -1 : 1));
}

export function openOutbox(dataDir: string): Post {
  let last: number | undefined;
  return async (server, letter, at = Date.now()) => {
    last ??= Number.parseInt(basename((await waitingFiles(dataDir, server)).at(-1) ?? "0"), 10) || 0;
    // A clock that is set back must not put a letter before those that wait already.
    last = Math.max(last + 1, at);
    const { id } = "event" in letter ? letter.event : letter.edit;
    const file = join(outboxOf(dataDir, server), `${String(last).padStart(15, "0")}-${id}.json`);
    await writeRecord(file, { at, ...letter });
    return file;
  };
}

export async function readdress(dataDir: string, from: string, to: string): Promise<void> {
  for (const file of await waitingFiles(dataDir, from)) {
    await mkdir(outboxOf(dataDir, to), { recursive: true, mode: 0o700 });
    await rename(file, join(outboxOf(dataDir, to), basename(file))).catch((error: NodeJS.ErrnoException) => {
      // The other process has sent it or moved it.
      if (error.code !== "ENOENT") throw error;
    });
  }
}
