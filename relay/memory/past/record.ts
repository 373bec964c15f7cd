// The account's record, and any one run of it. Both are read from this machine's copy, so they work offline.

import type { RunRecord } from "../../../worker/api/memory.ts";
import { PastRun, Stats } from "../../../worker/api/past.ts";
import { Records } from "../../../worker/api/sync.ts";
import type { Place } from "../account.ts";
import { readAnswer } from "../connection.ts";
import { inDatabase } from "../database/thread.ts";
import { knownFolder } from "../identity.ts";
import { basisIn, waitingCalls } from "../offline.ts";
import { chosenServer } from "../servers.ts";
import { copyStateIn, readerOf } from "../sync/copy.ts";

/** As of the last sync, with what waits in the outbox. It asks no server, and its days are this machine's. */
export async function knownStats(place: Place): Promise<Stats> {
  const [{ dataDir }, server] = [place, await chosenServer(place)];
  const basis = await basisIn(await knownFolder(dataDir, server), { withRuns: true });
  const path = `/stats?utcOffset=${-new Date().getTimezoneOffset()}`;
  return readAnswer(
    "this machine",
    Stats,
    await inDatabase("askOnceCounted", basis, await waitingCalls(dataDir, server), path),
  );
}

/** The floors, deck and gifts of one of `newestRuns`. Undefined for a run whose file the account has not had. */
export async function savedDetail({ key }: Pick<RunRecord, "key">, place: Place): Promise<PastRun | undefined> {
  const folder = await knownFolder(place.dataDir, await chosenServer(place));
  if (!key || !folder || !(await copyStateIn(folder))) return undefined;
  const { records } = await readerOf(folder).call(`/records?kind=past&ids=${encodeURIComponent(key)}`, Records);
  return records[0] && PastRun.parse(records[0].body);
}
