// The export, a page of records at a time: it costs the relay no memory, and a fight never waits for more than a page.
import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { archiveName, textOf } from "../memory/transfer/archive.ts";
import { readyForExport } from "../memory/transfer/export.ts";
import type { Services } from "../services.ts";
import { inPageWords } from "./words.ts";

/** A failure breaks the connection, so that the browser keeps no half of a file. */
export async function sendExport(
  { dataDir, journal }: Services,
  name: string | undefined,
  response: ServerResponse,
): Promise<void> {
  try {
    const { source } = await readyForExport({ dataDir });
    response.writeHead(200, {
      "Content-Type": "application/json",
      "Content-Disposition": `attachment; filename="${name?.match(/^[\w.-]+$/) ?? archiveName()}"`,
      "Cache-Control": "no-store",
    });
    await pipeline(textOf(source), response);
  } catch (error) {
    journal.add("problem", `The export was not finished. ${inPageWords(error)}`);
    response.destroy();
  }
}
