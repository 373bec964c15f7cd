// Relics that act as a turn starts or ends.

import { addRandomCard, hasFixedCost } from "../cards/random.ts";
import { alter, isAttack, isPower, isStrikeOrDefend, unmarked, withRef } from "../fight/card.ts";
import { pickCardsAtRandom, select } from "../fight/context.ts";
import { hurtAll, hurtAtRandom } from "../fight/damage.ts";
import { gainBlock, gainEnergy, gainPower, gainStars, loseEnergy, summon } from "../fight/effects.ts";
import { addPower, setRelic } from "../fight/held.ts";
import { passive } from "../fight/orbs.ts";
import { changeCard, draw, exhaust } from "../fight/piles.ts";
import { autoPlay } from "../fight/play.ts";
import type { Relic } from "../fight/rows.ts";
import { type Fight, living } from "../fight/state.ts";
import { atStart, block, type Effect, energy, every, gain, onTurn } from "./shapes.ts";

const ENERGY: Relic = { extraEnergy: () => 1 };
const everyTurn = (id: string, period: number, effect: Effect): Relic => ({
  counts: "run",
  turnStart: every(id, period, effect),
});
const ifNoBlock = (id: string, amount: number): Relic => ({
  // Each looks before either gives, so the relic's second count holds what it saw.
  turnEnding: (fight, n) => setRelic(fight, id, n, +(fight.player.block === 0)),
  turnEnd: (fight, _n, _subject, _owner, { counter }) => counter > 0 && gainBlock(fight, amount),
});
/** The relic's second count holds whether the last turn earned it. */
const forNextTurn = (id: string, earns: (fight: Fight) => boolean, effect: Effect): Relic => ({
  turnOver: (fight, n) => setRelic(fight, id, n, +earns(fight)),
  turnStart: (fight, _n, _subject, _owner, { counter }) => counter > 0 && effect(fight),
});

