// Brings this machine and the account into agreement. It may be cut short anywhere, and run by two processes at once.

import { Progress } from "../../../worker/api/account.ts";
import { History } from "../../../worker/api/memory.ts";
import { BATCH_EDITS, Edited } from "../../../worker/api/sync.ts";
import { fullMessage } from "../../basics/failure.ts";
import { sentences } from "../../basics/message.ts";
import type { Say } from "../../basics/terminal.ts";
import { RefusalBook } from "../../driver/refusal-book.ts";
import type { Client } from "../client.ts";
import { isDeclined, isTemporary, Unreachable } from "../errors.ts";
import { noteSynced } from "../identity.ts";
import { newestRuns } from "../past/list.ts";
import { backUp } from "../transfer/backups.ts";
import { renewSpares } from "../vital-files.ts";
import { inBatches } from "./batches.ts";
import { copyStateIn, readerOf, refreshCopy } from "./copy.ts";
import { exchange } from "./deliver.ts";
import { blankMirror, type Mirror, pull, readMirror, writeMirror } from "./mirror.ts";
import { adoptRefusals, refusalEdits } from "./refusals.ts";

export interface Syncing {
  dataDir: string;
  warn: Say;
  /** Called when the refusal book's files have changed. */
  onRefusals?(): Promise<unknown>;
}

export async function finishMerges(client: Client): Promise<void> {
  while ((await client.call("/account/merge", Progress, {})).more);
}

/** What the day's quota leaves uncounted is counted at a later sync. */
export async function countRuns(client: Client): Promise<void> {
  try {
    while ((await client.call("/stats/count", Progress, {})).more);
  } catch (error) {
    if (!isDeclined(error, "quota")) throw error;
  }
}

/** The characters whose history came from a Worker too old to give the ids by which lines are removed. */
const lackingIds = ({ history }: Mirror): string[] =>
  Object.entries(history).flatMap(([npc, lines]) => (lines.length > 0 && !lines.some(({ id }) => id) ? npc : []));

async function agree(client: Client, mirror: Mirror, { dataDir, warn, onRefusals }: Syncing): Promise<void> {
  const { isMerging, isCounting } = await pull(client, mirror);
  if (isMerging || isCounting)
    try {
      if (isMerging) await finishMerges(client);
      if (client.keepsPast) await countRuns(client);
    } finally {
      await pull(client, mirror);
    }
  for (const npc of new Set([...mirror.behind, ...(client.canForget ? lackingIds(mirror) : [])]))
    if (mirror.characters[npc]?.talks)
      mirror.history[npc] = (await client.call(`/history?npc=${encodeURIComponent(npc)}`, History)).lines;
    else delete mirror.history[npc];
  mirror.behind = [];

  const book = await new RefusalBook(dataDir, warn).load();
  const changes = refusalEdits(book, mirror);
  for await (const edits of inBatches(changes, BATCH_EDITS)) await client.call("/edits", Edited, { edits });
  if (changes.length > 0) await pull(client, mirror);
  if (await adoptRefusals(book, mirror)) await onRefusals?.();
}

export async function sync(client: Client, syncing: Syncing): Promise<{ sent: number; mirror: Mirror }> {
  const [{ dataDir, warn }, { folder }] = [syncing, client];
  // A quota stops only writes, so what can be fetched still is.
  const [delivery] = await Promise.allSettled([exchange(client, warn)]);
  if (delivery.status === "rejected" && (delivery.reason instanceof Unreachable || !isTemporary(delivery.reason)))
    throw delivery.reason;
  // The mirror is read before the book, and written after it: so a refusal never looks forgotten when it is not.
  const mirror = (await readMirror(folder)) ?? blankMirror();
  const summary = (): string =>
    JSON.stringify([
      mirror.form,
      mirror.lacksPast,
      mirror.account,
      mirror.cursor,
      mirror.stamp,
      mirror.agreed,
      mirror.behind,
      lackingIds(mirror),
    ]);
  const before = summary();
  await agree(client, mirror, syncing).finally(() => (summary() === before ? undefined : writeMirror(folder, mirror)));
  if (delivery.status === "rejected") throw delivery.reason;

  const copied = await copyStateIn(folder);
  const state = copied?.seq === mirror.cursor ? copied : await refreshCopy(client, warn);
  await noteSynced(folder);
  await renewSpares(dataDir);
  if (state)
    await backUp(dataDir, folder, readerOf(folder), state).catch((error: unknown) =>
      warn(sentences("No backup was made.", fullMessage(error))),
    );
  return { sent: delivery.value, mirror };
}

export const totalsOf = (mirror: Mirror): { talks: number; runs: number } => ({
  talks: Object.values(mirror.characters).reduce((sum, { talks }) => sum + talks, 0),
  runs: newestRuns(mirror).length,
});
