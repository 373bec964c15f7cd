// What is kept of the run in progress. Its lists and records are replaced, never changed, so a shallow copy is safe.
import * as z from "zod";
import { FightReport, type RunEvent, RunState } from "../../worker/api/run.ts";
import type { RunFacts, Sighting } from "../links/sighting.ts";

const Shop = z.object({ goldOnEntry: z.int(), gold: z.int(), spent: z.int() });
export type Shop = z.infer<typeof Shop>;

export const Progress = z.object({
  run: RunState,
  /** The last event's step. 0 until something shows that the run is being played. */
  step: z.int(),
  /** The link that was heard last, and what it can observe. */
  link: z.string().optional(),
  observes: z.array(z.string()).optional(),
  /** Hashed, by link, since each mod names a run in its own way. */
  names: z.record(z.string(), z.string()).optional(),
  /** A name that is this run's unless the next floor shows another run. */
  claimedName: z.string().optional(),
  claimedKey: z.string().optional(),
  /** Each act's map, which tells a reloaded save from a new run. */
  layouts: z.record(z.string(), z.string()).optional(),
  /** As last seen through any link. `run.floor` is there only while the link gives floors. */
  floor: z.int().optional(),
  /** What the link calls the room. A room that is taken over from another link keeps its old key. */
  place: z.string().optional(),
  /** What has been reported, and must not be again after a rewind. */
  told: z.array(z.string()).optional(),
  /** The potions and removals of this attempt at the floor. */
  deeds: z.array(z.string()).optional(),
  /** Until its loot is seen. */
  fight: FightReport.extend({ hp: z.int(), turn: z.int() }).optional(),
  /** The act has been seen, but not yet the HP and gold with which it was entered. */
  arriving: z.boolean().optional(),
  /** By floor. */
  shops: z.record(z.string(), Shop).optional(),
  /** At the shop's last showing, where there are no floors. */
  shopGold: z.int().optional(),
  /**
   * Present while the game's saves follow this run. `floor` and `act` are the last save's, and `shown` is the last floor
   * that a mod has seen.
   */
  saved: z.object({ key: z.string(), start: z.int(), floor: z.int(), act: z.int(), shown: z.int() }).optional(),
  ended: z.object({ link: z.string(), at: z.number(), outcome: z.string().optional() }).optional(),
});
export type Progress = z.infer<typeof Progress> & {
  /** When the room was last updated. */
  updatedAt?: number;
  /** A named run's floor has just fallen: a rewind, unless another name follows. `since` is the latest of each kind. */
  fall?: { at: number; from: RunState; since: Sighting[] };
};

export type Seen<Kind> = Extract<Sighting, { kind: Kind }>;
/** With no `run`, it is the run once the whole sighting has been taken in. */
export type Happening = Omit<RunEvent, "id" | "step" | "run"> & { run?: RunState };

/** Room pushes are sent from separate tasks, so one may be this much later than the next. */
export const OVERTAKING_MS = 2000;

export const isRecent = ({ updatedAt = -Infinity }: Progress, now: number): boolean => now - updatedAt < OVERTAKING_MS;

export const factsOf = (sighting: Sighting): RunFacts => ("facts" in sighting ? sighting.facts : {});

export const withFacts = (run: RunState, facts: RunFacts): RunState => ({
  ...run,
  ...Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)),
});

/** True once a run for each key. */
export function isFirst(progress: Progress, key: string): boolean {
  const { told = [] } = progress;
  if (told.includes(key)) return false;
  progress.told = [...told, key];
  return true;
}

/** Puts the player in a room, and tells whether it is another than before. */
export function moveTo(progress: Progress, place: string, room: Omit<NonNullable<RunState["room"]>, "key">): boolean {
  const was = progress.run.room;
  const stays = was?.kind === room.kind && was.npc === room.npc && (progress.place ?? place) === place;
  const kept = stays ? { key: was.key, special: room.special ?? was.special } : { key: place };
  progress.run = { ...progress.run, room: { ...room, ...kept } };
  progress.place = place;
  return !stays;
}
