// The monsters of the Underdocks, one of the two first acts.

import type { FightInPlay } from "../fight/context.ts";
import { addPower, power, setPower } from "../fight/held.ts";
import { usesOf } from "../fight/moves.ts";
import type { Monster, Next, Odds } from "../fight/rows.ts";
import type { Enemy } from "../fight/state.ts";
import { a8, a9, allies, anyOther, escapes, explodes, freeSlots, hp, summonTo } from "./common.ts";

function stealGold(fight: FightInPlay, thief: Enemy): void {
  const gold = Math.min(fight.gold, power(thief, "THIEVERY"));
  fight.gold -= gold;
  thief.counter += gold;
}

const RAT_SLOTS = [4, 3, 2, 1, 0];
const CALL = "CALL_FOR_BACKUP_MOVE";
const RAT_MOVES: Odds[] = [...anyOther("SCRATCH_MOVE", "DISEASE_BITE_MOVE"), { move: "SCREECH_MOVE", rests: 3 }];

const ratMoves: Next = (fight, rat) => {
  const calls = fight.enemies.reduce((count, other) => count + usesOf(other, CALL), 0);
  const mayCall =
    rat.history.length >= 2 &&
    calls < 3 &&
    freeSlots(fight, RAT_SLOTS).length > 0 &&
    !allies(fight, rat).some(({ move }) => move === CALL);
  return mayCall ? [...RAT_MOVES, { move: CALL, weight: 9, once: true }] : RAT_MOVES;
};

const FOSSIL_STALKER_MOVES: Odds[] = [
  { move: "LATCH_MOVE", mostRunning: 2 },
  { move: "TACKLE_MOVE", mostRunning: 2 },
  { move: "LASH_MOVE", mostRunning: 2 },
];
const SLUDGE_SPINNER_MOVES: Odds[] = anyOther("OIL_SPRAY_MOVE", "SLAM_MOVE", "RAGE_MOVE");

