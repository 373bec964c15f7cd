// Moving cards between the piles.
import { type Card, isStatus, withRef } from "./card.ts";
import type { FightInPlay } from "./context.ts";
import { ON, sumAll, trigger } from "./hooks.ts";
import { enchantmentOf, rulesOf } from "./rows.ts";
import { type Fight, HAND_LIMIT, isOver, MOST_REPEATS, PILES, type Pile } from "./state.ts";

export function takeFrom(fight: Fight, pile: Pile, card: Card): void {
  const cards = fight[pile];
  let position = cards.indexOf(card);
  // A hook may have changed the card since it was picked.
  if (position < 0) position = cards.findIndex(({ ref }) => ref === card.ref);
  if (position < 0) return;
  if (pile === "draw" && position >= cards.length - fight.knownDraws) fight.knownDraws--;
  fight[pile] = cards.toSpliced(position, 1);
}

/** A full hand sends the card to the discards, and the draw pile takes it under any cards put on top. */
export function putIn(fight: Fight, pile: Pile, card: Card): void {
  if (pile === "draw") fight.draw = fight.draw.toSpliced(fight.draw.length - fight.knownDraws, 0, card);
  else if (pile === "exhaust") fight.exhaust = [...fight.exhaust, card];
  else if (pile === "hand" && fight.hand.length < HAND_LIMIT) fight.hand = [...fight.hand, card];
  else fight.discard = [...fight.discard, card];
}

export function putOnTop(fight: Fight, card: Card): void {
  fight.draw = [...fight.draw, card];
  fight.knownDraws++;
}

export function moveToHand(fight: Fight, from: Pile, cards: readonly Card[]): void {
  for (const card of cards) {
    takeFrom(fight, from, card);
    putIn(fight, "hand", card);
  }
}

export function changeCards(fight: Fight, piles: readonly Pile[], change: (card: Card) => Card): void {
  for (const pile of piles) fight[pile] = fight[pile].map(change);
}

/** Changes one card, where it is. */
export function changeCard(fight: Fight, pile: Pile, card: Card, changed: Card): void {
  fight[pile] = fight[pile].map((other) => (other.ref === card.ref ? changed : other));
}

export function shuffleDiscardsIn(fight: FightInPlay): void {
  const cards = fight.draw.length > 0 ? [...fight.draw, ...fight.discard] : fight.discard;
  const top = cards.filter((card) => enchantmentOf(card)?.topsShuffle);
  fight.draw = top.length > 0 ? [...cards.filter((card) => !top.includes(card)), ...top] : cards;
  fight.knownDraws = top.length;
  fight.discard = [];
  trigger(fight, ON.shuffled, undefined);
}

/** The position of the draw pile's top card. Where nothing was put there, chance settles it anew at each look. */
export function topOfDraw(fight: FightInPlay): number {
  const { draw: pile } = fight;
  return fight.knownDraws > 0 || pile.length < 2
    ? pile.length - 1
    : fight.context.pick(fight, "draws", pile, pile.length);
}

/** Takes the top card off the draw pile, refilling the pile if it is empty. */
export function takeTop(fight: FightInPlay): Card | undefined {
  if (fight.draw.length === 0 && fight.discard.length > 0) shuffleDiscardsIn(fight);
  const position = topOfDraw(fight);
  if (position < 0) return undefined;
  const card = fight.draw[position];
  fight.draw = fight.draw.toSpliced(position, 1);
  if (fight.knownDraws > 0) fight.knownDraws--;
  return card;
}

/** Gives the cards drawn. Nothing stops the draw that opens a turn. */
export function draw(fight: FightInPlay, count: number, opensTurn = false): Card[] {
  const drawn: Card[] = [];
  if (!opensTurn && sumAll(fight, ON.forbidsDraw, undefined)) return drawn;
  while (drawn.length < count && fight.hand.length < HAND_LIMIT && !isOver(fight)) {
    let card = takeTop(fight);
    if (!card) break;
    card = rulesOf(card).whenDrawn?.(fight, card) ?? card;
    card = enchantmentOf(card)?.whenDrawn?.(fight, card) ?? card;
    putIn(fight, "hand", card);
    drawn.push(card);
    fight.thisCombat.drawn++;
    if (!opensTurn) fight.thisTurn.drawn++;
    if (isStatus(card)) fight.thisTurn.statusesDrawn++;
    trigger(fight, ON.cardDrawn, card);
  }
  return drawn;
}

/** `from` is absent for a card that is in no pile. */
export function exhaust(fight: FightInPlay, cards: readonly Card[], from?: Pile): void {
  for (const card of cards) {
    if (from) {
      const { length } = fight[from];
      takeFrom(fight, from, card);
      // What an earlier card set off has moved it on.
      if (fight[from].length === length) continue;
    }
    putIn(fight, "exhaust", card);
    fight.thisTurn.exhausted++;
    fight.thisCombat.exhausted++;
    rulesOf(card).whenExhausted?.(fight, card);
    trigger(fight, ON.cardExhausted, card);
  }
}

/** Copies that the player does not count as creating, such as a monster's statuses. Gives the last. */
export function giveCard(fight: Fight, pile: Pile, card: Card, count = 1): Card {
  let copy = card;
  for (let i = 0; i < Math.min(count, MOST_REPEATS); i++) {
    copy = withRef(card, -++fight.arrivals);
    putIn(fight, pile, copy);
  }
  return copy;
}

/** The player creates copies. */
export function addCard(fight: FightInPlay, pile: Pile, card: Card, count = 1): void {
  for (let i = 0; i < Math.min(count, MOST_REPEATS); i++) {
    const copy = giveCard(fight, pile, card);
    fight.thisTurn.created++;
    fight.thisCombat.created++;
    const hears = (other: Card): boolean => rulesOf(other).whenCardCreated !== undefined;
    changeCards(
      fight,
      PILES.filter((name) => fight[name].some(hears)),
      (other) => rulesOf(other).whenCardCreated?.(other, copy) ?? other,
    );
    trigger(fight, ON.cardCreated, copy);
  }
}

export function transform(fight: FightInPlay, pile: Pile, cards: readonly Card[], into: Card): void {
  for (const card of cards) {
    takeFrom(fight, pile, card);
    addCard(fight, pile, into);
  }
}
