// Colourless cards, and those that only events and Ancients give. A pair is [base, upgraded].
import { CHARACTERS } from "../characters.ts";
import { alter, type CardRules, isAttack, isJunk, isPower, isSkill } from "../fight/card.ts";
import { pickCardsAtRandom, select, selectUpTo } from "../fight/context.ts";
import { hurt } from "../fight/damage.ts";
import { changeMaxHp, gainBlock, gainCardBlock, gainEnergy, gainPower } from "../fight/effects.ts";
import { newPower } from "../fight/held.ts";
import { stun } from "../fight/moves.ts";
import { addCard, changeCards, draw, exhaust, moveToHand } from "../fight/piles.ts";
import { traitsOf, upgrade } from "../fight/rows.ts";
import { type Fight, HAND_LIMIT, PILES } from "../fight/state.ts";
import { gainRandomPotion } from "../potion-pools.ts";
import {
  debuffsOn,
  fatal,
  fetchFrom,
  freeForCombat,
  type Hook,
  onTarget,
  playAtRandom,
  putBackFrom,
  sharpenCopies,
} from "./common.ts";
import { madScience } from "./mad-science.ts";
import { rarityOf } from "./pools.ts";
import { addRandomCard } from "./random.ts";

type Wanted = Parameters<typeof addRandomCard>[1];

function discover(wanted: Wanted): Hook {
  return ({ fight }) => addRandomCard(fight, { ...wanted, changes: { free: true } });
}

/** Adds `cards` random cards. */
function addSeveral(wanted: Wanted): Hook {
  return ({ fight, card }) => {
    for (let i = 0; i < Math.min(card.cards, HAND_LIMIT); i++) addRandomCard(fight, wanted);
  };
}

/** For a power of which each copy keeps its own count. */
function gainAnother({ player }: Fight, id: string, n: number, counter: number): void {
  player.powers = [...player.powers, newPower(id, n, counter)];
}

