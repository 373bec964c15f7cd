// Relics that act during a fight, after its first hand is drawn.
import { alter, type Card, isAttack, isPower, isShiv, isSkill, isStrike, upgrade } from "./card.ts";
import { hurtAll, hurtAtRandom } from "./damage.ts";
import { gainBlock, gainEnergy, gainPower, gainStars, heal, summon } from "./effects.ts";
import { addPower, type Fight, living } from "./fight.ts";
import type { Hooks } from "./hooks.ts";
import { runPassives } from "./orbs.ts";
import { addCard, addRandomCard, changeCards, draw, pickCardsAtRandom } from "./piles.ts";
import type { Yield } from "./planner/income.ts";

export interface Relic extends Hooks {
  yields?: Yield;
  /** It acts in a fight, and that is not modelled. */
  partial?: boolean;
}

/** The counter of a relic whose link does not report it. What would depend on it does not happen. */
export const UNKNOWN_COUNTER = -1;

type Effect = (fight: Fight) => unknown;

const block =
  (amount: number): Effect =>
  (fight) =>
    gainBlock(fight, amount);
const energy =
  (amount: number): Effect =>
  (fight) =>
    gainEnergy(fight, amount);
const onTurn = (turn: number, effect: Effect): Relic => ({
  turnStart: (fight) => fight.turn === turn && effect(fight),
});
const onPlaying = (fits: (card: Card) => boolean, effect: Effect): Relic => ({
  cardPlayed: (fight, _n, { card }) => fits(card) && effect(fight),
});
const everyThirdAttack = (effect: Effect): Relic =>
  onPlaying(isAttack, (fight) => fight.thisTurn.attacks % 3 === 0 && effect(fight));

function setCounter(fight: Fight, id: string, counter: number): void {
  fight.relics = new Map(fight.relics).set(id, counter);
}

/** Moves a counter on, and acts each time that it reaches `period`. */
function every(id: string, period: number, effect: Effect): Effect {
  return (fight) => {
    const counter = fight.relics.get(id) ?? UNKNOWN_COUNTER;
    if (counter === UNKNOWN_COUNTER) return;
    setCounter(fight, id, (counter + 1) % period);
    if (counter + 1 === period) effect(fight);
  };
}

/** Acts the first time in a fight. The counter marks it as spent. */
function once(id: string, effect: Effect): Effect {
  return (fight) => {
    if ((fight.relics.get(id) ?? 0) > 0) return;
    setCounter(fight, id, 1);
    effect(fight);
  };
}

/** Read by name, by the rules of damage, block, cards or the turn. */
const READ_BY_NAME = `BEATING_REMNANT CHEMICAL_X FAKE_ORICHALCUM GOLD_PLATED_CABLES HAND_DRILL ICE_CREAM INFUSED_CORE ORICHALCUM
PAPER_KRANE PAPER_PHROG RINGING_TRIANGLE RUNIC_PYRAMID SNECKO_SKULL STURDY_CLAMP THE_BOOT TUNGSTEN_ROD UNDYING_SIGIL VAMBRACE
GHOST_SEED VITRUVIAN_MINION`;

/** Acts as a turn starts, so the state that a link sends already shows it. */
const SEEN_AT_TURN_START = `BREAD FAKE_HAPPY_FLOWER HAPPY_FLOWER PAELS_FLESH PENDULUM POLLINOUS_CORE RING_OF_THE_DRAKE SPARKLING_ROUGE
SEAL_OF_GOLD TOASTY_MITTENS`;

const NOT_MODELLED = `BOOKMARK BOOK_REPAIR_KNIFE HISTORY_COURSE LIZARD_TAIL METRONOME MYSTIC_LIGHTER PAELS_EYE PAELS_LEGION
BELT_BUCKLE REPTILE_TRINKET RUINED_HELMET SNECKO_EYE UNSETTLING_LAMP`;

const rows = (ids: string, row: Relic): Record<string, Relic> =>
  Object.fromEntries(ids.split(/\s/).map((id) => [id, row]));

