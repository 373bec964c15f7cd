// Events that several acts share.
import type { CardType } from "../../fight/card.ts";
import { enchantable, placesFor, removable } from "../deck.ts";
import { drawRelic, potionTier } from "../draws.ts";
import { tradable } from "../player.ts";
import { between, pick, pickSome, type RunState } from "../state.ts";
import {
  COLORLESS,
  card,
  cardReward,
  enchant,
  gold,
  hp,
  offer,
  page,
  potion,
  relic,
  remove,
  repeat,
  takeCards,
  transform,
  type Ware,
} from "../steps.ts";
import { divine } from "./crystal-sphere.ts";
import { ANY_POTION, hasGold, hasHp, inActs, type Option, option, optionIf, type Page } from "./shapes.ts";

const ACT_1 = ["OVERGROWTH", "UNDERDOCKS"];
const FAKES = `FAKE_ANCHOR FAKE_BLOOD_VIAL FAKE_HAPPY_FLOWER FAKE_LEES_WAFFLE FAKE_MANGO FAKE_ORICHALCUM FAKE_SNECKO_EYE
  FAKE_STRIKE_DUMMY FAKE_VENERABLE_TEA_SET`.split(/\s+/);

const READINGS = [
  ["READ_THE_BACK", "SHARP", "attack"],
  ["READ_PASSAGE", "NIMBLE", "skill"],
  ["READ_ENTIRE_BOOK", "SWIFT", "power"],
] as const;
const readings = READINGS.map(([id, enchantment, type]) =>
  optionIf((run) => enchantable(run, enchantment, { type }) > 0, id, enchant(enchantment, 2, 1, "choice", { type })),
);

const NUMBERED_HOLDS = 7;
const holdName = (hold: number): string => `HOLD_ON_${hold < NUMBERED_HOLDS ? hold : "LOOP"}`;

/** The page that follows at least this many holds. */
const bridge =
  (least: number): Page =>
  ({ run, dice }, { times, named = [] }) => {
    const holds = Math.max(least, times);
    const lastId = run.deck[named.at(-1) ?? -1]?.id;
    const fresh = placesFor(run, { to: "remove" }, holds === 0 ? { basic: false } : {}).filter(
      (place) => !named.includes(place) && run.deck[place]?.id !== lastId,
    );
    const [place = -1] = pickSome(dice.events, fresh.length > 0 ? fresh : placesFor(run, { to: "remove" }), 1);
    return [
      optionIf(() => place >= 0, "OVERCOME", remove(1, "first", { place })),
      option(holdName(holds), hp(-3 - holds), page(holdName(holds), { times: holds + 1, named: [...named, place] })),
    ];
  };

function insertPotion({ run, dice }: RunState, id: string): Option {
  const rarity = potionTier(run.character, id) ?? (id === "POTION_SHAPED_ROCK" ? "common" : "rare");
  const type = pick<CardType>(dice.events, rarity === "common" ? ["attack", "skill"] : ["attack", "skill", "power"]);
  return option("POTION", { do: "losePotion", id }, cardReward({ rarity, type, upgraded: "always" }));
}

export const roaming = [
  ...inActs(ACT_1, {
    SUNKEN_STATUE: [option("GRAB_SWORD", relic("SWORD_OF_STONE")), option("DIVE_INTO_WATER", gold(101, 121), hp(-7))],
    THE_LEGENDS_WERE_TRUE: {
      when: hasHp(10),
      page: [option("NAB_THE_MAP", card("SPOILS_MAP")), option("SLOWLY_FIND_AN_EXIT", hp(-8), offer(ANY_POTION))],
    },
  }),
  ...inActs([...ACT_1, "HIVE"], {
    BRAIN_LEECH: [
      option("SHARE_KNOWLEDGE", takeCards(1, 1, repeat(5, {}))),
      option("RIP", hp(-5), cardReward(COLORLESS)),
    ],
    ROOM_FULL_OF_CHEESE: [
      option("GORGE", takeCards(2, 2, repeat(8, { rarity: "common" }))),
      option("SEARCH", hp(-14), relic("CHOSEN_CHEESE")),
    ],
    TEA_MASTER: {
      when: hasGold(150),
      page: [
        option("BONE_TEA", gold(-50), relic("BONE_TEA")),
        option("EMBER_TEA", gold(-150), relic("EMBER_TEA")),
        option("TEA_OF_DISCOURTESY", relic("TEA_OF_DISCOURTESY")),
      ],
    },
  }),
  ...inActs(["HIVE", "GLORY"], {
    CRYSTAL_SPHERE: {
      when: hasGold(100),
      page: ({ dice }) => [
        option("UNCOVER_FUTURE", gold(-99, -51), ...divine(dice.events, 3)),
        option("PAYMENT_PLAN", card("DEBT"), ...divine(dice.events, 6)),
      ],
    },
    FAKE_MERCHANT: {
      when: (run) => run.gold >= 100 || run.potions.includes("FOUL_POTION"),
      opens: ({ dice }) => {
        const ware = (id: string): Ware => ({
          goods: relic(id),
          price: between(dice.events, 42, 58),
          shelf: { of: "relic" },
        });
        return [{ do: "shop", fake: true, wares: pickSome(dice.events, FAKES, 6).map(ware) }];
      },
      pages: {},
    },
    POTION_COURIER: [
      option("GRAB_POTIONS", offer(...repeat(3, potion("FOUL_POTION")))),
      option("RANSACK", offer({ do: "potion", rarity: "uncommon" })),
    ],
    RANWID_THE_ELDER: {
      when: (run) => run.gold >= 100 && run.potions.length > 0 && tradable(run).length > 0,
      page: ({ run, dice }) => [
        ...pickSome(dice.events, run.potions, 1).map((id) => option("POTION", { do: "losePotion", id }, relic())),
        option("GOLD", gold(-100), relic()),
        ...pickSome(dice.events, tradable(run), 1).map(({ id }) =>
          option("RELIC", { do: "loseRelic", id }, relic(), relic()),
        ),
      ],
    },
    RELIC_TRADER: {
      when: (run) => tradable(run).length >= 5,
      page: (state) =>
        pickSome(state.dice.events, tradable(state.run), 3).map(({ id }, at) =>
          option(["TOP", "MIDDLE", "BOTTOM"][at] as string, { do: "loseRelic", id }, relic(drawRelic(state))),
        ),
    },
    SYMBIOTE: [
      optionIf((run) => enchantable(run, "CORRUPTED") > 0, "APPROACH", enchant("CORRUPTED")),
      option("KILL_WITH_FIRE", transform(1)),
    ],
  }),
  ...inActs([...ACT_1, "HIVE", "GLORY"], {
    SELF_HELP_BOOK: [...readings, optionIf((run) => !readings.some(({ needs }) => needs?.(run)), "NO_OPTIONS")],
    SLIPPERY_BRIDGE: {
      when: (run) => run.floor >= 8 && removable(run) > 0,
      pages: {
        INITIAL: bridge(0),
        ...Object.fromEntries(
          Array.from({ length: NUMBERED_HOLDS + 1 }, (_page, hold) => [holdName(hold), bridge(hold + 1)]),
        ),
      },
    },
    THE_FUTURE_OF_POTIONS: {
      when: ({ potions }) => potions.length >= 2,
      page: (state) => state.run.potions.slice(0, 3).map((id) => insertPotion(state, id)),
    },
    THIS_OR_THAT: [option("PLAIN", hp(-6), gold(41, 68)), option("ORNATE", relic(), card("CLUMSY"))],
  }),
];
