// What the player brings to later turns: the deck, and what powers, relics and orbs give by themselves.

import { type Card, type Fight, isPower, power } from "../game/index.ts";
import { POWER_YIELDS, RELIC_YIELDS } from "./guesses.ts";
import type { Horizon } from "./outlook.ts";
import { type Occasion, type Rating, rate } from "./rating.ts";

/** What comes each turn without playing a card. */
const NO_INCOME = { damage: 0, sweep: 0, block: 0, plating: 0, energy: 0, draw: 0, strength: 0, poison: 0, bleed: 0 };
type Income = typeof NO_INCOME;

/** What one stack of a power brings: each turn, on each of some occasion, or on the next turn only. */
export type Yield = Partial<Income> & { per?: Occasion; once?: boolean };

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

export function incomes(fight: Fight, horizon: Horizon): { lasting: Income; next: Income } {
  const { weights } = horizon;
  const lasting = { ...NO_INCOME };
  const next = { ...NO_INCOME };
  for (const { id, n } of fight.player.powers) addYield(lasting, next, POWER_YIELDS[id], n, horizon);
  for (const { id } of fight.relics) addYield(lasting, next, RELIC_YIELDS[id], 1, horizon);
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

export function rateDeck(fight: Fight, { ratings, weights }: Horizon): Rating & { size: number } {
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
