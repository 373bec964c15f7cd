// The merchant's wares, and the Fake Merchant's.
import { withoutUpgrade } from "../../game/index.ts";
import { itemOf } from "../between-fights.ts";
import type { Ware } from "../link.ts";
import { isBeltFull, refusesPotions } from "./belt.ts";
import type { Deck } from "./deck.ts";
import { type Order, order, unsent } from "./orders.ts";
import { type Screen, screen } from "./screen.ts";
import { type Block, type State, shopIn } from "./wire.ts";

type ShownWare = Block<"shop">["items"][number];

export const stockIn = (state: State): ShownWare[] | undefined =>
  shopIn(state)?.items.filter(({ is_stocked, price, cost }) => is_stocked && (price ?? cost) !== undefined);

/** A ware's upgrade shows only in its name. */
export function wareOf({
  category,
  card_id,
  card_name: name = "",
  relic_id,
  potion_id,
  cost = 0,
  price = cost,
}: ShownWare): Ware {
  return {
    ...itemOf(category, { id: card_id ?? relic_id ?? potion_id, upgraded: name !== withoutUpgrade(name) }),
    price,
  };
}

/** With one fork the wares must be opened first, and the shop is still shown once the map is open over it. */
export class ShopVisit {
  readonly #deck: Deck;
  /** Its wares or its way out have been on the screen. */
  #wasInView = false;
  #isLeft = false;

  constructor(deck: Deck) {
    this.#deck = deck;
  }

  see({ shop }: State): void {
    this.#wasInView ||= Boolean(shop?.inventory_open || shop?.can_proceed);
    if (shop?.inventory_open) this.#isLeft = false;
  }

  /** The map is what the player sees. */
  isBehindMap({ shop }: State): boolean {
    return shop?.inventory_open === false && (this.#isLeft || (this.#wasInView && !shop.can_proceed));
  }

  screenOf({ items, error, can_proceed, inventory_open, next_options }: Block<"shop">, state: State): Screen {
    const takesPotions = !isBeltFull(state) && !refusesPotions(state);
    const wares = (stockIn(state) ?? []).filter(
      ({ can_afford, category }) => can_afford && (category !== "potion" || takesPotions),
    );
    const note = (): void => {
      this.#isLeft = true;
    };
    const isUnderMap = next_options.length > 0 && !can_proceed && !inventory_open;
    // It works although the mod says that it cannot: it closes the wares first.
    const leave = isUnderMap ? unsent(note) : order({ action: "proceed" }, { note, unseen: next_options.length > 0 });
    // The Fake Merchant has no wares after his fight. Any other shop with none is still loading.
    const canLeave = items.length > 0 || (!error && (can_proceed || state.fake_merchant?.started_fight));
    return screen(
      { kind: "shop", options: wares.map(wareOf) },
      wares.map((ware) => ({
        description: ware.card_description ?? ware.relic_description ?? ware.potion_description,
        order: inventory_open === false ? this.#openingFor(ware) : this.#buying(ware),
      })),
      canLeave ? { button: "leave", order: leave } : undefined,
    );
  }

  #buying(shown: ShownWare): Order {
    const ware = wareOf(shown);
    const note = (): void => this.#deck.change("take", ware.kind === "card" ? [ware.card] : []);
    return order({ action: "shop_purchase", index: shown.index }, { note });
  }

  #openingFor(ware: ShownWare): Order {
    const isSame = (other: ShownWare): boolean => JSON.stringify(other) === JSON.stringify(ware);
    const next: Order["next"] = (now) =>
      shopIn(now)?.inventory_open && stockIn(now)?.some(isSame) ? this.#buying(ware) : undefined;
    return order({ action: "shop_open" }, { next });
  }
}
