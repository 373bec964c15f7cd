// Reads an enemy's place in its pattern of moves from the intent that it shows.
import type { Enemy, Intent } from "../fight.ts";
import { type Monster, type Move, monster } from "./table.ts";

export const allMoves = ({ opening = [], moves }: Monster): readonly Move[] => [...opening, ...moves];

export function intentsOf(move: Move): Intent[] {
  const others = {
    defend: move.block,
    buff: move.strength ?? move.gains,
    debuff: move.applies,
    status: move.adds,
    summon: move.summons,
  };
  const intents = Object.entries(others).flatMap(([type, part]) => (part ? [{ type, damage: 0, hits: 1 }] : []));
  if (move.damage) intents.unshift({ type: "attack", damage: move.damage, hits: move.hits ?? 1 });
  return intents.length > 0 ? intents : [{ type: "sleep", damage: 0, hits: 1 }];
}

/** 0 for the same intents. Ascensions and patches move damage by a point or two, so that counts for little. */
function distance(shown: readonly Intent[], move: Move): number {
  const expected = intentsOf(move);
  const missing = (from: readonly Intent[], other: readonly Intent[]): number =>
    from.filter(({ type }) => !other.some((intent) => intent.type === type)).length;
  const attack = shown.find((intent) => intent.type === "attack");
  const numbers =
    attack && move.damage
      ? Math.abs(attack.damage - move.damage) / move.damage + Math.abs(attack.hits - (move.hits ?? 1))
      : 0;
  return missing(shown, expected) + missing(expected, shown) + numbers;
}

/** The places in `allMoves` that fit the enemy's intent best. */
function places(enemy: Enemy, known: Monster): number[] {
  const distances = allMoves(known).map((move) => distance(enemy.intents, move));
  const least = Math.min(...distances);
  return distances.flatMap((value, place) => (value === least ? [place] : []));
}

/** False for an unknown monster, and for an attack that is none of its listed ones. */
export function fitsTable(enemy: Enemy): boolean {
  const known = monster(enemy.id);
  const attack = enemy.intents.find((intent) => intent.type === "attack");
  if (!known || !attack) return known !== undefined;
  return allMoves(known).some(({ damage, hits = 1 }) => damage === attack.damage && hits === attack.hits);
}

export const placeAfter = (known: Monster, place: number): number =>
  place + 1 < allMoves(known).length ? place + 1 : (known.opening?.length ?? 0);

/** The block that its Defend intent will give. */
export function expectedBlock(enemy: Enemy): number {
  const known = monster(enemy.id);
  const blocking = known ? allMoves(known).filter((move) => move.block) : [];
  const [closest] = blocking.sort((a, b) => distance(enemy.intents, a) - distance(enemy.intents, b));
  return closest?.block ?? Math.min(20, Math.ceil(enemy.maxHp / 8));
}

/** The Vulnerable that its Debuff intent will apply, where every move that fits the intent agrees. */
export function expectedVulnerable(enemy: Enemy): number {
  const known = monster(enemy.id);
  const amounts = known ? allMoves(known).map(({ applies }) => applies?.VULNERABLE ?? 0) : [];
  return known && amounts.some(Boolean) ? Math.min(...places(enemy, known).map((place) => amounts[place] ?? 0)) : 0;
}

/** For an enemy first seen in mid-fight: whether its last move may have left it with block. */
export function mayHaveBlocked(enemy: Enemy): boolean {
  const known = monster(enemy.id);
  if (!known) return true;
  const now = places(enemy, known);
  return allMoves(known).some((move, place) => move.block && (known.random || now.includes(placeAfter(known, place))));
}

/** One later turn of an enemy's, on average. */
export interface Threat {
  /** Before Strength. */
  damage: number;
  hits: number;
  block: number;
  /** Strength gained from now until that turn. */
  strength: number;
  /** Debuffs and status cards that it deals out. */
  nuisance: number;
}

/** How many turns the outlook covers. */
export const HORIZON = 12;

/** What the enemy is likely to do on each of the turns after the one that it has announced. */
export function threats(enemy: Enemy, turn: number): Threat[] {
  const known = monster(enemy.id) ?? guessMonster(enemy);
  const moves = allMoves(known);
  const fitting = places(enemy, known);
  let place =
    fitting.find((candidate) => candidate >= Math.min(turn - 1, known.opening?.length ?? 0)) ?? fitting[0] ?? 0;
  let current = [moves[place] ?? {}];
  let strength = 0;
  let ritual = 0;
  const mean = (of: (move: Move) => number): number =>
    current.reduce((sum, move) => sum + of(move), 0) / current.length;
  return Array.from({ length: HORIZON }, () => {
    strength += mean((move) => move.strength ?? 0) + ritual;
    ritual += mean((move) => move.gains?.RITUAL ?? 0);
    place = placeAfter(known, place);
    current = known.random && place >= (known.opening?.length ?? 0) ? [...known.moves] : [moves[place] ?? {}];
    return {
      damage: mean((move) => (move.damage ?? 0) * (move.hits ?? 1)),
      hits: mean((move) => (move.damage ? (move.hits ?? 1) : 0)),
      block: mean((move) => move.block ?? 0),
      strength,
      nuisance: mean((move) => (move.applies ? 1 : 0) + (move.adds ? 1 : 0) + (move.summons ? 2 : 0)),
    };
  });
}

/** An unknown monster is taken to mix what it shows now with what is usual for its size. */
function guessMonster(enemy: Enemy): Monster {
  const usual: Move = { damage: Math.min(28, Math.round(1.4 * Math.sqrt(enemy.maxHp))) };
  const shown = enemy.intents.find((intent) => intent.type === "attack");
  return { hp: enemy.maxHp, moves: [shown ?? usual, usual, { ...usual, strength: 1 }, { strength: 1 }], random: true };
}
