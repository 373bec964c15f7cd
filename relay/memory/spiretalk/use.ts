// Whether the SpireTalk mod is in use. While it is, it owns the visits, and a second record would count them twice.
import { join } from "node:path";
import * as z from "zod";
import { Failure } from "../../basics/failure.ts";
import { readRecord, writeRecord } from "../../basics/files/records.ts";
import { type Watch, watchThroughRelay } from "../watch.ts";

export interface SpireTalkUse {
  /** When the mod was last heard, in milliseconds. */
  heardAt: number;
  /** When it stops counting as in use, unless it is heard again or `inThisRun` still holds. */
  until: number;
  /** It was heard during the run that the relay is watching now. */
  inThisRun: boolean;
}

/** Nothing says that the mod has gone. This is well over the longest stretch of a run with nobody to talk to. */
const IN_USE_MS = 2 * 60 * 60 * 1000;
/** A save that is noticed any later may be of the run before. */
const THIS_RUN_MS = 60_000;

const Heard = z.object({ heardAt: z.number(), runId: z.string().optional() });
const file = (dataDir: string): string => join(dataDir, "spiretalk-use.json");

/** The mod's next call writes a damaged file anew. */
const lastHeard = (dataDir: string): Promise<z.infer<typeof Heard> | undefined> =>
  readRecord(file(dataDir), Heard).catch(() => undefined);

export const noteSpireTalkUse = (dataDir: string, runId?: string, heardAt = Date.now()): Promise<void> =>
  writeRecord(file(dataDir), { heardAt, runId });

/** A save of the mod's profile counts as a call, unless the game is closed: then it was copied there or edited. */
export async function noteProfileSaved(
  dataDir: string,
  at: number,
  isGameOpen: () => Promise<boolean>,
  watch: Watch = watchThroughRelay(dataDir),
): Promise<void> {
  const age = Math.abs(Date.now() - at);
  if (age >= IN_USE_MS || ((await lastHeard(dataDir))?.heardAt ?? 0) >= at) return;
  if (!(await isGameOpen().catch(() => false))) return;
  await noteSpireTalkUse(dataDir, age < THIS_RUN_MS ? (await watch())?.run.runId : undefined, at);
}

/** Undefined when the mod is not in use. It needs no relay and no Worker. */
export async function spireTalkInUse(
  dataDir: string,
  now = Date.now(),
  watch: Watch = watchThroughRelay(dataDir),
): Promise<SpireTalkUse | undefined> {
  const heard = await lastHeard(dataDir);
  if (!heard) return undefined;
  const { heardAt, runId } = heard;
  const inThisRun = runId !== undefined && runId === (await watch())?.run.runId;
  // A clock that was set back must not keep the player waiting for days.
  return inThisRun || Math.abs(now - heardAt) < IN_USE_MS
    ? { heardAt, until: heardAt + IN_USE_MS, inThisRun }
    : undefined;
}

const INSTEAD = {
  talk: "so talk to the characters in the game. A visit here as well would count twice",
  epilogue: "so it tells the epilogue itself, in the game, when a run ends",
};

/** Its own class, so that a page can show it as a notice and not as a fault. */
export class SpireTalkInUse extends Failure {}

export async function leaveToSpireTalk(dataDir: string, what: keyof typeof INSTEAD, watch?: Watch): Promise<void> {
  const now = Date.now();
  const use = await spireTalkInUse(dataDir, now, watch);
  if (!use) return;
  const minutes = Math.ceil((use.until - now) / 60_000);
  const waits = [use.inThisRun && "after this run", minutes > 0 && `in ${minutes} min`].filter(Boolean);
  throw new SpireTalkInUse(
    `The SpireTalk mod is in use, ${INSTEAD[what]}. If you have stopped using it, this works again ${waits.join(", and at the earliest ")}.`,
  );
}
