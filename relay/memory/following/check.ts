// Asks the source what has changed, and keeps each new card that is good.
import { rm } from "node:fs/promises";
import type { PublicVersion } from "../../../worker/api/public-cards.ts";
import { Npc, titleOf } from "../../../worker/api/talk.ts";
import { messageOf } from "../../basics/failure.ts";
import { writeRecord } from "../../basics/files/records.ts";
import { accept } from "./accept.ts";
import { cardIn, type Found, folderOf, foundIn, type Received, readFollowing, readFound } from "./files.ts";
import { fetchCard, fetchList } from "./source.ts";

const VERSIONS_KEPT = 10;

export interface Checking {
  signal?: AbortSignal;
  /** Fetches every card again, which mends a damaged file and retries one that an older spirelink refused. */
  isThorough?: boolean;
  /** The source has answered, and its cards are next. */
  onListed?(): void;
}

async function receive(
  folder: string,
  npc: Npc,
  { version, id }: PublicVersion,
  json: unknown,
  versions: Received["versions"],
): Promise<Received> {
  const taken = accept(json, npc);
  if ("fault" in taken)
    return { id, versions, fault: `Version ${version} of ${titleOf(npc)}'s card was not taken. ${taken.fault}` };
  await writeRecord(cardIn(folder, taken.fingerprint), taken.card);
  return { id, versions: withNewest(versions, version, taken.fingerprint) };
}

function withNewest(versions: Received["versions"], version: number, fingerprint?: string): Received["versions"] {
  if (versions[0]?.version === version && versions[0].fingerprint === fingerprint) return versions;
  return [{ version, fingerprint, at: Date.now() }, ...versions].slice(0, VERSIONS_KEPT);
}

async function look(url: string, folder: string, old: Found, options: Checking): Promise<Found> {
  const { signal, isThorough, onListed } = options;
  const list = await fetchList(url, isThorough ? undefined : old.etag, signal);
  if (!list) return { ...old, failure: undefined };
  onListed?.();
  const characters = { ...old.characters };
  const results = await Promise.allSettled(
    Npc.options.map(async (npc) => {
      const [offered, { id, versions = [] } = {}] = [list.characters[npc], characters[npc]];
      if (!offered || (offered.id === id && !isThorough)) return;
      characters[npc] = offered.hasCard
        ? await receive(folder, npc, offered, await fetchCard(url, npc, offered.id, signal), versions)
        : { id: offered.id, versions: withNewest(versions, offered.version) };
    }),
  );
  const failed = results.find((result) => result.status === "rejected");
  return failed ? { characters, failure: messageOf(failed.reason) } : { characters, etag: list.etag };
}

const fingerprintsIn = ({ characters }: Found): (string | undefined)[] =>
  Object.values(characters).flatMap(({ versions }) => versions.map(({ fingerprint }) => fingerprint));

/** A source's failure is noted, not thrown. */
export async function check(dataDir: string, url: string, options: Checking = {}): Promise<Found> {
  const folder = folderOf(dataDir, url);
  const old = await readFound(folder);
  const found = await look(url, folder, old, options).catch((error: unknown) => ({
    ...old,
    failure: messageOf(error),
  }));
  const isSame = (other: Found): boolean => JSON.stringify(other) === JSON.stringify(old);
  // A check that began later may have finished first.
  if (options.signal?.aborted || isSame(found) || !isSame(await readFound(folder))) return found;
  await writeRecord(foundIn(folder), found);
  const held = Object.values((await readFollowing(dataDir).catch(() => undefined))?.held ?? {});
  const kept = [...fingerprintsIn(found), ...held.map(({ fingerprint }) => fingerprint)];
  for (const fingerprint of fingerprintsIn(old))
    if (fingerprint && !kept.includes(fingerprint)) await rm(cardIn(folder, fingerprint), { force: true });
  return found;
}
