// What cards, powers and relics do to block, energy, stars, powers and Osty.
import type { Cast } from "./card.ts";
import { roundDown } from "./damage.ts";
import { addPower, type Creature, type Enemy, type Fight, isOver, power, spendPower } from "./fight.ts";
import { bonus, trigger } from "./hooks.ts";
import { ENEMY_POWERS } from "./powers/enemy.ts";
import { PLAYER_POWERS } from "./powers/player/index.ts";

/** Flat block, as from an orb, a relic or a power. */
export function gainBlock(fight: Fight, amount: number): void {
  if (amount <= 0 || isOver(fight)) return;
  const gained = amount * 2 ** power(fight.player, "SHADOWMELD");
  fight.player.block = Math.min(999, fight.player.block + gained);
  trigger(fight, "blockGained", gained);
}

export function gainCardBlock(cast: Cast, base: number): void {
  const { fight } = cast;
  const { player } = fight;
  if (power(player, "NO_BLOCK")) return;
  let amount = base + power(player, "DEXTERITY") + bonus(fight, "extraBlock", cast);
  if (cast.card.id.startsWith("MINION") && fight.relics.has("VITRUVIAN_MINION")) amount *= 2;
  if (power(player, "FRAIL")) amount *= 0.75;
  if (fight.thisTurn.cardBlocks++ < power(player, "UNMOVABLE")) amount *= 2;
  if (fight.thisCombat.cardBlocks++ === 0 && fight.relics.has("VAMBRACE")) amount *= 2;
  cast.blocked += roundDown(amount);
  gainBlock(fight, roundDown(amount));
}

export function gainEnergy(fight: Fight, amount: number): void {
  if (!power(fight.player, "NO_ENERGY_GAIN")) fight.energy += amount;
}

export function gainStars(fight: Fight, amount: number): void {
  fight.stars += amount;
  fight.thisTurn.starsGained += amount;
  trigger(fight, "starsGained", amount);
}

export function heal(creature: Creature, amount: number): void {
  if (creature.hp > 0) creature.hp = Math.min(creature.maxHp, creature.hp + amount);
}

export function summon(fight: Fight, amount: number): void {
  fight.ostyMaxHp = fight.ostyHp > 0 ? fight.ostyMaxHp + amount : amount;
  fight.ostyHp += amount;
}

export function gainPower(fight: Fight, id: string, amount: number): void {
  const rules = PLAYER_POWERS.get(id);
  addPower(fight.player, id, amount);
  if (rules?.lends) addPower(fight.player, rules.lends[0], amount * rules.lends[1]);
}

/** Puts a debuff on an enemy. Strength is one when it is negative. */
export function applyDebuff(fight: Fight, enemy: Enemy, id: string, amount: number): void {
  if (amount === 0 || enemy.hp <= 0 || spendPower(enemy, "ARTIFACT")) return;
  const endless = ENEMY_POWERS.get(id)?.lasts === "stacks" && power(enemy, id) < 0;
  if (!endless) addPower(enemy, id, amount + (id === "POISON" && fight.relics.has("SNECKO_SKULL") ? 1 : 0));
  if (ENEMY_POWERS.get(id)?.sapsStrength) addPower(enemy, "STRENGTH", -amount);
  if (id === "DOOM") fight.thisTurn.doomApplied = 1;
  trigger(fight, "debuffApplied", { id, enemy });
}

export function debuffAll(fight: Fight, id: string, amount: number): void {
  for (const enemy of fight.enemies) applyDebuff(fight, enemy, id, amount);
}

export function stun(enemy: Enemy): void {
  enemy.intents = [{ type: "stun", damage: 0, hits: 1 }];
}
