// Cards that effects create at random.
import { CHARACTERS } from "../characters.ts";
import { alter, type Card, withRef } from "../fight/card.ts";
import { type FightInPlay, select } from "../fight/context.ts";
import { addCard, takeFrom } from "../fight/piles.ts";
import { newCard, upgrade } from "../fight/rows.ts";
import type { Pile } from "../fight/state.ts";
import { cardIds, poolOf } from "./pools.ts";

interface RandomCard {
  /** The character's own cards, unless this names other pools. */
  pools?: readonly string[];
  fits?: (card: Card) => boolean;
  upgraded?: boolean;
  /** The player picks one of this many, all different. */
  offered?: number;
  changes?: Partial<Card> | ((card: Card) => Partial<Card>);
  pile?: Pile;
}

const byPool = new Map<string, readonly Card[]>();

function cardsOf(pool: string): readonly Card[] {
  const cards =
    byPool.get(pool) ?? cardIds(pool, "common", "uncommon", "rare", "status", "curse").map((id) => newCard(id));
  byPool.set(pool, cards);
  return cards;
}

/** An unknown character is given colourless cards. */
export function addRandomCard(
  fight: FightInPlay,
  { pools, fits, upgraded, offered = 1, changes, pile }: RandomCard,
): void {
  const own = fight.character && fight.character in CHARACTERS ? fight.character : "COLORLESS";
  const left = (pools ?? [own]).map(cardsOf).flatMap((cards) => (fits ? cards.filter(fits) : cards));
  const options = Array.from({ length: Math.min(offered, left.length) })
    .flatMap(() => left.splice(fight.context.roll(fight, "creations", left.length), 1))
    .map((card, at) => withRef(upgraded ? upgrade(card) : card, -1 - at));
  for (const card of select(fight, options, 1, "take"))
    addCard(
      fight,
      pile ?? "hand",
      changes ? alter(card, typeof changes === "function" ? changes(card) : changes) : card,
    );
}

/** Into another card of its pool. A card from no such pool becomes a colourless one. */
export function transformAtRandom(fight: FightInPlay, card: Card): void {
  const pool = poolOf(card.id) ?? "";
  const hasOwnPool = pool in CHARACTERS || pool === "STATUS" || pool === "CURSE";
  takeFrom(fight, "hand", card);
  addRandomCard(fight, { pools: [hasOwnPool ? pool : "COLORLESS"], fits: ({ id }) => id !== card.id });
}

export const hasFixedCost = (card: Card): boolean => !card.unplayable && card.cost !== "X";
export const randomCost = (fight: FightInPlay): number => fight.context.roll(fight, "creations", 4);
