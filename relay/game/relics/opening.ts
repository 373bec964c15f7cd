// Relics that act only as a fight opens.

import { gamble } from "../cards/common.ts";
import { addRandomCard } from "../cards/random.ts";
import { alter, isPower } from "../fight/card.ts";
import { type FightInPlay, pickCardsAtRandom } from "../fight/context.ts";
import { hurtAll, hurtPlayer } from "../fight/damage.ts";
import { debuffAll, gainEnergy, gainPotion, gainPower, gainStars, heal } from "../fight/effects.ts";
import { forge } from "../fight/forge.ts";
import { relicCounter } from "../fight/held.ts";
import { legalPlays } from "../fight/legal.ts";
import { addSlots, channel } from "../fight/orbs.ts";
import { addCard, changeCard, changeCards, moveToHand, putIn, takeFrom } from "../fight/piles.ts";
import { playCard } from "../fight/play.ts";
import { canUpgrade, newCard, type Relic, upgrade } from "../fight/rows.ts";
import type { OrbType, Pile } from "../fight/state.ts";
import { inOrder } from "../fight/turn.ts";
import { fillPotionSlots } from "../potion-pools.ts";
import { times } from "../powers/shapes.ts";
import { afterFirstDraw, atStart, block, type Effect, energy, gain, onTurn } from "./shapes.ts";

const firstDraw = (cards: number): Relic => ({ extraDraw: (fight) => (fight.turn === 1 ? cards : 0) });
const healing =
  (amount: number): Effect =>
  (fight) =>
    heal(fight, fight.player, amount);
const debuff = (id: string, amount: number): Relic => onTurn(1, (fight) => debuffAll(fight, id, amount));
const stars = (amount: number): Relic => atStart((fight) => gainStars(fight, amount));
const orbs = (type: OrbType, count: number): Relic => onTurn(1, (fight) => times(count, () => channel(fight, type)));
const adds = (id: string, count: number, pile: Pile): Relic =>
  onTurn(1, (fight) => addCard(fight, pile, newCard(id), count));
const upgradeHand: Effect = (fight) => changeCards(fight, ["hand"], upgrade);

/** For a relic whose counter is the fights that it has left, which the run counts down. */
const whileCharged =
  (id: string, effect: Effect): Effect =>
  (fight) =>
    relicCounter(fight, id) > 0 && effect(fight);

const MOST_PLAYED_FOR_YOU = 13;

function playForThePlayer(fight: FightInPlay): void {
  for (let i = 0; i < MOST_PLAYED_FOR_YOU && fight.turn === 1; i++) {
    const [first] = inOrder(fight).filter(({ hp }) => hp > 0);
    const play = legalPlays(fight).find(({ target }) => target < 0 || fight.enemies[target] === first);
    if (play) playCard(fight, play);
  }
}

