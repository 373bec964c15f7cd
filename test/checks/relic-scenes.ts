// What relics should do in a fight, where their `vars` do not have the usual meaning as it opens. A row takes the vars
// and gives [effects, moves, changes to the scene]. Up to a | in the moves, the relic must have made no difference.
// The hand holds the cards played, beside those drawn, and `counter` is the relic's.
import { FOES, foes, repeated } from "./scenes.ts";

const gains = (effects, moves, setup) => () => [effects, moves, setup];
const after = (moves, setup) => gains({}, moves, setup);
const gives = (id, name, moves, setup) => (v) => [{ [id]: v[name] }, moves, setup];
/** The last of `count` such moves sets it off. */
const onLast = (count, move) => `${repeated(count - 1, move)} | ${move}`;
const onTurn = (v) => [{}, onLast(v.turn - 1, "NEXT")];
const everyFewTurns = (v) => [{}, onLast(v.turns - 1, "NEXT")];
const inOneTurn = (card) => (v) => [{}, onLast(v.cards, card)];
/** Its counter has come from earlier fights. */
const carriedOver =
  (name, card, effects = () => ({})) =>
  (v) => [effects(v), `${card} | ${card}`, { counter: v[name] - 2 }];
const eachTurn = after("NEXT NEXT");
const creates = gives("created", "cards");
const hitFor = (attack, more) => ({ enemies: [{ attack, ...more }] });
const charged = (name) => (v) => [{}, "", { counter: v[name] }];

const opening = {
  BELLOWS: gains({ upgraded: 5 }),
  BIG_HAT: gives("created", "cards", "", { character: "NECROBINDER" }),
  BIG_MUSHROOM: (v) => [{ drawn: -v.cards }, "NEXT"],
  BLESSED_ANTLER: gives("created", "cards"),
  BONE_TEA: (v) => [{ upgraded: 5 }, "", { counter: v.combats }],
  BOOMING_CONCH: after("", { room: "elite" }),
  CHOICES_PARADOX: (v) => [{ created: 1, offered: v.cards }],
  DELICATE_FROND: gains({ potions: 3 }),
  DIAMOND_DIADEM: (v) => [{ BLUR: v.power_blur }],
  EMBER_TEA: charged("combats"),
  FAKE_SNECKO_EYE: gains({ CONFUSED: 1 }),
  FAKE_VENERABLE_TEA_SET: after("", { counter: 1 }),
  FENCING_MANUAL: gains({ created: 1 }),
  FUNERARY_MASK: creates,
  FUR_COAT: gains({ dealt: FOES * 999 }, "", { counter: 1 }),
  GAMBLING_CHIP: gains({ discarded: 5, drawn: 5 }),
  GIRYA: (v) => [{ STRENGTH: v.lifts * v.power_strength }, "", { counter: v.lifts }],
  INFUSED_CORE: (v) => [{ LIGHTNING: v.lightning, dealt: v.lightning * (3 + v.extra_damage) }, "END"],
  JEWELED_MASK: gains({ hand: 1, freeCards: 1 }, "", { draw: `${repeated(9, "LEAP")} INFLAME` }),
  ORANGE_DOUGH: creates,
  PANTOGRAPH: after("", { room: "boss" }),
  PETRIFIED_TOAD: gains({ potions: 1 }),
  POWER_CELL: gives("hand", "cards", "", { draw: `${repeated(9, "LEAP")} CLAW CLAW CLAW WHIRLWIND` }),
  RADIANT_PEARL: creates,
  RINGING_TRIANGLE: gains({ hand: 5 }, "| END"),
  RING_OF_THE_DRAKE: (v) => [{ drawn: v.cards * v.turns }, repeated(v.turns + 1, "NEXT")],
  ROYAL_POISON: (v) => [{ hp: -v.damage }, "", { block: 9 }],
  SLING_OF_COURAGE: after("", { room: "elite" }),
  STONE_CRACKER: gives("upgraded", "cards"),
  TEA_OF_DISCOURTESY: (v) => [{ created: v.dazed_count }, "", { counter: v.combats }],
  TOOLBOX: (v) => [{ created: 1, offered: v.cards }],
  VENERABLE_TEA_SET: after("", { counter: 1 }),
  VEXING_PUZZLEBOX: gains({ created: 1, freeCards: 1 }),
  WHISPERING_EARRING: (v) => [
    { played: v.max_cards, dealt: 5 * v.max_cards, drawn: v.max_cards },
    "",
    { draw: repeated(40, "FLASH_OF_STEEL") },
  ],
};

