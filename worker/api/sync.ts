// Edits going up, changes coming down, and whole accounts going either way.
import * as z from "zod";
import { BinItem, Binned } from "./bin.ts";
import { AffectionChange, LongNoteText, Memory, RunRecord, textInPlaceOf } from "./memory.ts";
import { Settings } from "./settings.ts";
import { Npc } from "./talk.ts";

export const BATCH_EDITS = 50;

const Id = z.string().min(1).max(100);

/** A play that the game refused. Only the relay knows what its words mean. */
export const LearnedRefusal = z.object({
  id: Id,
  card: z.string().max(200),
  cause: z.string().max(80),
  situation: z.string().max(2000),
  thatTurn: z.string().max(2000),
  at: z.string().max(40),
});
export type LearnedRefusal = z.infer<typeof LearnedRefusal>;

/** An edit is applied once, however often its `id` comes. */
export const Edit = z.discriminatedUnion("kind", [
  z
    .object({
      id: Id,
      kind: z.literal("note"),
      noteId: Id,
      /** Absent for a note that all nine know of. */
      npc: Npc.optional(),
      /** Null deletes it. It has at most 400 characters, unless `was` has more. */
      text: LongNoteText.nullable(),
      /** The text that was edited or deleted. If another machine has changed it since, that machine's text stays. */
      was: z.string().max(1000).optional(),
    })
    .superRefine(({ text, was }, context) => {
      const message = text && textInPlaceOf(was).safeParse(text).error?.issues[0]?.message;
      if (message) context.addIssue({ code: "custom", path: ["text"], message });
    }),
  /** The character meets the player as a stranger from now on. */
  z.object({ id: Id, kind: z.literal("forget_player"), npc: Npc }),
  /** `lineId` is from the character's history. */
  z.object({ id: Id, kind: z.literal("remove_line"), npc: Npc, lineId: Id }),
  z.object({ id: Id, kind: z.literal("restore"), item: Binned }),
  z.object({ id: Id, kind: z.literal("settings"), settings: Settings.partial() }),
  LearnedRefusal.extend({ kind: z.literal("learn") }),
  z.object({ id: Id, kind: z.literal("forget"), refusalId: Id }),
]);
export type Edit = z.infer<typeof Edit>;

export const EditBatch = z.object({ edits: z.array(Edit).max(BATCH_EDITS) });
export const Edited = z.object({ refused: z.array(z.object({ id: z.string(), message: z.string() })) });
export type Edited = z.infer<typeof Edited>;

const Cursor = z.coerce.number().int().nonnegative().default(0);

/** Cursors mean something only in the account that gave them, and only while it still has the write that `stamp` names. */
const Origin = z.object({ account: z.string().default(""), stamp: z.string().max(80).default("") });
export type Origin = z.infer<typeof Origin>;

export const PullQuery = Origin.extend({ after: Cursor });
export type PullQuery = z.infer<typeof PullQuery>;
export const Pulled = z.object({
  account: z.string(),
  stamp: z.string().optional(),
  /** 0 when this page starts from nothing, whatever was asked. */
  after: z.int(),
  cursor: z.int(),
  more: z.boolean(),
  /** An account that was paired in still has records to hand over. */
  isMerging: z.boolean(),
  /** Some finished runs are not in the record yet. */
  isCounting: z.boolean().optional(),
  /** The rest is only what has changed. */
  characters: Memory.shape.characters,
  fights: Memory.shape.fights.optional(),
  settings: Settings.optional(),
  refusals: z.array(LearnedRefusal).optional(),
  runs: z.array(RunRecord),
  /** Those that the game's saves tell of. One may be the same run as some in `runs`. */
  past: z.array(RunRecord).optional(),
  /** Each entry comes once. */
  affection: z.array(AffectionChange).optional(),
});
export type Pulled = z.infer<typeof Pulled>;

/** It rises with whatever an older Worker must refuse rather than drop. 2 brought the list `past`. */
export const RECORDS_VERSION = 2;
/** A list goes by the first version that holds it, so that older Workers and relays go on with those that they know. */
export const versionOf = (kind: Kind): number => (kind === "past" ? 2 : 1);
/** In the order of a copy: deletions before what they delete, then what the player would miss first. */
export const Kind = z.enum([
  "marks",
  "cards",
  "bonds",
  "profiles",
  "refusals",
  "spiretalk",
  "runs",
  "affection",
  "visits",
  "bin",
  "past",
  "tallies",
]);
export type Kind = z.infer<typeof Kind>;
/** Each account works out its own tallies. */
export const MergedKind = Kind.exclude(["tallies"]);
export type MergedKind = z.infer<typeof MergedKind>;
/** What was deleted stays out of a file that the player may pass on. */
export const ExportedKind = MergedKind.exclude(["bin"]);
/** A page ends at either, which keeps a request within the free plan's CPU time. */
export const PAGE = { records: 200, bytes: 64_000 };

export const Carried = z.object({ id: z.string(), body: z.unknown() });
export type Carried = z.infer<typeof Carried>;

export const RecordsQuery = z.object({
  kind: MergedKind,
  after: Cursor,
  /** In place of a page: the records with these ids, between commas. */
  ids: z.string().max(8000).optional(),
  /** In place of a page: one character's newest visits, or with `all` the newest runs, without their trails. */
  newest: z.enum([...Npc.options, "all"]).optional(),
});
export type RecordsQuery = z.infer<typeof RecordsQuery>;
/** A page with no records is the last. */
export const Records = z.object({ version: z.int(), account: z.string(), cursor: z.int(), records: z.array(Carried) });
export type Records = z.infer<typeof Records>;

export const Importing = z.object({
  version: z.int(),
  kind: MergedKind,
  records: z.array(Carried).max(PAGE.records),
  /** They were played offline, by a clock that may be wrong, so visits and their notes are dated as they arrive. */
  isOffline: z.boolean().optional(),
});
export type Importing = z.infer<typeof Importing>;
export const Imported = z.object({
  changed: z.boolean(),
  /** Notes and cards that were left out, because the account has deleted or replaced them. They are in its bin. */
  skipped: z.array(BinItem).optional(),
});
export type Imported = z.infer<typeof Imported>;

/** The lists of a copy: the account's records, and the operator's cards. */
export const CopiedKind = z.enum([...Kind.options, "published"]);
export type CopiedKind = z.infer<typeof CopiedKind>;

/** Each list has a cursor of its own: the highest `seq` that the copy holds. */
export const CopyQuery = Origin.extend(
  Object.fromEntries(CopiedKind.options.map((kind) => [kind, Cursor])) as Record<CopiedKind, typeof Cursor>,
).extend({
  // These come only when asked for. A client that does not know of them would never reach their end.
  past: Cursor.unwrap().optional(),
  tallies: Cursor.unwrap().optional(),
});
export type CopyQuery = z.infer<typeof CopyQuery>;

/** A row as it is stored, with its body in JSON. */
const Stored = z.object({ id: z.string(), seq: z.int(), at: z.int(), body: z.string() });
export const CopyPage = z.object({
  account: z.string(),
  seq: z.int(),
  stamp: z.string(),
  /** False when the cursors mean nothing here, so that the page starts from nothing. */
  follows: z.boolean(),
  more: z.boolean(),
  rows: z.record(z.string(), z.array(Stored)),
});
export type CopyPage = z.infer<typeof CopyPage>;

/** Starts the id of the mark that something deleted leaves. */
export const DELETED = "deleted/";
/** Is in the id of a record that only stands in for lost ones. */
export const SALVAGED = "salvaged/";
