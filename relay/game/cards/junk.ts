// Statuses, curses and quest cards. A pair is [base, upgraded].
import type { CardRules } from "../fight/card.ts";
import { hurtPlayer } from "../fight/damage.ts";
import { gainPower, loseEnergy } from "../fight/effects.ts";
import { addPower, power } from "../fight/held.ts";
import { living } from "../fight/state.ts";
import { changeCost } from "./common.ts";

const burns: CardRules["whenHeld"] = (fight, card) => hurtPlayer(fight, card.damage, "plain");

export const statuses = {
  BECKON: { type: "status", cost: 1, whenHeld: (fight) => hurtPlayer(fight, 6, "loss") },
  BURN: { type: "status", damage: 2, whenHeld: burns },
  DAZED: { type: "status", ethereal: true },
  DEBRIS: { type: "status", cost: 1, exhaust: true },
  FRANTIC_ESCAPE: {
    type: "status",
    cost: 1,
    target: "self",
    before: ({ fight }) => {
      for (const enemy of living(fight)) if (power(enemy, "SANDPIT")) addPower(enemy, "SANDPIT", 1);
    },
    after: changeCost((cost) => cost + 1),
  },
  INFECTION: { type: "status", damage: 3, whenHeld: burns },
  SLIMED: { type: "status", cost: 1, exhaust: true, draw: 1 },
  SOOT: { type: "status" },
  TOXIC: { type: "status", cost: 1, exhaust: true, damage: 5, whenHeld: burns },
  VOID: {
    type: "status",
    ethereal: true,
    whenDrawn: (fight, card) => {
      loseEnergy(fight, 1);
      return card;
    },
  },
  WITHER: { type: "status", damage: [3, 6], whenHeld: burns },
  WOUND: { type: "status" },

  // These four appear only on a selection screen, and give that much of their power once chosen.
  DISINTEGRATION: { type: "status", n: 6 },
  MIND_ROT: { type: "status", n: 1 },
  SLOTH: { type: "status", n: 3 },
  WASTE_AWAY: { type: "status", n: 1 },
} satisfies Record<string, CardRules>;

export const curses = {
  ASCENDERS_BANE: { type: "curse", ethereal: true },
  BAD_LUCK: { type: "curse", whenHeld: (fight) => hurtPlayer(fight, 13, "loss") },
  CLUMSY: { type: "curse", ethereal: true },
  CURSE_OF_THE_BELL: { type: "curse" },
  DEBT: {
    type: "curse",
    whenHeld: (fight) => {
      fight.gold = Math.max(0, fight.gold - 10);
    },
  },
  DECAY: { type: "curse", damage: 2, whenHeld: burns },
  DOUBT: { type: "curse", whenHeld: (fight) => gainPower(fight, "WEAK", 1) },
  ENTHRALLED: { type: "curse", cost: 2, forbids: (_fight, { id }) => id !== "ENTHRALLED" },
  FOLLY: { type: "curse", ethereal: true, innate: true },
  GREED: { type: "curse" },
  GUILTY: { type: "curse" },
  INJURY: { type: "curse" },
  NORMALITY: { type: "curse", forbids: (fight) => fight.thisTurn.cards >= 3 },
  POOR_SLEEP: { type: "curse", retain: true },
  REGRET: { type: "curse", whenHeld: (fight) => hurtPlayer(fight, fight.hand.length, "loss") },
  SHAME: { type: "curse", whenHeld: (fight) => gainPower(fight, "FRAIL", 1) },
  SPORE_MIND: { type: "curse", cost: 1, exhaust: true },
  WRITHE: { type: "curse", innate: true },

  // Quest cards are as dead in a fight as any curse.
  BYRDONIS_EGG: { type: "curse" },
  DOWSING: { type: "curse" },
  LANTERN_KEY: { type: "curse", target: "self" },
  SPOILS_MAP: { type: "curse", target: "self" },
} satisfies Record<string, CardRules>;
