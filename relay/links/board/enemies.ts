// A board's enemies, with what the expected state knows of them.
import {
  amountOf,
  copyEnemy,
  type Enemy,
  type Fight,
  inOrder,
  inPlay,
  kill,
  MONSTERS,
  newEnemy,
  SeededContext,
  takeOut,
} from "../../game/index.ts";
import type { ShownEnemy } from "./board.ts";
import { powersOf } from "./held.ts";
import { openingSlots } from "./pattern.ts";

const LIKELY_COUNTERS = [0, 1, 2, 3];

/** For each enemy seen, the same one in a state that the rules have reached. Those that they brought in go by id. */
export function counterparts(
  seen: readonly Pick<Enemy, "ref" | "id">[],
  expected: Fight | undefined,
): (Enemy | undefined)[] {
  const newcomers = expected ? inOrder(expected).filter(({ ref }) => ref.startsWith("-")) : [];
  const unseen = newcomers.filter(({ ref }) => !seen.some((enemy) => enemy.ref === ref));
  return seen.map(
    ({ ref, id }) =>
      expected?.enemies.find((enemy) => enemy.ref === ref && enemy.id === id) ??
      takeOut(unseen, (enemy) => enemy.id === id),
  );
}

export function hasUsualHp(fight: Fight, enemy: Enemy): boolean {
  const [least = 0, most = Infinity] = MONSTERS.get(enemy.id)?.hp.map((end) => amountOf(end, fight, enemy)) ?? [];
  return least <= enemy.maxHp && enemy.maxHp <= most;
}

/** As its death leaves it, which tells whether it will return. */
function dead(fight: Fight, enemy: Enemy): Enemy {
  const trial = inPlay({ ...fight, phase: "player", enemies: [{ ...enemy, hp: 1 }] }, new SeededContext(0, () => []));
  const [victim = enemy] = trial.enemies;
  kill(trial, victim);
  return victim.hp > 0 ? { ...enemy, hp: 0, intents: [] } : victim;
}

/** The listed ones in the mod's order, without their moves, and then the unlisted dead that will return. */
export function enemiesOf(fight: Fight, listed: readonly ShownEnemy[], expected: Fight | undefined): Enemy[] {
  const tracked = counterparts(listed, expected);
  let slot = -1;
  const enemies = listed.map((shown, position) => {
    const known = tracked[position];
    const { ref, id, hp, maxHp, block = known?.block ?? 0 } = shown;
    // Enemies act in the order in which the game lists them, whatever slots the tables gave.
    slot = Math.max(slot + 1, known?.slot ?? openingSlots(id).sort((a, b) => a - b)[0] ?? 0);
    const enemy = newEnemy({
      ref,
      id,
      hp: Math.max(0, hp),
      maxHp,
      block,
      slot,
      hitsThisTurn: known?.hitsThisTurn ?? 0,
    });
    enemy.counter = known?.counter ?? LIKELY_COUNTERS.find((counter) => hasUsualHp(fight, { ...enemy, counter })) ?? 0;
    enemy.powers = powersOf(fight, enemy, shown.powers, known?.powers ?? []);
    if (hp > 0) return enemy;
    return known?.hp === 0 ? { ...copyEnemy(known), ref } : dead(fight, { ...enemy, history: known?.history ?? [] });
  });
  const returning = (expected?.enemies ?? [])
    .filter((enemy) => !tracked.includes(enemy) && !enemy.ref.startsWith("-"))
    .map((enemy) => (enemy.hp > 0 ? dead(fight, enemy) : copyEnemy(enemy)))
    .filter((enemy) => enemy.returning);
  return [...enemies, ...returning];
}
