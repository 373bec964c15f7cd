// A backup a day, made from the copy. Each is an export, so importing one brings back what it has.
import { mkdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathsIn, writeInParts } from "../../basics/files/records.ts";
import type { Caller } from "../client.ts";
import type { CopyState } from "../database/copy.ts";
import { packed, textOf } from "./archive.ts";

/** The latest few, and the last of each of the months before them. */
const KEPT = { latest: 7, months: 3 };
/** Its number, which orders it whatever the clock says; when it was made (UTC); and which state of which account it holds. */
const NAME = /^(\d{6})-(\d{4}-\d\d-\d\d)-(\d{6})-(\w+)\.json\.gz$/;

function named(file = ""): { number: number; day: string; time: string; state: string } {
  const [, number = 0, day = "", time = "", state = ""] = NAME.exec(basename(file)) ?? [];
  return { number: Number(number), day, time, state };
}

export interface Backup {
  file: string;
  at: number;
  bytes: number;
}

export const backupsOf = (dataDir: string, folder: string): string => join(dataDir, "backups", basename(folder));

/** Newest first. */
const filesIn = async (backupFolder: string): Promise<string[]> =>
  (await pathsIn(backupFolder))
    .filter((file) => NAME.test(basename(file)))
    .sort()
    .reverse();

export const newestBackup = async (dataDir: string, folder: string): Promise<string | undefined> =>
  (await filesIn(backupsOf(dataDir, folder)))[0];

async function backupAt(file: string): Promise<Backup> {
  const { day, time } = named(file);
  return { file, at: Date.parse(`${day}T${time.replace(/(..)(..)/, "$1:$2:")}Z`), bytes: (await stat(file)).size };
}

/** Of every account that this data folder has had, newest first for each. */
export async function listBackups(dataDir: string): Promise<Backup[]> {
  const byAccount = (await pathsIn(join(dataDir, "backups"))).map(async (backupFolder) =>
    Promise.all((await filesIn(backupFolder).catch(() => [])).map(backupAt)),
  );
  return (await Promise.all(byAccount)).sort(([a], [b]) => (b?.at ?? 0) - (a?.at ?? 0)).flat();
}

function surplusIn(files: string[]): string[] {
  const monthOf = (file?: string): string => named(file).day.slice(0, 7);
  const older = files.slice(KEPT.latest);
  const monthly = older.filter((file, at) => monthOf(file) !== monthOf(files[KEPT.latest + at - 1]));
  return older.filter((file) => !monthly.slice(0, KEPT.months).includes(file));
}

/** Only of a whole copy that has changed, so that idle days push no backup out. */
export async function backUp(
  dataDir: string,
  folder: string,
  copy: Caller,
  { account, seq, isWhole }: CopyState,
  { evenIfRecent = false } = {},
): Promise<void> {
  const [backupFolder, now] = [backupsOf(dataDir, folder), new Date().toISOString()];
  const [day, state] = [now.slice(0, 10), `${account.replace(/\W/g, "").slice(0, 8)}_${seq}`];
  const last = named(await newestBackup(dataDir, folder));
  if (!isWhole || seq === 0 || last.state === state || (last.day === day && !evenIfRecent)) return;
  await mkdir(backupFolder, { recursive: true, mode: 0o700 });
  const number = String(last.number + 1).padStart(6, "0");
  const name = `${number}-${day}-${now.slice(11, 19).replaceAll(":", "")}-${state}.json.gz`;
  await writeInParts(join(backupFolder, name), packed(textOf(copy)));
  // What a killed backup has left goes too.
  const drafts = (await pathsIn(backupFolder)).filter(
    (file) => file.endsWith(".draft") && !basename(file).includes(day),
  );
  for (const file of [...surplusIn(await filesIn(backupFolder)), ...drafts]) await rm(file, { force: true });
}
