// Cards found only in co-op, as they work for a player alone. They are never created at random.
import type { CardRules } from "../fight/card.ts";
import { copyToDiscard } from "./common.ts";

export const coop = {
  // These need another player.
  BELIEVE_IN_YOU: { type: "skill", cost: 0, target: "ally" },
  BLAZE: { type: "skill", cost: 2, target: "ally" },
  CONCOCT: { type: "skill", cost: 0, target: "ally" },
  CONSTELLATION: { type: "skill", cost: 0, target: "ally" },
  COORDINATE: { type: "skill", cost: 1, target: "ally" },
  DEMONIC_SHIELD: { type: "skill", cost: 0, target: "ally", exhaust: [true, false] },
  FADE: { type: "skill", cost: 0, target: "ally", retain: true },
  IGNITION: { type: "skill", cost: 1, target: "ally", exhaust: [true, false] },
  IMITATION_LEARNING: { type: "skill", cost: 1, target: "ally", exhaust: true },
  INTERCEPT: { type: "skill", cost: 1, target: "ally" },
  LARGESSE: { type: "skill", cost: 0, target: "ally" },
  LIFT: { type: "skill", cost: 1, target: "ally" },
  MIMIC: { type: "skill", cost: 1, target: "ally", exhaust: [true, false] },
  SOULBOUND: { type: "power", cost: 1, target: "ally", innate: [false, true] },
  TUTOR: { type: "skill", cost: 1, target: "ally" },

  // These do nothing without one.
  BEACON_OF_HOPE: { type: "power", cost: 2, innate: [false, true] },
  FLANKING: { type: "skill", cost: [2, 1], target: "enemy" },
  HAMMER_TIME: { type: "power", cost: [2, 1] },
  UNDERWORLD: { type: "skill", cost: 2, exhaust: [true, false] },

  BLADE_SYMPHONY: { type: "skill", cost: 2, cards: 2, creates: ["SHIV", "hand"] },
  ENERGY_SURGE: { type: "skill", cost: 1, exhaust: true, energy: [2, 3] },
  GLIMPSE_BEYOND: { type: "skill", cost: 1, exhaust: true, cards: [3, 4], creates: ["SOUL", "draw"] },
  HIBERNATE: { type: "skill", cost: 2, channel: ["FROST", [2, 3]] },
  HUDDLE_UP: { type: "skill", cost: 1, exhaust: true, draw: [2, 3] },
  LEGION_OF_BONE: { type: "skill", cost: 2, summon: [6, 8] },
  MIDNIGHT: { type: "attack", cost: 12, discount: (fight) => fight.thisCombat.exhausted, damage: [60, 72] },
  OUTRAGE: { type: "attack", cost: 0, damage: [9, 13], after: copyToDiscard },
  PLOT: { type: "skill", cost: 1, gains: { DRAW_CARDS_NEXT_TURN: [2, 3] } },
  RALLY: { type: "skill", cost: 2, block: [12, 17] },
  TANK: { type: "power", cost: [1, 0], gains: { TANK: 1 } },
} satisfies Record<string, CardRules>;
