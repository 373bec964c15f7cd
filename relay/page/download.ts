// The export, a page of records at a time: it costs the relay no memory, and a fight never waits for more than a page.

import { Readable } from "node:stream";
import { fullMessage } from "../basics/failure.ts";
import { sentences } from "../basics/message.ts";
import { archiveName, textOf } from "../memory/transfer/archive.ts";
import { readyForExport } from "../memory/transfer/export.ts";
import type { Services } from "../services.ts";

/** A failure calls `hangUp`, so that the browser keeps no half of a file. */
export async function exportResponse(
  { dataDir, journal }: Services,
  name: string | undefined,
  hangUp: () => void,
): Promise<Response> {
  const { source } = await readyForExport({ dataDir });
  async function* text(): AsyncGenerator<string> {
    try {
      yield* textOf(source);
    } catch (error) {
      journal.add("problem", sentences("The export was not finished.", fullMessage(error)));
      // The server would print the stack of an error that reached it.
      hangUp();
    }
  }
  const bytes = Readable.from(text(), { objectMode: false });
  const headers = {
    "Content-Type": "application/json",
    "Content-Disposition": `attachment; filename="${name?.match(/^[\w.-]+$/) ?? archiveName()}"`,
    "Cache-Control": "no-store",
    // Or the server would read ahead for a length.
    "Transfer-Encoding": "chunked",
  };
  return new Response(Readable.toWeb(bytes) as ReadableStream, { headers });
}