export const colourless = {
  ALCHEMIZE: { type: "skill", cost: [1, 0], exhaust: true, after: ({ fight }) => gainRandomPotion(fight) },
  ANOINTED: {
    type: "skill",
    cost: 1,
    exhaust: true,
    retain: [false, true],
    after: ({ fight }) => {
      const rares = fight.draw.filter(({ id }) => rarityOf(id) === "rare");
      moveToHand(fight, "draw", pickCardsAtRandom(fight, rares, HAND_LIMIT - fight.hand.length));
    },
  },
  AUTOMATION: { type: "power", cost: [1, 0], gains: { AUTOMATION: 1 } },
  BEAT_DOWN: {
    type: "skill",
    cost: 3,
    target: "random",
    cards: [3, 4],
    after: ({ fight, card }) => playAtRandom(fight, "discard", card.cards, isAttack),
  },
  BOLAS: { type: "attack", cost: 0, damage: [3, 4], boomerang: true },
  CALAMITY: { type: "power", cost: [3, 2], gains: { CALAMITY: 1 } },
  CATASTROPHE: {
    type: "skill",
    cost: 2,
    cards: [2, 3],
    after: ({ fight, card }) => playAtRandom(fight, "draw", card.cards, (other) => !other.unplayable),
  },
  DARK_SHACKLES: {
    type: "skill",
    cost: 0,
    target: "enemy",
    exhaust: true,
    applies: { DARK_SHACKLES: [9, 15] },
  },
  DISCOVERY: {
    type: "skill",
    cost: 1,
    exhaust: [true, false],
    after: discover({ offered: 3 }),
  },
  DRAMATIC_ENTRANCE: { type: "attack", cost: 0, target: "all", exhaust: true, innate: true, damage: [11, 15] },
  ENTROPY: { type: "power", cost: 1, innate: [false, true], gains: { ENTROPY: 1 } },
  EQUILIBRIUM: { type: "skill", cost: 2, block: [13, 16], gains: { RETAIN_HAND: 1 } },
  ETERNAL_ARMOR: { type: "power", cost: 3, gains: { PLATING: [9, 12] } },
  FASTEN: { type: "power", cost: 1, gains: { FASTEN: [4, 6] } },
  FINESSE: { type: "skill", cost: 0, block: [4, 7], draw: 1 },
  FISTICUFFS: {
    type: "attack",
    cost: 1,
    damage: [7, 9],
    // An enchantment's block comes with the rest, after the hit.
    blocks: () => 0,
    after: (cast) => gainCardBlock(cast, cast.card.block + cast.dealt),
  },
  FLASH_OF_STEEL: { type: "attack", cost: 0, damage: [5, 8], draw: 1 },
  GOLD_AXE: {
    type: "attack",
    cost: 1,
    retain: [false, true],
    extraDamage: ({ fight }) => fight.thisCombat.cards,
  },
  HAND_OF_GREED: {
    type: "attack",
    cost: 2,
    damage: [20, 25],
    n: [20, 25],
    after: (cast) => {
      if (fatal(cast)) cast.fight.gold += cast.n;
    },
  },
  HIDDEN_GEM: {
    type: "skill",
    cost: 1,
    n: [2, 3],
    after: ({ fight, n }) => {
      const picked = pickCardsAtRandom(
        fight,
        fight.draw.filter((card) => !isJunk(card) && card.replay === 0),
        1,
      );
      changeCards(fight, ["draw"], (card) => (picked.includes(card) ? alter(card, { replay: n }) : card));
    },
  },
  IMPATIENCE: {
    type: "skill",
    cost: 0,
    cards: [2, 3],
    after: ({ fight, card }) => !fight.hand.some(isAttack) && draw(fight, card.cards),
  },
  JACKPOT: {
    type: "attack",
    cost: 3,
    damage: [25, 30],
    cards: 3,
    after: (cast) => addSeveral({ fits: (card) => card.cost === 0, upgraded: cast.card.upgraded })(cast),
  },
  JACK_OF_ALL_TRADES: {
    type: "skill",
    cost: 0,
    exhaust: true,
    cards: [1, 2],
    after: addSeveral({ pools: ["COLORLESS"] }),
  },
  MASTER_OF_STRATEGY: { type: "skill", cost: 0, exhaust: true, draw: [3, 4] },
  MAYHEM: { type: "power", cost: [2, 1], gains: { MAYHEM: 1 } },
  MIND_BLAST: {
    type: "attack",
    cost: [1, 0],
    innate: true,
    extraDamage: ({ fight }) => fight.draw.length,
  },
  NOSTALGIA: { type: "power", cost: [1, 0], gains: { NOSTALGIA: 1 } },
  OMNISLICE: {
    type: "attack",
    cost: 0,
    damage: [8, 11],
    after: ({ fight, target, dealt }) => {
      for (const enemy of fight.enemies) if (enemy !== target) hurt(fight, enemy, dealt);
    },
  },
  PANACHE: { type: "power", cost: 0, gains: { PANACHE: [10, 14] } },
  PANIC_BUTTON: { type: "skill", cost: 0, exhaust: true, block: [30, 40], gains: { NO_BLOCK: 2 } },
  PREP_TIME: { type: "power", cost: 1, gains: { PREP_TIME: [4, 6] } },
  PRODUCTION: { type: "skill", cost: 0, exhaust: true, energy: [2, 3] },
  PROLONG: {
    type: "skill",
    cost: 0,
    exhaust: [true, false],
    after: ({ fight }) => gainPower(fight, "BLOCK_NEXT_TURN", fight.player.block),
  },
  PROWESS: { type: "power", cost: 1, gains: { STRENGTH: [1, 2], DEXTERITY: [1, 2] } },
  PURITY: {
    type: "skill",
    cost: 0,
    exhaust: true,
    retain: true,
    cards: [3, 5],
    after: ({ fight, card }) => exhaust(fight, selectUpTo(fight, fight.hand, card.cards, "exhaust"), "hand"),
  },
  REND: {
    type: "attack",
    cost: 1,
    damage: [10, 12],
    n: [5, 8],
    // A temporary loss of Strength is one debuff, although it shows as two.
    extraDamage: ({ target, n }) => (target ? n * debuffsOn(target).filter((held) => !traitsOf(held).lends).length : 0),
  },
  RESTLESSNESS: {
    type: "skill",
    cost: 0,
    retain: true,
    n: [2, 3],
    after: ({ fight, n }) => {
      if (fight.hand.length > 0) return;
      draw(fight, n);
      gainEnergy(fight, n);
    },
  },
  ROLLING_BOULDER: { type: "power", cost: 3, gains: { ROLLING_BOULDER: [5, 10] } },
  SALVO: { type: "attack", cost: 1, damage: [12, 16], gains: { RETAIN_HAND: 1 } },
  SCRAWL: {
    type: "skill",
    cost: 1,
    exhaust: true,
    retain: [false, true],
    after: ({ fight }) => draw(fight, HAND_LIMIT),
  },
  SECRET_TECHNIQUE: { type: "skill", cost: 0, exhaust: [true, false], after: fetchFrom("draw", 1, isSkill) },
  SECRET_WEAPON: { type: "skill", cost: 0, exhaust: [true, false], after: fetchFrom("draw", 1, isAttack) },
  SEEKER_STRIKE: {
    type: "attack",
    cost: 1,
    damage: [9, 12],
    after: ({ fight }) => moveToHand(fight, "draw", select(fight, pickCardsAtRandom(fight, fight.draw, 3), 1, "take")),
  },
  SHOCKWAVE: { type: "skill", cost: 2, target: "all", exhaust: true, applies: { WEAK: [3, 5], VULNERABLE: [3, 5] } },
  SPLASH: {
    type: "skill",
    cost: 1,
    after: (cast) =>
      discover({
        pools: Object.keys(CHARACTERS).filter((other) => other !== cast.fight.character),
        fits: isAttack,
        upgraded: cast.card.upgraded,
        offered: 3,
      })(cast),
  },
  STRATAGEM: { type: "power", cost: [1, 0], gains: { STRATAGEM: 1 } },
  THE_BOMB: { type: "skill", cost: 2, n: [40, 50], after: ({ fight, n }) => gainAnother(fight, "THE_BOMB", 3, n) },
  THE_GAMBIT: { type: "skill", cost: 0, block: [50, 75], gains: { THE_GAMBIT: 1 } },
  THINKING_AHEAD: { type: "skill", cost: 0, exhaust: [true, false], draw: 2, after: putBackFrom("hand") },
  THRUMMING_HATCHET: { type: "attack", cost: 1, damage: [11, 14], boomerang: true },
  ULTIMATE_DEFEND: { type: "skill", cost: 1, block: [11, 15] },
  ULTIMATE_STRIKE: { type: "attack", cost: 1, damage: [14, 20] },
  VOLLEY: { type: "attack", cost: "X", target: "random", damage: [10, 14], hits: "X" },
} satisfies Record<string, CardRules>;

