import { costAsPlayed } from "../cards/common.ts";
import { addRandomCard } from "../cards/random.ts";
import { isAttack, isPower, isStatus } from "../fight/card.ts";
import { pickAtRandom } from "../fight/context.ts";
import { hurt, hurtAll } from "../fight/damage.ts";
import { gainBlock, gainEnergy, gainPower } from "../fight/effects.ts";
import { changePower, spendPower } from "../fight/held.ts";
import { channel, evoke, ORB_TYPES, passive, uniqueOrbs } from "../fight/orbs.ts";
import { draw } from "../fight/piles.ts";
import type { Power } from "../fight/rows.ts";
import { doubleNext, freeNext, lends, times } from "./shapes.ts";

export const defect: Record<string, Power> = {
  BIASED_COGNITION: { debuff: true, turnStart: (fight, n) => gainPower(fight, "FOCUS", -n) },
  CONSUMING_SHADOW: {
    orbsDone: (fight, n) => times(n, () => evoke(fight, 1, fight.orbs.length - 1)),
  },
  COOLANT: { turnStart: (fight, n) => gainBlock(fight, n * uniqueOrbs(fight)) },
  CREATIVE_AI: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { fits: isPower })),
  },
  ECHO_FORM: {
    preparingPlay: ({ thisTurn }, n, cast) => {
      if (thisTurn.cards - thisTurn.autoPlays < n && !cast.auto) cast.plays++;
    },
  },
  FERAL: {
    shows: (_fight, n, used) => Math.max(0, n - used),
    turnStart: (_fight, n, _subject, owner, held) => changePower(owner, held, n, 0),
    preparingPlay: (_fight, n, cast, owner, held) => {
      if (!isAttack(cast.card) || cast.goesTo === "nowhere" || costAsPlayed(cast) > 0 || held.counter >= n) return;
      changePower(owner, held, n, held.counter + 1);
      cast.goesTo = "hand";
    },
  },
  FOCUSED_STRIKE: lends("FOCUS"),
  FREE_POWER: freeNext(isPower),
  HAILSTORM: {
    turnEnd: (fight, n) => fight.orbs.some((orb) => orb.type === "FROST") && hurtAll(fight, n),
  },
  HOTFIX: lends("FOCUS"),
  HYPERBEAM_FOCUS_DOWN: { ...lends("FOCUS", -1), debuff: true },
  ITERATION: {
    cardDrawn: (fight, n, card) => isStatus(card) && fight.thisTurn.statusesDrawn === 1 && draw(fight, n),
  },
  LIGHTNING_ROD: {
    turnStart: (fight) => spendPower(fight.player, "LIGHTNING_ROD") && channel(fight, "LIGHTNING"),
  },
  LOOP: { turnStart: (fight, n) => times(n, () => passive(fight, 0)) },
  MACHINE_LEARNING: { extraDraw: (_fight, n) => n },
  SIGNAL_BOOST: doubleNext(isPower),
  SMOKESTACK: { cardCreated: (fight, n, card) => isStatus(card) && hurtAll(fight, n) },
  SPINNER: { turnStart: (fight, n) => times(n, () => channel(fight, "GLASS")) },
  STORM: {
    cardPlayed: (fight, n, { card }) => isPower(card) && times(n, () => channel(fight, "LIGHTNING")),
  },
  SUBROUTINE: {
    cardPlayed: (fight, n, { card }) => isPower(card) && gainEnergy(fight, n),
  },
  SYNCHRONIZE: lends("FOCUS"),
  THUNDER: {
    orbEvoked: (fight, n, { struck }) => struck && hurt(fight, struck, n),
  },
  TRASH_TO_TREASURE: {
    cardCreated: (fight, n, card) =>
      isStatus(card) && times(n, () => channel(fight, pickAtRandom(fight, "creations", ORB_TYPES) ?? "LIGHTNING")),
  },
};
