// What the player has chosen for this machine. It is never synced or exported.

import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../basics/files/records.ts";
import { TaskQueue } from "../basics/task-queue.ts";
import { LINK_CHOICES, LINK_IDS } from "../links/link.ts";
import { POTION_PERMISSIONS } from "../planner/potion.ts";

const PLAY_STATES = ["advising", "playing", "stopped", "stopped-by-player"] as const;
export type PlayState = (typeof PLAY_STATES)[number];

const oneOf = <const T extends readonly string[]>(words: T): z.ZodType<T[number]> =>
  z.string().trim().toLowerCase().pipe(z.enum(words));

const Preferences = z.looseObject({
  link: oneOf(LINK_CHOICES).default("auto"),
  potions: oneOf(POTION_PERMISSIONS).default("never"),
  /** The ids of potions that only the player may use. */
  reservedPotions: z.array(z.string()).optional(),
  /** As the relay last was. Play is never taken up again from it. */
  play: oneOf(PLAY_STATES).optional(),
  /** The player has chosen this machine for their memories, so the relay opens them at its start. */
  runsHost: z.boolean().optional(),
  /** Where the relay has gone when its port could not be had, in the order to try. */
  sparePorts: z.array(z.int().min(1).max(65535)).optional(),
  /** The first run's milestones. */
  lastLink: oneOf(LINK_IDS).optional(),
  setupDismissed: z.boolean().optional(),
});
type Preferences = z.infer<typeof Preferences>;

const file = (dataDir: string): string => join(dataDir, "preferences.json");

export const readPreferences = async (dataDir: string): Promise<Preferences> =>
  (await readRecord(file(dataDir), Preferences, { isSecret: false })) ?? Preferences.parse({});

const writes = new TaskQueue();

/** What is undefined stays as it was. Changes take turns, so that none undoes another. */
export const changePreferences = (dataDir: string, changes: Partial<Preferences>): Promise<Preferences> =>
  writes.add(() => change(dataDir, changes));

async function change(dataDir: string, changes: Partial<Preferences>): Promise<Preferences> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const preferences = { ...(await readPreferences(dataDir)), ...Object.fromEntries(given) };
  if (given.length > 0) await writeRecord(file(dataDir), preferences);
  return preferences;
}
