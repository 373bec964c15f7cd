// A pair is [base, upgraded].
import { alter, type CardRules, isSkill } from "../fight/card.ts";
import { select, selectUpTo } from "../fight/context.ts";
import { gainStars } from "../fight/effects.ts";
import { forge, isBlade } from "../fight/forge.ts";
import { addCard, moveToHand, takeFrom, topOfDraw, transform } from "../fight/piles.ts";
import { autoPlay } from "../fight/play.ts";
import { newCard } from "../fight/rows.ts";
import { allCards, HAND_LIMIT, type Pile } from "../fight/state.ts";
import { goesTo, type Hook, killed, playIfExhausted, putBackFrom } from "./common.ts";
import { isColourless } from "./pools.ts";
import { addRandomCard } from "./random.ts";

function enlist(pile: Pile, count: number, minion: string): Hook {
  return ({ fight, card }) =>
    transform(fight, pile, select(fight, fight[pile], count, "transform"), newCard(minion, card.upgraded));
}

export const regent = {
  STRIKE_REGENT: { type: "attack", cost: 1, damage: [6, 9] },
  DEFEND_REGENT: { type: "skill", cost: 1, block: [5, 8] },
  FALLING_STAR: { type: "attack", cost: 0, stars: 2, damage: [8, 12], applies: { WEAK: 1, VULNERABLE: 1 } },
  VENERATE: { type: "skill", cost: 1, gainStars: [2, 3] },

  ALIGNMENT: { type: "skill", cost: 0, stars: 2, energy: [2, 3] },
  ARSENAL: { type: "power", cost: 1, innate: [false, true], gains: { ARSENAL: 1 } },
  ASTRAL_PULSE: { type: "attack", cost: 0, stars: 3, target: "all", damage: [6, 8], hits: 2 },
  BEAT_INTO_SHAPE: {
    type: "attack",
    cost: 1,
    damage: [5, 7],
    n: [5, 7],
    after: ({ fight, n, target }) => forge(fight, n * Math.max(1, target?.hitsThisTurn ?? 0)),
  },
  BEGONE: { type: "skill", cost: 1, after: enlist("hand", 1, "MINION_STRIKE") },
  BIG_BANG: {
    type: "skill",
    cost: 0,
    exhaust: true,
    innate: [false, true],
    energy: 1,
    gainStars: 1,
    draw: 1,
    // The draw comes first, and so gets the last place in the hand.
    after: ({ fight }) => forge(fight, 5),
  },
  BLACK_HOLE: { type: "power", cost: 1, gains: { BLACK_HOLE: [3, 4] } },
  BOMBARDMENT: { type: "attack", cost: 3, exhaust: true, damage: [18, 24], whenTurnStarts: playIfExhausted },
  BULWARK: { type: "skill", cost: 2, block: [12, 15], forge: [10, 13] },
  BUNDLE_OF_JOY: {
    type: "skill",
    cost: 1,
    exhaust: true,
    cards: [3, 4],
    after: ({ fight, card }) => {
      for (let i = 0; i < Math.min(card.cards, HAND_LIMIT); i++) addRandomCard(fight, { pools: ["COLORLESS"] });
    },
  },
  CELESTIAL_MIGHT: { type: "attack", cost: 2, damage: 6, hits: [3, 4] },
  CHARGE: { type: "skill", cost: 1, after: enlist("draw", 2, "MINION_DIVE_BOMB") },
  CHILD_OF_THE_STARS: { type: "power", cost: 1, gains: { CHILD_OF_THE_STARS: [2, 3] } },
  CLOAK_OF_STARS: { type: "skill", cost: 0, stars: 1, block: [7, 10] },
  COLLISION_COURSE: { type: "attack", cost: 0, damage: [10, 14], creates: ["DEBRIS", "hand"] },
  COMET: { type: "attack", cost: 0, stars: 5, damage: [33, 44], applies: { WEAK: 3, VULNERABLE: 3 } },
  CONQUEROR: { type: "skill", cost: 1, target: "enemy", applies: { CONQUEROR: 1 }, forge: [3, 5] },
  CONVERGENCE: { type: "skill", cost: 1, gains: { ENERGY_NEXT_TURN: 1, STAR_NEXT_TURN: [1, 2], RETAIN_HAND: 1 } },
  COSMIC_INDIFFERENCE: { type: "skill", cost: 1, block: [6, 9], after: putBackFrom("discard") },
  CRASH_LANDING: {
    type: "attack",
    cost: 1,
    target: "all",
    damage: [21, 26],
    after: ({ fight }) => addCard(fight, "hand", newCard("DEBRIS"), HAND_LIMIT - fight.hand.length),
  },
  CRESCENT_SPEAR: {
    type: "attack",
    cost: 1,
    stars: 1,
    damage: 8,
    n: [2, 3],
    extraDamage: ({ fight, n }) => n * (1 + allCards(fight).filter((card) => card.stars).length),
  },
  CRUSH_UNDER: { type: "attack", cost: 1, target: "all", damage: [8, 9], applies: { CRUSH_UNDER: [1, 2] } },
  DECISIONS_DECISIONS: {
    type: "skill",
    cost: 0,
    stars: 6,
    exhaust: true,
    draw: [3, 5],
    after: ({ fight }) => {
      for (const card of select(fight, fight.hand.filter(isSkill), 1, "take")) {
        takeFrom(fight, "hand", card);
        autoPlay(fight, card, { extraPlays: 2 });
      }
    },
  },
  DEVASTATE: { type: "attack", cost: 1, stars: 4, damage: [35, 45] },
  DYING_STAR: {
    type: "attack",
    cost: 1,
    stars: 3,
    target: "all",
    ethereal: true,
    damage: [9, 11],
    applies: { DYING_STAR: [9, 11] },
  },
  FOREGONE_CONCLUSION: { type: "skill", cost: 1, gains: { FOREGONE_CONCLUSION: [2, 3] } },
  FURNACE: { type: "power", cost: 1, gains: { FURNACE: [5, 7] } },
  GAMMA_BLAST: { type: "attack", cost: 0, stars: 3, damage: [13, 18], applies: { WEAK: 2, VULNERABLE: 2 } },
  GATHER_LIGHT: { type: "skill", cost: 1, block: [8, 11], gainStars: 1 },
  GENESIS: { type: "power", cost: 2, gains: { GENESIS: [2, 3] } },
  GLIMMER: { type: "skill", cost: 1, draw: [3, 4], after: putBackFrom("hand") },
  GLITTERSTREAM: { type: "skill", cost: 2, block: [11, 13], gains: { BLOCK_NEXT_TURN: [5, 7] } },
  GLOW: { type: "skill", cost: 1, gains: { DRAW_CARDS_NEXT_TURN: 1 }, gainStars: [1, 2], draw: 1 },
  GUARDS: {
    type: "skill",
    cost: 2,
    exhaust: true,
    after: ({ fight, card }) =>
      transform(
        fight,
        "hand",
        selectUpTo(fight, fight.hand, HAND_LIMIT, "transform"),
        newCard("MINION_SACRIFICE", card.upgraded),
      ),
  },
  GUIDING_STAR: { type: "attack", cost: 1, stars: 1, damage: [12, 13], gains: { DRAW_CARDS_NEXT_TURN: [2, 3] } },
  HEAVENLY_DRILL: {
    type: "attack",
    cost: "X",
    damage: [8, 10],
    hits: ({ x }) => (x >= 4 ? 2 * x : x),
  },
  HEGEMONY: { type: "attack", cost: 2, damage: [15, 18], gains: { ENERGY_NEXT_TURN: [2, 3] } },
  HEIRLOOM_HAMMER: {
    type: "attack",
    cost: 2,
    damage: [20, 25],
    after: ({ fight }) => {
      for (const card of select(fight, fight.hand.filter(isColourless), 1, "take")) addCard(fight, "hand", card);
    },
  },
  HIDDEN_CACHE: { type: "skill", cost: 1, gains: { STAR_NEXT_TURN: [3, 4] }, gainStars: 1 },
  I_AM_INVINCIBLE: {
    type: "skill",
    cost: 1,
    block: [10, 13],
    whenTurnEnds: (fight, card, pile) => {
      if (pile !== "draw" || fight.draw[topOfDraw(fight)] !== card) return;
      takeFrom(fight, pile, card);
      autoPlay(fight, card);
    },
  },
  KINGLY_KICK: {
    type: "attack",
    cost: 4,
    damage: [27, 35],
    whenDrawn: (_fight, card) => alter(card, { cost: Math.max(0, Number(card.cost) - 1) }),
  },
  KINGLY_PUNCH: {
    type: "attack",
    cost: 1,
    damage: [8, 10],
    n: [4, 6],
    whenDrawn: (_fight, card) => alter(card, { damage: card.damage + card.n }),
  },
  KNOCKOUT_BLOW: {
    type: "attack",
    cost: 3,
    damage: [30, 38],
    after: (cast) => killed(cast) && gainStars(cast.fight, 5),
  },
  KNOW_THY_PLACE: {
    type: "skill",
    cost: 0,
    target: "enemy",
    exhaust: [true, false],
    applies: { WEAK: 1, VULNERABLE: 1 },
  },
  LUNAR_BLAST: {
    type: "attack",
    cost: 0,
    damage: [4, 5],
    hits: ({ fight }) => fight.thisTurn.skills,
  },
  MAKE_IT_SO: {
    type: "attack",
    cost: 0,
    damage: [6, 9],
    returnsAfter: ({ fight, card }) => isSkill(card) && fight.thisTurn.skills % 3 === 0,
  },
  MANIFEST_AUTHORITY: {
    type: "skill",
    cost: 1,
    block: [7, 8],
    after: ({ fight, card }) => addRandomCard(fight, { pools: ["COLORLESS"], upgraded: card.upgraded }),
  },
  METEOR_SHOWER: {
    type: "attack",
    cost: 0,
    stars: 2,
    target: "all",
    damage: [14, 21],
    applies: { WEAK: 2, VULNERABLE: 2 },
  },
  MONARCHS_GAZE: { type: "power", cost: [2, 1], gains: { MONARCHS_GAZE: 1 } },
  MONOLOGUE: { type: "skill", cost: 0, retain: [false, true], gains: { MONOLOGUE: 1 } },
  NEUTRON_AEGIS: { type: "power", cost: 1, stars: 5, gains: { PLATING: [8, 11] } },
  ORBIT: { type: "power", cost: [2, 1], gains: { ORBIT: 1 } },
  PALE_BLUE_DOT: { type: "power", cost: 1, gains: { PALE_BLUE_DOT: [1, 2] } },
  PARRY: { type: "power", cost: 1, gains: { PARRY: [10, 14] } },
  PARTICLE_WALL: { type: "skill", cost: 0, stars: 2, block: [9, 12], after: goesTo("hand") },
  PATTER: { type: "skill", cost: 1, block: [8, 10], gains: { VIGOR: [2, 3] } },
  PHOTON_CUT: { type: "attack", cost: 1, damage: [10, 13], draw: [1, 2], after: putBackFrom("hand") },
  PILLAR_OF_CREATION: { type: "power", cost: 1, gains: { PILLAR_OF_CREATION: [2, 3] } },
  PROPHESIZE: { type: "skill", cost: 2, draw: [6, 9] },
  QUASAR: {
    type: "skill",
    cost: 0,
    stars: 2,
    after: ({ fight, card }) => addRandomCard(fight, { pools: ["COLORLESS"], upgraded: card.upgraded, offered: 3 }),
  },
  RADIATE: { type: "attack", cost: 0, target: "all", damage: [3, 4], hits: ({ fight }) => fight.thisTurn.starsGained },
  REFINE_BLADE: { type: "skill", cost: 1, gains: { ENERGY_NEXT_TURN: 1 }, forge: [8, 12] },
  REFLECT: { type: "skill", cost: 1, stars: 3, block: [15, 20], gains: { REFLECT: 1 } },
  RESONANCE: {
    type: "skill",
    cost: 1,
    stars: 2,
    target: "all",
    applies: { STRENGTH: -1 },
    gains: { STRENGTH: [1, 2] },
  },
  ROYALTIES: { type: "power", cost: 1, gains: { ROYALTIES: [30, 40] } },
  ROYAL_GAMBLE: { type: "skill", cost: 0, stars: 5, exhaust: true, retain: [false, true], gainStars: 9 },
  SEEKING_EDGE: { type: "power", cost: 1, gains: { SEEKING_EDGE: 1 }, forge: [7, 11] },
  SEVEN_STARS: { type: "attack", cost: [2, 1], stars: 7, target: "all", damage: 7, hits: 7 },
  SHINING_STRIKE: { type: "attack", cost: 1, damage: [8, 11], gainStars: 2, after: goesTo("drawTop") },
  SOLAR_STRIKE: { type: "attack", cost: 1, damage: [9, 10], gainStars: [1, 2] },
  SPECTRUM_SHIFT: { type: "power", cost: [2, 1], gains: { SPECTRUM_SHIFT: 1 } },
  SPOILS_OF_BATTLE: { type: "skill", cost: 1, forge: [6, 9], draw: 2 },
  STARDUST: { type: "attack", cost: 0, stars: "X", target: "random", damage: [5, 7], hits: "X" },
  SUMMON_FORTH: {
    type: "skill",
    cost: 1,
    before: ({ fight }) => {
      for (const pile of ["draw", "discard", "exhaust"] as const) moveToHand(fight, pile, fight[pile].filter(isBlade));
    },
    forge: [8, 11],
  },
  SUPERMASSIVE: {
    type: "attack",
    cost: 1,
    damage: 5,
    n: [3, 4],
    extraDamage: ({ fight, n }) => n * fight.thisCombat.created,
  },
  SWORD_SAGE: { type: "power", cost: [2, 1], gains: { SWORD_SAGE: 1 } },
  TERRAFORMING: { type: "skill", cost: 1, gains: { VIGOR: [7, 10] } },
  THE_SEALED_THRONE: { type: "power", cost: [1, 0], stars: 3, gains: { THE_SEALED_THRONE: 1 } },
  THE_SMITH: { type: "skill", cost: 1, stars: 4, forge: [30, 40] },
  TYRANNY: { type: "power", cost: 1, innate: [false, true], gains: { TYRANNY: 1 } },
  VOID_FORM: {
    type: "power",
    cost: 3,
    ethereal: [true, false],
    gains: { VOID_FORM: 2 },
    after: ({ fight }) => {
      fight.turnOver = true;
    },
  },
  WROUGHT_IN_WAR: { type: "attack", cost: 1, damage: [7, 9], forge: [7, 9] },
} satisfies Record<string, CardRules>;
