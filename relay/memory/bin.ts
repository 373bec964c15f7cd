// Bringing back what was deleted, replaced or forgotten.
import { randomUUID } from "node:crypto";
import { Bin, type BinItem, type Binned } from "../../worker/api/bin.ts";
import { Failure } from "../basics/failure.ts";
import type { Place } from "./account.ts";
import type { Caller } from "./client.ts";
import { knownFolder } from "./identity.ts";
import { chosenServer, OWN_HOST } from "./servers.ts";
import { copyStateIn } from "./sync/copy.ts";
import { makeEdits } from "./sync/edit.ts";
import { reachOrUseCopy } from "./worker-or-copy.ts";

export const OUTDATED =
  "This server is from an older spirelink, so it keeps nothing that is deleted, and no backup is made of it. Its operator updates it with `spirelink deploy`.";

/** Only a Worker that keeps what is deleted gives a copy, so this can be known offline too. */
export async function isRestorable(place: Place): Promise<boolean> {
  const folder = await knownFolder(place.dataDir, await chosenServer(place));
  return Boolean(folder && (await copyStateIn(folder).catch(() => undefined)));
}

/** An account on this machine always gets a copy, at its next sync. */
export async function isWithoutBackups(place: Place): Promise<boolean> {
  const server = await chosenServer(place);
  return server !== OWN_HOST && Boolean(await knownFolder(place.dataDir, server)) && !(await isRestorable(place));
}

/** Newest first. */
export async function listBin(place: Place): Promise<BinItem[]> {
  const account = await reachOrUseCopy(place);
  if (account.online?.isOutdated) throw new Failure(OUTDATED);
  if (!account.online && !(await isRestorable(place)))
    throw new Failure("The server cannot be reached, and this machine has no copy of your account to restore from.");
  return binOf(account);
}

export async function binOf(account: Caller): Promise<BinItem[]> {
  const all: BinItem[] = [];
  for (let skip: number | undefined = 0; skip !== undefined; ) {
    const { items, next }: Bin = await account.call(`/bin?skip=${skip}`, Bin);
    all.push(...items);
    skip = next;
  }
  return all;
}

/** Those that "restore every deleted note" means. A line or a whole bond comes back only by name. */
export const deletedNotes = (items: BinItem[]): BinItem[] => items.filter(({ why, note }) => why === "deleted" && note);

/** Given newest first, they go back in their old order. */
export const restore = (items: Binned[], place: Place): Promise<void> =>
  makeEdits(
    items.toReversed().map((item) => ({ id: randomUUID(), kind: "restore", item })),
    place,
  );
