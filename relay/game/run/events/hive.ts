import { enchantable, removable } from "../deck.ts";
import { drawRelic } from "../draws.ts";
import { pickSome } from "../state.ts";
import {
  card,
  cardsOfRarity,
  change,
  DEFENDS,
  enchant,
  gold,
  hp,
  maxHp,
  offer,
  page,
  randomCard,
  relic,
  remove,
  repeat,
  STRIKES,
  someOf,
  TIERS,
  upgrade,
} from "../steps.ts";
import { fight, hasGold, hasHp, inActs, type Option, option, optionIf, type Page, someShown } from "./shapes.ts";

const DOLLS = ["DAUGHTER_OF_THE_WIND", "MR_STRUGGLES", "BING_BONG"];
const dolls = (n: number): Page => ({
  options: DOLLS.map((id) => option(id, relic(id))),
  show: ({ dice }, possible) => pickSome(dice.events, possible, n),
});
const philosopher = (id: string): Option =>
  optionIf(({ character }) => character !== id, id, offer(...TIERS.map((rarity) => cardsOfRarity(rarity, [id]))));

export const hive = inActs(["HIVE"], {
  AMALGAMATOR: {
    when: (run) => removable(run, STRIKES) >= 2 && removable(run, DEFENDS) >= 2,
    page: [
      option("COMBINE_STRIKES", remove(2, "choice", STRIKES), card("ULTIMATE_STRIKE")),
      option("COMBINE_DEFENDS", remove(2, "choice", DEFENDS), card("ULTIMATE_DEFEND")),
    ],
  },
  BUGSLAYER: [option("EXTERMINATION", card("EXTERMINATE")), option("SQUASH", card("SQUASH"))],
  COLORFUL_PHILOSOPHERS: {
    page: someShown(3, ["NECROBINDER", "IRONCLAD", "REGENT", "SILENT", "DEFECT"].map(philosopher)),
  },
  COLOSSAL_FLOWER: {
    when: hasHp(19),
    pages: {
      INITIAL: [option("EXTRACT_CURRENT_PRIZE_1", gold(35)), option("REACH_DEEPER_1", hp(-5), page("REACH_DEEPER_1"))],
      REACH_DEEPER_1: [
        option("EXTRACT_CURRENT_PRIZE_2", gold(75)),
        option("REACH_DEEPER_2", hp(-6), page("REACH_DEEPER_2")),
      ],
      REACH_DEEPER_2: [option("EXTRACT_INSTEAD", gold(135)), option("POLLINOUS_CORE", hp(-7), relic("POLLINOUS_CORE"))],
    },
  },
  DOLL_ROOM: {
    pages: {
      INITIAL: [
        option(
          "RANDOM",
          someOf(
            1,
            DOLLS.map((id) => relic(id)),
          ),
        ),
        option("TAKE_SOME_TIME", hp(-5), page("TAKE_SOME_TIME")),
        option("EXAMINE", hp(-15), page("EXAMINE")),
      ],
      TAKE_SOME_TIME: dolls(2),
      EXAMINE: dolls(3),
    },
  },
  FIELD_OF_MAN_SIZED_HOLES: {
    when: (run) => enchantable(run, "PERFECT_FIT") > 0,
    page: [option("RESIST", remove(2), card("NORMALITY")), option("ENTER_YOUR_HOLE", enchant("PERFECT_FIT"))],
  },
  INFESTED_AUTOMATON: [option("STUDY", randomCard({ type: "power" })), option("TOUCH_CORE", randomCard({ cost: 0 }))],
  LOST_WISP: [option("CLAIM", card("DECAY"), relic("LOST_WISP")), option("SEARCH", gold(45, 75))],
  SPIRIT_GRAFTER: [option("LET_IT_IN", hp(25), card("METAMORPHOSIS")), option("REJECTION", upgrade(1), hp(-10))],
  STONE_OF_ALL_TIME: {
    when: ({ potions }) => potions.length > 0,
    page: ({ run, dice }) => [
      ...pickSome(dice.events, run.potions, 1).map((id) => option("LIFT", { do: "losePotion", id }, maxHp(10))),
      optionIf(() => enchantable(run, "VIGOROUS") > 0, "PUSH", hp(-6), enchant("VIGOROUS", 8)),
    ],
  },
  THE_LANTERN_KEY: {
    pages: {
      INITIAL: [option("RETURN_THE_KEY", gold(100)), option("KEEP_THE_KEY", page("KEEP_THE_KEY"))],
      KEEP_THE_KEY: [option("FIGHT", fight("MYSTERIOUS_KNIGHT_EVENT_ENCOUNTER", card("LANTERN_KEY")))],
    },
  },
  WELCOME_TO_WONGOS: {
    when: hasGold(100),
    page: (state) => [
      option("BARGAIN_BIN", gold(-100), { do: "relic", rarity: "common", from: "shop" }),
      option("FEATURED_ITEM", gold(-200), relic(drawRelic(state, { rarity: "rare", from: "shop" }))),
      option("MYSTERY_BOX", gold(-300), relic("WONGOS_MYSTERY_TICKET")),
      option("LEAVE", change({ to: "downgrade" }, 1, "random")),
    ],
  },
  ZEN_WEAVER: {
    when: hasGold(125),
    page: [
      option("BREATHING_TECHNIQUES", gold(-50), ...repeat(2, card("ENLIGHTENMENT"))),
      option("EMOTIONAL_AWARENESS", remove(1), gold(-125)),
      option("ARACHNID_ACUPUNCTURE", remove(2), gold(-250)),
    ],
  },
});
