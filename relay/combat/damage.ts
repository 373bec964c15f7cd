// Damage, from a hit's number to a death.
import type { Cast } from "./card.ts";
import { pickAtRandom } from "./chance.ts";
import { addPower, type Enemy, type Fight, isOver, living, power, spendPower } from "./fight.ts";
import { bonus, trigger } from "./hooks.ts";
import { ENEMY_POWERS, enemyTrigger, outlivesDeath } from "./powers/enemy.ts";

/** An attack hit is modified and answered. Plain damage is only blockable, and HP loss not even that. */
export type Harm = "attack" | "plain" | "loss";

/** The game counts in decimals and rounds down once. The nudge keeps 90 x 0.7 from becoming 62. */
export const roundDown = (amount: number): number => Math.max(0, Math.floor(amount + 1e-7));

export function playerHitDamage(cast: Cast, base: number, enemy: Enemy): number {
  const { fight, card } = cast;
  const { player } = fight;
  let amount = base + bonus(fight, "extraDamage", cast);
  if (card.rules.osty) amount += power(player, "CALCIFY");
  else {
    amount += power(player, "STRENGTH") + power(player, "VIGOR");
    if (power(player, "WEAK")) amount *= 0.75;
    if (power(player, "SHRINK")) amount *= 0.7;
  }
  if (power(player, "DOUBLE_DAMAGE")) amount *= 2;
  if (power(player, "GIGANTIFICATION")) amount *= 3;
  if (card.id.startsWith("MINION") && fight.relics.has("VITRUVIAN_MINION")) amount *= 2;
  if (fight.relics.get("PEN_NIB") === 9) amount *= 2;
  if (fight.thisTurn.attacks === 0) amount *= 1 + power(player, "LETHALITY") / 100;
  if (power(enemy, "WEAK") && power(player, "TRACKING")) amount *= 1.5;
  if (power(enemy, "VULNERABLE")) {
    const extra = 0.5 + (fight.relics.has("PAPER_PHROG") ? 0.25 : 0) + power(player, "CRUELTY") / 100;
    amount *= 1 + extra * (power(enemy, "DEBILITATE") ? 2 : 1);
  }
  for (const [id, n] of enemy.powers) amount *= ENEMY_POWERS.get(id)?.damageTaken?.(cast, n) ?? 1;
  return roundDown(amount);
}

export function enemyHitDamage(fight: Fight, enemy: Enemy, base: number): number {
  const { player } = fight;
  let amount = base + power(enemy, "STRENGTH") + power(enemy, "VIGOR") + power(player, "TAINTED");
  if (power(enemy, "WEAK")) {
    amount *= 1 - (fight.relics.has("PAPER_KRANE") ? 0.4 : 0.25) * (power(enemy, "DEBILITATE") ? 2 : 1);
  }
  if (power(enemy, "SHRINK")) amount *= 0.7;
  if (power(player, "VULNERABLE")) amount *= 1.5;
  if (power(player, "TANK")) amount *= 1.5;
  if (power(player, "COLOSSUS") && power(enemy, "VULNERABLE")) amount *= 0.5;
  if (fight.relics.has("UNDYING_SIGIL") && power(enemy, "DOOM") >= enemy.hp) amount *= 0.5;
  // Surrounded is 1 while the player faces right, as at the start, and 2 after turning left.
  const behind = ["", "BACK_ATTACK_LEFT", "BACK_ATTACK_RIGHT"][power(player, "SURROUNDED")];
  if (behind && power(enemy, behind) && living(fight).length > 1) amount *= 1.5;
  return roundDown(amount);
}

/** What the enemy's intent will deal, before block. */
export function intentDamage(fight: Fight, enemy: Enemy): number {
  let total = 0;
  for (const { type, damage, hits } of enemy.intents) {
    if (type === "attack") total += enemyHitDamage(fight, enemy, damage) * hits;
  }
  return total;
}

/** One hit of a card's attack. */
export function hitEnemy(cast: Cast, enemy: Enemy, base: number): void {
  const { fight } = cast;
  if (enemy.hp <= 0 || isOver(fight)) return;
  const amount = playerHitDamage(cast, base, enemy);
  const thorns = power(enemy, "THORNS");
  if (thorns && cast.card.rules.osty) hurtOsty(fight, thorns);
  else if (thorns) hurtPlayer(fight, thorns, "plain");
  const { hp, block } = enemy;
  const dealt = hurtEnemy(fight, enemy, amount, "attack");
  cast.dealt += dealt;
  if (block > 0 && enemy.block === 0 && fight.relics.has("HAND_DRILL")) addPower(enemy, "VULNERABLE", 2);
  enemyTrigger(fight, enemy, "hit", hp - enemy.hp);
  trigger(fight, "attackLanded", { cast, enemy, dealt, unblocked: hp - enemy.hp });
}

