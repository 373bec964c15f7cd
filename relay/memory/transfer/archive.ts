// The export file: one JSON document, with a record on each line. A backup is one, packed with gzip.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip, createGzip } from "node:zlib";
import { JSONParser } from "@streamparser/json";
import * as z from "zod";
import { isForgotten, type MayForget } from "../../../worker/api/forgetting.ts";
import { Carried, ExportedKind, type Kind, RECORDS_VERSION, versionOf } from "../../../worker/api/sync.ts";
import { Failure, messageOf } from "../../basics/failure.ts";
import type { Caller } from "../client.ts";
import { pagesOf } from "./records.ts";

export const FORMAT = "spirelink-export";

export const Archive = z.object({
  format: z.literal(FORMAT, "This is not a file from `spirelink export`"),
  version: z.int().min(1).max(RECORDS_VERSION, "It is from a newer spirelink. Update this one"),
  records: z.partialRecord(ExportedKind, z.array(Carried)),
});
export type Archive = z.infer<typeof Archive>;

/** To the second, so that an export never replaces an earlier one unasked. */
export const archiveName = (): string => `spirelink-${new Date().toISOString().slice(0, 19).replace(/\D/g, "-")}.json`;

const GZIP_OPENING = Buffer.from([0x1f, 0x8b]);

/** By its first bytes, since it may have been renamed. A pipe can be read only once, so it is taken to be plain. */
export async function isPacked(file: string): Promise<boolean> {
  const opening = stat(file).then((found) => (found.isFile() ? buffer(createReadStream(file, { end: 1 })) : undefined));
  return (await opening.catch(() => undefined))?.equals(GZIP_OPENING) ?? false;
}

// In both, a failure comes out of the last stream.
export const packed = (parts: AsyncIterable<string>): AsyncIterable<Buffer> => pipeline(parts, createGzip(), () => {});
export const unpacked = async (file: string): Promise<AsyncIterable<Buffer>> =>
  (await isPacked(file)) ? pipeline(createReadStream(file), createGunzip(), () => {}) : createReadStream(file);

export async function* textOf(
  source: Caller & { keepsPast?: boolean },
  onPage?: (kind: Kind, records: Carried[]) => void,
): AsyncGenerator<string> {
  const kinds = ExportedKind.options.filter((kind) => kind !== "past" || source.keepsPast !== false);
  yield `{\n  "format": "${FORMAT}",\n  "version": ${Math.max(...kinds.map(versionOf))},\n  "records": {`;
  const bonds = new Map<string, MayForget>();
  const isKept = ({ id, body }: Carried): boolean =>
    !isForgotten(bonds.get(id.split("/")[0] ?? ""), (body as { at: number }).at);
  for (const [at, kind] of kinds.entries()) {
    yield `${at > 0 ? "," : ""}\n    "${kind}": [`;
    let comma = "";
    for await (const { version, records: all } of pagesOf(source, kind)) {
      if (version > RECORDS_VERSION) throw new Failure("The server is newer than this spirelink. Update it to export.");
      if (kind === "bonds") for (const { id, body } of all) bonds.set(id, body as MayForget);
      // Like all that was deleted, a forgotten visit stays out of a file that the player may pass on.
      const records = kind === "visits" ? all.filter(isKept) : all;
      if (records.length === 0) continue;
      yield comma + records.map((record) => `\n      ${JSON.stringify(record)}`).join(",");
      comma = ",";
      onPage?.(kind, records);
    }
    yield comma ? "\n    ]" : "]";
  }
  yield "\n  }\n}\n";
}

/** A file's records in its own order, a few at a time, so that its size costs no memory. */
export async function* partsOf(file: string): AsyncGenerator<Archive> {
  const parser = new JSONParser({ paths: ["$.format", "$.version", "$.records.*.*"], keepStack: false });
  const head: Record<string, unknown> = {};
  let records: Record<string, unknown[]> = {};
  parser.onValue = ({ value, key, stack }) => {
    const kind = stack[2]?.key;
    if (kind === undefined) head[String(key)] = value;
    else records[kind] = [...(records[kind] ?? []), value];
  };
  try {
    for await (const chunk of await unpacked(file)) {
      parser.write(chunk);
      if (Object.keys(records).length > 0) yield Archive.parse({ ...head, records });
      records = {};
    }
    if (!parser.isEnded) throw new Error("it is cut short");
    Archive.parse({ ...head, records });
  } catch (error) {
    throw new Failure(
      `Could not read ${file}: ${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`,
    );
  }
}
