// What the rules know of one account. Storage loads a private copy, the rules write in it, and storage saves what
// changed. Most of this is stored as JSON, so later releases may only add optional fields.
import type { RunState } from "../api/run.ts";
import type { Settings } from "../api/settings.ts";
import type { Npc, Reward } from "../api/talk.ts";

/** A fight worth bringing up. */
export interface Feat {
  kind: "narrow" | "flawless" | "slain" | "fell";
  enemy: string;
}

export interface Note {
  id: string;
  text: string;
  /** Editing a note makes it the player's. */
  source: "visit" | "event" | "fight" | "player";
  runId?: string;
  feat?: Feat;
}

export type DealType =
  "reach_next_act" | "kill_elite" | "hp_at_least" | "gold_at_least" | "no_potion" | "no_card_removal" | "spend_at_shop";

export interface Bargain {
  /** The id of the visit in which it was offered. */
  id: string;
  npc: Npc;
  type: DealType;
  status: "offered" | "declined" | "pending" | "kept" | "broken" | "void";
  /** HP or gold, for the types that name a figure. */
  target: number;
  gold: number;
  /** Where the run stood when it was accepted. */
  act: number;
  step: number;
  spent: number;
  /** The event's id. */
  settledBy?: string;
}

export interface Bond {
  affection: number;
  /** Rooms entered, talks greeted, and how the runs ended in which the two met. */
  visits: number;
  talks: number;
  wins: number;
  losses: number;
  /** Oldest first. */
  notes: Note[];
  engravings: number;
  bestKeepsake: number;
  vowAt?: number;
  lastDeal?: DealType;
  /** Settled deals that no greeting has mentioned yet. */
  news: { runId: string; deal: Bargain }[];
  /** The id of the last fight note that a greeting brought up. */
  lastFeat?: string;
  /** Affection gained outside a run, on the last day that there was any. */
  idle?: { day: number; gained: number };
}

/** What has passed between the player and one character in one run. */
export interface Dealings {
  /** The keys of the character's rooms that were entered. */
  rooms: string[];
  spoke?: boolean;
  gifts: string[];
  keepsake: number;
  /** The level that the character knows of. */
  keepsakeTold: number;
}

export interface Run {
  state: RunState;
  step: number;
  seenAt: number;
  met: Partial<Record<Npc, Dealings>>;
  /** Those that were accepted. */
  deals: Bargain[];
  events: Partial<Record<"cart" | "rest", { npc: Npc; choice: string }>>;
  ending?: { outcome: "victory" | "death" | "probable_death" | "unknown"; enemy?: string; narrator?: Npc };
  epilogue?: string;
}

export interface Turn {
  id: string;
  /** Absent on the greeting, which has the stage note that it answered. */
  line?: string;
  cue?: string;
  text: string;
  choices: string[];
  /** The line's own change in affection, after every clamp. */
  delta: number;
  capped?: boolean;
  reward?: Reward;
}

export interface Visit {
  /** Only for a visit that began in the character's room. */
  runId?: string;
  turns: Turn[];
  deal?: Bargain;
}

export interface Change {
  id: string;
  npc: Npc;
  runId?: string;
  delta: number;
  reason: "greeting" | "line" | "deal" | "event";
}

export interface Book {
  now: number;
  settings: Settings;
  /** `falls` counts the climbs that each monster has ended. */
  fights: { notes: Note[]; falls: [enemy: string, count: number][] };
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
  const run = runs[state.runId] ?? { state, step: -1, seenAt: now, met: {}, deals: [], events: {} };
  runs[state.runId] = run;
  return run;
}

export function dealingsWith({ met }: Run, npc: Npc): Dealings {
  met[npc] ??= { rooms: [], gifts: [], keepsake: 0, keepsakeTold: 0 };
  return met[npc];
}