const turns = {
  ART_OF_WAR: after("SLICE NEXT | NEXT"),
  BLOOD_SOAKED_ROSE: eachTurn,
  BOOKMARK: (v) => [{ handCost: -v.cost_reduction }, "| END", { hand: "REAP" }],
  BOUND_PHYLACTERY: (v) => [{ osty: 2 * v.summon }, "NEXT"],
  BREAD: (v) => [{ energy: v.gain_energy - v.lose_energy }, "NEXT", { beside: "ICE_CREAM" }],
  BRIMSTONE: (v) => [{ STRENGTH: 2 * v.self_strength, foeSTRENGTH: 2 * FOES * v.enemy_strength }, "NEXT"],
  CANDELABRA: onTurn,
  CAPTAINS_WHEEL: onTurn,
  CHANDELIER: onTurn,
  CLOAK_CLASP: (v) => [{ block: 6 * v.block }, "| END", { hand: "DAZED" }],
  CROSSBOW: gains({ created: 2, freeCards: 1 }, "NEXT"),
  ECTOPLASM: eachTurn,
  EMOTION_CHIP: gains({ block: 2 }, "| NEXT", { orbs: "FROST", ostyHp: 0, ...hitFor(9) }),
  FAKE_HAPPY_FLOWER: everyFewTurns,
  FAKE_ORICHALCUM: after("| END", { orbs: "FROST" }),
  FIDDLE: (v) => [{ drawn: v.cards - 3 }, "SKIM"],
  GHOST_SEED: gains({ exhausted: 2 }, "| END", { hand: "STRIKE DEFEND TWIN_STRIKE" }),
  GOLD_PLATED_CABLES: gains({ block: 2 }, "| END", { orbs: "FROST LIGHTNING" }),
  HAPPY_FLOWER: everyFewTurns,
  HISTORY_COURSE: gains({ dealt: 32 }, "SLICE BLUDGEON | NEXT NEXT"),
  HORN_CLEAT: onTurn,
  ICE_CREAM: gains({ energy: 20 }, "| NEXT"),
  LUNAR_PASTRY: after("| END"),
  MERCURY_HOURGLASS: (v) => [{ dealt: 2 * FOES * v.damage }, "NEXT"],
  MR_STRUGGLES: gains({ dealt: FOES * (1 + 2 + 3) }, "NEXT NEXT"),
  ORICHALCUM: after("| END", { powers: { PLATING: 3 } }),
  PAELS_BLOOD: (v) => [{ drawn: 2 * v.cards }, "NEXT"],
  PAELS_EYE: gains({ exhausted: 5, hp: 9 }, "| NEXT NEXT", { ostyHp: 0, ...hitFor(9) }),
  PAELS_FLESH: onTurn,
  PAELS_TEARS: after("WHIRLWIND NEXT | NEXT"),
  PARRYING_SHIELD: (v) => [{}, "| END", { powers: { PLATING: v.block } }],
  PENDULUM: everyFewTurns,
  PHILOSOPHERS_STONE: gives("foeSTRENGTH", "power_strength", "", { joins: "NIBBIT" }),
  PHYLACTERY_UNBOUND: (v) => [{ osty: v.start_of_combat + 2 * v.start_of_turn }, "NEXT"],
  POCKETWATCH: (v) => [
    {},
    `${repeated(v.card_threshold + 1, "LEAP")} NEXT ${repeated(v.card_threshold, "LEAP")} | NEXT`,
    { hand: "" },
  ],
  POLLINOUS_CORE: everyFewTurns,
  PRISMATIC_GEM: eachTurn,
  PUMPKIN_CANDLE: charged("combat_count"),
  RIPPLE_BASIN: after("SLICE NEXT | END"),
  RUNIC_PYRAMID: gains({ hand: 5 }, "| END"),
  SAI: eachTurn,
  SCREAMING_FLAGON: after("NEXT FIEND_FIRE | END", { hand: "", draw: "FIEND_FIRE WOUND", discard: "" }),
  SEAL_OF_GOLD: (v) => [{ gold: -2 * v.gold }, "NEXT"],
  SNECKO_EYE: gains({ CONFUSED: 1 }),
  SOZU: gains({ potions: -1 }, "ALCHEMIZE"),
  SPARKLING_ROUGE: onTurn,
  SPIKED_GAUNTLETS: gives("handCost", "power_cost_increase", "", { hand: "INFLAME" }),
  STONE_CALENDAR: (v) => [{}, `${onLast(v.damage_turn, "NEXT")} NEXT`],
  STURDY_CLAMP: after("| NEXT", { block: 30 }),
  TOASTY_MITTENS: gives("exhausted", "cards"),
  VELVET_CHOKER: (v) => [{ block: -9 }, `${repeated(v.cards - 1, "SLICE")} HAVOC`],
};

