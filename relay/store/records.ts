// One JSON file a record, renamed into place, so that the CLI and the relay can share a folder with no lock.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { Failure, messageOf } from "../failure.ts";

export async function writeRecord(path: string, value: unknown): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFileAtomic(path, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600 });
  } catch (error) {
    throw new Failure(`Could not write ${path}: ${messageOf(error)}`);
  }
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
      throw new Failure(`Could not read ${path}: it is not UTF-8 text. Save it as UTF-8.`);
    // JSON.parse quotes the text around its fault, and a record may hold a token.
    const cause =
      error instanceof SyntaxError ? `it is not valid JSON${isSecret ? "" : `. ${error.message}`}` : messageOf(error);
    throw new Failure(`Could not read ${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : cause}`);
  }
}

/** None, for a folder that is not there yet. */
export const pathsIn = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? (await readdir(folder)).map((name) => join(folder, name)) : [];
