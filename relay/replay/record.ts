// A replay log has one of these on each line. docs/planner.md describes the format.
import * as z from "zod";
import { alter, type Card } from "../combat/card.ts";
import { newCard } from "../combat/cards/index.ts";
import { type Creature, type Fight, NO_COMBAT_TALLY, NO_TURN_TALLY } from "../combat/fight.ts";
import { energyCost } from "../combat/legal.ts";
import { ORB_TYPES } from "../combat/orbs.ts";
import type { Transition } from "../combat/outcome.ts";
import { UNKNOWN_COUNTER } from "../combat/relics.ts";
import { newEnemy, newFight } from "../combat/setup.ts";

const Int = z.int32();
const Amounts = z.record(z.string(), Int);
const Body = { hp: Int, maxHp: Int, block: Int.default(0), powers: Amounts.default({}) };

const RecordedCard = z.object({
  id: z.string(),
  upgraded: z.boolean().default(false),
  cost: z.union([Int, z.literal("X")]).optional(),
  starCost: z.union([Int, z.literal("X")]).nullish(),
  /** As displayed, with the player's modifiers in it. */
  text: z.string().optional(),
  /** Base numbers. */
  numbers: z
    .object({
      target: z.enum(["enemy", "all", "random", "self", "ally", "none"]),
      damage: Int,
      block: Int,
      cards: Int,
      energy: Int,
      vulnerable: Int,
      weak: Int,
    })
    .optional(),
});
type RecordedCard = z.infer<typeof RecordedCard>;

/** A count, or the cards' ids. */
const Pile = z.union([Int.min(0).max(2000), z.array(z.string()).max(2000)]);

const State = z.object({
  player: z.object({
    ...Body,
    energy: Int,
    stars: Int.default(0),
    relics: z.array(z.object({ id: z.string(), counter: Int.nullish() })).default([]),
    orbs: z
      .array(z.object({ type: z.enum(ORB_TYPES), charge: Int }))
      .max(20)
      .default([]),
    orbSlots: Int.default(0),
    ostyHp: Int.default(0),
    ostyMaxHp: Int.default(0),
  }),
  hand: z.array(RecordedCard).max(20),
  piles: z.object({ draw: Pile, discard: Pile, exhaust: Pile }),
  enemies: z
    .array(
      z.object({
        ...Body,
        id: z.string(),
        uid: z.union([z.string(), z.number()]).optional(),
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
  fight: z.string().optional(),
  character: z.string().optional(),
  round: Int.default(1),
  /** The play was worked out from the states, not recorded. */
  inferred: z.boolean().optional(),
  /** Block was tracked by the relay and not shown by the game, so it is not compared. */
  blockTracked: z.boolean().optional(),
  before: State,
  play: z.union([z.object({ handIndex: Int, targetIndex: Int.nullish() }), z.literal("endTurn")]),
  after: State,
});
export type PlayRecord = z.infer<typeof PlayRecord>;

export function cardOf({ id, upgraded, cost, numbers }: RecordedCard): Card {
  const card = newCard(id, upgraded, numbers && { ...numbers, cost: cost ?? 0 });
  return alter(card, { cost: cost ?? card.cost });
}

function creatureOf({ hp, maxHp, block, powers }: State["enemies"][number] | State["player"]): Creature {
  return {
    hp,
    maxHp,
    block,
    powers: new Map(Object.entries(powers).flatMap(([id, n]) => (n ? [[id.replace(/_POWER$/, ""), n]] : []))),
  };
}

export function fightOf(state: State, { character, round }: PlayRecord): Fight {
  const { player, piles } = state;
  const { energy, stars, orbs, orbSlots, ostyHp, ostyMaxHp } = player;
  // Where only a count was recorded, the cards are ones that do nothing.
  const pile = (cards: number | string[]): Card[] =>
    (typeof cards === "number" ? Array<string>(cards).fill("WOUND") : cards).map((name) =>
      newCard(name.replace(/\+$/, ""), name.endsWith("+")),
    );
  return newFight({
    ...{ character, turn: round, player: creatureOf(player), energy, stars, orbs, orbSlots, ostyHp, ostyMaxHp },
    relics: new Map(player.relics.map(({ id, counter }) => [id, counter ?? UNKNOWN_COUNTER])),
    hand: state.hand.map((card, ref) => ({ ...cardOf(card), ref })),
    draw: pile(piles.draw),
    discard: pile(piles.discard),
    exhaust: pile(piles.exhaust),
    enemies: state.enemies.map((enemy, position) =>
      newEnemy({
        ...creatureOf(enemy),
        id: enemy.id,
        ref: String(enemy.uid ?? position),
        intents: enemy.intents.map((intent) => ({ ...intent, type: intent.type.toLowerCase() })),
      }),
    ),
    thisTurn: { ...NO_TURN_TALLY, ...state.thisTurn },
    thisCombat: { ...NO_COMBAT_TALLY, ...state.thisCombat },
  });
}

function stateOf(fight: Fight): State {
  const body = ({ hp, maxHp, block, powers }: Creature): Pick<State["player"], keyof typeof Body> => ({
    ...{ hp, maxHp, block },
    powers: Object.fromEntries([...powers].map(([id, n]) => [`${id}_POWER`, n])),
  });
  const pile = (cards: readonly Card[]): string[] => cards.map(({ id, upgraded }) => (upgraded ? `${id}+` : id)).sort();
  const counts = (tally: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(tally).filter(([, n]) => n));
  const { energy, stars, orbSlots, ostyHp, ostyMaxHp } = fight;
  return {
    player: {
      ...{ ...body(fight.player), energy, stars, orbs: [...fight.orbs], orbSlots, ostyHp, ostyMaxHp },
      relics: [...fight.relics].map(([id, counter]) => ({
        id,
        counter: counter === UNKNOWN_COUNTER ? undefined : counter,
      })),
    },
    hand: fight.hand.map((card) => {
      const { id, upgraded, target, damage, block, cards, energy: gives, vulnerable, weak } = card;
      const cost = card.cost === "X" ? "X" : energyCost(fight, card);
      return { id, upgraded, cost, numbers: { target, damage, block, cards, energy: gives, vulnerable, weak } };
    }),
    piles: { draw: pile(fight.draw), discard: pile(fight.discard), exhaust: pile(fight.exhaust) },
    enemies: fight.enemies.map((enemy) => ({
      id: enemy.id,
      uid: enemy.ref,
      ...body(enemy),
      intents: [...enemy.intents],
    })),
    thisTurn: counts(fight.thisTurn),
    thisCombat: counts(fight.thisCombat),
  };
}

export function recordOf({ before, command, after }: Transition): PlayRecord {
  const play =
    command.type === "play"
      ? { handIndex: command.card, targetIndex: command.target < 0 ? null : command.target }
      : "endTurn";
  return {
    fight: before.id,
    character: before.character,
    round: before.turn,
    blockTracked: true,
    before: stateOf(before),
    play,
    after: stateOf(after),
  };
}
