// A pair is [base, upgraded].
import { alter, type CardRules, type Cast, isSoul } from "../fight/card.ts";
import { pickCardsAtRandom, select } from "../fight/context.ts";
import { hurt, hurtOsty } from "../fight/damage.ts";
import { applyDebuff, summon } from "../fight/effects.ts";
import { power } from "../fight/held.ts";
import { isEthereal } from "../fight/legal.ts";
import { addCard, changeCards, draw, exhaust, transform } from "../fight/piles.ts";
import { canUpgrade, newCard, traitsOf, upgrade } from "../fight/rows.ts";
import { allCards, living } from "../fight/state.ts";
import { dieIfDoomed } from "../powers/common.ts";
import {
  changeChosen,
  copyToDiscard,
  costAsPlayed,
  debuffsOn,
  fetchFrom,
  growsForTheRun,
  onTarget,
  playAtRandom,
} from "./common.ts";

const SOULS = ["SOUL", "draw"] as const;
const ifOstyLives = ({ fight }: Cast): number => (fight.ostyHp > 0 ? 1 : 0);
const sacrificeOsty = ({ fight }: Cast): unknown => hurtOsty(fight, fight.ostyHp);

/** Misery spreads the debuffs that its target had before the hit. */
function noteDebuffs(cast: Cast): void {
  cast.noted = cast.target ? debuffsOn(cast.target) : [];
}

function spreadDebuffs({ fight, target, noted }: Cast): void {
  // Strength that a temporary debuff has taken comes with that debuff.
  const lent = noted.reduce((sum, held) => sum + (traitsOf(held).lends ? held.n : 0), 0);
  for (const { id, n } of noted) {
    const amount = id === "STRENGTH" ? Math.min(0, n + lent) : n;
    for (const enemy of fight.enemies) if (enemy !== target) applyDebuff(fight, enemy, id, amount);
  }
}

