// The merchant's stock and prices.
import { poolOf, rarityOf } from "../cards/pools.ts";
import { roll } from "../chance.ts";
import { RELICS } from "../relics/pools.ts";
import { removable } from "./deck.ts";
import { drawCard, drawPotion, drawRelic, potionTier } from "./draws.ts";
import { hasTrait, modified, tellAll } from "./hooks.ts";
import { hasRoomForPotion } from "./player.ts";
import { itemOf, take } from "./rewards.ts";
import { percent, type Rules, type RunState } from "./state.ts";
import { ask, COLORLESS, gold, potion, relic, remove, repeat, type Shelf, type Step, type Ware } from "./steps.ts";

type Prices = Readonly<Record<string, number>>;
const CARD_PRICES: Prices = { common: 50, uncommon: 75, rare: 150 };
const COLORLESS_PRICES: Prices = { uncommon: 86, rare: 172 };
const RELIC_PRICES: Prices = { common: 175, uncommon: 225, rare: 275, shop: 200 };
const POTION_PRICES: Prices = { common: 50, uncommon: 75, rare: 100 };
const INFLATION = 6;

const OWN_CARDS = ["attack", "attack", "skill", "skill", "power"] as const;
const SHELVES: readonly Shelf[] = [
  ...OWN_CARDS.map((type): Shelf => ({ of: "card", draw: { odds: "shop", type } })),
  ...(["uncommon", "rare"] as const).map(
    (rarity): Shelf => ({ of: "card", draw: { ...COLORLESS, odds: "shop", rarity } }),
  ),
  ...repeat<Shelf>(2, { of: "relic" }),
  { of: "relic", rarity: "shop" },
  ...repeat<Shelf>(3, { of: "potion" }),
  { of: "removal" },
];

/** Something that is not among the other wares. */
function fill(state: RunState, shelf: Shelf, others: readonly Ware[]): Ware {
  const { run, dice, shopRemovals } = state;
  const taken = others.map(({ goods }) =>
    goods.do === "card" ? goods.card.id : goods.do === "potion" ? (goods.id ?? "") : "",
  );
  const priced = (goods: Step, prices: Prices, rarity: string | undefined, spread: number): Ware => {
    const usual = prices[rarity ?? ""] ?? prices.common ?? 0;
    return { goods, shelf, price: Math.round(usual * (1 + spread * (percent(dice.shops) / 50 - 1))) };
  };
  if (shelf.of === "card") {
    const card = drawCard(state, shelf.draw, taken);
    return priced(
      take(card),
      poolOf(card.id) === "COLORLESS" ? COLORLESS_PRICES : CARD_PRICES,
      rarityOf(card.id),
      0.05,
    );
  }
  if (shelf.of === "relic") {
    const id = drawRelic(state, { rarity: shelf.rarity, from: "shop" });
    return priced(relic(id), RELIC_PRICES, RELICS.get(id)?.rarity, 0.15);
  }
  if (shelf.of === "potion") {
    const id = drawPotion(state, {}, taken);
    return priced(potion(id), POTION_PRICES, potionTier(run.character, id), 0.05);
  }
  return {
    goods: remove(1),
    shelf,
    price: run.ascension >= INFLATION ? 100 + 50 * shopRemovals : 75 + 25 * shopRemovals,
  };
}

const canUse = (state: RunState, { shelf }: Ware): boolean =>
  shelf.of === "potion" ? hasRoomForPotion(state) : shelf.of !== "removal" || removable(state.run) > 0;

export const shopRules = {
  merchant: (state) => {
    const wares: Ware[] = [];
    for (const shelf of SHELVES) wares.push(fill(state, shelf, wares));
    const onSale = wares[roll(state.dice.shops, OWN_CARDS.length)] as Ware;
    onSale.price = Math.floor(onSale.price / 2);
    if (!hasTrait(state, "takesAllStock")) return [{ do: "shop", wares }];
    return [
      ...wares.map(({ goods }): Step => (goods.do === "potion" ? { do: "procure", n: 1, id: goods.id } : goods)),
      { do: "shop", wares: [] },
    ];
  },
  // Its options are what can be bought now.
  shop: (state, { wares: left, sold, fake }) => {
    const restocks = sold && sold.of !== "removal" && !fake && hasTrait(state, "restocks");
    const wares = restocks ? [...left, fill(state, sold.of === "relic" ? { of: "relic" } : sold, left)] : left;
    const options = wares
      .map((ware, at) => ({ ...ware, at, price: fake ? ware.price : Math.floor(modified(state, "price", ware.price)) }))
      .filter((ware) => ware.price <= state.run.gold && canUse(state, ware));
    return ask(
      {
        kind: "shop",
        options: options.map(({ goods, price }) => ({ ...itemOf(state, goods), price })),
        canLeave: true,
      },
      options.map(({ goods, price, shelf, at }) => [
        { do: "pay", price, shelf },
        goods,
        { do: "shop", wares: wares.toSpliced(at, 1), sold: shelf, fake },
      ]),
      [],
      { do: "shop", wares, fake },
    );
  },
  pay: (state, { price, shelf }) => {
    if (shelf.of === "removal") state.shopRemovals++;
    return [gold(-price), ...tellAll(state, "purchased", undefined)];
  },
} satisfies Partial<Rules>;
