// A small file that an account depends on has a spare beside it, so that losing any one file loses nothing.

import { readFile, rm } from "node:fs/promises";
import type * as z from "zod";
import type { FileFailure } from "../failure.ts";
import { Damaged } from "./damaged.ts";
import { readRecord, writeRecord } from "./records.ts";
import { replaceFile } from "./replace.ts";

export const SPARE = ".spare";

export async function writeWithSpare(path: string, value: unknown): Promise<void> {
  for (const file of [path, path + SPARE]) await writeRecord(file, value);
}

export async function removeWithSpare(path: string): Promise<void> {
  for (const file of [path + SPARE, path]) await rm(file, { force: true, maxRetries: 3 });
}

export const readSpare = <T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> =>
  readRecord(path + SPARE, schema).catch(() => undefined);

/** The spare stands in for a missing file. A damaged one may have been edited by hand, so that is an error. */
export async function readWithSpare<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const record = await readRecord(path, schema).catch(({ why }: FileFailure) => {
    throw new Damaged(path, why);
  });
  return record ?? readSpare(path, schema);
}

/** For a file that was written with none, or edited by hand. */
export async function renewSpare(path: string, schema: z.ZodType): Promise<void> {
  const [bytes, spare] = await Promise.all([readFile(path), readFile(path + SPARE).catch(() => undefined)]);
  if (!spare?.equals(bytes) && (await readRecord(path, schema))) await replaceFile(path + SPARE, bytes);
}
