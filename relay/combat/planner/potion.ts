// Whether a potion is worth drinking now. Potions are scarce, so only for the run or for much HP.
import { buildCard } from "../card.ts";
import { copyFight, type Fight } from "../fight.ts";
import { enemyName, title } from "../names.ts";
import { newCast, resolve } from "../play.ts";
import { POTIONS } from "../potions.ts";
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
  const tries = [...new Set(fight.potions)].flatMap((id) => {
    const potion = POTIONS.get(id);
    if (!potion) return [];
    const card = buildCard(id, { ...potion, type: "skill" }, false);
    const targets =
      card.target === "enemy" ? fight.enemies.flatMap((enemy, position) => (enemy.hp > 0 ? [position] : [])) : [-1];
    return targets.map((target, rank) => ({ card, target, rank }));
  });
  const advice = tries
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_TRIES)
    .flatMap(({ card, target }): PotionAdvice[] => {
      const drunk = copyFight(fight);
      resolve(newCast(drunk, card, drunk.enemies[target]));
      const { dies, hpLost } = forecastFor(drunk);
      const hpSaved = without.hpLost - hpLost + Math.min(0, drunk.player.hp - fight.player.hp);
      if (dies || !(without.dies || hpSaved >= MUCH_HP)) return [];
      return [
        {
          potion: title(card.id),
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
