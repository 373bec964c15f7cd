// The monsters of Glory, the third act. The Doormaker is a boss of older versions.

import { alter } from "../fight/card.ts";
import { type FightInPlay, pickAtRandom } from "../fight/context.ts";
import { giveBlock } from "../fight/effects.ts";
import { addPower, newPowers, power, setPower } from "../fight/held.ts";
import { setMove, usesOf } from "../fight/moves.ts";
import { changeCards, giveCard } from "../fight/piles.ts";
import { type Amount, downgrade, type Monster, type Next, type Odds } from "../fight/rows.ts";
import { type Enemy, type Fight, isEnemy, living, PILES } from "../fight/state.ts";
import { witherOf } from "../powers/enemy.ts";
import { a8, a9, allies, anyOther, hp, resetHp, summonMinion } from "./common.ts";

/** An Axebot's counter says how many it has replaced. */
const sturdier =
  (base: (fight: Fight) => number): Amount =>
  (fight, self) =>
    base(fight) + 10 * self.counter;

const BOTS = ["GUARDBOT", "NOISEBOT", "ZAPBOT", "STABBOT"];
const [DEFENDERS, ATTACKERS] = [BOTS.slice(0, 2), BOTS.slice(2)];

/** Never the same bot twice running. The Fabricator's counter is the last one's place in `BOTS`, from 1. */
function build(fight: FightInPlay, fabricator: Enemy, kinds: readonly string[]): void {
  const bot =
    pickAtRandom(
      fight,
      "monsters",
      kinds.filter((id) => id !== BOTS[fabricator.counter - 1]),
    ) ?? "";
  fabricator.counter = BOTS.indexOf(bot) + 1;
  summonMinion(fight, bot, [0, 1, 3, 4]);
}

const fabricates: Next = (fight, self) =>
  allies(fight, self).length < 3
    ? [{ move: "FABRICATE_MOVE" }, { move: "FABRICATING_STRIKE_MOVE" }]
    : "DISINTEGRATE_MOVE";

const FLAIL_KNIGHT_MOVES: Odds[] = [
  { move: "WAR_CHANT", mostRunning: 1 },
  { move: "FLAIL_MOVE", mostRunning: 2 },
  { move: "RAM_MOVE", mostRunning: 2 },
];
const SOUL_NEXUS_MOVES: Odds[] = anyOther("SOUL_BURN_MOVE", "MAELSTROM_MOVE", "DRAIN_LIFE_MOVE");
const SPECTRAL_KNIGHT_MOVES: Odds[] = [
  { move: "SOUL_SLASH", mostRunning: 2 },
  { move: "SOUL_FLAME", mostRunning: 1 },
];

export const FLAIL_KNIGHT: Monster = {
  hp: hp(101, 108),
  first: "RAM_MOVE",
  moves: {
    WAR_CHANT: { gains: { STRENGTH: 3 }, next: FLAIL_KNIGHT_MOVES },
    FLAIL_MOVE: { damage: a9(9, 10), hits: 2, next: FLAIL_KNIGHT_MOVES },
    RAM_MOVE: { damage: a9(15, 17), next: FLAIL_KNIGHT_MOVES },
  },
};

