// The runs that the game's own saves tell of, and the record of every finished run.
import * as z from "zod";
import { RUN_LIMITS } from "./run.ts";

export const PAST_LIMITS = { runs: 50, floors: 500, gifts: 20 } as const;

const GameId = z.string().max(RUN_LIMITS.id);
const Count = z.int32().nonnegative();

const PastFloor = z.object({
  act: Count,
  /** ancient, monster, elite, boss, event, shop, rest, treasure or unknown. */
  room: GameId,
  /** The event's id, or the Ancient's. */
  event: GameId.optional(),
  encounter: GameId.optional(),
  /** These three are on leaving it. */
  hp: z.int32(),
  maxHp: z.int32(),
  gold: z.int32(),
  damage: Count,
  /** The relics that were taken from an Ancient, or bought from the Merchant. */
  gifts: z.array(GameId).max(PAST_LIMITS.gifts).optional(),
});

/** A finished run, as its file has it. In co-op it is the local player's. */
export const PastRun = z.object({
  /** In milliseconds, by the game's clock. */
  startedAt: z.int().nonnegative().max(1e14),
  /** The time played. A file does not say when its run ended. */
  seconds: Count,
  character: GameId,
  ascension: Count,
  /** standard, daily, custom, or whatever a newer game has. */
  mode: GameId,
  players: Count,
  /** The file's place did not say which co-op player is the local one. */
  isPlayerGuessed: z.boolean().optional(),
  outcome: z.enum(["victory", "death", "abandoned"]),
  /** For a death: the encounter or the event. */
  killer: GameId.optional(),
  floors: z.array(PastFloor).max(PAST_LIMITS.floors),
  deck: z
    .array(z.object({ id: GameId, upgraded: z.boolean().optional(), enchantment: GameId.optional() }))
    .max(RUN_LIMITS.deck),
  /** In the order in which they were gained. */
  relics: z.array(GameId).max(RUN_LIMITS.relics),
  lostRelics: z.array(GameId).max(RUN_LIMITS.relics),
});
export type PastRun = z.infer<typeof PastRun>;

/** The id is the run's `key`. */
export const KeyedRun = z.object({ id: z.uuid(), body: PastRun });
export type KeyedRun = z.infer<typeof KeyedRun>;

export const PastBatch = z.object({ runs: z.array(KeyedRun).max(PAST_LIMITS.runs) });
export type PastBatch = z.infer<typeof PastBatch>;
/** How many were taken, from the first. The rest have to wait for the next day (UTC). */
export const PastTaken = z.object({ taken: z.int() });
export type PastTaken = z.infer<typeof PastTaken>;

/** `utcOffset` is in minutes ahead of UTC, and says where a day ends. */
export const StatsQuery = z.object({ utcOffset: z.coerce.number().int().min(-1440).max(1440).default(0) });

const Score = z.object({ runs: z.int(), wins: z.int() });

export const Stats = Score.extend({
  /** With `wins`, these add up to `runs`. `unknown` is for runs whose end a mod could not make out. */
  deaths: z.int(),
  abandoned: z.int(),
  unknown: z.int(),
  /** How many of the latest runs were wins, or else deaths and abandoned. */
  winStreak: z.int(),
  lossStreak: z.int(),
  bestStreak: z.int(),
  /** Most played first. What a mod did not show is absent. */
  characters: z.array(
    Score.extend({
      character: z.string().optional(),
      ascensions: z.array(Score.extend({ ascension: z.int().optional() })),
    }),
  ),
  /** Each day on which a run ended, as 2026-03-05. Oldest first. */
  days: z.array(Score.extend({ day: z.string() })),
  /** Deadliest first. */
  killers: z.array(z.object({ id: z.string(), name: z.string(), runs: z.int() })),
  /** Most HP lost in all first. Only the game's saves tell of these. `rank` is weak, normal, elite, boss or event. */
  encounters: z.array(
    z.object({ id: z.string(), name: z.string(), rank: z.string(), fights: z.int(), hpLost: z.int() }),
  ),
  /** Some runs are not in these figures yet. */
  isCounting: z.boolean(),
});
export type Stats = z.infer<typeof Stats>;
