// The monsters of Overgrowth, one of the two first acts.
import type { Monster, Next, Odds } from "../fight/rows.ts";
import { a8, a9, anyOther, hp, returns, summonTo } from "./common.ts";

const wrigglesFirst: Next = (_fight, { slot }) => (slot % 2 === 1 ? "NASTY_BITE_MOVE" : "WRIGGLE_MOVE");

const FLYCONID_MOVES: Odds[] = [
  { move: "VULNERABLE_SPORES_MOVE", rests: 3 },
  { move: "FRAIL_SPORES_MOVE", rests: 2 },
  { move: "SMASH_MOVE", mostRunning: 1 },
];
const LEAF_SLIME_S_MOVES: Odds[] = anyOther("TACKLE_MOVE", "GOOP_MOVE");
const MAWLER_MOVES: Odds[] = [
  { move: "RIP_AND_TEAR_MOVE", mostRunning: 1 },
  { move: "ROAR_MOVE", once: true },
  { move: "CLAW_MOVE", mostRunning: 1 },
];
const TWIG_SLIME_M_MOVES: Odds[] = [
  { move: "POKEY_POUNCE_MOVE", mostRunning: 2 },
  { move: "STICKY_SHOT_MOVE", mostRunning: 1 },
];

export const overgrowth: Record<string, Monster> = {
  ASSASSIN_RUBY_RAIDER: {
    hp: hp([18, 23], [19, 24]),
    first: "KILLSHOT_MOVE",
    moves: {
      KILLSHOT_MOVE: { damage: a9(10, 11), next: "KILLSHOT_MOVE" },
    },
  },
  AXE_RUBY_RAIDER: {
    hp: hp([20, 22], [21, 23]),
    first: "SWING_1",
    moves: {
      SWING_1: { damage: a9(5, 6), block: a9(5, 6), next: "SWING_2" },
      SWING_2: { damage: a9(5, 6), block: a9(5, 6), next: "BIG_SWING" },
      BIG_SWING: { damage: a9(12, 13), next: "SWING_1" },
    },
  },
  BRUTE_RUBY_RAIDER: {
    hp: hp([30, 33], [31, 34]),
    first: "BEAT_MOVE",
    moves: {
      BEAT_MOVE: { damage: a9(7, 8), next: "ROAR_MOVE" },
      ROAR_MOVE: { gains: { STRENGTH: 3 }, next: "BEAT_MOVE" },
    },
  },
  BYGONE_EFFIGY: {
    hp: hp(127, 132),
    powers: { SLOW: 1 },
    first: "SLEEP_MOVE",
    moves: {
      SLEEP_MOVE: { shows: ["sleep"], next: "WAKE_MOVE" },
      WAKE_MOVE: { gains: { STRENGTH: 10 }, next: "SLASHES_MOVE" },
      SLASHES_MOVE: { damage: a9(13, 15), next: "SLASHES_MOVE" },
    },
  },
  BYRDONIS: {
    hp: hp([81, 84], 90),
    powers: { TERRITORIAL: 1 },
    first: "SWOOP_MOVE",
    moves: {
      PECK_MOVE: { damage: a9(3, 4), hits: 3, next: "SWOOP_MOVE" },
      SWOOP_MOVE: { damage: a9(17, 19), next: "PECK_MOVE" },
    },
  },
  CEREMONIAL_BEAST: {
    hp: hp(252, 262),
    first: "STAMP_MOVE",
    moves: {
      STAMP_MOVE: { gains: { PLOW: a9(150, 160) }, next: "PLOW_MOVE" },
      PLOW_MOVE: { damage: a9(18, 20), gains: { STRENGTH: 2 }, next: "PLOW_MOVE" },
      BEAST_CRY_MOVE: { applies: { RINGING: 1 }, next: "STOMP_MOVE" },
      STOMP_MOVE: { damage: a9(15, 17), next: "CRUSH_MOVE" },
      CRUSH_MOVE: { damage: a9(17, 19), gains: { STRENGTH: a9(3, 4) }, next: "BEAST_CRY_MOVE" },
    },
  },
  CROSSBOW_RUBY_RAIDER: {
    hp: hp([18, 21], [19, 22]),
    first: "RELOAD_MOVE",
    moves: {
      FIRE_MOVE: { damage: a9(14, 16), next: "RELOAD_MOVE" },
      RELOAD_MOVE: { block: 3, next: "FIRE_MOVE" },
    },
  },
  CUBEX_CONSTRUCT: {
    hp: hp(65, 70),
    powers: { ARTIFACT: 1 },
    first: "CHARGE_UP_MOVE",
    moves: {
      CHARGE_UP_MOVE: { gains: { STRENGTH: 2 }, next: "REPEATER_BLAST_MOVE" },
      REPEATER_BLAST_MOVE: { damage: a9(7, 8), gains: { STRENGTH: 2 }, next: "REPEATER_BLAST_MOVE_2" },
      REPEATER_BLAST_MOVE_2: { damage: a9(7, 8), gains: { STRENGTH: 2 }, next: "EXPEL_MOVE" },
      EXPEL_MOVE: { damage: a9(5, 6), hits: 2, next: "REPEATER_BLAST_MOVE" },
    },
  },
  EYE_WITH_TEETH: {
    hp: hp(6),
    powers: { ILLUSION: 1, MINION: 1 },
    first: "DISTRACT_MOVE",
    moves: {
      DISTRACT_MOVE: { adds: [["DAZED", 3, "discard"]], next: "DISTRACT_MOVE" },
      REVIVE_MOVE: { shows: ["heal"], after: returns(Infinity), next: "DISTRACT_MOVE" },
    },
  },
  FLYCONID: {
    hp: hp([47, 49], [51, 53]),
    first: [
      { move: "FRAIL_SPORES_MOVE", rests: 2 },
      { move: "SMASH_MOVE", mostRunning: 1 },
    ],
    moves: {
      VULNERABLE_SPORES_MOVE: { applies: { VULNERABLE: 2 }, next: FLYCONID_MOVES },
      FRAIL_SPORES_MOVE: { damage: a9(8, 9), applies: { FRAIL: 2 }, next: FLYCONID_MOVES },
      SMASH_MOVE: { damage: a9(11, 12), next: FLYCONID_MOVES },
    },
  },
  FOGMOG: {
    hp: hp(74, 78),
    first: "ILLUSION_MOVE",
    moves: {
      ILLUSION_MOVE: {
        shows: ["summon"],
        after: (fight) => summonTo(fight, "EYE_WITH_TEETH", [0]),
        next: "SWIPE_MOVE",
      },
      SWIPE_MOVE: {
        damage: a9(8, 9),
        gains: { STRENGTH: 1 },
        next: [
          { move: "SWIPE_RANDOM_MOVE", weight: 2, mostRunning: 1 },
          { move: "HEADBUTT_MOVE", weight: 3, mostRunning: 1 },
        ],
      },
      SWIPE_RANDOM_MOVE: { damage: a9(8, 9), gains: { STRENGTH: 1 }, next: "HEADBUTT_MOVE" },
      HEADBUTT_MOVE: { damage: a9(14, 16), next: "SWIPE_MOVE" },
    },
  },
  FUZZY_WURM_CRAWLER: {
    hp: hp([55, 57], [58, 59]),
    first: "FIRST_ACID_GOOP",
    moves: {
      FIRST_ACID_GOOP: { damage: a9(4, 6), next: "INHALE" },
      ACID_GOOP: { damage: a9(4, 6), next: "FIRST_ACID_GOOP" },
      INHALE: { gains: { STRENGTH: 7 }, next: "ACID_GOOP" },
    },
  },
  INKLET: {
    hp: hp([11, 17], [12, 18]),
    powers: { SLIPPERY: 1 },
    first: "JAB_MOVE",
    moves: {
      JAB_MOVE: { damage: a9(3, 4), next: anyOther("PIERCING_GAZE_MOVE", "WHIRLWIND_MOVE") },
      WHIRLWIND_MOVE: { damage: a9(2, 3), hits: 3, next: "JAB_MOVE" },
      PIERCING_GAZE_MOVE: { damage: a9(10, 11), next: "JAB_MOVE" },
    },
  },
  KIN_FOLLOWER: {
    hp: hp([58, 59], [62, 63]),
    powers: { MINION: 1 },
    first: "QUICK_SLASH_MOVE",
    moves: {
      QUICK_SLASH_MOVE: { damage: 5, next: "BOOMERANG_MOVE" },
      BOOMERANG_MOVE: { damage: 2, hits: 2, next: "POWER_DANCE_MOVE" },
      POWER_DANCE_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "QUICK_SLASH_MOVE" },
    },
  },
  KIN_PRIEST: {
    hp: hp(190, 199),
    first: "ORB_OF_FRAILTY_MOVE",
    moves: {
      ORB_OF_FRAILTY_MOVE: { damage: a9(8, 9), applies: { FRAIL: 1 }, next: "ORB_OF_WEAKNESS_MOVE" },
      ORB_OF_WEAKNESS_MOVE: { damage: a9(8, 9), applies: { WEAK: 1 }, next: "BEAM_MOVE" },
      BEAM_MOVE: { damage: 3, hits: 3, next: "RITUAL_MOVE" },
      RITUAL_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "ORB_OF_FRAILTY_MOVE" },
    },
  },
  LEAF_SLIME_M: {
    hp: hp([32, 35], [33, 36]),
    first: "STICKY_SHOT",
    moves: {
      CLUMP_SHOT: { damage: a9(8, 9), next: "STICKY_SHOT" },
      STICKY_SHOT: { adds: [["SLIMED", 2, "discard"]], next: "CLUMP_SHOT" },
    },
  },
  LEAF_SLIME_S: {
    hp: hp([11, 15], [12, 16]),
    first: LEAF_SLIME_S_MOVES,
    moves: {
      TACKLE_MOVE: { damage: a9(3, 4), next: LEAF_SLIME_S_MOVES },
      GOOP_MOVE: { adds: [["SLIMED", 1, "discard"]], next: LEAF_SLIME_S_MOVES },
    },
  },
  MAWLER: {
    hp: hp(72, 76),
    first: "CLAW_MOVE",
    moves: {
      RIP_AND_TEAR_MOVE: { damage: a9(14, 16), next: MAWLER_MOVES },
      ROAR_MOVE: { applies: { VULNERABLE: 3 }, next: MAWLER_MOVES },
      CLAW_MOVE: { damage: a9(4, 5), hits: 2, next: MAWLER_MOVES },
    },
  },
  NIBBIT: {
    hp: hp([42, 46], [44, 48]),
    first: "BUTT_MOVE",
    moves: {
      BUTT_MOVE: { damage: a9(12, 13), next: "SLICE_MOVE" },
      SLICE_MOVE: { damage: a9(6, 7), block: a8(5, 6), next: "HISS_MOVE" },
      HISS_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "BUTT_MOVE" },
    },
  },
  PHROG_PARASITE: {
    hp: hp([61, 64], [66, 68]),
    powers: { INFESTED: 4 },
    first: "INFECT_MOVE",
    moves: {
      INFECT_MOVE: { adds: [["INFECTION", 3, "discard"]], next: "LASH_MOVE" },
      LASH_MOVE: { damage: a9(4, 5), hits: 4, next: "INFECT_MOVE" },
    },
  },
  SHRINKER_BEETLE: {
    hp: hp([38, 40], [40, 42]),
    first: "SHRINKER_MOVE",
    moves: {
      SHRINKER_MOVE: { applies: { SHRINK: -1 }, next: "CHOMP_MOVE" },
      CHOMP_MOVE: { damage: a9(7, 8), next: "STOMP_MOVE" },
      STOMP_MOVE: { damage: a9(13, 14), next: "CHOMP_MOVE" },
    },
  },
  SLITHERING_STRANGLER: {
    hp: hp([53, 55], [54, 56]),
    first: "CONSTRICT",
    moves: {
      CONSTRICT: { applies: { CONSTRICT: 3 }, next: [{ move: "THWACK" }, { move: "LASH" }] },
      THWACK: { damage: a9(7, 8), block: 5, next: "CONSTRICT" },
      LASH: { damage: a9(12, 13), next: "CONSTRICT" },
    },
  },
  SNAPPING_JAXFRUIT: {
    hp: hp([31, 33], [34, 36]),
    first: "ENERGY_ORB_MOVE",
    moves: {
      ENERGY_ORB_MOVE: { damage: a9(3, 4), gains: { STRENGTH: 2 }, next: "ENERGY_ORB_MOVE" },
    },
  },
  TRACKER_RUBY_RAIDER: {
    hp: hp([21, 25], [22, 26]),
    first: "TRACK_MOVE",
    moves: {
      TRACK_MOVE: { applies: { FRAIL: 2 }, next: "HOUNDS_MOVE" },
      HOUNDS_MOVE: { damage: 1, hits: a9(8, 9), next: "HOUNDS_MOVE" },
    },
  },
  TWIG_SLIME_M: {
    hp: hp([26, 28], [27, 29]),
    first: "STICKY_SHOT_MOVE",
    moves: {
      POKEY_POUNCE_MOVE: { damage: a9(11, 12), next: TWIG_SLIME_M_MOVES },
      STICKY_SHOT_MOVE: { adds: [["SLIMED", 1, "discard"]], next: TWIG_SLIME_M_MOVES },
    },
  },
  TWIG_SLIME_S: {
    hp: hp([7, 11], [8, 12]),
    first: "TACKLE_MOVE",
    moves: {
      TACKLE_MOVE: { damage: a9(4, 5), next: "TACKLE_MOVE" },
    },
  },
  VANTOM: {
    hp: hp(173, 183),
    powers: { SLIPPERY: a8(8, 9) },
    first: "INK_BLOT_MOVE",
    moves: {
      INK_BLOT_MOVE: { damage: a9(7, 8), next: "INKY_LANCE_MOVE" },
      INKY_LANCE_MOVE: { damage: a9(6, 7), hits: 2, next: "DISMEMBER_MOVE" },
      DISMEMBER_MOVE: { damage: a9(26, 30), adds: [["WOUND", 3, "discard"]], next: "PREPARE_MOVE" },
      PREPARE_MOVE: { gains: { STRENGTH: 2 }, next: "INK_BLOT_MOVE" },
    },
  },
  VINE_SHAMBLER: {
    hp: hp(61, 64),
    first: "SWIPE_MOVE",
    moves: {
      GRASPING_VINES_MOVE: { damage: a9(8, 9), applies: { TANGLED: 1 }, next: "CHOMP_MOVE" },
      SWIPE_MOVE: { damage: a9(6, 7), hits: 2, next: "GRASPING_VINES_MOVE" },
      CHOMP_MOVE: { damage: a9(16, 18), next: "SWIPE_MOVE" },
    },
  },
  WRIGGLER: {
    hp: hp([17, 21], [18, 22]),
    first: wrigglesFirst,
    moves: {
      NASTY_BITE_MOVE: { damage: a9(6, 7), next: "WRIGGLE_MOVE" },
      WRIGGLE_MOVE: { gains: { STRENGTH: 2 }, adds: [["INFECTION", 1, "discard"]], next: "NASTY_BITE_MOVE" },
      SPAWNED_MOVE: { shows: ["stun"], next: wrigglesFirst },
    },
  },
};
