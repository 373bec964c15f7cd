// What a plan makes of a state after the enemies' turn: the model's estimate, corrected where it is known to err.

import { isOver, POTIONS } from "../game/index.ts";
import { type Imagined, isFatal } from "./imagine.ts";
import { beltOf, DEATH, judge, type Stakes, savingsOf } from "./value.ts";
import { waveBonus } from "./waves.ts";

/** For each point of HP, so that it is still spared in a fight that the model takes to be lost. */
const EACH_HP = 0.03;

/** The model's error can make a safe fight look a little better than a won one, which would put the kill off. */
const WON = 0.5;

/** As the next turn starts. It is a little better than one before. */
const LATE_DEATH = DEATH + 2.5;

const LASTING_POWERS = ["STRENGTH", "DEXTERITY", "FOCUS", "RITUAL", "THORNS"];

function isLasting(potion: string): boolean {
  const powers = Object.keys(POTIONS.get(potion)?.gains ?? {});
  return powers.length > 0 && powers.every((power) => LASTING_POWERS.includes(power));
}

export function appraisalFor(start: Imagined, stakes: Stakes): (after: Imagined) => number {
  const bonus = waveBonus(start, stakes);
  const drinkingNone = { ...stakes, mayDrink: () => false };
  // The model makes as much of holding a lasting potion as of drinking it. Against a boss it is drunk now or kept.
  const drinkingLater =
    start.room === "boss" ? { ...stakes, mayDrink: (id: string) => stakes.mayDrink(id) && !isLasting(id) } : stakes;
  const savings = (after: Imagined, of: Stakes): number => savingsOf(after, beltOf(after, of), of);

  /** If the potions that `later` does not allow are kept to the end. */
  function worthIf(after: Imagined, later: Stakes): number {
    const { worth, win } = judge(after, later);
    return later === stakes ? worth : worth + win * (savings(after, stakes) - savings(after, later));
  }

  /** The model expects potions to be drunk as freely as in training. Keeping them all is always possible too. */
  function withPotions(after: Imagined): number {
    if (isOver(after) || !after.potions.some(stakes.mayDrink)) return worthIf(after, stakes);
    return Math.max(worthIf(after, drinkingLater), worthIf(after, drinkingNone));
  }

  return (after) =>
    after.phase !== "lost" && isFatal(after)
      ? LATE_DEATH
      : withPotions(after) + EACH_HP * after.player.hp + (after.phase === "won" ? WON : 0) + (bonus?.(after) ?? 0);
}