export const opening: Record<string, Relic> = {
  AKABEKO: afterFirstDraw(gain("VIGOR", 8)),
  ANCHOR: atStart(block(10)),
  BAG_OF_MARBLES: debuff("VULNERABLE", 1),
  BAG_OF_PREPARATION: firstDraw(2),
  BELLOWS: afterFirstDraw(upgradeHand),
  BIG_HAT: afterFirstDraw((fight) => times(2, () => addRandomCard(fight, { fits: (card) => card.ethereal }))),
  BIG_MUSHROOM: firstDraw(-2),
  BLESSED_ANTLER: { ...adds("DAZED", 3, "draw"), extraEnergy: () => 1 },
  BLOOD_VIAL: afterFirstDraw(healing(2)),
  BONE_TEA: afterFirstDraw(whileCharged("BONE_TEA", upgradeHand)),
  BOOMING_CONCH: {
    ...onTurn(1, (fight) => fight.room === "elite" && gainEnergy(fight, 1)),
    extraDraw: (fight) => (fight.turn === 1 && fight.room === "elite" ? 2 : 0),
  },
  BRONZE_SCALES: atStart(gain("THORNS", 3)),
  CHOICES_PARADOX: afterFirstDraw((fight) => addRandomCard(fight, { offered: 5, changes: { retain: true } })),
  CRACKED_CORE: orbs("LIGHTNING", 1),
  DATA_DISK: atStart(gain("FOCUS", 1)),
  DELICATE_FROND: atStart(fillPotionSlots),
  DIAMOND_DIADEM: { ...atStart(block(20)), ...onTurn(1, gain("BLUR", 1)) },
  DIVINE_DESTINY: stars(7),
  DIVINE_RIGHT: stars(3),
  EMBER_TEA: atStart(whileCharged("EMBER_TEA", gain("STRENGTH", 2))),
  FAKE_ANCHOR: atStart(block(4)),
  FAKE_BLOOD_VIAL: afterFirstDraw(healing(1)),
  FAKE_SNECKO_EYE: atStart(gain("CONFUSED", 1)),
  FAKE_VENERABLE_TEA_SET: onTurn(1, whileCharged("FAKE_VENERABLE_TEA_SET", energy(1))),
  FENCING_MANUAL: afterFirstDraw((fight) => forge(fight, 10)),
  FESTIVE_POPPER: afterFirstDraw((fight) => hurtAll(fight, 9)),
  FUNERARY_MASK: adds("SOUL", 3, "draw"),
  // The run sets its counter in a room that it has marked.
  FUR_COAT: {
    fightStart: (fight, isMarked) => {
      if (isMarked) for (const enemy of fight.enemies) enemy.hp = 1;
    },
    enemyArrived: (_fight, isMarked, enemy) => {
      if (isMarked) enemy.hp = 1;
    },
  },
  GAMBLING_CHIP: afterFirstDraw(gamble),
  GIRYA: { fightStart: (fight, lifts) => gainPower(fight, "STRENGTH", lifts) },
  GORGET: atStart(gain("PLATING", 4)),
  INFUSED_CORE: { ...orbs("LIGHTNING", 3), orbBonus: (_fight, _n, type) => type === "LIGHTNING" },
  JEWELED_MASK: onTurn(1, (fight) => {
    const powers = fight.draw.filter(isPower);
    const others = powers.filter((card) => !card.innate);
    for (const card of pickCardsAtRandom(fight, others.length > 0 ? others : powers, 1)) {
      takeFrom(fight, "draw", card);
      putIn(fight, "hand", alter(card, { free: true }));
    }
  }),
  LANTERN: onTurn(1, energy(1)),
  NINJA_SCROLL: adds("SHIV", 3, "hand"),
  ODDLY_SMOOTH_STONE: atStart(gain("DEXTERITY", 1)),
  ORANGE_DOUGH: afterFirstDraw((fight) => times(2, () => addRandomCard(fight, { pools: ["COLORLESS"] }))),
  PANTOGRAPH: atStart((fight) => fight.room === "boss" && healing(25)(fight)),
  PETRIFIED_TOAD: onTurn(1, (fight) => gainPotion(fight, "POTION_SHAPED_ROCK")),
  POWER_CELL: onTurn(1, (fight) =>
    moveToHand(
      fight,
      "draw",
      pickCardsAtRandom(
        fight,
        fight.draw.filter((card) => card.cost === 0 && !card.unplayable),
        2,
      ),
    ),
  ),
  RADIANT_PEARL: adds("LUMINESCE", 1, "hand"),
  RED_MASK: debuff("WEAK", 1),
  RINGING_TRIANGLE: { retains: (fight) => fight.turn === 1 },
  RING_OF_THE_DRAKE: { extraDraw: (fight) => (fight.turn <= 3 ? 2 : 0) },
  RING_OF_THE_SNAKE: firstDraw(2),
  ROYAL_POISON: afterFirstDraw((fight) => hurtPlayer(fight, 4, "loss")),
  RUNIC_CAPACITOR: atStart((fight) => addSlots(fight, 3)),
  SLING_OF_COURAGE: atStart((fight) => fight.room === "elite" && gainPower(fight, "STRENGTH", 2)),
  STONE_CRACKER: atStart((fight) => {
    for (const card of pickCardsAtRandom(fight, fight.draw.filter(canUpgrade), 2))
      changeCard(fight, "draw", card, upgrade(card));
  }),
  SWORD_OF_JADE: atStart(gain("STRENGTH", 3)),
  SYMBIOTIC_VIRUS: orbs("DARK", 1),
  TEA_OF_DISCOURTESY: onTurn(
    1,
    whileCharged("TEA_OF_DISCOURTESY", (fight) => addCard(fight, "draw", newCard("DAZED"), 2)),
  ),
  TOOLBOX: onTurn(1, (fight) => addRandomCard(fight, { pools: ["COLORLESS"], offered: 3 })),
  TWISTED_FUNNEL: debuff("POISON", 4),
  VAJRA: atStart(gain("STRENGTH", 1)),
  VENERABLE_TEA_SET: onTurn(1, whileCharged("VENERABLE_TEA_SET", energy(2))),
  VERY_HOT_COCOA: onTurn(1, energy(4)),
  VEXING_PUZZLEBOX: afterFirstDraw((fight) => addRandomCard(fight, { changes: { free: true } })),
  WHISPERING_EARRING: { extraEnergy: () => 1, turnReady: playForThePlayer },
};
