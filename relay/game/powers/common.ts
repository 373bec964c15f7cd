// Powers that any character, and many monsters, can have.

import { hasFixedCost, randomCost } from "../cards/random.ts";
import { alter } from "../fight/card.ts";
import type { FightInPlay } from "../fight/context.ts";
import { hurt, hurtOsty, kill, killPlayer } from "../fight/damage.ts";
import { applyPower, gainBlock, gainEnergy, giveBlock, heal } from "../fight/effects.ts";
import { changePower, hasRelic, power, spendPower } from "../fight/held.ts";
import { type Hit, ON, triggerAll } from "../fight/hooks.ts";
import { moveOf } from "../fight/moves.ts";
import { changeCard } from "../fight/piles.ts";
import type { Power } from "../fight/rows.ts";
import { type Creature, type Fight, isEnemy, MOST_REPEATS } from "../fight/state.ts";
import { doubleNext, endsWith, KEEPS_BLOCK, lends, nextTurn, PLAIN, THIS_TURN, WEARS_OFF } from "./shapes.ts";

const WEARING_DEBUFF: Power = { debuff: true, lasts: "stacks", lingers: true };

/** Debilitate doubles how far Weak and Vulnerable take a hit from its face value. */
const debilitated = (creature: Creature): number => (power(creature, "DEBILITATE") ? 2 : 1);

export function tickPoison(fight: FightInPlay, owner: Creature): void {
  const extra = owner === fight.player ? 0 : power(fight.player, "ACCELERANT");
  for (let i = Math.min(MOST_REPEATS, extra); i >= 0 && power(owner, "POISON") > 0; i--) {
    hurt(fight, owner, power(owner, "POISON"), "loss");
    spendPower(owner, "POISON");
  }
}

export function dieIfDoomed(fight: FightInPlay, owner: Creature): void {
  if (owner.hp <= 0 || power(owner, "DOOM") < owner.hp) return;
  if (isEnemy(owner)) {
    triggerAll(fight, ON.enemyDoomed, owner);
    kill(fight, owner);
  } else killPlayer(fight);
}

/** Osty's attacks ignore what the player is under. */
const unlessOsty = (_fight: Fight, n: number, { card }: Hit): number => (card.osty ? 0 : n);

