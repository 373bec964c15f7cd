import * as z from "zod";
import { RunState } from "./run.ts";

export const Npc = z.enum(["NEOW", "OROBAS", "NONUPEIPE", "PAEL", "DARV", "TANX", "TEZCATARA", "VAKUU", "MERCHANT"]);
export type Npc = z.infer<typeof Npc>;

export const LINES_PER_VISIT = 3;
export const LINE_CHARACTERS = 400;
export const REPLY_CHARACTERS = 20_000;

export const Line = z
  .string()
  .trim()
  .min(1, "A line cannot be blank")
  .refine((line) => [...line].length <= LINE_CHARACTERS, `A line has at most ${LINE_CHARACTERS} characters`);

/** One room, one visit: in the character's own room the id is always the same, so talking again resumes. */
export const visitIdFor = (npc: Npc, run: RunState | undefined): string =>
  run?.room?.npc === npc ? `${run.runId}/${run.room.key}` : crypto.randomUUID();

export const TurnRequest = z.object({
  /** The same in both halves and in every retry. */
  id: z.uuid(),
  npc: Npc,
  visitId: z.string().min(1).max(200),
  /** Absent for the greeting. */
  line: Line.optional(),
  /** The live run, when a game is running. */
  run: RunState.optional(),
});
export type TurnRequest = z.infer<typeof TurnRequest>;

export const FinishRequest = TurnRequest.extend({
  /** From the first half. A finish is refused if another turn has taken this place since. */
  index: z.int().min(0).max(LINES_PER_VISIT),
  /** The model's reply, as it came. */
  content: z.string().max(REPLY_CHARACTERS),
});
export type FinishRequest = z.infer<typeof FinishRequest>;

export const Prompt = z.object({
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() })),
  temperature: z.number(),
  maxTokens: z.int(),
});
export type Prompt = z.infer<typeof Prompt>;

export const Reply = z.object({
  /** The bubbles, joined by newlines. */
  text: z.string(),
  choices: z.array(z.string()),
  affection: z.int(),
  /** The line's own change, without the greeting's bonus. */
  affectionDelta: z.int(),
  reward: z.null(),
  linesLeft: z.int(),
});
export type Reply = z.infer<typeof Reply>;

export const Answer = z.object({
  reply: Reply,
  /** The player's line as it was heard: a number has become the suggestion it picked. */
  line: z.string().optional(),
  tier: z.string(),
  /** A greeting was asked of a visit already under way, so this is its latest reply. */
  resumed: z.boolean(),
});
export type Answer = z.infer<typeof Answer>;

/** A turn that has been answered already needs no model call. */
export const Begun = z.union([z.object({ index: z.int(), prompt: Prompt }), Answer]);
export type Begun = z.infer<typeof Begun>;

export const Memory = z.object({
  characters: z.record(
    z.string(),
    z.object({
      affection: z.int(),
      tier: z.string(),
      talks: z.int(),
      /** Oldest first. */
      notes: z.array(z.object({ id: z.string(), text: z.string() })),
    }),
  ),
});
export type Memory = z.infer<typeof Memory>;

/** An id as a name: BURNING_BLOOD gives Burning Blood. */
export const titleOf = (id: string): string =>
  id
    .replaceAll("_", " ")
    .toLowerCase()
    .replace(/\b\w/g, (letter) => letter.toUpperCase());
