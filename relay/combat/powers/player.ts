// Powers on the player.

import { alter, type Card, isAttack, isPower, isShiv, isSkill, isSoul, isStatus, isStrike, upgrade } from "../card.ts";
import { playAtRandom } from "../cards/common.ts";
import { newCard } from "../cards/index.ts";
import { pickAtRandom } from "../chance.ts";
import { hurtAll, hurtAtRandom, hurtEnemy, hurtPlayer } from "../damage.ts";
import { applyDebuff, debuffAll, gainBlock, gainEnergy, gainPower, gainStars, heal, summon } from "../effects.ts";
import { addPower, type Fight, living, setPower, spendPower } from "../fight.ts";
import { forge, isBlade } from "../forge.ts";
import type { Hooks } from "../hooks.ts";
import { channel, evoke, ORB_TYPES, passive, uniqueOrbs } from "../orbs.ts";
import {
  addCard,
  addRandomCard,
  changeCards,
  discard,
  draw,
  exhaust,
  moveToHand,
  pickCardsAtRandom,
  putIn,
  select,
  takeFrom,
  takeTop,
} from "../piles.ts";
import type { Yield } from "../planner/income.ts";
import { autoPlay, MOST_REPEATS } from "../play.ts";

export interface PlayerPower extends Hooks {
  /** Gone when the player's turn ends, gone after the enemies', or one stack less after each. Otherwise it stays. */
  lasts?: "turn" | "round" | "stacks";
  /** While it lasts, each stack adds this much to another power. */
  lends?: readonly [id: string, each: number];
  /** What each stack is worth on a later turn. */
  yields?: Yield;
  /** Part of its effect is left out. */
  partial?: boolean;
}

/** For a power that the engine reads by name, or that changes nothing in a fight. */
const PLAIN: PlayerPower = {};
const WEARS_OFF: PlayerPower = { lasts: "stacks" };
const THIS_TURN: PlayerPower = { lasts: "turn" };
const lends = (id: string, each = 1): PlayerPower => ({ lasts: "turn", lends: [id, each] });

function times(n: number, effect: () => unknown): void {
  for (let i = 0; i < Math.min(n, MOST_REPEATS); i++) effect();
}

/** Acts once, at the start of the next turn. */
function nextTurn(id: string, effect: (fight: Fight, n: number) => unknown, yields: Yield): PlayerPower {
  return {
    turnStart: (fight, n) => {
      setPower(fight.player, id, 0);
      effect(fight, n);
    },
    yields: { ...yields, once: true },
  };
}

/** Makes the next cards of a kind free. */
const freeNext = (id: string, fits: (card: Card) => boolean): PlayerPower => ({
  makesFree: (_fight, _n, card) => fits(card),
  cardPlayed: (fight, _n, { card }) => fits(card) && spendPower(fight.player, id),
  yields: { energy: 0.8, once: true },
});

/** Plays the next cards of a kind twice. */
const doubleNext = (id: string, fits: (card: Card) => boolean): PlayerPower => ({
  extraPlays: (fight, _n, card) => fits(card) && spendPower(fight.player, id),
});

