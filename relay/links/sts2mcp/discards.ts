// Throwing a potion away, on the screens where that makes room for another. Its answers come after the screen's own.
import { type Order, order } from "./orders.ts";
import type { Screen } from "./screen.ts";
import type { Player } from "./wire.ts";

const POTION_SCREENS = ["shop", "rewards", "potion_swap"];

export function discardsOn({ decision, orders }: Screen, player?: Player | null): Map<string, number> | undefined {
  if (!player || !POTION_SCREENS.includes(decision.kind)) return undefined;
  return new Map(player.potions.map(({ id, slot }) => [id, orders.length + slot]));
}

export const discarding = ({ orders }: Screen, answer: number): Order =>
  order({ action: "discard_potion", slot: answer - orders.length });
