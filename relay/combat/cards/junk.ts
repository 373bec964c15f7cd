// Statuses, curses and quest cards. A pair is [base, upgraded].
import type { CardRules } from "../card.ts";
import { hurtPlayer } from "../damage.ts";
import { gainPower } from "../effects.ts";
import { addPower, living, power } from "../fight.ts";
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
      fight.energy = Math.max(0, fight.energy - 1);
      return card;
    },
  },
  WITHER: { type: "status", damage: [3, 6], whenHeld: burns },
  WOUND: { type: "status" },

  // These four appear only on a selection screen, and act as powers once chosen.
  DISINTEGRATION: { type: "status", partial: true },
  MIND_ROT: { type: "status", partial: true },
  SLOTH: { type: "status", partial: true },
  WASTE_AWAY: { type: "status", partial: true },
} satisfies Record<string, CardRules>;

export const curses = {
  ASCENDERS_BANE: { type: "curse", ethereal: true },
  BAD_LUCK: { type: "curse", whenHeld: (fight) => hurtPlayer(fight, 13, "loss") },
  CLUMSY: { type: "curse", ethereal: true },
  CURSE_OF_THE_BELL: { type: "curse" },
  DEBT: { type: "curse" },
  DECAY: { type: "curse", damage: 2, whenHeld: burns },
  // Two stacks, because one wears off before the player's next turn here.
  DOUBT: { type: "curse", whenHeld: (fight) => gainPower(fight, "WEAK", power(fight.player, "WEAK") ? 1 : 2) },
  ENTHRALLED: { type: "curse", cost: 2 },
  FOLLY: { type: "curse", ethereal: true, innate: true },
  GREED: { type: "curse" },
  GUILTY: { type: "curse" },
  INJURY: { type: "curse" },
  NORMALITY: { type: "curse" },
  POOR_SLEEP: { type: "curse", retain: true },
  REGRET: { type: "curse", whenHeld: (fight) => hurtPlayer(fight, fight.hand.length, "loss") },
  SHAME: { type: "curse", whenHeld: (fight) => gainPower(fight, "FRAIL", power(fight.player, "FRAIL") ? 1 : 2) },
  SPORE_MIND: { type: "curse", cost: 1, exhaust: true },
  WRITHE: { type: "curse", innate: true },

  // Quest cards are as dead in a fight as any curse.
  BYRDONIS_EGG: { type: "curse" },
  DOWSING: { type: "curse" },
  LANTERN_KEY: { type: "curse", target: "self" },
  SPOILS_MAP: { type: "curse", target: "self" },
} satisfies Record<string, CardRules>;
