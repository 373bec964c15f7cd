// What a sync is about to do, kept until it is over, so that the next one can go on from a sync that was cut short.
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../../../basics/files/records.ts";

const Unfinished = z.object({
  /** Digests of the notes on their way to the account, by id. */
  sending: z.record(z.string(), z.string()),
  /** The rest is what the player has yet to be told: first, the ids of the notes that were deleted. */
  deleted: z.array(z.string()),
  /** The ids of notes that stay, though the player may have deleted them from the file. */
  kept: z.array(z.string()).default([]),
  refilled: z.boolean(),
});
export type Unfinished = z.infer<typeof Unfinished>;

export const NOTHING_UNFINISHED: Unfinished = { sending: {}, deleted: [], kept: [], refilled: false };

const pathIn = (stateFolder: string): string => join(stateFolder, "unfinished.json");

export const unfinishedIn = async (stateFolder: string): Promise<Unfinished> =>
  (await readRecord(pathIn(stateFolder), Unfinished).catch(() => undefined)) ?? NOTHING_UNFINISHED;

export function noteUnfinished(stateFolder: string, unfinished: Unfinished): Promise<void> {
  const { sending, deleted, kept, refilled } = unfinished;
  const isEmpty = Object.keys(sending).length === 0 && deleted.length + kept.length === 0 && !refilled;
  return isEmpty ? rm(pathIn(stateFolder), { force: true }) : writeRecord(pathIn(stateFolder), unfinished);
}
