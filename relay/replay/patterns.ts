// The places in its pattern at which a monster can be, for a record that does not hold its moves so far.
import {
  ENCOUNTERS,
  type Enemy,
  enemyHitDamage,
  type Fight,
  intentsOf,
  MONSTERS,
  type Monster,
  STUNNED,
} from "../game/index.ts";
import { openingSlots, stepsByRound } from "../links/board/pattern.ts";
import { intentText } from "./outcome.ts";
import { upTo } from "./search.ts";

export type Place = Pick<Enemy, "move" | "intents" | "history" | "afterStun">;

/** By round, the moves of which an enemy is known to have made one. In any other it may have been stunned or absent. */
export type Made = ReadonlyMap<number, readonly string[]>;

const MOST_DAMAGE = 999;

/** Moves that no move always leads to: those that a death, a stun or the state of the fight brings on. */
function interruptions({ first, moves }: Monster): string[] {
  const led = [first, ...Object.values(moves).map(({ next }) => next)].flatMap((next) =>
    typeof next === "function" ? [] : typeof next === "string" ? [next] : next.map(({ move }) => move),
  );
  return Object.keys(moves).filter((move) => !led.includes(move));
}

/** Each history and coming move that its pattern allows by this round, the longest histories first. */
function reachable(fight: Fight, enemy: Enemy, monster: Monster, made: Made): Place[] {
  const steps = stepsByRound(fight, enemy, {
    sudden: interruptions(monster),
    mayHaveMade: (round, move) => made.get(round)?.includes(move) ?? true,
  });
  const places = (steps.at(-1) ?? []).map(({ move, history }) => ({
    ...{ move, history, afterStun: undefined },
    intents: intentsOf(fight, { ...enemy, history }, move),
  }));
  const stun = intentsOf(fight, enemy, STUNNED);
  return [
    ...places,
    ...places.map(({ move, history }) => ({ move: STUNNED, intents: stun, history, afterStun: move })),
  ];
}

/**
 * The places at which the enemy would show its intents, with base damage in theirs. If those intents are `displayed`
 * ones, then its move, if it has one, is as the game named it.
 */
export function placesOf(fight: Fight, enemy: Enemy, displayed: boolean, made: Made = new Map()): Place[] {
  const perHit = (base: number): number => enemyHitDamage(fight, enemy, base);
  const baseOf = (damage: number): number =>
    displayed ? (upTo(MOST_DAMAGE).find((base) => perHit(base) >= damage) ?? damage) : damage;
  const intents = enemy.intents.map((intent) => ({
    ...intent,
    damage: intent.type === "attack" ? baseOf(intent.damage) : 0,
  }));
  const nowhere = { move: undefined, intents, history: [], afterStun: undefined };
  const monster = MONSTERS.get(enemy.id);
  if (!monster) return [nowhere];

  const named = displayed ? enemy.move : undefined;
  const anywhere = Object.keys(monster.moves).map((move) => ({
    ...nowhere,
    move,
    intents: intentsOf(fight, enemy, move),
  }));
  const tiers = [reachable(fight, enemy, monster, made), anywhere].map((places) =>
    places.filter(({ move }) => !named || move === named),
  );
  const shown = intentText(enemy.intents, displayed ? undefined : perHit);
  const exact = tiers.map((places) => places.filter((place) => intentText(place.intents, perHit) === shown));
  // The game outranks the tables, whose numbers may be another version's.
  const isAlike = (place: Place): boolean => intentText(place.intents, () => 0) === intentText(intents, () => 0);
  const alike = tiers.map((places) =>
    places.filter((place) => named || isAlike(place)).map((place) => ({ ...place, intents })),
  );
  return [...exact, ...alike].find((places) => places.length > 0) ?? [nowhere];
}

/** The most that any encounter has for its summons. */
const SUMMON_SLOTS = upTo(4);

/** The slots in which a monster can stand, lowest first. */
export function slotsOf(id: string): readonly number[] {
  const isSummoned = [...ENCOUNTERS.values()].some(({ summons }) => summons.includes(id));
  return [...new Set([...openingSlots(id), ...(isSummoned ? SUMMON_SLOTS : [])])].sort((a, b) => a - b);
}