export const common: Record<string, Power> = {
  STRENGTH: { debuff: "ifNegative", extraDamage: unlessOsty },
  DEXTERITY: { debuff: "ifNegative", extraBlock: (_fight, n) => n },
  FOCUS: { debuff: "ifNegative", orbBonus: (_fight, n) => n },
  VIGOR: {
    extraDamage: unlessOsty,
    attackMade: (_fight, _n, { card }, owner, held) => !card.osty && changePower(owner, held, 0),
  },
  VULNERABLE: {
    ...WEARING_DEBUFF,
    damageTakenFactor: (fight, _n, _hit, owner) => {
      if (owner === fight.player) return 1.5;
      const extra = 0.5 + (hasRelic(fight, "PAPER_PHROG") ? 0.25 : 0) + power(fight.player, "CRUELTY") / 100;
      return 1 + extra * debilitated(owner);
    },
  },
  WEAK: {
    ...WEARING_DEBUFF,
    damageFactor: (fight, _n, { card }, owner) => {
      if (owner === fight.player) return card.osty ? 1 : 0.75;
      return 1 - (hasRelic(fight, "PAPER_KRANE") ? 0.4 : 0.25) * debilitated(owner);
    },
  },
  FRAIL: { ...WEARING_DEBUFF, blockFactor: () => 0.75 },
  SHRINK: {
    ...endsWith("SHRINKER_BEETLE"),
    debuff: true,
    lasts: "stacks",
    damageFactor: (_fight, _n, { card }) => (card.osty ? 1 : 0.7),
  },
  POISON: { debuff: true, turnStart: (fight, _n, _subject, owner) => tickPoison(fight, owner) },
  DOOM: {
    debuff: true,
    debuffApplied: ({ thisTurn }, _n, { id }) => id === "DOOM" && thisTurn.doomApplied++,
    turnOver: (fight, _n, _subject, owner) => dieIfDoomed(fight, owner),
  },
  ARTIFACT: {
    applyingPower: (_fight, _n, change, owner) => {
      if (change.target === owner && change.debuff && spendPower(owner, "ARTIFACT")) change.amount = 0;
    },
  },
  INTANGIBLE: {
    ...WEARS_OFF,
    takingDamage: (_fight, _n, hit) => {
      hit.amount = Math.min(hit.amount, 1);
    },
    losingHp: (_fight, _n, hit) => {
      hit.loss = Math.min(hit.loss, 1);
    },
  },
  BARRICADE: { ...KEEPS_BLOCK, single: true },
  THORNS: {
    takingDamage: (fight, n, { source, card }) => (card.osty ? hurtOsty(fight, n) : source && hurt(fight, source, n)),
  },
  PLATING: {
    fightStart: (fight, n, _subject, owner) => isEnemy(owner) && giveBlock(fight, owner, n),
    turnStart: (fight, _n, _subject, owner) => fight.turn > 1 && spendPower(owner, "PLATING"),
    turnEnd: (fight, n, _subject, owner) => giveBlock(fight, owner, n),
  },
  // An enemy's skips the turn in which it is gained, which is always that of its first move.
  RITUAL: {
    turnEnd: (fight, n, _subject, owner) =>
      !(isEnemy(owner) && moveOf(owner)?.gains?.RITUAL) && applyPower(fight, owner, "STRENGTH", n),
  },

  NO_BLOCK: { ...WEARS_OFF, debuff: true, blockFactor: () => 0 },
  BUFFER: {
    losingHpLast: (_fight, _n, hit, owner) => {
      if (spendPower(owner, "BUFFER")) hit.loss = 0;
    },
  },
  GIGANTIFICATION: { damageFactor: () => 3, attackMade: ({ player }) => spendPower(player, "GIGANTIFICATION") },
  RETAIN_HAND: { retains: () => true, turnOver: ({ player }) => spendPower(player, "RETAIN_HAND") },
  NO_DRAW: { ...THIS_TURN, debuff: true, single: true, forbidsDraw: () => true },
  NO_ENERGY_GAIN: { ...THIS_TURN, debuff: true, single: true, forbidsEnergy: () => true },
  DUPLICATION: { ...doubleNext(() => true), lasts: "turn" },
  TEMPORARY_STRENGTH: lends("STRENGTH"),
  TEMPORARY_DEXTERITY: lends("DEXTERITY"),
  TEMPORARY_FOCUS: lends("FOCUS"),
  FLEX_POTION: lends("STRENGTH"),
  SPEED_POTION: lends("DEXTERITY"),
  REPTILE_TRINKET: lends("STRENGTH"),
  HELICAL_DART: lends("DEXTERITY"),
  REGEN: { turnEnd: (fight, n) => spendPower(fight.player, "REGEN") && heal(fight, fight.player, n) },
  BLOCK_NEXT_TURN: nextTurn(gainBlock),
  SELF_FORMING_CLAY: nextTurn(gainBlock),
  ENERGY_NEXT_TURN: nextTurn(gainEnergy),
  DRAW_CARDS_NEXT_TURN: { ...nextTurn(() => 0), extraDraw: (_fight, n) => n },
  CLARITY: { extraDraw: () => 1, turnStart: (fight) => spendPower(fight.player, "CLARITY") },
  RADIANCE: { turnStart: (fight) => spendPower(fight.player, "RADIANCE") && gainEnergy(fight, 1) },
  AMBERGRIS: {
    turnPassing: ({ player }, _n, passing) => {
      passing.extraTurn ||= spendPower(player, "AMBERGRIS");
    },
  },
  CONFUSED: {
    debuff: true,
    single: true,
    cardDrawn: (fight, _n, card) =>
      hasFixedCost(card) && changeCard(fight, "hand", card, alter(card, { cost: randomCost(fight) })),
  },
  /** Osty's, for a mod that shows it. The rules of damage hold what it does. */
  DIE_FOR_YOU: PLAIN,
};
