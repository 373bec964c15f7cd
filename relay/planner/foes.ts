// The enemies as the outlook sees them, in the order in which they are best killed.

import { type Creature, type Enemy, type Fight, power } from "../game/index.ts";
import type { Horizon } from "./outlook.ts";
import { patternKey, type Threat, threatsIn } from "./threats.ts";

/** Some enemies show a huge HP when they cannot be killed. */
export const MOST_HP = 1500;

interface Foe {
  enemy: Enemy;
  threats: readonly Threat[];
  /** Falls with poison and sweeping damage, and rises with block. */
  hp: number;
  poison: number;
  strength: number;
  vulnerable: number;
  weak: number;
  shell: number;
  sandpit: number;
  minion: boolean;
  /** It is dead, and returns only if the fight outlasts the next turn. */
  down: boolean;
  /** Damage prevented for each point spent on killing it. */
  priority: number;
  alive: number;
}

/** The turns for which a debuff will hold. A negative amount marks one that does not wear off. */
export const turnsOf = (creature: Creature, id: string): number =>
  power(creature, id) < 0 ? Infinity : power(creature, id);

export function foesOf(fight: Fight, horizon: Horizon): Foe[] {
  const { weights } = horizon;
  const key = patternKey(fight);
  const threats = horizon.threats.get(key) ?? threatsIn(fight);
  horizon.threats.set(key, threats);
  const foes: Foe[] = [];
  fight.enemies.forEach((enemy, position) => {
    if (enemy.hp <= 0 && !enemy.returning) return;
    const own =
      enemy.hp > 0
        ? Math.max(1, enemy.hp - weights.doom * power(enemy, "DOOM")) +
          enemy.block +
          weights.slippery * power(enemy, "SLIPPERY")
        : power(enemy, "REATTACH");
    // An illusion always returns, so nothing but its leader's death is gained by hurting it.
    const hp = power(enemy, "ILLUSION") ? MOST_HP : Math.min(MOST_HP, own);
    if (hp <= 0) return;
    const lasting = (id: string): number => (enemy.hp > 0 ? power(enemy, id) : 0);
    const coming = threats[position] ?? [];
    const strength = weights.enemyStrength * lasting("STRENGTH");
    let danger = 0;
    for (let turn = 0; turn < 4; turn++) {
      const threat = coming[turn];
      if (threat)
        danger += threat.damage + threat.hits * (strength + threat.strength) + weights.nuisance * threat.nuisance;
    }
    const minion = power(enemy, "MINION") > 0;
    foes.push({
      enemy,
      threats: coming,
      hp,
      poison: lasting("POISON"),
      strength,
      vulnerable: enemy.hp > 0 ? turnsOf(enemy, "VULNERABLE") : 0,
      weak: enemy.hp > 0 ? turnsOf(enemy, "WEAK") : 0,
      shell: power(enemy, "HARDENED_SHELL"),
      sandpit: power(enemy, "SANDPIT"),
      minion,
      down: enemy.hp <= 0 && !minion,
      priority: danger / hp,
      alive: 1,
    });
  });
  // Minions leave with their leader, so killing it prevents their damage too.
  const led = foes.reduce((sum, foe) => sum + (foe.minion ? foe.priority * foe.hp : 0), 0);
  for (const foe of foes) if (!foe.minion) foe.priority += led / foe.hp;
  return foes.sort((a, b) => +a.down - +b.down || b.priority - a.priority);
}
