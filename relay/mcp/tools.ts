// The tools, as a client sees them. Every word here is read by a model on every turn, so they are few.
import * as z from "zod";

const None = z.object({});
const Recent = z.object({ n: z.int().min(1).max(50).default(10) });

export const TOOLS = {
  sts2_status: { about: "Mode, hold, queue, any stall and recent problems.", input: None, reads: true },
  sts2_get_state: {
    about: "The run (room, HP, gold, deck, relics) and the fight, if one is on.",
    input: None,
    reads: true,
  },
  sts2_get_combat: { about: "The fight: player, hand and enemies, with their indices.", input: None, reads: true },
  sts2_get_plan: {
    about: "The planner's best line for this turn, with its reason, forecast and runner-up.",
    input: None,
    reads: true,
  },
  sts2_history: { about: "The last n pieces of advice, commands and notices.", input: Recent, reads: true },
  sts2_rejections: { about: "The last n plays that the game refused.", input: Recent, reads: true },
  sts2_autopilot: {
    about: "Lets the planner play, or stops it. With one_turn it plays a single turn.",
    input: z.object({ enabled: z.boolean(), one_turn: z.boolean().default(false) }),
    reads: false,
  },
  sts2_set_hold: {
    about:
      "The game takes a command only in answer to a state that it sends after each change. Hold keeps each state waiting up to 90 s for your command, and stops autopilot. Turn it on before you play.",
    input: z.object({ enabled: z.boolean() }),
    reads: false,
  },
  sts2_play_card: {
    about:
      "Plays a card and returns the next state. If the game is not being held, queues it for the next state instead.",
    input: z.object({ hand_index: z.int().min(0).max(99), target_index: z.int().min(-1).max(99).optional() }),
    reads: false,
  },
  sts2_end_turn: {
    about: "Ends the turn, for good, and returns the next state. Queues like sts2_play_card.",
    input: None,
    reads: false,
  },
  sts2_clear_pending: { about: "Drops all queued commands.", input: None, reads: false },
} as const;

export type ToolName = keyof typeof TOOLS;
export type ToolInput<Name extends ToolName> = z.output<(typeof TOOLS)[Name]["input"]>;

export interface ToolResult {
  text: string;
  isError: boolean;
}
