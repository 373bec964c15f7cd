// Describes a fight to the network, as it stands between the enemies' turn and the player's next draw.
// The description is a count of groups and then the groups: the player's, and one for each enemy.
// A group is a count of entries and then the entries, each a row's number and its factor.

import {
  amountOf,
  type Card,
  type Enemy,
  enemyHitDamage,
  type Fight,
  type Held,
  isMinion,
  keptBlock,
  MONSTERS,
  nextMoves,
  ON,
  power,
  STUNNED,
  sum,
  turnEnergy,
} from "../../game/index.ts";
import { byCard, EFFECTS, type Effects, effectsOf } from "../card-trial.ts";
import { UNKILLABLE_HP } from "../damage-dealt.ts";
import { ENEMY, PLAYER, PLAYER_ROWS } from "./rows.ts";

export const MOST_ENEMIES = 8;
/** In floats. What does not fit is left out, and no real fight comes near. */
const MOST_A_GROUP = 1600;
export const MOST_INPUT = (MOST_ENEMIES + 1) * (MOST_A_GROUP + 16);

/** The potions that may be drunk, and what they are worth on average if they are kept. */
export interface Belt {
  potions: readonly string[];
  price: number;
}

// Module state, since a search writes a million entries a second.
let out: Float32Array = new Float32Array();
let at = 0;
let group = 0;

function add(row: number, factor: number): void {
  if (factor === 0 || at - group >= MOST_A_GROUP) return;
  out[at++] = row;
  out[at++] = Math.max(-8, Math.min(8, factor));
}

/** `share` is 1 for a usual amount. */
function addAmount(row: number, share: number): void {
  if (!(share > 0)) return;
  add(row, share / (0.25 + share));
  add(row + 1, (2 * share) / (1.5 + share));
  add(row + 2, (4 * share) / (8 + share));
}

function addPowers(rows: readonly number[], powers: readonly Held[]): void {
  for (const { row, n, counter } of powers) {
    const first = rows[row];
    if (!first) continue;
    const size = Math.abs(n);
    add(first, n / (0.5 + size));
    add(first + 1, (2 * n) / (4 + size));
    add(first + 2, (4 * n) / (30 + size));
    add(first + 3, (2 * counter) / (4 + Math.abs(counter)));
  }
}

function startGroup(always: number): void {
  group = at++;
  add(always, 1);
}

function endGroup(): void {
  out[group] = (at - group - 1) / 2;
}

const USUAL: Partial<Effects> = { damage: 8, sweep: 5, poison: 2, block: 5, summon: 3, harm: 2 };
const placeOf = (name: keyof Effects): number => EFFECTS.indexOf(name);
const [COST, ENERGY, DAMAGE, HITS, POISON, BLOCK, BLOCKS, SUMMON] = (
  ["cost", "energy", "damage", "hits", "poison", "block", "blocks", "summon"] as const
).map(placeOf) as [number, number, number, number, number, number, number, number];

function rowsOf({ id, upgraded, enchantment }: Card): number[] {
  const row = PLAYER.cards.get(id);
  return [row, row && upgraded && row + 1, enchantment && PLAYER.enchantments.get(enchantment.id)].flatMap(
    (one) => one || [],
  );
}

/** Its rows, and its effects that are not 0 as pairs of place and size. */
const summaryOf = byCard((card) => ({
  rows: rowsOf(card),
  effects: Float64Array.from(
    EFFECTS.flatMap((name, place) => {
      const size = effectsOf(card)[name] / (USUAL[name] ?? 1);
      return size === 0 ? [] : [place, size];
    }),
  ),
}));

const deckEffects = new Float64Array(EFFECTS.length);
const handEffects = new Float64Array(EFFECTS.length);
/** Where each card's entry was last written, so that copies share one. */
const entryOf = new Int32Array(PLAYER_ROWS.length);

/** `share` is each card's part of the deck, and `odds` its chance of being in the next hand. */
function addCards(cards: readonly Card[], from: number, to: number, share: number, odds: number): void {
  for (let place = from; place < to; place++) {
    const { rows, effects } = summaryOf(cards[place] as Card);
    for (let i = 0; i < effects.length; i += 2) {
      const effect = effects[i] as number;
      const size = effects[i + 1] as number;
      deckEffects[effect] = (deckEffects[effect] as number) + share * size;
      handEffects[effect] = (handEffects[effect] as number) + odds * size;
    }
    for (const row of rows) {
      const entry = entryOf[row] as number;
      if (entry > group && entry < at && (entry - group) % 2 === 1 && out[entry] === row)
        out[entry + 1] = (out[entry + 1] as number) + 10 * share;
      else {
        entryOf[row] = at;
        add(row, 10 * share);
      }
    }
  }
}

