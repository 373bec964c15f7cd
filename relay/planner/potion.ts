// Whether a potion is worth drinking now. Potions are scarce, so only for the run, a revival or much HP.

import { type Drink, drinks, intentDamage } from "../game/index.ts";
import { describeLine, type Forecast } from "./explain.ts";
import { type Imagined, step } from "./imagine.ts";
import { bestLine, type SearchOptions, search } from "./search.ts";
import { enemyName, nameIn, type SeenFight } from "./seen.ts";

export const POTION_PERMISSIONS = ["never", "lethal", "useful"] as const;
export type PotionPermission = (typeof POTION_PERMISSIONS)[number];

export interface PotionAdvice {
  potion: string;
  target: string | undefined;
  /** This turn, beside the plan without it. */
  hpSaved: number;
  savesRun: boolean;
}

const MUCH_HP = 10;
/** The budget is shared out as if there were this many ways to use a potion. */
const USUAL_TRIES = 8;

export function potionAdvice(
  seen: SeenFight,
  fight: Imagined,
  without: Forecast,
  options: SearchOptions,
  reserved: readonly string[] = [],
): (PotionAdvice & { use: Drink }) | undefined {
  if (!without.dies && !without.revives && without.hpLost < MUCH_HP) return undefined;
  // The budget may not cover them all, so those that take no target come first, and then the worst attackers.
  const urgency = ({ target }: Drink): number =>
    fight.enemies[target] ? intentDamage(fight, fight.enemies[target]) : 1e6;
  let best: (PotionAdvice & { use: Drink }) | undefined;
  let left = options.budget;
  for (const use of drinks(fight).sort((a, b) => urgency(b) - urgency(a))) {
    if (left <= 0) break;
    if (reserved.includes(use.potion)) continue;
    const drunk = step(fight, use);
    const { root, spent } = search(drunk, { ...options, budget: options.budget / USUAL_TRIES });
    left -= spent;
    const { dies, revives, hpLost } = describeLine({ ...seen, alternatives: [] }, drunk, bestLine(root.next)).forecast;
    const hpSaved = without.hpLost - hpLost + Math.min(0, drunk.player.hp - fight.player.hp);
    const isWorthIt = without.dies || (without.revives && !revives) || hpSaved >= MUCH_HP;
    if (dies || !isWorthIt || (best && best.hpSaved >= hpSaved)) continue;
    const target = use.target < 0 ? undefined : enemyName(seen, use.target);
    best = { use, potion: nameIn(seen, use.potion), target, hpSaved, savesRun: without.dies };
  }
  return best;
}

export function potionText({ potion, target, hpSaved, savesRun }: PotionAdvice): string {
  return `${potion}${target ? ` on ${target}` : ""}, used first, saves ${savesRun ? "the run" : `${hpSaved} HP`}.`;
}
