// The card that the player designs at Tinker Time. Its own number is its design's place in `DESIGNS`.
import { alter, type Card, type CardRules } from "../fight/card.ts";
import { gainEnergy } from "../fight/effects.ts";
import { draw } from "../fight/piles.ts";
import type { Hook } from "./common.ts";
import { addRandomCard } from "./random.ts";

const ATTACK = { type: "attack", target: "enemy", damage: 12 } as const;
const SKILL = { type: "skill", target: "self", damage: 0, block: 8 } as const;
const POWER = { type: "power", target: "self", damage: 0 } as const;

const DESIGNS: readonly [design: string, numbers: Partial<Card>, after?: Hook][] = [
  // For a card of which only the type is known.
  ["ATTACK", ATTACK],
  ["SKILL", SKILL],
  ["POWER", POWER],
  ["SAPPING", { ...ATTACK, applies: { WEAK: 2, VULNERABLE: 2 } }],
  ["VIOLENCE", { ...ATTACK, hits: 3 }],
  ["CHOKING", { ...ATTACK, applies: { STRANGLE: 6 } }],
  ["ENERGIZED", SKILL, ({ fight }) => gainEnergy(fight, 2)],
  ["WISDOM", SKILL, ({ fight }) => draw(fight, 3)],
  ["CHAOS", SKILL, ({ fight }) => addRandomCard(fight, { changes: { free: true } })],
  ["EXPERTISE", { ...POWER, gains: { STRENGTH: 2, DEXTERITY: 2 } }],
  ["CURIOUS", { ...POWER, gains: { CURIOUS: 1 } }],
  ["IMPROVEMENT", { ...POWER, gains: { IMPROVEMENT: 1 } }],
];

export const madScience: CardRules = {
  type: "attack",
  cost: 1,
  innate: [false, true],
  damage: 12,
  designed: (card, design) => {
    const n = Math.max(
      0,
      DESIGNS.findIndex(([name]) => name === design),
    );
    return alter(card, { ...DESIGNS[n]?.[1], n });
  },
  after: (cast) => DESIGNS[cast.n]?.[2]?.(cast),
};
