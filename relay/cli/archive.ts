import { resolve } from "node:path";
import { isPassing, reach, syncNow } from "../cloud/account.ts";
import { exportTo, importInto, readArchive } from "../cloud/archive.ts";
import { unfinishedMoves } from "../cloud/move.ts";
import { Failure } from "../failure.ts";
import { say, warn } from "../terminal.ts";
import type { AccountOptions } from "./options.ts";
import { progress } from "./progress.ts";

export async function exportAccount(given: string | undefined, options: AccountOptions): Promise<void> {
  // To the second, so that an export never replaces an earlier one unasked.
  const file = resolve(given?.trim() || `spirelink-${new Date().toISOString().slice(0, 19).replace(/\D/g, "-")}.json`);
  const [client, { tally, total }] = [await reach(options), progress("Exported")];
  function missing(cause: string): void {
    warn(`What the Worker has not taken in yet will be missing from the file. ${cause}`);
    process.exitCode = 1;
  }
  await syncNow(client, options).catch((error: Error) => {
    if (!isPassing(error)) throw error;
    missing(error.message);
  });
  if ((await unfinishedMoves(client)).length > 0) missing("A move is paused; `spirelink sync` goes on with it.");
  await exportTo(file, client, tally);
  say(`Exported ${total()} to ${file}.`);
}

export async function importAccount(file: string, options: AccountOptions): Promise<void> {
  const archive = await readArchive(resolve(file.trim()));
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
