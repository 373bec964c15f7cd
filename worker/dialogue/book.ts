// What the rules know of one account. Storage loads a private copy, the rules write in it, and storage saves what
// changed. All of this is stored and exported as JSON, so later releases may only add optional fields.
import * as z from "zod";
import { NoteSource } from "../api/bin.ts";
import { Curve } from "../api/memory.ts";
import { RunState } from "../api/run.ts";
import type { Settings } from "../api/settings.ts";
import { CardChoice, Npc, Reward } from "../api/talk.ts";

const Id = z.string().max(300);
const Count = z.int().nonnegative();

/** A fight worth bringing up. `great` marks a win over an elite or a boss. */
const Feat = z.object({
  kind: z.enum(["narrow", "flawless", "slain", "fell"]),
  enemy: Id,
  great: z.boolean().optional(),
});
export type Feat = z.infer<typeof Feat>;

const Note = z.object({
  id: Id,
  text: z.string().max(1000),
  /** Editing a note makes it the player's. */
  source: NoteSource,
  runId: Id.optional(),
  feat: Feat.optional(),
  /** These two put notes in order when accounts merge. */
  at: z.int(),
  editedAt: z.int().optional(),
});
export type Note = z.infer<typeof Note>;

const DealType = z.enum([
  "reach_next_act",
  "kill_elite",
  "hp_at_least",
  "gold_at_least",
  "no_potion",
  "no_card_removal",
  "spend_at_shop",
]);
export type DealType = z.infer<typeof DealType>;

const Bargain = z.object({
  /** The id of the visit in which it was offered. */
  id: Id,
  npc: Npc,
  type: DealType,
  status: z.enum(["offered", "declined", "pending", "kept", "broken", "void"]),
  /** HP or gold, for the types that name a figure. */
  target: z.int(),
  gold: z.int(),
  /** Where the run stood when it was accepted. */
  act: z.int(),
  step: z.int(),
  spent: z.int(),
  /** The event's id. */
  settledBy: Id.optional(),
});
export type Bargain = z.infer<typeof Bargain>;

const Standing = z.object({ talks: Count, affection: z.int(), engravings: Count });
export type Standing = z.infer<typeof Standing>;

/** What visits, runs and changes in affection add up to. */
const Sums = Standing.extend({ visits: Count, wins: Count, losses: Count });
export type Sums = z.infer<typeof Sums>;

const Forgetting = z.object({
  /** Rises with each forgetting and each undoing. In a merge, the higher one stands. */
  turn: Count,
  /** Nothing from before this time is known. */
  at: z.int(),
  /** While it can be undone: what `at` goes back to, and what the records between the two add up to. */
  undo: z.object({ at: z.int(), sums: Sums }).optional(),
  /** What SpireTalk's profiles had added by then, since that has no dates. */
  fromProfiles: z.object({ talks: z.int(), engravings: z.int() }).optional(),
});
export type Forgetting = z.infer<typeof Forgetting>;

/** Forgetting the player starts a new one, and keeps only the fields that `worker/sync/forget.ts` names. */
export const Bond = z.object({
  affection: z.int(),
  /** Rooms entered, talks greeted, and how the runs ended in which the two met. */
  visits: Count,
  talks: Count,
  wins: Count,
  losses: Count,
  /** Oldest first. */
  notes: z.array(Note),
  engravings: Count,
  bestKeepsake: Count.max(4),
  vowAt: z.int().optional(),
  lastDeal: DealType.optional(),
  /** Settled deals that no greeting has mentioned yet. */
  news: z.array(z.object({ runId: Id, deal: Bargain })),
  /** The last deal that was kept or broken, which the others hear of. */
  settled: z.object({ runId: Id, deal: Bargain, at: z.int() }).optional(),
  /** The rumours that a greeting has brought up. */
  heard: z.array(Id).max(100).optional(),
  /** The latest scripted visits, oldest first, with a hash of each line that each turn used. */
  spoken: z
    .array(z.object({ id: Id, at: z.int(), turns: z.array(Id).max(10) }))
    .max(100)
    .optional(),
  /** The names of the script's exchanges that the player has heard. */
  told: z.array(Id).max(1000).optional(),
  /** The id of the last fight note that a greeting brought up. */
  lastFeat: Id.optional(),
  /** How many runs were finished when a greeting last spoke of them. */
  toldRuns: Count.optional(),
  /** Affection gained outside a run, on the last day that there was any. */
  idle: z.object({ day: z.int(), gained: z.int() }).optional(),
  /** The player's pin or own card. */
  card: CardChoice.extend({ at: z.int() }).optional(),
  /** The totals as they were `at` a time from which the records were lost, and how much of them no record backs yet. */
  salvaged: z.object({ at: z.int(), floor: Standing, owed: Standing.optional() }).optional(),
  forgot: Forgetting.optional(),
  /** Rises when a line is removed or restored, so that every machine fetches the history again. */
  lineEdits: Count.optional(),
});
export type Bond = z.infer<typeof Bond>;

