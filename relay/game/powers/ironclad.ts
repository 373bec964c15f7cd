import { playAtRandom } from "../cards/common.ts";
import { isAttack, isSkill, isStrike } from "../fight/card.ts";
import { pickCardsAtRandom } from "../fight/context.ts";
import { hurt, hurtAll, hurtAtRandom, hurtPlayer } from "../fight/damage.ts";
import { gainBlock, gainPower } from "../fight/effects.ts";
import { changePower, power } from "../fight/held.ts";
import { addCard, draw, putIn, takeFrom } from "../fight/piles.ts";
import { autoPlay } from "../fight/play.ts";
import { type Power, upgrade } from "../fight/rows.ts";
import { MOST_REPEATS } from "../fight/state.ts";
import { COUNTS_COPIES, doubleNext, freeNext, lends, PLAIN, THIS_TURN, WEARS_OFF } from "./shapes.ts";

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
    ...COUNTS_COPIES,
    turnStart: (fight, n, _subject, _owner, { counter }) => {
      hurtPlayer(fight, 1 + counter, "loss");
      gainBlock(fight, n);
    },
  },
  // Vulnerable reads it.
  CRUELTY: PLAIN,
  // What exhausts as the turn ends waits in the counter, so that its draw comes after the discard.
  DARK_EMBRACE: {
    cardExhausted: (fight, n, _card, owner, held) =>
      fight.turnOver && fight.phase === "player" ? changePower(owner, held, n, held.counter + 1) : draw(fight, n),
    turnOver: (fight, n, _subject, owner, held) => {
      changePower(owner, held, n, 0);
      draw(fight, n * held.counter);
    },
  },
  DEMON_FORM: { turnStart: (fight, n) => gainPower(fight, "STRENGTH", n) },
  FEEL_NO_PAIN: { cardExhausted: gainBlock },
  FLAME_BARRIER: { lasts: "round", hitTaken: (fight, n, { source }) => source && hurt(fight, source, n) },
  FREE_ATTACK: freeNext(isAttack),
  HELLRAISER: {
    cardDrawn: (fight, _n, card) => {
      // A Strike that cannot be played is discarded, and what draws it again would do so for ever.
      if (fight.thisTurn.drawn > MOST_REPEATS) return;
      if (!isStrike(card) || !fight.hand.some(({ ref }) => ref === card.ref)) return;
      takeFrom(fight, "hand", card);
      autoPlay(fight, card);
    },
  },
  INFERNO: {
    ...COUNTS_COPIES,
    turnStart: (fight, _n, _subject, _owner, { counter }) => hurtPlayer(fight, 1 + counter, "loss"),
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
  // A card's own cost in HP pays out after the card. While one resolves, the counter is 1 more than its losses.
  RUPTURE: {
    cardStarted: (_fight, n, _cast, owner, held) => changePower(owner, held, n, held.counter || 1),
    hpLost: (fight, n, { harm }, owner, held) => {
      if (held.counter > 0 && harm === "loss") changePower(owner, held, n, held.counter + 1);
      else if (fight.phase === "player") gainPower(fight, "STRENGTH", n);
    },
    cardPlayed: (fight, n, _cast, owner, held) => {
      changePower(owner, held, held.n, 0);
      gainPower(fight, "STRENGTH", n * Math.max(0, held.counter - 1));
    },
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
