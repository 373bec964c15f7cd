// The potions that turn up at random: those that all characters share, and each one's own.
import type { FightInPlay } from "./fight/context.ts";
import { gainPotion } from "./fight/effects.ts";

export type PotionRarity = "common" | "uncommon" | "rare";

const TABLE: Record<string, Record<PotionRarity, string>> = {
  SHARED: {
    common: `ATTACK_POTION BLOCK_POTION COLORLESS_POTION DEXTERITY_POTION ENERGY_POTION EXPLOSIVE_AMPOULE
      FIRE_POTION FLEX_POTION POWER_POTION SKILL_POTION SPEED_POTION STRENGTH_POTION SWIFT_POTION
      VULNERABLE_POTION WEAK_POTION`,
    uncommon: `BLESSING_OF_THE_FORGE CLARITY CURE_ALL DUPLICATOR FORTIFIER FYSH_OIL GAMBLERS_BREW HEART_OF_IRON
      LIQUID_BRONZE POTION_OF_BINDING POWDERED_DEMISE RADIANT_TINCTURE REGEN_POTION STABLE_SERUM
      TOUCH_OF_INSANITY`,
    rare: `BEETLE_JUICE BOTTLED_POTENTIAL DISTILLED_CHAOS DROPLET_OF_PRECOGNITION ENTROPIC_BREW FAIRY_IN_A_BOTTLE
      FRUIT_JUICE GIGANTIFICATION_POTION LIQUID_MEMORIES LUCKY_TONIC MAZALETHS_GIFT OROBIC_ACID SHACKLING_POTION
      SHIP_IN_A_BOTTLE SNECKO_OIL`,
  },
  IRONCLAD: { common: "BLOOD_POTION", uncommon: "ASHWATER", rare: "SOLDIERS_STEW" },
  SILENT: { common: "POISON_POTION", uncommon: "CUNNING_POTION", rare: "GHOST_IN_A_JAR" },
  DEFECT: { common: "FOCUS_POTION", uncommon: "POTION_OF_CAPACITY", rare: "ESSENCE_OF_DARKNESS" },
  NECROBINDER: { common: "POTION_OF_DOOM", uncommon: "BONE_BREW", rare: "POT_OF_GHOULS" },
  REGENT: { common: "STAR_POTION", uncommon: "KINGS_COURAGE", rare: "COSMIC_CONCOCTION" },
};

export const potionIds = (character: string | undefined, rarity: PotionRarity): string[] =>
  ["SHARED", character ?? ""].flatMap((pool) => TABLE[pool]?.[rarity].split(/\s+/) ?? []);

/** `roll` gives a whole number below the one given. */
export function randomPotion(character: string | undefined, roll: (sides: number) => number): string {
  const percent = roll(100);
  const ids = potionIds(character, percent < 65 ? "common" : percent < 90 ? "uncommon" : "rare");
  return ids[roll(ids.length)] ?? "";
}

/** False if there is no room for it. */
export const gainRandomPotion = (fight: FightInPlay): boolean =>
  gainPotion(
    fight,
    randomPotion(fight.character, (sides) => fight.context.roll(fight, "creations", sides)),
  );

export function fillPotionSlots(fight: FightInPlay): void {
  while (fight.potions.length < fight.potionSlots && gainRandomPotion(fight));
}
