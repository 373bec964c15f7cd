// The Ancients, who each offer three relics.
import { roll } from "../../chance.ts";
import { cardsLike, enchantable, removable } from "../deck.ts";
import { pick, pickSome, pickWeighted } from "../state.ts";
import { relic, STRIKES } from "../steps.ts";
import { hasNoPet, inActs, type Option, type Show, type Test, type Written } from "./shapes.ts";

/** What Orobas makes of a starting card, and of a starting relic. */
export const ANCIENT_CARDS: Readonly<Record<string, string>> = {
  BASH: "BREAK",
  NEUTRALIZE: "SUPPRESS",
  UNLEASH: "PROTECTOR",
  FALLING_STAR: "METEOR_SHOWER",
  DUALCAST: "QUADCAST",
};
export const ANCIENT_RELICS: Readonly<Record<string, string>> = {
  BURNING_BLOOD: "BLACK_BLOOD",
  RING_OF_THE_SNAKE: "RING_OF_THE_DRAKE",
  DIVINE_RIGHT: "DIVINE_DESTINY",
  BOUND_PHYLACTERY: "PHYLACTERY_UNBOUND",
  CRACKED_CORE: "INFUSED_CORE",
};

const NEEDS: Readonly<Record<string, Test>> = {
  ARCHAIC_TOOTH: ({ deck }) => deck.some(({ id }) => id in ANCIENT_CARDS),
  BEAUTIFUL_BRACELET: (run) => enchantable(run, "SWIFT") >= 4,
  ECTOPLASM: ({ act }) => act === 2,
  NUTRITIOUS_SOUP: (run) => cardsLike(run, STRIKES) > 0,
  PAELS_CLAW: (run) => enchantable(run, "GOOPY") >= 3,
  PAELS_LEGION: hasNoPet,
  PAELS_TOOTH: (run) => removable(run) >= 5,
  SOZU: ({ act }) => act === 2,
  TOUCH_OF_OROBAS: ({ relics }) => relics.some(({ id }) => id in ANCIENT_RELICS),
  TRI_BOOMERANG: (run) => enchantable(run, "INSTINCT") >= 3,
};

const words = (text: string): string[] => text.split(/\s+/);
const gift = (id: string): Option => ({ id, steps: [relic(id)], needs: NEEDS[id] });
const giving = (ids: readonly string[], show: Show): Written => ({ page: { options: ids.map(gift), show } });

const anyThree = (ids: string): Written =>
  giving(words(ids), ({ dice }, possible) => pickSome(dice.events, possible, 3));

/** One from each group. `ID*2` is twice as likely. */
function oneOfEach(...written: string[]): Written {
  const groups = written.map(
    (group) =>
      new Map(
        words(group)
          .map((word) => word.split("*"))
          .map(([id = "", weight = 1]) => [id, +weight]),
      ),
  );
  return giving(
    groups.flatMap((group) => [...group.keys()]),
    ({ dice }, possible) =>
      groups.flatMap((group) =>
        possible.some(({ id }) => group.has(id))
          ? [pickWeighted(dice.events, possible, ({ id }) => group.get(id) ?? 0)]
          : [],
      ),
  );
}

const FREE = words(`ARCANE_SCROLL BOOMING_CONCH FISHING_ROD GOLDEN_PEARL KALEIDOSCOPE LEAD_PAPERWEIGHT LOST_COFFER
  NEOWS_TORMENT NEW_LEAF PHIAL_HOLSTER PRECISE_SCISSORS SCROLL_BOXES WINGED_BOOTS`);
/** One of each pair joins the free gifts. */
const PAIRS = ["LAVA_ROCK SMALL_CAPSULE", "NUTRITIOUS_OYSTER STONE_HUMIDIFIER", "NEOWS_TALISMAN POMANDER"].map(words);
/** Each with the free gifts that are never offered beside it. */
const COSTLY: Readonly<Record<string, readonly string[]>> = {
  CURSED_PEARL: ["GOLDEN_PEARL"],
  DOWSING_ROD: [],
  HEFTY_TABLET: ["ARCANE_SCROLL"],
  LARGE_CAPSULE: ["LAVA_ROCK", "SMALL_CAPSULE"],
  LEAFY_POULTICE: ["NEW_LEAF"],
  NEOWS_BONES: [],
  NEOWS_SACRIFICE: ["PHIAL_HOLSTER", "LOST_COFFER"],
  PRECARIOUS_SHEARS: ["PRECISE_SCISSORS"],
  SILKEN_TRESS: [],
  SILVER_CRUCIBLE: [],
};
export const NEOWS_GIFTS: readonly string[] = [...FREE, ...PAIRS.flat(), ...Object.keys(COSTLY)];

const DARVS_GIFTS =
  words(`ASTROLABE BLACK_STAR CALLING_BELL EMPTY_CAGE PANDORAS_BOX RUNIC_PYRAMID SNECKO_EYE ECTOPLASM SOZU
  PHILOSOPHERS_STONE VELVET_CHOKER DUSTY_TOME`);

export const ancients = inActs([], {
  NEOW: giving(NEOWS_GIFTS, ({ dice }) => {
    const [costly, barred] = pick(dice.events, Object.entries(COSTLY));
    const free = [...FREE, ...PAIRS.map((pair) => pick(dice.events, pair))].filter((id) => !barred.includes(id));
    return [...pickSome(dice.events, free, 2), costly].map(gift);
  }),
  DARV: giving(DARVS_GIFTS, ({ dice }, possible) => {
    const shown = pickSome(
      dice.events,
      possible.filter(({ id }) => id !== "DUSTY_TOME"),
      3,
    );
    return roll(dice.events, 2) === 0 ? shown : shown.with(2, gift("DUSTY_TOME"));
  }),
  OROBAS: oneOfEach(
    "ELECTRIC_SHRYMP*3 GLASS_EYE*3 SEA_GLASS*2 PRISMATIC_GEM",
    "ALCHEMICAL_COFFER DRIFTWOOD RADIANT_PEARL SAND_CASTLE",
    "TOUCH_OF_OROBAS ARCHAIC_TOOTH",
  ),
  PAEL: oneOfEach(
    "PAELS_FLESH PAELS_HORN PAELS_TEARS",
    "PAELS_WING*2 PAELS_CLAW*2 PAELS_TOOTH*2 PAELS_GROWTH",
    "PAELS_EYE PAELS_BLOOD PAELS_LEGION",
  ),
  TEZCATARA: oneOfEach(
    "VERY_HOT_COCOA YUMMY_COOKIE NUTRITIOUS_SOUP",
    "BIIIG_HUG STORYBOOK TOASTY_MITTENS",
    "GOLDEN_COMPASS PUMPKIN_CANDLE TOY_BOX SEAL_OF_GOLD",
  ),
  NONUPEIPE: anyThree(`BLESSED_ANTLER BRILLIANT_SCARF DELICATE_FROND DIAMOND_DIADEM FUR_COAT GLITTER JEWELRY_BOX
    LOOMING_FRUIT SIGNET_RING BEAUTIFUL_BRACELET`),
  TANX: anyThree(`CLAWS CROSSBOW IRON_CLUB MEAT_CLEAVER SAI SPIKED_GAUNTLETS TANXS_WHISTLE THROWING_AXE WAR_HAMMER
    TRI_BOOMERANG`),
  VAKUU: oneOfEach(
    "BLOOD_SOAKED_ROSE WHISPERING_EARRING FIDDLE",
    "PRESERVED_FOG SERE_TALON DISTINGUISHED_CAPE",
    "CHOICES_PARADOX MUSIC_BOX LORDS_PARASOL JEWELED_MASK",
  ),
});
