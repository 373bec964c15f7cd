import { alter, type Card } from "./card.ts";
import { newCard } from "./cards/index.ts";
import type { Fight } from "./fight.ts";
import { addCard, changeCards, PILES } from "./piles.ts";

export const isBlade = (card: Card): boolean => card.id === "SOVEREIGN_BLADE";

export function forge(fight: Fight, amount: number): void {
  if (![fight.hand, fight.draw, fight.discard].some((pile) => pile.some(isBlade))) {
    addCard(fight, "hand", newCard("SOVEREIGN_BLADE"));
  }
  changeCards(fight, PILES, (card) => (isBlade(card) ? alter(card, { damage: card.damage + amount }) : card));
}
