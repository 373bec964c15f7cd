// The potions that turn up at random: those that all characters share, and each one's own.
import type { FightInPlay } from "./fight/context.ts";
import { gainPotion } from "./fight/effects.ts";

export type PotionRarity = "common" | "uncommon" | "rare";

const TABLE: Record<string, Record<PotionRarity, string>> = {
  SHARED: {
    common: `ATTACK_POTION BLOCK_POTION BLOOD_POTION COLORLESS_POTION DEXTERITY_POTION ENERGY_POTION
      EXPLOSIVE_AMPOULE FIRE_POTION FLEX_POTION FOCUS_POTION POISON_POTION POTION_OF_DOOM POWER_POTION
      SKILL_POTION SPEED_POTION STAR_POTION STRENGTH_POTION SWIFT_POTION VULNERABLE_POTION WEAK_POTION`,
    uncommon: `ASHWATER BLESSING_OF_THE_FORGE BONE_BREW CLARITY CUNNING_POTION CURE_ALL DUPLICATOR FORTIFIER
      FYSH_OIL GAMBLERS_BREW HEART_OF_IRON KINGS_COURAGE LIQUID_BRONZE POTION_OF_BINDING
      POTION_OF_CAPACITY POWDERED_DEMISE RADIANT_TINCTURE REGEN_POTION STABLE_SERUM TOUCH_OF_INSANITY`,
    rare: `BEETLE_JUICE BOTTLED_POTENTIAL COSMIC_CONCOCTION DISTILLED_CHAOS DROPLET_OF_PRECOGNITION
      ENTROPIC_BREW ESSENCE_OF_DARKNESS FAIRY_IN_A_BOTTLE FRUIT_JUICE GHOST_IN_A_JAR
      GIGANTIFICATION_POTION LIQUID_MEMORIES LUCKY_TONIC MAZALETHS_GIFT OROBIC_ACID POT_OF_GHOULS
      SHACKLING_POTION SHIP_IN_A_BOTTLE SNECKO_OIL SOLDIERS_STEW`,
  },
  IRONCLAD: {
    common: ``,
    uncommon: ``,
    rare: ``,
  },
  SILENT: {
    common: ``,
    uncommon: ``,
    rare: ``,
  },
  DEFECT: {
    common: ``,
    uncommon: ``,
    rare: ``,
  },
  NECROBINDER: {
    common: ``,
    uncommon: ``,
    rare: ``,
  },
  REGENT: {
    common: ``,
    uncommon: ``,
    rare: ``,
  },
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
