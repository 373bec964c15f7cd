// What to buy with the gold: the wares that together add most, less what the gold would have been worth later.

export interface Priced {
  at: number;
  price: number;
  /** If it were free. */
  gain: number;
  isPotion: boolean;
}

/** No merchant has more. */
const MOST_WARES = 16;

/** The most valuable first. `cost` gives what spending so much gold loses. */
export function basketOf(
  wares: readonly Priced[],
  gold: number,
  slots: number,
  cost: (spent: number) => number,
): Priced[] {
  const useful = wares
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_WARES);
  let best = { basket: [] as Priced[], worth: 0 };
  function extend(basket: Priced[], from: number, spent: number, gain: number): void {
    const worth = gain - cost(spent);
    if (worth > best.worth) best = { basket, worth };
    const hasRoom = basket.filter(({ isPotion }) => isPotion).length < slots;
    useful.slice(from).forEach((ware, skipped) => {
      if (spent + ware.price <= gold && (hasRoom || !ware.isPotion))
        extend([...basket, ware], from + skipped + 1, spent + ware.price, gain + ware.gain);
    });
  }
  extend([], 0, 0, 0);
  return best.basket;
}