const TABLE: Record<string, Relic> = {
  ...rows(READ_BY_NAME, {}),
  ...rows(SEEN_AT_TURN_START, {}),
  ...rows(NOT_MODELLED, { partial: true }),
  ANCHOR: onTurn(1, block(10)),
  BONE_FLUTE: onPlaying((card) => card.rules.osty === true, block(2)),
  BOUND_PHYLACTERY: { turnStart: (fight) => summon(fight, 1), yields: { block: 1 } },
  BRILLIANT_SCARF: { makesFree: (fight) => fight.thisTurn.cards === 4 },
  BRIMSTONE: {
    turnStart: (fight) => {
      gainPower(fight, "STRENGTH", 2);
      for (const enemy of living(fight)) addPower(enemy, "STRENGTH", 1);
    },
    yields: { strength: 2 },
  },
  BURNING_STICKS: {
    cardExhausted: (fight, _n, card) =>
      isSkill(card) && once("BURNING_STICKS", () => addCard(fight, "hand", card))(fight),
  },
  CANDELABRA: onTurn(2, energy(2)),
  CAPTAINS_WHEEL: onTurn(3, block(18)),
  CENTENNIAL_PUZZLE: { hpLost: once("CENTENNIAL_PUZZLE", (fight) => draw(fight, 3)) },
  CHANDELIER: onTurn(3, energy(3)),
  CHARONS_ASHES: { cardExhausted: (fight) => hurtAll(fight, 3) },
  CLOAK_CLASP: { turnEnd: (fight) => gainBlock(fight, fight.hand.length) },
  CROSSBOW: {
    turnStart: (fight) => addRandomCard(fight, { fits: isAttack, changes: { free: true } }),
    yields: { damage: 10 },
  },
  DAUGHTER_OF_THE_WIND: onPlaying(isAttack, block(1)),
  DEMON_TONGUE: {
    hpLost: (fight, _n, loss) => fight.phase === "player" && fight.thisTurn.hpLost === loss && heal(fight.player, loss),
  },
  DIAMOND_DIADEM: onTurn(1, block(20)),
  EMOTION_CHIP: {
    hpLost: (fight) => setCounter(fight, "EMOTION_CHIP", 1),
    turnStart: (fight, n) => {
      if (n > 0) runPassives(fight, "end");
      setCounter(fight, "EMOTION_CHIP", 0);
    },
  },
  FAKE_ANCHOR: onTurn(1, block(4)),
  FAKE_STRIKE_DUMMY: { extraDamage: (_fight, _n, { card }) => isStrike(card) },
  FIDDLE: { extraDraw: () => 2, yields: { draw: 2 } },
  FORGOTTEN_SOUL: { cardExhausted: (fight) => hurtAtRandom(fight, 1) },
  GALACTIC_DUST: {
    starsSpent: (fight, _n, stars) => {
      for (let i = 0; i < Math.min(stars, 100); i++) every("GALACTIC_DUST", 10, block(10))(fight);
    },
  },
  GAME_PIECE: onPlaying(isPower, (fight) => draw(fight, 1)),
  GREMLIN_HORN: {
    enemyDied: (fight) => {
      gainEnergy(fight, 1);
      draw(fight, 1);
    },
  },
  HELICAL_DART: onPlaying(isShiv, (fight) => gainPower(fight, "HELICAL_DART", 1)),
  HORN_CLEAT: onTurn(2, block(14)),
  INTIMIDATING_HELMET: { cardPlayed: (fight, _n, cast) => cast.energySpent >= 2 && gainBlock(fight, 4) },
  IRON_CLUB: { cardPlayed: every("IRON_CLUB", 4, (fight) => draw(fight, 1)) },
  IVORY_TILE: { cardPlayed: (fight, _n, cast) => cast.energySpent >= 3 && gainEnergy(fight, 1) },
  JOSS_PAPER: { cardExhausted: every("JOSS_PAPER", 5, (fight) => draw(fight, 1)) },
  KUNAI: everyThirdAttack((fight) => gainPower(fight, "DEXTERITY", 1)),
  KUSARIGAMA: everyThirdAttack((fight) => hurtAtRandom(fight, 6)),
  LETTER_OPENER: onPlaying(isSkill, (fight) => fight.thisTurn.skills % 3 === 0 && hurtAll(fight, 5)),
  LOST_WISP: onPlaying(isPower, (fight) => hurtAll(fight, 8)),
  LUNAR_PASTRY: { turnEnd: (fight) => gainStars(fight, 1) },
  MERCURY_HOURGLASS: { turnStart: (fight) => hurtAll(fight, 3), yields: { sweep: 3 } },
  MINIATURE_CANNON: { extraDamage: (_fight, _n, { card }) => (card.upgraded ? 3 : 0) },
  MINI_REGENT: {
    starsSpent: (fight, _n, stars) => fight.thisTurn.starsSpent === stars && gainPower(fight, "STRENGTH", 1),
  },
  MR_STRUGGLES: { turnStart: (fight) => hurtAll(fight, fight.turn), yields: { sweep: 4 } },
  MUMMIFIED_HAND: onPlaying(isPower, (fight) => {
    const picked = pickCardsAtRandom(
      fight,
      fight.hand.filter((card) => card.cost !== 0 && !card.free),
      1,
    );
    changeCards(fight, ["hand"], (card) => (picked.includes(card) ? alter(card, { free: true }) : card));
  }),
  MUSIC_BOX: {
    cardPlayed: (fight, _n, { card }) =>
      isAttack(card) && fight.thisTurn.attacks === 1 && addCard(fight, "hand", alter(card, { ethereal: true })),
  },
  NUNCHAKU: onPlaying(isAttack, every("NUNCHAKU", 10, energy(1))),
  ORNAMENTAL_FAN: everyThirdAttack(block(4)),
  PAELS_BLOOD: { extraDraw: () => 1, yields: { draw: 1 } },
  PAELS_TEARS: { turnEnd: (fight) => fight.energy > 0 && gainPower(fight, "ENERGY_NEXT_TURN", 2) },
  PARRYING_SHIELD: { turnEnd: (fight) => fight.player.block >= 10 && hurtAtRandom(fight, 6) },
  PEN_NIB: onPlaying(
    isAttack,
    every("PEN_NIB", 10, () => 0),
  ),
  PERMAFROST: onPlaying(isPower, once("PERMAFROST", block(7))),
  PHYLACTERY_UNBOUND: { turnStart: (fight) => summon(fight, fight.turn === 1 ? 7 : 2), yields: { block: 2 } },
  POCKETWATCH: { turnEnd: (fight) => fight.thisTurn.cards <= 3 && gainPower(fight, "DRAW_CARDS_NEXT_TURN", 3) },
  ART_OF_WAR: { turnEnd: (fight) => fight.thisTurn.attacks === 0 && gainPower(fight, "ENERGY_NEXT_TURN", 1) },
  RAINBOW_RING: {
    cardPlayed: (fight, _n, { card }) => {
      const { attacks, skills, powers } = fight.thisTurn;
      const firstOfItsType = (isAttack(card) ? attacks : isSkill(card) ? skills : isPower(card) ? powers : 0) === 1;
      if (!firstOfItsType || attacks * skills * powers === 0) return;
      gainPower(fight, "STRENGTH", 1);
      gainPower(fight, "DEXTERITY", 1);
    },
  },
  RAZOR_TOOTH: {
    cardPlayed: (_fight, _n, cast) => {
      cast.card = upgrade(cast.card);
    },
  },
  RED_SKULL: {
    hpLost: (fight, _n, loss) => {
      const { hp, maxHp } = fight.player;
      if (2 * hp <= maxHp && 2 * (hp + loss) > maxHp) gainPower(fight, "STRENGTH", 3);
    },
  },
  REGALITE: { cardCreated: (fight) => fight.thisTurn.created === 1 && gainBlock(fight, 4) },
  RIPPLE_BASIN: { turnEnd: (fight) => fight.thisTurn.attacks === 0 && gainBlock(fight, 4) },
  SAI: { turnStart: block(7), yields: { block: 7 } },
  SCREAMING_FLAGON: { turnEnd: (fight) => fight.hand.length === 0 && hurtAll(fight, 20) },
  SELF_FORMING_CLAY: { hpLost: (fight) => gainPower(fight, "SELF_FORMING_CLAY", 3) },
  SHURIKEN: everyThirdAttack((fight) => gainPower(fight, "STRENGTH", 1)),
  SPIKED_GAUNTLETS: { extraCost: (_fight, _n, card) => isPower(card) },
  STONE_CALENDAR: { turnEnd: (fight) => fight.turn === 7 && hurtAll(fight, 52) },
  STRIKE_DUMMY: { extraDamage: (_fight, _n, { card }) => (isStrike(card) ? 3 : 0) },
  THE_ABACUS: { shuffled: block(6) },
  THROWING_AXE: { extraPlays: (fight) => fight.turn === 1 && fight.thisCombat.cards === 0 },
  TINGSHA: { cardDiscarded: (fight) => hurtAtRandom(fight, 3) },
  TOUGH_BANDAGES: { cardDiscarded: block(3) },
  TUNING_FORK: onPlaying(isSkill, every("TUNING_FORK", 10, block(7))),
  UNCEASING_TOP: { cardPlayed: (fight) => fight.hand.length === 0 && draw(fight, 1) },
  VELVET_CHOKER: { forbids: (fight) => fight.thisTurn.cards >= 6 },
};

/** These count across fights, and the link does not report their counters. They act only in a replay that has them. */
const UNCOUNTED = ["GALACTIC_DUST", "IRON_CLUB", "JOSS_PAPER", "NUNCHAKU", "PEN_NIB", "TUNING_FORK"];

export const RELICS: ReadonlyMap<string, Relic> = new Map(
  Object.entries(TABLE).map(([id, row]) => [id, UNCOUNTED.includes(id) ? { ...row, partial: true } : row]),
);
