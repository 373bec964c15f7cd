// Bringing back notes and cards that were deleted or replaced.
import { randomUUID } from "node:crypto";
import { Bin, type BinItem, type Binned } from "../../worker/api/bin.ts";
import { Failure } from "../failure.ts";
import type { Place } from "./account.ts";
import { makeEdits } from "./sync/edit.ts";
import { reachOrUseCopy } from "./worker-or-copy.ts";

export const OUTDATED =
  "This Worker is from an older spirelink, so it keeps nothing that is deleted, and no backup is made of it. Its operator updates it with `spirelink deploy`.";

/** Newest first. */
export async function listBin(place: Place): Promise<BinItem[]> {
  const [account, all] = [await reachOrUseCopy(place), [] as BinItem[]];
  if (account.online?.isOutdated) throw new Failure(OUTDATED);
  for (let skip: number | undefined = 0; skip !== undefined; ) {
    const { items, next }: Bin = await account.call(`/bin?skip=${skip}`, Bin);
    all.push(...items);
    skip = next;
  }
  return all;
}

/** Given newest first, they go back in their old order. */
export const restore = (items: Binned[], place: Place): Promise<void> =>
  makeEdits(
    items.toReversed().map((item) => ({ id: randomUUID(), kind: "restore", item })),
    place,
  );
