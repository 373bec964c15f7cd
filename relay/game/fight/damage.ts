// Damage, from a hit's number to a death.
import type { Card } from "./card.ts";
import { type FightInPlay, pickAtRandom } from "./context.ts";
import { type Harm, type Hit, ON, product, sum, trigger, triggerAll } from "./hooks.ts";
import { enchantmentOf, NO_CARD, POTIONS } from "./rows.ts";
import { type Creature, type Enemy, type Fight, isOver, living } from "./state.ts";

/** The game counts in decimals and rounds down once. The tiny addition keeps 90 x 0.7 from becoming 62. */
export const roundDown = (amount: number): number => Math.max(0, Math.floor(amount + 1e-7));

/** One attack hit, with every modifier in its amount. `base` includes what the card's own row adds. */
export function attackHit(fight: Fight, source: Creature, target: Creature, base: number, card: Card = NO_CARD): Hit {
  const hit: Hit = { source, target, harm: "attack", card, amount: 0, blocked: 0, loss: 0 };
  let amount = base;
  if (card.enchantment) {
    const { extraDamage, damageFactor = 1 } = enchantmentOf(card) ?? {};
    amount = (base + (extraDamage?.(card.enchantment.amount, card.enchantment.spent === true) ?? 0)) * damageFactor;
  }
  amount += sum(fight, ON.extraDamage, hit, source) + sum(fight, ON.extraDamageTaken, hit, target);
  amount *= product(fight, ON.damageFactor, hit, source) * product(fight, ON.damageTakenFactor, hit, target);
  hit.amount = roundDown(amount);
  return hit;
}

export const enemyHitDamage = (fight: Fight, enemy: Enemy, base: number): number =>
  attackHit(fight, enemy, fight.player, base).amount;

/** What the enemy's intent will deal, before block. */
export function intentDamage(fight: Fight, enemy: Enemy): number {
  let total = 0;
  for (const { type, damage, hits } of enemy.intents) {
    if (type === "attack") total += enemyHitDamage(fight, enemy, damage) * hits;
  }
  return total;
}

/** Of all the enemies together. */
export const incomingDamage = (fight: Fight): number =>
  living(fight).reduce((total, enemy) => total + intentDamage(fight, enemy), 0);

/** Fills in what the hit came to. */
export function land(fight: FightInPlay, hit: Hit): void {
  const { source, target, harm } = hit;
  const isPlayer = target === fight.player;
  trigger(fight, ON.takingDamage, hit, target);
  if (target.hp <= 0 || isOver(fight)) return;
  hit.blocked = harm === "loss" ? 0 : Math.min(target.block, hit.amount);
  target.block -= hit.blocked;
  hit.loss = hit.amount - hit.blocked;
  if (hit.blocked > 0 && target.block === 0) triggerAll(fight, ON.blockBroken, hit);
  if (hit.loss > 0 && source) {
    trigger(fight, ON.dealingLoss, hit, source);
    if (isPlayer) hit.loss = hurtOsty(fight, hit.loss);
  }
  if (hit.loss > 0) trigger(fight, ON.losingHp, hit, target);
  if (hit.loss > 0) trigger(fight, ON.losingHpLast, hit, target);
  if (hit.loss > 0 && target.hp > 0 && !isOver(fight)) {
    if (!isPlayer) trigger(fight, ON.enemyLosingHp, hit);
    target.hp = Math.max(0, target.hp - hit.loss);
    if (isPlayer) {
      fight.thisTurn.hpLost += hit.loss;
      fight.thisCombat.hpLosses++;
      if (harm !== "loss") fight.thisCombat.damageTaken += hit.loss;
    }
    if (target.hp > 0) trigger(fight, ON.hpLost, hit, target);
    else if (isPlayer) killPlayer(fight);
    else bury(fight, target as Enemy);
  }
  if (!source) return;
  trigger(fight, ON.hitTaken, hit, target);
  trigger(fight, ON.hitLanded, hit, source);
}

/** For anything but an attack. */
export function hurt(fight: FightInPlay, target: Creature, amount: number, harm: Harm = "plain"): void {
  if (amount > 0 && target.hp > 0 && !isOver(fight))
    land(fight, { source: undefined, target, harm, card: NO_CARD, amount, blocked: 0, loss: 0 });
}

export const hurtPlayer = (fight: FightInPlay, amount: number, harm: Harm): void =>
  hurt(fight, fight.player, amount, harm);

export function hurtAll(fight: FightInPlay, amount: number, harm: Harm = "plain"): void {
  for (const enemy of fight.enemies) hurt(fight, enemy, amount, harm);
}

export const randomEnemy = (fight: FightInPlay): Enemy | undefined => pickAtRandom(fight, "targets", living(fight));

export function hurtAtRandom(fight: FightInPlay, amount: number, harm: Harm = "plain"): Enemy | undefined {
  const enemy = randomEnemy(fight);
  if (enemy) hurt(fight, enemy, amount, harm);
  return enemy;
}

/** Gives what is left of the damage. */
export function hurtOsty(fight: FightInPlay, amount: number): number {
  const loss = Math.min(fight.ostyHp, amount);
  if (loss <= 0) return amount;
  fight.ostyHp -= loss;
  if (fight.ostyHp === 0) fight.thisCombat.deaths++;
  trigger(fight, ON.ostyHurt, loss);
  return amount - loss;
}

export const isMinion = (fight: Fight, enemy: Enemy): boolean => sum(fight, ON.isMinion, undefined, enemy) > 0;

function checkForWin(fight: FightInPlay): void {
  const keepsItGoing = (enemy: Enemy): boolean =>
    enemy.hp > 0 ? !isMinion(fight, enemy) : enemy.returning && sum(fight, ON.prolongsFight, undefined, enemy) > 0;
  if (!isOver(fight) && !fight.enemies.some(keepsItGoing)) fight.phase = "won";
}

function bury(fight: FightInPlay, enemy: Enemy): void {
  enemy.block = 0;
  enemy.intents = [];
  fight.thisCombat.deaths++;
  trigger(fight, ON.dying, undefined, enemy);
  checkForWin(fight);
  triggerAll(fight, ON.enemyDied, enemy);
}

export function kill(fight: FightInPlay, enemy: Enemy): void {
  if (enemy.hp <= 0 || isOver(fight)) return;
  enemy.hp = 0;
  bury(fight, enemy);
}

export function flee(fight: FightInPlay, enemy: Enemy): void {
  Object.assign(enemy, { hp: 0, block: 0, intents: [], escaped: true } satisfies Partial<Enemy>);
  checkForWin(fight);
}

/** A potion may prevent it, or else a relic. */
export function killPlayer(fight: FightInPlay): void {
  if (isOver(fight)) return;
  const { player, potions } = fight;
  const at = potions.findIndex((id) => POTIONS.get(id)?.revives);
  player.hp = POTIONS.get(potions[at] ?? "")?.revives?.(fight) ?? 0;
  if (at >= 0) {
    fight.potions = potions.toSpliced(at, 1);
    trigger(fight, ON.potionsChanged, undefined);
  } else trigger(fight, ON.dying, undefined);
  if (player.hp > 0) {
    fight.thisCombat.revivals++;
    trigger(fight, ON.healed, player.hp);
  } else lose(fight);
}

/** Nothing prevents it. */
export function lose(fight: Fight): void {
  if (isOver(fight)) return;
  fight.player.hp = 0;
  fight.phase = "lost";
}
