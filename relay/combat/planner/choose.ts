// Which cards to pick on a selection screen.
import { type Card, isJunk, upgrade } from "../card.ts";
import type { Chooser, Purpose } from "../fight.ts";
import { merit } from "./rating.ts";

const APPEAL: Record<Purpose, (card: Card) => number> = {
  take: merit,
  upgrade: (card) => (upgrade(card) === card ? -99 : 1 + merit(upgrade(card)) - merit(card) + 0.05 * merit(card)),
  // A Sly card plays itself, and an Ethereal status is better left to vanish.
  discard: (card) => (card.sly ? 30 : isJunk(card) && card.ethereal ? 0 : -merit(card)),
  exhaust: (card) => (card.rules.whenExhausted ? 8 : isJunk(card) && card.ethereal ? 5 : -merit(card)),
  transform: (card) => -merit(card),
  putBack: (card) => -Math.abs(merit(card)),
};

export function rankCards(options: readonly Card[], purpose: Purpose): Card[] {
  const appeal = new Map(options.map((card) => [card, APPEAL[purpose](card)]));
  return options.toSorted((a, b) => (appeal.get(b) ?? 0) - (appeal.get(a) ?? 0) || a.key - b.key);
}

/** The quick answer, for use inside a search. */
export const chooseCards: Chooser = (_fight, options, count, purpose) => rankCards(options, purpose).slice(0, count);
