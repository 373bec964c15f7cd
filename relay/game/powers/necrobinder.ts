import { costAsPlayed } from "../cards/common.ts";
import { addRandomCard } from "../cards/random.ts";
import { isSoul } from "../fight/card.ts";
import { hurt, hurtAll, hurtAtRandom, randomEnemy } from "../fight/damage.ts";
import { applyDebuff, gainBlock, gainPower, summon } from "../fight/effects.ts";
import { isEthereal } from "../fight/legal.ts";
import { addCard, draw } from "../fight/piles.ts";
import { newCard, type Power } from "../fight/rows.ts";
import { isEnemy } from "../fight/state.ts";
import { freeNext, nextTurn, PLAIN, THIS_TURN, times } from "./shapes.ts";

export const necrobinder: Record<string, Power> = {
  BORROWED_TIME: { ...THIS_TURN, debuff: true, extraCost: (_fight, n) => n },
  CALCIFY: { extraDamage: (_fight, n, { card }) => (card.osty ? n : 0) },
  CALL_OF_THE_VOID: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { changes: { ethereal: true } })),
  },
  COUNTDOWN: {
    turnStart: (fight, n) => {
      const enemy = randomEnemy(fight);
      if (enemy) applyDebuff(fight, enemy, "DOOM", n);
    },
  },
  DANSE_MACABRE: {
    cardPlayed: (fight, n, cast) => costAsPlayed(cast) >= 2 && gainBlock(fight, n),
  },
  DEMESNE: { extraDraw: (_fight, n) => n, extraEnergy: (_fight, n) => n },
  DEVOUR_LIFE: { cardPlayed: (fight, n, { card }) => isSoul(card) && summon(fight, n) },
  FORBIDDEN_GRIMOIRE: PLAIN,
  FRIENDSHIP: { extraEnergy: (_fight, n) => n },
  HAUNT: {
    cardPlayed: (fight, n, { card }) => isSoul(card) && hurtAtRandom(fight, n, "loss"),
  },
  LETHALITY: { damageFactor: (fight, n) => (fight.thisTurn.attacks === 0 ? 1 + n / 100 : 1) },
  NECRO_MASTERY: { ostyHurt: (fight, n, loss) => hurtAll(fight, n * loss, "loss") },
  NEUROSURGE: { debuff: true, turnStart: (fight, n) => gainPower(fight, "DOOM", n) },
  PAGESTORM: { cardDrawn: (fight, n, card) => isEthereal(card, fight) && draw(fight, n) },
  REAPER_FORM: {
    hitLanded: (fight, n, { target, blocked, loss }) =>
      isEnemy(target) && applyDebuff(fight, target, "DOOM", n * (blocked + loss)),
  },
  SENTRY_MODE: { turnStart: (fight, n) => addCard(fight, "hand", newCard("SWEEPING_GAZE"), n) },
  SHROUD: {
    // Neurosurge's Doom is the player's own doing too.
    applyingPower: (fight, n, { id, target }) => id === "DOOM" && target === fight.player && gainBlock(fight, n),
    debuffApplied: (fight, n, { id }) => id === "DOOM" && gainBlock(fight, n),
  },
  SLEIGHT_OF_FLESH: {
    debuffApplied: (fight, n, { enemy }) => hurt(fight, enemy, n),
  },
  SPIRIT_OF_ASH: { cardPlayed: (fight, n, { card }) => isEthereal(card, fight) && gainBlock(fight, n) },
  SUMMON_NEXT_TURN: nextTurn(summon),
  VEILPIERCER: freeNext(isEthereal),
};
