// The Ancients' gifts that act as they are picked up.
import { roll } from "../../chance.ts";
import { CHARACTERS } from "../../characters.ts";
import { upgraded } from "../deck.ts";
import { CURSES } from "../draws.ts";
import { ANCIENT_CARDS, ANCIENT_RELICS, NEOWS_GIFTS } from "../events/ancients.ts";
import { singlePath } from "../map.ts";
import { isEvery, type RunRows, setTo, spend } from "../row.ts";
import type { RoomType, Run } from "../run.ts";
import { pick, pickSome } from "../state.ts";
import {
  type CardDraw,
  COLORLESS,
  card,
  cardReward,
  cardsOfRarity,
  change,
  changeAll,
  DEFENDS,
  enchant,
  enchanting,
  gold,
  hp,
  maxHp,
  offer,
  potion,
  randomCard,
  relic,
  remove,
  repeat,
  STRIKES,
  type Step,
  slots,
  someOf,
  TIERS,
  takeCards,
  transform,
  upgrade,
} from "../steps.ts";
import { withGlam } from "./lasting.ts";
import { onPickup } from "./pickups.ts";

const curses = (n: number): Step =>
  someOf(
    n,
    CURSES.map((id) => card(id)),
  );
const otherCharacters = ({ character }: Run): string[] => Object.keys(CHARACTERS).filter((id) => id !== character);

const TOMES: Readonly<Record<string, string>> = {
  IRONCLAD: "CORRUPTION",
  SILENT: "WRAITH_FORM",
  DEFECT: "BIASED_COGNITION",
  NECROBINDER: "FORBIDDEN_GRIMOIRE",
  REGENT: "THE_SEALED_THRONE",
};
const GOLDEN_PATH = `monster unknown monster rest monster rest unknown treasure
  unknown treasure unknown shop elite rest elite rest`.split(/\s+/) as RoomType[];
const PACK: readonly CardDraw[] = [{ rarity: "common" }, { rarity: "common" }, { rarity: "uncommon" }];

