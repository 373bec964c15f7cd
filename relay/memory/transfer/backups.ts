// A backup a day, made from the copy. Each is an export, so importing one brings back what it has.
import { mkdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import type { CopyState } from "../../database/copy.ts";
import { pathsIn, writeInParts } from "../../store/records.ts";
import type { Caller } from "../client.ts";
import { textOf } from "./archive.ts";

/** The latest few, and the last of each of the months before them. */
const KEPT = { latest: 7, months: 3 };
/** When it was made (UTC), and which state of which account it holds. */
const NAME = /^(\d{4}-\d\d)-\d\d-\d{6}-(\w+)\.json\.gz$/;

export interface Backup {
  file: string;
  at: number;
  bytes: number;
}

export const backupsOf = (dataDir: string, folder: string): string => join(dataDir, "backups", basename(folder));

/** Newest first. */
const filesIn = async (shelf: string): Promise<string[]> =>
  (await pathsIn(shelf))
    .filter((file) => NAME.test(basename(file)))
    .sort()
    .reverse();

/** Of every account that this data folder has had, newest first. */
export async function listBackups(dataDir: string): Promise<Backup[]> {
  const shelves = await pathsIn(join(dataDir, "backups"));
  const files = (await Promise.all(shelves.map((shelf) => filesIn(shelf).catch(() => [])))).flat();
  const backups = files.map(async (file) => {
    const at = Date.parse(basename(file).replace(/-(\d\d)(\d\d)(\d\d)-.*/, "T$1:$2:$3Z"));
    return { file, at, bytes: (await stat(file)).size };
  });
  return (await Promise.all(backups)).sort((a, b) => b.at - a.at);
}

function surplusIn(files: string[]): string[] {
  const monthOf = (file = ""): string | undefined => NAME.exec(basename(file))?.[1];
  const older = files.slice(KEPT.latest);
  const monthly = older.filter((file, at) => monthOf(file) !== monthOf(files[KEPT.latest + at - 1]));
  return older.filter((file) => !monthly.slice(0, KEPT.months).includes(file));
}

/** Only of an account that has changed, so that idle days push no backup out. */
export async function backUp(
  dataDir: string,
  folder: string,
  copy: Caller,
  { account, seq }: CopyState,
  { evenIfRecent = false } = {},
): Promise<void> {
  const [shelf, now] = [backupsOf(dataDir, folder), new Date().toISOString()];
  const [day, state] = [now.slice(0, 10), `${account.replace(/\W/g, "").slice(0, 8)}_${seq}`];
  const names = (await filesIn(shelf)).map((file) => basename(file));
  const isRecent = !evenIfRecent && names.some((name) => name.startsWith(day));
  if (seq === 0 || isRecent || NAME.exec(names[0] ?? "")?.[2] === state) return;
  await mkdir(shelf, { recursive: true, mode: 0o700 });
  const name = `${day}-${now.slice(11, 19).replaceAll(":", "")}-${state}.json.gz`;
  // A failure comes out of the last stream.
  await writeInParts(
    join(shelf, name),
    pipeline(textOf(copy), createGzip(), () => {}),
  );
  // What a killed backup has left goes too.
  const drafts = (await pathsIn(shelf)).filter((file) => file.endsWith(".draft") && !basename(file).startsWith(day));
  for (const file of [...surplusIn(await filesIn(shelf)), ...drafts]) await rm(file, { force: true });
}
