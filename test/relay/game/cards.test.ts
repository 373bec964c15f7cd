// Each card that is more than its numbers. The numbers themselves are checked against reference data.
import { expect, test } from "vitest";
import { energyCost, legalPlays, poolOf } from "../../../relay/game/index.ts";
import { run, stage } from "../../support/fight.ts";
import { check, fillers } from "./check.ts";

const vulnerable = [{ powers: { VULNERABLE: 2 } }];
const attacker = [{ attack: 10, hits: 2 }];

test.each([
  [
    "AGGRESSION NEXT",
    { discard: "BASH", draw: "WOUND WOUND WOUND WOUND WOUND" },
    { hand: "BASH+ WOUND WOUND WOUND WOUND WOUND" },
  ],
  ["ANGER", {}, { dealt: 6, discard: "ANGER ANGER" }],
  ["ARMAMENTS+", { hand: "ARMAMENTS+ BASH WOUND STRIKE" }, { block: 5, hand: "BASH+ WOUND STRIKE+" }],
  ["ASHEN_STRIKE", { exhaust: "WOUND WOUND" }, { dealt: 12 }],
  ["BATTLE_TRANCE POMMEL_STRIKE", { draw: "WOUND WOUND WOUND BASH" }, { draw: "BASH" }],
  ["BLOODLETTING", { block: 9 }, { hp: 47, energy: 5 }],
  ["DEFEND BODY_SLAM", { powers: { STRENGTH: 1 } }, { dealt: 6 }],
  ["BRAND", { hand: "BRAND BASH WOUND" }, { hp: 49, exhaust: "WOUND", powers: { STRENGTH: 1 } }],
  ["BULLY", { enemies: vulnerable }, { dealt: 12 }],
  ["BURNING_PACT", { hand: "BURNING_PACT BASH", draw: "WOUND STRIKE" }, { exhaust: "BASH", hand: "WOUND STRIKE" }],
  ["CASCADE", { energy: 2, draw: "BASH DEFEND STRIKE" }, { dealt: 8, block: 5, draw: "STRIKE", energy: 0 }],
  ["CINDER", { hand: "CINDER BASH" }, { dealt: 18, exhaust: "BASH" }],
  ["COLOSSUS END", { enemies: [{ attack: 20, powers: { VULNERABLE: 1 } }] }, { hp: 44 }],
  ["CORRUPTION DEFEND", {}, { energy: 0, exhaust: "DEFEND" }],
  ["CRIMSON_MANTLE NEXT", {}, { hp: 49, block: 7 }],
  ["DARK_EMBRACE TREMBLE", { draw: "BASH" }, { hand: "BASH" }],
  ["DEMON_FORM NEXT NEXT", {}, { powers: { STRENGTH: 6 } }],
  ["DISMANTLE", { enemies: vulnerable }, { dealt: 24 }],
  ["DOMINATE", { enemies: vulnerable }, { powers: { STRENGTH: 3 } }],
  ["TRUE_GRIT", { hand: "TRUE_GRIT DRUM_OF_BATTLE" }, { block: 7, energy: 4 }],
  ["TREMBLE EVIL_EYE", {}, { block: 16 }],
  ["EXPECT_A_FIGHT", { powers: { STRENGTH: 2 } }, { block: 25 }],
  ["FEED", { enemies: [{ hp: 10 }] }, { hp: 53, maxHp: 83 }],
  ["FEED", { enemies: [{ hp: 10, powers: { MINION: 1 } }, {}] }, { maxHp: 80 }],
  ["FEEL_NO_PAIN FIEND_FIRE", { hand: "FEEL_NO_PAIN FIEND_FIRE WOUND BASH" }, { dealt: 14, block: 9, hand: "" }],
  ["FIGHT_ME", {}, { dealt: 10, powers: { STRENGTH: 3 }, enemyPowers: { STRENGTH: 1 } }],
  ["FLAME_BARRIER END", { enemies: attacker }, { hp: 42, dealt: 8 }],
  ["HAVOC", { draw: "BLUDGEON" }, { dealt: 32, exhaust: "BLUDGEON", energy: 2 }],
  ["HEADBUTT", { discard: "WOUND BLUDGEON", draw: "STRIKE" }, { draw: "BLUDGEON STRIKE" }],
  ["HELLRAISER SHRUG_IT_OFF", { draw: "TWIN_STRIKE" }, { dealt: 10, hand: "" }],
  ["END", { exhaust: "HOWL_FROM_BEYOND" }, { dealt: 18, exhaust: "" }],
  ["INFERNO HEMOKINESIS", { enemies: [{}, {}] }, { hp: 48, enemyHp: [79, 94] }],
  ["JUGGERNAUT DEFEND", {}, { dealt: 5 }],
  ["JUGGLING ANGER ANGER STRIKE", {}, { hand: "STRIKE" }],
  ["MANGLE END", { enemies: [{ attack: 12 }] }, { hp: 48, dealt: 20 }],
  ["MOLTEN_FIST", { enemies: vulnerable }, { dealt: 15, enemyPowers: { VULNERABLE: 4 } }],
  ["NOT_YET", { hp: 75 }, { hp: 80 }],
  ["ONE_TWO_PUNCH STRIKE STRIKE", {}, { dealt: 18 }],
  ["PERFECTED_STRIKE", { draw: "STRIKE", discard: "TWIN_STRIKE BASH" }, { dealt: 12 }],
  ["PILLAGE", { draw: "BASH STRIKE DEFEND ANGER" }, { hand: "BASH STRIKE DEFEND" }],
  ["PRIMAL_FORCE", { hand: "PRIMAL_FORCE STRIKE DEFEND" }, { hand: "DEFEND GIANT_ROCK" }],
  ["PYRE NEXT", {}, { energy: 4 }],
  ["RAGE STRIKE STRIKE", {}, { block: 6 }],
  ["RAMPAGE NEXT RAMPAGE", { hand: "RAMPAGE" }, { dealt: 25 }],
  ["RUPTURE BLOODLETTING END", { enemies: attacker }, { powers: { STRENGTH: 1 } }],
  ["SECOND_WIND", { hand: "SECOND_WIND WOUND DEFEND BASH" }, { block: 10, hand: "BASH" }],
  ["SETUP_STRIKE STRIKE NEXT STRIKE", { hand: "SETUP_STRIKE STRIKE" }, { dealt: 22 }],
  ["BLOODLETTING SPITE", {}, { dealt: 10 }],
  ["STAMPEDE END", { hand: "STAMPEDE BLUDGEON" }, { dealt: 32 }],
  ["STOKE", { hand: "STOKE WOUND WOUND" }, { exhaust: "WOUND WOUND", thisTurn: { created: 2 } }],
  ["ANGER STRIKE STOMP", {}, { dealt: 24, energy: 1 }],
  ["BLOODLETTING BLOODLETTING TEAR_ASUNDER", {}, { dealt: 15 }],
  ["THRASH NEXT THRASH", { hand: "THRASH STRIKE" }, { dealt: 28 }],
  ["UNMOVABLE DEFEND DEFEND", { energy: 4 }, { block: 15 }],
  ["UNRELENTING BLUDGEON", {}, { dealt: 46, energy: 1 }],
  ["VICIOUS THUNDERCLAP", { enemies: [{}, {}], draw: "WOUND WOUND BASH" }, { hand: "WOUND WOUND" }],
  ["WHIRLWIND", { enemies: [{}, { hp: 7 }] }, { enemyHp: [85, 0], energy: 0 }],
])("Ironclad: %s", check);

