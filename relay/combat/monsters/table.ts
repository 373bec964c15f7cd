// What monsters tend to do, at ascension 0. The intent that a link reports always outranks this table: it only
// shapes the outlook for later turns, and stands in for block that a link cannot see. A few numbers are estimates.

export interface Move {
  damage?: number;
  hits?: number;
  block?: number;
  strength?: number;
  /** Other powers that the monster gains. */
  gains?: Readonly<Record<string, number>>;
  /** Powers put on the player. */
  applies?: Readonly<Record<string, number>>;
  /** Status cards added to the discard pile. */
  adds?: readonly [id: string, count: number];
  summons?: string;
}

export interface Monster {
  hp: number;
  /** At the start of the fight. */
  block?: number;
  powers?: Readonly<Record<string, number>>;
  /** Made once, before the others. */
  opening?: readonly Move[];
  /** Made in this order, over and over, unless `random`. */
  moves: readonly Move[];
  random?: boolean;
}

const IDLE: Move = {};
const hit = (damage: number, hits = 1): Move => ({ damage, hits });
const MINION = { MINION: 1 };

const TABLE: Record<string, Monster> = {
  ASSASSIN_RUBY_RAIDER: { hp: 20, moves: [hit(11)] },
  AXEBOT: {
    hp: 74,
    powers: { STOCK: 2 },
    opening: [{ block: 10, strength: 1 }],
    moves: [hit(5, 2), { strength: 4 }, { damage: 8, applies: { WEAK: 1, FRAIL: 1 } }],
    random: true,
  },
  AXE_RUBY_RAIDER: { hp: 21, moves: [{ damage: 5, block: 5 }, { damage: 5, block: 5 }, hit(12)] },
  BOWLBUG_EGG: { hp: 21, moves: [{ damage: 7, block: 7 }] },
  BOWLBUG_NECTAR: { hp: 36, opening: [hit(3), { strength: 15 }], moves: [hit(3)] },
  BOWLBUG_ROCK: { hp: 46, powers: { IMBALANCED: 1 }, moves: [hit(15)] },
  BOWLBUG_SILK: { hp: 41, moves: [{ applies: { WEAK: 1 } }, hit(4, 2)] },
  BRUTE_RUBY_RAIDER: { hp: 31, moves: [hit(7), { strength: 3 }] },
  BYGONE_EFFIGY: { hp: 127, powers: { SLOW: 1 }, opening: [IDLE, { strength: 10 }], moves: [hit(13)] },
  BYRDONIS: { hp: 82, powers: { TERRITORIAL: 1 }, moves: [hit(16), hit(3, 3)] },
  CALCIFIED_CULTIST: { hp: 39, opening: [{ gains: { RITUAL: 2 } }], moves: [hit(9)] },
  CEREMONIAL_BEAST: {
    hp: 252,
    opening: [{ gains: { PLOW: 150 } }],
    moves: [{ damage: 18, strength: 2 }, { applies: { RINGING: 1 } }, hit(15), { damage: 17, strength: 3 }],
  },
  CHOMPER: { hp: 62, powers: { ARTIFACT: 2 }, moves: [hit(8, 2), { adds: ["DAZED", 3] }] },
  CORPSE_SLUG: { hp: 26, powers: { RAVENOUS: 4 }, moves: [hit(3, 2), hit(8), { applies: { FRAIL: 2 } }] },
  CROSSBOW_RUBY_RAIDER: { hp: 19, moves: [{ block: 3 }, hit(14)] },
  CRUSHER: {
    hp: 209,
    powers: { BACK_ATTACK_LEFT: 1, CRAB_RAGE: 1 },
    moves: [
      hit(12),
      hit(4),
      { ...hit(6, 2), applies: { WEAK: 2, FRAIL: 2 } },
      { strength: 2 },
      { damage: 12, block: 18 },
    ],
  },
  CUBEX_CONSTRUCT: {
    hp: 65,
    block: 13,
    powers: { ARTIFACT: 1 },
    opening: [{ strength: 2 }],
    moves: [{ damage: 7, strength: 2 }, { damage: 7, strength: 2 }, hit(5, 2)],
  },
  DAMP_CULTIST: { hp: 52, opening: [{ gains: { RITUAL: 5 } }], moves: [hit(1)] },
  DECIMILLIPEDE_SEGMENT: {
    hp: 43,
    powers: { REATTACH: 25 },
    moves: [hit(5, 2), { damage: 8, applies: { WEAK: 1 } }, { damage: 6, strength: 2 }],
  },
  DEVOTED_SCULPTOR: { hp: 162, opening: [{ gains: { RITUAL: 9 } }], moves: [hit(12)] },
  DOORMAKER: { hp: 489, opening: [IDLE], moves: [hit(30), hit(24), { ...hit(10, 2), strength: 3 }] },
  ENTOMANCER: {
    hp: 145,
    powers: { PERSONAL_HIVE: 1 },
    moves: [hit(3, 7), hit(18), { strength: 1, gains: { PERSONAL_HIVE: 1 } }],
  },
  EXOSKELETON: { hp: 26, powers: { HARD_TO_KILL: 9 }, moves: [hit(1, 3), hit(8), { strength: 2 }] },
  EYE_WITH_TEETH: { hp: 6, powers: { ILLUSION: 1, ...MINION }, moves: [{ adds: ["DAZED", 3] }] },
  FABRICATOR: { hp: 150, moves: [{ summons: "STABBOT" }, { damage: 18, summons: "ZAPBOT" }, hit(11)], random: true },
  FAT_GREMLIN: { hp: 15, moves: [IDLE] },
  FLAIL_KNIGHT: { hp: 101, moves: [hit(15), { strength: 3 }, hit(9, 2)], random: true },
  FLYCONID: {
    hp: 48,
    moves: [{ damage: 8, applies: { FRAIL: 2 } }, hit(11), { applies: { VULNERABLE: 2 } }],
    random: true,
  },
  FOGMOG: { hp: 74, opening: [{ summons: "EYE_WITH_TEETH" }], moves: [{ damage: 8, strength: 1 }, hit(14)] },
  FOSSIL_STALKER: {
    hp: 52,
    powers: { SUCK: 3 },
    moves: [hit(12), { damage: 9, applies: { FRAIL: 1 } }, hit(3, 2)],
    random: true,
  },
  FROG_KNIGHT: {
    hp: 191,
    powers: { PLATING: 15 },
    moves: [{ damage: 13, applies: { FRAIL: 2 } }, hit(21), { strength: 5 }],
  },
  FUZZY_WURM_CRAWLER: { hp: 56, moves: [hit(4), { strength: 7 }, hit(4)] },
  GAS_BOMB: { hp: 7, powers: MINION, opening: [hit(8)], moves: [IDLE] },
  GLOBE_HEAD: { hp: 148, moves: [{ damage: 13, applies: { FRAIL: 2 } }, hit(6, 3), { damage: 16, strength: 2 }] },
  GREMLIN_MERC: {
    hp: 48,
    powers: { SURPRISE: 1 },
    moves: [hit(7, 2), { ...hit(6, 2), applies: { WEAK: 2 } }, { damage: 8, strength: 2 }],
  },
  GUARDBOT: { hp: 18, powers: MINION, moves: [{ block: 15 }] },
  HAUNTED_SHIP: {
    hp: 63,
    opening: [{ adds: ["DAZED", 5] }],
    moves: [{ damage: 10, applies: { WEAK: 1 } }, hit(13), hit(4, 3)],
    random: true,
  },
  HUNTER_KILLER: { hp: 121, opening: [{ applies: { TENDER: 1 } }], moves: [hit(17), hit(7, 3)], random: true },
  INFESTED_PRISM: {
    hp: 161,
    powers: { VITAL_SPARK: 1 },
    moves: [hit(22), { damage: 16, block: 16 }, hit(9, 3), { block: 20, strength: 4 }],
  },
  INKLET: { hp: 14, powers: { SLIPPERY: 1 }, moves: [hit(3), hit(2, 3), hit(10)], random: true },
  KIN_FOLLOWER: { hp: 58, powers: MINION, moves: [hit(5), hit(2, 2), { strength: 2 }] },
  KIN_PRIEST: {
    hp: 190,
    moves: [{ damage: 8, applies: { FRAIL: 1 } }, { damage: 8, applies: { WEAK: 1 } }, hit(3, 3), { strength: 2 }],
  },
  KNOWLEDGE_DEMON: {
    hp: 379,
    moves: [{ applies: { DISINTEGRATION: 6 } }, hit(17), hit(8, 3), { damage: 11, strength: 2 }],
  },
  LAGAVULIN_MATRIARCH: {
    hp: 222,
    powers: { PLATING: 12, ASLEEP: 3 },
    opening: [IDLE],
    moves: [hit(19), hit(9, 2), { damage: 12, block: 12 }, { strength: 2, applies: { STRENGTH: -2, DEXTERITY: -2 } }],
  },
  LEAF_SLIME_M: { hp: 33, moves: [{ adds: ["SLIMED", 2] }, hit(8)] },
  LEAF_SLIME_S: { hp: 13, moves: [hit(3), { adds: ["SLIMED", 1] }] },
  LIVING_FOG: {
    hp: 80,
    opening: [{ damage: 8, applies: { SMOGGY: 1 } }],
    moves: [{ damage: 5, summons: "GAS_BOMB" }, hit(8)],
  },
  LIVING_SHIELD: { hp: 55, powers: { RAMPART: 25 }, moves: [hit(6), { damage: 16, strength: 3 }], random: true },
  LOUSE_PROGENITOR: {
    hp: 135,
    powers: { CURL_UP: 14 },
    moves: [{ damage: 9, applies: { FRAIL: 2 } }, { block: 14, strength: 5 }, hit(14)],
  },
  MAGI_KNIGHT: {
    hp: 82,
    opening: [{ damage: 6, block: 5 }, { applies: { DAMPEN: 1 } }],
    moves: [hit(10), { block: 5 }, hit(35)],
  },
  MAWLER: { hp: 72, moves: [hit(4, 2), hit(14), { applies: { VULNERABLE: 3 } }], random: true },
  MECHA_KNIGHT: {
    hp: 300,
    powers: { ARTIFACT: 3 },
    opening: [hit(25)],
    moves: [{ adds: ["BURN", 4] }, { block: 15, strength: 5 }, hit(35)],
  },
  MYTE: { hp: 64, moves: [{ adds: ["TOXIC", 2] }, hit(13), { damage: 4, strength: 2 }] },
  NIBBIT: { hp: 44, moves: [hit(12), { damage: 6, block: 5 }, { strength: 2 }] },
  NOISEBOT: { hp: 20, powers: MINION, moves: [{ adds: ["DAZED", 2] }] },
  OVICOPTER: {
    hp: 127,
    opening: [{ summons: "TOUGH_EGG" }],
    moves: [hit(16), { damage: 7, applies: { VULNERABLE: 2 } }, { strength: 3 }],
  },
  OWL_MAGISTRATE: {
    hp: 231,
    moves: [
      hit(16),
      hit(4, 6),
      { gains: { SOAR: 1 } },
      { damage: 33, gains: { SOAR: -1 }, applies: { VULNERABLE: 4 } },
    ],
  },
  PARAFRIGHT: { hp: 21, powers: { ILLUSION: 1, ...MINION }, moves: [hit(16)] },
  PHANTASMAL_GARDENER: { hp: 28, powers: { SKITTISH: 6 }, moves: [hit(5), hit(7), hit(1, 3), { strength: 2 }] },
  PHROG_PARASITE: { hp: 62, powers: { INFESTED: 4 }, moves: [{ adds: ["INFECTION", 3] }, hit(4, 4)] },
  PUNCH_CONSTRUCT: {
    hp: 55,
    powers: { ARTIFACT: 1 },
    moves: [{ block: 10 }, hit(14), { ...hit(5, 2), applies: { WEAK: 1 } }],
  },
  QUEEN: {
    hp: 400,
    opening: [IDLE, { applies: { FRAIL: 99, WEAK: 99, VULNERABLE: 99 } }, { block: 20 }],
    moves: [hit(3, 5), hit(15), { strength: 2 }],
  },
  ROCKET: {
    hp: 199,
    powers: { BACK_ATTACK_RIGHT: 1, CRAB_RAGE: 1 },
    moves: [hit(3), hit(18), { strength: 2 }, hit(31), IDLE],
  },
  SCROLL_OF_BITING: { hp: 33, powers: { PAPER_CUTS: 2 }, moves: [hit(14), { strength: 2 }, hit(5, 2)] },
  SEAPUNK: { hp: 45, moves: [hit(11), hit(2, 4), { block: 7, strength: 1 }] },
  SEWER_CLAM: { hp: 56, powers: { PLATING: 8 }, moves: [hit(10), { strength: 4 }] },
  SHRINKER_BEETLE: { hp: 39, opening: [{ applies: { SHRINK: -1 } }], moves: [hit(7), hit(13)] },
  SKULKING_COLONY: {
    hp: 75,
    powers: { HARDENED_SHELL: 15 },
    moves: [hit(12), { damage: 14, block: 10 }, { damage: 9, strength: 2 }, hit(7, 2)],
  },
  SLIMED_BERSERKER: {
    hp: 261,
    moves: [{ adds: ["SLIMED", 10] }, hit(4, 4), { strength: 3, applies: { WEAK: 3 } }, hit(30)],
  },
  SLITHERING_STRANGLER: {
    hp: 54,
    moves: [{ applies: { CONSTRICT: 3 } }, { damage: 7, block: 5 }, { applies: { CONSTRICT: 3 } }, hit(12)],
    random: true,
  },
  SLUDGE_SPINNER: {
    hp: 38,
    moves: [{ damage: 8, applies: { WEAK: 1 } }, hit(11), { damage: 6, strength: 3 }],
    random: true,
  },
  SLUMBERING_BEETLE: {
    hp: 86,
    powers: { PLATING: 15, SLUMBER: 3 },
    opening: [IDLE],
    moves: [{ damage: 16, strength: 2 }],
  },
  SNAPPING_JAXFRUIT: { hp: 32, moves: [{ damage: 3, strength: 2 }] },
  SNEAKY_GREMLIN: { hp: 12, opening: [IDLE], moves: [hit(9)] },
  SOUL_FYSH: {
    hp: 211,
    moves: [
      { adds: ["BECKON", 2] },
      hit(16),
      { damage: 7, adds: ["BECKON", 1] },
      { gains: { INTANGIBLE: 2 } },
      { damage: 11, applies: { VULNERABLE: 3 } },
    ],
  },
  SOUL_NEXUS: {
    hp: 234,
    moves: [hit(29), hit(6, 4), { damage: 18, applies: { VULNERABLE: 2, WEAK: 2 } }],
    random: true,
  },
  SPECTRAL_KNIGHT: { hp: 93, opening: [{ applies: { HEX: 2 } }], moves: [hit(15), hit(3, 3)], random: true },
  SPINY_TOAD: { hp: 117, moves: [{ gains: { THORNS: 5 } }, { damage: 23, gains: { THORNS: -5 } }, hit(17)] },
  STABBOT: { hp: 20, powers: MINION, moves: [{ damage: 11, applies: { FRAIL: 1 } }] },
  TERROR_EEL: { hp: 140, powers: { SHRIEK: 70 }, moves: [hit(16), { ...hit(3, 3), gains: { VIGOR: 6 } }] },
  THE_FORGOTTEN: { hp: 106, moves: [{ block: 8, applies: { DEXTERITY: -2 } }, hit(15)] },
  THE_INSATIABLE: {
    hp: 321,
    opening: [{ gains: { SANDPIT: 4 }, adds: ["FRANTIC_ESCAPE", 6] }],
    moves: [hit(8, 2), hit(28), { strength: 2 }, hit(8, 2)],
  },
  THE_LOST: { hp: 93, moves: [{ strength: 2, applies: { STRENGTH: -2 } }, hit(4, 2)] },
  THE_OBSCURA: {
    hp: 123,
    opening: [{ summons: "PARAFRIGHT" }],
    moves: [hit(10), { strength: 3 }, { damage: 6, block: 6 }],
    random: true,
  },
  THIEVING_HOPPER: { hp: 79, opening: [hit(17), { gains: { FLUTTER: 5 } }, hit(21), hit(14)], moves: [IDLE] },
  TOADPOLE: { hp: 23, moves: [{ gains: { THORNS: 2 } }, { ...hit(3, 3), gains: { THORNS: -2 } }, hit(7)] },
  TORCH_HEAD_AMALGAM: { hp: 199, powers: MINION, opening: [hit(18), hit(18)], moves: [hit(8, 3), hit(14), hit(14)] },
  TOUGH_EGG: { hp: 16, powers: MINION, opening: [IDLE], moves: [hit(4)] },
  TRACKER_RUBY_RAIDER: { hp: 23, opening: [{ applies: { FRAIL: 2 } }], moves: [hit(1, 8)] },
  TUNNELER: { hp: 87, opening: [hit(13), { block: 32, gains: { BURROWED: 1 } }], moves: [hit(23)] },
  TURRET_OPERATOR: { hp: 41, moves: [hit(3, 5), hit(3, 5), { strength: 1 }] },
  TWIG_SLIME_M: { hp: 27, moves: [{ adds: ["SLIMED", 1] }, hit(11)], random: true },
  TWIG_SLIME_S: { hp: 9, moves: [hit(4)] },
  TWO_TAILED_RAT: { hp: 19, moves: [hit(8), hit(6), { applies: { FRAIL: 1 } }], random: true },
  VANTOM: {
    hp: 173,
    powers: { SLIPPERY: 9 },
    moves: [hit(7), hit(6, 2), { damage: 27, adds: ["WOUND", 3] }, { strength: 2 }],
  },
  VINE_SHAMBLER: { hp: 61, moves: [hit(6, 2), { damage: 8, applies: { TANGLED: 1 } }, hit(16)] },
  WATERFALL_GIANT: {
    hp: 240,
    opening: [{ gains: { STEAM_ERUPTION: 15 } }],
    moves: [{ damage: 15, applies: { WEAK: 1 } }, hit(10), IDLE, hit(20), hit(13)],
  },
  WRIGGLER: { hp: 19, moves: [hit(6), { strength: 2, adds: ["INFECTION", 1] }] },
  ZAPBOT: { hp: 20, powers: { HIGH_VOLTAGE: 2, ...MINION }, moves: [hit(14)] },
};

const MONSTERS: ReadonlyMap<string, Monster> = new Map(Object.entries(TABLE));

/** The Decimillipede's segments have ids of their own, and one row. */
export const monster = (id: string): Monster | undefined =>
  MONSTERS.get(id.startsWith("DECIMILLIPEDE") ? "DECIMILLIPEDE_SEGMENT" : id);