const TABLE: Record<string, PlayerPower> = {
  // Any character.
  STRENGTH: PLAIN,
  DEXTERITY: PLAIN,
  FOCUS: PLAIN,
  ARTIFACT: PLAIN,
  DOOM: PLAIN,
  VULNERABLE: WEARS_OFF,
  WEAK: WEARS_OFF,
  FRAIL: WEARS_OFF,
  INTANGIBLE: { ...WEARS_OFF, yields: { block: 15, once: true } },
  NO_BLOCK: { ...WEARS_OFF, yields: { block: -8, once: true } },
  BUFFER: { yields: { block: 10, once: true } },
  VIGOR: { yields: { damage: 1, once: true } },
  GIGANTIFICATION: { yields: { damage: 20, once: true } },
  RETAIN_HAND: PLAIN,
  NO_DRAW: THIS_TURN,
  NO_ENERGY_GAIN: THIS_TURN,
  DUPLICATION: { ...doubleNext("DUPLICATION", () => true), lasts: "turn" },
  TEMPORARY_STRENGTH: lends("STRENGTH"),
  TEMPORARY_DEXTERITY: lends("DEXTERITY"),
  TEMPORARY_FOCUS: lends("FOCUS"),
  FLEX_POTION: lends("STRENGTH"),
  SPEED_POTION: lends("DEXTERITY"),
  REPTILE_TRINKET: lends("STRENGTH"),
  HELICAL_DART: lends("DEXTERITY"),
  THORNS: { attacked: (fight, n, { enemy }) => hurtEnemy(fight, enemy, n, "plain"), yields: { sweep: 1.1 } },
  PLATING: {
    turnStart: (fight) => fight.turn > 1 && spendPower(fight.player, "PLATING"),
    turnEnd: gainBlock,
    yields: { plating: 1 },
  },
  REGEN: { turnEnd: ({ player }, n) => spendPower(player, "REGEN") && heal(player, n), yields: { plating: 1 } },
  RITUAL: { turnEnd: (fight, n) => gainPower(fight, "STRENGTH", n), yields: { strength: 1 } },
  BLOCK_NEXT_TURN: nextTurn("BLOCK_NEXT_TURN", gainBlock, { block: 1 }),
  SELF_FORMING_CLAY: nextTurn("SELF_FORMING_CLAY", gainBlock, { block: 1 }),
  ENERGY_NEXT_TURN: nextTurn("ENERGY_NEXT_TURN", gainEnergy, { energy: 1 }),
  DRAW_CARDS_NEXT_TURN: { ...nextTurn("DRAW_CARDS_NEXT_TURN", () => 0, { draw: 1 }), extraDraw: (_fight, n) => n },
  CLARITY: { extraDraw: () => 1, turnStart: (fight) => spendPower(fight.player, "CLARITY") },
  RADIANCE: { extraEnergy: () => 1, turnStart: (fight) => spendPower(fight.player, "RADIANCE") },

  // Put there by enemies.
  CONSTRICT: {
    enemyDied: (fight, _n, { id }) => id === "SLITHERING_STRANGLER" && setPower(fight.player, "CONSTRICT", 0),
  },
  CHAINS_OF_BINDING: {
    cardDrawn: (fight, n, card) =>
      fight.thisTurn.bindings++ < n &&
      changeCards(fight, ["hand"], (held) => (held === card ? alter(card, { bound: true }) : held)),
    cardPlayed: ({ thisTurn }, _n, { card }) => card.bound && thisTurn.boundPlayed++,
    forbids: ({ thisTurn }, _n, card) => card.bound && thisTurn.boundPlayed > 0,
  },
  DAMPEN: PLAIN,
  MAGIC_BOMB: {
    ...THIS_TURN,
    turnEnd: (fight, n) => hurtPlayer(fight, n, "plain"),
    enemyDied: (fight, _n, { id }) => id === "MAGI_KNIGHT" && setPower(fight.player, "MAGIC_BOMB", 0),
  },
  DISINTEGRATION: { yields: { block: -1 } },
  HEX: PLAIN,
  MIND_ROT: { extraDraw: (_fight, n) => -n, yields: { draw: -1 } },
  RINGING: { ...THIS_TURN, forbids: (fight) => fight.thisTurn.cards >= 1 },
  SHRINK: { enemyDied: (fight, _n, { id }) => id === "SHRINKER_BEETLE" && setPower(fight.player, "SHRINK", 0) },
  SLOTH: { forbids: (fight, n) => fight.thisTurn.cards >= n },
  SMOGGY: { forbids: (fight, _n, card) => isSkill(card) && fight.thisTurn.skills >= 1 },
  SURROUNDED: PLAIN,
  TAINTED: { lasts: "round" },
  TANGLED: { ...THIS_TURN, extraCost: (_fight, _n, card) => isAttack(card) },
  TENDER: {
    cardPlayed: ({ player }) => {
      addPower(player, "STRENGTH", -1);
      addPower(player, "DEXTERITY", -1);
    },
    turnEnd: ({ player, thisTurn }) => {
      addPower(player, "STRENGTH", thisTurn.cards);
      addPower(player, "DEXTERITY", thisTurn.cards);
    },
  },
  WASTE_AWAY: { extraEnergy: (_fight, n) => -n, yields: { energy: -1 } },

  // The Ironclad.
  AGGRESSION: {
    turnStart: (fight, n) => {
      for (const card of pickCardsAtRandom(fight, fight.discard.filter(isAttack), n)) {
        takeFrom(fight, "discard", card);
        putIn(fight, "hand", upgrade(card));
      }
    },
    yields: { draw: 0.7, damage: 2 },
  },
  BARRICADE: { yields: { block: 3 } },
  COLOSSUS: WEARS_OFF,
  CORRUPTION: { makesFree: (_fight, _n, card) => isSkill(card), yields: { energy: 0.4, per: "skills" } },
  CRIMSON_MANTLE: {
    turnStart: (fight, n) => {
      hurtPlayer(fight, 1, "loss");
      gainBlock(fight, n);
    },
    yields: { block: 1, bleed: 0.13 },
  },
  CRUELTY: { yields: { damage: 0.025, per: "attacks" } },
  DARK_EMBRACE: { cardExhausted: (fight, n) => draw(fight, n), yields: { draw: 1, per: "exhausts" } },
  DEMON_FORM: { turnStart: (fight, n) => gainPower(fight, "STRENGTH", n), yields: { strength: 1 } },
  FEEL_NO_PAIN: { cardExhausted: gainBlock, yields: { block: 1, per: "exhausts" } },
  FLAME_BARRIER: { lasts: "round", attacked: (fight, n, { enemy }) => hurtEnemy(fight, enemy, n, "plain") },
  FREE_ATTACK: freeNext("FREE_ATTACK", isAttack),
  HELLRAISER: {
    cardDrawn: (fight, _n, card) => {
      if (!isStrike(card)) return;
      takeFrom(fight, "hand", card);
      autoPlay(fight, card);
    },
    yields: { energy: 0.8, per: "strikes" },
  },
  INFERNO: {
    turnStart: (fight) => hurtPlayer(fight, 1, "loss"),
    hpLost: (fight, n) => fight.phase === "player" && hurtAll(fight, n),
    yields: { sweep: 1.2, bleed: 0.15 },
  },
  JUGGERNAUT: { blockGained: (fight, n) => hurtAtRandom(fight, n), yields: { damage: 1, per: "blocks" } },
  JUGGLING: {
    cardPlayed: (fight, n, { card }) =>
      isAttack(card) && fight.thisTurn.attacks === 3 && addCard(fight, "hand", card, n),
    yields: { draw: 0.2 },
  },
  ONE_TWO_PUNCH: { ...doubleNext("ONE_TWO_PUNCH", isAttack), lasts: "turn" },
  PYRE: { extraEnergy: (_fight, n) => n, yields: { energy: 1 } },
  RAGE: { ...THIS_TURN, cardPlayed: (fight, n, { card }) => isAttack(card) && gainBlock(fight, n) },
  RUPTURE: {
    hpLost: (fight, n) => fight.phase === "player" && gainPower(fight, "STRENGTH", n),
    yields: { strength: 1, per: "selfHarm" },
  },
  SETUP_STRIKE: lends("STRENGTH"),
  STAMPEDE: {
    turnEnd: (fight, n) => playAtRandom(fight, "hand", n, isAttack),
    yields: { damage: 7 },
  },
  TANK: { yields: { block: -10 } },
  UNMOVABLE: { yields: { block: 5.5 } },
  VICIOUS: {
    debuffApplied: (fight, n, { id }) => id === "VULNERABLE" && draw(fight, n),
    yields: { draw: 0.5, per: "debuffs" },
  },

  // The Silent.
  ACCELERANT: PLAIN,
  ACCURACY: { extraDamage: (_fight, n, { card }) => (isShiv(card) ? n : 0), yields: { damage: 1, per: "shivs" } },
  AFTERIMAGE: { cardPlayed: gainBlock, yields: { block: 1, per: "cards" } },
  ANTICIPATE: lends("DEXTERITY"),
  BLUR: PLAIN,
  BURST: { ...doubleNext("BURST", isSkill), lasts: "turn" },
  CORROSIVE_WAVE: { ...THIS_TURN, cardDrawn: (fight, n) => debuffAll(fight, "POISON", n) },
  DOUBLE_DAMAGE: { lasts: "stacks" },
  ENVENOM: {
    attackLanded: (fight, n, { enemy, unblocked }) => unblocked > 0 && applyDebuff(fight, enemy, "POISON", n),
    yields: { poison: 0.8, per: "hits" },
  },
  FAN_OF_KNIVES: { yields: { sweep: 1, per: "shivs" } },
  FREE_SKILL: freeNext("FREE_SKILL", isSkill),
  INFINITE_BLADES: { turnStart: (fight, n) => addCard(fight, "hand", newCard("SHIV"), n), yields: { damage: 4.5 } },
  MASTER_PLANNER: {
    cardPlayed: (_fight, _n, cast) => {
      if (isSkill(cast.card)) cast.card = alter(cast.card, { sly: true });
    },
    yields: { energy: 0.1 },
  },
  NIGHTMARE: nextTurn("NIGHTMARE", () => 0, { draw: 1 }),
  NOXIOUS_FUMES: { turnStart: (fight, n) => debuffAll(fight, "POISON", n), yields: { poison: 1 } },
  PHANTOM_BLADES: {
    extraDamage: (fight, n, { card }) => (isShiv(card) && fight.thisTurn.shivs === 0 ? n : 0),
    yields: { damage: 0.5, per: "shivs" },
  },
  SERPENT_FORM: { cardPlayed: (fight, n) => hurtAtRandom(fight, n), yields: { damage: 1, per: "cards" } },
  SHADOWMELD: THIS_TURN,
  SHADOW_STEP: nextTurn("SHADOW_STEP", (fight, n) => gainPower(fight, "DOUBLE_DAMAGE", n), { damage: 14 }),
  SPEEDSTER: {
    cardDrawn: (fight, n) => fight.thisTurn.drawn > 0 && hurtAll(fight, n),
    yields: { sweep: 1, per: "draws" },
  },
  TOOLS_OF_THE_TRADE: {
    extraDraw: (_fight, n) => n,
    handDrawn: (fight, n) => discard(fight, select(fight, fight.hand, n, "discard")),
    yields: { draw: 0.7 },
  },
  THE_HUNT: PLAIN,
  TRACKING: { yields: { damage: 1.5, per: "attacks" } },
  WELL_LAID_PLANS: { yields: { draw: 0.5 } },
  WRAITH_FORM: { turnStart: (fight, n) => gainPower(fight, "DEXTERITY", -n), yields: { block: -3, per: "blocks" } },

  // The Defect.
  BIASED_COGNITION: { turnStart: (fight, n) => gainPower(fight, "FOCUS", -n), yields: { damage: -2, per: "orbs" } },
  CONSUMING_SHADOW: {
    turnEnd: (fight, n) => times(n, () => evoke(fight, 1, fight.orbs.length - 1)),
    yields: { damage: 2 },
  },
  COOLANT: { turnStart: (fight, n) => gainBlock(fight, n * uniqueOrbs(fight)), yields: { block: 0.7, per: "orbs" } },
  CREATIVE_AI: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { fits: isPower })),
    yields: { strength: 0.6 },
  },
  ECHO_FORM: { extraPlays: (fight, n) => fight.thisTurn.cards < n, yields: { energy: 1.3, draw: 1.3 } },
  FERAL: {
    cardPlayed: (fight, n, cast) => {
      if (isAttack(cast.card) && cast.energySpent === 0 && fight.thisTurn.freeAttacks++ < n) cast.goesTo = "hand";
    },
    yields: { damage: 1.5 },
  },
  FOCUSED_STRIKE: lends("FOCUS"),
  FREE_POWER: freeNext("FREE_POWER", isPower),
  HAILSTORM: {
    turnEnd: (fight, n) => fight.orbs.some((orb) => orb.type === "FROST") && hurtAll(fight, n),
    yields: { sweep: 0.5 },
  },
  HOTFIX: lends("FOCUS"),
  HYPERBEAM_FOCUS_DOWN: lends("FOCUS", -1),
  ITERATION: {
    cardDrawn: (fight, n, card) => isStatus(card) && fight.thisTurn.statusesDrawn === 1 && draw(fight, n),
    yields: { draw: 0.15 },
  },
  LIGHTNING_ROD: {
    turnStart: (fight) => spendPower(fight.player, "LIGHTNING_ROD") && channel(fight, "LIGHTNING"),
    yields: { damage: 7, once: true },
  },
  LOOP: { turnStart: (fight, n) => times(n, () => passive(fight, 0)), yields: { damage: 3 } },
  MACHINE_LEARNING: { extraDraw: (_fight, n) => n, yields: { draw: 1 } },
  SIGNAL_BOOST: { ...doubleNext("SIGNAL_BOOST", isPower), yields: { damage: 4, once: true } },
  SMOKESTACK: { cardCreated: (fight, n, card) => isStatus(card) && hurtAll(fight, n), yields: { sweep: 0.25 } },
  SPINNER: { turnStart: (fight, n) => times(n, () => channel(fight, "GLASS")), yields: { sweep: 8 } },
  STORM: {
    cardPlayed: (fight, n, { card }) => isPower(card) && times(n, () => channel(fight, "LIGHTNING")),
    yields: { damage: 8, per: "powers" },
  },
  SUBROUTINE: {
    cardPlayed: (fight, n, { card }) => isPower(card) && gainEnergy(fight, n),
    yields: { energy: 1, per: "powers" },
  },
  SYNCHRONIZE: lends("FOCUS"),
  THUNDER: {
    orbEvoked: (fight, n, { struck }) => struck && hurtEnemy(fight, struck, n, "plain"),
    yields: { damage: 0.6 },
  },
  TRASH_TO_TREASURE: {
    cardCreated: (fight, n, card) =>
      isStatus(card) && times(n, () => channel(fight, pickAtRandom(fight, ORB_TYPES) ?? "LIGHTNING")),
    yields: { damage: 2 },
  },

  // The Necrobinder.
  BORROWED_TIME: { ...THIS_TURN, extraCost: (_fight, n) => n },
  CALCIFY: { yields: { damage: 1, per: "ostyAttacks" } },
  CALL_OF_THE_VOID: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { changes: { ethereal: true } })),
    yields: { draw: 1 },
  },
  COUNTDOWN: {
    turnStart: (fight, n) => {
      const enemy = pickAtRandom(fight, living(fight));
      if (enemy) applyDebuff(fight, enemy, "DOOM", n);
    },
    yields: { damage: 0.8 },
  },
  DANSE_MACABRE: {
    cardPlayed: (fight, n, cast) => cast.energySpent >= 2 && gainBlock(fight, n),
    yields: { block: 0.4 },
  },
  DEMESNE: { extraDraw: (_fight, n) => n, extraEnergy: (_fight, n) => n, yields: { draw: 1, energy: 1 } },
  DEVOUR_LIFE: { cardPlayed: (fight, n, { card }) => isSoul(card) && summon(fight, n), yields: { block: 0.5 } },
  FORBIDDEN_GRIMOIRE: { yields: { bleed: -1 } },
  FRIENDSHIP: { extraEnergy: (_fight, n) => n, yields: { energy: 1 } },
  HAUNT: {
    cardPlayed: (fight, n, { card }) => isSoul(card) && hurtAtRandom(fight, n, "loss"),
    yields: { damage: 0.4 },
  },
  LETHALITY: { yields: { damage: 0.09 } },
  NECRO_MASTERY: { ostyHurt: (fight, n, loss) => hurtAll(fight, n * loss, "loss"), yields: { sweep: 4 } },
  NEUROSURGE: { turnStart: (fight, n) => gainPower(fight, "DOOM", n), yields: { bleed: 0.3 } },
  PAGESTORM: { cardDrawn: (fight, n, card) => card.ethereal && draw(fight, n), yields: { draw: 0.4 } },
  REAPER_FORM: {
    attackLanded: (fight, n, { enemy, dealt }) => applyDebuff(fight, enemy, "DOOM", n * dealt),
    yields: { damage: 6, per: "attacks" },
  },
  SENTRY_MODE: { turnStart: (fight, n) => addCard(fight, "hand", newCard("SWEEPING_GAZE"), n), yields: { damage: 9 } },
  SHROUD: {
    debuffApplied: (fight, n, { id }) => id === "DOOM" && gainBlock(fight, n),
    yields: { block: 0.5, per: "debuffs" },
  },
  SLEIGHT_OF_FLESH: {
    debuffApplied: (fight, n, { enemy }) => hurtEnemy(fight, enemy, n, "plain"),
    yields: { damage: 1, per: "debuffs" },
  },
  SPIRIT_OF_ASH: { cardPlayed: (fight, n, { card }) => card.ethereal && gainBlock(fight, n), yields: { block: 0.4 } },
  SUMMON_NEXT_TURN: nextTurn("SUMMON_NEXT_TURN", summon, { block: 1 }),
  VEILPIERCER: { ...freeNext("VEILPIERCER", (card) => card.ethereal), yields: { energy: 0.4, once: true } },

  // The Regent.
  ARSENAL: { cardCreated: (fight, n) => gainPower(fight, "STRENGTH", n), yields: { strength: 0.4 } },
  BLACK_HOLE: {
    starsGained: (fight, n) => hurtAll(fight, n),
    starsSpent: (fight, n) => hurtAll(fight, n),
    yields: { sweep: 1.2 },
  },
  CHILD_OF_THE_STARS: { starsSpent: (fight, n, stars) => gainBlock(fight, n * stars), yields: { block: 1.2 } },
  FOREGONE_CONCLUSION: nextTurn(
    "FOREGONE_CONCLUSION",
    (fight, n) => moveToHand(fight, "draw", select(fight, fight.draw, n, "take")),
    { draw: 1.3 },
  ),
  FURNACE: { turnStart: forge, yields: { damage: 1.2 } },
  GENESIS: { turnStart: gainStars, yields: { damage: 2.5 } },
  MONARCHS_GAZE: {
    attackLanded: (fight, n, { enemy }) => applyDebuff(fight, enemy, "MONARCHS_GAZE_STRENGTH_DOWN", n),
    yields: { block: 1.2, per: "hits" },
  },
  MONOLOGUE: { ...THIS_TURN, cardPlayed: (fight, n) => gainPower(fight, "TEMPORARY_STRENGTH", n) },
  // Energy spent on earlier turns is not counted.
  ORBIT: {
    partial: true,
    cardPlayed: (fight, n, { energySpent }) => {
      const spent = fight.thisTurn.energySpent;
      gainEnergy(fight, n * (Math.floor(spent / 4) - Math.floor((spent - energySpent) / 4)));
    },
    yields: { energy: 0.8 },
  },
  PALE_BLUE_DOT: {
    turnEnd: (fight, n) => fight.thisTurn.cards >= 5 && gainPower(fight, "DRAW_CARDS_NEXT_TURN", n),
    yields: { draw: 0.25 },
  },
  PARRY: { cardPlayed: (fight, n, { card }) => isBlade(card) && gainBlock(fight, n), yields: { block: 0.25 } },
  PILLAR_OF_CREATION: { cardCreated: gainBlock, yields: { block: 0.5 } },
  REFLECT: { lasts: "round", attacked: (fight, _n, { enemy, blocked }) => hurtEnemy(fight, enemy, blocked, "plain") },
  ROYALTIES: { yields: { bleed: -0.03 } },
  SEEKING_EDGE: { yields: { sweep: 1 } },
  SPECTRUM_SHIFT: {
    turnStart: (fight, n) => times(n, () => addRandomCard(fight, { pool: "COLORLESS" })),
    yields: { draw: 1.3 },
  },
  STAR_NEXT_TURN: nextTurn("STAR_NEXT_TURN", gainStars, { damage: 2.5 }),
  SWORD_SAGE: { extraPlays: (_fight, n, card) => (isBlade(card) ? n : 0), yields: { damage: 4 } },
  THE_SEALED_THRONE: { cardPlayed: gainStars, yields: { damage: 2, per: "cards" } },
  TYRANNY: {
    extraDraw: (_fight, n) => n,
    handDrawn: (fight, n) => exhaust(fight, select(fight, fight.hand, n, "exhaust"), "hand"),
    yields: { draw: 0.8 },
  },
  VOID_FORM: { makesFree: (fight, n) => fight.thisTurn.cards < n, yields: { energy: 1.3 } },

  // Colourless and event cards.
  AUTOMATION: {
    cardDrawn: (fight, n) => fight.thisCombat.drawn % 10 === 0 && gainEnergy(fight, n),
    yields: { energy: 0.5 },
  },
  CALAMITY: {
    cardPlayed: (fight, n, { card }) => isAttack(card) && times(n, () => addRandomCard(fight, { fits: isAttack })),
    yields: { draw: 0.7, per: "attacks" },
  },
  CURIOUS: { extraCost: (_fight, n, card) => (isPower(card) ? -n : 0), yields: { energy: 1, per: "powers" } },
  ENTROPY: {
    handDrawn: (fight, n) => {
      for (const card of select(fight, fight.hand, n, "transform")) {
        takeFrom(fight, "hand", card);
        addRandomCard(fight, {});
      }
    },
    yields: { draw: 0.5 },
  },
  FASTEN: {
    extraBlock: (_fight, n, { card }) => (card.id.includes("DEFEND") ? n : 0),
    yields: { block: 0.6, per: "blocks" },
  },
  FEEDING_FRENZY: lends("STRENGTH"),
  HELLO_WORLD: { turnStart: (fight, n) => times(n, () => addRandomCard(fight, {})), yields: { draw: 0.8 } },
  MAYHEM: {
    handDrawn: (fight, n) =>
      times(n, () => {
        const card = takeTop(fight);
        if (card) autoPlay(fight, card);
      }),
    yields: { draw: 1, energy: 1 },
  },
  NOSTALGIA: {
    cardPlayed: ({ thisTurn }, n, cast) => {
      if (cast.goesTo === "discard" && thisTurn.attacks + thisTurn.skills <= n) cast.goesTo = "drawTop";
    },
    yields: { draw: 0.3 },
  },
  PANACHE: { cardPlayed: (fight, n) => fight.thisTurn.cards % 5 === 0 && hurtAll(fight, n), yields: { sweep: 0.35 } },
  PREP_TIME: { turnStart: (fight, n) => gainPower(fight, "VIGOR", n), yields: { damage: 1.1 } },
  REBOUND: {
    ...THIS_TURN,
    cardPlayed: (fight, _n, cast) => {
      if (spendPower(fight.player, "REBOUND") && cast.goesTo === "discard") cast.goesTo = "drawTop";
    },
  },
  ROLLING_BOULDER: {
    turnStart: (fight, n) => {
      hurtAll(fight, n);
      addPower(fight.player, "ROLLING_BOULDER", 5);
    },
    yields: { sweep: 2 },
  },
  STRATAGEM: {
    shuffled: (fight, n) => moveToHand(fight, "draw", select(fight, fight.draw, n, "take")),
    yields: { draw: 0.4 },
  },
  // Its amount counts the turns left.
  THE_BOMB: {
    turnEnd: (fight, n) =>
      spendPower(fight.player, "THE_BOMB") && n === 1 && hurtAll(fight, fight.thisCombat.bombDamage),
    yields: { sweep: 15, once: true },
  },
  THE_GAMBIT: { yields: { bleed: 25 } },
  // Its amount counts turns, and the block is taken to be 5.
  TORIC_TOUGHNESS: {
    partial: true,
    turnStart: (fight) => spendPower(fight.player, "TORIC_TOUGHNESS") && gainBlock(fight, 5),
    yields: { block: 5, once: true },
  },
};

export const PLAYER_POWERS: ReadonlyMap<string, PlayerPower> = new Map(Object.entries(TABLE));