const poisoned = [{ powers: { POISON: 4 } }];
const rich = { energy: 9, stars: 9 };

test.each([
  ["ACCURACY BLADE_DANCE SHIV", { hand: "ACCURACY BLADE_DANCE" }, { dealt: 8, hand: "SHIV SHIV" }],
  ["AFTERIMAGE SLICE SLICE", {}, { block: 2 }],
  ["ANTICIPATE DEFEND NEXT DEFEND", { hand: "ANTICIPATE DEFEND" }, { block: 5 }],
  ["BLUR NEXT NEXT", {}, { block: 0 }],
  ["BLUR NEXT", {}, { block: 5 }],
  ["BOUNCING_FLASK", {}, { enemyPowers: { POISON: 9 } }],
  ["BUBBLE_BUBBLE", { enemies: poisoned }, { enemyPowers: { POISON: 13 } }],
  ["BULLET_TIME BLUDGEON", {}, { dealt: 32, energy: 0 }],
  ["BURST DEFEND DEFEND", {}, { block: 15 }],
  [
    "CALCULATED_GAMBLE",
    { hand: "CALCULATED_GAMBLE WOUND TACTICIAN", draw: "BASH BASH STRIKE" },
    { hand: "BASH BASH", energy: 4 },
  ],
  ["CORROSIVE_WAVE BACKFLIP", { draw: "WOUND WOUND" }, { enemyPowers: { POISON: 4 } }],
  ["DODGE_AND_ROLL NEXT", { powers: { DEXTERITY: 2 } }, { block: 6 }],
  ["ECHOING_SLASH", { enemies: [{}, { hp: 10 }, { hp: 20 }] }, { enemyHp: [70, 0, 0] }],
  ["ENVENOM DAGGER_SPRAY", { enemies: [{ block: 4 }] }, { enemyPowers: { POISON: 1 } }],
  ["ESCAPE_PLAN ESCAPE_PLAN", { draw: "STRIKE DEFEND" }, { block: 3 }],
  ["EXPOSE STRIKE", { enemies: [{ block: 30, powers: { ARTIFACT: 2 } }] }, { dealt: 9 }],
  ["FAN_OF_KNIVES SHIV", { hand: "FAN_OF_KNIVES", enemies: [{}, {}] }, { enemyHp: [96, 96] }],
  ["SLICE SLICE FINISHER", {}, { dealt: 24 }],
  ["FLECHETTES", { hand: "FLECHETTES DEFEND DEFEND STRIKE" }, { dealt: 10 }],
  ["KNIFE_TRAP", { exhaust: "SHIV SHIV WOUND" }, { dealt: 8 }],
  ["MALAISE", {}, { enemyPowers: { STRENGTH: -3, WEAK: 3 } }],
  ["SURVIVOR MEMENTO_MORI", { hand: "SURVIVOR MEMENTO_MORI WOUND" }, { dealt: 13 }],
  ["MIRAGE", { enemies: [...poisoned, ...poisoned] }, { block: 8 }],
  [
    "NIGHTMARE NEXT",
    { hand: "NIGHTMARE BASH", draw: "WOUND WOUND WOUND WOUND WOUND" },
    { hand: "BASH BASH BASH WOUND WOUND WOUND WOUND WOUND" },
  ],
  ["NOXIOUS_FUMES NEXT NEXT", {}, { dealt: 2, enemyPowers: { POISON: 3 } }],
  ["OUTBREAK", {}, { dealt: 9, enemyPowers: { POISON: 8 } }],
  ["PHANTOM_BLADES SHIV SHIV", {}, { dealt: 17 }],
  ["PIERCING_WAIL END", { enemies: attacker }, { hp: 42 }],
  ["DEFLECT DEFLECT PINPOINT", {}, { energy: 2 }],
  ["PRECISE_CUT", { hand: "PRECISE_CUT WOUND WOUND" }, { dealt: 9 }],
  ["SHADOWMELD DEFEND", {}, { block: 10 }],
  ["SHADOW_STEP NEXT STRIKE NEXT STRIKE", { hand: "SHADOW_STEP STRIKE" }, { dealt: 18 }],
  ["STORM_OF_STEEL", { hand: "STORM_OF_STEEL WOUND BASH" }, { hand: "SHIV SHIV" }],
  ["STRANGLE DEFEND", {}, { dealt: 10 }],
  ["WRAITH_FORM NEXT", { enemies: attacker }, { hp: 48, powers: { INTANGIBLE: 1, DEXTERITY: -1 } }],
])("Silent: %s", check);

