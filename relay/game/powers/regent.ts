import { addRandomCard } from "../cards/random.ts";
import { select } from "../fight/context.ts";
import { hurt, hurtAll } from "../fight/damage.ts";
import { applyDebuff, applyPower, gainBlock, gainEnergy, gainPower, gainStars } from "../fight/effects.ts";
import { forge, isBlade } from "../fight/forge.ts";
import { addPower, changePower } from "../fight/held.ts";
import { exhaust, moveToHand } from "../fight/piles.ts";
import type { Power } from "../fight/rows.ts";
import { type Fight, isEnemy } from "../fight/state.ts";
import { nextTurn, PLAIN, times, WEARS_OFF } from "./shapes.ts";

const isAmongFirst = ({ thisTurn }: Fight, n: number): boolean => thisTurn.cards - thisTurn.autoPlays < n;

export const regent: Record<string, Power> = {
  ARSENAL: { cardCreated: (fight, n) => gainPower(fight, "STRENGTH", n) },
  BLACK_HOLE: {
    starsGained: (fight, n) => hurtAll(fight, n),
    starsSpent: (fight, n) => hurtAll(fight, n),
  },
  CHILD_OF_THE_STARS: { starsSpent: (fight, n, stars) => gainBlock(fight, n * stars) },
  FOREGONE_CONCLUSION: nextTurn((fight, n) => moveToHand(fight, "draw", select(fight, fight.draw, n, "take"))),
  FURNACE: { turnStart: forge },
  GENESIS: { turnStart: gainStars },
  MONARCHS_GAZE: {
    hitLanded: (fight, n, { target }) =>
      isEnemy(target) && applyDebuff(fight, target, "MONARCHS_GAZE_STRENGTH_DOWN", n),
  },
  // The counter is the Strength that it has lent.
  MONOLOGUE: {
    shows: (_fight, _n, lent) => lent,
    cardPlayed: (fight, n, _cast, owner, held) =>
      changePower(owner, held, held.n, held.counter + applyPower(fight, owner, "STRENGTH", n)),
    turnOver: (_fight, _n, _subject, owner, held) => {
      changePower(owner, held, 0);
      addPower(owner, "STRENGTH", -held.counter);
    },
  },
  ORBIT: {
    shows: (_fight, _n, spent) => 4 - spent,
    preparingPlay: (fight, n, { energySpent }, owner, held) => {
      changePower(owner, held, n, (held.counter + energySpent) % 4);
      gainEnergy(fight, n * Math.floor((held.counter + energySpent) / 4));
    },
  },
  PALE_BLUE_DOT: {
    shows: (fight) => Math.max(0, 5 - fight.thisTurn.cards),
    turnEnd: (fight, n) => fight.thisTurn.cards >= 5 && gainPower(fight, "DRAW_CARDS_NEXT_TURN", n),
  },
  // Sovereign Blade reads it.
  PARRY: PLAIN,
  PILLAR_OF_CREATION: { cardCreated: gainBlock },
  REFLECT: { ...WEARS_OFF, hitTaken: (fight, _n, { source, blocked }) => source && hurt(fight, source, blocked) },
  ROYALTIES: PLAIN,
  SEEKING_EDGE: { single: true, hitsAll: (_fight, _n, card) => isBlade(card) },
  SPECTRUM_SHIFT: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { pools: ["COLORLESS"] })),
  },
  STAR_NEXT_TURN: nextTurn(gainStars),
  SWORD_SAGE: {
    preparingPlay: (_fight, n, cast) => {
      if (isBlade(cast.card)) cast.plays += n;
    },
  },
  THE_SEALED_THRONE: { cardPlayed: gainStars },
  TYRANNY: {
    extraDraw: (_fight, n) => n,
    handDrawn: (fight, n) => exhaust(fight, select(fight, fight.hand, n, "exhaust"), "hand"),
  },
  VOID_FORM: { makesFree: isAmongFirst, waivesStars: isAmongFirst },
};
