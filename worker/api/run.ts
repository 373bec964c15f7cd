import * as z from "zod";

/** Longer lists and ids are cut by the relay, so a modded game cannot make an event that the Worker refuses. */
export const RUN_LIMITS = { id: 80, deck: 1000, relics: 300, potions: 20 } as const;

const GameId = z.string().max(RUN_LIMITS.id);

/** What the relay has seen of a run. A link observes only part of it, so what it has not seen is absent. */
export const RunState = z.object({
  runId: z.uuid(),
  /** A hash of the seed and the start time, where the link knows both. The run's file has the same. */
  key: z.uuid().optional(),
  /** The game's id, such as IRONCLAD. */
  character: GameId.optional(),
  act: z.int().optional(),
  actName: GameId.optional(),
  /** Counted from the foot of the Spire. */
  floor: z.int().optional(),
  ascension: z.int().optional(),
  players: z.int().optional(),
  potionSlots: z.int().optional(),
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
      /** What a shop has on sale. */
      special: GameId.optional(),
    })
    .optional(),
});
export type RunState = z.infer<typeof RunState>;

export const LAST_ACT = 3;

/** What a link can see for certain. Each deal needs one of these. */
export type Observable = "acts" | "elites" | "hp" | "gold" | "potions" | "removals" | "purchases";

/** A run as its link sees it now. */
export const Watched = z.object({
  run: RunState,
  /** The last event's step. A deal made now is judged only by later ones. */
  step: z.int().nonnegative().optional(),
  observes: z.array(GameId).max(50).optional(),
});
export type Watched = z.infer<typeof Watched>;

export const FightReport = z.object({
  /** The monster that the fight is known by. */
  enemy: GameId,
  /** monster, elite or boss. */
  rank: GameId,
  lowestHp: z.int(),
  /** Watched from its first turn, with no HP lost. */
  flawless: z.boolean(),
  /** HP was seen to fall. Where this is absent, any fight that was not flawless counts. */
  hurt: z.boolean().optional(),
});
export type FightReport = z.infer<typeof FightReport>;

export const RunEvent = z.object({
  /** Chosen by the relay before its first attempt, so sending an event twice is harmless. */
  id: z.uuid(),
  /** Rises within a run. It keeps a late event from replacing a newer state. */
  step: z.int().nonnegative(),
  /**
   * run_started, act_entered, room_entered, fight_started, fight_won, potion_used, potion_gone (used or thrown
   * away), card_removed, purchase, link_changed or run_ended. Unknown kinds are stored as they are.
   */
  kind: GameId,
  /** The run just after the event. */
  run: RunState,
  /** For fight_won, and for a run that ended in a fight. */
  fight: FightReport.optional(),
  /** For act_entered: HP and gold are still the last act's. The event comes again once they are known. */
  stale: z.boolean().optional(),
  /** For purchase: the gold spent. It is negative when a reloaded save undoes purchases. */
  amount: z.int32().optional(),
  /** For card_removed: the card, and `theft` if a monster took it. */
  card: GameId.optional(),
  cause: GameId.optional(),
  /** For link_changed: what the run is now seen through can observe. */
  observes: z.array(GameId).max(50).optional(),
  /** For run_ended: victory, death or probable_death. Anything else is an unknown end. */
  outcome: GameId.optional(),
});
export type RunEvent = z.infer<typeof RunEvent>;
