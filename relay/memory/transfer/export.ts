import { statSync } from "node:fs";
import * as z from "zod";
import { type Carried, DELETED, type Kind } from "../../../worker/api/sync.ts";
import { Failure, fullMessage } from "../../basics/failure.ts";
import { writeInParts } from "../../basics/files/records.ts";
import { type Message, sentences } from "../../basics/message.ts";
import { counted } from "../../basics/terminal.ts";
import { type Place, reach, syncNow } from "../account.ts";
import type { Caller } from "../client.ts";
import { isDeclined, isTemporary, Unreachable } from "../errors.ts";
import { knownFolder } from "../identity.ts";
import { foreseenRecords } from "../offline.ts";
import { chosenServer } from "../servers.ts";
import { copyStateIn } from "../sync/copy.ts";
import { waitingFiles } from "../sync/outbox.ts";
import { FORMAT, packed, partsOf, textOf, unpacked } from "./archive.ts";
import { unfinishedMoves } from "./move.ts";
import type { Tally } from "./progress.ts";

export interface Exporting {
  source: Caller;
  /** Why the file will lack something. */
  gaps: Message[];
}

const lacking = (cause: Message): Message =>
  sentences("What the server has not taken in yet will be missing from the file.", cause);

/** Sends what waits. A Worker that is away, or has shut this machine out, leaves the copy to export from. */
export async function readyForExport(place: Place): Promise<Exporting> {
  try {
    const [client, gaps] = [await reach(place), [] as Message[]];
    await syncNow(client).catch(async (error: unknown) => {
      if (!(error instanceof Failure) || error instanceof Unreachable || isDeclined(error, "shut_out")) throw error;
      // A full disk stops a sync, but an export to another disk is still complete.
      if (isTemporary(error) || (await waitingFiles(client.dataDir, ...client.servers)).length > 0)
        gaps.push(lacking(error.full));
    });
    if ((await unfinishedMoves(client)).length > 0) gaps.push(lacking(["A move is paused.", { code: "sync" }]));
    return { source: client, gaps };
  } catch (error) {
    const isAway = error instanceof Unreachable || isDeclined(error, "shut_out");
    const server = await chosenServer(place);
    const folder = isAway && (await knownFolder(place.dataDir, server));
    const copied = folder && (await copyStateIn(folder));
    if (!folder || !copied) throw error;
    const has = copied.isWhole
      ? "your account as this machine last synced it"
      : "only the part of your account that this machine had fetched";
    return {
      source: await foreseenRecords(place.dataDir, server, folder),
      gaps: [sentences(`The file has ${has}, with what waits in the outbox.`, fullMessage(error))],
    };
  }
}

async function openingOf(file: string): Promise<string> {
  for await (const chunk of await unpacked(file)) return chunk.toString("utf8", 0, 200);
  return "";
}

/** Gives whether an earlier export is there. No other file is ever replaced, unless it is empty. */
async function isEarlierExport(file: string): Promise<boolean> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return false;
  if (found.isDirectory()) throw new Failure(`${file} is a folder. Name a file in it, such as memories.json.`);
  const opening = found.isFile() ? await openingOf(file).catch(() => "") : "";
  if (opening.replace(/\s/g, "").startsWith(`{"format":"${FORMAT}"`)) return true;
  throw new Failure(`${file} exists and is not a spirelink export, so it is left as it was. Choose another name.`);
}

const Notes = z.array(z.object({ id: z.string(), source: z.string() })).catch([]);
const WithNotes = z.object({ notes: Notes, fights: z.object({ notes: Notes }).catch({ notes: [] }) });

/** A record, and each note of the player's in it. A note's deletion has the same name, so it accounts for the note. */
function namesIn(kind: Kind, { id, body }: Carried): string[] {
  if (kind === "marks") return [id];
  const { notes = [], fights } = (["bonds", "profiles"].includes(kind) && WithNotes.safeParse(body).data) || {};
  const own = [...notes, ...(fights?.notes ?? [])].filter(({ source }) => source === "player");
  return [`${kind} ${id}`, ...own.map((note) => DELETED + note.id)];
}

/** An earlier export is replaced only by one that has all that it has. */
export async function exportTo(file: string, { source, gaps }: Exporting, tally?: Tally): Promise<void> {
  const [isReplacing, names] = [await isEarlierExport(file), new Set<string>()];
  const keep = (cause: string): string => `${cause}, so ${file} is left as it was. Choose another name`;
  if (isReplacing && gaps.length > 0) throw new Failure(`${keep("This export would not be whole")}.`);
  async function* parts(): AsyncGenerator<string> {
    yield* textOf(source, (kind, records) => {
      if (isReplacing) for (const record of records) for (const name of namesIn(kind, record)) names.add(name);
      tally?.(records.length);
    });
    if (!isReplacing) return;
    let lost = 0;
    for await (const { records } of partsOf(file))
      for (const [kind, list] of Object.entries(records))
        lost += list.flatMap((record) => namesIn(kind as Kind, record)).filter((name) => !names.has(name)).length;
    // On a new machine, `export` typed for `import` would destroy the only copy.
    const cause =
      names.size === 0 ? "Your account is empty" : `Your account lacks ${counted(lost, "record")} of that file`;
    if (lost > 0) throw new Failure(`${keep(cause)}, or \`spirelink import\` it first.`);
  }
  await writeInParts(file, /\.gz$/i.test(file) ? packed(parts()) : parts());
}
