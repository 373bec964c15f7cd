// Relics that bear on damage, HP and deaths.

import { isMinion } from "../fight/damage.ts";
import { applyDebuff, gainEnergy, gainPower, heal } from "../fight/effects.ts";
import { addPower, power, relicCounter, setRelic } from "../fight/held.ts";
import { draw } from "../fight/piles.ts";
import type { Relic } from "../fight/rows.ts";
import { type Fight, isEnemy } from "../fight/state.ts";
import { type Effect, gain, once } from "./shapes.ts";

/** Gives a power while a condition holds. The relic's counter marks that it is given. */
const whileSo =
  (id: string, holds: (fight: Fight) => boolean, powerId: string, amount: number): Effect =>
  (fight) => {
    const is = +holds(fight);
    const was = relicCounter(fight, id);
    setRelic(fight, id, is);
    if (is > was) gainPower(fight, powerId, amount);
    else if (is < was) addPower(fight.player, powerId, -amount);
  };

const hasNoPotion = ({ potions }: Fight): boolean => potions.length === 0;
const isWounded = ({ player }: Fight): boolean => 2 * player.hp <= player.maxHp;
const buckle = whileSo("BELT_BUCKLE", hasNoPotion, "DEXTERITY", 2);
const skull = whileSo("RED_SKULL", isWounded, "STRENGTH", 3);

export const harm: Record<string, Relic> = {
  BEATING_REMNANT: {
    losingHpLast: (fight, _n, hit) => {
      hit.loss = Math.max(0, Math.min(hit.loss, 20 - fight.thisTurn.hpLost));
    },
  },
  BELT_BUCKLE: { counts: "fight", follows: hasNoPotion, fightStart: buckle, potionsChanged: buckle },
  BOOK_REPAIR_KNIFE: { enemyDoomed: (fight, _n, enemy) => !isMinion(fight, enemy) && heal(fight, fight.player, 3) },
  CENTENNIAL_PUZZLE: { counts: "fight", hpLost: once("CENTENNIAL_PUZZLE", (fight) => draw(fight, 3)) },
  DEMON_TONGUE: {
    hpLost: (fight, _n, { loss }) =>
      fight.phase === "player" && fight.thisTurn.hpLost === loss && heal(fight, fight.player, loss),
  },
  GREMLIN_HORN: {
    enemyDied: (fight) => {
      gainEnergy(fight, 1);
      draw(fight, 1);
    },
  },
  HAND_DRILL: {
    blockBroken: (fight, _n, { target }) => isEnemy(target) && applyDebuff(fight, target, "VULNERABLE", 2),
  },
  // Its counter is 1 once it is spent.
  LIZARD_TAIL: {
    counts: "run",
    dying: once("LIZARD_TAIL", ({ player }) => {
      player.hp = Math.max(1, Math.floor(player.maxHp / 2));
    }),
  },
  // Weak and Vulnerable read these two.
  PAPER_KRANE: {},
  PAPER_PHROG: {},
  RED_SKULL: { counts: "fight", follows: isWounded, fightStart: skull, hpLost: skull, healed: skull },
  SELF_FORMING_CLAY: { hpLost: gain("SELF_FORMING_CLAY", 3) },
  THE_BOOT: {
    dealingLoss: (_fight, _n, hit) => {
      hit.loss = Math.max(hit.loss, 5);
    },
  },
  TUNGSTEN_ROD: {
    losingHp: (_fight, _n, hit) => {
      hit.loss = Math.max(0, hit.loss - 1);
    },
  },
  UNDYING_SIGIL: {
    damageTakenFactor: (_fight, _n, { source }) => (source && power(source, "DOOM") >= source.hp ? 0.5 : 1),
  },
};
