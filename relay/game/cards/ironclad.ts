// A pair is [base, upgraded].
import { alter, type CardRules, isAttack, isStrike } from "../fight/card.ts";
import { pickCardsAtRandom, select } from "../fight/context.ts";
import { applyDebuff, applyPower, changeMaxHp, gainCardBlock, gainEnergy, gainPower, heal } from "../fight/effects.ts";
import { power } from "../fight/held.ts";
import { changeCards, draw, exhaust, transform } from "../fight/piles.ts";
import { canUpgrade, newCard, upgrade } from "../fight/rows.ts";
import { allCards, HAND_LIMIT } from "../fight/state.ts";
import { copyToDiscard, fatal, onTarget, playFromTop, playIfExhausted, putBackFrom, vulnerableOf } from "./common.ts";
import { addRandomCard } from "./random.ts";

const exhaustAtRandom: CardRules["after"] = ({ fight }) =>
  exhaust(fight, pickCardsAtRandom(fight, fight.hand, 1), "hand");

export const ironclad = {
  STRIKE_IRONCLAD: { type: "attack", cost: 1, damage: [6, 9] },
  DEFEND_IRONCLAD: { type: "skill", cost: 1, block: [5, 8] },
  BASH: { type: "attack", cost: 2, damage: [8, 10], applies: { VULNERABLE: [2, 3] } },

  AGGRESSION: { type: "power", cost: 1, innate: [false, true], gains: { AGGRESSION: 1 } },
  ANGER: { type: "attack", cost: 0, damage: [6, 8], after: copyToDiscard },
  ARMAMENTS: {
    type: "skill",
    cost: 1,
    block: 5,
    after: ({ fight, card }) => {
      const plain = fight.hand.filter(canUpgrade);
      const chosen = card.upgraded ? plain : select(fight, plain, 1, "upgrade");
      changeCards(fight, ["hand"], (held) => (chosen.includes(held) ? upgrade(held) : held));
    },
  },
  ASHEN_STRIKE: {
    type: "attack",
    cost: 1,
    damage: 6,
    n: [3, 4],
    extraDamage: ({ fight, n }) => n * fight.exhaust.length,
  },
  BARRICADE: { type: "power", cost: [3, 2], gains: { BARRICADE: 1 } },
  BATTLE_TRANCE: { type: "skill", cost: 0, draw: [3, 4], after: ({ fight }) => gainPower(fight, "NO_DRAW", 1) },
  BLOODLETTING: { type: "skill", cost: 0, loseHp: 3, energy: [2, 3] },
  BLOOD_WALL: { type: "skill", cost: 2, loseHp: 2, block: [16, 20] },
  BLUDGEON: { type: "attack", cost: 3, damage: [32, 42] },
  BODY_SLAM: { type: "attack", cost: [1, 0], extraDamage: ({ fight }) => fight.player.block },
  BRAND: { type: "skill", cost: 0, loseHp: 1, gains: { STRENGTH: [1, 2] }, exhausts: 1 },
  BREAK: { type: "attack", cost: 1, damage: [20, 30], applies: { VULNERABLE: [5, 7] } },
  BREAKTHROUGH: { type: "attack", cost: 1, target: "all", loseHp: 1, damage: [9, 13] },
  BULLY: {
    type: "attack",
    cost: 0,
    damage: 4,
    n: [2, 3],
    extraDamage: (cast) => cast.n * vulnerableOf(cast),
  },
  BURNING_PACT: {
    type: "skill",
    cost: 1,
    before: ({ fight }) => exhaust(fight, select(fight, fight.hand, 1, "exhaust"), "hand"),
    draw: [2, 3],
  },
  CASCADE: {
    type: "skill",
    cost: "X",
    n: [0, 1],
    after: ({ fight, x, n }) => playFromTop(fight, x + n),
  },
  CINDER: { type: "attack", cost: 2, damage: [18, 24], after: exhaustAtRandom },
  COLOSSUS: { type: "skill", cost: 1, block: [4, 7], gains: { COLOSSUS: 1 } },
  CONFLAGRATION: { type: "attack", cost: 1, target: "all", damage: 2, hits: [4, 5] },
  CORRUPTION: { type: "power", cost: [3, 2], gains: { CORRUPTION: 1 } },
  CRIMSON_MANTLE: { type: "power", cost: 1, gains: { CRIMSON_MANTLE: [7, 10] } },
  CRUELTY: { type: "power", cost: 1, gains: { CRUELTY: [25, 50] } },
  DARK_EMBRACE: { type: "power", cost: [2, 1], gains: { DARK_EMBRACE: 1 } },
  DEMON_FORM: { type: "power", cost: 3, gains: { DEMON_FORM: [3, 4] } },
  DISMANTLE: {
    type: "attack",
    cost: 1,
    damage: [8, 10],
    hits: (cast) => (vulnerableOf(cast) ? 2 : 1),
  },
  DOMINATE: {
    type: "skill",
    cost: 1,
    target: "enemy",
    exhaust: true,
    applies: { VULNERABLE: [1, 2] },
    after: (cast) => gainPower(cast.fight, "STRENGTH", vulnerableOf(cast)),
  },
  DRUM_OF_BATTLE: {
    type: "skill",
    cost: 1,
    draw: 2,
    n: [2, 3],
    whenExhausted: (fight, card) => gainEnergy(fight, card.n),
  },
  EVIL_EYE: {
    type: "skill",
    cost: 1,
    block: [8, 11],
    after: (cast) => cast.fight.thisTurn.exhausted > 0 && gainCardBlock(cast, cast.card.block),
  },
  EXPECT_A_FIGHT: {
    type: "skill",
    cost: 3,
    block: [15, 16],
    n: [5, 8],
    extraBlock: ({ fight, n }) => n * Math.max(0, power(fight.player, "STRENGTH")),
  },
  FEED: {
    type: "attack",
    cost: 1,
    exhaust: true,
    damage: [10, 12],
    n: [3, 4],
    after: (cast) => fatal(cast) && changeMaxHp(cast.fight, cast.n),
  },
  FEEL_NO_PAIN: { type: "power", cost: 1, gains: { FEEL_NO_PAIN: [3, 4] } },
  FIEND_FIRE: {
    type: "attack",
    cost: 2,
    exhaust: true,
    before: (cast) => {
      cast.x = cast.fight.hand.length;
      exhaust(cast.fight, cast.fight.hand, "hand");
    },
    damage: [7, 10],
    hits: "X",
  },
  FIGHT_ME: {
    type: "attack",
    cost: 2,
    damage: [5, 6],
    hits: 2,
    gains: { STRENGTH: [3, 4] },
    after: onTarget((enemy, { fight }) => applyPower(fight, enemy, "STRENGTH", 1)),
  },
  FLAME_BARRIER: { type: "skill", cost: 2, block: [12, 16], gains: { FLAME_BARRIER: [4, 6] } },
  FORGOTTEN_RITUAL: { type: "skill", cost: 1, exhaust: true, energy: [3, 4] },
  HAVOC: {
    type: "skill",
    cost: [1, 0],
    after: ({ fight }) => playFromTop(fight, 1, "exhaust"),
  },
  HEADBUTT: { type: "attack", cost: 1, damage: [9, 12], after: putBackFrom("discard") },
  HELLRAISER: { type: "power", cost: [2, 1], gains: { HELLRAISER: 1 } },
  HEMOKINESIS: { type: "attack", cost: 1, loseHp: 2, damage: [15, 20] },
  HOWL_FROM_BEYOND: { type: "attack", cost: 3, target: "all", damage: [18, 24], whenTurnEnds: playIfExhausted },
  IMPERVIOUS: { type: "skill", cost: 2, exhaust: true, block: [30, 40] },
  INFERNAL_BLADE: {
    type: "skill",
    cost: [1, 0],
    exhaust: true,
    after: ({ fight }) => addRandomCard(fight, { fits: isAttack, changes: { free: true } }),
  },
  INFERNO: { type: "power", cost: 1, gains: { INFERNO: [6, 9] } },
  INFLAME: { type: "power", cost: 1, gains: { STRENGTH: [2, 3] } },
  IRON_WAVE: { type: "attack", cost: 1, block: [5, 7], damage: [5, 7] },
  JUGGERNAUT: { type: "power", cost: 2, gains: { JUGGERNAUT: [5, 7] } },
  JUGGLING: { type: "power", cost: 1, innate: [false, true], gains: { JUGGLING: 1 } },
  MANGLE: { type: "attack", cost: 3, damage: [20, 26], applies: { MANGLE: [10, 15] } },
  MOLTEN_FIST: {
    type: "attack",
    cost: 1,
    exhaust: true,
    damage: [10, 14],
    after: onTarget((enemy, cast) => applyDebuff(cast.fight, enemy, "VULNERABLE", vulnerableOf(cast))),
  },
  NOT_YET: {
    type: "skill",
    cost: 2,
    exhaust: true,
    n: [10, 13],
    after: ({ fight, n }) => heal(fight, fight.player, n),
  },
  OFFERING: { type: "skill", cost: 0, exhaust: true, loseHp: 6, energy: 2, draw: [3, 5] },
  ONE_TWO_PUNCH: { type: "skill", cost: 1, gains: { ONE_TWO_PUNCH: [1, 2] } },
  PACTS_END: {
    type: "attack",
    cost: 0,
    target: "all",
    damage: [18, 24],
    hits: ({ fight }) => (fight.exhaust.length >= 3 ? 1 : 0),
  },
  PERFECTED_STRIKE: {
    type: "attack",
    cost: 2,
    damage: 6,
    n: [2, 3],
    extraDamage: ({ fight, n }) => n * (1 + allCards(fight).filter(isStrike).length),
  },
  PILLAGE: {
    type: "attack",
    cost: 1,
    damage: [6, 9],
    after: ({ fight }) => {
      for (let i = 0; i < HAND_LIMIT && draw(fight, 1).some(isAttack); i++);
    },
  },
  POMMEL_STRIKE: { type: "attack", cost: 1, damage: [9, 10], draw: [1, 2] },
  PRIMAL_FORCE: {
    type: "skill",
    cost: 0,
    after: ({ fight, card }) =>
      transform(fight, "hand", fight.hand.filter(isAttack), newCard("GIANT_ROCK", card.upgraded)),
  },
  PYRE: { type: "power", cost: 2, gains: { PYRE: [1, 2] } },
  RAGE: { type: "skill", cost: 0, gains: { RAGE: [3, 5] } },
  RAMPAGE: {
    type: "attack",
    cost: 1,
    damage: 10,
    n: [5, 10],
    after: (cast) => {
      cast.card = alter(cast.card, { damage: cast.card.damage + cast.n });
    },
  },
  RUPTURE: { type: "power", cost: 1, gains: { RUPTURE: [1, 2] } },
  SECOND_WIND: {
    type: "skill",
    cost: 1,
    block: [5, 7],
    blocks: ({ fight }) => {
      const cards = fight.hand.filter((card) => !isAttack(card));
      exhaust(fight, cards, "hand");
      return cards.length;
    },
  },
  SETUP_STRIKE: { type: "attack", cost: 1, damage: [7, 9], gains: { SETUP_STRIKE: [3, 4] } },
  SHRUG_IT_OFF: { type: "skill", cost: 1, block: [8, 11], draw: 1 },
  SPITE: { type: "attack", cost: 0, damage: 5, n: [2, 3], hits: ({ fight, n }) => (fight.thisTurn.hpLost > 0 ? n : 1) },
  STAMPEDE: { type: "power", cost: [2, 1], gains: { STAMPEDE: 1 } },
  STOKE: {
    type: "skill",
    cost: 1,
    after: ({ fight, card }) => {
      const { hand } = fight;
      exhaust(fight, hand, "hand");
      for (const _ of hand) addRandomCard(fight, { upgraded: card.upgraded });
    },
  },
  STOMP: { type: "attack", cost: 3, target: "all", discount: (fight) => fight.thisTurn.attacks, damage: [12, 15] },
  STONE_ARMOR: { type: "power", cost: 1, gains: { PLATING: [4, 6] } },
  SWORD_BOOMERANG: { type: "attack", cost: 1, target: "random", damage: 3, hits: [3, 4] },
  TAUNT: { type: "skill", cost: 1, target: "enemy", block: [6, 7], applies: { VULNERABLE: [1, 2] } },
  TEAR_ASUNDER: {
    type: "attack",
    cost: 2,
    damage: [5, 7],
    hits: ({ fight }) => 1 + fight.thisCombat.hpLosses,
  },
  THRASH: {
    type: "attack",
    cost: 1,
    damage: [4, 6],
    hits: 2,
    after: (cast) => {
      const eaten = pickCardsAtRandom(cast.fight, cast.fight.hand.filter(isAttack), 1);
      exhaust(cast.fight, eaten, "hand");
      cast.card = alter(cast.card, { damage: cast.card.damage + (eaten[0]?.damage ?? 0) });
    },
  },
  THUNDERCLAP: { type: "attack", cost: 1, target: "all", damage: [4, 7], applies: { VULNERABLE: 1 } },
  TREMBLE: { type: "skill", cost: 1, target: "enemy", exhaust: true, applies: { VULNERABLE: [3, 4] } },
  TRUE_GRIT: {
    type: "skill",
    cost: 1,
    block: [7, 9],
    after: (cast) =>
      cast.card.upgraded
        ? exhaust(cast.fight, select(cast.fight, cast.fight.hand, 1, "exhaust"), "hand")
        : exhaustAtRandom(cast),
  },
  TWIN_STRIKE: { type: "attack", cost: 1, damage: [5, 7], hits: 2 },
  UNMOVABLE: { type: "power", cost: [2, 1], gains: { UNMOVABLE: 1 } },
  UNRELENTING: { type: "attack", cost: 2, damage: [14, 20], gains: { FREE_ATTACK: 1 } },
  UPPERCUT: { type: "attack", cost: 2, damage: 13, applies: { WEAK: [1, 2], VULNERABLE: [1, 2] } },
  VICIOUS: { type: "power", cost: 1, gains: { VICIOUS: [1, 2] } },
  WHIRLWIND: { type: "attack", cost: "X", target: "all", damage: [5, 8], hits: "X" },
} satisfies Record<string, CardRules>;
