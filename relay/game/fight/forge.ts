import { alter, type Card } from "./card.ts";
import type { FightInPlay } from "./context.ts";
import { addCard, changeCards } from "./piles.ts";
import { newCard } from "./rows.ts";
import { PILES } from "./state.ts";

export const isBlade = (card: Card): boolean => card.id === "SOVEREIGN_BLADE";

export function forge(fight: FightInPlay, amount: number): void {
  if (![fight.hand, fight.draw, fight.discard].some((pile) => pile.some(isBlade))) {
    addCard(fight, "hand", newCard("SOVEREIGN_BLADE"));
  }
  changeCards(fight, PILES, (card) => (isBlade(card) ? alter(card, { damage: card.damage + amount }) : card));
}
