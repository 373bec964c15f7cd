// While a Worker is away, its own rules run here, on the copy. What they change waits in the outbox.
import { MergedKind, PAGE, Records } from "../../worker/api/sync.ts";
import { fullMessage } from "../basics/failure.ts";
import { warn } from "../basics/terminal.ts";
import type { Caller } from "./client.ts";
import { readAnswer } from "./connection.ts";
import type { Call } from "./database/copy.ts";
import type { Basis } from "./database/offline.ts";
import { inDatabase } from "./database/thread.ts";
import { knownFolder } from "./identity.ts";
import { inBatches } from "./sync/batches.ts";
import { copyIn, copyStateIn, readerOf } from "./sync/copy.ts";
import { blankMirror, type Mirror, ownMirror, peekMirror, takePage } from "./sync/mirror.ts";
import { type OutboxItem, openOutbox, replaceItems } from "./sync/outbox.ts";
import { callsToMerge, itemsFor, requestsFor, type Waiting } from "./sync/outbox-items.ts";
import { recordsLacking } from "./sync/salvage.ts";

/** Each line replays the outbox, so past this many turns it is condensed. */
export const MOST_TURNS = 8;

/** A talk needs no run but its own. */
export async function basisIn(folder: string | undefined, { withRuns = false } = {}): Promise<Basis> {
  if (folder && (await copyStateIn(folder).catch(() => undefined))) return copyIn(folder);
  const mirror = folder ? await peekMirror(folder) : undefined;
  return mirror ? callsToMerge(recordsLacking(withRuns ? mirror : { ...mirror, runs: {} }, blankMirror(), 0)) : [];
}

async function callsFor(items: Waiting[]): Promise<Call[]> {
  const calls: Call[] = [];
  for await (const [call] of requestsFor(items)) calls.push(call);
  return calls;
}

export const waitingCalls = async (dataDir: string, server: string): Promise<Call[]> =>
  callsFor(await itemsFor(dataDir, [server], warn));

/** The operator's model is out of reach too, so the script speaks in its place. */
export const offlineCaller = (dataDir: string, server: string): Caller => ({
  async call(path, schema, body) {
    const call = { path: path.replace(/(?<=^\/(?:turns|spiretalk)\/)spoken$/, "scripted"), body };
    const items = await itemsFor(dataDir, [server], warn);
    const basis = await basisIn(await knownFolder(dataDir, server));
    const [[answered], records] = await inDatabase("tryOffline", basis, await callsFor(items), [call]);
    const answer = readAnswer(server, schema, answered ?? { status: 500, body: undefined });
    if (Object.keys(records).length === 0) return answer;
    await openOutbox(dataDir)(server, { records });
    // A condensed item has one list, and a turn several.
    if (items.filter(({ records = {} }) => Object.keys(records).length > 1).length >= MOST_TURNS)
      await condenseOutbox(dataDir, server).catch((error: unknown) => warn(fullMessage(error)));
    return answer;
  },
});

/** The mirror as it will be once the edits and talks that wait have been sent. */
export async function foreseen(dataDir: string, server: string, folder: string): Promise<Mirror | undefined> {
  const [known, items] = [await peekMirror(folder), await itemsFor(dataDir, [server], warn)];
  if (known && items.every(({ event }) => event)) return known;
  const [basis, mirror] = [await basisIn(folder), ownMirror(known ?? blankMirror())];
  if (!known && typeof basis !== "string") return undefined;
  const { pages, history } = await inDatabase("foresee", basis, await callsFor(items), mirror.cursor);
  for (const page of pages) takePage(mirror, page);
  Object.assign(mirror.history, history);
  return mirror;
}

/** The copy's lists as they will be once what waits has been sent. Each can be read once. */
export async function foreseenRecords(dataDir: string, server: string, folder: string): Promise<Caller> {
  const waiting = await waitingCalls(dataDir, server);
  const changes = await inDatabase("changedBy", copyIn(folder), waiting);
  return {
    async call(path, schema) {
      const kind = MergedKind.parse(new URLSearchParams(path.split("?")[1]).get("kind"));
      const [page, changed] = [await readerOf(folder).call(path, Records), changes[kind] ?? []];
      // A changed record takes the place of the old one, and the new ones come last.
      const kept = page.records.map((old) => changed.find(({ id }) => id === old.id) ?? old);
      const records = kept.length > 0 ? kept : changed;
      changes[kind] = changed.filter((record) => !records.includes(record));
      return schema.parse({ ...page, records });
    },
  };
}

/** Replaces the events and talks that wait by the few records that they come to. */
export async function condenseOutbox(dataDir: string, server: string): Promise<void> {
  const all = await itemsFor(dataDir, [server], warn);
  // An edit that acts on visits must stay after those that came before it.
  const start =
    all.findLastIndex(({ edit }) => edit && ["forget_player", "remove_line", "restore"].includes(edit.kind)) + 1;
  const old = all.slice(start).filter(({ edit }) => !edit);
  const basis = await basisIn(await knownFolder(dataDir, server));
  const [answers, changes] = await inDatabase(
    "tryOffline",
    basis,
    await callsFor(all.slice(0, start)),
    await callsFor(old),
  );
  if (old.length === 0 || answers.some(({ status }) => status !== 200)) return;
  const items: OutboxItem[] = [];
  for (const kind of MergedKind.options)
    for await (const records of inBatches(changes[kind] ?? [], PAGE.records))
      items.push({ records: { [kind]: records } });
  await replaceItems(
    old.map(({ file }) => file),
    items,
  );
}
