// What the monster tables are written with.

import type { FightInPlay } from "../fight/context.ts";
import { flee, kill } from "../fight/damage.ts";
import { setPower } from "../fight/held.ts";
import { rollHp, spawn } from "../fight/moves.ts";
import type { Amount, Move, Odds } from "../fight/rows.ts";
import { type Enemy, type Fight, living } from "../fight/state.ts";

const from =
  (ascension: number) =>
  (usual: number, raised: number): ((fight: Fight) => number) =>
  (fight) =>
    fight.ascension >= ascension ? raised : usual;

/** The second figure holds from that Ascension up. */
export const a8 = from(8);
export const a9 = from(9);

/** Below Ascension 8, and from there up. Each is a figure, or the least and the most. */
export function hp(usual: number | [number, number], raised = usual): [Amount, Amount] {
  const at = (range: number | [number, number], end: 0 | 1): number => (typeof range === "number" ? range : range[end]);
  return [a8(at(usual, 0), at(raised, 0)), a8(at(usual, 1), at(raised, 1))];
}

/** Any of these, but never twice running. */
export const anyOther = (...moves: string[]): Odds[] => moves.map((move) => ({ move, mostRunning: 1 }));

export const allies = (fight: Fight, enemy: Enemy): Enemy[] => living(fight).filter((other) => other !== enemy);

export const freeSlots = (fight: Fight, slots: readonly number[]): number[] =>
  slots.filter((slot) => !fight.enemies.some((enemy) => enemy.slot === slot && (enemy.hp > 0 || enemy.returning)));

/** Into the first of the slots that is free, if any. */
export function summonTo(fight: FightInPlay, id: string, slots: readonly number[]): Enemy | undefined {
  const [slot] = freeSlots(fight, slots);
  return slot === undefined ? undefined : spawn(fight, id, { slot });
}

export function summonMinion(fight: FightInPlay, id: string, slots: readonly number[]): void {
  const minion = summonTo(fight, id, slots);
  if (minion) setPower(minion, "MINION", 1);
}

export function keepOnly(enemy: Enemy, ...powers: string[]): void {
  enemy.powers = enemy.powers.filter(({ id }) => powers.includes(id));
}

export function resetHp(fight: FightInPlay, enemy: Enemy, least: number, most = least): void {
  enemy.hp = 0;
  enemy.maxHp = rollHp(fight, least, most);
  enemy.hp = enemy.maxHp;
  enemy.returning = false;
}

/** Brings a dead enemy back with this much HP. */
export const returns =
  (amount: number): Move["after"] =>
  (_fight, enemy) => {
    enemy.hp = Math.min(enemy.maxHp, amount);
    enemy.returning = false;
  };

export const escapes = (id: string): Move => ({ shows: ["escape"], after: flee, next: id });
export const explodes = (id: string, damage: Amount): Move => ({ damage, after: kill, next: id });
