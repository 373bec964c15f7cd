// What cards, powers, relics and monsters do to block, HP, energy, stars, powers, potions and Osty.
import type { Card, Cast } from "./card.ts";
import type { FightInPlay } from "./context.ts";
import { roundDown } from "./damage.ts";
import { addPower, changePower, isDebuff, newPower } from "./held.ts";
import { heldBy, ON, type PowerChange, product, sum, trigger, triggerAll } from "./hooks.ts";
import { traitsOf } from "./rows.ts";
import { type Creature, type Enemy, type Fight, isOver } from "./state.ts";

const MOST_BLOCK = 999;

/** Flat block, as from an orb, a relic or a power. */
export function giveBlock(fight: FightInPlay, creature: Creature, amount: number): void {
  if (amount <= 0 || creature.hp <= 0 || isOver(fight)) return;
  const gained = roundDown(amount * product(fight, ON.anyBlockFactor, undefined, creature));
  if (gained === 0) return;
  creature.block = Math.min(MOST_BLOCK, creature.block + gained);
  trigger(fight, ON.blockGained, gained, creature);
}

export const gainBlock = (fight: FightInPlay, amount: number): void => giveBlock(fight, fight.player, amount);

const exactBlock = (fight: Fight, creature: Creature, base: number, card: Card): number =>
  (base + sum(fight, ON.extraBlock, card, creature)) * product(fight, ON.blockFactor, card, creature);

/** Block from a card or a monster's move, with its modifiers. */
export const modifiedBlock = (fight: Fight, creature: Creature, base: number, card: Card): number =>
  roundDown(exactBlock(fight, creature, base, card));

export function gainCardBlock(cast: Cast, base: number): void {
  const amount = exactBlock(cast.fight, cast.fight.player, base, cast.card);
  cast.blocked += roundDown(amount);
  if (roundDown(amount) > 0) cast.blockGains++;
  gainBlock(cast.fight, amount);
}

export function gainEnergy(fight: FightInPlay, amount: number): void {
  if (!sum(fight, ON.forbidsEnergy, undefined)) fight.energy += amount;
}

export function loseEnergy(fight: Fight, amount: number): void {
  fight.energy = Math.max(0, fight.energy - amount);
}

export function gainStars(fight: FightInPlay, amount: number): void {
  fight.stars += amount;
  fight.thisTurn.starsGained += amount;
  trigger(fight, ON.starsGained, amount);
}

export function heal(fight: FightInPlay, creature: Creature, amount: number): void {
  if (creature.hp <= 0) return;
  creature.hp = Math.min(creature.maxHp, creature.hp + amount);
  trigger(fight, ON.healed, amount, creature);
}

/** A gain heals as much, and a loss only caps HP. */
export function changeMaxHp(fight: FightInPlay, amount: number): void {
  fight.player.maxHp = Math.max(1, fight.player.maxHp + amount);
  heal(fight, fight.player, Math.max(0, amount));
}

export function summon(fight: Fight, amount: number): void {
  if (amount <= 0) return;
  fight.ostyMaxHp = fight.ostyHp > 0 ? fight.ostyMaxHp + amount : amount;
  fight.ostyHp += amount;
}

/** False if there is no room for it. */
export function gainPotion(fight: FightInPlay, id: string): boolean {
  if (fight.potions.length >= fight.potionSlots || sum(fight, ON.forbidsPotions, undefined)) return false;
  fight.potions = [...fight.potions, id];
  trigger(fight, ON.potionsChanged, undefined);
  return true;
}

/** Gives the amount that took hold. */
export function applyPower(fight: FightInPlay, target: Creature, id: string, amount: number): number {
  if (amount === 0 || target.hp <= 0) return 0;
  const fresh = newPower(id, amount);
  const change: PowerChange = { target, id, amount, debuff: isDebuff(fresh) };
  triggerAll(fight, ON.applyingPower, change);
  if (change.amount === 0) return 0;
  const { lasts, lingers, lends, single } = traitsOf(fresh);
  const held = heldBy(target.powers, id);
  // A negative amount marks a debuff that does not wear off.
  const endless = lasts === "stacks" && held !== undefined && held.n < 0;
  if (!held)
    target.powers = [...target.powers, newPower(id, change.amount, lingers && target === fight.player ? 1 : 0)];
  else if (!single && !endless) changePower(target, held, held.n + change.amount);
  if (lends) addPower(target, lends[0], change.amount * lends[1]);
  return change.amount;
}

export function gainPower(fight: FightInPlay, id: string, amount: number): void {
  applyPower(fight, fight.player, id, amount);
}

/** The player puts a debuff on an enemy. Strength is one when it is negative. */
export function applyDebuff(fight: FightInPlay, enemy: Enemy, id: string, amount: number): void {
  if (applyPower(fight, enemy, id, amount) !== 0) triggerAll(fight, ON.debuffApplied, { id, enemy });
}

export function debuffAll(fight: FightInPlay, id: string, amount: number): void {
  for (const enemy of fight.enemies) applyDebuff(fight, enemy, id, amount);
}