/** Gives the damage dealt, blocked or not. */
export function hurtEnemy(fight: Fight, enemy: Enemy, amount: number, harm: Harm): number {
  if (enemy.hp <= 0 || amount <= 0 || isOver(fight)) return 0;
  const capped = Math.min(amount, power(enemy, "INTANGIBLE") ? 1 : power(enemy, "HARD_TO_KILL") || amount);
  const blocked = harm === "loss" ? 0 : Math.min(enemy.block, capped);
  enemy.block -= blocked;
  if (harm !== "loss" && enemy.blockUnsure) {
    fight.unsure = true;
    enemy.blockUnsure = capped === blocked;
  }
  if (blocked > 0 && enemy.block === 0) enemyTrigger(fight, enemy, "blockBroken", blocked);

  let loss = capped - blocked;
  if (harm === "attack" && loss > 0 && loss < 5 && fight.relics.has("THE_BOOT")) loss = 5;
  const shell = power(enemy, "HARDENED_SHELL");
  if (shell) loss = Math.max(0, Math.min(loss, shell - enemy.hpLostThisTurn));
  if (loss > 0 && spendPower(enemy, "SLIPPERY")) loss = 1;
  if (loss >= enemy.hp) kill(fight, enemy);
  else if (loss > 0) {
    enemy.hp -= loss;
    enemy.hpLostThisTurn += loss;
    enemyTrigger(fight, enemy, "hpLost", loss);
  }
  return blocked + loss;
}

export function hurtAll(fight: Fight, amount: number, harm: Harm = "plain"): void {
  for (const enemy of fight.enemies) hurtEnemy(fight, enemy, amount, harm);
}

export function hurtAtRandom(fight: Fight, amount: number, harm: Harm = "plain"): Enemy | undefined {
  const enemy = pickAtRandom(fight, living(fight));
  if (enemy) hurtEnemy(fight, enemy, amount, harm);
  return enemy;
}

export function kill(fight: Fight, enemy: Enemy): void {
  if (enemy.hp <= 0 || isOver(fight)) return;
  enemy.hp = 0;
  enemy.block = 0;
  enemy.intents = [];
  const keepsFightGoing = (other: Enemy): boolean =>
    other.hp > 0 ? !power(other, "MINION") || power(enemy, "MINION") > 0 : outlivesDeath(other);
  if (!fight.enemies.some(keepsFightGoing)) {
    fight.phase = "won";
    return;
  }
  for (const ally of living(fight)) enemyTrigger(fight, ally, "allyDied", 0);
  trigger(fight, "enemyDied", enemy);
}

/** Gives what is left of the damage. */
export function hurtOsty(fight: Fight, amount: number): number {
  const loss = Math.min(fight.ostyHp, amount);
  fight.ostyHp -= loss;
  if (loss > 0) trigger(fight, "ostyHurt", loss);
  return amount - loss;
}

export function hurtPlayer(fight: Fight, amount: number, harm: Harm, attacker?: Enemy): void {
  if (isOver(fight)) return;
  const { player } = fight;
  const capped = power(player, "INTANGIBLE") ? Math.min(amount, 1) : amount;
  const blocked = harm === "loss" ? 0 : Math.min(player.block, capped);
  player.block -= blocked;

  let loss = harm === "attack" && fight.ostyShields ? hurtOsty(fight, capped - blocked) : capped - blocked;
  if (loss > 0 && fight.relics.has("TUNGSTEN_ROD")) loss--;
  if (fight.relics.has("BEATING_REMNANT")) loss = Math.max(0, Math.min(loss, 20 - fight.thisTurn.hpLost));
  if (loss > 0 && spendPower(player, "BUFFER")) loss = 0;
  if (loss > 0 && harm === "attack" && power(player, "THE_GAMBIT")) loss = player.hp;
  if (loss >= player.hp) die(fight);
  else if (loss > 0) {
    player.hp -= loss;
    fight.thisTurn.hpLost += loss;
    fight.thisCombat.hpLosses++;
    trigger(fight, "hpLost", loss);
  }
  if (attacker) trigger(fight, "attacked", { enemy: attacker, blocked, unblocked: loss });
}

/** What would prevent a death (Fairy in a Bottle, Lizard Tail) is left out: a plan should not spend it. */
export function die(fight: Fight): void {
  if (isOver(fight)) return;
  fight.player.hp = 0;
  fight.phase = "lost";
}
