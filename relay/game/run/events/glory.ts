import { cardsLike, enchantable } from "../deck.ts";
import {
  card,
  cardReward,
  change,
  changeAll,
  enchant,
  gold,
  heal,
  hp,
  offer,
  page,
  potion,
  relic,
  type Step,
  type Steps,
  someOf,
  transform,
  upgrade,
} from "../steps.ts";
import { ANY_POTION, hasHp, inActs, type Option, option, optionIf, type Page, someShown, type Test } from "./shapes.ts";

const dummy = (setting: number, prize: Step): Option =>
  option(`SETTING_${setting}`, {
    do: "fight",
    encounter: `BATTLEWORN_DUMMY_EVENT_V${setting}_ENCOUNTER`,
    prizeOnly: true,
    win: [prize],
  });
const riders = (...designs: string[]): Page =>
  someShown(
    2,
    designs.map((design) => option(design, { do: "card", card: { id: "MAD_SCIENCE", upgraded: false, design } })),
  );
const ACCEPT_TRIAL = option("ACCEPT", someOf(1, [page("MERCHANT"), page("NOBLE"), page("NONDESCRIPT")]));
const canBeSouled: Test = (run) => enchantable(run, "SOULS_POWER") > 0;

const KEYS = { ids: ["LANTERN_KEY"] };
const CAGE = [relic("HISTORY_COURSE")];
const CHEST = [offer(potion(), potion(), relic(), relic())];

export const glory = [
  ...inActs(["GLORY"], {
    BATTLEWORN_DUMMY: [dummy(1, offer(ANY_POTION)), dummy(2, upgrade(2, "random")), dummy(3, relic())],
    GRAVE_OF_THE_FORGOTTEN: {
      when: canBeSouled,
      page: [
        optionIf(canBeSouled, "CONFRONT", card("DECAY"), enchant("SOULS_POWER")),
        option("ACCEPT", relic("FORGOTTEN_SOUL")),
      ],
    },
    HUNGRY_FOR_MUSHROOMS: ["BIG_MUSHROOM", "FRAGRANT_MUSHROOM"].map((id) => option(id, relic(id))),
    REFLECTIONS: [
      option("TOUCH_A_MIRROR", change({ to: "downgrade" }, 2, "random"), upgrade(4, "random")),
      option("SHATTER", changeAll({ to: "copy" }), card("BAD_LUCK")),
    ],
    ROUND_TEA_PARTY: {
      when: hasHp(12),
      pages: {
        INITIAL: [option("ENJOY_TEA", relic("ROYAL_POISON"), heal(100)), option("PICK_FIGHT", page("PICK_FIGHT"))],
        PICK_FIGHT: [option("CONTINUE_FIGHT", hp(-11), relic())],
      },
    },
    TINKER_TIME: {
      pages: {
        INITIAL: [option("CHOOSE_CARD_TYPE", page("CHOOSE_CARD_TYPE"))],
        CHOOSE_CARD_TYPE: someShown(
          2,
          ["ATTACK", "SKILL", "POWER"].map((type) => option(type, page(`CHOOSE_RIDER_${type}`))),
        ),
        CHOOSE_RIDER_ATTACK: riders("SAPPING", "VIOLENCE", "CHOKING"),
        CHOOSE_RIDER_SKILL: riders("ENERGIZED", "WISDOM", "CHAOS"),
        CHOOSE_RIDER_POWER: riders("EXPERTISE", "CURIOUS", "IMPROVEMENT"),
      },
    },
    TRIAL: {
      pages: {
        INITIAL: [ACCEPT_TRIAL, option("REJECT", page("REJECT"))],
        REJECT: [ACCEPT_TRIAL, option("DOUBLE_DOWN", { do: "end", outcome: "lost" })],
        MERCHANT: [option("GUILTY", card("REGRET"), relic(), relic()), option("INNOCENT", card("SHAME"), upgrade(2))],
        NOBLE: [option("GUILTY", hp(10)), option("INNOCENT", card("REGRET"), gold(300))],
        NONDESCRIPT: [
          option("GUILTY", card("DOUBT"), offer(cardReward({}), cardReward({}))),
          option("INNOCENT", card("DOUBT"), transform(2)),
        ],
      },
    },
  }),
  // No unknown room draws these.
  ...inActs([], {
    THE_ARCHITECT: [option("PROCEED", { do: "end", outcome: "won" })],
    WAR_HISTORIAN_REPY: {
      // A second key opens the other lock too.
      page: ({ run }) => {
        const unlock = (id: string, first: Steps, second: Steps): Option =>
          option(id, changeAll({ to: "remove" }, KEYS), ...first, ...(cardsLike(run, KEYS) > 1 ? second : []));
        return [unlock("UNLOCK_CAGE", CAGE, CHEST), unlock("UNLOCK_CHEST", CHEST, CAGE)];
      },
    },
  }),
];