test.each([
  ["ALL_FOR_ONE", { discard: "CLAW WOUND BASH" }, { hand: "CLAW" }],
  ["BARRAGE", { orbs: "FROST DARK" }, { dealt: 10 }],
  ["BULK_UP", { orbs: "FROST DARK GLASS" }, { orbSlots: 2, orbs: "FROST DARK" }],
  ["CHILL", { orbs: "", enemies: [{}, {}] }, { orbs: "FROST FROST" }],
  ["CLAW CLAW CLAW", {}, { dealt: 15 }],
  ["COMPILE_DRIVER", { orbs: "FROST FROST DARK", draw: "WOUND WOUND BASH" }, { hand: "WOUND WOUND" }],
  ["DARKNESS DUALCAST", { orbs: "" }, { dealt: 24 }],
  ["DOUBLE_ENERGY", {}, { energy: 4 }],
  ["ECHO_FORM NEXT STRIKE STRIKE", {}, { dealt: 18 }],
  ["FERAL CLAW CLAW", { hand: "FERAL CLAW" }, { dealt: 8, hand: "" }],
  ["FLAK_CANNON", { draw: "WOUND", discard: "BURN BASH" }, { dealt: 16, exhaust: "WOUND BURN" }],
  ["FTL FTL FTL FTL", { draw: "WOUND WOUND WOUND WOUND" }, { hand: "WOUND WOUND WOUND" }],
  ["BASH HELIX_DRILL", {}, { dealt: 16 }],
  ["HOTFIX NEXT NEXT", { orbs: "LIGHTNING" }, { dealt: 8 }],
  ["LOOP NEXT", { orbs: "LIGHTNING" }, { dealt: 6 }],
  ["MULTI_CAST", { orbs: "FROST" }, { block: 15, orbs: "" }],
  ["SHATTER", { orbs: "LIGHTNING FROST" }, { dealt: 23, block: 10, orbs: "" }],
  ["STORM DEFRAGMENT", { orbs: "" }, { orbs: "LIGHTNING" }],
  ["SUNDER", { enemies: [{ hp: 26 }, {}] }, { energy: 3 }],
  ["TEMPEST", { orbs: "FROST" }, { block: 5, orbs: "LIGHTNING LIGHTNING LIGHTNING" }],
  ["TESLA_COIL>1", { orbs: "LIGHTNING LIGHTNING", enemies: [{}, {}] }, { enemyHp: [100, 91] }],
  ["THUNDER DUALCAST", { orbs: "LIGHTNING" }, { dealt: 32 }],
  ["TURBO NEXT", {}, { energy: 2 }],
  ["ZAP VOLTAIC", { orbs: "", energy: 4 }, { orbs: "LIGHTNING LIGHTNING" }],
])("Defect: %s", check);

