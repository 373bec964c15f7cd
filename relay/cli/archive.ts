import { resolve } from "node:path";
import { Failure } from "../failure.ts";
import { reach, syncNow } from "../memory/account.ts";
import { archiveName, exportTo, importInto, readArchive, readyForExport } from "../memory/transfer/archive.ts";
import { progress } from "../memory/transfer/progress.ts";
import { say, warn } from "../terminal.ts";
import type { AccountOptions } from "./options.ts";

export async function exportAccount(given: string | undefined, options: AccountOptions): Promise<void> {
  const file = resolve(given || archiveName());
  const [client, { tally, total }] = [await reach(options), progress("Exported")];
  for (const gap of await readyForExport(client, options)) {
    warn(gap);
    process.exitCode = 1;
  }
  await exportTo(file, client, tally);
  say(`Exported ${total()} to ${file}.`);
}

export async function importAccount(file: string, options: AccountOptions): Promise<void> {
  const archive = await readArchive(resolve(file));
  const [client, { tally, total }] = [await reach(options), progress("Imported")];
  const isNew = await importInto(client, archive, tally).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(
      `The import of ${file} stopped after ${total()}. ${error.message}\nImporting it again counts nothing twice.`,
    );
  });
  await syncNow(client, options);
  say(
    isNew
      ? `Merged ${total()} into your account at ${client.url}.`
      : "Your account has all of that already. Nothing changed.",
  );
}
