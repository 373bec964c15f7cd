import { isAttack, isSkill, isStrike, upgrade } from "../../card.ts";
import { playAtRandom } from "../../cards/common.ts";
import { hurtAll, hurtAtRandom, hurtEnemy, hurtPlayer } from "../../damage.ts";
import { gainBlock, gainPower } from "../../effects.ts";
import { addCard, draw, pickCardsAtRandom, putIn, takeFrom } from "../../piles.ts";
import { autoPlay } from "../../play.ts";
import { doubleNext, freeNext, lends, type PlayerPower, THIS_TURN, WEARS_OFF } from "./power.ts";

export const ironclad: Record<string, PlayerPower> = {
  AGGRESSION: {
    turnStart: (fight, n) => {
      for (const card of pickCardsAtRandom(fight, fight.discard.filter(isAttack), n)) {
        takeFrom(fight, "discard", card);
        putIn(fight, "hand", upgrade(card));
      }
    },
    yields: { draw: 0.7, damage: 2 },
  },
  BARRICADE: { yields: { block: 3 } },
  COLOSSUS: WEARS_OFF,
  CORRUPTION: { makesFree: (_fight, _n, card) => isSkill(card), yields: { energy: 0.4, per: "skills" } },
  CRIMSON_MANTLE: {
    turnStart: (fight, n) => {
      hurtPlayer(fight, 1, "loss");
      gainBlock(fight, n);
    },
    yields: { block: 1, bleed: 0.13 },
  },
  CRUELTY: { yields: { damage: 0.025, per: "attacks" } },
  DARK_EMBRACE: { cardExhausted: (fight, n) => draw(fight, n), yields: { draw: 1, per: "exhausts" } },
  DEMON_FORM: { turnStart: (fight, n) => gainPower(fight, "STRENGTH", n), yields: { strength: 1 } },
  FEEL_NO_PAIN: { cardExhausted: gainBlock, yields: { block: 1, per: "exhausts" } },
  FLAME_BARRIER: { lasts: "round", attacked: (fight, n, { enemy }) => hurtEnemy(fight, enemy, n, "plain") },
  FREE_ATTACK: freeNext("FREE_ATTACK", isAttack),
  HELLRAISER: {
    cardDrawn: (fight, _n, card) => {
      if (!isStrike(card)) return;
      takeFrom(fight, "hand", card);
      autoPlay(fight, card);
    },
    yields: { energy: 0.8, per: "strikes" },
  },
  INFERNO: {
    turnStart: (fight) => hurtPlayer(fight, 1, "loss"),
    hpLost: (fight, n) => fight.phase === "player" && hurtAll(fight, n),
    yields: { sweep: 1.2, bleed: 0.15 },
  },
  JUGGERNAUT: { blockGained: (fight, n) => hurtAtRandom(fight, n), yields: { damage: 1, per: "blocks" } },
  JUGGLING: {
    cardPlayed: (fight, n, { card }) =>
      isAttack(card) && fight.thisTurn.attacks === 3 && addCard(fight, "hand", card, n),
    yields: { draw: 0.2 },
  },
  ONE_TWO_PUNCH: { ...doubleNext("ONE_TWO_PUNCH", isAttack), lasts: "turn" },
  PYRE: { extraEnergy: (_fight, n) => n, yields: { energy: 1 } },
  RAGE: { ...THIS_TURN, cardPlayed: (fight, n, { card }) => isAttack(card) && gainBlock(fight, n) },
  RUPTURE: {
    hpLost: (fight, n) => fight.phase === "player" && gainPower(fight, "STRENGTH", n),
    yields: { strength: 1, per: "selfHarm" },
  },
  SETUP_STRIKE: lends("STRENGTH"),
  STAMPEDE: {
    turnEnd: (fight, n) => playAtRandom(fight, "hand", n, isAttack),
    yields: { damage: 7 },
  },
  TANK: { yields: { block: -10 } },
  UNMOVABLE: { yields: { block: 5.5 } },
  VICIOUS: {
    debuffApplied: (fight, n, { id }) => id === "VULNERABLE" && draw(fight, n),
    yields: { draw: 0.5, per: "debuffs" },
  },
};
