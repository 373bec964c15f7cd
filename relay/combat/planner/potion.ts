// Whether a potion is worth drinking now. Potions are scarce, so only for the run or for much HP.
import { copyFight, type Fight } from "../fight.ts";
import { enemyName, title } from "../names.ts";
import { drink, drinks } from "../potions.ts";
import type { Forecast } from "./explain.ts";

export interface PotionAdvice {
  potion: string;
  target: string | undefined;
  /** This turn, beside the plan without it. */
  hpSaved: number;
  savesRun: boolean;
}

const MUCH_HP = 10;
/** Potions and targets tried, at most. */
const MOST_TRIES = 8;

/** `forecastFor` gives the forecast of the best line from a state. */
export function potionAdvice(
  fight: Fight,
  without: Forecast,
  forecastFor: (fight: Fight) => Forecast,
): PotionAdvice | undefined {
  if (!without.dies && without.hpLost < MUCH_HP) return undefined;
  // When there are too many to try, those that take no target come first, and then the first enemies.
  const advice = drinks(fight)
    .sort((a, b) => a.target - b.target)
    .slice(0, MOST_TRIES)
    .flatMap(({ type, potion, target }): PotionAdvice[] => {
      const drunk = copyFight(fight);
      drink(drunk, { type, potion, target });
      const { dies, hpLost } = forecastFor(drunk);
      const hpSaved = without.hpLost - hpLost + Math.min(0, drunk.player.hp - fight.player.hp);
      if (dies || !(without.dies || hpSaved >= MUCH_HP)) return [];
      return [
        {
          potion: title(potion),
          target: target < 0 ? undefined : enemyName(fight, target),
          hpSaved,
          savesRun: without.dies,
        },
      ];
    });
  return advice.sort((a, b) => b.hpSaved - a.hpSaved)[0];
}

export function potionText({ potion, target, hpSaved, savesRun }: PotionAdvice): string {
  return `${potion}${target ? ` on ${target}` : ""}, used first, saves ${savesRun ? "the run" : `${hpSaved} HP`}.`;
}
