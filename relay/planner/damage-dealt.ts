// Counts damage and kills as they happen. HP afterwards cannot tell: enemies heal, return, hatch, flee and blow up.

import { addHooks, type Creature, type Enemy, type FightInPlay, type Held } from "../game/index.ts";

/** What the enemies have suffered. */
export interface DamageDealt {
  damage: number;
  /** By position. */
  kills: readonly number[];
}

export const NO_DAMAGE: DamageDealt = { damage: 0, kills: [] };

/** An enemy that cannot be killed shows about a thousand times this. */
export const UNKILLABLE_HP = 1e6;

function count(fight: FightInPlay, enemy: Creature, loss: number): void {
  if (enemy.maxHp >= UNKILLABLE_HP || !("dealt" in fight.context)) return;
  const { damage, kills } = fight.context.dealt as DamageDealt;
  fight.context.dealt = {
    damage: damage + Math.min(loss, enemy.hp),
    kills: loss < enemy.hp ? kills : [...kills, fight.enemies.indexOf(enemy as Enemy)],
  } satisfies DamageDealt;
}

/** Held among the relics of an imagined fight, it keeps the context's `dealt`. */
export const DAMAGE_COUNTER: Held = {
  id: "",
  row: addHooks({
    enemyLosingHp: (fight, _n, { target, loss }) => count(fight, target, loss),
    enemyDoomed: (fight, _n, enemy) => count(fight, enemy, enemy.hp),
  }),
  n: 0,
  counter: 0,
};