/** Gives the damage and block of a usual turn. */
function addDeck(fight: Fight): { offence: number; defence: number } {
  const { hand, draw, discard, knownDraws, player } = fight;
  const size = hand.length + draw.length + discard.length;
  const handSize = Math.max(1, 5 + sum(fight, ON.extraDraw, undefined));
  const energy = turnEnergy(fight);
  const share = 1 / Math.max(5, size);
  const hidden = draw.length - knownDraws;
  const odds = (wanted: number, among: number): number => (wanted > 0 ? Math.min(1, wanted / among) : 0);
  deckEffects.fill(0);
  handEffects.fill(0);
  addCards(hand, 0, hand.length, share, 1);
  addCards(draw, hidden, draw.length, share, odds(handSize, knownDraws));
  addCards(draw, 0, hidden, share, odds(handSize - knownDraws, hidden));
  addCards(discard, 0, discard.length, share, odds(handSize - draw.length, discard.length));
  for (let effect = 0; effect < EFFECTS.length; effect++) {
    add(PLAYER.deckEffects + effect, 2 * (deckEffects[effect] as number));
    add(PLAYER.handEffects + effect, 0.3 * (handEffects[effect] as number));
  }
  addAmount(PLAYER.deck, size / 20);
  addAmount(PLAYER.toDraw, draw.length / 10);
  addAmount(PLAYER.exhausted, fight.exhaust.length / 5);
  add(PLAYER.held, hand.length / 3);
  add(PLAYER.promised, fight.promised.length / 2);
  add(PLAYER.handSize, (handSize - 5) / 2);
  add(PLAYER.energy, energy - 3);
  if (sum(fight, ON.keepsEnergy, undefined)) add(PLAYER.nextEnergy, fight.energy / 2);

  const mean = (effect: number): number => deckEffects[effect] as number;
  const plays = Math.min(handSize, energy / Math.max(0.1, mean(COST) - mean(ENERGY)));
  return {
    offence: Math.max(2, plays * (8 * mean(DAMAGE) + 5 * mean(POISON) + power(player, "STRENGTH") * mean(HITS))),
    defence: Math.max(0, plays * (5 * mean(BLOCK) + 3 * mean(SUMMON) + power(player, "DEXTERITY") * mean(BLOCKS))),
  };
}

const isThere = (enemy: Enemy): boolean => enemy.hp > 0 || enemy.returning;
/** What the player must still deal, once the next turn's Poison and the Doom have had their part. */
const hpToGo = (enemy: Enemy): number =>
  enemy.hp >= UNKILLABLE_HP ? 0 : Math.max(0, enemy.hp - power(enemy, "POISON") - power(enemy, "DOOM"));

/** Gives the damage to expect from its next move. */
function addNextMove(fight: Fight, enemy: Enemy): number {
  const monster = MONSTERS.get(enemy.id);
  if (!monster) {
    // What it has just shown, mixed with what is usual for its size.
    const shown = enemy.intents.reduce((all, { damage, hits }) => all + damage * hits, 0);
    add(ENEMY.hits, 0.4);
    return enemyHitDamage(fight, enemy, (shown + Math.min(28, 1.4 * Math.sqrt(enemy.maxHp))) / 2);
  }
  const options = enemy.moved || !enemy.move ? nextMoves(fight, enemy) : [{ move: enemy.move, weight: 1 }];
  let [total, attack, hits] = [0, 0, 0];
  for (const { weight = 1 } of options) total += weight;
  for (const { move: name, weight = 1 } of options) {
    const move = monster.moves[name];
    if (name === STUNNED) add(ENEMY.stunned, 1);
    if (!move) continue;
    add(ENEMY.coming.get(move) ?? 0, weight / total);
    if (move.damage === undefined) continue;
    const times = (amountOf(move.hits ?? 1, fight, enemy) * weight) / total;
    hits += times;
    attack += times * enemyHitDamage(fight, enemy, amountOf(move.damage, fight, enemy) * enemy.damageScale);
  }
  add(ENEMY.monsters.get(enemy.id) ?? 0, 1);
  add(ENEMY.hits, hits / 2.5);
  return attack;
}

