// The monsters of the Hive, the second act.

import { rarityOf } from "../cards/pools.ts";
import { alter, type Card } from "../fight/card.ts";
import { type FightInPlay, select } from "../fight/context.ts";
import { gainPower } from "../fight/effects.ts";
import { addPower, power, setPower } from "../fight/held.ts";
import { amountOf, usesOf } from "../fight/moves.ts";
import { takeFrom } from "../fight/piles.ts";
import { type Monster, newCard, type Odds } from "../fight/rows.ts";
import { type Enemy, living } from "../fight/state.ts";
import { a8, a9, allies, anyOther, escapes, hp, keepOnly, resetHp, returns, summonMinion, summonTo } from "./common.ts";

/** Segments have even HP, and no two the same. */
function evenOut(fight: FightInPlay, segment: Enemy): void {
  const [least = 0, most = 0] = SEGMENT.hp.map((end) => amountOf(end, fight, segment));
  let even = segment.maxHp + (segment.maxHp % 2);
  const isTaken = (): boolean => allies(fight, segment).some(({ maxHp }) => maxHp === even);
  for (let tries = 0; tries < 3 && isTaken(); tries++) even = even + 2 > most ? least : even + 2;
  segment.hp = segment.maxHp = even;
}

function curseWithKnowledge(fight: FightInPlay, demon: Enemy): void {
  const round = usesOf(demon, "CURSE_OF_KNOWLEDGE_MOVE");
  const other = ["MIND_ROT", "SLOTH", "WASTE_AWAY"][round];
  if (!other) return;
  const options = [alter(newCard("DISINTEGRATION"), { n: 6 + round }), newCard(other)];
  for (const { id, n } of select(fight, options, 1, "curse")) gainPower(fight, id, n);
}

/** The lower, the sooner it is stolen. */
function appeal(card: Card): number {
  const rarity = rarityOf(card.id);
  if (rarity === "ancient" || card.enchantment?.id === "IMBUED") return 3;
  if (rarity === "uncommon") return 0;
  if (rarity === "common" || rarity === "rare" || rarity === "event") return 1;
  return rarity === "basic" || rarity === "quest" ? 2 : 4;
}

function stealCard(fight: FightInPlay, thief: Enemy): void {
  const deck = [...fight.draw, ...fight.discard].filter(({ ref }) => ref >= 0);
  const best = Math.min(...deck.map(appeal));
  const wanted = deck.filter((card) => appeal(card) === best);
  const card = wanted[wanted.length > 1 ? fight.context.pick(fight, "monsters", wanted, wanted.length) : 0];
  if (!card) return;
  takeFrom(fight, fight.draw.includes(card) ? "draw" : "discard", card);
  fight.deckChanges = [...fight.deckChanges, { kind: "stolen", ref: card.ref, n: 1, by: thief.ref }];
  addPower(thief, "SWIPE", 1);
}

const SEGMENT: Monster = {
  hp: hp([40, 46], [46, 52]),
  powers: { REATTACH: 25 },
  arrives: evenOut,
  first: "WRITHE_MOVE",
  moves: {
    WRITHE_MOVE: { damage: a9(5, 6), hits: 2, next: "CONSTRICT_MOVE" },
    BULK_MOVE: { damage: a9(6, 7), gains: { STRENGTH: 2 }, next: "WRITHE_MOVE" },
    CONSTRICT_MOVE: { damage: a9(8, 9), applies: { WEAK: 1 }, next: "BULK_MOVE" },
    DEAD_MOVE: { next: "REATTACH_MOVE" },
    REATTACH_MOVE: {
      shows: ["heal"],
      after: (fight, self) => returns(power(self, "REATTACH"))?.(fight, self),
      next: anyOther("WRITHE_MOVE", "BULK_MOVE", "CONSTRICT_MOVE"),
    },
  },
};

const EXOSKELETON_MOVES: Odds[] = anyOther("SKITTER_MOVE", "MANDIBLES_MOVE");
const HUNTER_KILLER_MOVES: Odds[] = [
  { move: "BITE_MOVE", mostRunning: 1 },
  { move: "PUNCTURE_MOVE", mostRunning: 2 },
];
const THE_OBSCURA_MOVES: Odds[] = anyOther("PIERCING_GAZE_MOVE", "SAIL_MOVE", "HARDENING_STRIKE_MOVE");

