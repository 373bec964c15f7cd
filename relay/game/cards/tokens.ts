// Cards that other cards create. A pair is [base, upgraded].
import type { CardRules, Cast } from "../fight/card.ts";
import { gainCardBlock } from "../fight/effects.ts";
import { power } from "../fight/held.ts";

function parry(cast: Cast): void {
  const block = power(cast.fight.player, "PARRY");
  if (block > 0) gainCardBlock(cast, block);
}

export const tokens = {
  FUEL: { type: "skill", cost: 0, exhaust: true, energy: [1, 2] },
  GIANT_ROCK: { type: "attack", cost: 1, damage: [20, 24] },
  LUMINESCE: { type: "skill", cost: 0, exhaust: true, retain: true, energy: [2, 3] },
  MINION_DIVE_BOMB: { type: "attack", cost: 0, exhaust: true, damage: [13, 16] },
  MINION_SACRIFICE: { type: "skill", cost: 0, exhaust: true, block: [7, 10] },
  MINION_STRIKE: { type: "attack", cost: 0, exhaust: true, damage: [6, 9], draw: 1 },
  SHIV: { type: "attack", cost: 0, exhaust: true, damage: [4, 6] },
  SOUL: { type: "skill", cost: 0, exhaust: true, draw: [2, 3] },
  SOVEREIGN_BLADE: { type: "attack", cost: [2, 1], retain: true, damage: 10, after: parry },
  SWEEPING_GAZE: {
    type: "attack",
    cost: 0,
    target: "random",
    exhaust: true,
    ethereal: true,
    osty: true,
    damage: [10, 15],
  },
} satisfies Record<string, CardRules>;
