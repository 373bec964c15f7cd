import { alter, isShiv, isSkill } from "../fight/card.ts";
import { select } from "../fight/context.ts";
import { hurtAll, hurtAtRandom } from "../fight/damage.ts";
import { applyDebuff, debuffAll, gainBlock, gainPower } from "../fight/effects.ts";
import { power, spendPower } from "../fight/held.ts";
import { addCard } from "../fight/piles.ts";
import { discard } from "../fight/play.ts";
import { newCard, type Power } from "../fight/rows.ts";
import { isEnemy } from "../fight/state.ts";
import { doubleNext, freeNext, KEEPS_BLOCK, lends, nextTurn, PLAIN, THIS_TURN, WEARS_OFF } from "./shapes.ts";

export const silent: Record<string, Power> = {
  // Poison reads it.
  ACCELERANT: PLAIN,
  ACCURACY: { extraDamage: (_fight, n, { card }) => (isShiv(card) ? n : 0) },
  AFTERIMAGE: { cardPlayed: gainBlock },
  ANTICIPATE: lends("DEXTERITY"),
  BLUR: { ...KEEPS_BLOCK, turnStart: ({ player }) => spendPower(player, "BLUR") },
  BURST: { ...doubleNext(isSkill), lasts: "turn" },
  CORROSIVE_WAVE: { ...THIS_TURN, cardDrawn: (fight, n) => debuffAll(fight, "POISON", n) },
  DOUBLE_DAMAGE: { ...WEARS_OFF, damageFactor: () => 2 },
  ENVENOM: {
    hitLanded: (fight, n, { target, loss }) => loss > 0 && isEnemy(target) && applyDebuff(fight, target, "POISON", n),
  },
  FAN_OF_KNIVES: { single: true, hitsAll: (_fight, _n, card) => isShiv(card) },
  FREE_SKILL: freeNext(isSkill),
  INFINITE_BLADES: { turnStart: (fight, n) => addCard(fight, "hand", newCard("SHIV"), n) },
  MASTER_PLANNER: {
    cardPlayed: (_fight, _n, cast) => {
      if (isSkill(cast.card)) cast.card = alter(cast.card, { sly: true });
    },
  },
  NIGHTMARE: nextTurn(() => 0),
  NOXIOUS_FUMES: { turnStart: (fight, n) => debuffAll(fight, "POISON", n) },
  PHANTOM_BLADES: {
    retains: (_fight, _n, card) => isShiv(card),
    extraDamage: (fight, n, { card }) => (isShiv(card) && fight.thisTurn.shivs === 0 ? n : 0),
  },
  SERPENT_FORM: { cardPlayed: (fight, n) => hurtAtRandom(fight, n) },
  SHADOWMELD: { ...THIS_TURN, anyBlockFactor: (_fight, n) => 2 ** Math.min(n, 10) },
  SHADOW_STEP: nextTurn((fight, n) => gainPower(fight, "DOUBLE_DAMAGE", n)),
  SPEEDSTER: {
    cardDrawn: (fight, n) => fight.phase === "player" && fight.thisTurn.drawn > 0 && hurtAll(fight, n),
  },
  TOOLS_OF_THE_TRADE: {
    extraDraw: (_fight, n) => n,
    handDrawn: (fight, n) => discard(fight, select(fight, fight.hand, n, "discard")),
  },
  THE_HUNT: PLAIN,
  TRACKING: { damageFactor: (_fight, _n, { target }) => (power(target, "WEAK") ? 1.5 : 1) },
  WELL_LAID_PLANS: { retains: () => true },
  WRAITH_FORM: { debuff: true, turnStart: (fight, n) => gainPower(fight, "DEXTERITY", -n) },
};
