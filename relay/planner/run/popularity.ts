// How readily real players take a card. The model learns from quick play, which makes too little of cards that draw or
// give energy, and its figure for one card is noisy. So their choices count too.

import { newCard, rarityOf } from "../../game/index.ts";
import type { DeckCard, Run } from "../../game/run/index.ts";
import { effectsOf } from "../card-trial.ts";
import fitted from "./popularity.json" with { type: "json" };

const WEIGHTS: ReadonlyMap<string, number> = new Map(Object.entries(fitted));
const LAST_EARLY_FLOOR = 7;

/** What bears on taking the card, by the name of each thing's weight. None, for a card that no reward offers. */
export function traitsOf({ id, upgraded }: DeckCard, { deck, act, floor }: Run): Record<string, number> {
  const rarity = rarityOf(id) ?? "";
  if (!["common", "uncommon", "rare"].includes(rarity)) return {};
  const { cards, energy, attack, power } = effectsOf(newCard(id));
  return {
    ...{ [id]: 1, [rarity]: 1, [`act ${act}`]: 1, upgraded: +upgraded, attack, power },
    ...{ draws: Math.max(0, Math.min(3, cards)) / 2, energy: Math.min(2, energy) / 2 },
    "early attack": attack * +(floor <= LAST_EARLY_FLOOR),
    copies: Math.min(2, deck.filter((card) => card.id === id).length),
  };
}

/** The logarithm of the odds that a player takes it and does not skip. */
export const popularityOf = (card: DeckCard, run: Run, weights = WEIGHTS): number =>
  Object.entries(traitsOf(card, run)).reduce((sum, [name, size]) => sum + size * (weights.get(name) ?? 0), 0);
