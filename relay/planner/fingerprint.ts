// Tells when two orders of play have led to the same state.

import { type Card, type Creature, type Fight, type Held, hashText, mix } from "../game/index.ts";
import type { Imagined } from "./imagine.ts";

/** Sums, so that order makes no difference. */
function ofCards(cards: readonly Card[]): number {
  let sum = 0;
  for (const card of cards) sum = (sum + card.key) | 0;
  return sum;
}

function ofHeld(list: readonly Held[]): number {
  let sum = 0;
  for (const { id, row, n, counter } of list) sum = (sum + mix(mix(row || hashText(id), n), counter)) | 0;
  return sum;
}

const ofCreature = (hash: number, { hp, maxHp, block, powers }: Creature): number =>
  mix(mix(mix(mix(hash, hp), maxHp), block), ofHeld(powers));

/** Two 32-bit halves, one for the cards and one for the board, folded into a number of 53 bits. */
export function fingerprint(fight: Imagined): number {
  let cards = mix(
    mix(mix(mix(1, ofCards(fight.hand)), ofCards(fight.draw)), ofCards(fight.discard)),
    ofCards(fight.exhaust),
  );
  cards = mix(
    mix(mix(cards, ofCards(fight.promised)), fight.knownDraws),
    fight.knownDraws && (fight.draw.at(-1)?.key ?? 0),
  );
  for (const name in fight.thisTurn) cards = mix(cards, fight.thisTurn[name as keyof Fight["thisTurn"]]);

  let board = ofCreature(ofHeld(fight.relics), fight.player);
  for (const enemy of fight.enemies) board = mix(ofCreature(board, enemy), hashText(enemy.intents[0]?.type ?? ""));
  for (const orb of fight.orbs) board = mix(mix(board, hashText(orb.type)), orb.charge);
  const { energy, stars, orbSlots, ostyHp, ostyMaxHp, turnOver, potions, context } = fight;
  for (const count of [
    energy,
    stars,
    orbSlots,
    ostyHp,
    ostyMaxHp,
    fight.gold,
    fight.deckChanges.length,
    100 * context.guessedWorth,
    +context.chanced,
    +context.unsure,
    +turnOver,
  ])
    board = mix(board, count);
  for (const id of potions) board = mix(board, hashText(id));
  return (board >>> 0) * 2 ** 21 + (cards >>> 11);
}
