// An account as records: what is stored, exported and merged.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import { type BinItem, Binned } from "../api/bin.ts";
import { Card } from "../api/card.ts";
import { KeyedRun } from "../api/past.ts";
import { MOD_LINES, ModLine, ModNote, ProfileLedger, Report, SHARED } from "../api/profile-sync.ts";
import { DEFAULT_SETTINGS, Settings } from "../api/settings.ts";
import { DELETED, LearnedRefusal, type MergedKind } from "../api/sync.ts";
import { Npc } from "../api/talk.ts";
import { Bond, type Book, Change, Fights, Run, Visit } from "../dialogue/book.ts";
import type { Tallies } from "../tally/totals.ts";

/** The id in a table that has one row for an account. */
export const ONLY = "account";

const Profile = z.object({
  settings: Settings,
  /** When the player last chose each. In a merge, the later choice wins. */
  chosenAt: z.partialRecord(Settings.keyof(), z.int()),
  fights: Fights,
});

const CarriedBond = Bond.extend({ notes: z.array(Bond.shape.notes.element.extend({ spiretalk: ModNote.optional() })) });
/** A visit that the SpireTalk mod held has the mod's own `lines`. */
const CarriedVisit = Visit.extend({
  lines: z
    .array(ModLine.extend({ edits: z.int().optional() }))
    .max(MOD_LINES)
    .optional(),
});

const record = <Body extends z.ZodType>(body: Body, id: z.ZodType<string> = z.string().min(1).max(300)) =>
  z.object({ id, body });

export const RECORDS = {
  marks: record(z.object({ at: z.int() })),
  cards: record(Card),
  bonds: record(CarriedBond, Npc),
  profiles: record(Profile, z.literal(ONLY)),
  refusals: record(z.array(LearnedRefusal), z.literal(ONLY)),
  spiretalk: record(ProfileLedger.extend({ report: Report.optional() }), z.enum([...Npc.options, SHARED])),
  runs: record(Run, z.uuid()).refine(({ id, body }) => id === body.state.runId, "A run's id is its state's runId"),
  affection: record(Change.extend({ at: z.int() })),
  visits: record(CarriedVisit, z.string().regex(new RegExp(`^(${Npc.options.join("|")})/[^]{1,200}$`))),
  /** `bond` is what a character has forgotten. */
  bin: record(Binned.extend({ bond: CarriedBond.optional() })),
  past: KeyedRun,
} satisfies Record<MergedKind, unknown>;

export type Body<K extends MergedKind> = z.infer<(typeof RECORDS)[K]>["body"];
/** The records that a request asked for, by id. Whatever is changed or added here is saved. */
export type RecordsByKind = { [K in MergedKind]: Record<string, Body<K>> } & { tallies: Tallies };

export const newProfile = (): Body<"profiles"> => ({
  settings: { ...DEFAULT_SETTINGS },
  chosenAt: {},
  fights: { notes: [], falls: [] },
});

/** The book is the rules' view of these records: both hold the same objects. */
export interface Ledger {
  byKind: RecordsByKind;
  profile: Body<"profiles">;
  book: Book;
  /** What a merge has left out. */
  skipped: BinItem[];
}

/** The id of the mark that a deleted note, a forgotten refusal or a withdrawn turn leaves. */
export const tombstoneOf = (id: string): string => DELETED + id;

/** Web Crypto is asynchronous, and the rules are not. */
export const digest = (text: string, length: number): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, length);