export const glory: Record<string, Monster> = {
  AEONGLASS: {
    hp: hp(512, 535),
    powers: { WITHERING_PRESENCE: 6, ARTIFACT: 3 },
    first: "EBB_MOVE",
    moves: {
      EBB_MOVE: { damage: a9(22, 26), block: 33, next: "EYE_LASERS_MOVE" },
      EYE_LASERS_MOVE: { damage: a9(11, 12), hits: 2, next: "INCREASING_INTENSITY_MOVE" },
      INCREASING_INTENSITY_MOVE: {
        shows: ["status", "buff"],
        gains: { STRENGTH: (fight, self) => a9(3, 4)(fight) + usesOf(self, "INCREASING_INTENSITY_MOVE") },
        after: (fight, self) => {
          self.counter++;
          changeCards(fight, PILES, (card) => (card.id === "WITHER" ? alter(card, { damage: card.damage + 3 }) : card));
          giveCard(fight, "discard", witherOf(self), a9(1, 2)(fight));
        },
        next: "EBB_MOVE",
      },
    },
  },
  AXEBOT: {
    hp: [sturdier(a8(70, 76)), sturdier(a8(78, 86))],
    powers: { STOCK: (_fight, self) => 2 - self.counter },
    first: "HAMMER_UPPERCUT_MOVE",
    moves: {
      BOOT_UP_MOVE: {
        block: a9(10, 15),
        gains: { STRENGTH: (fight, self) => a9(3, 4)(fight) * self.counter },
        next: "HAMMER_UPPERCUT_MOVE",
      },
      ONE_TWO_MOVE: { damage: a9(10, 11), hits: 2, next: "HAMMER_UPPERCUT_MOVE" },
      HAMMER_UPPERCUT_MOVE: { damage: a9(14, 18), applies: { WEAK: 2, FRAIL: 2 }, next: "ONE_TWO_MOVE" },
    },
  },
  DEVOTED_SCULPTOR: {
    hp: hp(162, 172),
    first: "FORBIDDEN_INCANTATION_MOVE",
    moves: {
      FORBIDDEN_INCANTATION_MOVE: { gains: { RITUAL: 9 }, next: "SAVAGE_MOVE" },
      SAVAGE_MOVE: { damage: a9(12, 15), next: "SAVAGE_MOVE" },
    },
  },
  DOORMAKER: {
    hp: hp(489, 512),
    first: "DRAMATIC_OPEN_MOVE",
    moves: {
      DRAMATIC_OPEN_MOVE: {
        shows: ["summon"],
        after: (fight, self) => {
          self.powers = newPowers({ HUNGER: 1 });
          resetHp(fight, self, a8(489, 512)(fight));
        },
        next: "HUNGER_MOVE",
      },
      HUNGER_MOVE: {
        shows: ["attack"],
        damage: a9(30, 35),
        gains: { SCRUTINY: 1 },
        after: (_fight, self) => setPower(self, "HUNGER", 0),
        next: "SCRUTINY_MOVE",
      },
      SCRUTINY_MOVE: {
        shows: ["attack"],
        damage: a9(24, 26),
        gains: { GRASP: 1 },
        after: (_fight, self) => setPower(self, "SCRUTINY", 0),
        next: "GRASP_MOVE",
      },
      GRASP_MOVE: {
        damage: a9(10, 11),
        hits: 2,
        gains: { STRENGTH: a9(3, 4), HUNGER: 1 },
        after: (_fight, self) => setPower(self, "GRASP", 0),
        next: "HUNGER_MOVE",
      },
    },
  },
  FABRICATOR: {
    hp: hp(150, 155),
    first: fabricates,
    moves: {
      FABRICATE_MOVE: {
        shows: ["summon"],
        after: (fight, self) => {
          build(fight, self, DEFENDERS);
          build(fight, self, ATTACKERS);
        },
        next: fabricates,
      },
      FABRICATING_STRIKE_MOVE: {
        shows: ["attack", "summon"],
        damage: a9(18, 21),
        after: (fight, self) => build(fight, self, ATTACKERS),
        next: fabricates,
      },
      DISINTEGRATE_MOVE: { damage: a9(11, 13), next: fabricates },
    },
  },
  FLAIL_KNIGHT,
  FROG_KNIGHT: {
    hp: hp(191, 199),
    powers: { PLATING: a8(15, 19) },
    first: "TONGUE_LASH",
    moves: {
      FOR_THE_QUEEN: {
        gains: { STRENGTH: 5 },
        next: (_fight, self) =>
          usesOf(self, "BEETLE_CHARGE") === 0 && self.hp < Math.floor(self.maxHp / 2) ? "BEETLE_CHARGE" : "TONGUE_LASH",
      },
      STRIKE_DOWN_EVIL: { damage: a9(21, 23), next: "FOR_THE_QUEEN" },
      TONGUE_LASH: { damage: a9(13, 14), applies: { FRAIL: 2 }, next: "STRIKE_DOWN_EVIL" },
      BEETLE_CHARGE: { damage: a9(35, 40), next: "TONGUE_LASH" },
    },
  },
  GLOBE_HEAD: {
    hp: hp(148, 158),
    powers: { GALVANIC: a9(6, 8) },
    first: "SHOCKING_SLAP",
    moves: {
      THUNDER_STRIKE: { damage: a9(6, 7), hits: 3, next: "GALVANIC_BURST" },
      SHOCKING_SLAP: { damage: a9(13, 14), applies: { FRAIL: 2 }, next: "THUNDER_STRIKE" },
      GALVANIC_BURST: { damage: a9(16, 17), gains: { STRENGTH: 2 }, next: "SHOCKING_SLAP" },
    },
  },
  GUARDBOT: {
    hp: hp([16, 20], [17, 21]),
    first: "GUARD_MOVE",
    moves: {
      GUARD_MOVE: {
        shows: ["defend"],
        after: (fight) => {
          for (const ally of living(fight)) if (ally.id === "FABRICATOR") giveBlock(fight, ally, 15);
        },
        next: "GUARD_MOVE",
      },
    },
  },
  LIVING_SHIELD: {
    hp: hp(55, 65),
    powers: { RAMPART: 25 },
    first: "SHIELD_SLAM_MOVE",
    moves: {
      SHIELD_SLAM_MOVE: {
        damage: 6,
        next: (fight, self) => (allies(fight, self).length > 0 ? "SHIELD_SLAM_MOVE" : "SMASH_MOVE"),
      },
      SMASH_MOVE: { damage: a9(16, 18), gains: { STRENGTH: 3 }, next: "SMASH_MOVE" },
    },
  },
  MAGI_KNIGHT: {
    hp: hp(82, 89),
    first: "POWER_SHIELD_MOVE",
    moves: {
      POWER_SHIELD_MOVE: { damage: a9(6, 7), block: a8(5, 9), next: "DAMPEN_MOVE" },
      DAMPEN_MOVE: {
        applies: { DAMPEN: 1 },
        after: (fight) => power(fight.player, "DAMPEN") && changeCards(fight, PILES, downgrade),
        next: "RAM_MOVE",
      },
      PREP_MOVE: { block: a8(5, 9), next: "MAGIC_BOMB" },
      MAGIC_BOMB: { damage: a9(35, 40), next: "RAM_MOVE" },
      RAM_MOVE: { damage: a9(10, 11), next: "PREP_MOVE" },
    },
  },
  MECHA_KNIGHT: {
    hp: hp(300, 320),
    powers: { ARTIFACT: 3 },
    first: "CHARGE_MOVE",
    moves: {
      CHARGE_MOVE: { damage: a9(25, 30), next: "FLAMETHROWER_MOVE" },
      FLAMETHROWER_MOVE: { damage: a9(8, 12), adds: [["BURN", 4, "hand"]], next: "WINDUP_MOVE" },
      WINDUP_MOVE: { block: 15, gains: { STRENGTH: 5 }, next: "HEAVY_CLEAVE_MOVE" },
      HEAVY_CLEAVE_MOVE: { damage: a9(35, 40), next: "FLAMETHROWER_MOVE" },
    },
  },
  NOISEBOT: {
    hp: hp([18, 23], [19, 24]),
    first: "NOISE_MOVE",
    moves: {
      NOISE_MOVE: {
        adds: [
          ["DAZED", 1, "discard"],
          ["DAZED", 1, "draw"],
        ],
        next: "NOISE_MOVE",
      },
    },
  },
  OWL_MAGISTRATE: {
    hp: hp(231, 247),
    first: "MAGISTRATE_SCRUTINY",
    moves: {
      MAGISTRATE_SCRUTINY: { damage: a9(16, 17), next: "PECK_ASSAULT" },
      PECK_ASSAULT: { damage: 4, hits: 6, next: "JUDICIAL_FLIGHT" },
      JUDICIAL_FLIGHT: { gains: { SOAR: 1 }, next: "VERDICT" },
      VERDICT: {
        damage: a9(33, 36),
        applies: { VULNERABLE: 4 },
        after: (_fight, self) => setPower(self, "SOAR", 0),
        next: "MAGISTRATE_SCRUTINY",
      },
    },
  },
  PUNCH_CONSTRUCT: {
    hp: hp(55, 60),
    powers: { ARTIFACT: 1 },
    first: "READY_MOVE",
    moves: {
      READY_MOVE: { block: 10, next: "FAST_PUNCH_MOVE" },
      STRONG_PUNCH_MOVE: { damage: a9(14, 16), next: "READY_MOVE" },
      FAST_PUNCH_MOVE: { damage: a9(5, 6), hits: 2, applies: { FRAIL: 1 }, next: "STRONG_PUNCH_MOVE" },
    },
  },
  QUEEN: {
    hp: hp(400, 419),
    enemyDied: (fight, _n, _dead, owner) => {
      if (isEnemy(owner) && owner.move === "BURN_BRIGHT_FOR_ME_MOVE" && !owner.moved)
        setMove(fight, owner, "ENRAGE_MOVE");
    },
    first: "PUPPET_STRINGS_MOVE",
    moves: {
      PUPPET_STRINGS_MOVE: { applies: { CHAINS_OF_BINDING: 3 }, next: "YOU_ARE_MINE_MOVE" },
      YOU_ARE_MINE_MOVE: {
        applies: { FRAIL: 99, WEAK: 99, VULNERABLE: 99 },
        next: (fight, self) => (allies(fight, self).length > 0 ? "BURN_BRIGHT_FOR_ME_MOVE" : "OFF_WITH_YOUR_HEAD_MOVE"),
      },
      BURN_BRIGHT_FOR_ME_MOVE: {
        shows: ["buff", "defend"],
        block: 20,
        after: (fight, self) => {
          for (const ally of allies(fight, self)) addPower(ally, "STRENGTH", 1);
        },
        next: (fight, self) => (allies(fight, self).length > 0 ? "BURN_BRIGHT_FOR_ME_MOVE" : "OFF_WITH_YOUR_HEAD_MOVE"),
      },
      OFF_WITH_YOUR_HEAD_MOVE: { damage: a9(3, 4), hits: 5, next: "EXECUTION_MOVE" },
      EXECUTION_MOVE: { damage: a9(15, 18), next: "ENRAGE_MOVE" },
      ENRAGE_MOVE: { gains: { STRENGTH: 2 }, next: "OFF_WITH_YOUR_HEAD_MOVE" },
    },
  },
  SCROLL_OF_BITING: {
    hp: hp([30, 37], [33, 39]),
    powers: { PAPER_CUTS: 2 },
    first: "CHOMP",
    moves: {
      CHOMP: { damage: a9(14, 16), next: "MORE_TEETH" },
      CHEW: {
        damage: a9(5, 6),
        hits: 2,
        next: [
          { move: "CHOMP", mostRunning: 1 },
          { move: "CHEW", mostRunning: 2 },
        ],
      },
      MORE_TEETH: { gains: { STRENGTH: 2 }, next: "CHEW" },
    },
  },
  SLIMED_BERSERKER: {
    hp: hp(261, 281),
    first: "VOMIT_ICHOR_MOVE",
    moves: {
      VOMIT_ICHOR_MOVE: { adds: [["SLIMED", 10, "discard"]], next: "FURIOUS_PUMMELING_MOVE" },
      LEECHING_HUG_MOVE: { applies: { WEAK: 3 }, gains: { STRENGTH: 3 }, next: "SMOTHER_MOVE" },
      SMOTHER_MOVE: { damage: a9(30, 33), next: "VOMIT_ICHOR_MOVE" },
      FURIOUS_PUMMELING_MOVE: { damage: a9(4, 5), hits: 4, next: "LEECHING_HUG_MOVE" },
    },
  },
  SOUL_NEXUS: {
    hp: hp(234, 254),
    first: "SOUL_BURN_MOVE",
    moves: {
      SOUL_BURN_MOVE: { damage: a9(29, 31), next: SOUL_NEXUS_MOVES },
      MAELSTROM_MOVE: { damage: a9(6, 7), hits: 4, next: SOUL_NEXUS_MOVES },
      DRAIN_LIFE_MOVE: { damage: a9(18, 19), applies: { VULNERABLE: 2, WEAK: 2 }, next: SOUL_NEXUS_MOVES },
    },
  },
  SPECTRAL_KNIGHT: {
    hp: hp(93, 97),
    first: "HEX",
    moves: {
      HEX: { applies: { HEX: 2 }, next: "SOUL_SLASH" },
      SOUL_SLASH: { damage: a9(15, 17), next: SPECTRAL_KNIGHT_MOVES },
      SOUL_FLAME: { damage: a9(3, 4), hits: 3, next: SPECTRAL_KNIGHT_MOVES },
    },
  },
  STABBOT: {
    hp: hp([18, 23], [19, 24]),
    first: "STAB_MOVE",
    moves: {
      STAB_MOVE: { damage: a9(11, 12), applies: { FRAIL: 1 }, next: "STAB_MOVE" },
    },
  },
  TEST_SUBJECT: {
    hp: hp(100, 111),
    powers: { ADAPTABLE: 1, ENRAGE: a9(2, 3) },
    first: "BITE_MOVE",
    moves: {
      RESPAWN_MOVE: {
        shows: ["heal", "buff"],
        after: (fight, self) => {
          const isLast = usesOf(self, "RESPAWN_MOVE") > 0;
          resetHp(fight, self, (isLast ? a8(300, 313) : a8(200, 212))(fight));
          self.powers = newPowers(isLast ? { NEMESIS: 1 } : { ADAPTABLE: 1, PAINFUL_STABS: 1 });
        },
        next: (_fight, self) => (usesOf(self, "RESPAWN_MOVE") < 2 ? "MULTI_CLAW_MOVE" : "PHASE3_LACERATE_MOVE"),
      },
      BITE_MOVE: { damage: a9(20, 22), next: "SKULL_BASH_MOVE" },
      SKULL_BASH_MOVE: { damage: a9(14, 16), applies: { VULNERABLE: 1 }, next: "BITE_MOVE" },
      MULTI_CLAW_MOVE: {
        damage: a9(10, 11),
        hits: (_fight, self) => 3 + usesOf(self, "MULTI_CLAW_MOVE"),
        next: "MULTI_CLAW_MOVE",
      },
      PHASE3_LACERATE_MOVE: { damage: a9(10, 11), hits: 3, next: "BIG_POUNCE" },
      BIG_POUNCE: { damage: 45, next: "BURNING_GROWL_MOVE" },
      BURNING_GROWL_MOVE: {
        gains: { STRENGTH: a9(2, 3) },
        adds: [["BURN", a9(3, 5), "discard"]],
        next: "PHASE3_LACERATE_MOVE",
      },
    },
  },
  THE_FORGOTTEN: {
    hp: hp(106, 111),
    powers: { POSSESS_SPEED: 1 },
    first: "MIASMA",
    moves: {
      MIASMA: { applies: { DEXTERITY: -2 }, block: 8, gains: { DEXTERITY: 2 }, next: "DREAD" },
      DREAD: { damage: (fight, self) => a9(13, 15)(fight) + power(self, "DEXTERITY"), next: "MIASMA" },
    },
  },
  THE_LOST: {
    hp: hp(93, 99),
    powers: { POSSESS_STRENGTH: 1 },
    first: "DEBILITATING_SMOG",
    moves: {
      DEBILITATING_SMOG: { applies: { STRENGTH: -2 }, gains: { STRENGTH: 2 }, next: "EYE_LASERS" },
      EYE_LASERS: { damage: a9(4, 5), hits: 2, next: "DEBILITATING_SMOG" },
    },
  },
  TORCH_HEAD_AMALGAM: {
    hp: hp(199, 211),
    powers: { MINION: 1 },
    first: "STRONG_TACKLE_MOVE",
    moves: {
      STRONG_TACKLE_MOVE: { damage: a9(26, 32), next: "TACKLE_2_MOVE" },
      TACKLE_2_MOVE: { damage: a9(18, 22), next: "BEAM_MOVE" },
      BEAM_MOVE: { damage: 8, hits: 3, next: "TACKLE_3_MOVE" },
      TACKLE_3_MOVE: { damage: a9(14, 16), next: "TACKLE_4_MOVE" },
      TACKLE_4_MOVE: { damage: a9(14, 16), next: "BEAM_MOVE" },
    },
  },
  TURRET_OPERATOR: {
    hp: hp(41, 51),
    first: "UNLOAD_MOVE",
    moves: {
      UNLOAD_MOVE: { damage: a9(3, 4), hits: 5, next: "UNLOAD_MOVE_2" },
      UNLOAD_MOVE_2: { damage: a9(3, 4), hits: 5, next: "RELOAD_MOVE" },
      RELOAD_MOVE: { gains: { STRENGTH: 1 }, next: "UNLOAD_MOVE" },
    },
  },
  ZAPBOT: {
    hp: hp([18, 23], [19, 24]),
    powers: { HIGH_VOLTAGE: 2 },
    first: "ZAP",
    moves: {
      ZAP: { damage: a9(14, 15), next: "ZAP" },
    },
  },
};
