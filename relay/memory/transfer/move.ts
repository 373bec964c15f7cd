// Copies the account at another Worker into this one. The source is kept, and the copy resumes where it stopped.
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import * as z from "zod";
import { Kind, Pulled } from "../../../worker/api/sync.ts";
import { readRecord, recordsIn, writeRecord } from "../../basics/files/records.ts";
import type { Say } from "../../basics/terminal.ts";
import type { Client } from "../client.ts";
import { FEW_PAGES } from "../sync/copy.ts";
import { exchange } from "../sync/deliver.ts";
import { finishMerges } from "../sync/sync.ts";
import type { Tally } from "./progress.ts";
import { kindsFor, pagesOf, sendRecords, warnOfLeftOut } from "./records.ts";

const Move = z.object({
  from: z.string(),
  /** The source account that the cursors are of. */
  account: z.string().optional(),
  cursors: z.partialRecord(Kind, z.int()),
});
export type Move = z.infer<typeof Move> & { file: string };

const movesOf = ({ folder }: Pick<Client, "folder">): string => join(folder, "moves");

/** The file is the promise: the move is taken up again until it has been deleted. */
export async function planMove(target: Client, from: string): Promise<void> {
  const file = join(movesOf(target), `${encodeURIComponent(from)}.json`);
  if (!existsSync(file)) await writeRecord(file, { from, cursors: {} });
}

/** The file's name says where from, so one that is damaged only starts again. */
export async function unfinishedMoves(target: Pick<Client, "folder">): Promise<Move[]> {
  const moves = (await recordsIn(movesOf(target))).map(async (file) => {
    const anew = { from: decodeURIComponent(basename(file, ".json")), cursors: {} };
    const move = await readRecord(file, Move).catch(() => anew);
    return move ? [{ ...move, file }] : [];
  });
  return (await Promise.all(moves)).flat();
}

export async function copy(
  source: Client,
  target: Client,
  { file, ...move }: Move,
  tally: Tally,
  warn: Say,
): Promise<void> {
  await exchange(source, warn, FEW_PAGES);
  await finishMerges(source);
  if (source.keepsPast) await warnOfLeftOut(source, target);
  const { account } = await source.call("/changes", Pulled);
  const cursors = account === move.account ? move.cursors : {};
  // The source may be written to meanwhile, so the copy ends only with a pass that finds nothing.
  for (let isBehind = true; isBehind; ) {
    isBehind = false;
    for (const kind of kindsFor(source, target))
      for await (const { version, records, cursor } of pagesOf(source, kind, cursors[kind])) {
        await sendRecords(target, version, kind, records, tally);
        cursors[kind] = cursor;
        await writeRecord(file, { ...move, account, cursors });
        isBehind = true;
      }
  }
  await rm(file, { force: true });
}
