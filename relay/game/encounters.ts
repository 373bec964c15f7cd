// Which monsters are fought together, by act and pool. Those under EVENT are in no pool.

import { pickAtRandom } from "./fight/context.ts";
import type { Arrival } from "./fight/moves.ts";
import type { Encounter } from "./fight/start.ts";

/** A list of ids is one of them. */
type Kind = string | readonly string[];
/** In the order in which they act. A monster's slot is its place in the line-up, unless one is given. */
type Written = readonly (Kind | (Arrival & { id: Kind }))[];

interface Row {
  /** Two encounters with a tag in common are not drawn one after the other. */
  tags?: readonly string[];
  /** A line-up picks no monster twice. */
  distinct?: boolean;
  summons?: readonly string[];
  prepare?: Encounter["prepare"];
  /** One is drawn evenly. */
  lineups: readonly Written[];
}

export type EncounterPool = "weak" | "normal" | "elite" | "boss";

const bruise: Encounter["prepare"] = (fight) => {
  for (const enemy of fight.enemies) enemy.hp -= 2 + fight.context.roll(fight, "monsters", 8);
};

/** A line-up for each move that the first monster may open with. Each of the others opens with the next move along. */
const staggered = (ids: string | readonly string[], moves: readonly string[], firstSlot = 0): Written[] =>
  moves.map((_move, start) =>
    moves.map((_other, at) => ({
      id: typeof ids === "string" ? ids : (ids[at] ?? ""),
      slot: firstSlot + at,
      first: moves[(start + at) % moves.length],
    })),
  );

const RAIDERS = ["AXE", "ASSASSIN", "BRUTE", "CROSSBOW", "TRACKER"].map((kind) => `${kind}_RUBY_RAIDER`);
const SEGMENTS = ["FRONT", "MIDDLE", "BACK"].map((part) => `DECIMILLIPEDE_SEGMENT_${part}`);
const EXOSKELETONS = ["SKITTER_MOVE", "MANDIBLES_MOVE", "ENRAGE_MOVE"].map((first) => ({ id: "EXOSKELETON", first }));
const SLUGS = staggered("CORPSE_SLUG", ["WHIP_SLAP_MOVE", "GLOMP_MOVE", "GOOP_MOVE"]);
const RATS = staggered("TWO_TAILED_RAT", ["SCRATCH_MOVE", "DISEASE_BITE_MOVE", "SCREECH_MOVE"], 2);
const SCROLLS = staggered("SCROLL_OF_BITING", ["CHOMP", "CHEW", "MORE_TEETH"]);

