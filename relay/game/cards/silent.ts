// A pair is [base, upgraded].
import { alter, type CardRules, isShiv, isSkill, unmarked, withRef } from "../fight/card.ts";
import { select } from "../fight/context.ts";
import { randomEnemy } from "../fight/damage.ts";
import { applyDebuff, gainPower } from "../fight/effects.ts";
import { power, setPower } from "../fight/held.ts";
import { addCard, changeCards, draw, takeFrom } from "../fight/piles.ts";
import { attack, autoPlay, discard } from "../fight/play.ts";
import { enchant, newCard, upgrade } from "../fight/rows.ts";
import { living } from "../fight/state.ts";
import { tickPoison } from "../powers/common.ts";
import { changeChosen, changeCost, fatal, onTarget } from "./common.ts";

const SHIVS = ["SHIV", "hand"] as const;

export const silent = {
  STRIKE_SILENT: { type: "attack", cost: 1, damage: [6, 9] },
  DEFEND_SILENT: { type: "skill", cost: 1, block: [5, 8] },
  NEUTRALIZE: { type: "attack", cost: 0, damage: [3, 4], applies: { WEAK: [1, 2] } },
  SURVIVOR: { type: "skill", cost: 1, block: [8, 11], discards: 1 },

  ABRASIVE: { type: "power", cost: 3, sly: true, gains: { DEXTERITY: 1, THORNS: [4, 6] } },
  ACCELERANT: { type: "power", cost: 1, gains: { ACCELERANT: [1, 2] } },
  ACCURACY: { type: "power", cost: 1, gains: { ACCURACY: [4, 6] } },
  ACROBATICS: { type: "skill", cost: 1, draw: [3, 4], discards: 1 },
  ADRENALINE: { type: "skill", cost: 0, exhaust: true, energy: [1, 2], draw: 2 },
  AFTERIMAGE: { type: "power", cost: 1, innate: [false, true], gains: { AFTERIMAGE: 1 } },
  ANTICIPATE: { type: "skill", cost: 0, gains: { ANTICIPATE: [2, 4] } },
  ASSASSINATE: {
    type: "attack",
    cost: 0,
    exhaust: true,
    innate: true,
    damage: [10, 13],
    applies: { VULNERABLE: [1, 2] },
  },
  BACKFLIP: { type: "skill", cost: 1, block: [5, 8], draw: 2 },
  BACKSTAB: { type: "attack", cost: 0, exhaust: true, innate: true, damage: [11, 15] },
  BLADE_DANCE: { type: "skill", cost: 1, exhaust: true, cards: [3, 4], creates: SHIVS },
  BLADE_OF_INK: {
    type: "skill",
    cost: 1,
    cards: [2, 3],
    after: ({ fight, card }) => addCard(fight, "hand", enchant(newCard("SHIV"), "INKY", 1), card.cards),
  },
  BLUR: { type: "skill", cost: 1, block: [5, 8], gains: { BLUR: 1 } },
  BOUNCING_FLASK: {
    type: "skill",
    cost: 2,
    target: "random",
    n: [3, 4],
    after: ({ fight, n }) => {
      for (let i = 0; i < n; i++) {
        const enemy = randomEnemy(fight);
        if (enemy) applyDebuff(fight, enemy, "POISON", 3);
      }
    },
  },
  BUBBLE_BUBBLE: {
    type: "skill",
    cost: 1,
    target: "enemy",
    n: [9, 12],
    after: onTarget((enemy, { fight, n }) => power(enemy, "POISON") && applyDebuff(fight, enemy, "POISON", n)),
  },
  BULLET_TIME: {
    type: "skill",
    cost: [3, 2],
    gains: { NO_DRAW: 1 },
    after: ({ fight }) => changeCards(fight, ["hand"], (card) => alter(card, { free: true })),
  },
  BURST: { type: "skill", cost: 1, gains: { BURST: [1, 2] } },
  CALCULATED_GAMBLE: {
    type: "skill",
    cost: 0,
    exhaust: true,
    retain: [false, true],
    after: ({ fight }) => {
      const { hand } = fight;
      discard(fight, hand, () => draw(fight, hand.length));
    },
  },
  CLOAK_AND_DAGGER: { type: "skill", cost: 1, block: 6, cards: [1, 2], creates: SHIVS },
  CORROSIVE_WAVE: { type: "skill", cost: 1, gains: { CORROSIVE_WAVE: [2, 3] } },
  DAGGER_SPRAY: { type: "attack", cost: 1, target: "all", damage: [4, 6], hits: 2 },
  DAGGER_THROW: { type: "attack", cost: 1, damage: [9, 12], draw: 1, discards: 1 },
  DASH: { type: "attack", cost: 2, block: [10, 13], damage: [10, 13] },
  DEADLY_POISON: { type: "skill", cost: 1, target: "enemy", applies: { POISON: [5, 7] } },
  DEFLECT: { type: "skill", cost: 0, block: [4, 7] },
  DODGE_AND_ROLL: {
    type: "skill",
    cost: 1,
    block: [4, 6],
    after: ({ fight, blocked }) => gainPower(fight, "BLOCK_NEXT_TURN", blocked),
  },
  ECHOING_SLASH: {
    type: "attack",
    cost: 1,
    target: "all",
    before: (cast) => {
      cast.x = cast.fight.thisCombat.deaths;
    },
    damage: [10, 13],
    after: (cast) => {
      for (let echoes = 0; echoes < cast.fight.thisCombat.deaths - cast.x; echoes++) attack(cast);
    },
  },
  ENVENOM: { type: "power", cost: 2, gains: { ENVENOM: [1, 2] } },
  ESCAPE_PLAN: { type: "skill", cost: 0, block: [3, 5], blocks: ({ fight }) => draw(fight, 1).filter(isSkill).length },
  EXPERTISE: {
    type: "skill",
    cost: 1,
    cards: [2, 3],
    after: ({ fight, card }) => {
      const drawn = draw(fight, card.cards).map(({ ref }) => ref);
      changeCards(fight, ["hand"], (held) => (drawn.includes(held.ref) ? alter(held, { turnRetain: true }) : held));
    },
  },
  EXPOSE: {
    type: "skill",
    cost: 0,
    target: "enemy",
    exhaust: true,
    before: onTarget((enemy) => {
      setPower(enemy, "ARTIFACT", 0);
      enemy.block = 0;
    }),
    applies: { VULNERABLE: [2, 3] },
  },
  FAN_OF_KNIVES: { type: "power", cost: 2, gains: { FAN_OF_KNIVES: 1 }, cards: [4, 5], creates: SHIVS },
  FINISHER: {
    type: "attack",
    cost: 1,
    damage: [6, 8],
    hits: ({ fight }) => fight.thisTurn.attacks,
  },
  FLECHETTES: {
    type: "attack",
    cost: 1,
    damage: [5, 7],
    hits: ({ fight }) => fight.hand.filter(isSkill).length,
  },
  FLICK_FLACK: { type: "attack", cost: 1, target: "all", sly: true, damage: [7, 9] },
  FOOTWORK: { type: "power", cost: 1, gains: { DEXTERITY: [2, 3] } },
  GRAND_FINALE: {
    type: "attack",
    cost: 0,
    target: "all",
    playable: (fight) => fight.draw.length === 0,
    damage: [60, 75],
  },
  HAND_TRICK: {
    type: "skill",
    cost: 1,
    block: [7, 10],
    after: changeChosen(
      "discard",
      () => ({ turnSly: true }),
      (card) => isSkill(card) && !card.sly && !card.turnSly,
    ),
  },
  HAZE: { type: "skill", cost: 2, target: "all", applies: { POISON: [4, 6], WEAK: [1, 2] } },
  HIDDEN_DAGGERS: {
    type: "skill",
    cost: 0,
    discards: 2,
    after: ({ fight, card }) => addCard(fight, "hand", newCard("SHIV", card.upgraded), 2),
  },
  INFINITE_BLADES: { type: "power", cost: 1, innate: [false, true], gains: { INFINITE_BLADES: 1 } },
  KNIFE_TRAP: {
    type: "skill",
    cost: 2,
    target: "enemy",
    after: onTarget((target, { fight, card }) => {
      for (const shiv of fight.exhaust.filter(isShiv)) {
        takeFrom(fight, "exhaust", shiv);
        autoPlay(fight, card.upgraded ? upgrade(shiv) : shiv, { target });
      }
    }),
  },
  LEADING_STRIKE: { type: "attack", cost: 1, damage: [3, 6], cards: 2, creates: SHIVS },
  LEG_SWEEP: { type: "skill", cost: 2, target: "enemy", block: [11, 14], applies: { WEAK: [2, 3] } },
  MALAISE: {
    type: "skill",
    cost: "X",
    target: "enemy",
    exhaust: true,
    n: [0, 1],
    after: onTarget((enemy, { fight, x, n }) => {
      applyDebuff(fight, enemy, "STRENGTH", -(x + n));
      applyDebuff(fight, enemy, "WEAK", x + n);
    }),
  },
  MASTER_PLANNER: { type: "power", cost: [2, 1], gains: { MASTER_PLANNER: 1 } },
  MEMENTO_MORI: {
    type: "attack",
    cost: 1,
    damage: [9, 11],
    n: [4, 5],
    extraDamage: ({ fight, n }) => n * fight.thisTurn.discarded,
  },
  MIRAGE: {
    type: "skill",
    cost: 1,
    exhaust: [true, false],
    extraBlock: ({ fight }) => living(fight).reduce((sum, enemy) => sum + power(enemy, "POISON"), 0),
  },
  MURDER: {
    type: "attack",
    cost: [3, 2],
    damage: 1,
    extraDamage: ({ fight }) => fight.thisCombat.drawn,
  },
  NIGHTMARE: {
    type: "skill",
    cost: [3, 2],
    exhaust: true,
    after: ({ fight }) => {
      const copies = select(fight, fight.hand, 1, "take").map((card) => withRef(unmarked(card), -++fight.arrivals));
      fight.promised = [...fight.promised, ...copies, ...copies, ...copies];
      gainPower(fight, "NIGHTMARE", 3);
    },
  },
  NOXIOUS_FUMES: { type: "power", cost: 1, gains: { NOXIOUS_FUMES: [2, 3] } },
  OUTBREAK: {
    type: "skill",
    cost: 3,
    target: "all",
    applies: { POISON: [9, 12] },
    after: ({ fight }) => {
      for (const enemy of living(fight)) tickPoison(fight, enemy);
    },
  },
  PHANTOM_BLADES: { type: "power", cost: 1, gains: { PHANTOM_BLADES: [9, 12] } },
  PIERCING_WAIL: {
    type: "skill",
    cost: 1,
    target: "all",
    exhaust: true,
    applies: { PIERCING_WAIL: [6, 8] },
  },
  PINPOINT: { type: "attack", cost: 3, discount: (fight) => fight.thisTurn.skills, damage: [15, 19] },
  POISONED_STAB: { type: "attack", cost: 1, damage: [6, 8], applies: { POISON: [3, 4] } },
  POUNCE: { type: "attack", cost: 2, damage: [14, 20], gains: { FREE_SKILL: 1 } },
  PRECISE_CUT: {
    type: "attack",
    cost: 0,
    damage: [13, 16],
    extraDamage: ({ fight }) => -2 * fight.hand.length,
  },
  PREDATOR: { type: "attack", cost: 2, damage: [15, 20], gains: { DRAW_CARDS_NEXT_TURN: 2 } },
  PREPARED: { type: "skill", cost: 0, draw: [1, 2], discards: [1, 2] },
  REFLEX: { type: "skill", cost: 3, sly: true, draw: [2, 3] },
  RICOCHET: { type: "attack", cost: 2, target: "random", sly: true, damage: 3, hits: [4, 5] },
  SERPENT_FORM: { type: "power", cost: 3, gains: { SERPENT_FORM: [4, 6] } },
  SHADOWMELD: { type: "skill", cost: [1, 0], gains: { SHADOWMELD: 1 } },
  SHADOW_STEP: {
    type: "skill",
    cost: [1, 0],
    before: ({ fight }) => discard(fight, fight.hand),
    gains: { SHADOW_STEP: 1 },
  },
  SIDESTEP: { type: "skill", cost: 0, gains: { ENERGY_NEXT_TURN: [1, 2] } },
  SKEWER: { type: "attack", cost: "X", damage: [8, 11], hits: "X" },
  SLICE: { type: "attack", cost: 0, damage: [6, 9] },
  SNAKEBITE: { type: "skill", cost: 2, target: "enemy", retain: true, applies: { POISON: [7, 10] } },
  SPEEDSTER: { type: "power", cost: 2, innate: [false, true], gains: { SPEEDSTER: 2 } },
  STORM_OF_STEEL: {
    type: "skill",
    cost: 1,
    after: ({ fight, card }) => {
      const { hand } = fight;
      discard(fight, hand);
      addCard(fight, "hand", newCard("SHIV", card.upgraded), hand.length);
    },
  },
  STRANGLE: { type: "attack", cost: 1, damage: [8, 10], applies: { STRANGLE: [2, 3] } },
  SUCKER_PUNCH: { type: "attack", cost: 1, damage: [8, 10], applies: { WEAK: [1, 2] } },
  SUPPRESS: { type: "attack", cost: 0, innate: true, damage: [11, 17], applies: { WEAK: [3, 5] } },
  TACTICIAN: { type: "skill", cost: 3, sly: true, energy: [1, 2] },
  THE_HUNT: {
    type: "attack",
    cost: 1,
    exhaust: true,
    damage: [10, 15],
    after: (cast) => fatal(cast) && gainPower(cast.fight, "THE_HUNT", 1),
  },
  TOOLS_OF_THE_TRADE: { type: "power", cost: [1, 0], gains: { TOOLS_OF_THE_TRADE: 1 } },
  TRACKING: { type: "power", cost: [2, 1], gains: { TRACKING: 1 } },
  UNTOUCHABLE: { type: "skill", cost: 2, sly: true, block: [6, 9] },
  UP_MY_SLEEVE: { type: "skill", cost: 2, cards: [3, 4], creates: SHIVS, after: changeCost((cost) => cost - 1) },
  WELL_LAID_PLANS: { type: "power", cost: [2, 1], gains: { WELL_LAID_PLANS: 1 } },
  WRAITH_FORM: { type: "power", cost: 3, gains: { INTANGIBLE: [2, 3], WRAITH_FORM: 1 } },
} satisfies Record<string, CardRules>;