export const hive: Record<string, Monster> = {
  BOWLBUG_EGG: {
    hp: hp([21, 22], [23, 24]),
    first: "BITE_MOVE",
    moves: {
      BITE_MOVE: { damage: a9(7, 8), block: a9(7, 8), next: "BITE_MOVE" },
    },
  },
  BOWLBUG_NECTAR: {
    hp: hp([35, 38], [36, 39]),
    first: "THRASH_MOVE",
    moves: {
      THRASH_MOVE: { damage: 3, next: "BUFF_MOVE" },
      BUFF_MOVE: { gains: { STRENGTH: a9(15, 16) }, next: "THRASH2_MOVE" },
      THRASH2_MOVE: { damage: 3, next: "THRASH2_MOVE" },
    },
  },
  BOWLBUG_ROCK: {
    hp: hp([45, 48], [46, 49]),
    powers: { IMBALANCED: 1 },
    first: "HEADBUTT_MOVE",
    moves: {
      HEADBUTT_MOVE: { damage: a9(15, 16), next: "HEADBUTT_MOVE" },
    },
  },
  BOWLBUG_SILK: {
    hp: hp([40, 43], [41, 44]),
    first: "TOXIC_SPIT_MOVE",
    moves: {
      THRASH_MOVE: { damage: a9(4, 5), hits: 2, next: "TOXIC_SPIT_MOVE" },
      TOXIC_SPIT_MOVE: { applies: { WEAK: 1 }, next: "THRASH_MOVE" },
    },
  },
  CHOMPER: {
    hp: hp([60, 64], [63, 67]),
    powers: { ARTIFACT: 2 },
    first: "CLAMP_MOVE",
    moves: {
      CLAMP_MOVE: { damage: a9(8, 9), hits: 2, next: "SCREECH_MOVE" },
      SCREECH_MOVE: { adds: [["DAZED", 3, "discard"]], next: "CLAMP_MOVE" },
    },
  },
  CRUSHER: {
    hp: hp(209, 219),
    powers: { BACK_ATTACK_LEFT: 1, CRAB_RAGE: 1 },
    first: "THRASH_MOVE",
    moves: {
      THRASH_MOVE: { damage: a9(12, 14), next: "ENLARGING_STRIKE_MOVE" },
      ENLARGING_STRIKE_MOVE: { damage: 4, next: "BUG_STING_MOVE" },
      BUG_STING_MOVE: { damage: a9(6, 7), hits: 2, applies: { WEAK: 2, FRAIL: 2 }, next: "ADAPT_MOVE" },
      ADAPT_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "GUARDED_STRIKE_MOVE" },
      GUARDED_STRIKE_MOVE: { damage: a9(12, 14), block: 18, next: "THRASH_MOVE" },
    },
  },
  DECIMILLIPEDE_SEGMENT_BACK: SEGMENT,
  DECIMILLIPEDE_SEGMENT_FRONT: SEGMENT,
  DECIMILLIPEDE_SEGMENT_MIDDLE: SEGMENT,
  ENTOMANCER: {
    hp: hp(145, 165),
    powers: { PERSONAL_HIVE: 1 },
    first: "BEES_MOVE",
    moves: {
      PHEROMONE_SPIT_MOVE: {
        gains: {
          STRENGTH: (_fight, self) => (power(self, "PERSONAL_HIVE") < 3 ? 1 : 2),
          PERSONAL_HIVE: (_fight, self) => +(power(self, "PERSONAL_HIVE") < 3),
        },
        next: "BEES_MOVE",
      },
      BEES_MOVE: { damage: 3, hits: a9(7, 8), next: "SPEAR_MOVE" },
      SPEAR_MOVE: { damage: a9(18, 20), next: "PHEROMONE_SPIT_MOVE" },
    },
  },
  EXOSKELETON: {
    hp: hp([24, 28], [26, 30]),
    powers: { HARD_TO_KILL: 9 },
    first: "SKITTER_MOVE",
    moves: {
      SKITTER_MOVE: { damage: 1, hits: a9(3, 4), next: EXOSKELETON_MOVES },
      MANDIBLES_MOVE: { damage: a9(8, 9), next: "ENRAGE_MOVE" },
      ENRAGE_MOVE: { gains: { STRENGTH: 2 }, next: EXOSKELETON_MOVES },
    },
  },
  HUNTER_KILLER: {
    hp: hp(121, 126),
    first: "TENDERIZING_GOOP_MOVE",
    moves: {
      TENDERIZING_GOOP_MOVE: { applies: { TENDER: 1 }, next: HUNTER_KILLER_MOVES },
      BITE_MOVE: { damage: a9(17, 19), next: HUNTER_KILLER_MOVES },
      PUNCTURE_MOVE: { damage: a9(7, 8), hits: 3, next: HUNTER_KILLER_MOVES },
    },
  },
  INFESTED_PRISM: {
    hp: hp(161, 171),
    powers: { VITAL_SPARK: a9(2, 3) },
    first: "JAB_MOVE",
    moves: {
      JAB_MOVE: { damage: a9(15, 17), next: "RADIATE_MOVE" },
      RADIATE_MOVE: { damage: a9(11, 13), block: a9(11, 13), next: "WHIRLWIND_MOVE" },
      WHIRLWIND_MOVE: { damage: a9(5, 6), hits: 3, next: "PULSATE_MOVE" },
      PULSATE_MOVE: { damage: a9(8, 10), block: a8(20, 22), gains: { VITAL_SPARK: a9(2, 3) }, next: "JAB_MOVE" },
    },
  },
  KNOWLEDGE_DEMON: {
    hp: hp(379, 399),
    first: "CURSE_OF_KNOWLEDGE_MOVE",
    moves: {
      CURSE_OF_KNOWLEDGE_MOVE: { shows: ["debuff"], after: curseWithKnowledge, next: "SLAP_MOVE" },
      SLAP_MOVE: { damage: a9(17, 18), next: "KNOWLEDGE_OVERWHELMING_MOVE" },
      KNOWLEDGE_OVERWHELMING_MOVE: { damage: a9(8, 9), hits: 3, next: "PONDER_MOVE" },
      PONDER_MOVE: {
        damage: a9(11, 13),
        heal: 30,
        gains: { STRENGTH: a9(2, 3) },
        next: (_fight, self) => (usesOf(self, "CURSE_OF_KNOWLEDGE_MOVE") < 3 ? "CURSE_OF_KNOWLEDGE_MOVE" : "SLAP_MOVE"),
      },
    },
  },
  LOUSE_PROGENITOR: {
    hp: hp([134, 136], [138, 141]),
    powers: { CURL_UP: a8(14, 18) },
    first: "WEB_CANNON_MOVE",
    moves: {
      WEB_CANNON_MOVE: { damage: a9(9, 10), applies: { FRAIL: 2 }, next: "CURL_AND_GROW_MOVE" },
      POUNCE_MOVE: { damage: a9(14, 16), next: "WEB_CANNON_MOVE" },
      CURL_AND_GROW_MOVE: { block: a8(14, 18), gains: { STRENGTH: a9(5, 7) }, next: "POUNCE_MOVE" },
    },
  },
  MYTE: {
    hp: hp([61, 67], [64, 69]),
    first: "TOXIC_MOVE",
    moves: {
      TOXIC_MOVE: { adds: [["TOXIC", 2, "hand"]], next: "BITE_MOVE" },
      BITE_MOVE: { damage: a9(13, 15), next: "SUCK_MOVE" },
      SUCK_MOVE: { damage: a9(4, 6), gains: { STRENGTH: a9(2, 3) }, next: "TOXIC_MOVE" },
    },
  },
  OVICOPTER: {
    hp: hp([124, 130], [126, 132]),
    first: "LAY_EGGS_MOVE",
    moves: {
      LAY_EGGS_MOVE: {
        shows: ["summon"],
        after: (fight) => {
          for (let i = 0; i < 3; i++) summonMinion(fight, "TOUGH_EGG", [4, 3, 2, 1, 0]);
        },
        next: "SMASH_MOVE",
      },
      SMASH_MOVE: { damage: a9(16, 17), next: "TENDERIZER_MOVE" },
      TENDERIZER_MOVE: {
        damage: a9(7, 8),
        applies: { VULNERABLE: 2 },
        next: (fight, self) => (allies(fight, self).length < 3 ? "LAY_EGGS_MOVE" : "NUTRITIONAL_PASTE_MOVE"),
      },
      NUTRITIONAL_PASTE_MOVE: { gains: { STRENGTH: a9(3, 4) }, next: "SMASH_MOVE" },
    },
  },
  PARAFRIGHT: {
    hp: hp(21),
    powers: { ILLUSION: 1, MINION: 1 },
    first: "SLAM_MOVE",
    moves: {
      SLAM_MOVE: { damage: a9(16, 17), next: "SLAM_MOVE" },
      REVIVE_MOVE: { shows: ["heal"], after: returns(Infinity), next: "SLAM_MOVE" },
    },
  },
  ROCKET: {
    hp: hp(199, 209),
    powers: { BACK_ATTACK_RIGHT: 1, CRAB_RAGE: 1 },
    arrives: ({ player }) => setPower(player, "SURROUNDED", 1),
    first: "TARGETING_RETICLE_MOVE",
    moves: {
      TARGETING_RETICLE_MOVE: { damage: a9(3, 4), next: "PRECISION_BEAM_MOVE" },
      PRECISION_BEAM_MOVE: { damage: a9(18, 20), next: "CHARGE_UP_MOVE" },
      CHARGE_UP_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "LASER_MOVE" },
      LASER_MOVE: { damage: a9(31, 35), next: "RECHARGE_MOVE" },
      RECHARGE_MOVE: { shows: ["sleep"], next: "TARGETING_RETICLE_MOVE" },
    },
  },
  SLUMBERING_BEETLE: {
    hp: hp(86, 89),
    powers: { PLATING: a8(15, 18), SLUMBER: 3 },
    // Woken by damage, it loses its Plating in the stunned turn.
    turnStart: (_fight, _n, _subject, owner) => !power(owner, "SLUMBER") && setPower(owner, "PLATING", 0),
    first: "SNORE_MOVE",
    moves: {
      SNORE_MOVE: {
        shows: ["sleep"],
        next: (_fight, self) => (power(self, "SLUMBER") > 0 ? "SNORE_MOVE" : "ROLL_OUT_MOVE"),
      },
      ROLL_OUT_MOVE: { damage: a9(16, 18), gains: { STRENGTH: 2 }, next: "ROLL_OUT_MOVE" },
    },
  },
  SPINY_TOAD: {
    hp: hp([116, 119], [121, 124]),
    first: "PROTRUDING_SPIKES_MOVE",
    moves: {
      PROTRUDING_SPIKES_MOVE: { gains: { THORNS: 5 }, next: "SPIKE_EXPLOSION_MOVE" },
      SPIKE_EXPLOSION_MOVE: { shows: ["attack"], damage: a9(23, 25), gains: { THORNS: -5 }, next: "TONGUE_LASH_MOVE" },
      TONGUE_LASH_MOVE: { damage: a9(17, 19), next: "PROTRUDING_SPIKES_MOVE" },
    },
  },
  THE_INSATIABLE: {
    hp: hp(321, 341),
    first: "LIQUIFY_GROUND_MOVE",
    moves: {
      LIQUIFY_GROUND_MOVE: {
        gains: { SANDPIT: 4 },
        adds: [
          ["FRANTIC_ESCAPE", 3, "draw"],
          ["FRANTIC_ESCAPE", 3, "discard"],
        ],
        next: "THRASH_MOVE",
      },
      THRASH_MOVE: { damage: a9(8, 9), hits: 2, next: "LUNGING_BITE_MOVE" },
      THRASH_MOVE_2: { damage: a9(8, 9), hits: 2, next: "THRASH_MOVE" },
      LUNGING_BITE_MOVE: { damage: a9(28, 31), next: "SALIVATE_MOVE" },
      SALIVATE_MOVE: { gains: { STRENGTH: a9(2, 3) }, next: "THRASH_MOVE_2" },
    },
  },
  THE_OBSCURA: {
    hp: hp(123, 129),
    first: "ILLUSION_MOVE",
    moves: {
      ILLUSION_MOVE: {
        shows: ["summon"],
        after: (fight) => summonTo(fight, "PARAFRIGHT", [0]),
        next: THE_OBSCURA_MOVES,
      },
      PIERCING_GAZE_MOVE: { damage: a9(10, 11), next: THE_OBSCURA_MOVES },
      SAIL_MOVE: {
        shows: ["buff"],
        after: (fight) => {
          for (const enemy of living(fight)) addPower(enemy, "STRENGTH", 3);
        },
        next: THE_OBSCURA_MOVES,
      },
      HARDENING_STRIKE_MOVE: { damage: a9(6, 7), block: a9(6, 7), next: THE_OBSCURA_MOVES },
    },
  },
  THIEVING_HOPPER: {
    hp: hp(79, 84),
    powers: { ESCAPE_ARTIST: 5 },
    first: "THIEVERY_MOVE",
    moves: {
      THIEVERY_MOVE: { shows: ["attack", "debuff"], before: stealCard, damage: a9(17, 19), next: "FLUTTER_MOVE" },
      NAB_MOVE: { damage: a9(14, 16), next: "ESCAPE_MOVE" },
      HAT_TRICK_MOVE: { damage: a9(21, 23), next: "NAB_MOVE" },
      FLUTTER_MOVE: { gains: { FLUTTER: 5 }, next: "HAT_TRICK_MOVE" },
      ESCAPE_MOVE: escapes("ESCAPE_MOVE"),
    },
  },
  TOUGH_EGG: {
    hp: hp([14, 18], [15, 19]),
    powers: { HATCH: 2 },
    first: "HATCH_MOVE",
    moves: {
      HATCH_MOVE: {
        shows: ["summon"],
        after: (fight, self) => {
          keepOnly(self, "MINION");
          resetHp(fight, self, a8(19, 20)(fight), a8(22, 23)(fight));
        },
        next: "NIBBLE_MOVE",
      },
      NIBBLE_MOVE: { damage: a9(4, 5), next: "NIBBLE_MOVE" },
    },
  },
  TUNNELER: {
    hp: hp(87, 92),
    first: "BITE_MOVE",
    moves: {
      BITE_MOVE: { damage: a9(13, 15), next: "BURROW_MOVE" },
      BURROW_MOVE: { block: a8(32, 37), gains: { BURROWED: 1 }, next: "BELOW_MOVE" },
      BELOW_MOVE: { damage: a9(23, 26), next: "BELOW_MOVE" },
    },
  },
};