const osty = { ostyHp: 4, ostyMaxHp: 6 };

test.each([
  ["BLIGHT_STRIKE", { enemies: vulnerable }, { enemyPowers: { DOOM: 12 } }],
  ["BONE_SHARDS", osty, { dealt: 9, block: 9, ostyHp: 0 }],
  ["BONE_SHARDS", {}, { dealt: 0, block: 0 }],
  ["BORROWED_TIME STRIKE", {}, { energy: 4 }],
  ["CALCIFY POKE", osty, { dealt: 10 }],
  ["CAPTURE_SPIRIT", { enemies: [{ block: 9 }] }, { dealt: 3, draw: "SOUL SOUL SOUL" }],
  ["SCOURGE DEATHS_DOOR", {}, { block: 18 }],
  ["DIRGE", {}, { ostyHp: 9, draw: "SOUL SOUL SOUL" }],
  ["END_OF_DAYS", { enemies: [{ hp: 29, block: 50 }] }, { phase: "won" }],
  ["POKE FLATTEN RATTLE", osty, { dealt: 39, energy: 2 }],
  ["HANG HANG HANG", {}, { dealt: 70 }],
  ["LETHALITY STRIKE STRIKE", {}, { dealt: 15 }],
  ["MISERY>1", { enemies: [{}, { powers: { WEAK: 2, DOOM: 5, THORNS: 1 } }] }, { enemyPowers: { WEAK: 2, DOOM: 5 } }],
  ["NECRO_MASTERY END", { enemies: [{ attack: 3 }] }, { dealt: 3, ostyHp: 2 }],
  ["NO_ESCAPE", { enemies: [{ powers: { DOOM: 25 } }] }, { enemyPowers: { DOOM: 45 } }],
  ["OBLIVION DEFEND DEFEND", {}, { enemyPowers: { DOOM: 6 } }],
  ["RIGHT_HAND_HAND BASH", osty, { hand: "RIGHT_HAND_HAND" }],
  ["SACRIFICE", osty, { block: 18, ostyHp: 0 }],
  ["SIC_EM POKE", osty, { ostyHp: 7 }],
  ["SLEIGHT_OF_FLESH PUTREFY", {}, { dealt: 18 }],
  ["SPUR", osty, { ostyHp: 9, ostyMaxHp: 9 }],
  ["TIMES_UP", { enemies: [{ powers: { DOOM: 25 } }] }, { dealt: 25 }],
  ["VEILPIERCER DEFILE", {}, { energy: 2 }],
])("Necrobinder: %s", check);

