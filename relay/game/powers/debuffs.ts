// Debuffs that the player puts on enemies, beside those that both sides know.

import type { FightInPlay } from "../fight/context.ts";
import { hurt } from "../fight/damage.ts";
import { applyDebuff, summon } from "../fight/effects.ts";
import { isBlade } from "../fight/forge.ts";
import { changePower } from "../fight/held.ts";
import type { Power } from "../fight/rows.ts";
import type { Enemy } from "../fight/state.ts";
import { asDebuffs, lends, WEARS_OFF } from "./shapes.ts";

/** Takes its amount from Strength until the enemy's turn is over. */
const SAPS = lends("STRENGTH", -1);

export const debuffs = asDebuffs({
  CONQUEROR: { ...WEARS_OFF, damageTakenFactor: (_fight, _n, { card }) => (isBlade(card) ? 2 : 1) },
  CRUSH_UNDER: SAPS,
  DARK_SHACKLES: SAPS,
  DEBILITATE: WEARS_OFF,
  DEMISE: { turnEnd: (fight, n, _subject, owner) => hurt(fight, owner, n, "loss") },
  DYING_STAR: SAPS,
  ENFEEBLING_TOUCH: SAPS,
  HANG: { damageTakenFactor: (_fight, n, { card }) => (card.id === "HANG" ? n : 1) },
  MANGLE: SAPS,
  MONARCHS_GAZE_STRENGTH_DOWN: SAPS,
  OBLIVION: afterEachCard((fight, owner, n) => applyDebuff(fight, owner, "DOOM", n)),
  PIERCING_WAIL: SAPS,
  SHACKLING_POTION: SAPS,
  SIC_EM: { lasts: "round", hitTaken: (fight, n, { card }) => card.osty && summon(fight, n) },
  STRANGLE: afterEachCard((fight, owner, n) => hurt(fight, owner, n, "loss")),
});

/** For this round. The counter holds its amount as the card starts, so the card that brings it does not set it off. */
function afterEachCard(effect: (fight: FightInPlay, owner: Enemy, n: number) => void): Power {
  return {
    lasts: "round",
    cardStarted: (_fight, n, _cast, owner, held) => changePower(owner, held, n, n),
    cardPlayed: (fight, _n, _cast, owner, { counter }) => counter > 0 && effect(fight, owner as Enemy, counter),
  };
}
