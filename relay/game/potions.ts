// What each potion does in a fight.

import {
  changeChosen,
  fetchFrom,
  freeForCombat,
  gamble,
  type Hook,
  onTarget,
  playFromTop,
  shuffleEverythingIn,
} from "./cards/common.ts";
import { addRandomCard, hasFixedCost, randomCost } from "./cards/random.ts";
import { alter, isAttack, isPower, isSkill, isStrike } from "./fight/card.ts";
import { select, selectUpTo } from "./fight/context.ts";
import { hurt, hurtAll, hurtPlayer, roundDown } from "./fight/damage.ts";
import { changeMaxHp, gainBlock, heal } from "./fight/effects.ts";
import { addSlots, channel } from "./fight/orbs.ts";
import { addCard, changeCards, exhaust, moveToHand } from "./fight/piles.ts";
import { newCard, type Potion, upgrade } from "./fight/rows.ts";
import { HAND_LIMIT, PILES } from "./fight/state.ts";
import { fillPotionSlots } from "./potion-pools.ts";

const damage = (amount: number): Potion => ({
  target: "enemy",
  after: onTarget((enemy, { fight }) => hurt(fight, enemy, amount, "plain")),
});
const block =
  (amount: number): Hook =>
  ({ fight }) =>
    gainBlock(fight, amount);
const healShare =
  (share: number): Hook =>
  ({ fight }) =>
    heal(fight, fight.player, roundDown(fight.player.maxHp * share));
const free =
  (wanted: Parameters<typeof addRandomCard>[1]): Hook =>
  ({ fight }) =>
    addRandomCard(fight, { ...wanted, changes: { free: true } });

