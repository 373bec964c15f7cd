// Which cards to pick on a selection screen.

import {
  type Card,
  type Chooser,
  canUpgrade,
  isJunk,
  isStrikeOrDefend,
  type Purpose,
  type Question,
  rulesOf,
  upgrade,
} from "../game/index.ts";
import { merit } from "./card-trial.ts";

/** In HP a turn. Disintegration costs its own amount. */
const CURSE_COSTS = new Map(Object.entries({ MIND_ROT: 5, SLOTH: 6, WASTE_AWAY: 12 }));

const APPEAL: Record<Purpose, (card: Card) => number> = {
  take: merit,
  upgrade: (card) => (!canUpgrade(card) ? -99 : 1 + merit(upgrade(card)) - merit(card) + 0.05 * merit(card)),
  // A Sly card plays itself, and an Ethereal status is better left to vanish.
  discard: (card) => (card.sly || card.turnSly ? 30 : isJunk(card) && card.ethereal ? 0 : -merit(card)),
  exhaust: (card) => (rulesOf(card).whenExhausted ? 8 : isJunk(card) && card.ethereal ? 5 : -merit(card)),
  transform: (card) => -merit(card),
  putBack: (card) => -Math.abs(merit(card)),
  curse: ({ id, n }) => -(CURSE_COSTS.get(id) ?? n),
};

export function rankCards(options: readonly Card[], purpose: Purpose): Card[] {
  return options
    .map((card) => ({ card, appeal: APPEAL[purpose](card) }))
    .sort((a, b) => b.appeal - a.appeal || a.card.key - b.card.key)
    .map(({ card }) => card);
}

/** Whether a card is worth picking where the screen would take fewer. */
function isWanted(card: Card, purpose: Purpose): boolean {
  if (purpose === "take" || purpose === "upgrade") return !isJunk(card);
  return isJunk(card) || (purpose === "transform" && isStrikeOrDefend(card));
}

export const pickCards = ({ options, min, max, purpose }: Question): Card[] =>
  rankCards(options, purpose).filter((card, rank) => rank < min || (rank < max && isWanted(card, purpose)));

/** The quick answer, for use inside a search. */
export const chooseCards: Chooser = (_fight, question) => pickCards(question);
