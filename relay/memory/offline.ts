// While a Worker is away, its own rules run here, on the copy. What they change waits in the outbox.
import { Kind, PAGE } from "../../worker/api/sync.ts";
import type { Call } from "../database/copy.ts";
import type { Basis } from "../database/offline.ts";
import { inDatabase } from "../database/thread.ts";
import { warn } from "../terminal.ts";
import type { Caller } from "./client.ts";
import { readAnswer } from "./connection.ts";
import { knownFolder } from "./identity.ts";
import { inBatches } from "./sync/batches.ts";
import { copyIn, copyStateIn } from "./sync/copy.ts";
import { callsToMerge, requestsFor, type Waiting, waitingFor } from "./sync/letters.ts";
import { blankMirror, type Mirror, ownMirror, peekMirror, takePage } from "./sync/mirror.ts";
import { type Letter, openOutbox, replaceLetters } from "./sync/outbox.ts";
import { recordsLacking } from "./sync/salvage.ts";

async function basisIn(folder: string | undefined): Promise<Basis> {
  if (folder && (await copyStateIn(folder).catch(() => undefined))) return copyIn(folder);
  const mirror = folder ? await peekMirror(folder) : undefined;
  // With no runs, since a talk needs none but its own.
  return mirror ? callsToMerge(recordsLacking({ ...mirror, runs: {} }, blankMirror(), 0)) : [];
}

async function lettersFor(dataDir: string, server: string): Promise<Waiting[]> {
  const letters: Waiting[] = [];
  for await (const letter of waitingFor(dataDir, [server], warn)) letters.push(letter);
  return letters;
}

async function callsFor(letters: Waiting[]): Promise<Call[]> {
  const calls: Call[] = [];
  for await (const [call] of requestsFor(letters)) calls.push(call);
  return calls;
}

/** The operator's model is out of reach too, so the script speaks in its place. */
export const offlineCaller = (dataDir: string, server: string): Caller => ({
  async call(path, schema, body) {
    const call = { path: path.replace(/(?<=^\/(?:turns|spiretalk)\/)spoken$/, "scripted"), body };
    const waiting = await callsFor(await lettersFor(dataDir, server));
    const basis = await basisIn(await knownFolder(dataDir, server));
    const [[answered], records] = await inDatabase("tryOffline", basis, waiting, [call]);
    const answer = readAnswer(server, schema, answered ?? { status: 500, body: undefined });
    if (Object.keys(records).length > 0) await openOutbox(dataDir)(server, { records });
    return answer;
  },
});

/** The mirror as it will be once the edits and talks that wait have been sent. */
export async function foreseen(dataDir: string, server: string, folder: string): Promise<Mirror | undefined> {
  const [known, letters] = [await peekMirror(folder), await lettersFor(dataDir, server)];
  if (known && letters.every(({ event }) => event)) return known;
  const [basis, mirror] = [await basisIn(folder), ownMirror(known ?? blankMirror())];
  if (!known && typeof basis !== "string") return undefined;
  const { pages, history } = await inDatabase("foresee", basis, await callsFor(letters), mirror.cursor);
  for (const page of pages) takePage(mirror, page);
  Object.assign(mirror.history, history);
  return mirror;
}

/** Replaces the events and talks that wait by the few records that they come to. */
export async function condenseOutbox(dataDir: string, server: string): Promise<void> {
  const old = (await lettersFor(dataDir, server)).filter(({ edit }) => !edit);
  const basis = await basisIn(await knownFolder(dataDir, server));
  const [answers, changes] = await inDatabase("tryOffline", basis, [], await callsFor(old));
  if (answers.some(({ status }) => status !== 200)) return;
  const letters: Letter[] = [];
  for (const kind of Kind.options)
    for await (const records of inBatches(changes[kind] ?? [], PAGE.records))
      letters.push({ records: { [kind]: records } });
  await replaceLetters(
    old.map(({ file }) => file),
    letters,
  );
}
