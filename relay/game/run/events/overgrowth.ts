import { enchantable, removable } from "../deck.ts";
import {
  card,
  change,
  changeAll,
  enchant,
  gold,
  heal,
  hp,
  maxHp,
  offer,
  page,
  potion,
  relic,
  remove,
  type Step,
  transform,
  upgrade,
} from "../steps.ts";
import { ANY_POTION, fight, hasGold, hasNoPet, inActs, type Option, option, optionIf } from "./shapes.ts";

const decipher = (cost: number, next: string, id = "DECIPHER"): Option =>
  option(id, maxHp(-cost), upgrade(1, "random"), page(next));
const GIVE_UP = option("GIVE_UP");
const carve = (into: string): Step => change({ to: "transform", into }, 1, "choice", { basic: true });

export const overgrowth = inActs(["OVERGROWTH"], {
  AROMA_OF_CHAOS: [option("LET_GO", transform(1)), option("MAINTAIN_CONTROL", upgrade(1))],
  BYRDONIS_NEST: { when: hasNoPet, page: [option("EAT", maxHp(7)), option("TAKE", card("BYRDONIS_EGG"))] },
  DENSE_VEGETATION: {
    pages: {
      INITIAL: [option("TRUDGE_ON", hp(-8), gold(61, 99)), option("REST", { do: "sleep" }, page("REST"))],
      REST: [option("FIGHT", fight("DENSE_VEGETATION_EVENT_ENCOUNTER"))],
    },
  },
  JUNGLE_MAZE_ADVENTURE: [option("SOLO_QUEST", hp(-18), gold(135, 164)), option("JOIN_FORCES", gold(35, 64))],
  LUMINOUS_CHOIR: {
    when: hasGold(149),
    page: [
      option("REACH_INTO_THE_FLESH", remove(2), card("SPORE_MIND")),
      option("OFFER_TRIBUTE", gold(-149, -100), relic()),
    ],
  },
  MORPHIC_GROVE: {
    when: (run) => run.gold >= 100 && removable(run) >= 2,
    page: ({ run }) => [option("GROUP", gold(-run.gold), transform(2)), option("LONER", maxHp(5))],
  },
  SAPPHIRE_SEED: [option("EAT", hp(9), upgrade(1)), option("PLANT", enchant("SOWN"))],
  TABLET_OF_TRUTH: {
    pages: {
      INITIAL: [decipher(3, "DECIPHER_1", "DECIPHER_1"), option("SMASH", hp(20))],
      DECIPHER_1: [decipher(6, "DECIPHER_2"), GIVE_UP],
      DECIPHER_2: [decipher(12, "DECIPHER_3"), GIVE_UP],
      DECIPHER_3: [decipher(24, "DECIPHER_4"), GIVE_UP],
      DECIPHER_4: ({ run }) => [option("DECIPHER", maxHp(1 - run.maxHp), changeAll({ to: "upgrade" })), GIVE_UP],
    },
  },
  UNREST_SITE: {
    when: (run) => 10 * run.hp <= 7 * run.maxHp,
    page: [option("REST", heal(100), card("POOR_SLEEP")), option("KILL", maxHp(-8), relic())],
  },
  WELLSPRING: [option("BOTTLE", offer(ANY_POTION)), option("BATHE", remove(1), card("GUILTY"))],
  WHISPERING_HOLLOW: {
    when: hasGold(44),
    page: [option("GOLD", gold(-44, -26), offer(potion(), potion())), option("HUG", transform(1), hp(-9))],
  },
  WOOD_CARVINGS: {
    when: (run) => removable(run, { basic: true }) > 0,
    page: [
      option("BIRD", carve("PECK")),
      optionIf((run) => enchantable(run, "SLITHER") > 0, "SNAKE", enchant("SLITHER")),
      option("TORUS", carve("TORIC_TOUGHNESS")),
    ],
  },
});