export const necrobinder = {
  STRIKE_NECROBINDER: { type: "attack", cost: 1, damage: [6, 9] },
  DEFEND_NECROBINDER: { type: "skill", cost: 1, block: [5, 8] },
  BODYGUARD: { type: "skill", cost: 1, summon: [5, 7] },
  UNLEASH: {
    type: "attack",
    cost: 1,
    osty: true,
    damage: [6, 9],
    extraDamage: ({ fight }) => fight.ostyHp,
  },

  AFTERLIFE: { type: "skill", cost: 1, exhaust: true, summon: [6, 9] },
  BANSHEES_CRY: {
    type: "attack",
    cost: [9, 7],
    target: "all",
    discount: (fight) => 2 * fight.thisCombat.ethereal,
    damage: 33,
  },
  BLIGHT_STRIKE: {
    type: "attack",
    cost: 1,
    damage: [8, 10],
    after: onTarget((enemy, { fight, dealt }) => applyDebuff(fight, enemy, "DOOM", dealt)),
  },
  BONE_SHARDS: {
    type: "attack",
    cost: 1,
    target: "all",
    osty: true,
    block: [9, 12],
    blocks: ifOstyLives,
    damage: [9, 12],
    after: sacrificeOsty,
  },
  BORROWED_TIME: { type: "skill", cost: 1, gains: { BORROWED_TIME: 1 }, energy: [4, 6] },
  BURY: { type: "attack", cost: 4, damage: [52, 63] },
  CALCIFY: { type: "power", cost: 1, gains: { CALCIFY: [4, 6] } },
  CALL_OF_THE_VOID: { type: "power", cost: 1, innate: [false, true], gains: { CALL_OF_THE_VOID: 1 } },
  CAPTURE_SPIRIT: {
    type: "skill",
    cost: 1,
    target: "enemy",
    before: onTarget((enemy, { fight, card }) => hurt(fight, enemy, card.damage, "loss")),
    damage: [3, 4],
    cards: [3, 4],
    creates: SOULS,
  },
  CLEANSE: {
    type: "skill",
    cost: 1,
    summon: [3, 5],
    after: ({ fight }) => exhaust(fight, select(fight, fight.draw, 1, "exhaust"), "draw"),
  },
  COUNTDOWN: { type: "power", cost: 1, gains: { COUNTDOWN: [6, 9] } },
  DANSE_MACABRE: { type: "power", cost: 1, gains: { DANSE_MACABRE: [4, 6] } },
  DEATHBRINGER: { type: "skill", cost: 2, target: "all", applies: { DOOM: [21, 26], WEAK: 1 } },
  DEATHS_DOOR: {
    type: "skill",
    cost: 1,
    block: [6, 7],
    blocks: ({ fight }) => (fight.thisTurn.doomApplied ? 3 : 1),
  },
  DEATH_MARCH: {
    type: "attack",
    cost: 1,
    damage: [8, 9],
    n: [4, 6],
    extraDamage: ({ fight, n }) => n * fight.thisTurn.drawn,
  },
  DEBILITATE: { type: "attack", cost: 1, damage: [10, 12], applies: { DEBILITATE: [2, 3] } },
  DEFILE: { type: "attack", cost: 1, ethereal: true, damage: [13, 17] },
  DEFY: { type: "skill", cost: 1, target: "enemy", ethereal: true, block: [6, 9], applies: { WEAK: 1 } },
  DELAY: { type: "skill", cost: 2, block: [11, 13], gains: { ENERGY_NEXT_TURN: [1, 2] } },
  DEMESNE: { type: "power", cost: [3, 2], ethereal: true, gains: { DEMESNE: 1 } },
  DEVOUR_LIFE: { type: "power", cost: 1, gains: { DEVOUR_LIFE: [1, 2] } },
  DIRGE: {
    type: "skill",
    cost: "X",
    exhaust: true,
    n: [3, 4],
    after: ({ fight, card, n, x }) => {
      summon(fight, n * x);
      addCard(fight, "draw", newCard("SOUL", card.upgraded), x);
    },
  },
  DRAIN_POWER: {
    type: "attack",
    cost: 1,
    damage: [10, 12],
    cards: [2, 3],
    after: ({ fight, card }) => {
      const picked = pickCardsAtRandom(fight, fight.discard.filter(canUpgrade), card.cards);
      changeCards(fight, ["discard"], (other) => (picked.includes(other) ? upgrade(other) : other));
    },
  },
  DREDGE: { type: "skill", cost: 1, exhaust: true, retain: [false, true], after: fetchFrom("discard", 3) },
  EIDOLON: {
    type: "skill",
    cost: [2, 1],
    exhaust: true,
    after: ({ fight }) => playAtRandom(fight, "exhaust", fight.exhaust.length, (card) => isEthereal(card, fight)),
  },
  END_OF_DAYS: {
    type: "skill",
    cost: 3,
    target: "all",
    applies: { DOOM: [29, 37] },
    after: ({ fight }) => {
      for (const enemy of living(fight)) dieIfDoomed(fight, enemy);
    },
  },
  ENFEEBLING_TOUCH: {
    type: "skill",
    cost: 1,
    target: "enemy",
    ethereal: true,
    applies: { ENFEEBLING_TOUCH: [8, 11] },
  },
  ERADICATE: { type: "attack", cost: "X", retain: true, damage: [11, 14], hits: "X" },
  FEAR: { type: "attack", cost: 1, ethereal: true, damage: [7, 8], applies: { VULNERABLE: [1, 2] } },
  FETCH: {
    type: "attack",
    cost: 0,
    osty: true,
    damage: [3, 6],
    // Its own number is the turn in which it was last played.
    after: (cast) => {
      const { fight, card } = cast;
      cast.card = alter(card, { n: fight.turn });
      if (fight.ostyHp > 0 && card.n !== fight.turn) draw(fight, 1);
    },
  },
  FLATTEN: {
    type: "attack",
    cost: 2,
    osty: true,
    discount: (fight) => (fight.thisTurn.ostyAttacks > 0 ? 99 : 0),
    damage: [12, 16],
  },
  FORBIDDEN_GRIMOIRE: { type: "power", cost: [2, 1], gains: { FORBIDDEN_GRIMOIRE: 1 } },
  FRIENDSHIP: { type: "power", cost: 1, gains: { STRENGTH: [-2, -1], FRIENDSHIP: 1 } },
  GRAVEBLAST: { type: "attack", cost: 1, exhaust: [true, false], damage: [4, 6], after: fetchFrom("discard") },
  GRAVE_WARDEN: { type: "skill", cost: 1, block: [8, 11], cards: 1, creates: SOULS },
  HANG: {
    type: "attack",
    cost: 1,
    damage: [10, 13],
    after: onTarget((enemy, { fight }) => applyDebuff(fight, enemy, "HANG", Math.max(2, power(enemy, "HANG")))),
  },
  HAUNT: { type: "power", cost: 1, gains: { HAUNT: [7, 9] } },
  HIGH_FIVE: {
    type: "attack",
    cost: 2,
    target: "all",
    osty: true,
    playable: (fight) => fight.ostyHp > 0,
    damage: [11, 13],
    applies: { VULNERABLE: [2, 3] },
  },
  INVOKE: { type: "skill", cost: 1, gains: { SUMMON_NEXT_TURN: [2, 3], ENERGY_NEXT_TURN: [2, 3] } },
  LETHALITY: { type: "power", cost: 1, ethereal: true, gains: { LETHALITY: [50, 75] } },
  MELANCHOLY: { type: "skill", cost: 3, discount: (fight) => fight.thisCombat.deaths, block: [13, 17] },
  MISERY: { type: "attack", cost: 0, retain: [false, true], damage: [7, 9], before: noteDebuffs, after: spreadDebuffs },
  NECRO_MASTERY: { type: "power", cost: 2, gains: { NECRO_MASTERY: 1 }, summon: [5, 8] },
  NEGATIVE_PULSE: { type: "skill", cost: 1, target: "all", block: [5, 6], applies: { DOOM: [7, 11] } },
  NEUROSURGE: { type: "power", cost: 0, gains: { NEUROSURGE: 3 }, energy: [3, 4], draw: 2 },
  NO_ESCAPE: {
    type: "skill",
    cost: 1,
    target: "enemy",
    n: [10, 15],
    after: onTarget((enemy, { fight, n }) =>
      applyDebuff(fight, enemy, "DOOM", n + 5 * Math.floor(power(enemy, "DOOM") / 10)),
    ),
  },
  OBLIVION: { type: "skill", cost: 0, target: "enemy", applies: { OBLIVION: [3, 4] } },
  PAGESTORM: { type: "power", cost: [1, 0], gains: { PAGESTORM: 1 } },
  PARSE: { type: "skill", cost: 1, ethereal: true, draw: [3, 4] },
  POKE: { type: "attack", cost: 0, osty: true, damage: [6, 9] },
  PROTECTOR: {
    type: "attack",
    cost: [1, 0],
    osty: true,
    damage: [10, 15],
    extraDamage: ({ fight }) => fight.ostyMaxHp,
  },
  PULL_AGGRO: { type: "skill", cost: 2, block: [7, 9], summon: [4, 5] },
  PULL_FROM_BELOW: { type: "attack", cost: 1, damage: [5, 7], hits: ({ fight }) => fight.thisCombat.ethereal },
  PUTREFY: { type: "skill", cost: 1, target: "enemy", exhaust: true, applies: { WEAK: [2, 3], VULNERABLE: [2, 3] } },
  RATTLE: { type: "attack", cost: 1, osty: true, damage: [7, 9], hits: ({ fight }) => 1 + fight.thisTurn.ostyAttacks },
  REANIMATE: { type: "skill", cost: 3, exhaust: true, summon: [20, 25] },
  REAP: { type: "attack", cost: 3, retain: true, damage: [27, 33] },
  REAPER_FORM: { type: "power", cost: 3, retain: [false, true], gains: { REAPER_FORM: 1 } },
  REAVE: {
    type: "attack",
    cost: 1,
    damage: [10, 13],
    after: ({ fight, card }) => addCard(fight, "draw", newCard("SOUL", card.upgraded)),
  },
  RIGHT_HAND_HAND: {
    type: "attack",
    cost: 0,
    osty: true,
    damage: [4, 6],
    returnsAfter: (cast, pile) => pile === "discard" && costAsPlayed(cast) >= 2,
  },
  SACRIFICE: {
    type: "skill",
    cost: [1, 0],
    retain: true,
    extraBlock: ({ fight }) => 3 * fight.ostyMaxHp,
    blocks: ifOstyLives,
    after: sacrificeOsty,
  },
  SCOURGE: { type: "skill", cost: 1, target: "enemy", applies: { DOOM: [13, 16] }, draw: [1, 2] },
  SCULPTING_STRIKE: {
    type: "attack",
    cost: 1,
    damage: [9, 12],
    after: changeChosen(
      "exhaust",
      () => ({ ethereal: true }),
      (card) => !card.ethereal,
    ),
  },
  SEANCE: {
    type: "skill",
    cost: [1, 0],
    ethereal: true,
    after: ({ fight }) => transform(fight, "draw", select(fight, fight.draw, 1, "transform"), newCard("SOUL")),
  },
  SENTRY_MODE: { type: "power", cost: [2, 1], gains: { SENTRY_MODE: 1 } },
  SEVERANCE: {
    type: "attack",
    cost: 2,
    damage: [13, 18],
    after: ({ fight }) => {
      for (const pile of ["draw", "hand", "discard"] as const) addCard(fight, pile, newCard("SOUL"));
    },
  },
  SHARED_FATE: {
    type: "skill",
    cost: 0,
    target: "enemy",
    exhaust: true,
    applies: { STRENGTH: [-2, -3] },
    gains: { STRENGTH: -2 },
  },
  SHROUD: { type: "power", cost: 1, gains: { SHROUD: [3, 4] } },
  SIC_EM: { type: "attack", cost: 1, osty: true, damage: [5, 6], applies: { SIC_EM: [3, 4] } },
  SLEIGHT_OF_FLESH: { type: "power", cost: 2, gains: { SLEIGHT_OF_FLESH: [9, 13] } },
  SNAP: {
    type: "attack",
    cost: 1,
    osty: true,
    damage: [7, 10],
    after: changeChosen(
      "take",
      () => ({ retain: true }),
      (card) => !card.retain,
    ),
  },
  SOUL_STORM: {
    type: "attack",
    cost: 1,
    damage: 9,
    n: [4, 6],
    extraDamage: ({ fight, n }) => n * fight.exhaust.filter(isSoul).length,
  },
  SOW: { type: "attack", cost: 1, target: "all", retain: true, damage: [8, 11] },
  SPIRIT_OF_ASH: { type: "power", cost: 1, gains: { SPIRIT_OF_ASH: [4, 5] } },
  SPUR: {
    type: "skill",
    cost: 1,
    retain: true,
    n: [5, 7],
    summon: [3, 5],
    after: ({ fight, n }) => {
      fight.ostyHp = Math.min(fight.ostyMaxHp, fight.ostyHp + n);
    },
  },
  SQUEEZE: {
    type: "attack",
    cost: 3,
    osty: true,
    damage: [25, 30],
    n: [5, 6],
    extraDamage: ({ fight, n }) => n * allCards(fight).filter((card) => card.osty).length,
  },
  THE_SCYTHE: { type: "attack", cost: 2, exhaust: true, damage: 13, n: [5, 7], grows: "damage", after: growsForTheRun },
  TIMES_UP: {
    type: "attack",
    cost: 2,
    retain: [false, true],
    extraDamage: ({ target }) => (target ? power(target, "DOOM") : 0),
  },
  TRANSFIGURE: {
    type: "skill",
    cost: 1,
    exhaust: [true, false],
    after: changeChosen(
      "take",
      (card) => ({ replay: card.replay + 1, cost: card.cost === "X" ? "X" : card.cost + 1 }),
      () => true,
    ),
  },
  UNDEATH: { type: "skill", cost: 0, block: [7, 9], after: copyToDiscard },
  VEILPIERCER: { type: "attack", cost: 1, damage: [10, 13], gains: { VEILPIERCER: 1 } },
  WISP: { type: "skill", cost: 0, exhaust: true, retain: [false, true], energy: 1 },
} satisfies Record<string, CardRules>;
