// No mod reports a purchase, so it is the fall in gold from one look at a shop to the next.
import type { RunFacts } from "../links/sighting.ts";
import type { Happening, Progress, Seen, Shop } from "./progress.ts";

const purchase = (amount: number): Happening[] => (amount === 0 ? [] : [{ kind: "purchase", amount }]);

export function openShop(progress: Progress): void {
  const { floor, gold } = progress.run;
  if (floor === undefined || gold === undefined || progress.shops?.[floor]) return;
  progress.shops = { ...progress.shops, [floor]: { goldOnEntry: gold, gold, spent: 0 } };
}

function undoAbove(progress: Progress, floor: number): Happening[] {
  const shops = Object.entries(progress.shops ?? {});
  progress.shops = Object.fromEntries(shops.filter(([at]) => Number(at) <= floor));
  return purchase(-shops.reduce((sum, [at, { spent }]) => sum + (Number(at) > floor ? spent : 0), 0));
}

/** Gold that comes back is a reloaded save, unless the Merchant has paid for a Foul Potion. */
function amountOf(shop: Shop, gold: number, hasThrownPotion: boolean): number {
  if (gold <= shop.gold) return shop.gold - gold;
  return hasThrownPotion || gold > shop.goldOnEntry ? 0 : -Math.min(shop.spent, gold - shop.gold);
}

/** Before the facts are taken in. A shop may not be shown after its last purchase, so the next floor's gold counts. */
export function seeGold(progress: Progress, { floor: next, gold, potions }: RunFacts): Happening[] {
  const { run } = progress;
  const floor = next ?? run.floor;
  if (floor === undefined || progress.saved) return [];
  const undone = floor < (progress.floor ?? floor) ? undoAbove(progress, floor) : [];
  const isLeaving = run.floor === floor - 1;
  const at = isLeaving ? floor - 1 : floor;
  const shop = progress.shops?.[at];
  if (!shop || gold === undefined || gold === shop.gold || (isLeaving && gold > shop.gold)) return undone;
  const hasThrownPotion = run.floor === floor && (potions?.length ?? Infinity) < (run.potions?.length ?? 0);
  const amount = amountOf(shop, gold, hasThrownPotion);
  progress.shops = { ...progress.shops, [at]: { ...shop, gold, spent: shop.spent + amount } };
  if (amount < 0) progress.deeds = undefined;
  return [...undone, ...purchase(amount).map((bought) => (isLeaving ? { ...bought, run: { ...run, gold } } : bought))];
}

/** For a link with no floors, which shows a shop after every purchase. */
export function seeShopPush(progress: Progress, { room, entering, facts }: Seen<"room">, moved: boolean): Happening[] {
  const earlier = moved ? undefined : progress.shopGold;
  progress.shopGold = room.kind === "shop" ? (facts.gold ?? earlier) : undefined;
  const amount = earlier === undefined ? 0 : earlier - (facts.gold ?? earlier);
  // Gold that is back on entering the same shop is a reloaded save, which has undone the purchases.
  return amount > 0 || entering ? purchase(amount) : [];
}
