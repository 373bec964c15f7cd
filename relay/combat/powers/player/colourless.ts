// The powers of colourless and event cards.
import { isAttack, isPower } from "../../card.ts";
import { hurtAll } from "../../damage.ts";
import { gainBlock, gainEnergy, gainPower } from "../../effects.ts";
import { addPower, spendPower } from "../../fight.ts";
import { addRandomCard, moveToHand, select, takeFrom, takeTop } from "../../piles.ts";
import { autoPlay } from "../../play.ts";
import { lends, type PlayerPower, THIS_TURN, times } from "./power.ts";

export const colourless: Record<string, PlayerPower> = {
  AUTOMATION: {
    cardDrawn: (fight, n) => fight.thisCombat.drawn % 10 === 0 && gainEnergy(fight, n),
    yields: { energy: 0.5 },
  },
  CALAMITY: {
    cardPlayed: (fight, n, { card }) => isAttack(card) && times(n, () => addRandomCard(fight, { fits: isAttack })),
    yields: { draw: 0.7, per: "attacks" },
  },
  CURIOUS: { extraCost: (_fight, n, card) => (isPower(card) ? -n : 0), yields: { energy: 1, per: "powers" } },
  ENTROPY: {
    handDrawn: (fight, n) => {
      for (const card of select(fight, fight.hand, n, "transform")) {
        takeFrom(fight, "hand", card);
        addRandomCard(fight, {});
      }
    },
    yields: { draw: 0.5 },
  },
  FASTEN: {
    extraBlock: (_fight, n, { card }) => (card.id.includes("DEFEND") ? n : 0),
    yields: { block: 0.6, per: "blocks" },
  },
  FEEDING_FRENZY: lends("STRENGTH"),
  HELLO_WORLD: { turnStart: (fight, n) => times(n, () => addRandomCard(fight, {})), yields: { draw: 0.8 } },
  MAYHEM: {
    handDrawn: (fight, n) =>
      times(n, () => {
        const card = takeTop(fight);
        if (card) autoPlay(fight, card);
      }),
    yields: { draw: 1, energy: 1 },
  },
  NOSTALGIA: {
    cardPlayed: ({ thisTurn }, n, cast) => {
      if (cast.goesTo === "discard" && thisTurn.attacks + thisTurn.skills <= n) cast.goesTo = "drawTop";
    },
    yields: { draw: 0.3 },
  },
  PANACHE: { cardPlayed: (fight, n) => fight.thisTurn.cards % 5 === 0 && hurtAll(fight, n), yields: { sweep: 0.35 } },
  PREP_TIME: { turnStart: (fight, n) => gainPower(fight, "VIGOR", n), yields: { damage: 1.1 } },
  REBOUND: {
    ...THIS_TURN,
    cardPlayed: (fight, _n, cast) => {
      if (spendPower(fight.player, "REBOUND") && cast.goesTo === "discard") cast.goesTo = "drawTop";
    },
  },
  ROLLING_BOULDER: {
    turnStart: (fight, n) => {
      hurtAll(fight, n);
      addPower(fight.player, "ROLLING_BOULDER", 5);
    },
    yields: { sweep: 2 },
  },
  STRATAGEM: {
    shuffled: (fight, n) => moveToHand(fight, "draw", select(fight, fight.draw, n, "take")),
    yields: { draw: 0.4 },
  },
  // Its amount counts the turns left.
  THE_BOMB: {
    turnEnd: (fight, n) =>
      spendPower(fight.player, "THE_BOMB") && n === 1 && hurtAll(fight, fight.thisCombat.bombDamage),
    yields: { sweep: 15, once: true },
  },
  THE_GAMBIT: { yields: { bleed: 25 } },
  // Its amount counts turns, and the block is taken to be 5.
  TORIC_TOUGHNESS: {
    partial: true,
    turnStart: (fight) => spendPower(fight.player, "TORIC_TOUGHNESS") && gainBlock(fight, 5),
    yields: { block: 5, once: true },
  },
};
