// Works back from a number on the screen to the one behind it.
import type { Fight } from "../../game/index.ts";

const FURTHEST = 300;

/** The whole number nearest to `likely`, and no less than `least`, that fits. Rounding often makes several fit. */
export function nearest(likely: number, fits: (value: number) => boolean, least = -Infinity): number | undefined {
  for (let away = 0; away <= FURTHEST; away++) {
    if (fits(likely + away)) return likely + away;
    if (away > 0 && likely - away >= least && fits(likely - away)) return likely - away;
  }
  return undefined;
}

/** Corrects, in place, the tally on which `displayed` depends, so that it gives `shown`. False if none does. */
export function fitTally(fight: Fight, displayed: () => number, shown: number): boolean {
  const was = displayed();
  if (was === shown) return true;
  for (const tally of [fight.thisTurn, fight.thisCombat] as Record<string, number>[]) {
    for (const [name, count] of Object.entries(tally)) {
      const displayedAt = (value: number): number => {
        tally[name] = value;
        return displayed();
      };
      const bears = displayedAt(0) !== displayedAt(FURTHEST);
      const fitting = bears ? nearest(count, (value) => displayedAt(value) === shown, 0) : undefined;
      tally[name] = fitting ?? count;
      if (fitting !== undefined) return true;
    }
  }
  return false;
}