test.each([
  ["BEGONE", { hand: "BEGONE WOUND" }, { hand: "MINION_STRIKE" }],
  ["BLACK_HOLE VENERATE FALLING_STAR", {}, { dealt: 14 }],
  ["BOMBARDMENT NEXT", {}, { dealt: 36, exhaust: "BOMBARDMENT" }],
  ["CHILD_OF_THE_STARS GAMMA_BLAST", rich, { block: 6, stars: 6 }],
  ["CONQUEROR SOVEREIGN_BLADE", { hand: "CONQUEROR" }, { dealt: 26 }],
  ["CRASH_LANDING", {}, { hand: Array(10).fill("DEBRIS").join(" ") }],
  ["HEAVENLY_DRILL", { energy: 4 }, { dealt: 64 }],
  ["HIDDEN_CACHE NEXT", {}, { stars: 4 }],
  ["NEXT KINGLY_KICK KINGLY_PUNCH", { maxEnergy: 4 }, { dealt: 39, energy: 0 }],
  ["MAKE_IT_SO DEFEND DEFEND DEFEND", {}, { hand: "MAKE_IT_SO" }],
  ["DEFEND DEFEND DEFEND", { draw: "MAKE_IT_SO RIGHT_HAND_HAND" }, { hand: "MAKE_IT_SO" }],
  ["PARTICLE_WALL PARTICLE_WALL", { hand: "PARTICLE_WALL", stars: 4 }, { block: 18, stars: 0 }],
  ["VENERATE RADIATE", {}, { dealt: 6 }],
  ["REFLECT END", { ...rich, enemies: attacker }, { dealt: 15, hp: 45 }],
  ["SEEKING_EDGE SOVEREIGN_BLADE", { hand: "SEEKING_EDGE", enemies: [{}, {}] }, { enemyHp: [83, 83] }],
  ["SHINING_STRIKE", {}, { draw: "SHINING_STRIKE", stars: 2 }],
  ["STARDUST", { stars: 4 }, { dealt: 20, stars: 0 }],
  ["SUMMON_FORTH SOVEREIGN_BLADE", { hand: "SUMMON_FORTH", exhaust: "SOVEREIGN_BLADE" }, { dealt: 18 }],
  ["VOID_FORM NEXT BLUDGEON COMET STRIKE", {}, { energy: 2, stars: 0 }],
])("Regent: %s", check);

