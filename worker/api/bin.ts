// Notes and cards that were deleted or replaced, for as long as they can be restored.
import * as z from "zod";
import { BIN_DAYS } from "./limits.ts";
import { Npc } from "./talk.ts";

export const BIN_MS = BIN_DAYS * 24 * 60 * 60 * 1000;

export const NoteSource = z.enum(["visit", "event", "fight", "player"]);

/** It holds a note or a card. */
export const Binned = z.object({
  /** Absent for a note that all nine know of. */
  npc: Npc.optional(),
  /** `refused` is an edit that came too late, or found no room. */
  why: z.enum(["deleted", "replaced", "refused"]),
  at: z.int(),
  note: z.object({ id: z.string().max(300), text: z.string().max(1000), source: NoteSource }).optional(),
  /** The id of a card of the player's own. */
  card: z.string().max(100).optional(),
});
export type Binned = z.infer<typeof Binned>;

export const BinItem = Binned.extend({ id: z.string() });
export type BinItem = z.infer<typeof BinItem>;

export const BinQuery = z.object({ skip: z.coerce.number().int().nonnegative().default(0) });
/** Newest first. Ask again with `skip` set to `next` while there is one. */
export const Bin = z.object({ items: z.array(BinItem), next: z.int().optional() });
export type Bin = z.infer<typeof Bin>;
