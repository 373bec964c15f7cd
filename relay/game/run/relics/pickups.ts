// Relics from fights, chests, shops and events that act once, as they are picked up.
import type { RunRow, RunRows } from "../row.ts";
import {
  cardReward,
  change,
  changeAll,
  enchant,
  gold,
  heal,
  hp,
  maxHp,
  offer,
  potion,
  repeat,
  type Steps,
  slots,
  upgrade,
} from "../steps.ts";

export const onPickup = (...pickup: Steps): RunRow => ({ pickup });

export const pickups: RunRows = {
  BIG_MUSHROOM: onPickup(maxHp(20)),
  BYRDPIP: onPickup(changeAll({ to: "transform", into: "BYRD_SWOOP" }, { ids: ["BYRDONIS_EGG"] })),
  CAULDRON: onPickup(offer(...repeat(5, potion()))),
  DOLLYS_MIRROR: onPickup(change({ to: "copy" }, 1, "choice", { quest: false })),
  FAKE_LEES_WAFFLE: onPickup(heal(10)),
  FAKE_MANGO: onPickup(maxHp(3)),
  FRAGRANT_MUSHROOM: onPickup(hp(-15), upgrade(2, "random")),
  GNARLED_HAMMER: onPickup(enchant("SHARP", 3, 3, "upTo")),
  KIFUDA: onPickup(enchant("ADROIT", 3, 3, "upTo")),
  LEES_WAFFLE: onPickup(maxHp(7), heal(100)),
  MANGO: onPickup(maxHp(14)),
  OLD_COIN: onPickup(gold(300)),
  ORRERY: onPickup(offer(...repeat(5, cardReward({ upgraded: "sometimes" })))),
  PEAR: onPickup(maxHp(10)),
  POTION_BELT: onPickup(slots(2)),
  PUNCH_DAGGER: onPickup(enchant("MOMENTUM", 5)),
  ROYAL_STAMP: onPickup(enchant("ROYALLY_APPROVED")),
  STRAWBERRY: onPickup(maxHp(7)),
  WAR_PAINT: onPickup(upgrade(2, "random", { type: "skill" })),
  WHETSTONE: onPickup(upgrade(2, "random", { type: "attack" })),
};
