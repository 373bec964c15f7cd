// What a plan makes of a state after the enemies' turn: the model's estimate, corrected where it is known to err.

import { isOver } from "../game/index.ts";
import { type Imagined, isFatal } from "./imagine.ts";
import { beltOf, DEATH, judge, type Stakes, savingsOf } from "./value.ts";
import { waveBonus } from "./waves.ts";

/** For each point of HP, so that it is still spared in a fight that the model takes to be lost. */
const EACH_HP = 0.03;

/** The model's error can make a safe fight look a little better than a won one, which would put the kill off. */
const WON = 0.5;

/** As the next turn starts. It is a little better than one before. */
const LATE_DEATH = DEATH + 2.5;

export function appraisalFor(start: Imagined, stakes: Stakes): (after: Imagined) => number {
  const bonus = waveBonus(start, stakes);
  const withoutPotions = { ...stakes, mayDrink: () => false };
  const savings = (after: Imagined, of: Stakes): number => savingsOf(after, beltOf(after, of), of);

  /** The model expects potions to be drunk as freely as in training. Keeping them all is always possible too. */
  function withPotions(after: Imagined): number {
    const { worth } = judge(after, stakes);
    if (isOver(after) || !after.potions.some(stakes.mayDrink)) return worth;
    const keeping = judge(after, withoutPotions);
    return Math.max(worth, keeping.worth + keeping.win * (savings(after, stakes) - savings(after, withoutPotions)));
  }

  return (after) =>
    after.phase !== "lost" && isFatal(after)
      ? LATE_DEATH
      : withPotions(after) + EACH_HP * after.player.hp + (after.phase === "won" ? WON : 0) + (bonus?.(after) ?? 0);
}
