// Chance comes from the fight's own seed, so that a plan and a simulated fight can be repeated.
import type { Fight } from "./fight.ts";
import { mix } from "./hash.ts";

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

export function pickAtRandom<T>(fight: Fight, options: readonly T[]): T | undefined {
  if (options.length < 2) return options[0];
  fight.chanced = true;
  fight.unsure = true;
  return options[roll(fight, options.length)];
}
