// What an account keeps of SpireTalk's profile files. The mod's own shapes are kept whole, so that they reach the
// next machine as they were written.
import * as z from "zod";
import { Npc } from "./talk.ts";

export const TEXT_LIMITS = { id: 100, note: 1000, line: 4000 } as const;
/** How many lines of one character the mod keeps. */
export const MOD_LINES = 80;
/** The record that holds deals and epilogues. Each other one is a character's. */
export const SHARED = "runs";

const Id = z.string().max(TEXT_LIMITS.id);
const Origin = { run: Id.nullish(), utc: Id.nullish() };
const Text = z.string().max(TEXT_LIMITS.line);

export const ModLine = z.object({ role: Id, text: Text, visit: Id.nullish(), ...Origin });
export type ModLine = z.infer<typeof ModLine>;

/** All of a note but its text, which the account may change. */
export const ModNote = z.object({ id: Id, source: Id, visit: Id.nullish(), ...Origin });

export const ModDeal = z.object({
  ...{ id: Id, npc: Npc, type: Id, status: Id, told: z.boolean(), ...Origin },
  ...{ param: z.int32(), progress: z.int32(), madeAct: z.int32(), targetAct: z.int32() },
});
export type ModDeal = z.infer<typeof ModDeal>;

export const ModEpilogue = z.object({ npc: Npc, text: Text, win: z.boolean(), floor: z.int32(), ...Origin });
export type ModEpilogue = z.infer<typeof ModEpilogue>;

const Totals = z.object({ affection: z.int(), talks: z.int(), engravings: z.int() });
export type Totals = z.infer<typeof Totals>;

/** One character as one file held it, at a moment when the account had counted all of it: a base for the next merge. */
export const Checkpoint = Totals.extend({
  /** A random id of the file. Its path holds a Steam id, and is never sent. */
  profile: Id,
  /** For what spirelink wrote: the draft's name, by which its machine knows whether it replaced the file. */
  draft: Id.optional(),
  /** Digests: of each line, oldest first, and of each note's text. */
  lines: z.array(Id).max(MOD_LINES),
  notes: z.record(Id, Id),
  at: z.int().optional(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

export const ProfileLedger = z.object({
  /** Rises with every change. */
  turn: z.int().default(0),
  /**
   * What each file has added. These only grow, so accounts can merge them; affection is in its own log. Under two
   * sources joined by `+` is what was taken off, affection included, because both had added it.
   */
  counts: z.record(Id, Totals.partial({ affection: true })).default(() => ({})),
  /** The first with any lines. It shows when two accounts were each given the same profile. */
  opening: Checkpoint.optional(),
  checkpoints: z.array(Checkpoint).default(() => []),
  deals: z.array(ModDeal).default(() => []),
  epilogues: z.array(ModEpilogue).default(() => []),
});
export type ProfileLedger = z.infer<typeof ProfileLedger>;

/** A file's change and its new base are stored together or not at all, and only if the ledger is still at `turn`. */
export const Report = z.object({ turn: z.int(), source: Id, added: Totals, checkpoints: z.array(Checkpoint).max(2) });
export type Report = z.infer<typeof Report>;

type Dated = { utc?: string | null };

/** Sorts as text. A Date would lose four of the seven decimals, which are all that orders a line and its reply. */
export const timeOf = ({ utc }: Dated): string =>
  utc?.replace(/(:\d\d)(?:\.(\d*))?Z$/, (_all, seconds, part = "") => `${seconds}.${part.padEnd(7, "0")}Z`) ?? "";
export const msOf = ({ utc }: Dated): number => Date.parse(utc ?? "") || 0;

export const lineKey = (line: ModLine): string => `${line.role}/${timeOf(line) || line.text}`;
export const epilogueKey = (told: Dated & { run?: string | null }): string => `${told.run ?? ""}/${timeOf(told)}`;

/** Ours, with those of theirs that are new put in by time. One with no time stays behind its neighbour. */
export function interleave<T extends Dated>(ours: T[], theirs: T[], keyOf: (item: T) => string): T[] {
  const keys = new Set(ours.map(keyOf));
  const merged = [...ours];
  for (const item of theirs) {
    if (keys.has(keyOf(item))) continue;
    keys.add(keyOf(item));
    const later = merged.findIndex((other) => timeOf(other) > timeOf(item));
    merged.splice(later < 0 ? merged.length : later, 0, item);
  }
  return merged;
}

type Standing = Dated & Pick<ModDeal, "id" | "status" | "told" | "progress">;

/** A settled deal beats a pending one, and `told` only becomes true. Of two verdicts, the better for the player stays. */
export function mergeDeals<T extends Standing>(ours: T[], theirs: T[]): T[] {
  const rank = ({ status }: T): number => ["pending", "void", "broken", "kept"].indexOf(status);
  return interleave(ours, theirs, ({ id }) => id).map((deal) => {
    const other = theirs.find(({ id }) => id === deal.id) ?? deal;
    const { status } = rank(other) > rank(deal) ? other : deal;
    return { ...deal, status, told: deal.told || other.told, progress: Math.max(deal.progress, other.progress) };
  });
}

/** A removed line keeps its place and its time, so that no file or export brings it back. */
export const isRemoved = ({ text }: { text: string }): boolean => text === "";
export const isStageNote = ({ role, text }: ModLine): boolean => role === "player" && text.startsWith("[");
export const proseOf = ({ text }: { text: string }): string =>
  text.replace(/^\[(?:affection_delta|choices|action|teammate):.*$/gm, "").trim();
