// What the rest of the fight will cost, from the state that a turn leaves. It races the deck's usual damage and
// block against the enemies' usual moves, turn by turn, so a lasting effect is worth more in a longer fight.
import { type Card, isPower } from "../card.ts";
import { type Enemy, type Fight, power, turnsOf } from "../fight.ts";
import { HORIZON, type Threat, threats } from "../monsters/moves.ts";
import { ENEMY_POWERS, reserveHp } from "../powers/enemy.ts";
import { PLAYER_POWERS } from "../powers/player.ts";
import { RELICS } from "../relics.ts";
import { type Occasion, occasionsPerTurn, type Rating, rate } from "./rating.ts";
import type { Weights } from "./weights.ts";

/** Some enemies show a huge HP when they cannot be killed. */
const MOST_HP = 1500;

/** What comes each turn without playing a card. */
const NO_INCOME = { damage: 0, sweep: 0, block: 0, plating: 0, energy: 0, draw: 0, strength: 0, poison: 0, bleed: 0 };
type Income = typeof NO_INCOME;

/** What one stack of a power brings: each turn, on each of some occasion, or on the next turn only. */
export type Yield = Partial<Income> & { per?: Occasion; once?: boolean };

/** What stays the same through one search. */
export interface Horizon {
  weights: Weights;
  occasions: Record<Occasion, number>;
  threats: readonly (readonly Threat[])[];
  ratings: Map<number, Rating>;
  maxHp: number;
}

export function horizonOf(fight: Fight, weights: Weights): Horizon {
  return {
    weights,
    occasions: occasionsPerTurn([...fight.hand, ...fight.draw, ...fight.discard], Math.max(1, fight.orbs.length)),
    threats: fight.enemies.map((enemy) => enemy.threats ?? threats(enemy, fight.turn)),
    ratings: new Map(),
    maxHp: fight.player.maxHp,
  };
}

function addYield(lasting: Income, next: Income, yields: Yield | undefined, n: number, horizon: Horizon): void {
  if (!yields) return;
  const income = yields.once ? next : lasting;
  const times = n * (yields.per ? horizon.occasions[yields.per] : 1);
  const { powerDamage, powerBlock, powerTempo, growth } = horizon.weights;
  income.damage += times * powerDamage * (yields.damage ?? 0);
  income.sweep += times * powerDamage * (yields.sweep ?? 0);
  income.block += times * powerBlock * (yields.block ?? 0);
  income.plating += times * (yields.plating ?? 0);
  income.energy += times * powerTempo * (yields.energy ?? 0);
  income.draw += times * powerTempo * (yields.draw ?? 0);
  income.strength += times * growth * (yields.strength ?? 0);
  income.poison += times * growth * (yields.poison ?? 0);
  income.bleed += times * (yields.bleed ?? 0);
}

function incomes(fight: Fight, horizon: Horizon): { lasting: Income; next: Income } {
  const { weights } = horizon;
  const lasting = { ...NO_INCOME };
  const next = { ...NO_INCOME };
  for (const [id, n] of fight.player.powers) addYield(lasting, next, PLAYER_POWERS.get(id)?.yields, n, horizon);
  for (const id of fight.relics.keys()) addYield(lasting, next, RELICS.get(id)?.yields, 1, horizon);
  const focus = power(fight.player, "FOCUS");
  for (const { type, charge } of fight.orbs) {
    const passive = (base: number): number => weights.orbPassive * Math.max(0, base + focus);
    const evoked = (base: number): number => weights.orbEvoke * Math.max(0, base + focus);
    if (type === "PLASMA") lasting.energy += 1;
    else if (type === "GLASS") lasting.sweep += passive(charge) * 0.7;
    else if (type === "FROST") {
      lasting.block += passive(2);
      next.block += evoked(5);
    } else {
      lasting.damage += passive(3);
      next.damage += type === "DARK" ? weights.orbEvoke * charge : evoked(8);
    }
  }
  lasting.damage += 0.4 * fight.orbSlots;
  next.damage += weights.star * Math.min(fight.stars, 12);
  next.draw += weights.retained * fight.hand.length;
  return { lasting, next };
}

function rateDeck(fight: Fight, { ratings, weights }: Horizon): Rating & { size: number } {
  const sum = {
    size: 0,
    cost: 0,
    damage: 0,
    sweep: 0,
    block: 0,
    summon: 0,
    harm: 0,
    draws: 0,
    hits: 0,
    blocks: 0,
    channels: 0,
  };
  // However small the deck, a card that is gone after one play is played only once.
  const fleeting = Math.min(weights.fleeting, (fight.hand.length + fight.draw.length + fight.discard.length) / 18);
  const add = (card: Card): void => {
    // A power is worth what it yields once played. Counted here too, it would seem worth keeping.
    if (isPower(card)) return;
    let rating = ratings.get(card.key);
    if (!rating) {
      rating = rate(card);
      ratings.set(card.key, rating);
    }
    // A card that is gone after one play is there for only part of the fight.
    const share = card.exhaust || card.ethereal ? fleeting : 1;
    sum.size += share;
    sum.cost += share * rating.cost;
    sum.damage += share * rating.damage;
    sum.sweep += share * rating.sweep;
    sum.block += share * rating.block;
    sum.summon += share * rating.summon;
    sum.harm += share * rating.harm;
    sum.draws += share * rating.draws;
    sum.hits += share * rating.hits;
    sum.blocks += share * rating.blocks;
    sum.channels += share * rating.channels;
  };
  fight.hand.forEach(add);
  fight.draw.forEach(add);
  fight.discard.forEach(add);
  return sum;
}

