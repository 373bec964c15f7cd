// The network's inputs. Each has a row of weights, filed by name, so a model outlives changes to the game's tables.

import {
  CARD_IDS,
  CHARACTERS,
  ENCHANTMENTS,
  FIGHT_RELICS,
  MONSTERS,
  type Move,
  POTIONS,
  POWERS,
} from "../../game/index.ts";
import { EFFECTS } from "../card-trial.ts";

export const PLAYER_ROWS: string[] = [];
export const ENEMY_ROWS: string[] = [];

/** Gives the number of the first. */
function addRows(rows: string[], name: string, count = 1): number {
  const first = rows.length;
  for (let at = 0; at < count; at++) rows.push(at === 0 ? name : `${name} ${at}`);
  return first;
}

const byName = <Name extends string>(rows: string[], count: number, names: readonly Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name) => [name, addRows(rows, name, count)])) as Record<Name, number>;

const byId = (rows: string[], kind: string, ids: Iterable<string>, count = 1): ReadonlyMap<string, number> =>
  new Map([...ids].map((id) => [id, addRows(rows, `${kind} ${id}`, count)]));

/** By `Held.row`. */
function byHeld(rows: string[], kind: string, table: ReadonlyMap<string, { row: number }>, count: number): number[] {
  const firsts = Array<number>(1 + Math.max(...[...table.values()].map(({ row }) => row))).fill(0);
  for (const [id, { row }] of table) firsts[row] = addRows(rows, `${kind} ${id}`, count);
  return firsts;
}

/** An amount comes in as three curves, so that both small and large ones can be told apart. */
const AMOUNT_ROWS = 3;
/** That it is there, its amount on two scales, and its counter. */
const POWER_ROWS = 4;
const ORBS = ["LIGHTNING", "FROST", "DARK", "GLASS", "PLASMA"];

export const PLAYER = {
  ...byName(PLAYER_ROWS, 1, ["always", "start", "extraTurn", "tough", "deadly", "wounded", "promised", "orbSlots"]),
  ...byName(PLAYER_ROWS, 1, ["energy", "nextEnergy", "handSize", "potionPrice", "charge", "held"]),
  ...byName(PLAYER_ROWS, AMOUNT_ROWS, ["hp", "turn", "block", "osty", "stars", "deck", "toDraw", "exhausted"]),
  ...byName(PLAYER_ROWS, AMOUNT_ROWS, ["offence", "defence", "enemies", "enemyHp", "attack", "turnsLeft", "unblocked"]),
  deckEffects: addRows(PLAYER_ROWS, "deck effect", EFFECTS.length),
  handEffects: addRows(PLAYER_ROWS, "hand effect", EFFECTS.length),
  characters: byId(PLAYER_ROWS, "character", Object.keys(CHARACTERS)),
  /** How many there are, and whether it is the next to be evoked. */
  orbs: byId(PLAYER_ROWS, "orb", ORBS, 2),
  /** How much of the deck it is, and how much its upgraded copies are. */
  cards: byId(PLAYER_ROWS, "card", CARD_IDS, 2),
  enchantments: byId(PLAYER_ROWS, "enchantment", ENCHANTMENTS.keys()),
  potions: byId(PLAYER_ROWS, "potion", POTIONS.keys()),
  relics: byHeld(PLAYER_ROWS, "relic", FIGHT_RELICS, 2),
  powers: byHeld(PLAYER_ROWS, "power", POWERS, POWER_ROWS),
};

export const ENEMY = {
  ...byName(ENEMY_ROWS, 1, ["always", "down", "unkillable", "stunned", "hits", "share", "moves"]),
  ...byName(ENEMY_ROWS, AMOUNT_ROWS, ["hp", "hpToGo", "maxHp", "block", "attack", "counter", "turnsLeft"]),
  monsters: byId(ENEMY_ROWS, "monster", MONSTERS.keys()),
  coming: new Map<Move, number>(
    [...MONSTERS].flatMap(([id, { moves }]) =>
      Object.entries(moves).map(([name, move]) => [move, addRows(ENEMY_ROWS, `move ${id} ${name}`)] as const),
    ),
  ),
  powers: byHeld(ENEMY_ROWS, "power", POWERS, POWER_ROWS),
};