export const potions: Record<string, Potion> = {
  AMBERGRIS: { before: healShare(0.5), gains: { AMBERGRIS: 1 } },
  ASHWATER: { after: ({ fight }) => exhaust(fight, selectUpTo(fight, fight.hand, HAND_LIMIT, "exhaust"), "hand") },
  ATTACK_POTION: { after: free({ fits: isAttack, offered: 3 }) },
  BEETLE_JUICE: { target: "enemy", applies: { SHRINK: 4 } },
  BLESSING_OF_THE_FORGE: { after: ({ fight }) => changeCards(fight, ["hand"], upgrade) },
  BLOCK_POTION: { after: block(12) },
  BLOOD_POTION: { after: healShare(0.2) },
  BONE_BREW: { summon: 15 },
  BOTTLED_POTENTIAL: {
    before: shuffleEverythingIn,
    draw: 5,
  },
  CLARITY: { gains: { CLARITY: 3 }, draw: 1 },
  COLORLESS_POTION: { after: free({ pools: ["COLORLESS"], offered: 3 }) },
  COSMIC_CONCOCTION: {
    after: ({ fight }) => {
      for (let i = 0; i < 3; i++) addRandomCard(fight, { pools: ["COLORLESS"], upgraded: true });
    },
  },
  CUNNING_POTION: { after: ({ fight }) => addCard(fight, "hand", newCard("SHIV", true), 3) },
  CURE_ALL: { energy: 1, draw: 2 },
  DEXTERITY_POTION: { gains: { DEXTERITY: 2 } },
  DISTILLED_CHAOS: { after: ({ fight }) => playFromTop(fight, 3) },
  DROPLET_OF_PRECOGNITION: { after: fetchFrom("draw") },
  DUPLICATOR: { gains: { DUPLICATION: 1 } },
  ENERGY_POTION: { energy: 2 },
  ENTROPIC_BREW: { after: ({ fight }) => fillPotionSlots(fight) },
  ESSENCE_OF_DARKNESS: {
    after: ({ fight }) => {
      for (let i = Math.min(10, fight.orbSlots); i > 0; i--) channel(fight, "DARK");
    },
  },
  EXPLOSIVE_AMPOULE: { target: "all", after: ({ fight }) => hurtAll(fight, 10) },
  FAIRY_IN_A_BOTTLE: { revives: ({ player }) => Math.max(1, roundDown(0.3 * player.maxHp)) },
  FIRE_POTION: damage(20),
  FLEX_POTION: { gains: { FLEX_POTION: 5 } },
  FOCUS_POTION: { gains: { FOCUS: 2 } },
  FORTIFIER: { after: ({ fight }) => gainBlock(fight, 2 * fight.player.block) },
  FOUL_POTION: { before: ({ fight }) => hurtPlayer(fight, 12, "plain"), after: ({ fight }) => hurtAll(fight, 12) },
  FRUIT_JUICE: { after: ({ fight }) => changeMaxHp(fight, 5) },
  FYSH_OIL: { gains: { STRENGTH: 1, DEXTERITY: 1 } },
  GAMBLERS_BREW: { after: ({ fight }) => gamble(fight) },
  GHOST_IN_A_JAR: { gains: { INTANGIBLE: 1 } },
  GIGANTIFICATION_POTION: { gains: { GIGANTIFICATION: 1 } },
  GLOWWATER_POTION: { before: ({ fight }) => exhaust(fight, fight.hand, "hand"), draw: HAND_LIMIT },
  HEART_OF_IRON: { gains: { PLATING: 7 } },
  KINGS_COURAGE: { forge: 15 },
  LIQUID_BRONZE: { gains: { THORNS: 3 } },
  LIQUID_MEMORIES: {
    after: ({ fight }) => {
      const chosen = select(fight, fight.discard, 1, "take");
      moveToHand(fight, "discard", chosen);
      changeCards(fight, ["hand"], (card) => (chosen.includes(card) ? alter(card, { free: true }) : card));
    },
  },
  LUCKY_TONIC: { gains: { BUFFER: 1 } },
  MAZALETHS_GIFT: { gains: { RITUAL: 1 } },
  OROBIC_ACID: {
    after: (cast) => {
      for (const fits of [isAttack, isSkill, isPower]) free({ fits })(cast);
    },
  },
  POISON_POTION: { target: "enemy", applies: { POISON: 6 } },
  POTION_OF_BINDING: { target: "all", applies: { WEAK: 1, VULNERABLE: 1 } },
  POTION_OF_CAPACITY: { after: ({ fight }) => addSlots(fight, 2) },
  POTION_OF_DOOM: { target: "enemy", applies: { DOOM: 33 } },
  POTION_SHAPED_ROCK: damage(15),
  POT_OF_GHOULS: { cards: 2, creates: ["SOUL", "hand"] },
  POWDERED_DEMISE: { target: "enemy", applies: { DEMISE: 9 } },
  POWER_POTION: { after: free({ fits: isPower, offered: 3 }) },
  RADIANT_TINCTURE: { gains: { RADIANCE: 3 }, energy: 1 },
  REGEN_POTION: { gains: { REGEN: 5 } },
  SHACKLING_POTION: { target: "all", applies: { SHACKLING_POTION: 7 } },
  SHIP_IN_A_BOTTLE: { gains: { BLOCK_NEXT_TURN: 10 }, after: block(10) },
  SKILL_POTION: { after: free({ fits: isSkill, offered: 3 }) },
  SNECKO_OIL: {
    draw: 7,
    after: ({ fight }) =>
      changeCards(fight, ["hand"], (card) =>
        hasFixedCost(card) ? alter(card, { turnCost: randomCost(fight) }) : card,
      ),
  },
  SOLDIERS_STEW: {
    after: ({ fight }) =>
      changeCards(fight, PILES, (card) => (isStrike(card) ? alter(card, { replay: card.replay + 1 }) : card)),
  },
  SPEED_POTION: { gains: { SPEED_POTION: 5 } },
  STABLE_SERUM: { gains: { RETAIN_HAND: 2 } },
  STAR_POTION: { gainStars: 3 },
  STRENGTH_POTION: { gains: { STRENGTH: 2 } },
  SWIFT_POTION: { draw: 3 },
  TOUCH_OF_INSANITY: {
    after: changeChosen("take", freeForCombat, ({ cost, stars }) =>
      [cost, stars].some((price) => price !== "X" && price > 0),
    ),
  },
  VULNERABLE_POTION: { target: "enemy", applies: { VULNERABLE: 3 } },
  WEAK_POTION: { target: "enemy", applies: { WEAK: 3 } },
};