test.each([
  ["APOTHEOSIS", { draw: "BASH WOUND" }, { draw: "BASH+ WOUND" }],
  ["BOLAS NEXT", { draw: "WOUND WOUND WOUND WOUND WOUND" }, { hand: "BOLAS WOUND WOUND WOUND WOUND WOUND" }],
  ["DEFEND ENTRENCH", {}, { block: 10 }],
  ["FISTICUFFS", { enemies: vulnerable }, { block: 10 }],
  ["OMNISLICE", { enemies: [...vulnerable, {}] }, { enemyHp: [88, 88] }],
  ["PANIC_BUTTON DEFEND", {}, { block: 30 }],
  ["THE_BOMB+ NEXT NEXT END", {}, { dealt: 50 }],
  ["THE_GAMBIT END", { enemies: [{ attack: 51 }] }, { phase: "lost" }],
  ["WHISTLE END", { enemies: attacker }, { hp: 50 }],
  ["END", { hand: "REGRET BAD_LUCK DECAY", block: 9 }, { hp: 34, block: 7 }],
])("colourless and curses: %s", check);

test.each([
  ["INFLAME", { enemies: [{ powers: { GALVANIC: 6 } }] }, { hp: 44 }],
  ["DEFEND END", { enemies: [{ attack: 4, hits: 2, powers: { VITAL_SPARK: 1, ENRAGE: 2 } }] }, { hp: 41 }],
  ["STRIKE END", { enemies: [{ hp: 6 }, { attack: 4, powers: { CRAB_RAGE: 1 } }] }, { hp: 40 }],
  [
    "STRIKE END",
    {
      powers: { SURROUNDED: 1 },
      enemies: [
        { attack: 10, powers: { BACK_ATTACK_LEFT: 1 } },
        { attack: 2, powers: { BACK_ATTACK_RIGHT: 1 } },
      ],
    },
    { hp: 37 },
  ],
  ["TWIN_STRIKE END", { enemies: [{ attack: 10, powers: { FLUTTER: 2 } }] }, { dealt: 4, hp: 50 }],
  ["STRIKE STRIKE", { powers: { TENDER: 1 } }, { dealt: 11 }],
])("enemy powers: %s", check);

