import { resolve } from "node:path";
import { Failure } from "../basics/failure.ts";
import { counted, say, warn, working } from "../basics/terminal.ts";
import { reach, syncNow } from "../memory/account.ts";
import { isWithoutBackups, restore } from "../memory/bin.ts";
import { whereIs } from "../memory/client.ts";
import { archiveName } from "../memory/transfer/archive.ts";
import { listBackups } from "../memory/transfer/backups.ts";
import { exportTo, readyForExport } from "../memory/transfer/export.ts";
import { importInto, type Merged, readArchive } from "../memory/transfer/import.ts";
import { progress } from "../memory/transfer/progress.ts";
import { askAtTerminal } from "./ask.ts";
import type { AccountOptions } from "./options.ts";
import { rowOf } from "./restore.ts";

export async function exportAccount(given: string | undefined, options: AccountOptions): Promise<void> {
  const file = resolve(given || archiveName());
  const [exporting, { tally, total }] = [await readyForExport(options), progress("Exported")];
  for (const gap of exporting.gaps) {
    warn(gap);
    process.exitCode = 1;
  }
  await exportTo(file, exporting, tally);
  say(`Exported ${total()} to ${file}.`);
}

async function merge(file: string, options: AccountOptions): Promise<Merged> {
  const archive = await readArchive(resolve(file));
  const [client, { tally, total }] = [await reach(options), progress("Imported")];
  const merged = await importInto(client, archive, tally).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(
      `The import of ${file} stopped after ${total()}.`,
      error.full,
      "\nImporting it again counts nothing twice.",
    );
  });
  await syncNow(client);
  if (merged.isNew) say(`Merged ${total()} into your account ${whereIs(client)}.`);
  else if (merged.skipped.length === 0) say("Your account has all of that already. Nothing changed.");
  return merged;
}

export async function importAccount(file: string, options: AccountOptions & { restore?: boolean }): Promise<void> {
  const { skipped } = await working(merge(file, options));
  if (skipped.length === 0) return;
  const [items, rows] = [counted(skipped.length, "item"), skipped.map(rowOf).join("\n")];
  if (!options.restore) {
    say(`Skipped ${items} that your account has since deleted or replaced:\n${rows}`);
    if (!/^y(es)?$/.test(await askAtTerminal("Restore them? [y/N] ")))
      return say("To restore them all, import again with --restore. `spirelink restore ID` restores one.");
  }
  await working(restore(skipped.toReversed(), options));
  say(options.restore ? `Restored ${items} that your account had deleted or replaced:\n${rows}` : `Restored ${items}.`);
}

export async function showBackups({ dataDir, json }: AccountOptions): Promise<void> {
  const backups = await listBackups(dataDir);
  if (json) return say(JSON.stringify({ backups }));
  for (const { at, file } of backups) say(`${new Date(at).toLocaleString()}  ${file}`);
  if (backups.length > 0) say("`spirelink import FILE` brings back what one has and your account lacks.");
  if (await isWithoutBackups({ dataDir }))
    say(
      "No backup is being made, since this machine has no copy of your account. A sync fetches one, but a Worker from an older spirelink gives none until its operator runs `spirelink deploy`. Until then, use `spirelink export`.",
    );
  else if (backups.length === 0) say("There is no backup yet. One is made on each day that your memories change.");
}
