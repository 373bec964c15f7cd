import { playAtRandom } from "../cards/common.ts";
import { isAttack, isSkill, isStrike } from "../fight/card.ts";
import { pickCardsAtRandom } from "../fight/context.ts";
import { hurt, hurtAll, hurtAtRandom, hurtPlayer } from "../fight/damage.ts";
import { gainBlock, gainPower } from "../fight/effects.ts";
import { power } from "../fight/held.ts";
import { addCard, draw, putIn, takeFrom } from "../fight/piles.ts";
import { autoPlay } from "../fight/play.ts";
import { type Power, upgrade } from "../fight/rows.ts";
import { doubleNext, freeNext, lends, PLAIN, THIS_TURN, WEARS_OFF } from "./shapes.ts";

export const ironclad: Record<string, Power> = {
  AGGRESSION: {
    turnStart: (fight, n) => {
      for (const card of pickCardsAtRandom(fight, fight.discard.filter(isAttack), n)) {
        takeFrom(fight, "discard", card);
        putIn(fight, "hand", upgrade(card));
      }
    },
  },
  COLOSSUS: {
    ...WEARS_OFF,
    damageTakenFactor: (_fight, _n, { source }) => (source && power(source, "VULNERABLE") ? 0.5 : 1),
  },
  CORRUPTION: {
    single: true,
    makesFree: (_fight, _n, card) => isSkill(card),
    preparingPlay: (_fight, _n, cast) => {
      if (isSkill(cast.card)) cast.goesTo = "exhaust";
    },
  },
  CRIMSON_MANTLE: {
    turnStart: (fight, n) => {
      hurtPlayer(fight, 1, "loss");
      gainBlock(fight, n);
    },
  },
  // Vulnerable reads it.
  CRUELTY: PLAIN,
  DARK_EMBRACE: { cardExhausted: (fight, n) => draw(fight, n) },
  DEMON_FORM: { turnStart: (fight, n) => gainPower(fight, "STRENGTH", n) },
  FEEL_NO_PAIN: { cardExhausted: gainBlock },
  FLAME_BARRIER: { lasts: "round", hitTaken: (fight, n, { source }) => source && hurt(fight, source, n) },
  FREE_ATTACK: freeNext(isAttack),
  HELLRAISER: {
    cardDrawn: (fight, _n, card) => {
      if (!isStrike(card) || !fight.hand.some(({ ref }) => ref === card.ref)) return;
      takeFrom(fight, "hand", card);
      autoPlay(fight, card);
    },
  },
  INFERNO: {
    turnStart: (fight) => hurtPlayer(fight, 1, "loss"),
    hpLost: (fight, n) => fight.phase === "player" && hurtAll(fight, n),
  },
  JUGGERNAUT: { blockGained: (fight, n) => hurtAtRandom(fight, n) },
  JUGGLING: {
    cardPlayed: (fight, n, { card }) =>
      isAttack(card) && fight.thisTurn.attacks === 3 && addCard(fight, "hand", card, n),
  },
  ONE_TWO_PUNCH: { ...doubleNext(isAttack), lasts: "turn" },
  PYRE: { extraEnergy: (_fight, n) => n },
  RAGE: { ...THIS_TURN, cardPlayed: (fight, n, { card }) => isAttack(card) && gainBlock(fight, n) },
  RUPTURE: {
    hpLost: (fight, n) => fight.phase === "player" && gainPower(fight, "STRENGTH", n),
  },
  SETUP_STRIKE: lends("STRENGTH"),
  STAMPEDE: {
    turnEnd: (fight, n) => playAtRandom(fight, "hand", n, (card) => isAttack(card) && !card.unplayable),
  },
  TANK: { damageTakenFactor: () => 1.5 },
  UNMOVABLE: { blockFactor: (fight, n) => (fight.thisTurn.cardBlocks < n ? 2 : 1) },
  VICIOUS: {
    debuffApplied: (fight, n, { id }) => id === "VULNERABLE" && draw(fight, n),
  },
};