test.each([
  ["AUTOMATION SCRAWL", { draw: fillers(10) }, { energy: 2 }],
  ["BIASED_COGNITION NEXT", {}, { powers: { FOCUS: 4 } }],
  ["BUFFER END", { enemies: attacker }, { hp: 40 }],
  ["CALAMITY SLICE", {}, { thisTurn: { created: 1 } }],
  ["CONSUMING_SHADOW END", { orbs: "" }, { dealt: 12, orbs: "DARK" }],
  ["COOLANT NEXT", { orbs: "DARK DARK GLASS" }, { block: 4 }],
  ["COUNTDOWN NEXT", {}, { enemyPowers: { DOOM: 6 } }],
  ["CRIMSON_MANTLE CRIMSON_MANTLE NEXT", {}, { hp: 48, block: 14 }],
  ["DARK_EMBRACE END", { hand: "DARK_EMBRACE DAZED", draw: "BASH" }, { hand: "BASH" }],
  ["DEVOUR_LIFE HAUNT SOUL", { enemies: [{ block: 9 }] }, { ostyHp: 1, dealt: 7 }],
  ["FASTEN DEFEND LEAP", {}, { block: 18 }],
  ["FURNACE NEXT SOVEREIGN_BLADE", { hand: "FURNACE" }, { dealt: 15 }],
  ["GENESIS NEXT NEXT", {}, { stars: 4 }],
  ["HAILSTORM END", { orbs: "FROST" }, { dealt: 6 }],
  ["INFERNO INFERNO NEXT", {}, { hp: 48, dealt: 12 }],
  ["INFINITE_BLADES SENTRY_MODE NEXT", {}, { hand: "SHIV SWEEPING_GAZE" }],
  ["ITERATION SKIM", { draw: fillers(9) }, { hand: fillers(5) }],
  ["LIGHTNING_ROD NEXT NEXT NEXT", { orbs: "" }, { orbs: "LIGHTNING LIGHTNING" }],
  ["MACHINE_LEARNING NEXT", { draw: fillers(9) }, { hand: fillers(6) }],
  [
    "MASTER_PLANNER DEFLECT HOLOGRAM SURVIVOR",
    { hand: "MASTER_PLANNER DEFLECT HOLOGRAM SURVIVOR", energy: 4 },
    { block: 19 },
  ],
  ["MAYHEM NEXT", { draw: `${fillers(5)} BLUDGEON` }, { dealt: 32 }],
  ["MONARCHS_GAZE TWIN_STRIKE END", { enemies: attacker }, { hp: 34 }],
  ["MONOLOGUE SLICE SLICE NEXT SLICE", { hand: "MONOLOGUE SLICE SLICE" }, { dealt: 19 }],
  ["NECRO_MASTERY SACRIFICE", {}, { dealt: 5 }],
  ["NEUROSURGE NEXT END", { hp: 3 }, { phase: "lost" }],
  ["NOSTALGIA BECKON STRIKE DEFEND", { energy: 4 }, { draw: "STRIKE", discard: "BECKON DEFEND" }],
  ["ORBIT BASH BASH", { energy: 6 }, { energy: 1 }],
  ["PAGESTORM SHRUG_IT_OFF", { draw: "DAZED BASH STRIKE" }, { hand: "DAZED BASH" }],
  ["PANACHE DEFLECT DEFLECT DEFLECT DEFLECT DEFLECT", {}, { dealt: 10 }],
  ["PARRY SOVEREIGN_BLADE", { powers: { DEXTERITY: 2 } }, { block: 12 }],
  ["PILLAR_OF_CREATION ARSENAL BLADE_DANCE", {}, { block: 6, powers: { STRENGTH: 3 } }],
  ["PREP_TIME NEXT STRIKE", { hand: "PREP_TIME STRIKE" }, { dealt: 10 }],
  ["REAPER_FORM SLICE", { enemies: [{ block: 2 }] }, { enemyPowers: { DOOM: 6 } }],
  ["REBOUND DEFEND STRIKE", {}, { draw: "DEFEND" }],
  ["ROLLING_BOULDER ROLLING_BOULDER NEXT NEXT", rich, { dealt: 30 }],
  ["RUPTURE HEMOKINESIS", {}, { dealt: 15, powers: { STRENGTH: 1 } }],
  ["SERPENT_FORM DEFLECT", {}, { dealt: 4 }],
  ["SHROUD SCOURGE", {}, { block: 3 }],
  ["SIC_EM POKE RATTLE", osty, { ostyHp: 4 + 3 + 3 * 3 }],
  ["SIGNAL_BOOST INFLAME INFLAME", {}, { powers: { STRENGTH: 6 } }],
  ["SMOKESTACK TRASH_TO_TREASURE TURBO", { orbs: "" }, { dealt: 5, orbs: expect.stringMatching(/^\w+$/) }],
  ["SPEEDSTER BACKFLIP NEXT", { draw: fillers(9) }, { dealt: 4 }],
  ["SPINNER NEXT", { orbs: "" }, { orbs: "GLASS" }],
  ["SPIRIT_OF_ASH DEFILE STRIKE", {}, { block: 4 }],
  ["STRATAGEM SHRUG_IT_OFF", { discard: "WOUND WOUND WOUND" }, { hand: "WOUND WOUND" }],
  ["SUBROUTINE INFLAME", {}, { energy: 2 }],
  ["SWORD_SAGE SOVEREIGN_BLADE", rich, { dealt: 20 }],
  ["THE_SEALED_THRONE SLICE", { stars: 3 }, { stars: 1 }],
  ["TOOLS_OF_THE_TRADE NEXT", { draw: fillers(9) }, { hand: fillers(5), discard: "WOUND" }],
  ["TRACKING NEUTRALIZE SLICE", {}, { dealt: 12 }],
  ["TYRANNY NEXT", { draw: fillers(9) }, { hand: fillers(5), exhaust: "WOUND" }],
  ["WELL_LAID_PLANS END", { hand: "WELL_LAID_PLANS BASH" }, { hand: "BASH" }],
])("powers: %s", check);

const pair = (powers) => ({ enemies: [{}, { powers }] });

