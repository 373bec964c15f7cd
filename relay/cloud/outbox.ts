// Run events that a Worker has not yet acknowledged. Names start with the time, so they sort in the order of play.
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { RunEvent } from "../../worker/api/run.ts";
import { writeRecord } from "../store/records.ts";

const folderOf = (dataDir: string, server: string): string => join(dataDir, "outbox", encodeURIComponent(server));

export function putInOutbox(dataDir: string, server: string, event: RunEvent, at: number): Promise<void> {
  const name = `${at}-${String(event.step).padStart(8, "0")}-${event.id}.json`;
  return writeRecord(join(folderOf(dataDir, server), name), { at, event });
}

export async function waitingFiles(dataDir: string, server: string): Promise<string[]> {
  const folder = folderOf(dataDir, server);
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names
    .filter((name) => name.endsWith(".json"))
    .sort()
    .map((name) => join(folder, name));
}
