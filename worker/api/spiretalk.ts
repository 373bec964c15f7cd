// A turn of the SpireTalk mod. The mod keeps the visit, so every request carries all of it.
import * as z from "zod";
import { Offers } from "./offers.ts";
import { RunState } from "./run.ts";
import { Content, Followed, Npc, Prompt } from "./talk.ts";

/** In characters, but for the counts of facts, notes and turns. */
export const SCENE_LIMITS = { facts: 100, fact: 1000, notes: 100, note: 1000, turns: 8, said: 8000, reply: 5000 };
const most = SCENE_LIMITS;

const Said = z.string().max(most.said);

export const Scene = z.object({
  npc: Npc,
  kind: z.enum(["greeting", "line", "road", "epilogue"]),
  /** The player's line or, for the other kinds, the mod's stage note without its brackets. */
  said: Said,
  /** This visit so far. `said` and `reply` are as the mod keeps them. */
  turns: z.array(z.object({ said: Said, reply: z.string().max(most.reply) })).max(most.turns),
  /** The read-only variables of the mod's game state. */
  facts: z.array(z.tuple([z.string().max(80), z.string().max(most.fact)])).max(most.facts),
  /** The notes in the mod's profile, which may not have been synced yet. */
  notes: z.array(z.string().max(most.note)).max(most.notes),
  /** The run, if a link is watching it. */
  run: RunState.optional(),
  /** What the character has on offer, if a link shows that. */
  offers: Offers.optional(),
  followed: Followed.optional(),
});
export type Scene = z.infer<typeof Scene>;

export const SceneBegun = z.object({ prompt: Prompt });
export const SceneFinish = Scene.extend({ content: Content });
export type SceneFinish = z.infer<typeof SceneFinish>;

/** What the mod is to read as its model's reply. */
export const SceneReply = z.object({ content: z.string() });
export type SceneReply = z.infer<typeof SceneReply>;
