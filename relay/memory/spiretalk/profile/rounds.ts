// When the relay syncs a profile by itself. Until the player has agreed, the file is not even opened.

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { fullMessage, messageOf } from "../../../basics/failure.ts";
import { pathsIn } from "../../../basics/files/records.ts";
import { sentences } from "../../../basics/message.ts";
import { Unreachable } from "../../errors.ts";
import { rememberedServer } from "../../servers.ts";
import { noteProfileSaved } from "../use.ts";
import { absencesTold, markTold, noteAttempt, type ProfileStatus, profileStatus } from "./status.ts";
import type { Watching } from "./watch.ts";

/** `isAsked` syncs every agreed profile, due or not. */
export type Rounds = (isAsked: boolean) => Promise<void>;

/**
 * The mod saves after nearly every line, and each sync costs the Worker rows. Other machines' changes are fetched
 * unasked, because they can be written only before the game starts.
 */
const PAUSE_MS = { inGame: 120_000, afterFailure: 60_000, idle: 600_000 };

interface Attempt {
  at: number;
  stamp: string;
  problem?: string;
  waiting?: string;
}

const stampOf = (path: string): Promise<string> =>
  stat(path).then(
    ({ mtimeMs, size }) => `${mtimeMs}/${size}`,
    () => "",
  );

export function startRounds(
  { dataDir, gameDir, gameIsConnected, watch, tell, warn }: Watching,
  signal: AbortSignal,
): Rounds {
  const attempts = new Map<string, Attempt>();
  const saves = new Map<string, number>();
  const isGameOpen = async (): Promise<boolean> =>
    gameIsConnected() || (await import("./game-process.ts")).gameIsRunning();

  /** Changes with the file, and with what this machine has heard of the account. */
  async function stampFor(file: string): Promise<string> {
    const mirrors = (await pathsIn(join(dataDir, "accounts"))).map((folder) => join(folder, "mirror.jsonl"));
    return String(await Promise.all([file, ...mirrors].map(stampOf)));
  }

  /** The mod may be calling a provider directly. We never write while the game is open, so a save then is the mod's. */
  async function noticeUse({ file, last }: ProfileStatus): Promise<void> {
    const savedAt = Math.floor((await stat(file).catch(() => undefined))?.mtimeMs ?? 0);
    if (savedAt === (saves.get(file) ?? 0)) return;
    saves.set(file, savedAt);
    if (!(last?.written && savedAt <= last.at)) await noteProfileSaved(dataDir, savedAt, isGameOpen, watch);
  }

  async function isDue(last: Attempt | undefined, stamp: string): Promise<boolean> {
    if (!last) return true;
    // The wall clock, so that a machine that wakes from sleep syncs at once.
    const age = Math.abs(Date.now() - last.at);
    if (last.problem) return age > PAUSE_MS.afterFailure;
    if (stamp === last.stamp && !last.waiting && age < PAUSE_MS.idle) return false;
    return !(await isGameOpen().catch(() => true)) || (stamp !== last.stamp && age > PAUSE_MS.inGame);
  }

  /** Gives whether the account gained something. */
  async function sync(file: string): Promise<boolean> {
    const [last, stamp] = [attempts.get(file), await stampFor(file)];
    const [{ connect }, { syncProfile }] = await Promise.all([import("../../client.ts"), import("./sync.ts")]);
    try {
      const client = await connect(dataDir, await rememberedServer(dataDir), warn, { signal });
      const result = await syncProfile(client, { dataDir, file, isGameOpen });
      const { sent, written, waiting } = result;
      attempts.set(file, { at: Date.now(), stamp, waiting });
      for (const text of absencesTold(result)) tell(text);
      if (written) tell("SpireTalk's profile now has your latest memories.");
      else if (waiting && !last?.waiting) tell(`SpireTalk's profile will get your latest memories later: ${waiting}.`);
      return sent;
    } catch (error) {
      const problem = messageOf(error);
      attempts.set(file, { at: Date.now(), stamp, problem });
      await noteAttempt(dataDir, file, { problem: fullMessage(error) });
      if (!(error instanceof Unreachable) && problem !== last?.problem)
        warn(sentences("SpireTalk's profile is not synced.", fullMessage(error)));
      return false;
    }
  }

  return async (isAsked) => {
    let isNews = false;
    const synced: string[] = [];
    let behind: string[] = [];
    for (const profile of await profileStatus({ dataDir, gameDir })) {
      const { file, consent, exists } = profile;
      await noticeUse(profile);
      if (!consent) isNews = (await markTold(dataDir, file)) || isNews;
      if (!consent || !exists || signal.aborted) attempts.delete(file);
      else if (isAsked || (await isDue(attempts.get(file), await stampFor(file)))) {
        if (await sync(file)) behind = [...synced];
        synced.push(file);
      }
    }
    // The earlier ones have yet to get what the later ones brought.
    for (const file of behind) if (!signal.aborted) await sync(file);
    if (isNews)
      tell([
        "Found a SpireTalk profile. Its characters' memories stay on this machine for now.",
        { code: "share_profile" },
      ]);
  };
}
