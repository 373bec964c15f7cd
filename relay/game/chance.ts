// Chance outside a fight, from a seed, so that a run can be repeated.
import { mix } from "./hash.ts";

/** One stream of luck. */
export interface Dice {
  seed: number;
}

/** A whole number from 0 to `sides` - 1. */
export function roll(dice: Dice, sides: number): number {
  dice.seed = (dice.seed + 0x6d2b79f5) | 0;
  return (mix(mix(dice.seed, 1), 2) >>> 0) % sides;
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = roll(dice, i + 1);
    [result[i], result[j]] = [result[j] as T, result[i] as T];
  }
  return result;
}
