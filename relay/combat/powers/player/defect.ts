import { isAttack, isPower, isStatus } from "../../card.ts";
import { pickAtRandom } from "../../chance.ts";
import { hurtAll, hurtEnemy } from "../../damage.ts";
import { gainBlock, gainEnergy, gainPower } from "../../effects.ts";
import { spendPower } from "../../fight.ts";
import { channel, evoke, ORB_TYPES, passive, uniqueOrbs } from "../../orbs.ts";
import { addRandomCard, draw } from "../../piles.ts";
import { doubleNext, freeNext, lends, type PlayerPower, times } from "./power.ts";

export const defect: Record<string, PlayerPower> = {
  BIASED_COGNITION: { turnStart: (fight, n) => gainPower(fight, "FOCUS", -n), yields: { damage: -2, per: "orbs" } },
  CONSUMING_SHADOW: {
    turnEnd: (fight, n) => times(n, () => evoke(fight, 1, fight.orbs.length - 1)),
    yields: { damage: 2 },
  },
  COOLANT: { turnStart: (fight, n) => gainBlock(fight, n * uniqueOrbs(fight)), yields: { block: 0.7, per: "orbs" } },
  CREATIVE_AI: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { fits: isPower })),
    yields: { strength: 0.6 },
  },
  ECHO_FORM: { extraPlays: (fight, n) => fight.thisTurn.cards < n, yields: { energy: 1.3, draw: 1.3 } },
  FERAL: {
    cardPlayed: (fight, n, cast) => {
      if (isAttack(cast.card) && cast.energySpent === 0 && fight.thisTurn.freeAttacks++ < n) cast.goesTo = "hand";
    },
    yields: { damage: 1.5 },
  },
  FOCUSED_STRIKE: lends("FOCUS"),
  FREE_POWER: freeNext("FREE_POWER", isPower),
  HAILSTORM: {
    turnEnd: (fight, n) => fight.orbs.some((orb) => orb.type === "FROST") && hurtAll(fight, n),
    yields: { sweep: 0.5 },
  },
  HOTFIX: lends("FOCUS"),
  HYPERBEAM_FOCUS_DOWN: lends("FOCUS", -1),
  ITERATION: {
    cardDrawn: (fight, n, card) => isStatus(card) && fight.thisTurn.statusesDrawn === 1 && draw(fight, n),
    yields: { draw: 0.15 },
  },
  LIGHTNING_ROD: {
    turnStart: (fight) => spendPower(fight.player, "LIGHTNING_ROD") && channel(fight, "LIGHTNING"),
    yields: { damage: 7, once: true },
  },
  LOOP: { turnStart: (fight, n) => times(n, () => passive(fight, 0)), yields: { damage: 3 } },
  MACHINE_LEARNING: { extraDraw: (_fight, n) => n, yields: { draw: 1 } },
  SIGNAL_BOOST: { ...doubleNext("SIGNAL_BOOST", isPower), yields: { damage: 4, once: true } },
  SMOKESTACK: { cardCreated: (fight, n, card) => isStatus(card) && hurtAll(fight, n), yields: { sweep: 0.25 } },
  SPINNER: { turnStart: (fight, n) => times(n, () => channel(fight, "GLASS")), yields: { sweep: 8 } },
  STORM: {
    cardPlayed: (fight, n, { card }) => isPower(card) && times(n, () => channel(fight, "LIGHTNING")),
    yields: { damage: 8, per: "powers" },
  },
  SUBROUTINE: {
    cardPlayed: (fight, n, { card }) => isPower(card) && gainEnergy(fight, n),
    yields: { energy: 1, per: "powers" },
  },
  SYNCHRONIZE: lends("FOCUS"),
  THUNDER: {
    orbEvoked: (fight, n, { struck }) => struck && hurtEnemy(fight, struck, n, "plain"),
    yields: { damage: 0.6 },
  },
  TRASH_TO_TREASURE: {
    cardCreated: (fight, n, card) =>
      isStatus(card) && times(n, () => channel(fight, pickAtRandom(fight, ORB_TYPES) ?? "LIGHTNING")),
    yields: { damage: 2 },
  },
};
