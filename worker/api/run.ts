import * as z from "zod";

/** Longer lists and ids are cut by the relay, so a modded game cannot make an event that the Worker refuses. */
export const RUN_LIMITS = { id: 80, deck: 1000, relics: 300, potions: 20 } as const;

const GameId = z.string().max(RUN_LIMITS.id);

/** What the relay has seen of a run. A link observes only part of it, so what it has not seen is absent. */
export const RunState = z.object({
  runId: z.uuid(),
  /** The game's id, such as IRONCLAD. */
  character: GameId.optional(),
  act: z.int().optional(),
  /** The map's row within the act. */
  floorInAct: z.int().optional(),
  hp: z.int().optional(),
  maxHp: z.int().optional(),
  gold: z.int().optional(),
  deck: z.array(GameId).max(RUN_LIMITS.deck).optional(),
  relics: z.array(GameId).max(RUN_LIMITS.relics).optional(),
  potions: z.array(GameId).max(RUN_LIMITS.potions).optional(),
  room: z
    .object({
      /** The same for as long as the player is in this room, a reloaded save included. Unique within the run. */
      key: GameId,
      /** fight, ancient, event, shop, rest or treasure. A string, because newer relays will know more. */
      kind: GameId,
      /** Who is here to talk to: an Ancient's id, or MERCHANT. */
      npc: GameId.optional(),
    })
    .optional(),
});
export type RunState = z.infer<typeof RunState>;

export const RunEvent = z.object({
  /** Chosen by the relay before its first attempt, so sending an event twice is harmless. */
  id: z.uuid(),
  /** Rises within a run. It keeps a late event from replacing a newer state. */
  step: z.int().nonnegative(),
  /** run_started, act_entered, room_entered, fight_started or fight_won. Unknown kinds are stored as they are. */
  kind: GameId,
  /** The run just after the event. */
  run: RunState,
  /** Monster ids, for the two fight events. */
  enemies: z.array(GameId).max(20).optional(),
});
export type RunEvent = z.infer<typeof RunEvent>;
