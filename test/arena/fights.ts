// Seeded fights for all five characters: decks that grow with the act, against that act's encounters.
import { addPower, applyDebuff, channel, hashText } from "../../relay/game/index.ts";

export const CHARACTERS = {
  IRONCLAD: { hp: 80, strikes: 5, defends: 4, others: ["BASH"], relic: "BURNING_BLOOD" },
  SILENT: { hp: 70, strikes: 5, defends: 5, others: ["NEUTRALIZE", "SURVIVOR"], relic: "RING_OF_THE_SNAKE" },
  DEFECT: { hp: 75, strikes: 4, defends: 4, others: ["ZAP", "DUALCAST"], relic: "CRACKED_CORE" },
  NECROBINDER: { hp: 66, strikes: 4, defends: 4, others: ["BODYGUARD", "UNLEASH"], relic: "BOUND_PHYLACTERY" },
  REGENT: { hp: 75, strikes: 4, defends: 4, others: ["FALLING_STAR", "VENERATE"], relic: "DIVINE_RIGHT" },
};

/** By act. One encounter a word, its monsters joined by +. */
const ENCOUNTERS = [
  `NIBBIT NIBBIT+NIBBIT FUZZY_WURM_CRAWLER SHRINKER_BEETLE LEAF_SLIME_M+TWIG_SLIME_M+TWIG_SLIME_S CUBEX_CONSTRUCT MAWLER
  FLYCONID+LEAF_SLIME_M FOGMOG INKLET+INKLET+INKLET VINE_SHAMBLER SLITHERING_STRANGLER+SNAPPING_JAXFRUIT
  AXE_RUBY_RAIDER+BRUTE_RUBY_RAIDER+CROSSBOW_RUBY_RAIDER BYGONE_EFFIGY BYRDONIS PHROG_PARASITE VANTOM CEREMONIAL_BEAST
  KIN_FOLLOWER+KIN_FOLLOWER+KIN_PRIEST CORPSE_SLUG+CORPSE_SLUG+CORPSE_SLUG SEAPUNK SLUDGE_SPINNER TOADPOLE+TOADPOLE
  CALCIFIED_CULTIST+DAMP_CULTIST FOSSIL_STALKER GREMLIN_MERC HAUNTED_SHIP LIVING_FOG PUNCH_CONSTRUCT SEWER_CLAM
  TWO_TAILED_RAT+TWO_TAILED_RAT+TWO_TAILED_RAT SKULKING_COLONY TERROR_EEL LAGAVULIN_MATRIARCH SOUL_FYSH
  PHANTASMAL_GARDENER+PHANTASMAL_GARDENER+PHANTASMAL_GARDENER+PHANTASMAL_GARDENER`,
  `BOWLBUG_ROCK+BOWLBUG_EGG+BOWLBUG_SILK BOWLBUG_ROCK+BOWLBUG_NECTAR EXOSKELETON+EXOSKELETON+EXOSKELETON TUNNELER CHOMPER+CHOMPER
  THIEVING_HOPPER HUNTER_KILLER LOUSE_PROGENITOR MYTE+MYTE OVICOPTER SLUMBERING_BEETLE+BOWLBUG_SILK SPINY_TOAD THE_OBSCURA
  DECIMILLIPEDE_SEGMENT+DECIMILLIPEDE_SEGMENT+DECIMILLIPEDE_SEGMENT ENTOMANCER INFESTED_PRISM KNOWLEDGE_DEMON THE_INSATIABLE CRUSHER+ROCKET`,
  `DEVOTED_SCULPTOR SCROLL_OF_BITING+SCROLL_OF_BITING+SCROLL_OF_BITING LIVING_SHIELD+TURRET_OPERATOR AXEBOT FABRICATOR FROG_KNIGHT
  GLOBE_HEAD OWL_MAGISTRATE SLIMED_BERSERKER THE_LOST+THE_FORGOTTEN PUNCH_CONSTRUCT+CUBEX_CONSTRUCT+CUBEX_CONSTRUCT MECHA_KNIGHT
  SOUL_NEXUS FLAIL_KNIGHT+SPECTRAL_KNIGHT+MAGI_KNIGHT TORCH_HEAD_AMALGAM+QUEEN`,
].map((act) => act.split(/\s+/));

const GROWTH = [
  { added: 7, upgradedInTen: 2, removed: 0, relics: 2 },
  { added: 13, upgradedInTen: 5, removed: 2, relics: 4 },
  { added: 18, upgradedInTen: 7, removed: 4, relics: 7 },
];

const gain = (id, n) => (fight) => addPower(fight.player, id, n);
const debuff = (id) => (fight) => fight.enemies.map((enemy) => applyDebuff(fight, enemy, id, 1));

/** What relics do before the first hand, which the relay only ever sees the result of. */
const OPENINGS = {
  RING_OF_THE_SNAKE: gain("DRAW_CARDS_NEXT_TURN", 2),
  CRACKED_CORE: (fight) => channel(fight, "LIGHTNING"),
  DIVINE_RIGHT: (fight) => Object.assign(fight, { stars: 3 }),
  VAJRA: gain("STRENGTH", 1),
  ODDLY_SMOOTH_STONE: gain("DEXTERITY", 1),
  BRONZE_SCALES: gain("THORNS", 3),
  GORGET: gain("PLATING", 4),
  LANTERN: gain("ENERGY_NEXT_TURN", 1),
  BAG_OF_MARBLES: debuff("VULNERABLE"),
  RED_MASK: debuff("WEAK"),
};
const FOUND = [
  ...Object.keys(OPENINGS).slice(3),
  ...["ANCHOR", "HORN_CLEAT", "ORICHALCUM", "MERCURY_HOURGLASS", "KUNAI", "SHURIKEN", "ORNAMENTAL_FAN", "STRIKE_DUMMY"],
];

export function setupFor(character, act, monsters, seed) {
  const dice = { seed: hashText(`${seed}/${character}/${monsters}`) };
  const pick = (options) => options[roll(dice, options.length)];
  const { hp, strikes, defends, others, relic } = CHARACTERS[character];
  const { added, upgradedInTen, removed, relics } = GROWTH[act];
  const pool = randomCardIds(character);
  const deck = [
    ...Array(strikes - Math.ceil(removed / 2)).fill(`STRIKE_${character}`),
    ...Array(defends - Math.floor(removed / 2)).fill(`DEFEND_${character}`),
    ...others,
    ...Array.from({ length: added }, () => pick(pool)),
  ].map((id) => (roll(dice, 10) < upgradedInTen ? `${id}+` : id));
  const held = new Set([relic, ...Array.from({ length: relics }, () => pick(FOUND))]);
  function prepare(fight) {
    fight.orbSlots = character === "DEFECT" ? 3 : 0;
    fight.relics = new Map([...held].map((id) => [id, 0]));
    if (monsters.includes("ROCKET")) addPower(fight.player, "SURROUNDED", 1);
    for (const id of held) OPENINGS[id]?.(fight);
  }
  return { seed: dice.seed, character, hp, deck, monsters, prepare };
}

/** Every encounter for every character, once. */
export function round(seed) {
  return ENCOUNTERS.flatMap((encounters, act) =>
    encounters.flatMap((names) =>
      Object.keys(CHARACTERS).map((character) => setupFor(character, act, names.split("+"), seed)),
    ),
  );
}
