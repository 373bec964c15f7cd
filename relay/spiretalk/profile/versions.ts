// Whether a file has been replaced by an older copy. One that lacks only the newest notes has the same lines and totals
// as one from which the player has deleted them, so the data folder remembers what else there is to go by.
import { join } from "node:path";
import * as z from "zod";
import { msOf } from "../../../worker/api/profile-sync.ts";
import { readRecord, writeRecord } from "../../store/records.ts";
import type { Reading } from "./file.ts";
import { digest } from "./format.ts";

const KEPT = 200;

/** The times are the latest version's. The digests are of every version's bytes, oldest first. */
const Versions = z.object({ savedAt: z.number(), playedAt: z.number(), digests: z.array(z.string()) });
type Versions = z.infer<typeof Versions>;

const pathIn = (shelf: string): string => join(shelf, "versions.json");
const versionsIn = (shelf: string): Promise<Versions | undefined> =>
  readRecord(pathIn(shelf), Versions).catch(() => undefined);

function versionOf({ bytes, savedAt, profile }: Reading): Omit<Versions, "digests"> & { mark: string } {
  const touched = Object.values(profile.runs).map(({ touchedUtc: utc }) => msOf({ utc }));
  return { savedAt, playedAt: touched.reduce((a, b) => Math.max(a, b), 0), mark: digest(String(bytes)) };
}

export interface Age {
  /** It is an earlier version byte for byte, or was saved before the latest. */
  isRestored: boolean;
  /** Its runs were last touched earlier than the latest version's. */
  isStale: boolean;
}

export async function ageOf(shelf: string, reading: Reading): Promise<Age> {
  const [last, { savedAt, playedAt, mark }] = [await versionsIn(shelf), versionOf(reading)];
  if (!last || last.digests.at(-1) === mark) return { isRestored: false, isStale: false };
  return { isRestored: last.digests.includes(mark) || savedAt < last.savedAt, isStale: playedAt < last.playedAt };
}

/** Only once the account has its checkpoints: until then, a restored file must go on looking restored. */
export async function noteVersion(shelf: string, reading: Reading): Promise<void> {
  const [{ digests = [] } = {}, { mark, ...times }] = [await versionsIn(shelf), versionOf(reading)];
  if (digests.at(-1) !== mark) await writeRecord(pathIn(shelf), { ...times, digests: [...digests, mark].slice(-KEPT) });
}
