// What was deleted or replaced, for as long as it can be restored.
import * as z from "zod";
import { BIN_DAYS } from "./limits.ts";
import { Npc, REPLY_CHARACTERS } from "./talk.ts";

export const BIN_MS = BIN_DAYS * 24 * 60 * 60 * 1000;

export const NoteSource = z.enum(["visit", "event", "fight", "player"]);

/** A line of the player's with its reply or, with no `said`, a greeting. `visit` is the id of its visit's record. */
const RemovedLine = z.object({
  id: z.string().max(100),
  visit: z.string().max(300),
  said: z.string().optional(),
  reply: z.string(),
  /** A note quoted it. */
  wasNoted: z.boolean().optional(),
});
export type RemovedLine = z.infer<typeof RemovedLine>;

/** It holds a note, a card, lines, an epilogue, or all that a character has forgotten. */
export const Binned = z.object({
  /** Absent for a note that all nine know of. */
  npc: Npc.optional(),
  /** `refused` is an edit that came too late, or found no room. */
  why: z.enum(["deleted", "replaced", "refused"]),
  at: z.int(),
  note: z.object({ id: z.string().max(300), text: z.string().max(1000), source: NoteSource }).optional(),
  /** The id of a card of the player's own. */
  card: z.string().max(100).optional(),
  /** The line that was removed, then any greetings that quoted it. */
  lines: z.array(RemovedLine).optional(),
  /** One that was retold. */
  epilogue: z.object({ runId: z.uuid(), text: z.string().max(REPLY_CHARACTERS) }).optional(),
  /** The character was made to forget the player. */
  isBond: z.boolean().optional(),
});
export type Binned = z.infer<typeof Binned>;

export const BinItem = Binned.extend({ id: z.string() });
export type BinItem = z.infer<typeof BinItem>;

export const BinQuery = z.object({ skip: z.coerce.number().int().nonnegative().default(0) });
/** Newest first. Ask again with `skip` set to `next` while there is one. */
export const Bin = z.object({ items: z.array(BinItem), next: z.int().optional() });
export type Bin = z.infer<typeof Bin>;
