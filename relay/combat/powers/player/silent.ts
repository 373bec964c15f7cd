import { alter, isShiv, isSkill } from "../../card.ts";
import { newCard } from "../../cards/index.ts";
import { hurtAll, hurtAtRandom } from "../../damage.ts";
import { applyDebuff, debuffAll, gainBlock, gainPower } from "../../effects.ts";
import { addCard, discard, select } from "../../piles.ts";
import { doubleNext, freeNext, lends, nextTurn, PLAIN, type PlayerPower, THIS_TURN } from "./power.ts";

export const silent: Record<string, PlayerPower> = {
  ACCELERANT: PLAIN,
  ACCURACY: { extraDamage: (_fight, n, { card }) => (isShiv(card) ? n : 0), yields: { damage: 1, per: "shivs" } },
  AFTERIMAGE: { cardPlayed: gainBlock, yields: { block: 1, per: "cards" } },
  ANTICIPATE: lends("DEXTERITY"),
  BLUR: PLAIN,
  BURST: { ...doubleNext("BURST", isSkill), lasts: "turn" },
  CORROSIVE_WAVE: { ...THIS_TURN, cardDrawn: (fight, n) => debuffAll(fight, "POISON", n) },
  DOUBLE_DAMAGE: { lasts: "stacks" },
  ENVENOM: {
    attackLanded: (fight, n, { enemy, unblocked }) => unblocked > 0 && applyDebuff(fight, enemy, "POISON", n),
    yields: { poison: 0.8, per: "hits" },
  },
  FAN_OF_KNIVES: { yields: { sweep: 1, per: "shivs" } },
  FREE_SKILL: freeNext("FREE_SKILL", isSkill),
  INFINITE_BLADES: { turnStart: (fight, n) => addCard(fight, "hand", newCard("SHIV"), n), yields: { damage: 4.5 } },
  MASTER_PLANNER: {
    cardPlayed: (_fight, _n, cast) => {
      if (isSkill(cast.card)) cast.card = alter(cast.card, { sly: true });
    },
    yields: { energy: 0.1 },
  },
  NIGHTMARE: nextTurn("NIGHTMARE", () => 0, { draw: 1 }),
  NOXIOUS_FUMES: { turnStart: (fight, n) => debuffAll(fight, "POISON", n), yields: { poison: 1 } },
  PHANTOM_BLADES: {
    extraDamage: (fight, n, { card }) => (isShiv(card) && fight.thisTurn.shivs === 0 ? n : 0),
    yields: { damage: 0.5, per: "shivs" },
  },
  SERPENT_FORM: { cardPlayed: (fight, n) => hurtAtRandom(fight, n), yields: { damage: 1, per: "cards" } },
  SHADOWMELD: THIS_TURN,
  SHADOW_STEP: nextTurn("SHADOW_STEP", (fight, n) => gainPower(fight, "DOUBLE_DAMAGE", n), { damage: 14 }),
  SPEEDSTER: {
    cardDrawn: (fight, n) => fight.thisTurn.drawn > 0 && hurtAll(fight, n),
    yields: { sweep: 1, per: "draws" },
  },
  TOOLS_OF_THE_TRADE: {
    extraDraw: (_fight, n) => n,
    handDrawn: (fight, n) => discard(fight, select(fight, fight.hand, n, "discard")),
    yields: { draw: 0.7 },
  },
  THE_HUNT: PLAIN,
  TRACKING: { yields: { damage: 1.5, per: "attacks" } },
  WELL_LAID_PLANS: { yields: { draw: 0.5 } },
  WRAITH_FORM: { turnStart: (fight, n) => gainPower(fight, "DEXTERITY", -n), yields: { block: -3, per: "blocks" } },
};