function addEnemy(fight: Fight, enemy: Enemy, offence: number): number {
  startGroup(ENEMY.always);
  const attack = addNextMove(fight, enemy);
  addAmount(ENEMY.attack, attack / 15);
  if (enemy.hp >= UNKILLABLE_HP) add(ENEMY.unkillable, 1);
  else {
    addAmount(ENEMY.hp, enemy.hp / 70);
    addAmount(ENEMY.hpToGo, hpToGo(enemy) / 30);
    addAmount(ENEMY.maxHp, enemy.maxHp / 80);
    addAmount(ENEMY.turnsLeft, (hpToGo(enemy) + enemy.block) / offence / 2);
    add(ENEMY.share, enemy.hp / Math.max(1, enemy.maxHp));
  }
  if (enemy.hp <= 0) add(ENEMY.down, 1);
  addAmount(ENEMY.block, enemy.block / 12);
  addAmount(ENEMY.counter, enemy.counter / 15);
  add(ENEMY.moves, enemy.history.length / (5 + enemy.history.length));
  addPowers(ENEMY.powers, enemy.powers);
  endGroup();
  return attack;
}

function addPossessions(fight: Fight, belt: Belt): void {
  addPowers(PLAYER.powers, fight.player.powers);
  for (const { row, n } of fight.relics) {
    const first = PLAYER.relics[row];
    if (!first) continue;
    add(first, 0.7);
    add(first + 1, (2 * n) / (5 + Math.abs(n)));
  }
  for (const id of belt.potions) add(PLAYER.potions.get(id) ?? 0, 1);
  add(PLAYER.potionPrice, belt.price / 8);
  fight.orbs.forEach(({ type, charge }, place) => {
    const first = PLAYER.orbs.get(type) ?? 0;
    add(first, 0.5);
    if (place === 0) add(first + 1, 0.5);
    add(PLAYER.charge, charge / 15);
  });
  add(PLAYER.orbSlots, fight.orbSlots / 3);
  addAmount(PLAYER.osty, fight.ostyHp / 10);
  addAmount(PLAYER.stars, fight.stars / 4);
}

/** Writes the description from `start` on, and gives where it ends. */
export function describe(fight: Fight, belt: Belt, floats: Float32Array, start: number): number {
  const { player, character, ascension, turn } = fight;
  const enemies = fight.enemies.filter(isThere).slice(0, MOST_ENEMIES);
  out = floats;
  out[start] = enemies.length + 1;
  at = start + 1;

  startGroup(PLAYER.always);
  const { offence, defence } = addDeck(fight);
  addPossessions(fight, belt);
  const block = keptBlock(fight);
  const toGo = enemies.reduce((all, enemy) => all + (isMinion(fight, enemy) ? 0 : hpToGo(enemy)), 0);
  if (character && PLAYER.characters.has(character)) add(PLAYER.characters.get(character) ?? 0, 1);
  add(PLAYER.start, +(turn === 0));
  add(PLAYER.extraTurn, +(turn > 0 && fight.phase === "player"));
  add(PLAYER.tough, +(ascension >= 8));
  add(PLAYER.deadly, +(ascension >= 9));
  add(PLAYER.wounded, Math.min(1, (player.maxHp - player.hp) / 20));
  addAmount(PLAYER.hp, player.hp / 30);
  addAmount(PLAYER.turn, turn / 4);
  addAmount(PLAYER.block, block / 12);
  addAmount(PLAYER.offence, offence / 20);
  addAmount(PLAYER.defence, defence / 10);
  addAmount(PLAYER.enemies, enemies.length / 2);
  addAmount(PLAYER.enemyHp, toGo / 80);
  addAmount(PLAYER.turnsLeft, toGo / offence / 3);
  // The enemies' groups give the attack, so room is left for it.
  const [players, room] = [group, at];
  at += 12;
  out.fill(0, room, at);
  endGroup();

  let attack = 0;
  for (const enemy of enemies) attack += addEnemy(fight, enemy, offence);
  const end = at;
  [group, at] = [players, room];
  addAmount(PLAYER.attack, attack / 18);
  addAmount(PLAYER.unblocked, (attack - block - fight.ostyHp - defence) / 10);
  return end;
}
