// Brings this machine and the account into agreement. It may be cut short anywhere, and run by two processes at once.
import { Progress } from "../../../worker/api/account.ts";
import { History } from "../../../worker/api/memory.ts";
import { BATCH_EDITS, Edited, Pulled } from "../../../worker/api/sync.ts";
import { RefusalBook } from "../../driver/refusal-book.ts";
import type { Say } from "../../terminal.ts";
import type { Client } from "../client.ts";
import { noteSynced } from "../identity.ts";
import { inBatches } from "./batches.ts";
import { deliver } from "./deliver.ts";
import { blankMirror, type Mirror, readMirror, takePage, writeMirror } from "./mirror.ts";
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

/** Gives whether an account is still being merged in. */
async function pull(client: Client, mirror: Mirror): Promise<boolean> {
  for (;;) {
    const page = await client.call(
      `/changes?account=${encodeURIComponent(mirror.account)}&after=${mirror.cursor}`,
      Pulled,
    );
    takePage(mirror, page);
    if (!page.more) return page.isMerging;
  }
}

async function agree(client: Client, mirror: Mirror, { dataDir, warn, onRefusals }: Syncing): Promise<void> {
  if (await pull(client, mirror)) await finishMerges(client).finally(() => pull(client, mirror));
  for (const npc of mirror.behind.filter((npc) => mirror.characters[npc]?.talks))
    mirror.history[npc] = (await client.call(`/history?npc=${encodeURIComponent(npc)}`, History)).lines;
  mirror.behind = [];

  const book = await new RefusalBook(dataDir, warn).load();
  const changes = refusalEdits(book, mirror);
  for await (const edits of inBatches(changes, BATCH_EDITS)) await client.call("/edits", Edited, { edits });
  if (changes.length > 0) await pull(client, mirror);
  if (await adoptRefusals(book, mirror)) await onRefusals?.();
}

export async function sync(client: Client, syncing: Syncing): Promise<{ sent: number; mirror: Mirror }> {
  // A quota stops only writes, so what can be fetched still is.
  const [delivery] = await Promise.allSettled([deliver(syncing.dataDir, client, syncing.warn)]);
  // The mirror is read before the book, and written after it: so a refusal never looks forgotten when it is not.
  const mirror = (await readMirror(client.folder)) ?? blankMirror();
  const stamp = (): string => JSON.stringify([mirror.account, mirror.cursor, mirror.agreed, mirror.behind]);
  const before = stamp();
  await agree(client, mirror, syncing).finally(() =>
    stamp() === before ? undefined : writeMirror(client.folder, mirror),
  );
  if (delivery.status === "rejected") throw delivery.reason;
  await noteSynced(client.folder);
  return { sent: delivery.value, mirror };
}

export const totalsOf = ({ characters, runs }: Mirror): { talks: number; runs: number } => ({
  talks: Object.values(characters).reduce((sum, { talks }) => sum + talks, 0),
  runs: Object.keys(runs).length,
});
