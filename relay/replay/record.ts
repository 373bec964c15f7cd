// A replay log has one of these on each line. docs/planner.md describes the format.
import * as z from "zod";
import {
  type Card,
  type Creature,
  type Fight,
  NO_COMBAT_TALLY,
  NO_TURN_TALLY,
  newEnemy,
  newFight,
  ORB_TYPES,
} from "../game/index.ts";
import { cardOf, LoggedCard, ShownCard } from "./cards.ts";

const Int = z.int32();
const Amounts = z.record(z.string(), Int);
const Body = { hp: Int, maxHp: Int, block: Int.default(0), powers: Amounts.default({}) };

/** A count, or the cards. */
const Pile = z.union([Int.min(0).max(2000), z.array(LoggedCard).max(2000)]);

const State = z.object({
  player: z.object({
    ...Body,
    energy: Int,
    maxEnergy: Int.default(3),
    stars: Int.default(0),
    potions: z.array(z.string()).max(20).default([]),
    relics: z.array(z.object({ id: z.string(), counter: Int.nullish() })).default([]),
    orbs: z
      .array(z.object({ type: z.enum(ORB_TYPES), charge: Int }))
      .max(20)
      .default([]),
    orbSlots: Int.default(0),
    ostyHp: Int.default(0),
    ostyMaxHp: Int.default(0),
    ostyShields: z.boolean().default(true),
  }),
  hand: z.array(z.union([LoggedCard, ShownCard])).max(20),
  piles: z.object({ draw: Pile, discard: Pile, exhaust: Pile, knownDraws: Int.min(0).default(0) }),
  /** `at` counts through the hand and the three piles, and is -1 for a card that is in none. */
  promised: z
    .array(z.object({ card: LoggedCard, at: Int }))
    .max(100)
    .default([]),
  enemies: z
    .array(
      z.object({
        ...Body,
        id: z.string(),
        uid: z.union([z.string(), z.number()]).optional(),
        hpLostThisTurn: Int.default(0),
        flinched: z.boolean().default(false),
        intents: z
          .array(z.object({ type: z.string(), damage: Int.default(0), hits: Int.default(1) }))
          .max(20)
          .default([]),
      }),
    )
    .max(20),
  thisTurn: Amounts.optional(),
  thisCombat: Amounts.optional(),
});
export type State = z.infer<typeof State>;

export const PlayRecord = z.object({
  /** As the relay judged it at the time. */
  mismatch: z.boolean().optional(),
  link: z.string().optional(),
  /** The version that wrote it. */
  spirelink: z.string().optional(),
  fight: z.string().optional(),
  character: z.string().optional(),
  round: Int.default(1),
  /** The play was worked out from the states, not recorded. */
  inferred: z.boolean().optional(),
  /** Block was tracked by the relay and not shown by the game, so it is not compared. */
  blockTracked: z.boolean().optional(),
  before: State,
  play: z.union([
    z.object({ handIndex: Int, targetIndex: Int.nullish() }),
    z.object({ potion: z.string(), targetIndex: Int.nullish() }),
    z.literal("endTurn"),
  ]),
  after: State,
});
export type PlayRecord = z.infer<typeof PlayRecord>;
export type WrittenRecord = z.input<typeof PlayRecord>;

function creatureOf({ hp, maxHp, block, powers }: State["enemies"][number] | State["player"]): Creature {
  return {
    hp,
    maxHp,
    block,
    powers: new Map(Object.entries(powers).flatMap(([id, n]) => (n ? [[id.replace(/_POWER$/, ""), n]] : []))),
  };
}

export function fightOf(state: State, { character, round }: PlayRecord): Fight {
  const { piles } = state;
  const { energy, maxEnergy, stars, potions, orbs, orbSlots, ostyHp, ostyMaxHp, ostyShields, relics } = state.player;
  let ref = 0;
  // Where only a count was recorded, the cards are ones that do nothing.
  const pile = (cards: number | State["hand"]): Card[] =>
    (typeof cards === "number" ? Array<string>(cards).fill("WOUND") : cards).map((card) => ({
      ...cardOf(card),
      ref: ref++,
    }));
  return newFight({
    ...{ character, turn: round, player: creatureOf(state.player), energy, maxEnergy, stars, potions },
    ...{ orbs, orbSlots, ostyHp, ostyMaxHp, ostyShields },
    relics: new Map(relics.map(({ id, counter }) => [id, counter ?? UNKNOWN_COUNTER])),
    ...{ hand: pile(state.hand), draw: pile(piles.draw), discard: pile(piles.discard), exhaust: pile(piles.exhaust) },
    knownDraws: Math.min(piles.knownDraws, typeof piles.draw === "number" ? 0 : piles.draw.length),
    promised: state.promised.map(({ card, at }) => ({ ...cardOf(card), ref: at })),
    enemies: state.enemies.map((enemy, position) =>
      newEnemy({
        ...creatureOf(enemy),
        id: enemy.id,
        ref: String(enemy.uid ?? position),
        intents: enemy.intents.map((intent) => ({ ...intent, type: intent.type.toLowerCase() })),
        hpLostThisTurn: enemy.hpLostThisTurn,
        flinched: enemy.flinched,
      }),
    ),
    thisTurn: { ...NO_TURN_TALLY, ...state.thisTurn },
    thisCombat: { ...NO_COMBAT_TALLY, ...state.thisCombat },
  });
}
