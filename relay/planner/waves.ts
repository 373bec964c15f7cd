// Some enemies are followed by others, or return in a new form. The model misses that step: it takes the last points of
// HP before it for the end of the fight, and would put the kill off for ever. The engine shows how large the step is.

import { type Fight, isDebuff, isOver, kill, living } from "../game/index.ts";
import { UNKILLABLE_HP } from "./damage-dealt.ts";
import { afterTurn, type Imagined, withLuck } from "./imagine.ts";
import { judge, type Stakes } from "./value.ts";

/** In HP. A tie goes to the kill. */
const EDGE = 0.5;
const SAFE_BLOCK = 999;

/** After a turn in which the player is safe, and each enemy is killed or left with 1 HP and nothing that would take it. */
function afterSafeTurn(start: Imagined, kills: boolean): Imagined {
  const fight = withLuck(start, 0);
  fight.player.block = SAFE_BLOCK;
  for (const enemy of living(fight)) {
    if (kills) kill(fight, enemy);
    else Object.assign(enemy, { hp: 1, powers: enemy.powers.filter((held) => !isDebuff(held)) });
  }
  const after = afterTurn(fight);
  after.player.block = 0;
  return after;
}

/** Gives what to add to the worth of a state after the enemies' turn: the step, once the present enemies have fallen. */
export function waveBonus(start: Imagined, stakes: Stakes): ((after: Fight) => number) | undefined {
  const next = afterSafeTurn(start, true);
  if (isOver(next) || !living(next).some(({ hp }) => hp < UNKILLABLE_HP)) return undefined;
  const last = afterSafeTurn(start, false);
  const step = Math.max(0, judge(last, stakes).worth - judge(next, stakes).worth) + EDGE;
  const hasFallen = (after: Fight): boolean =>
    start.enemies.every(({ hp, maxHp }, at) => {
      const now = after.enemies[at];
      return hp <= 0 || !now || now.hp <= 0 || now.maxHp !== maxHp;
    });
  return (after) => (after.phase !== "lost" && hasFallen(after) ? step : 0);
}
