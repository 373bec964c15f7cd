// The decisions in a shop. The file has what was left and what was bought, but no prices.
import { type Item, without } from "../game/index.ts";
import { resumeRun, steps, usualPrice } from "../game/run/index.ts";
import type { Floor } from "../links/saves/saved-run.ts";
import type { PastDecision } from "./past-decision.ts";
import type { RebuiltFloor } from "./rebuild.ts";
import { shopCards } from "./rewards.ts";
import { selections } from "./rooms.ts";

function stockOf(floor: Floor): { item: Item; isBought: boolean }[] {
  const { rewards, unsold } = shopCards(floor);
  const picks = rewards.flatMap(({ card, taken }) => (taken ? card : []));
  // A relic or a modifier may have added copies.
  const bought = new Map(without(floor.cardsGained, picks, ({ id }) => id).map((card) => [card.id, card]));
  const wares: ReturnType<typeof stockOf> = [
    ...[...bought.values()].map((card) => ({ item: { kind: "card" as const, card }, isBought: true })),
    ...unsold.map(({ card }) => ({ item: { kind: "card" as const, card }, isBought: false })),
    ...floor.relicOffers.map(({ id, taken }) => ({ item: { kind: "relic" as const, id }, isBought: taken })),
    ...floor.potionOffers.map(({ id, taken }) => ({ item: { kind: "potion" as const, id }, isBought: taken })),
    { item: { kind: "card_removal" }, isBought: floor.cardsRemoved.length > 0 },
  ];
  return wares.sort((a, b) => JSON.stringify(a.item).localeCompare(JSON.stringify(b.item), "en"));
}

/** `removals` counts those bought on earlier floors. */
export function inShop({ floor, before: run }: RebuiltFloor, removals: number): PastDecision[] {
  const state = { ...resumeRun(run, 0, [steps.remove(1)]), shopRemovals: removals };
  const stock = stockOf(floor).map((ware) => ({ ...ware, price: usualPrice(state, ware.item) }));
  const usualCost = stock.reduce((sum, { isBought, price }) => sum + (isBought ? price : 0), 0);
  // What was bought costs what was spent, so that a card on sale is not held against the player.
  const wares = stock
    .map((ware) => (ware.isBought ? { ...ware, price: Math.floor((ware.price * floor.goldSpent) / usualCost) } : ware))
    .filter(({ isBought, price }) => isBought || price <= run.gold);
  const isGiven = usualCost > 0 && floor.goldSpent === 0;
  const shop: PastDecision = {
    ...{ kind: "shop", run: { ...run, gold: Math.max(run.gold, floor.goldSpent) } },
    decision: { kind: "shop", options: wares.map(({ item, price }) => ({ ...item, price })), canLeave: true },
    taken: wares.flatMap(({ isBought }, at) => (isBought ? at : [])),
  };
  // A run that ended here has no stock listed.
  const isListed = stock.some(({ item, isBought }) => !isBought && item.kind !== "card_removal");
  return [...(isListed && !isGiven ? [shop] : []), ...selections(state, floor)];
}
