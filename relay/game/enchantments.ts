// What each enchantment does in a fight. Afflictions come from powers, whose rows hold what they do.

import { randomCost } from "./cards/random.ts";
import { alter, type Cast } from "./fight/card.ts";
import { hurtPlayer } from "./fight/damage.ts";
import { applyDebuff, gainCardBlock, gainEnergy } from "./fight/effects.ts";
import { changeCard, draw, takeFrom } from "./fight/piles.ts";
import { autoPlay, targets } from "./fight/play.ts";
import type { EnchantmentRules } from "./fight/rows.ts";

/** After its first play of a fight. */
const firstPlay = (effect: (cast: Cast, amount: number) => unknown): EnchantmentRules => ({
  after: (cast, amount, spent) => !spent && effect(cast, amount),
});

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
  // It starts under the rest, so drawing it costs no draw.
  IMBUED: {
    whenTurnStarts: (fight, card, pile) => {
      if (fight.turn > 1 || card.enchantment?.spent) return;
      takeFrom(fight, pile, card);
      if (pile === "hand") draw(fight, 1, true);
      autoPlay(fight, card);
    },
  },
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
