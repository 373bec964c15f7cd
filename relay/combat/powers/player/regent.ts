import { hurtAll, hurtEnemy } from "../../damage.ts";
import { applyDebuff, gainBlock, gainEnergy, gainPower, gainStars } from "../../effects.ts";
import { forge, isBlade } from "../../forge.ts";
import { addRandomCard, exhaust, moveToHand, select } from "../../piles.ts";
import { nextTurn, type PlayerPower, THIS_TURN, times } from "./power.ts";

export const regent: Record<string, PlayerPower> = {
  ARSENAL: { cardCreated: (fight, n) => gainPower(fight, "STRENGTH", n), yields: { strength: 0.4 } },
  BLACK_HOLE: {
    starsGained: (fight, n) => hurtAll(fight, n),
    starsSpent: (fight, n) => hurtAll(fight, n),
    yields: { sweep: 1.2 },
  },
  CHILD_OF_THE_STARS: { starsSpent: (fight, n, stars) => gainBlock(fight, n * stars), yields: { block: 1.2 } },
  FOREGONE_CONCLUSION: nextTurn(
    "FOREGONE_CONCLUSION",
    (fight, n) => moveToHand(fight, "draw", select(fight, fight.draw, n, "take")),
    { draw: 1.3 },
  ),
  FURNACE: { turnStart: forge, yields: { damage: 1.2 } },
  GENESIS: { turnStart: gainStars, yields: { damage: 2.5 } },
  MONARCHS_GAZE: {
    attackLanded: (fight, n, { enemy }) => applyDebuff(fight, enemy, "MONARCHS_GAZE_STRENGTH_DOWN", n),
    yields: { block: 1.2, per: "hits" },
  },
  MONOLOGUE: { ...THIS_TURN, cardPlayed: (fight, n) => gainPower(fight, "TEMPORARY_STRENGTH", n) },
  // Energy spent on earlier turns is not counted.
  ORBIT: {
    partial: true,
    cardPlayed: (fight, n, { energySpent }) => {
      const spent = fight.thisTurn.energySpent;
      gainEnergy(fight, n * (Math.floor(spent / 4) - Math.floor((spent - energySpent) / 4)));
    },
    yields: { energy: 0.8 },
  },
  PALE_BLUE_DOT: {
    turnEnd: (fight, n) => fight.thisTurn.cards >= 5 && gainPower(fight, "DRAW_CARDS_NEXT_TURN", n),
    yields: { draw: 0.25 },
  },
  PARRY: { cardPlayed: (fight, n, { card }) => isBlade(card) && gainBlock(fight, n), yields: { block: 0.25 } },
  PILLAR_OF_CREATION: { cardCreated: gainBlock, yields: { block: 0.5 } },
  REFLECT: { lasts: "round", attacked: (fight, _n, { enemy, blocked }) => hurtEnemy(fight, enemy, blocked, "plain") },
  ROYALTIES: { yields: { bleed: -0.03 } },
  SEEKING_EDGE: { yields: { sweep: 1 } },
  SPECTRUM_SHIFT: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { pool: "COLORLESS" })),
    yields: { draw: 1.3 },
  },
  STAR_NEXT_TURN: nextTurn("STAR_NEXT_TURN", gainStars, { damage: 2.5 }),
  SWORD_SAGE: { extraPlays: (_fight, n, card) => (isBlade(card) ? n : 0), yields: { damage: 4 } },
  THE_SEALED_THRONE: { cardPlayed: gainStars, yields: { damage: 2, per: "cards" } },
  TYRANNY: {
    extraDraw: (_fight, n) => n,
    handDrawn: (fight, n) => exhaust(fight, select(fight, fight.hand, n, "exhaust"), "hand"),
    yields: { draw: 0.8 },
  },
  VOID_FORM: { makesFree: (fight, n) => fight.thisTurn.cards < n, yields: { energy: 1.3 } },
};
