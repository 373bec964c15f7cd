// Each machine keeps a whole copy of its account. Offline talks and backups are made from it, and a Worker that has lost
// something is given it back.
import { join } from "node:path";
import { stringify } from "node:querystring";
import { CopyPage, Pulled } from "../../../worker/api/sync.ts";
import { Damaged } from "../../basics/files/damaged.ts";
import { setAside } from "../../basics/files/set-aside.ts";
import type { Say } from "../../basics/terminal.ts";
import type { Caller, Client } from "../client.ts";
import { readAnswer } from "../connection.ts";
import type { CopyState } from "../database/copy.ts";
import { closeDatabases, inDatabase } from "../database/thread.ts";
import { backUp } from "../transfer/backups.ts";
import { kindsFor, pagesOf, sendRecords, warnOfLeftOut } from "../transfer/records.ts";
import { forgetMirror } from "./mirror.ts";
import { salvageIfRestored } from "./salvage.ts";

/** Enough for any usual day. A first copy of a long history is finished by a full sync, while nobody waits to talk. */
export const FEW_PAGES = 4;

export const copyIn = (folder: string): string => join(folder, "copy.sqlite");
export const copyStateIn = (folder: string): Promise<CopyState | undefined> => inDatabase("copyState", copyIn(folder));

/** Answers a GET as the Worker last would have. */
export const readerOf = (folder: string): Caller => ({
  call: async (path, schema) => readAnswer("this machine", schema, await inDatabase("readCopy", copyIn(folder), path)),
});

/** A merge counts nothing twice, so all of it is sent. If this is cut short, it starts again. */
export async function sendCopy(folder: string, target: Client, tally?: (count: number) => void): Promise<void> {
  await warnOfLeftOut(readerOf(folder), target);
  for (const kind of kindsFor(target))
    for await (const { version, records } of pagesOf(readerOf(folder), kind))
      await sendRecords(target, version, kind, records, tally);
}

/** A Worker merges a joining machine's account into the new one, but cannot if it no longer knows that machine. */
export async function sendCopyIfOfAnother(client: Client): Promise<void> {
  const state = await copyStateIn(client.folder);
  if (state && state.account !== (await client.call("/changes", Pulled)).account) await sendCopy(client.folder, client);
}

async function refresh(client: Client, warn: Say, mostPages: number): Promise<CopyState | undefined> {
  const { dataDir, folder } = client;
  const pageAfter = (state?: CopyState): Promise<CopyPage> => {
    const { account = "", stamp = "", cursors = {} } = state ?? {};
    return client.call(`/copy?${stringify({ account, stamp, past: 0, tallies: 0, ...cursors })}`, CopyPage);
  };
  for (let pages = 0; pages < mostPages; pages++) {
    const state = await copyStateIn(folder);
    if (pages === 0 && !state?.isWhole && client.isOwn) await salvageIfRestored(client, warn);
    let page = await pageAfter(state);
    if (state && (!page.follows || page.seq < state.seq)) {
      await backUp(dataDir, folder, readerOf(folder), state, { evenIfRecent: true });
      if (page.account === state.account) {
        warn(
          "The server's database has gone back to an earlier state, or this machine has been away for very long, so it is sending what it has.",
        );
        await sendCopy(folder, client);
        await forgetMirror(folder);
      }
      page = await pageAfter();
    }
    const isNew = Object.values(page.rows).some((rows) => rows.length > 0);
    if (isNew || !page.follows || !state?.isWhole || page.stamp !== state?.stamp)
      await inDatabase("takeRows", copyIn(folder), state, page);
    if (!page.more) return copyStateIn(folder);
  }
  return undefined;
}

/** Gives the copy's state once it is whole. A damaged copy is set aside, and fetched anew. */
export async function refreshCopy(client: Client, warn: Say, mostPages = Infinity): Promise<CopyState | undefined> {
  if (client.isOutdated) return undefined;
  return refresh(client, warn, mostPages).catch(async (error: unknown) => {
    if (!(error instanceof Damaged) || error.file !== copyIn(client.folder)) throw error;
    await closeDatabases();
    await setAside(client.dataDir, error.file);
    return refresh(client, warn, mostPages);
  });
}
