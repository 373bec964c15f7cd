// The merchant's stock and prices.
import { poolOf, rarityOf } from "../cards/pools.ts";
import { roll } from "../chance.ts";
import { RELICS } from "../relics/pools.ts";
import { removable } from "./deck.ts";
import { drawCard, drawPotion, drawRelic, potionTier } from "./draws.ts";
import { hasTrait, modified, tellAll } from "./hooks.ts";
import { hasRoomForPotion } from "./player.ts";
import { itemOf, take } from "./rewards.ts";
import type { Item } from "./run.ts";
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

/** Before chance, a sale and the relics' discounts. */
function listPrice({ run, shopRemovals }: RunState, item: Item): number {
  const among = (prices: Prices, rarity: string | undefined): number => prices[rarity ?? ""] ?? prices.common ?? 0;
  if (item.kind === "card")
    return among(poolOf(item.card.id) === "COLORLESS" ? COLORLESS_PRICES : CARD_PRICES, rarityOf(item.card.id));
  if (item.kind === "relic") return among(RELIC_PRICES, RELICS.get(item.id ?? "")?.rarity);
  if (item.kind === "potion") return among(POTION_PRICES, potionTier(run.character, item.id ?? ""));
  return run.ascension >= INFLATION ? 100 + 50 * shopRemovals : 75 + 25 * shopRemovals;
}

export const usualPrice = (state: RunState, item: Item): number =>
  Math.floor(modified(state, "price", listPrice(state, item)));

/** Something that is not among the other wares. */
function fill(state: RunState, shelf: Shelf, others: readonly Ware[]): Ware {
  const taken = others.map(({ goods }) =>
    goods.do === "card" ? goods.card.id : goods.do === "potion" ? (goods.id ?? "") : "",
  );
  const priced = (goods: Step, spread = 0): Ware => {
    const factor = spread && spread * (percent(state.dice.shops) / 50 - 1);
    return { goods, shelf, price: Math.round(listPrice(state, itemOf(state, goods)) * (1 + factor)) };
  };
  if (shelf.of === "card") return priced(take(drawCard(state, shelf.draw, taken)), 0.05);
  if (shelf.of === "relic") return priced(relic(drawRelic(state, { rarity: shelf.rarity, from: "shop" })), 0.15);
  if (shelf.of === "potion") return priced(potion(drawPotion(state, {}, taken)), 0.05);
  return priced(remove(1));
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