/** What has passed between the player and one character in one run. */
const Dealings = z.object({
  /** The keys of the character's rooms that were entered. */
  rooms: z.array(Id),
  spoke: z.boolean().optional(),
  gifts: z.array(Id),
  keepsake: Count.max(4),
  /** The level that the character knows of. */
  keepsakeTold: Count.max(4),
});
export type Dealings = z.infer<typeof Dealings>;

export const Run = z.object({
  state: RunState,
  step: z.int(),
  seenAt: z.int(),
  met: z.partialRecord(Npc, Dealings),
  /** Those that were accepted. */
  deals: z.array(Bargain),
  events: z.partialRecord(z.enum(["cart", "rest"]), z.object({ npc: Npc, choice: Id })),
  ending: z
    .object({
      outcome: z.enum(["victory", "death", "probable_death", "unknown"]),
      enemy: Id.optional(),
      narrator: Npc.optional(),
    })
    .optional(),
  epilogue: z.string().optional(),
  /** How often the epilogue has been replaced. In a merge, the higher count has the later one. */
  retellings: Count.optional(),
  /** The events that were applied, by step. A row for each would cost more than all the rest of a run. */
  trail: z.array(
    RunState.pick({ act: true, floor: true, hp: true, gold: true }).extend({ id: Id, step: z.int(), kind: Id }),
  ),
  /** Drawn from the trail whenever that grows, so that a list of runs need not read their trails. */
  curve: Curve.optional(),
});
export type Run = z.infer<typeof Run>;
export type RunOutline = Omit<Run, "trail">;

const Turn = z.object({
  id: Id,
  /** Absent on the greeting, which has the stage note that it answered. */
  line: z.string().optional(),
  cue: z.string().optional(),
  text: z.string(),
  choices: z.array(z.string()),
  /** The line's own change in affection, after every clamp. */
  delta: z.int(),
  /** What the greeting gave. */
  bonus: z.int().optional(),
  capped: z.boolean().optional(),
  reward: Reward.optional(),
  /** How often it was removed or restored. In a merge, the higher one stands. Removed, it has an empty `text`. */
  edits: Count.optional(),
});
export type Turn = z.infer<typeof Turn>;

export const Visit = z.object({
  at: z.int(),
  /** Only for a visit that began in the character's room. */
  runId: Id.optional(),
  turns: z.array(Turn).max(4),
  deal: Bargain.optional(),
  /** The card that spoke the greeting. */
  card: CardChoice.optional(),
});
export type Visit = z.infer<typeof Visit>;

export const Change = z.object({
  npc: Npc,
  runId: Id.optional(),
  delta: z.int(),
  reason: z.enum(["greeting", "line", "deal", "event"]),
});
export type Change = z.infer<typeof Change> & { id: string };

/** `falls` counts the climbs that each monster has ended. */
export const Fights = z.object({ notes: z.array(Note), falls: z.array(z.tuple([Id, Count])) });

interface Score {
  runs: number;
  wins: number;
}

/** The finished runs in which one character was met, and the gift that was taken most. */
export interface Meetings extends Score {
  visits: number;
  unknown: number;
  gift?: Score & { id: string };
}

/** What the characters know of every finished run. Its size does not grow with their number. */
export interface Known extends Score {
  unknown: number;
  hasSaves: boolean;
  winStreak: number;
  lossStreak: number;
  killer?: { id: string; runs: number };
  met: Partial<Record<Npc, Meetings>>;
}

export interface Book {
  now: number;
  settings: Settings;
  fights: z.infer<typeof Fights>;
  /** Absent with cross-run memory off. */
  known?: Known;
  /** Those that the request asked for. */
  bonds: Partial<Record<Npc, Bond>>;
  runs: Record<string, Run>;
  /** New entries for the log of affection. */
  changes: Change[];
}

export const newBond = (): Bond => ({
  affection: 0,
  visits: 0,
  talks: 0,
  wins: 0,
  losses: 0,
  notes: [],
  engravings: 0,
  bestKeepsake: 0,
  news: [],
});

export function bondWith({ bonds }: Book, npc: Npc): Bond {
  bonds[npc] ??= newBond();
  return bonds[npc];
}

export function runFor({ runs, now }: Book, state: RunState): Run {
  const run = runs[state.runId] ?? { state, step: -1, seenAt: now, met: {}, deals: [], events: {}, trail: [] };
  runs[state.runId] = run;
  return run;
}

export function dealingsWith({ met }: Run, npc: Npc): Dealings {
  met[npc] ??= { rooms: [], gifts: [], keepsake: 0, keepsakeTold: 0 };
  return met[npc];
}
