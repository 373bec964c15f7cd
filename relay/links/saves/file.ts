// Reads one of the game's files, at once and whole: an open file can keep the game from saving.
import { readFile, stat } from "node:fs/promises";
import type * as z from "zod";
import { Failure, FileFailure, messageOf, systemCause } from "../../basics/failure.ts";

/** A whole run of four players takes a quarter of one. */
const MOST_MEGABYTES = 16;
/** A player's id has 17 digits, which `JSON.parse` would round. */
const NUMERIC_ID = /("(?:player_|net_)?id"\s*:\s*)(\d[\d.e+]*)/gi;

/** For any path or message that is shown, logged or sent. */
export const withoutSteamIds = (text: string): string => text.replace(/\d{17}/g, "<Steam id>");

/** It holds only our schema's keys, and nothing of the file's text. */
export const fieldOf = ({ issues: [issue] }: z.ZodError): string => issue?.path.join(".") ?? "";

/** The file is not there. On Windows that is so for a moment whenever the game saves. */
export class MissingSave extends Failure {}

export const unreadable = (file: string, cause: string): Failure =>
  new FileFailure("read", withoutSteamIds(file), withoutSteamIds(cause));

async function textOf(file: string): Promise<string> {
  const found = await stat(file);
  if (!found.isFile()) throw new Error(found.isDirectory() ? "it is a folder" : "it is not an ordinary file");
  if (found.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB, too large for a save`);
  // TextDecoder drops a BOM.
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  if (!text.trim()) throw new Error("it is empty");
  return text;
}

export async function readJson(file: string): Promise<unknown> {
  try {
    return JSON.parse((await textOf(file)).replace(NUMERIC_ID, '$1"$2"'));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new MissingSave(withoutSteamIds(`There is no file ${file}.`));
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw unreadable(file, "it is not UTF-8 text, as the game writes it");
    // JSON.parse quotes the text around its fault.
    if (error instanceof SyntaxError) throw unreadable(file, "it is damaged or only half written (not valid JSON)");
    throw unreadable(file, systemCause(error as Error) ?? messageOf(error));
  }
}

export interface Format<T> {
  schema: z.ZodType<T>;
  /** Such as "a finished run". */
  name: string;
  /** The last `schema_version` that we know of. */
  newest?: number;
}

const isNewer = (json: unknown, { newest = Infinity }: Format<unknown>): boolean =>
  Object(json).schema_version > newest;

export const versionWarnings = (json: unknown, format: Format<unknown>): string[] =>
  isNewer(json, format) ? ["It is from a newer game than spirelink knows, so some of it may be missed."] : [];

export function parsed<T>(file: string, json: unknown, format: Format<T>): T {
  const { data, error } = format.schema.safeParse(json);
  if (!error) return data;
  const field = fieldOf(error);
  if (!field) throw unreadable(file, `it is not ${format.name} of Slay the Spire 2`);
  const why = isNewer(json, format)
    ? "it is from a newer game than spirelink knows"
    : `it is damaged, or not ${format.name}`;
  throw unreadable(file, `${why} (its field ${field} is missing or wrong)`);
}