/** An enemy, as the race sees it. */
interface Foe {
  enemy: Enemy;
  threats: readonly Threat[];
  /** Falls with poison and sweeping damage, and rises with block. */
  hp: number;
  poison: number;
  strength: number;
  growth: number;
  vulnerable: number;
  weak: number;
  asleep: number;
  minion: boolean;
  /** Damage prevented for each point spent on killing it. */
  priority: number;
  alive: number;
}

function foesOf(fight: Fight, horizon: Horizon): Foe[] {
  const { weights } = horizon;
  const foes: Foe[] = [];
  fight.enemies.forEach((enemy, position) => {
    const own =
      enemy.hp > 0
        ? Math.max(1, enemy.hp - weights.doom * power(enemy, "DOOM")) +
          enemy.block +
          weights.slippery * power(enemy, "SLIPPERY")
        : 0;
    // An illusion always returns, so nothing but its leader's death is gained by hurting it.
    const hp = power(enemy, "ILLUSION") ? MOST_HP : Math.min(MOST_HP, own + reserveHp(enemy));
    if (hp <= 0) return;
    const lasting = (id: string): number => (enemy.hp > 0 ? power(enemy, id) : 0);
    let growth = 0;
    for (const [id, n] of enemy.powers) growth += n * (ENEMY_POWERS.get(id)?.growth ?? 0);
    const coming = horizon.threats[position] ?? [];
    const strength = weights.enemyStrength * lasting("STRENGTH");
    let danger = 0;
    for (let turn = 0; turn < 4; turn++) {
      const threat = coming[turn];
      if (threat)
        danger +=
          threat.damage +
          threat.hits * (strength + threat.strength + growth * turn) +
          weights.nuisance * threat.nuisance;
    }
    const asleep = lasting("ASLEEP") + lasting("SLUMBER");
    const minion = power(enemy, "MINION") > 0;
    foes.push({
      enemy,
      threats: coming,
      hp,
      poison: lasting("POISON"),
      strength,
      growth,
      vulnerable: enemy.hp > 0 ? turnsOf(enemy, "VULNERABLE") : 0,
      weak: enemy.hp > 0 ? turnsOf(enemy, "WEAK") : 0,
      asleep,
      minion,
      priority: danger / hp,
      alive: 1,
    });
  });
  // Minions leave with their leader, so killing it prevents their damage too.
  const led = foes.reduce((sum, foe) => sum + (foe.minion ? foe.priority * foe.hp : 0), 0);
  for (const foe of foes) if (!foe.minion) foe.priority += led / foe.hp;
  return foes.sort((a, b) => b.priority - a.priority);
}

/** Smooth stand-ins for a step and for max(0, x), so that every point of damage and block counts for something. */
const step = (x: number): number => 0.5 + (0.5 * x) / Math.sqrt(1 + x * x);
const ramp = (x: number, spread: number): number => (x + Math.sqrt(x * x + spread * spread)) / 2;

/** The HP that the turns after this one are expected to cost, with the enemies' remaining HP counted in. */
export function costToCome(fight: Fight, horizon: Horizon): number {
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
  const energy = fight.maxEnergy + lasting.energy;
  const usualPlays = playsOfEach(energy, 5 + lasting.draw);
  const firstPlays = playsOfEach(energy + next.energy, 5 + lasting.draw + next.draw);
  const focus = power(player, "FOCUS");
  const strength = weights.strength * power(player, "STRENGTH");
  const deckBlock = Math.max(
    0,
    deck.block + (fight.ostyShields ? deck.summon : 0) + weights.dexterity * power(player, "DEXTERITY") * deck.blocks,
  );
  const poisonTicks = weights.poison * (1 + power(player, "ACCELERANT"));
  const shrunk = power(player, "SHRINK") ? 0.7 : 1;
  const [weak, frail, vulnerable] = [turnsOf(player, "WEAK"), turnsOf(player, "FRAIL"), turnsOf(player, "VULNERABLE")];

  let cost = 0;
  for (const foe of foes)
    if (foe.hp < MOST_HP) cost += (weights.enemyAlive + weights.enemyHp * foe.hp) * (foe.minion ? weights.minion : 1);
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
      const left = Math.max(
        foe.hp,
        power(foe.enemy, "HARDENED_SHELL")
          ? foe.enemy.hp - power(foe.enemy, "HARDENED_SHELL") * (turn + 1) + dealt
          : -MOST_HP,
      );
      foe.alive = step(Math.min(needed + left - dealt, 3 * left) / spread);
      needed += Math.max(0, left);
      if (!foe.minion) going = Math.max(going, foe.alive);
    }
    if (going < 0.01) break;

    let attack = 0;
    for (const foe of foes) {
      const threat = foe.threats[turn];
      if (!threat || turn < foe.asleep) continue;
      const damage = Math.max(0, threat.damage + threat.hits * (foe.strength + threat.strength + foe.growth * turn));
      const factor = (turn < foe.weak ? 1 - weights.weak : 1) * (turn < vulnerable ? 1.5 : 1);
      attack += Math.min(1, foe.alive / going) * (damage * factor + weights.nuisance * threat.nuisance);
      foe.hp += weights.enemyBlock * threat.block;
      const sandpit = power(foe.enemy, "SANDPIT");
      if (sandpit && turn + 1 >= sandpit) cost += discount * foe.alive * weights.sandpit;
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
  return cost;
}
