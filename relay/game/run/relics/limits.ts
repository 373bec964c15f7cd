// Where and when chance does not deal a relic.

export const NOT_IN_SHOPS = new Set(["AMETHYST_AUBERGINE", "BOWLER_HAT", "LUCKY_FYSH", "OLD_COIN", "THE_COURIER"]);
export const LAST_EARLY_FLOOR = 40;
/** They would come too late to be of use. */
export const EARLY_ONLY = new Set(
  `AMETHYST_AUBERGINE BOOK_OF_FIVE_RINGS BOWLER_HAT DRAGON_FRUIT FROZEN_EGG GIRYA JUZU_BRACELET LASTING_CANDY LUCKY_FYSH
  MEAL_TICKET MOLTEN_EGG OLD_COIN PLANISPHERE SHOVEL TOXIC_EGG WHITE_BEAST_STATUE WHITE_STAR`.split(/\s+/),
);
/** Dealt when no other is left. */
export const LAST_RELIC = "CIRCLET";