const plays = {
  BIIIG_HUG: gains({ created: 1 }, "| SKIM", { draw: repeated(5, "LEAP") }),
  BONE_FLUTE: after("SLICE | POKE"),
  BRILLIANT_SCARF: (v) => [{ stars: 5 }, `${repeated(v.cards - 1, "SLICE")} | COMET`],
  BURNING_STICKS: gains({ created: 1 }, "SHIV | TREMBLE TREMBLE"),
  CHARONS_ASHES: after("SLICE | SHIV"),
  CHEMICAL_X: (v) => [{ dealt: 5 * v.increase }, "| STARDUST"],
  DAUGHTER_OF_THE_WIND: after("DEFLECT | SLICE"),
  FAKE_STRIKE_DUMMY: (v) => [{ dealt: 2 * v.extra_damage }, "SLICE | TWIN_STRIKE"],
  FORGOTTEN_SOUL: after("SLICE | SHIV"),
  GALACTIC_DUST: (v) => [{}, "CLOAK_OF_STARS | CLOAK_OF_STARS", { counter: v.stars - 2 }],
  GAME_PIECE: after("SLICE | INFLAME"),
  HELICAL_DART: after("SHIV NEXT | SHIV", { hand: "SHIV", draw: `${repeated(5, "LEAP")} ${repeated(5, "SHIV")}` }),
  INTIMIDATING_HELMET: (v) => [{}, "STRIKE | WHIRLWIND", { maxEnergy: 1 + v.energy }],
  IRON_CLUB: (v) => [{ drawn: v.draw }, onLast(v.cards, "SLICE")],
  IVORY_TILE: (v) => [{}, "BASH | WHIRLWIND", { maxEnergy: 2 + v.energy_threshold }],
  JOSS_PAPER: carriedOver("exhaust_amount", "SHIV"),
  KUNAI: inOneTurn("SLICE"),
  KUSARIGAMA: inOneTurn("SLICE"),
  LETTER_OPENER: inOneTurn("DEFLECT"),
  LOST_WISP: after("SLICE | INFLAME"),
  METRONOME: (v) => [{}, "ZAP | TEMPEST", { maxEnergy: v.orb_count }],
  MINIATURE_CANNON: (v) => [{ dealt: 3 * v.extra_damage }, "SLICE | GUNK_UP+"],
  MINI_REGENT: after("| CLOAK_OF_STARS CLOAK_OF_STARS"),
  MUMMIFIED_HAND: gains({ freeCards: 1 }, "SLICE | INFLAME"),
  MUSIC_BOX: gains({ created: 1 }, "DEFLECT | SLICE SLICE"),
  MYSTIC_LIGHTER: (v) => [{ dealt: 2 * v.damage }, "SLICE | TWIN_STRIKE:STEADY"],
  NUNCHAKU: carriedOver("cards", "SLICE"),
  ORNAMENTAL_FAN: inOneTurn("SLICE"),
  PAELS_LEGION: (v) => [{ block: 9 * (v.factor - 1) }, `LEAP ${repeated(v.turns - 1, "NEXT LEAP")} | NEXT LEAP`],
  PEN_NIB: carriedOver("attacks", "TWIN_STRIKE", (v) => ({ dealt: 10 * (v.damage_factor - 1) })),
  PERMAFROST: after("| INFLAME INFLAME"),
  RAINBOW_RING: after("DEFLECT SLICE | ACCURACY ACCURACY"),
  RAZOR_TOOTH: gains({ upgraded: 2 }, "SLICE DEFLECT"),
  REGALITE: after("| BLADE_DANCE"),
  REPTILE_TRINKET: after("| BLOCK_POTION", { hand: "", potions: ["BLOCK_POTION"] }),
  RUINED_HELMET: (v) => [{ STRENGTH: 2 * (v.factor - 1) }, "| INFLAME INFLAME"],
  SHURIKEN: inOneTurn("SLICE"),
  SNECKO_SKULL: after("| DEADLY_POISON"),
  STRIKE_DUMMY: (v) => [{ dealt: 2 * v.extra_damage }, "SLICE | TWIN_STRIKE"],
  THE_ABACUS: after("| SKIM", { draw: repeated(5, "LEAP") }),
  THROWING_AXE: gains({ dealt: 6 }, "| SLICE BLUDGEON"),
  TINGSHA: after("| SURVIVOR END"),
  TOUGH_BANDAGES: after("| SURVIVOR END"),
  TUNING_FORK: carriedOver("cards", "DEFLECT"),
  UNCEASING_TOP: gains({ drawn: 1 }, "SLICE | FIEND_FIRE"),
  UNSETTLING_LAMP: (v) => [{ foeWEAK: v.factor - 1, foeVULNERABLE: v.factor - 1 }, "SLICE | UPPERCUT UPPERCUT"],
  VAMBRACE: (v) => [{ block: 9 * (v.factor - 1) }, "| LEAP LEAP"],
  VITRUVIAN_MINION: (v) => [
    { dealt: (13 + 6) * (v.factor - 1), block: 7 * (v.factor - 1) },
    "SLICE | MINION_DIVE_BOMB MINION_STRIKE MINION_SACRIFICE",
  ],
};