const TABLE: Record<string, Partial<Record<EncounterPool, Record<string, Row | Written>>>> = {
  OVERGROWTH: {
    weak: {
      FUZZY_WURM_CRAWLER_WEAK: { tags: ["crawler"], lineups: [["FUZZY_WURM_CRAWLER"]] },
      NIBBITS_WEAK: { tags: ["nibbit"], lineups: [["NIBBIT"]] },
      SHRINKER_BEETLE_WEAK: { tags: ["shrinker"], lineups: [["SHRINKER_BEETLE"]] },
      SLIMES_WEAK: {
        tags: ["slimes"],
        distinct: true,
        lineups: [
          [
            ["LEAF_SLIME_S", "TWIG_SLIME_S"],
            ["LEAF_SLIME_M", "TWIG_SLIME_M"],
            ["LEAF_SLIME_S", "TWIG_SLIME_S"],
          ],
        ],
      },
    },
    normal: {
      CUBEX_CONSTRUCT_NORMAL: ["CUBEX_CONSTRUCT"],
      FLYCONID_NORMAL: { tags: ["mushroom", "slimes"], lineups: [[["LEAF_SLIME_M", "TWIG_SLIME_M"], "FLYCONID"]] },
      FOGMOG_NORMAL: { summons: ["EYE_WITH_TEETH"], lineups: [[{ id: "FOGMOG", slot: 1 }]] },
      INKLETS_NORMAL: [
        { id: "INKLET", first: "JAB_MOVE" },
        { id: "INKLET", first: "WHIRLWIND_MOVE" },
        { id: "INKLET", first: "JAB_MOVE" },
      ],
      MAWLER_NORMAL: ["MAWLER"],
      NIBBITS_NORMAL: [
        { id: "NIBBIT", first: "SLICE_MOVE" },
        { id: "NIBBIT", first: "HISS_MOVE" },
      ],
      OVERGROWTH_CRAWLERS: { tags: ["shrinker", "crawler"], lineups: [["SHRINKER_BEETLE", "FUZZY_WURM_CRAWLER"]] },
      RUBY_RAIDERS_NORMAL: { distinct: true, lineups: [[RAIDERS, RAIDERS, RAIDERS]] },
      SLIMES_NORMAL: {
        tags: ["slimes"],
        distinct: true,
        lineups: [["TWIG_SLIME_M", "LEAF_SLIME_M", ["LEAF_SLIME_S", "TWIG_SLIME_S"], ["LEAF_SLIME_S", "TWIG_SLIME_S"]]],
      },
      SLITHERING_STRANGLER_NORMAL: {
        tags: ["jaxfruit", "slimes"],
        lineups: [
          ["SNAPPING_JAXFRUIT", "SLITHERING_STRANGLER"],
          [["LEAF_SLIME_M", "TWIG_SLIME_M"], "SLITHERING_STRANGLER"],
          [["LEAF_SLIME_S", "TWIG_SLIME_S"], ["LEAF_SLIME_S", "TWIG_SLIME_S"], "SLITHERING_STRANGLER"],
        ],
      },
      SNAPPING_JAXFRUIT_NORMAL: { tags: ["mushroom", "jaxfruit"], lineups: [["SNAPPING_JAXFRUIT", "FLYCONID"]] },
      VINE_SHAMBLER_NORMAL: ["VINE_SHAMBLER"],
    },
    elite: {
      BYGONE_EFFIGY_ELITE: ["BYGONE_EFFIGY"],
      BYRDONIS_ELITE: ["BYRDONIS"],
      PHROG_PARASITE_ELITE: { summons: ["WRIGGLER"], lineups: [["PHROG_PARASITE"]] },
    },
    boss: {
      CEREMONIAL_BEAST_BOSS: ["CEREMONIAL_BEAST"],
      THE_KIN_BOSS: [
        { id: "KIN_FOLLOWER", first: "POWER_DANCE_MOVE" },
        { id: "KIN_FOLLOWER", first: "QUICK_SLASH_MOVE" },
        "KIN_PRIEST",
      ],
      VANTOM_BOSS: ["VANTOM"],
    },
  },
  UNDERDOCKS: {
    weak: {
      CORPSE_SLUGS_WEAK: { tags: ["slugs"], lineups: SLUGS.map((slugs) => slugs.slice(0, 2)) },
      SEAPUNK_WEAK: { tags: ["seapunk"], lineups: [["SEAPUNK"]] },
      SLUDGE_SPINNER_WEAK: ["SLUDGE_SPINNER"],
      TOADPOLES_WEAK: [
        { id: "TOADPOLE", first: "SPIKEN_MOVE" },
        { id: "TOADPOLE", first: "WHIRL_MOVE" },
      ],
    },
    normal: {
      CORPSE_SLUGS_NORMAL: { tags: ["slugs"], lineups: SLUGS },
      CULTISTS_NORMAL: ["CALCIFIED_CULTIST", "DAMP_CULTIST"],
      FOSSIL_STALKER_NORMAL: ["FOSSIL_STALKER"],
      GREMLIN_MERC_NORMAL: { summons: ["FAT_GREMLIN", "SNEAKY_GREMLIN"], lineups: [["GREMLIN_MERC"]] },
      HAUNTED_SHIP_NORMAL: ["HAUNTED_SHIP"],
      LIVING_FOG_NORMAL: { summons: ["GAS_BOMB"], lineups: [[{ id: "LIVING_FOG", slot: 5 }]] },
      PUNCH_CONSTRUCT_NORMAL: ["PUNCH_CONSTRUCT"],
      SEAPUNK_NORMAL: { tags: ["seapunk"], lineups: [["CALCIFIED_CULTIST", "SEAPUNK"]] },
      SEWER_CLAM_NORMAL: ["SEWER_CLAM"],
      TWO_TAILED_RATS_NORMAL: { summons: ["TWO_TAILED_RAT"], lineups: RATS },
    },
    elite: {
      PHANTASMAL_GARDENERS_ELITE: [
        { id: "PHANTASMAL_GARDENER", first: "FLAIL_MOVE" },
        { id: "PHANTASMAL_GARDENER", first: "BITE_MOVE" },
        { id: "PHANTASMAL_GARDENER", first: "LASH_MOVE" },
        { id: "PHANTASMAL_GARDENER", first: "ENLARGE_MOVE" },
      ],
      SKULKING_COLONY_ELITE: ["SKULKING_COLONY"],
      TERROR_EEL_ELITE: ["TERROR_EEL"],
    },
    boss: {
      LAGAVULIN_MATRIARCH_BOSS: ["LAGAVULIN_MATRIARCH"],
      SOUL_FYSH_BOSS: ["SOUL_FYSH"],
      WATERFALL_GIANT_BOSS: ["WATERFALL_GIANT"],
    },
  },
  HIVE: {
    weak: {
      BOWLBUGS_WEAK: { tags: ["workers"], lineups: [["BOWLBUG_ROCK", ["BOWLBUG_EGG", "BOWLBUG_NECTAR"]]] },
      EXOSKELETONS_WEAK: { tags: ["exoskeletons"], lineups: [EXOSKELETONS] },
      THIEVING_HOPPER_WEAK: { tags: ["thieves"], lineups: [["THIEVING_HOPPER"]] },
      TUNNELER_WEAK: { tags: ["burrower"], lineups: [["TUNNELER"]] },
    },
    normal: {
      BOWLBUGS_NORMAL: {
        tags: ["workers"],
        distinct: true,
        lineups: [
          [
            "BOWLBUG_ROCK",
            ["BOWLBUG_EGG", "BOWLBUG_SILK", "BOWLBUG_NECTAR"],
            ["BOWLBUG_EGG", "BOWLBUG_SILK", "BOWLBUG_NECTAR"],
          ],
        ],
      },
      CHOMPERS_NORMAL: {
        tags: ["chomper"],
        lineups: [
          [
            { id: "CHOMPER", first: "CLAMP_MOVE" },
            { id: "CHOMPER", first: "SCREECH_MOVE" },
          ],
        ],
      },
      EXOSKELETONS_NORMAL: {
        tags: ["exoskeletons"],
        lineups: ["SKITTER_MOVE", "MANDIBLES_MOVE"].map((first) => [...EXOSKELETONS, { id: "EXOSKELETON", first }]),
      },
      HUNTER_KILLER_NORMAL: ["HUNTER_KILLER"],
      LOUSE_PROGENITOR_NORMAL: ["LOUSE_PROGENITOR"],
      MYTES_NORMAL: [
        { id: "MYTE", first: "TOXIC_MOVE" },
        { id: "MYTE", first: "SUCK_MOVE" },
      ],
      OVICOPTER_NORMAL: { summons: ["TOUGH_EGG"], lineups: [[{ id: "OVICOPTER", slot: 5 }]] },
      SLUMBERING_BEETLE_NORMAL: { tags: ["workers"], lineups: [["BOWLBUG_ROCK", "BOWLBUG_SILK", "SLUMBERING_BEETLE"]] },
      SPINY_TOAD_NORMAL: ["SPINY_TOAD"],
      THE_OBSCURA_NORMAL: { summons: ["PARAFRIGHT"], lineups: [[{ id: "THE_OBSCURA", slot: 1 }]] },
    },
    elite: {
      DECIMILLIPEDE_ELITE: { lineups: staggered(SEGMENTS, ["WRITHE_MOVE", "BULK_MOVE", "CONSTRICT_MOVE"]) },
      ENTOMANCER_ELITE: ["ENTOMANCER"],
      INFESTED_PRISMS_ELITE: ["INFESTED_PRISM"],
    },
    boss: {
      KAISER_CRAB_BOSS: ["CRUSHER", "ROCKET"],
      KNOWLEDGE_DEMON_BOSS: ["KNOWLEDGE_DEMON"],
      THE_INSATIABLE_BOSS: ["THE_INSATIABLE"],
    },
  },
  GLORY: {
    weak: {
      DEVOTED_SCULPTOR_WEAK: ["DEVOTED_SCULPTOR"],
      SCROLLS_OF_BITING_WEAK: { tags: ["scrolls"], lineups: SCROLLS },
      TURRET_OPERATOR_WEAK: ["LIVING_SHIELD", "TURRET_OPERATOR"],
    },
    normal: {
      AXEBOTS_NORMAL: ["AXEBOT"],
      CONSTRUCT_MENAGERIE_NORMAL: ["PUNCH_CONSTRUCT", "CUBEX_CONSTRUCT", "CUBEX_CONSTRUCT"],
      FABRICATOR_NORMAL: {
        summons: ["GUARDBOT", "NOISEBOT", "STABBOT", "ZAPBOT"],
        lineups: [[{ id: "FABRICATOR", slot: 2 }]],
      },
      FROG_KNIGHT_NORMAL: ["FROG_KNIGHT"],
      GLOBE_HEAD_NORMAL: ["GLOBE_HEAD"],
      OWL_MAGISTRATE_NORMAL: ["OWL_MAGISTRATE"],
      SCROLLS_OF_BITING_NORMAL: {
        tags: ["scrolls"],
        lineups: SCROLLS.map((scrolls) => [...scrolls, { id: "SCROLL_OF_BITING", first: "MORE_TEETH" }]),
      },
      SLIMED_BERSERKER_NORMAL: ["SLIMED_BERSERKER"],
      THE_LOST_AND_FORGOTTEN_NORMAL: ["THE_LOST", "THE_FORGOTTEN"],
    },
    elite: {
      KNIGHTS_ELITE: { tags: ["knights"], lineups: [["FLAIL_KNIGHT", "SPECTRAL_KNIGHT", "MAGI_KNIGHT"]] },
      MECHA_KNIGHT_ELITE: ["MECHA_KNIGHT"],
      SOUL_NEXUS_ELITE: ["SOUL_NEXUS"],
    },
    boss: {
      AEONGLASS_BOSS: ["AEONGLASS"],
      QUEEN_BOSS: ["TORCH_HEAD_AMALGAM", "QUEEN"],
      TEST_SUBJECT_BOSS: ["TEST_SUBJECT"],
    },
  },
  EVENT: {
    normal: {
      BATTLEWORN_DUMMY_EVENT_V1_ENCOUNTER: ["BATTLE_FRIEND_V1"],
      BATTLEWORN_DUMMY_EVENT_V2_ENCOUNTER: ["BATTLE_FRIEND_V2"],
      BATTLEWORN_DUMMY_EVENT_V3_ENCOUNTER: ["BATTLE_FRIEND_V3"],
      DENSE_VEGETATION_EVENT_ENCOUNTER: [
        { id: "WRIGGLER", slot: 1 },
        { id: "WRIGGLER", slot: 2 },
        { id: "WRIGGLER", slot: 3 },
        { id: "WRIGGLER", slot: 4 },
      ],
      FAKE_MERCHANT_EVENT_ENCOUNTER: ["FAKE_MERCHANT_MONSTER"],
      MYSTERIOUS_KNIGHT_EVENT_ENCOUNTER: ["MYSTERIOUS_KNIGHT"],
      PUNCH_OFF_EVENT_ENCOUNTER: {
        prepare: bruise,
        lineups: [
          [
            { id: "PUNCH_CONSTRUCT", first: "FAST_PUNCH_MOVE" },
            { id: "PUNCH_CONSTRUCT", first: "READY_MOVE" },
          ],
        ],
      },
    },
  },
};