export const eventCards = {
  ABUNDANCE: { type: "skill", cost: 1, exhaust: true, after: discover({ fits: isPower, offered: 3 }) },
  APOTHEOSIS: {
    type: "skill",
    cost: [2, 1],
    exhaust: true,
    innate: true,
    after: ({ fight }) => changeCards(fight, PILES, upgrade),
  },
  APPARITION: {
    type: "skill",
    cost: 1,
    exhaust: true,
    ethereal: [true, false],
    gains: { INTANGIBLE: 1 },
  },
  BRIGHTEST_FLAME: {
    type: "skill",
    cost: 0,
    energy: [2, 3],
    draw: [2, 3],
    after: ({ fight }) => changeMaxHp(fight, -2),
  },
  BYRD_SWOOP: { type: "attack", cost: 0, damage: [14, 18] },
  CALTROPS: { type: "power", cost: 1, gains: { THORNS: [3, 5] } },
  CLASH: {
    type: "attack",
    cost: 0,
    playable: (fight) => fight.hand.every(isAttack),
    damage: [14, 18],
  },
  DISTRACTION: { type: "skill", cost: [1, 0], exhaust: true, after: discover({ fits: isSkill }) },
  DUAL_WIELD: {
    type: "skill",
    cost: 1,
    cards: [1, 2],
    after: ({ fight, card }) => {
      const options = fight.hand.filter((held) => isAttack(held) || isPower(held));
      for (const chosen of select(fight, options, 1, "take"))
        addCard(fight, "hand", chosen, Math.min(card.cards, HAND_LIMIT));
    },
  },
  ENLIGHTENMENT: {
    type: "skill",
    cost: 0,
    exhaust: true,
    after: ({ fight, card: { upgraded } }) =>
      changeCards(fight, ["hand"], (card) =>
        card.cost !== "X" && card.cost > 1 ? alter(card, upgraded ? { cost: 1 } : { turnCost: 1 }) : card,
      ),
  },
  ENTRENCH: {
    type: "skill",
    cost: [2, 1],
    after: ({ fight }) => gainBlock(fight, fight.player.block),
  },
  EXTERMINATE: { type: "attack", cost: 1, target: "all", damage: [3, 4], hits: 4 },
  FEEDING_FRENZY: { type: "skill", cost: 0, gains: { FEEDING_FRENZY: [5, 7] } },
  HELLO_WORLD: { type: "power", cost: 1, innate: [false, true], gains: { HELLO_WORLD: 1 } },
  MAD_SCIENCE: madScience,
  MAUL: { type: "attack", cost: 1, damage: [5, 6], hits: 2, n: [2, 3], after: sharpenCopies },
  METAMORPHOSIS: {
    type: "skill",
    cost: 2,
    exhaust: true,
    cards: [3, 5],
    after: addSeveral({ fits: isAttack, changes: freeForCombat, pile: "draw" }),
  },
  NEOWS_FURY: {
    type: "attack",
    cost: 1,
    exhaust: true,
    damage: [10, 14],
    cards: [2, 3],
    after: ({ fight, card }) => moveToHand(fight, "discard", pickCardsAtRandom(fight, fight.discard, card.cards)),
  },
  OUTMANEUVER: { type: "skill", cost: 1, gains: { ENERGY_NEXT_TURN: [2, 3] } },
  PECK: { type: "attack", cost: 1, damage: 2, hits: [3, 4] },
  REBOUND: { type: "attack", cost: 1, damage: [9, 12], gains: { REBOUND: 1 } },
  RELAX: {
    type: "skill",
    cost: 3,
    exhaust: true,
    block: [16, 18],
    gains: { DRAW_CARDS_NEXT_TURN: [2, 3], ENERGY_NEXT_TURN: [2, 3] },
  },
  RIP_AND_TEAR: { type: "attack", cost: 1, target: "random", damage: [7, 9], hits: 2 },
  SQUASH: { type: "attack", cost: 1, damage: [10, 12], applies: { VULNERABLE: [2, 3] } },
  STACK: {
    type: "skill",
    cost: 1,
    block: [0, 3],
    extraBlock: ({ fight }) => fight.discard.length,
  },
  TORIC_TOUGHNESS: {
    type: "skill",
    cost: 2,
    block: [5, 7],
    after: ({ fight, blocked }) => gainAnother(fight, "TORIC_TOUGHNESS", 2, blocked),
  },
  WHISTLE: { type: "attack", cost: 2, exhaust: true, damage: [33, 44], after: onTarget((enemy) => stun(enemy)) },
  WISH: { type: "skill", cost: 0, exhaust: true, retain: [false, true], after: fetchFrom("draw") },
} satisfies Record<string, CardRules>;
