// The tools, as a client sees them. Every word here is read by a model on every turn, so they are few.
import * as z from "zod";
import type { Traits } from "../links/link.ts";

const None = z.object({});
const Recent = z.object({ n: z.int().min(1).max(50).default(10) });
const Target = z.int().min(-1).max(99).optional();
const Npc = z.string().max(80).describe("Neow, Orobas, Nonupeipe, Pael, Darv, Tanx, Tezcatara, Vakuu or Merchant");

export interface Tool {
  about: string;
  input: z.ZodObject;
  reads: boolean;
  /** It reaches memories, so it needs the secret. */
  isPrivate?: true;
  /** It is offered only through a link that can do it. */
  needs?: (link: Traits) => boolean;
}

export const TOOLS = {
  sts2_status: {
    about: "The link, where the game is, mode, hold, queue, any stall and recent problems.",
    input: None,
    reads: true,
  },
  sts2_get_state: {
    about:
      "The run (HP, gold, deck, relics), the fight or open screen with all texts, and any result. wait: first waits up to 40 s for the move to be yours.",
    input: z.object({ wait: z.boolean().optional() }),
    reads: true,
  },
  sts2_get_combat: {
    about:
      "The fight: player, hand and enemies with their indices, relics, piles and texts. Actions give only new texts.",
    input: None,
    reads: true,
  },
  sts2_get_plan: {
    about:
      "In a fight, the planner's best line, with its potions, picks, forecast, odds and runner-up. On a screen, the options ranked with reasons, the route and the chance against the boss. With no mod, the game's saves give the route and rest sites, and offers ranks the cards or relics that the player names.",
    input: z.object({ offers: z.array(z.string().max(80)).optional() }),
    reads: true,
  },
  sts2_look: {
    about: "The map ahead, the rewards on offer, the shop's stock or the deck.",
    input: z.object({ at: z.enum(["map", "rewards", "shop", "deck"]) }),
    reads: true,
    needs: (link) => link.reads.length > 0,
  },
  sts2_history: { about: "The last n pieces of advice, commands and notices.", input: Recent, reads: true },
  sts2_rejections: { about: "The last n plays that the game refused.", input: Recent, reads: true },
  sts2_autopilot: {
    about:
      "Lets the planner play fights, or stops it. one_turn: a single turn. whole_run: every screen too, until the run ends.",
    input: z.object({
      enabled: z.boolean(),
      one_turn: z.boolean().default(false),
      whole_run: z.boolean().default(false),
    }),
    reads: false,
  },
  sts2_set_hold: {
    about:
      "Some mods take a command only in answer to a state that they send. Hold keeps each state waiting for your command, and stops autopilot. Turn it on before you play.",
    input: z.object({ enabled: z.boolean() }),
    reads: false,
  },
  sts2_play_card: {
    about: "Plays a card and returns the next state. If the game is not waiting, queues it for the next state instead.",
    input: z.object({ hand_index: z.int().min(0).max(99), target_index: Target }),
    reads: false,
  },
  sts2_use_potion: {
    about:
      "Uses a potion in a fight, by its id, if the player allows that and has not reserved it. Queues like sts2_play_card.",
    input: z.object({ potion: z.string().max(80), target_index: Target }),
    reads: false,
    needs: (link) => link.potions,
  },
  sts2_end_turn: {
    about: "Ends the turn, for good, and returns the next state. Queues like sts2_play_card.",
    input: None,
    reads: false,
  },
  sts2_choose: {
    about:
      "Takes one option on the open screen (cards, reward, event, rest, map, shop, potion swap...) and returns the next state. Or finish: skips, confirms or leaves. Or discard: throws away that potion, in a shop or loot, to make room.",
    input: z.object({
      index: z.int().min(0).max(9999).optional(),
      finish: z.boolean().optional(),
      discard: z.string().min(1).max(80).optional(),
    }),
    reads: false,
    needs: (link) => link.choices,
  },
  sts2_clear_pending: { about: "Drops all queued commands.", input: None, reads: false },
  sts2_talk: {
    about:
      "Visits an Ancient or the Merchant as the player: three lines a visit, all remembered. With no line, gets the greeting. accept_deal answers an offer.",
    input: z.object({ npc: Npc, line: z.string().optional(), accept_deal: z.boolean().optional() }),
    reads: false,
    isPrivate: true,
  },
  sts2_memories: {
    about: "Each character's affection for the player or, with npc, also that one's notes.",
    input: z.object({ npc: Npc.optional() }),
    reads: true,
    isPrivate: true,
  },
} as const satisfies Record<string, Tool>;

export const isPrivate = (name: string): boolean => (TOOLS as Record<string, Tool>)[name]?.isPrivate === true;

export type ToolName = keyof typeof TOOLS;
export type ToolInput<Name extends ToolName> = z.output<(typeof TOOLS)[Name]["input"]>;

export const ToolResult = z.object({
  text: z.string(),
  isError: z.boolean(),
  /** The tools that make sense now. Absent if no relay could say. */
  offered: z.array(z.string()).optional(),
});
export type ToolResult = z.infer<typeof ToolResult>;