const alone = (attack, more) => ({ ostyHp: 0, ...hitFor(attack, more) });
const harm = {
  BEATING_REMNANT: (v) => [{ hp: 3 + 24 - v.hp_loss_cap }, "BLOODLETTING | END", alone(24)],
  BELT_BUCKLE: after("| BLOCK_POTION", { hand: "", potions: ["BLOCK_POTION"] }),
  BOOK_REPAIR_KNIFE: after("| END", { enemies: [{ powers: { DOOM: 100 } }, { powers: { DOOM: 100, MINION: 1 } }, {}] }),
  CENTENNIAL_PUZZLE: after("| BLOODLETTING BLOODLETTING"),
  DEMON_TONGUE: gains({ hp: 3 }, "| BLOODLETTING HEMOKINESIS"),
  GREMLIN_HORN: after("| SLICE", { enemies: [{ hp: 1 }, {}] }),
  HAND_DRILL: after("SLICE | SLICE", foes({ block: 12 })),
  LIZARD_TAIL: (v) => [{ hp: 0.8 * v.heal_percent }, "| END", alone(99)],
  PAPER_KRANE: (v) => [{ hp: 15 - 20 * v.weak_factor }, "| END", alone(20, { powers: { WEAK: 1 } })],
  PAPER_PHROG: (v) => [{ dealt: 32 * v.vulnerable_factor - 48 }, "| BLUDGEON", foes({ powers: { VULNERABLE: 1 } })],
  RED_SKULL: (v) => [{}, "BRAND | BRAND", { hp: 0.8 * v.hp_threshold + 2, hand: "LEAP LEAP BRAND BRAND" }],
  SELF_FORMING_CLAY: (v) => [{ block: 2 * v.block_next_turn }, "BLOODLETTING BLOODLETTING NEXT"],
  THE_BOOT: (v) => [
    { dealt: v.damage_minimum - v.damage_threshold },
    "| SLICE",
    foes({ block: 6 - v.damage_threshold }),
  ],
  TUNGSTEN_ROD: gives("hp", "hp_loss_reduction", "| BLOODLETTING"),
  UNDYING_SIGIL: (v) => [
    { hp: 20 * v.damage_decrease },
    "| END",
    {
      ostyHp: 0,
      enemies: [
        { attack: 20, powers: { DOOM: 100 } },
        { attack: 4, powers: { DOOM: 99 } },
      ],
    },
  ],
};

export const RELIC_SCENES = { ...opening, ...turns, ...plays, ...harm };
