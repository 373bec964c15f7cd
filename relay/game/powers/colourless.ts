// The powers of colourless and event cards.

import { playFromTop } from "../cards/common.ts";
import { rarityOf } from "../cards/pools.ts";
import { addRandomCard, transformAtRandom } from "../cards/random.ts";
import { isAttack, isDefend, isJunk, isPower } from "../fight/card.ts";
import { select } from "../fight/context.ts";
import { hurtAll, killPlayer } from "../fight/damage.ts";
import { gainBlock, gainEnergy, gainPower } from "../fight/effects.ts";
import { changePower, spendPower } from "../fight/held.ts";
import { moveToHand } from "../fight/piles.ts";
import type { Power } from "../fight/rows.ts";
import { MOST_REPEATS } from "../fight/state.ts";
import { COUNTS_COPIES, lends, PLAIN, THIS_TURN, times } from "./shapes.ts";

export const colourless: Record<string, Power> = {
  AUTOMATION: {
    shows: (_fight, _n, drawn) => 10 - drawn,
    cardDrawn: (fight, n, _card, owner, held) => {
      changePower(owner, held, n, (held.counter + 1) % 10);
      if (held.counter === 9) gainEnergy(fight, n);
    },
  },
  CALAMITY: {
    cardPlayed: (fight, n, { card }) => isAttack(card) && times(n, () => addRandomCard(fight, { fits: isAttack })),
  },
  CURIOUS: { extraCost: (_fight, n, card) => (isPower(card) ? -n : 0) },
  ENTROPY: {
    handDrawn: (fight, n) => {
      for (const card of select(fight, fight.hand, n, "transform")) transformAtRandom(fight, card);
    },
  },
  FASTEN: {
    extraBlock: (_fight, n, card) => (isDefend(card) ? n : 0),
  },
  FEEDING_FRENZY: lends("STRENGTH"),
  HELLO_WORLD: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { fits: ({ id }) => rarityOf(id) === "common" })),
  },
  // It acts once the fight is won.
  IMPROVEMENT: PLAIN,
  MAYHEM: { handDrawn: (fight, n) => playFromTop(fight, Math.min(n, MOST_REPEATS)) },
  NOSTALGIA: {
    cardPlayed: ({ thisTurn }, n, cast) => {
      if (isJunk(cast.card)) return;
      if (cast.goesTo === "discard" && thisTurn.attacks + thisTurn.skills <= n) cast.goesTo = "drawTop";
    },
  },
  PANACHE: {
    shows: (_fight, _n, played) => 5 - played,
    turnOver: (_fight, n, _subject, owner, held) => changePower(owner, held, n, 0),
    cardPlayed: (fight, n, _cast, owner, held) => {
      changePower(owner, held, held.n, (held.counter + 1) % 5);
      if (held.counter === 4) hurtAll(fight, n);
    },
  },
  PREP_TIME: { turnStart: (fight, n) => gainPower(fight, "VIGOR", n) },
  REBOUND: {
    ...THIS_TURN,
    cardPlayed: (fight, _n, cast) => {
      if (spendPower(fight.player, "REBOUND") && cast.goesTo === "discard") cast.goesTo = "drawTop";
    },
  },
  ROLLING_BOULDER: {
    ...COUNTS_COPIES,
    turnStart: (fight, n, _subject, owner, held) => {
      changePower(owner, held, n + 5 * (1 + held.counter));
      hurtAll(fight, n);
    },
  },
  STRATAGEM: {
    shuffled: (fight, n) => moveToHand(fight, "draw", select(fight, fight.draw, n, "take")),
  },
  // The amount counts the turns left, and the counter is the damage.
  THE_BOMB: {
    turnEnd: (fight, n, _subject, owner, held) => {
      changePower(owner, held, n - 1);
      if (n === 1) hurtAll(fight, held.counter);
    },
  },
  THE_GAMBIT: {
    debuff: true,
    single: true,
    hitTaken: (fight, _n, { loss }) => loss > 0 && spendPower(fight.player, "THE_GAMBIT") && killPlayer(fight),
  },
  // The amount counts the turns left, and the counter is the block.
  TORIC_TOUGHNESS: {
    turnStart: (fight, n, _subject, owner, held) => {
      changePower(owner, held, n - 1);
      gainBlock(fight, held.counter);
    },
  },
};