export const underdocks: Record<string, Monster> = {
  CALCIFIED_CULTIST: {
    hp: hp([38, 41], [39, 42]),
    first: "INCANTATION_MOVE",
    moves: {
      INCANTATION_MOVE: { gains: { RITUAL: 2 }, next: "DARK_STRIKE_MOVE" },
      DARK_STRIKE_MOVE: { damage: a9(9, 11), next: "DARK_STRIKE_MOVE" },
    },
  },
  CORPSE_SLUG: {
    hp: hp([25, 27], [27, 29]),
    powers: { RAVENOUS: a9(4, 5) },
    first: "WHIP_SLAP_MOVE",
    moves: {
      WHIP_SLAP_MOVE: { damage: 3, hits: 2, next: "GLOMP_MOVE" },
      GLOMP_MOVE: { damage: a9(8, 9), next: "GOOP_MOVE" },
      GOOP_MOVE: { applies: { FRAIL: 2 }, next: "WHIP_SLAP_MOVE" },
    },
  },
  DAMP_CULTIST: {
    hp: hp([51, 53], [52, 54]),
    first: "INCANTATION_MOVE",
    moves: {
      INCANTATION_MOVE: { gains: { RITUAL: a9(5, 6) }, next: "DARK_STRIKE_MOVE" },
      DARK_STRIKE_MOVE: { damage: a9(1, 3), next: "DARK_STRIKE_MOVE" },
    },
  },
  FAT_GREMLIN: {
    hp: hp([13, 17], [14, 18]),
    first: "SPAWNED_MOVE",
    moves: {
      SPAWNED_MOVE: { shows: ["stun"], next: "FLEE_MOVE" },
      FLEE_MOVE: escapes("FLEE_MOVE"),
    },
  },
  FOSSIL_STALKER: {
    hp: hp([51, 53], [54, 56]),
    powers: { SUCK: 3 },
    first: "LATCH_MOVE",
    moves: {
      TACKLE_MOVE: { damage: a9(9, 11), applies: { FRAIL: 1 }, next: FOSSIL_STALKER_MOVES },
      LATCH_MOVE: { damage: a9(12, 14), next: FOSSIL_STALKER_MOVES },
      LASH_MOVE: { damage: a9(3, 4), hits: 2, next: FOSSIL_STALKER_MOVES },
    },
  },
  GAS_BOMB: {
    hp: hp(7, 8),
    powers: { MINION: 1 },
    first: "EXPLODE_MOVE",
    moves: {
      EXPLODE_MOVE: explodes("EXPLODE_MOVE", a9(8, 9)),
    },
  },
  GREMLIN_MERC: {
    hp: hp([47, 49], [51, 53]),
    powers: { SURPRISE: 1, THIEVERY: 20 },
    first: "GIMME_MOVE",
    moves: {
      GIMME_MOVE: { damage: a8(7, 8), hits: 2, after: stealGold, next: "DOUBLE_SMASH_MOVE" },
      DOUBLE_SMASH_MOVE: { damage: a8(6, 7), hits: 2, applies: { WEAK: 2 }, after: stealGold, next: "HEHE_MOVE" },
      HEHE_MOVE: { damage: a8(8, 9), gains: { STRENGTH: 2 }, after: stealGold, next: "GIMME_MOVE" },
    },
  },
  HAUNTED_SHIP: {
    hp: hp(63, 67),
    first: "HAUNT_MOVE",
    moves: {
      SWIPE_MOVE: { damage: a9(13, 14), next: "STOMP_MOVE" },
      STOMP_MOVE: { damage: a9(4, 5), hits: 3, next: "SWIPE_MOVE" },
      HAUNT_MOVE: { applies: { WEAK: 3 }, adds: [["DAZED", 5, "discard"]], next: "SWIPE_MOVE" },
    },
  },
  LAGAVULIN_MATRIARCH: {
    hp: hp(222, 233),
    powers: { PLATING: 12, ASLEEP: 3 },
    first: "SLEEP_MOVE",
    moves: {
      SLEEP_MOVE: {
        shows: ["sleep"],
        next: (_fight, self) => (power(self, "ASLEEP") > 0 ? "SLEEP_MOVE" : "SLASH_MOVE"),
      },
      SLASH_MOVE: { damage: a9(19, 21), next: "DISEMBOWEL_MOVE" },
      SLASH2_MOVE: { damage: a9(12, 14), block: a8(12, 14), next: "SOUL_SIPHON_MOVE" },
      DISEMBOWEL_MOVE: { damage: a9(9, 10), hits: 2, next: "SLASH2_MOVE" },
      SOUL_SIPHON_MOVE: { applies: { STRENGTH: -2, DEXTERITY: -2 }, gains: { STRENGTH: 2 }, next: "SLASH_MOVE" },
    },
  },
  LIVING_FOG: {
    hp: hp(80, 82),
    first: "ADVANCED_GAS_MOVE",
    moves: {
      ADVANCED_GAS_MOVE: { damage: a9(8, 9), applies: { SMOGGY: 1 }, next: "BLOAT_MOVE" },
      BLOAT_MOVE: {
        shows: ["attack", "summon"],
        before: (fight) => summonTo(fight, "GAS_BOMB", [0, 1, 2, 3, 4]),
        damage: a9(5, 6),
        next: "SUPER_GAS_BLAST_MOVE",
      },
      SUPER_GAS_BLAST_MOVE: { damage: a9(8, 9), next: "BLOAT_MOVE" },
    },
  },
  PHANTASMAL_GARDENER: {
    hp: hp([26, 31], [27, 32]),
    powers: { SKITTISH: a8(6, 7) },
    first: "FLAIL_MOVE",
    moves: {
      BITE_MOVE: { damage: 5, next: "LASH_MOVE" },
      LASH_MOVE: { damage: 7, next: "FLAIL_MOVE" },
      FLAIL_MOVE: { damage: 1, hits: 3, next: "ENLARGE_MOVE" },
      ENLARGE_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "BITE_MOVE" },
    },
  },
  SEAPUNK: {
    hp: hp([44, 46], [47, 49]),
    first: "SEA_KICK_MOVE",
    moves: {
      SEA_KICK_MOVE: { damage: a9(11, 13), next: "SPINNING_KICK_MOVE" },
      SPINNING_KICK_MOVE: { damage: 2, hits: 4, next: "BUBBLE_BURP_MOVE" },
      BUBBLE_BURP_MOVE: { block: a8(7, 8), gains: { STRENGTH: a9(1, 2) }, next: "SEA_KICK_MOVE" },
    },
  },
  SEWER_CLAM: {
    hp: hp(56, 58),
    powers: { PLATING: a8(8, 9) },
    first: "JET_MOVE",
    moves: {
      PRESSURIZE_MOVE: { gains: { STRENGTH: 4 }, next: "JET_MOVE" },
      JET_MOVE: { damage: a9(10, 11), next: "PRESSURIZE_MOVE" },
    },
  },
  SKULKING_COLONY: {
    hp: hp(75, 80),
    powers: { HARDENED_SHELL: 20 },
    first: "ZOOM_MOVE",
    moves: {
      ZOOM_MOVE: { damage: a9(14, 16), next: "ZOOM_MOVE_2" },
      ZOOM_MOVE_2: { damage: a9(14, 16), next: "INERTIA_MOVE" },
      INERTIA_MOVE: { damage: a9(9, 11), gains: { STRENGTH: a9(2, 4) }, next: "PIERCING_STABS_MOVE" },
      PIERCING_STABS_MOVE: { damage: a9(7, 8), hits: 2, next: "ZOOM_MOVE" },
    },
  },
  SLUDGE_SPINNER: {
    hp: hp([37, 39], [41, 42]),
    first: "OIL_SPRAY_MOVE",
    moves: {
      OIL_SPRAY_MOVE: { damage: a9(8, 9), applies: { WEAK: 1 }, next: SLUDGE_SPINNER_MOVES },
      SLAM_MOVE: { damage: a9(11, 12), next: SLUDGE_SPINNER_MOVES },
      RAGE_MOVE: { damage: a9(6, 7), gains: { STRENGTH: 3 }, next: SLUDGE_SPINNER_MOVES },
    },
  },
  SNEAKY_GREMLIN: {
    hp: hp([10, 14], [11, 15]),
    first: "SPAWNED_MOVE",
    moves: {
      SPAWNED_MOVE: { shows: ["stun"], next: "TACKLE_MOVE" },
      TACKLE_MOVE: { damage: a9(9, 10), next: "TACKLE_MOVE" },
    },
  },
  SOUL_FYSH: {
    hp: hp(211, 221),
    first: "BECKON_MOVE",
    moves: {
      BECKON_MOVE: {
        adds: [
          ["BECKON", 1, "draw"],
          ["BECKON", 1, "discard"],
        ],
        next: "DE_GAS_MOVE",
      },
      DE_GAS_MOVE: { damage: a9(16, 18), next: "GAZE_MOVE" },
      GAZE_MOVE: { damage: a9(7, 8), adds: [["BECKON", 1, "discard"]], next: "FADE_MOVE" },
      FADE_MOVE: { gains: { INTANGIBLE: 2 }, next: "SCREAM_MOVE" },
      SCREAM_MOVE: { damage: a9(13, 15), applies: { VULNERABLE: 3 }, next: "BECKON_MOVE" },
    },
  },
  TERROR_EEL: {
    hp: hp(140, 150),
    powers: { SHRIEK: a8(70, 75) },
    first: "CRASH_MOVE",
    moves: {
      CRASH_MOVE: { damage: a9(16, 18), next: "THRASH_MOVE" },
      THRASH_MOVE: { damage: a9(3, 4), hits: 3, gains: { VIGOR: 6 }, next: "CRASH_MOVE" },
      TERROR_MOVE: { applies: { VULNERABLE: 99 }, next: "CRASH_MOVE" },
    },
  },
  TOADPOLE: {
    hp: hp([21, 25], [22, 26]),
    first: "WHIRL_MOVE",
    moves: {
      SPIKE_SPIT_MOVE: {
        before: (_fight, self) => addPower(self, "THORNS", -2),
        damage: a9(3, 4),
        hits: 3,
        next: "WHIRL_MOVE",
      },
      WHIRL_MOVE: { damage: a9(7, 8), next: "SPIKEN_MOVE" },
      SPIKEN_MOVE: { gains: { THORNS: 2 }, next: "SPIKE_SPIT_MOVE" },
    },
  },
  TWO_TAILED_RAT: {
    hp: hp([17, 21], [18, 22]),
    first: RAT_MOVES,
    moves: {
      SCRATCH_MOVE: { damage: a9(8, 9), next: ratMoves },
      DISEASE_BITE_MOVE: { damage: a9(6, 7), next: ratMoves },
      SCREECH_MOVE: { applies: { FRAIL: 1 }, next: ratMoves },
      CALL_FOR_BACKUP_MOVE: {
        shows: ["summon"],
        after: (fight) => summonTo(fight, "TWO_TAILED_RAT", RAT_SLOTS),
        next: ratMoves,
      },
    },
  },
  WATERFALL_GIANT: {
    hp: hp(240, 250),
    first: "PRESSURIZE_MOVE",
    moves: {
      PRESSURIZE_MOVE: { gains: { STEAM_ERUPTION: a9(15, 20) }, next: "STOMP_MOVE" },
      STOMP_MOVE: { damage: a9(15, 16), applies: { WEAK: 1 }, gains: { STEAM_ERUPTION: 3 }, next: "RAM_MOVE" },
      RAM_MOVE: { damage: a9(10, 11), gains: { STEAM_ERUPTION: 3 }, next: "SIPHON_MOVE" },
      SIPHON_MOVE: { heal: a8(10, 15), gains: { STEAM_ERUPTION: 3 }, next: "PRESSURE_GUN_MOVE" },
      PRESSURE_GUN_MOVE: {
        damage: (fight, self) => a9(20, 23)(fight) + 5 * usesOf(self, "PRESSURE_GUN_MOVE"),
        gains: { STEAM_ERUPTION: 3 },
        next: "PRESSURE_UP_MOVE",
      },
      PRESSURE_UP_MOVE: { damage: a9(13, 14), gains: { STEAM_ERUPTION: 3 }, next: "STOMP_MOVE" },
      ABOUT_TO_BLOW_MOVE: {
        shows: ["stun"],
        after: (_fight, self) => {
          self.counter = power(self, "STEAM_ERUPTION");
          setPower(self, "STEAM_ERUPTION", 0);
        },
        next: "EXPLODE_MOVE",
      },
      EXPLODE_MOVE: explodes("EXPLODE_MOVE", (_fight, self) => self.counter),
    },
  },
};