export const gifts: RunRows = {
  ALCHEMICAL_COFFER: onPickup(slots(4), { do: "procure", n: 4 }),
  ARCANE_SCROLL: onPickup(randomCard({ rarity: "rare" })),
  ARCHAIC_TOOTH: {
    pickup: ({ run }) =>
      run.deck
        .filter(({ id }) => id in ANCIENT_CARDS)
        .slice(0, 1)
        .map(({ id }) => change({ to: "transform", into: ANCIENT_CARDS[id], keeps: true }, 1, "first", { ids: [id] })),
  },
  ASTROLABE: onPickup(change({ to: "transform", upgraded: true }, 3)),
  BEAUTIFUL_BRACELET: onPickup(enchant("SWIFT", 2, 4, "random")),
  BIIIG_HUG: onPickup(remove(4)),
  BLOOD_SOAKED_ROSE: onPickup(card("ENTHRALLED")),
  CALLING_BELL: onPickup(card("CURSE_OF_THE_BELL"), offer(...TIERS.map((rarity): Step => ({ do: "relic", rarity })))),
  CLAWS: onPickup(change({ to: "transform", into: "MAUL", keeps: true }, 6, "upTo")),
  CURSED_PEARL: onPickup(card("GREED"), gold(333)),
  DISTINGUISHED_CAPE: onPickup(curses(2), ...repeat(3, card("APPARITION"))),
  DOWSING_ROD: onPickup(card("DOWSING")),
  DUSTY_TOME: { pickup: ({ run }) => run.character in TOMES && [card(TOMES[run.character] as string, true)] },
  ELECTRIC_SHRYMP: onPickup(enchant("IMBUED")),
  EMPTY_CAGE: onPickup(remove(2)),
  // A fight reads its counter, which is 1 in a marked room.
  FUR_COAT: {
    pickup: ({ run, dice }) => {
      const marked = pickSome(
        dice.picks,
        run.map?.filter(({ type }) => type === "monster" || type === "elite") ?? [],
        8,
      );
      run.map &&= run.map.map((room) => (marked.includes(room) ? { ...room, marked: true } : room));
      return [];
    },
    entered: (_state, held, { place }) => setTo(held, place.marked ? 1 : 0),
  },
  GLASS_EYE: onPickup(
    offer(...repeat(2, cardsOfRarity("common")), ...repeat(2, cardsOfRarity("uncommon")), cardsOfRarity("rare")),
  ),
  GOLDEN_COMPASS: {
    pickup: ({ run }) => {
      run.map = singlePath(GOLDEN_PATH);
      run.at = { column: run.map[0]?.column ?? 0, row: 0 };
      return [];
    },
    surprises: (others, _held, { run }) => (run.act === 2 ? [] : others),
  },
  GOLDEN_PEARL: onPickup(gold(150)),
  HEFTY_TABLET: onPickup(takeCards(0, 1, repeat(3, { rarity: "rare" })), card("INJURY")),
  JEWELRY_BOX: onPickup(card("APOTHEOSIS")),
  KALEIDOSCOPE: {
    pickup: ({ run, dice }) => {
      const reward = (): Step => ({
        do: "cardReward",
        draws: pickSome(dice.picks, otherCharacters(run), 3).map((id) => ({ pools: [id] })),
      });
      return [offer(reward(), reward())];
    },
  },
  LARGE_CAPSULE: {
    pickup: ({ run }) => [relic(), relic(), card(`STRIKE_${run.character}`), card(`DEFEND_${run.character}`)],
  },
  LEAD_PAPERWEIGHT: onPickup(takeCards(0, 1, repeat(2, COLORLESS))),
  LEAFY_POULTICE: onPickup(maxHp(-12), transform(1, "first", STRIKES), transform(1, "first", DEFENDS)),
  LOOMING_FRUIT: onPickup(maxHp(31)),
  LOST_COFFER: onPickup(offer(cardReward({ upgraded: "sometimes" }), potion())),
  NEOWS_BONES: onPickup(
    someOf(
      2,
      NEOWS_GIFTS.filter((id) => id !== "NEOWS_BONES").map((id) => relic(id)),
    ),
    curses(1),
  ),
  NEOWS_SACRIFICE: onPickup({ do: "procure", n: 1, id: "AMBERGRIS" }, card("GUILTY")),
  NEOWS_TALISMAN: onPickup(upgrade(1, "last", STRIKES), upgrade(1, "last", DEFENDS)),
  NEOWS_TORMENT: onPickup(card("NEOWS_FURY")),
  NEW_LEAF: onPickup(transform(1)),
  NUTRITIOUS_OYSTER: onPickup(maxHp(11)),
  NUTRITIOUS_SOUP: onPickup(changeAll(enchanting("TEZCATARAS_EMBER"), STRIKES)),
  PAELS_CLAW: onPickup(changeAll(enchanting("GOOPY"))),
  PAELS_GROWTH: {
    pickup: [enchant("CLONE", 4)],
    restOption: { id: "CLONE" },
    used: [changeAll({ to: "copy" }, { enchanted: "CLONE" })],
  },
  PAELS_HORN: onPickup(...repeat(2, card("RELAX"))),
  PAELS_TOOTH: {
    pickup: [change({ to: "remove", keeper: "PAELS_TOOTH" }, 5, "choice", { upgradable: true })],
    fightWon: ({ dice }, held) => {
      const { cards = [] } = held;
      if (cards.length === 0) return false;
      const at = roll(dice.picks, cards.length);
      held.cards = cards.toSpliced(at, 1);
      return cards.slice(at, at + 1).map((back) => ({ do: "card", card: upgraded(back) }));
    },
  },
  PANDORAS_BOX: onPickup(changeAll({ to: "transform" }, STRIKES), changeAll({ to: "transform" }, DEFENDS)),
  PHIAL_HOLSTER: onPickup(slots(1), { do: "procure", n: 2 }),
  POMANDER: onPickup(upgrade(1)),
  PRECARIOUS_SHEARS: onPickup(remove(2), hp(-16)),
  PRECISE_SCISSORS: onPickup(remove(1)),
  PRESERVED_FOG: onPickup(remove(3), card("FOLLY")),
  SAND_CASTLE: onPickup(upgrade(6, "random")),
  SCROLL_BOXES: {
    pickup: ({ run, dice }) => {
      const pack = (): readonly CardDraw[] =>
        run.character === "DEFECT" && roll(dice.picks, 100) === 0 ? repeat(3, { id: "CLAW" }) : PACK;
      return [{ do: "bundles", packs: [pack(), pack()] }];
    },
  },
  SEA_GLASS: {
    pickup: ({ run, dice }) => {
      const pools = [pick(dice.picks, otherCharacters(run))];
      return [
        takeCards(
          0,
          15,
          TIERS.flatMap((rarity) => repeat(5, { pools, rarity })),
        ),
      ];
    },
  },
  SERE_TALON: onPickup(maxHp(-9), ...repeat(3, card("WISH"))),
  SIGNET_RING: onPickup(gold(888)),
  SILKEN_TRESS: {
    pickup: ({ run }) => [gold(-run.gold)],
    rewardCards: (cards, held) => (spend(held) ? withGlam(cards) : cards),
  },
  SMALL_CAPSULE: onPickup(offer(relic())),
  STORYBOOK: onPickup(card("BRIGHTEST_FLAME")),
  TANXS_WHISTLE: onPickup(card("WHISTLE")),
  TOUCH_OF_OROBAS: {
    pickup: ({ run }) => {
      for (const held of run.relics) held.id = ANCIENT_RELICS[held.id] ?? held.id;
      return [];
    },
  },
  TOY_BOX: {
    pickup: [offer(...repeat<Step>(5, { do: "relic", wax: true }))],
    fightWon: ({ run }, held) => {
      const first = isEvery(3, held) && run.relics.find(({ wax, melted }) => wax && !melted);
      if (first) first.melted = true;
      return [];
    },
  },
  TRI_BOOMERANG: onPickup(enchant("INSTINCT", 1, 3)),
  YUMMY_COOKIE: onPickup(upgrade(4)),
};