export interface ListedEncounter extends Encounter {
  id: string;
  act: string;
  pool: EncounterPool;
  tags: readonly string[];
  summons: readonly string[];
  /** Each place in each line-up, with the monsters that may fill it. */
  lineups: readonly (readonly (Arrival & { ids: readonly string[] })[])[];
}

function listed(id: string, act: string, pool: EncounterPool, row: Row | Written): ListedEncounter {
  const {
    tags = [],
    distinct,
    summons = [],
    prepare,
    lineups: written,
  }: Row = "lineups" in row ? row : { lineups: [row] };
  const lineups = written.map((places) =>
    places.map((place, slot) => {
      const { id: kind, ...arrival } = typeof place === "object" && "id" in place ? place : { id: place };
      return { slot, ...arrival, ids: [kind].flat() };
    }),
  );
  const lineup: Encounter["lineup"] = (fight) => {
    const taken: string[] = [];
    return (pickAtRandom(fight, "monsters", lineups) ?? []).map(({ ids, slot, first }) => {
      const picked =
        pickAtRandom(fight, "monsters", distinct ? ids.filter((other) => !taken.includes(other)) : ids) ?? "";
      taken.push(picked);
      return { id: picked, slot, first };
    });
  };
  const monsters = [...new Set([...lineups.flat().flatMap(({ ids }) => ids), ...summons])];
  return {
    id,
    act,
    pool,
    room: pool === "elite" || pool === "boss" ? pool : "monster",
    tags,
    summons,
    monsters,
    lineups,
    lineup,
    prepare,
  };
}

export const ENCOUNTERS: ReadonlyMap<string, ListedEncounter> = new Map(
  Object.entries(TABLE).flatMap(([act, pools]) =>
    Object.entries(pools).flatMap(([pool, rows]) =>
      Object.entries(rows).map(([id, row]) => [id, listed(id, act, pool as EncounterPool, row)] as const),
    ),
  ),
);
