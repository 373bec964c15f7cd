// What the player can read of the characters' memory, and change in it.
import * as z from "zod";
import { NOTE_LENGTH, roomInNote } from "./bond.ts";
import { Content, Deal, Followed, Npc, Prompt, playerText } from "./talk.ts";

/** Oldest first. `own` marks one that the player wrote or edited. */
const Notes = z.array(z.object({ id: z.string(), text: z.string(), own: z.boolean().optional() }));

export const Memory = z.object({
  characters: z.record(
    z.string(),
    z.object({
      affection: z.int(),
      tier: z.string(),
      talks: z.int(),
      notes: Notes,
      keepsake: z.object({ bestLevel: z.int(), engravings: z.int(), vowAt: z.int().optional() }).optional(),
    }),
  ),
  /** Notes on fights, which all nine know of. */
  fights: Notes,
});
export type Memory = z.infer<typeof Memory>;

export const History = z.object({
  lines: z.array(
    z.object({
      speaker: z.enum(["player", "character"]),
      text: z.string(),
      /** What removes it. A line and its reply share one. */
      id: z.string().optional(),
    }),
  ),
});
export type History = z.infer<typeof History>;

export const NoteText = playerText("A note");
/** In place of a note that is longer than that already. */
export const LongNoteText = z
  .string()
  .trim()
  .min(1, "A note cannot be blank")
  .refine((text) => text.length <= NOTE_LENGTH, `A long note has at most ${NOTE_LENGTH} characters`);
export const textInPlaceOf = (was: string | undefined): z.ZodType<string> =>
  roomInNote(was) === NOTE_LENGTH ? LongNoteText : NoteText;
/** For each character. Every one is sent with every line, so past this a new one is refused. */
export const MOST_OWN_NOTES = 30;
/** A merge may pass the usual limit, since a player's own note is never dropped. */
export const MOST_MERGED_NOTES = 4 * MOST_OWN_NOTES;
export const TOO_MANY_NOTES = `A character keeps at most ${MOST_OWN_NOTES} notes of yours. Delete one first.`;

export const Epilogue = z.object({ npc: Npc, text: z.string() });
export type Epilogue = z.infer<typeof Epilogue>;
export const EpilogueRequest = z.object({
  runId: z.uuid(),
  followed: Followed.optional(),
  /** To have it retold, the stored text. Any other is left as it is, so the request is safe to repeat. */
  replaces: Content.optional(),
});
export type EpilogueRequest = z.infer<typeof EpilogueRequest>;
export const EpilogueFinish = EpilogueRequest.extend({ content: Content });
export const EpilogueBegun = z.union([z.object({ prompt: Prompt }), Epilogue]);
export type EpilogueBegun = z.infer<typeof EpilogueBegun>;

/** HP on leaving each room that was seen, in order, act by act. */
export const Curve = z.array(z.object({ act: z.int().optional(), hp: z.array(z.int()) }));
export type Curve = z.infer<typeof Curve>;

export const RunRecord = z.object({
  id: z.string(),
  /** The same for a run that a mod watched and for its file. */
  key: z.string().optional(),
  /** For a saved run, its start and the time played. */
  seenAt: z.int(),
  summary: z.string(),
  /** victory, death, abandoned, probable_death or unknown. Absent until the run has ended. */
  outcome: z.string().optional(),
  deals: z.array(Deal),
  /** Each giver's level. */
  keepsakes: z.record(z.string(), z.int()),
  /** Who tells its epilogue. */
  narrator: Npc.optional(),
  epilogue: z.string().optional(),
  /** How often the epilogue has been replaced. */
  retellings: z.int().optional(),
  curve: Curve.optional(),
  maxHp: z.int().optional(),
  character: z.string().optional(),
  ascension: z.int().optional(),
  players: z.int().optional(),
  /** These two are as last seen. */
  floor: z.int().optional(),
  relics: z.array(z.string()).optional(),
  /** The rest are there for a saved run alone. */
  lostRelics: z.array(z.string()).optional(),
  startedAt: z.int().optional(),
  mode: z.string().optional(),
  isPlayerGuessed: z.boolean().optional(),
});
export type RunRecord = z.infer<typeof RunRecord>;

/** An entry in the log of affection. A character's affection is the sum of its entries. */
export const AffectionChange = z.object({
  npc: Npc,
  /** Absent outside a run. */
  runId: z.string().optional(),
  at: z.int(),
  delta: z.int(),
});
export type AffectionChange = z.infer<typeof AffectionChange>;
