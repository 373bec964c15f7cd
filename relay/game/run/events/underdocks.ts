import { enchantable } from "../deck.ts";
import { pickWeighted } from "../state.ts";
import {
  COLORLESS,
  card,
  enchant,
  gold,
  heal,
  hp,
  maxHp,
  offer,
  page,
  potion,
  randomCard,
  relic,
  remove,
  type Steps,
  someOf,
  transform,
  upgrade,
} from "../steps.ts";
import { ANY_POTION, fight, hasGold, hasHp, inActs, type Option, option, type Page, type Test } from "./shapes.ts";

const DISH_PRICE = 40;
const SALAD_EVERY = 5;
const PAY = gold(-DISH_PRICE);
const DISHES: Readonly<Record<string, { weight: number; steps: Steps; needs?: Test }>> = {
  CAVIAR: { weight: 6, steps: [PAY, maxHp(4)] },
  SPICY_SNAPPY: { weight: 3, steps: [PAY, upgrade(1, "random")] },
  JELLY_LIVER: { weight: 3, steps: [PAY, transform(1)] },
  FRIED_EEL: { weight: 3, steps: [PAY, randomCard(COLORLESS)] },
  SUSPICIOUS_CONDIMENT: {
    weight: 3,
    steps: [PAY, offer(ANY_POTION)],
    needs: (run) => run.potions.length < run.potionSlots,
  },
  CLAM_ROLL: { weight: 6, steps: [PAY, hp(10)], needs: (run) => run.hp < run.maxHp },
  GOLDEN_FYSH: { weight: 1, steps: [gold(75)] },
  SEAPUNK_SALAD: { weight: 0, steps: [PAY, card("FEEDING_FRENZY")] },
};

/** One dish, and the other option. */
const conveyor = (other: Option, notYet?: string): Page => ({
  options: (_state, { times }) => [
    ...Object.entries(DISHES).map(([id, { steps, needs }]) => ({
      ...option(id, ...steps, page("GRAB_SOMETHING_OFF_THE_BELT", { times: times + 1, last: id })),
      needs,
    })),
    other,
  ],
  show: ({ run, dice }, possible, { times, last }) => {
    const weightOf = ({ id }: Option): number => {
      if ((times + 1) % SALAD_EVERY === 0) return +(id === "SEAPUNK_SALAD");
      return id === last || id === notYet ? 0 : (DISHES[id]?.weight ?? 0);
    };
    return run.gold < DISH_PRICE ? [other] : [pickWeighted(dice.events, possible, weightOf), other];
  },
});

const JUNK_RELICS = ["DARKSTONE_PERIAPT", "DREAM_CATCHER", "HAND_DRILL", "MAW_BANK", "THE_BOOT"];
const JUNK_CARDS = "CALTROPS CLASH DISTRACTION DUAL_WIELD ENTRENCH HELLO_WORLD OUTMANEUVER REBOUND RIP_AND_TEAR STACK";

export const underdocks = inActs(["UNDERDOCKS"], {
  ABYSSAL_BATHS: {
    pages: {
      INITIAL: [option("IMMERSE", maxHp(2), hp(-3), page("IMMERSE")), option("ABSTAIN", hp(10))],
      IMMERSE: (_state, { times }) => [
        option("LINGER", maxHp(2), hp(-4 - times), page("IMMERSE", { times: times + 1 })),
        option("EXIT_BATHS"),
      ],
    },
  },
  DOORS_OF_LIGHT_AND_DARK: [option("LIGHT", upgrade(2, "random")), option("DARK", remove(1))],
  DROWNING_BEACON: [
    option("BOTTLE", offer(potion("GLOWWATER_POTION"))),
    option("CLIMB", maxHp(-13), relic("FRESNEL_LENS")),
  ],
  ENDLESS_CONVEYOR: {
    when: hasGold(120),
    pages: {
      INITIAL: conveyor(option("OBSERVE_CHEF", upgrade(1, "random")), "GOLDEN_FYSH"),
      GRAB_SOMETHING_OFF_THE_BELT: conveyor(option("LEAVE")),
    },
  },
  PUNCH_OFF: {
    when: ({ floor }) => floor >= 7,
    pages: {
      INITIAL: [option("NAB", card("INJURY"), relic()), option("I_CAN_TAKE_THEM", page("I_CAN_TAKE_THEM"))],
      I_CAN_TAKE_THEM: [option("FIGHT", fight("PUNCH_OFF_EVENT_ENCOUNTER", relic(), potion()))],
    },
  },
  SPIRALING_WHIRLPOOL: {
    when: (run) => enchantable(run, "SPIRAL") > 0,
    page: [option("OBSERVE", enchant("SPIRAL")), option("DRINK", heal(33))],
  },
  SUNKEN_TREASURY: [option("FIRST_CHEST", gold(52, 67)), option("SECOND_CHEST", gold(303, 363), card("GREED"))],
  TRASH_HEAP: {
    when: hasHp(6),
    page: [
      option(
        "DIVE_IN",
        hp(-8),
        someOf(
          1,
          JUNK_RELICS.map((id) => relic(id)),
        ),
      ),
      option(
        "GRAB",
        gold(100),
        someOf(
          1,
          JUNK_CARDS.split(" ").map((id) => card(id)),
        ),
      ),
    ],
  },
  WATERLOGGED_SCRIPTORIUM: {
    when: hasGold(55),
    page: [
      option("BLOODY_INK", maxHp(6)),
      option("TENTACLE_QUILL", gold(-55), enchant("STEADY")),
      option("PRICKLY_SPONGE", gold(-99), enchant("STEADY", 1, 2)),
    ],
  },
});
