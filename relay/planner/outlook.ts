// What the rest of the fight will cost, from the state that a turn leaves. It races the deck's usual damage and
// block against the enemies' usual moves, turn by turn, so a lasting effect is worth more in a longer fight.

import { type Enemy, type Fight, listens, ON, power, turnEnergy } from "../game/index.ts";
import { foesOf, MOST_HP, turnsOf } from "./foes.ts";
import { incomes, rateDeck } from "./income.ts";
import { type Occasion, occasionsPerTurn, type Rating } from "./rating.ts";
import { HORIZON, patternKey, successorsIn, type Threat } from "./threats.ts";
import type { Weights } from "./weights.ts";

/** What stays the same through one search. */
export interface Horizon {
  weights: Weights;
  occasions: Record<Occasion, number>;
  /** By `patternKey`, and then by position. */
  threats: Map<number, Threat[][]>;
  /** Likewise. */
  successors: Map<number, readonly Enemy[]>;
  ratings: Map<number, Rating>;
  maxHp: number;
  revivals: number;
}

export function horizonOf(fight: Fight, weights: Weights): Horizon {
  return {
    weights,
    occasions: occasionsPerTurn([...fight.hand, ...fight.draw, ...fight.discard], Math.max(1, fight.orbs.length)),
    threats: new Map(),
    successors: new Map(),
    ratings: new Map(),
    maxHp: fight.player.maxHp,
    revivals: fight.thisCombat.revivals,
  };
}

/** Smooth stand-ins for a step and for max(0, x), so that every point of damage and block counts for something. */
const step = (x: number): number => 0.5 + (0.5 * x) / Math.sqrt(1 + x * x);
const ramp = (x: number, spread: number): number => (x + Math.sqrt(x * x + spread * spread)) / 2;

/** Of enemies that take the place of the dead. */
const MOST_WAVES = 3;

/** The HP that the turns after this one are expected to cost, with the enemies' remaining HP counted in. */
export function costToCome(fight: Fight, horizon: Horizon, waves = MOST_WAVES): number {
  const cost = costOfWave(fight, horizon);
  if (waves === 1 || !fight.enemies.some((enemy) => listens(fight, ON.dying, enemy))) return cost;
  const key = patternKey(fight);
  const enemies = horizon.successors.get(key) ?? successorsIn(fight);
  horizon.successors.set(key, enemies);
  // Not discounted, or putting off a kill would seem to save HP.
  return enemies.length > 0 ? cost + costToCome({ ...fight, enemies }, horizon, waves - 1) : cost;
}

/** The same, until the enemies that are here now are dead. */
function costOfWave(fight: Fight, horizon: Horizon): number {
  const { weights } = horizon;
  const { player } = fight;
  const { lasting, next } = incomes(fight, horizon);
  const deck = rateDeck(fight, horizon);
  const foes = foesOf(fight, horizon);

  /** How many times a turn each card of the deck is played. */
  const playsOfEach = (energy: number, draw: number): number => {
    const seen = Math.min(
      1.3,
      Math.max(1, draw) / Math.max(1, deck.size - Math.min(0.6 * deck.draws, 0.5 * deck.size)),
    );
    return seen * Math.min(1, Math.max(0.3, energy) / Math.max(0.1, seen * deck.cost)) ** weights.shortfall;
  };
  const energy = turnEnergy(fight) + lasting.energy;
  const usualPlays = playsOfEach(energy, 5 + lasting.draw);
  const firstPlays = playsOfEach(energy + next.energy, 5 + lasting.draw + next.draw);
  const focus = power(player, "FOCUS");
  const strength = weights.strength * power(player, "STRENGTH");
  const deckBlock = Math.max(
    0,
    deck.block + deck.summon + weights.dexterity * power(player, "DEXTERITY") * deck.blocks,
  );
  const poisonTicks = weights.poison * (1 + power(player, "ACCELERANT"));
  const shrunk = power(player, "SHRINK") ? 0.7 : 1;
  const [weak, frail, vulnerable] = [turnsOf(player, "WEAK"), turnsOf(player, "FRAIL"), turnsOf(player, "VULNERABLE")];

  let cost = 0;
  let costOfReturns = 0;
  for (const { hp, minion, down } of foes) {
    const own = hp < MOST_HP ? (weights.enemyAlive + weights.enemyHp * hp) * (minion ? weights.minion : 1) : 0;
    if (down) costOfReturns += own;
    else cost += own;
  }
  /** The chance that the fight lasts until those that are down return. */
  let returning = 1;
  let dealt = 0;
  let discount = 1;
  for (let turn = 0; turn < HORIZON; turn++) {
    const first = turn === 0 ? 1 : 0;
    const plays = first ? firstPlays : usualPlays;
    const scale = weights.offence * plays * shrunk * (turn < weak ? 0.75 : 1);
    const aimed =
      scale * Math.max(0, deck.damage + deck.hits * (strength + lasting.strength * (turn + 1)) + focus * deck.channels);
    const sweep = scale * deck.sweep + lasting.sweep + first * next.sweep;
    dealt += aimed + lasting.damage + first * next.damage;
    const spread = 1 + weights.killSpread * (dealt / Math.sqrt(turn + 1));

    // Enemies fall in order of priority, and the fight lasts while any but a minion stands.
    let needed = 0;
    let going = 0;
    for (const foe of foes) {
      foe.poison += lasting.poison;
      foe.hp -= sweep + poisonTicks * foe.poison;
      foe.poison = Math.max(0, foe.poison - 1);
      if (turn < foe.vulnerable) foe.hp -= weights.vulnerable * (sweep + aimed * (foe === foes[0] ? 1 : 0.4));
      // Hardened Shell sets a pace that no deck can beat.
      const left = foe.shell > 0 ? Math.max(foe.hp, foe.enemy.hp - foe.shell * (turn + 1) + dealt) : foe.hp;
      foe.alive = step(Math.min(needed + left - dealt, 3 * left) / spread);
      needed += Math.max(0, left);
      if (!foe.minion && !(first && foe.down)) going = Math.max(going, foe.alive);
    }
    if (first && costOfReturns > 0) returning = going;
    going = Math.min(going, returning);
    if (going < 0.01) break;

    let attack = 0;
    for (const foe of foes) {
      const threat = foe.threats[turn];
      if (!threat) continue;
      const damage = Math.max(0, threat.damage + threat.hits * (foe.strength + threat.strength));
      const factor = (turn < foe.weak ? 1 - weights.weak : 1) * (turn < vulnerable ? 1.5 : 1);
      attack += Math.min(1, foe.alive / going) * (damage * factor + weights.nuisance * threat.nuisance);
      foe.hp += weights.enemyBlock * threat.block;
      if (foe.sandpit > 0 && turn + 1 >= foe.sandpit) cost += discount * foe.alive * weights.sandpit;
    }
    const block =
      weights.defence * plays * deckBlock * (turn < frail ? 0.75 : 1) +
      lasting.block +
      first * next.block +
      Math.max(0, lasting.plating - turn - 1);
    const loss =
      ramp(attack - block, weights.blockSpread * Math.sqrt(attack) * 0.5) +
      weights.tempo * attack +
      lasting.bleed +
      plays * deck.harm;
    cost += discount * going * loss;
    dealt += weights.spare * Math.min(plays * deckBlock, ramp(block - attack, 2));
    discount *= weights.patience;
  }
  return cost + returning * costOfReturns;
}
