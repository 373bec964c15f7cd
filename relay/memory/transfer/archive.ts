// The export file: one JSON document, with a record on each line.
import { createReadStream, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { Carried, Kind, RECORDS_VERSION } from "../../../worker/api/sync.ts";
import { Failure } from "../../failure.ts";
import { readNamed, writeInParts } from "../../store/records.ts";
import { isPassing, type Place, syncNow } from "../account.ts";
import type { Client } from "../client.ts";
import { unfinishedMoves } from "./move.ts";
import type { Tally } from "./progress.ts";
import { pagesOf, sendRecords } from "./records.ts";

const FORMAT = "spirelink-export";

export const Archive = z.object({
  format: z.literal(FORMAT, "This is not a file from `spirelink export`"),
  version: z.int().min(1).max(RECORDS_VERSION, "It is from a newer spirelink. Update this one"),
  records: z.partialRecord(Kind, z.array(Carried)),
});

/** To the second, so that an export never replaces an earlier one unasked. */
export const archiveName = (): string => `spirelink-${new Date().toISOString().slice(0, 19).replace(/\D/g, "-")}.json`;

/** Sends what waits. Gives the reasons why an export would still lack something. */
export async function readyForExport(client: Client, place: Place): Promise<string[]> {
  const causes: string[] = [];
  await syncNow(client, place).catch((error: Error) => {
    if (!isPassing(error)) throw error;
    causes.push(error.message);
  });
  if ((await unfinishedMoves(client)).length > 0) causes.push("A move is paused; `spirelink sync` goes on with it.");
  return causes.map((cause) => `What the Worker has not taken in yet will be missing from the file. ${cause}`);
}

export async function* textOf(client: Client, tally: Tally): AsyncGenerator<string> {
  yield `{\n  "format": "${FORMAT}",\n  "version": ${RECORDS_VERSION},\n  "records": {`;
  for (const [at, kind] of Kind.options.entries()) {
    yield `${at > 0 ? "," : ""}\n    "${kind}": [`;
    let comma = "";
    for await (const { version, records } of pagesOf(client, kind)) {
      if (version > RECORDS_VERSION) throw new Failure("The Worker is newer than this spirelink. Update it to export.");
      yield comma + records.map((record) => `\n      ${JSON.stringify(record)}`).join(",");
      comma = ",";
      tally(records.length);
    }
    yield comma ? "\n    ]" : "]";
  }
  yield "\n  }\n}\n";
}

/** Gives whether an earlier export is there. No other file is ever replaced, unless it is empty. */
async function isEarlierExport(file: string): Promise<boolean> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return false;
  if (found.isDirectory()) throw new Failure(`${file} is a folder. Name a file in it, such as memories.json.`);
  const opening = found.isFile() ? await text(createReadStream(file, { end: 200 })) : "";
  if (opening.replace(/\s/g, "").startsWith(`{"format":"${FORMAT}"`)) return true;
  throw new Failure(`${file} exists and is not a spirelink export, so it is left as it was. Choose another name.`);
}

/** An export that fails, or finds nothing, leaves an earlier one of that name as it was. */
export async function exportTo(file: string, client: Client, tally: Tally): Promise<void> {
  const isReplacing = await isEarlierExport(file);
  let isEmpty = true;
  async function* parts(): AsyncGenerator<string> {
    yield* textOf(client, (records) => {
      isEmpty = false;
      tally(records);
    });
    // On a new machine, `export` typed for `import` would destroy the only copy.
    if (isEmpty && isReplacing)
      throw new Failure(
        `Your account at ${client.url} is empty, so ${file} is left as it was. Did you mean \`import\`?`,
      );
  }
  await writeInParts(file, parts());
}

export const readArchive = (file: string): Promise<z.infer<typeof Archive>> => readNamed(file, Archive);

/** Gives whether anything was new. */
export async function importInto(
  client: Client,
  { version, records }: z.infer<typeof Archive>,
  tally: Tally,
): Promise<boolean> {
  const changes: boolean[] = [];
  for (const kind of Kind.options) changes.push(await sendRecords(client, version, kind, records[kind] ?? [], tally));
  return changes.includes(true);
}