test.each([
  ["Unmovable doubles both gains of one card", "TREMBLE EVIL_EYE DEFEND", { powers: { UNMOVABLE: 1 } }, { block: 37 }],
  [
    "Misery does not spread what its own hit adds",
    "MISERY>1",
    { powers: { ENVENOM: 2 }, ...pair({ POISON: 3 }) },
    { enemyPowers: { POISON: 3 } },
  ],
  [
    "Misery spreads a temporary loss of Strength once",
    "DARK_SHACKLES>1 MISERY>1",
    pair({ STRENGTH: -1 }),
    { enemyPowers: { STRENGTH: -10 } },
  ],
  ["and that part ends", "DARK_SHACKLES>1 MISERY>1 END", pair({ STRENGTH: -1 }), { enemyPowers: { STRENGTH: -1 } }],
  ["Rend counts a temporary loss of Strength once", "DARK_SHACKLES REND", {}, { dealt: 15 }],
  ["two Bombs keep their own time", "THE_BOMB NEXT THE_BOMB+ NEXT END", { hand: "THE_BOMB THE_BOMB+" }, { dealt: 40 }],
  ["and their own damage", "THE_BOMB THE_BOMB+ NEXT NEXT END", rich, { dealt: 90 }],
  ["a replayed Feed kills once", "ONE_TWO_PUNCH FEED", { enemies: [{ hp: 5 }, {}] }, { maxHp: 83 }],
  ["a replay repeats a card's cost in HP, and not in energy", "BURST BLOODLETTING", {}, { hp: 44, energy: 6 }],
  ["a replay keeps its X", "ONE_TWO_PUNCH WHIRLWIND", {}, { dealt: 20 }],
  ["a replay counts as a card played", "RAGE ONE_TWO_PUNCH STRIKE", {}, { block: 6 }],
  ["a card that plays itself is not free for Feral", "FERAL HAVOC", { draw: "BASH" }, { hand: "", exhaust: "BASH" }],
  ["and is dear for Danse Macabre", "DANSE_MACABRE HAVOC", { draw: "BASH" }, { block: 4 }],
  [
    "Echoing Slash echoes a kill that brings more enemies",
    "ECHOING_SLASH",
    { enemies: [{}, { hp: 5, powers: { INFESTED: 4 } }] },
    { dealt: 20 },
  ],
  ["Pact's End does nothing too soon", "PACTS_END", { exhaust: "WOUND WOUND" }, { dealt: 0, discard: "PACTS_END" }],
  [
    "Big Bang draws before it forges",
    "BIG_BANG",
    { hand: `BIG_BANG ${fillers(9)}`, draw: "BASH" },
    { discard: "SOVEREIGN_BLADE" },
  ],
  ["Claws played from a pile grow by each other", "BEAT_DOWN", { discard: "CLAW CLAW" }, { dealt: 8 }],
  [
    "a Strike that is drawn and discarded without end stops",
    "SHRUG_IT_OFF",
    { draw: "STRIKE", relics: "GHOST_SEED", powers: { HELLRAISER: 1, PAGESTORM: 1, RINGING: 1 } },
    { dealt: 0, hand: "STRIKE" },
  ],
])("%s", (_name, ...row) => check(...row));

test.each([
  ["STRIKE", "IRONCLAD"],
  ["ZAP", "DEFECT"],
  ["SHIV", "COLORLESS"],
  ["REGRET", "CURSE"],
])("Entropy turns %s into another %s card", (card, pool) => {
  const [{ id }] = run(stage({ draw: card, powers: { ENTROPY: 1 } }), "NEXT").hand;
  expect([poolOf(id), id.startsWith(card)]).toEqual([pool, false]);
});

test("only one of the cards that Chains of Binding bound can be played", () => {
  const fight = run(stage({ draw: "ANGER ANGER ANGER SLICE SLICE", powers: { CHAINS_OF_BINDING: 3 } }), "NEXT ANGER");
  expect(legalPlays(fight).map(({ card }) => fight.hand[card].id)).toEqual(["SLICE", "SLICE"]);
});

test("Infernal Blade brings an attack that costs nothing", () => {
  const fight = run(stage({ hand: "INFERNAL_BLADE", energy: 1 }), "INFERNAL_BLADE");
  expect(fight.hand).toMatchObject([{ type: "attack" }]);
  expect(energyCost(fight, fight.hand[0])).toBe(0);
});
