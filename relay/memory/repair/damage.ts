// Finds the files of a data folder that are empty, damaged or missing. It changes nothing.
import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { readRecord } from "../../basics/files/records.ts";
import { SPARE } from "../../basics/files/spares.ts";
import { type Message, sentences } from "../../basics/message.ts";
import { readPreferences } from "../../driver/preferences.ts";
import { closeDatabases, inDatabase } from "../database/thread.ts";
import { followingFile, readFollowing } from "../following/files.ts";
import { databaseIn, hasDatabase, membersIn, oldDatabaseIn, oldFolderIn } from "../host/own.ts";
import { hostFolder, memberAt, tokenIn } from "../identity.ts";
import { readModelSettings } from "../model/choice.ts";
import { consentFile, readConsent } from "../saves/consent.ts";
import { readHost } from "../servers.ts";
import { copyIn } from "../sync/copy.ts";
import { readMirror } from "../sync/mirror.ts";
import { accountFolders, vitalFiles } from "../vital-files.ts";

export const Members = z.record(z.string(), z.array(z.record(z.string(), z.unknown())));

export const fails = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => false,
    () => true,
  );

/** Whether the rest of the folder shows that this file was there. */
function isExpected(dataDir: string, file: string): boolean {
  const name = basename(file);
  if (existsSync(file + SPARE) || name === "identity.json") return true;
  if (name === "host.json") return hasDatabase(dataDir);
  return name === "member.json" && existsSync(join(dirname(file), "mirror.jsonl"));
}

export async function damagedVitalFiles(dataDir: string): Promise<[string, z.ZodType][]> {
  const found = (await vitalFiles(dataDir)).map(async ([file, schema]): Promise<[string, z.ZodType][]> => {
    const isDamaged = existsSync(file) ? await fails(readRecord(file, schema)) : isExpected(dataDir, file);
    return isDamaged ? [[file, schema]] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Those that are made anew once they are out of the way, with what that costs. */
export async function damagedOtherFiles(dataDir: string): Promise<[file: string, cost?: Message][]> {
  const isUnsound = async (file: string): Promise<boolean> => existsSync(file) && !(await inDatabase("isSound", file));
  const copies = (await accountFolders(dataDir)).map(copyIn);
  const checks: [string, Promise<boolean>, Message?][] = [
    [join(dataDir, "preferences.json"), fails(readPreferences(dataDir)), "Choose your mod and potions again."],
    [consentFile(dataDir), fails(readConsent(dataDir)), sentences({ code: "follow_saves" })],
    [join(dataDir, "model", "settings.json"), fails(readModelSettings(dataDir)), "Enter your model and key again."],
    [followingFile(dataDir), fails(readFollowing(dataDir)), sentences({ code: "follow_cards" })],
    [membersIn(dataDir), fails(readRecord(membersIn(dataDir), Members))],
    ...copies.map((file): [string, Promise<boolean>] => [file, isUnsound(file)]),
  ];
  const verdicts = await Promise.all(checks.map(([, isDamaged]) => isDamaged));
  return checks.flatMap(([file, , cost], at): [string, Message?][] => (verdicts[at] ? [[file, cost]] : []));
}

export const ownFolderIn = (dataDir: string): Promise<string | undefined> =>
  readHost(dataDir).then((host) => host && hostFolder(dataDir, host.hostId));

/** This folder's token at its own Worker, if it has an account there. */
export async function ownToken(dataDir: string): Promise<string | undefined> {
  const folder = await ownFolderIn(dataDir);
  return folder && (await memberAt(folder)) && tokenIn(folder);
}

async function isWhole(dataDir: string, database: string, token: string | undefined): Promise<boolean> {
  if (!(await inDatabase("isSound", database))) return false;
  const folder = token && (await ownFolderIn(dataDir));
  if (!token || !folder) return true;
  // A database that has lost its write-ahead log is sound, but old. A copy would make up for that at the next sync.
  const seen = existsSync(copyIn(folder)) ? undefined : await readMirror(folder);
  if (seen && (await inDatabase("isBehind", database, seen.account, seen.cursor))) return false;
  return inDatabase("knowsToken", database, token);
}

export async function hasDamagedDatabase(dataDir: string): Promise<boolean> {
  const [database, token] = [databaseIn(dataDir), await ownToken(dataDir).catch(() => undefined)];
  if (!token && !hasDatabase(dataDir)) return false;
  if (existsSync(database) || !existsSync(oldFolderIn(dataDir))) return !(await isWhole(dataDir, database, token));
  // Opening one with a write-ahead log changes it.
  const scratch = await mkdtemp(join(tmpdir(), "spirelink-doctor-"));
  try {
    await cp(oldFolderIn(dataDir), scratch, { recursive: true });
    const old = await oldDatabaseIn(scratch);
    return !(old && (await isWhole(dataDir, old, token)));
  } finally {
    await closeDatabases();
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