export const turns: Record<string, Relic> = {
  ART_OF_WAR: forNextTurn("ART_OF_WAR", (fight) => fight.thisTurn.attacks === 0, energy(1)),
  BLOOD_SOAKED_ROSE: ENERGY,
  BOOKMARK: {
    turnOver: (fight) => {
      const dear = fight.hand.filter((card) => hasFixedCost(card) && Number(card.cost) > card.rebate);
      for (const card of pickCardsAtRandom(fight, dear, 1))
        changeCard(fight, "hand", card, alter(card, { rebate: card.rebate + 1 }));
    },
  },
  BOUND_PHYLACTERY: { turnStart: (fight) => summon(fight, 1) },
  BREAD: { ...onTurn(1, (fight) => loseEnergy(fight, 2)), extraEnergy: (fight) => fight.turn > 1 },
  BRIMSTONE: {
    turnStart: (fight) => {
      gainPower(fight, "STRENGTH", 2);
      for (const enemy of living(fight)) addPower(enemy, "STRENGTH", 1);
    },
  },
  CANDELABRA: onTurn(2, energy(2)),
  CAPTAINS_WHEEL: onTurn(3, block(18)),
  CHANDELIER: onTurn(3, energy(3)),
  CLOAK_CLASP: { turnEnd: (fight) => gainBlock(fight, fight.hand.length) },
  CROSSBOW: { handDrawn: (fight) => addRandomCard(fight, { fits: isAttack, changes: { free: true } }) },
  ECTOPLASM: ENERGY,
  EMOTION_CHIP: {
    counts: "fight",
    hpLost: (fight) => setRelic(fight, "EMOTION_CHIP", 1),
    handDrawn: (fight, wasHurt) => {
      setRelic(fight, "EMOTION_CHIP", 0);
      if (wasHurt) for (const position of fight.orbs.keys()) passive(fight, position);
    },
  },
  FAKE_HAPPY_FLOWER: everyTurn("FAKE_HAPPY_FLOWER", 5, energy(1)),
  FAKE_ORICHALCUM: ifNoBlock("FAKE_ORICHALCUM", 3),
  FIDDLE: { extraDraw: () => 2, forbidsDraw: (fight) => fight.phase === "player" },
  GHOST_SEED: { makesEthereal: (_fight, _n, card) => isStrikeOrDefend(card) },
  GOLD_PLATED_CABLES: { extraPassives: (_fight, _n, position) => position === 0 },
  HAPPY_FLOWER: everyTurn("HAPPY_FLOWER", 3, energy(1)),
  HISTORY_COURSE: {
    handDrawn: (fight) =>
      fight.lastTurnsAttack &&
      autoPlay(fight, withRef(unmarked(fight.lastTurnsAttack), -++fight.arrivals), { goesTo: "nowhere" }),
  },
  HORN_CLEAT: onTurn(2, block(14)),
  ICE_CREAM: { keepsEnergy: () => true },
  LUNAR_PASTRY: { turnEnd: (fight) => gainStars(fight, 1) },
  MERCURY_HOURGLASS: { handDrawn: (fight) => hurtAll(fight, 3) },
  MR_STRUGGLES: { handDrawn: (fight) => hurtAll(fight, fight.turn) },
  ORICHALCUM: ifNoBlock("ORICHALCUM", 6),
  PAELS_BLOOD: { extraDraw: () => 1 },
  PAELS_EYE: {
    counts: "fight",
    turnPassing: (fight, isSpent, passing) => {
      if (isSpent || passing.extraTurn || fight.thisTurn.cards > fight.thisTurn.autoPlays) return;
      setRelic(fight, "PAELS_EYE", 1);
      exhaust(fight, fight.hand, "hand");
      passing.extraTurn = true;
    },
  },
  PAELS_FLESH: { extraEnergy: (fight) => fight.turn >= 3 },
  PAELS_TEARS: forNextTurn("PAELS_TEARS", (fight) => fight.energy > 0, energy(2)),
  PARRYING_SHIELD: { orbsDone: (fight) => fight.player.block >= 10 && hurtAtRandom(fight, 6) },
  PENDULUM: { counts: "run", handDrawn: every("PENDULUM", 3, (fight) => draw(fight, 1)) },
  PHILOSOPHERS_STONE: { ...ENERGY, enemyArrived: (_fight, _n, enemy) => addPower(enemy, "STRENGTH", 1) },
  PHYLACTERY_UNBOUND: { turnStart: (fight) => summon(fight, fight.turn === 1 ? 7 : 2) },
  POCKETWATCH: {
    ...forNextTurn(
      "POCKETWATCH",
      (fight) => fight.thisTurn.cards <= 3,
      () => 0,
    ),
    extraDraw: (_fight, _n, _subject, _owner, { counter }) => 3 * counter,
  },
  POLLINOUS_CORE: {
    ...everyTurn("POLLINOUS_CORE", 4, () => 0),
    extraDraw: (_fight, turns) => (turns % 4 === 3 ? 2 : 0),
  },
  PRISMATIC_GEM: ENERGY,
  PUMPKIN_CANDLE: { counts: "run", extraEnergy: (_fight, fightsLeft) => fightsLeft > 0 },
  RIPPLE_BASIN: { turnEnd: (fight) => fight.thisTurn.attacks === 0 && gainBlock(fight, 4) },
  RUNIC_PYRAMID: { retains: () => true },
  SAI: { turnStart: block(7) },
  SCREAMING_FLAGON: { turnEnd: (fight) => fight.hand.length === 0 && hurtAll(fight, 20) },
  SEAL_OF_GOLD: {
    turnStart: (fight) => {
      if (fight.gold < 3) return;
      fight.gold -= 3;
      gainEnergy(fight, 1);
    },
  },
  SNECKO_EYE: { ...atStart(gain("CONFUSED", 1)), extraDraw: () => 2 },
  SOZU: { ...ENERGY, forbidsPotions: () => true },
  SPARKLING_ROUGE: onTurn(3, (fight) => {
    gainPower(fight, "STRENGTH", 1);
    gainPower(fight, "DEXTERITY", 1);
  }),
  SPIKED_GAUNTLETS: { ...ENERGY, extraCost: (_fight, _n, card) => isPower(card) },
  STONE_CALENDAR: { turnEnd: (fight) => fight.turn === 7 && hurtAll(fight, 52) },
  STURDY_CLAMP: { keptBlock: () => 10 },
  TOASTY_MITTENS: {
    handDrawn: (fight) => {
      exhaust(fight, select(fight, fight.hand, 1, "exhaust"), "hand");
      gainPower(fight, "STRENGTH", 1);
    },
  },
  VELVET_CHOKER: { ...ENERGY, forbids: (fight) => fight.thisTurn.cards >= 6 },
};
