// One JSON file a record, renamed into place, so that the CLI and the relay can share a folder with no lock.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "zod";
import { Failure, FileFailure, messageOf } from "../failure.ts";
import { type Contents, replaceFile } from "./replace.ts";

export async function writeRecord(path: string, value: unknown): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
  } catch (error) {
    throw new FileFailure("write", path, messageOf(error));
  }
}

/** For a long file: other work goes on between its parts. If they fail, an earlier file is left as it was. */
export async function writeInParts(path: string, parts: Contents): Promise<void> {
  await replaceFile(path, parts).catch((error: unknown) => {
    throw error instanceof Failure ? error : new FileFailure("write", path, messageOf(error));
  });
}

/** Gives undefined when there is no such file. A damaged file is an error, so that nothing overwrites it. */
export async function readRecord<T>(
  path: string,
  schema: z.ZodType<T>,
  { isSecret = true } = {},
): Promise<T | undefined> {
  try {
    // TextDecoder drops the BOM that Notepad may add.
    return schema.parse(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path))));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    if ((error as NodeJS.ErrnoException).code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw new FileFailure("read", path, isSecret ? "it is damaged" : "it is not UTF-8 text. Save it as UTF-8");
    // JSON.parse quotes the text around its fault, and a record may hold a token.
    const cause =
      error instanceof SyntaxError ? `it is not valid JSON${isSecret ? "" : `. ${error.message}`}` : messageOf(error);
    throw new FileFailure("read", path, error instanceof z.ZodError ? z.prettifyError(error) : cause);
  }
}

/** A file that the player has named. */
export async function readNamed<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  const record = await readRecord(path, schema, { isSecret: false });
  if (record === undefined) throw new Failure(`There is no file ${path}.`);
  return record;
}

/** None, for a folder that is not there yet. */
export const pathsIn = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? (await readdir(folder)).map((name) => join(folder, name)) : [];

/** Without drafts, and what has been set aside. */
export const recordsIn = async (folder: string): Promise<string[]> =>
  (await pathsIn(folder)).filter((file) => file.endsWith(".json"));
