import * as z from "zod";
import { LINE_CHARACTERS, LINES_PER_VISIT } from "./bond.ts";
import { Offers } from "./offers.ts";
import { type RunState, Watched } from "./run.ts";

export { LINE_CHARACTERS, LINES_PER_VISIT, levelName } from "./bond.ts";

export const Npc = z.enum(["NEOW", "OROBAS", "NONUPEIPE", "PAEL", "DARV", "TANX", "TEZCATARA", "VAKUU", "MERCHANT"]);
export type Npc = z.infer<typeof Npc>;

export const REPLY_CHARACTERS = 20_000;

export const playerText = (what: string): z.ZodType<string> =>
  z
    .string()
    .trim()
    .min(1, `${what} cannot be blank`)
    .refine((text) => [...text].length <= LINE_CHARACTERS, `${what} has at most ${LINE_CHARACTERS} characters`);
export const Line = playerText("A line");

/** A model's reply, as it came. */
export const Content = z.string().max(REPLY_CHARACTERS);

/** One room, one visit: in the character's own room the id is always the same, so talking again resumes. */
export const roomVisitId = (npc: Npc, run: RunState | undefined): string | undefined =>
  run?.room?.npc === npc ? `${run.runId}/${run.room.key}` : undefined;

/** The fingerprint of each card that the machine follows. The answer is `card_wanted` if the Worker needs one and lacks it. */
export const Followed = z.partialRecord(Npc, z.string().max(64));
export type Followed = z.infer<typeof Followed>;

/** Who is spoken to, the live run if a game is running, and what the client can do to it. */
export const Meeting = Watched.partial().extend({
  npc: Npc,
  /** The types of reward that the client can hand over, and `keepsake` if it can apply a keepsake's effect. */
  rewards: z.array(z.string().max(80)).max(50).optional(),
  followed: Followed.optional(),
  /** Only in the character's own room. It is never stored. */
  offers: Offers.optional(),
});
export type Meeting = z.infer<typeof Meeting>;

const VisitRequest = Meeting.extend({ visitId: z.string().min(1).max(200) });
export type VisitRequest = z.infer<typeof VisitRequest>;

/** A published version, of which 0 is the built-in card, or the id of the player's own. Neither means the latest. */
export const CardChoice = z.object({ version: z.int().nonnegative().optional(), own: z.string().max(100).optional() });
export type CardChoice = z.infer<typeof CardChoice>;

export const TurnRequest = VisitRequest.extend({
  /** The same in both halves and in every retry. */
  id: z.uuid(),
  /** Absent for the greeting. */
  line: Line.optional(),
  /** The line is said as it stands. Otherwise a bare 1, 2 or 3 picks a suggestion of the last reply. */
  literal: z.boolean().optional(),
});
export type TurnRequest = z.infer<typeof TurnRequest>;

/** A turn that the player has cancelled. */
export const Withdrawal = TurnRequest.pick({ id: true });

export const FinishRequest = TurnRequest.extend({
  /** From the first half. A finish is refused if another turn has taken this place since. */
  index: z.int().min(0).max(LINES_PER_VISIT),
  /** From the first half too, so that a card published between the two does not take over the visit. */
  card: CardChoice.optional(),
  content: Content,
  /** The client will call its model once more, so a reply that only repeats is refused and not taken. */
  canAskAgain: z.boolean().optional(),
});
export type FinishRequest = z.infer<typeof FinishRequest>;

export const Prompt = z.object({
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() })),
  temperature: z.number(),
  maxTokens: z.int(),
});
export type Prompt = z.infer<typeof Prompt>;

/** A repeated request gives the same `id`, so that the client hands the reward over once. */
export const Reward = z.object({ id: z.string(), type: z.string(), amount: z.int() });
export type Reward = z.infer<typeof Reward>;

export const Deal = z.object({
  id: z.string(),
  npc: Npc,
  type: z.string(),
  /** offered, declined, pending, kept, broken or void. */
  status: z.string(),
  /** What the player must do, and what keeping it earns, in English. */
  terms: z.string(),
  prize: z.string(),
  /** Part of the prize only if the client can hand gold over. */
  gold: z.int(),
});
export type Deal = z.infer<typeof Deal>;

export const Keepsake = z.object({
  /** 1 to 3, or 4 for the vow. */
  level: z.int(),
  engravings: z.int(),
  /** Only for a client that can apply it. To any other, a keepsake is a mark of the friendship. */
  effect: z.record(z.string(), z.number()).optional(),
});
export type Keepsake = z.infer<typeof Keepsake>;

export const Reply = z.object({
  /** The bubbles, joined by newlines. */
  text: z.string(),
  choices: z.array(z.string()),
  affection: z.int(),
  /** The line's own change, without the greeting's bonus. */
  affectionDelta: z.int(),
  reward: Reward.nullable(),
  linesLeft: z.int(),
  /** This visit's deal, if it has one. */
  deal: Deal.optional(),
  /** This run's keepsake, in the character's room. */
  keepsake: Keepsake.optional(),
});
export type Reply = z.infer<typeof Reply>;

export const Answer = z.object({
  reply: Reply,
  /** The player's line as it was heard: a number has become the suggestion it picked. */
  line: z.string().optional(),
  tier: z.string(),
  /** A greeting was asked of a visit already under way, so this is its latest reply. */
  resumed: z.boolean(),
  /** The day's limit on affection outside a run held this turn back. */
  capped: z.boolean().optional(),
  /** The affection that a greeting gave. */
  bonus: z.int().optional(),
});
export type Answer = z.infer<typeof Answer>;

/** A turn that has been answered already needs no model call. */
export const Begun = z.union([z.object({ index: z.int(), card: CardChoice, prompt: Prompt }), Answer]);
export type Begun = z.infer<typeof Begun>;

export const DealRequest = VisitRequest.extend({
  accept: z.boolean(),
  /** Asks the operator's model for the event line. */
  spoken: z.boolean().optional(),
});
export type DealRequest = z.infer<typeof DealRequest>;
/** The reply's text is the scripted one. With a model, `prompt` gets an event line in its place. */
export const DealAnswer = Answer.extend({ prompt: Prompt });
export type DealAnswer = z.infer<typeof DealAnswer>;

/** What the player chose at the Merchant's overturned cart, or on finding an Ancient at rest. */
export const EventRequest = Meeting.required({ run: true }).extend({
  choice: z.enum(["help", "steal", "pass", "give_gold", "give_potion", "sit", "refuse"]),
});
export type EventRequest = z.infer<typeof EventRequest>;
export interface EventAnswer {
  /** The same on a repeat, so that the client applies the effects once. */
  id: string;
  effects: Record<string, number>;
  affection: number;
  prompt: Prompt;
}

export const EventLineRequest = z.object({ npc: Npc, content: Content });
/** Empty text is silence. */
export const EventLine = z.object({ text: z.string() });

export { titleOf } from "./title.ts";
