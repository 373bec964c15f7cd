// What each enchantment does in a fight. Afflictions come from powers, whose rows hold what they do.

import { randomCost } from "./cards/random.ts";
import { alter, type Card, type Cast } from "./fight/card.ts";
import type { FightInPlay } from "./fight/context.ts";
import { hurtPlayer } from "./fight/damage.ts";
import { applyDebuff, gainCardBlock, gainEnergy } from "./fight/effects.ts";
import { changeCard, draw, takeFrom } from "./fight/piles.ts";
import { autoPlay, targets } from "./fight/play.ts";
import type { EnchantmentRules } from "./fight/rows.ts";

/** After its first play of a fight. */
const firstPlay = (effect: (cast: Cast, amount: number) => unknown): EnchantmentRules => ({
  after: (cast, amount, spent) => !spent && effect(cast, amount),
});

/** Plays them all at once, since one may draw or change another. */
function playImbued(fight: FightInPlay): void {
  const isWaiting = ({ enchantment }: Card): boolean => enchantment?.id === "IMBUED" && !enchantment.spent;
  const [drawn, rest] = [fight.hand.filter(isWaiting), fight.draw.filter(isWaiting)];
  for (const card of drawn) takeFrom(fight, "hand", card);
  for (const card of rest) takeFrom(fight, "draw", card);
  // They start under the other cards, so none takes a place in the first hand.
  draw(fight, drawn.length, true);
  for (const card of [...drawn, ...rest]) autoPlay(fight, card);
}

export const enchantments: Record<string, EnchantmentRules> = {
  ADROIT: { after: gainCardBlock },
  CLONE: {},
  CORRUPTED: { damageFactor: 1.5, after: ({ fight }) => hurtPlayer(fight, 2, "loss") },
  GLAM: { extraPlays: (spent) => +!spent },
  GOOPY: {
    changes: ({ block }, amount) => ({ exhaust: true, block: block + amount - 1 }),
    after: (cast, amount) => {
      const { fight, card } = cast;
      cast.card = alter(card, { block: card.block + 1, enchantment: { id: "GOOPY", amount: amount + 1 } });
      fight.deckChanges = [...fight.deckChanges, { kind: "enchantment", ref: card.ref, n: 1 }];
    },
  },
  IMBUED: { whenTurnStarts: (fight) => fight.turn === 1 && playImbued(fight) },
  INKY: {
    after: (cast) => {
      for (const enemy of targets(cast)) applyDebuff(cast.fight, enemy, "WEAK", 1);
    },
  },
  INSTINCT: { damageFactor: 2 },
  MOMENTUM: {
    after: (cast, amount) => {
      cast.card = alter(cast.card, { damage: cast.card.damage + amount });
    },
  },
  NIMBLE: { changes: ({ block }, amount) => ({ block: block + amount }) },
  PERFECT_FIT: { topsShuffle: true },
  ROYALLY_APPROVED: { changes: () => ({ innate: true, retain: true }) },
  SHARP: { changes: ({ damage }, amount) => ({ damage: damage + amount }) },
  SLITHER: { whenDrawn: (fight, card) => alter(card, { cost: randomCost(fight) }) },
  SLUMBERING_ESSENCE: {
    whenTurnEnds: (fight, card, pile) =>
      pile === "hand" && changeCard(fight, pile, card, alter(card, { rebate: card.rebate + 1 })),
  },
  SOULS_POWER: { changes: () => ({ exhaust: false }) },
  SOWN: firstPlay(({ fight }, amount) => gainEnergy(fight, amount)),
  SPIRAL: { changes: ({ replay }) => ({ replay: replay + 1 }) },
  STEADY: { changes: () => ({ retain: true }) },
  SWIFT: firstPlay(({ fight }, amount) => draw(fight, amount)),
  TEZCATARAS_EMBER: { changes: ({ damage }) => ({ cost: 0, damage: damage + 3 }) },
  VIGOROUS: { extraDamage: (amount, spent) => (spent ? 0 : amount) },
};
