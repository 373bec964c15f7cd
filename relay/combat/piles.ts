// Moving cards between the piles.
import { alter, type Card, isStatus } from "./card.ts";
import { newCard, randomCardIds } from "./cards/index.ts";
import { pickAtRandom, roll, shuffled } from "./chance.ts";
import { type Fight, HAND_LIMIT, isOver, type Purpose, power } from "./fight.ts";
import { trigger } from "./hooks.ts";
import { autoPlay, MOST_REPEATS } from "./play.ts";

export type Pile = "hand" | "draw" | "discard" | "exhaust";
export const PILES: readonly Pile[] = ["hand", "draw", "discard", "exhaust"];

const byChance = (fight: Fight, card: Card): Card => (fight.blind ? alter(card, { faceDown: true }) : card);

export function takeFrom(fight: Fight, pile: Pile, card: Card): void {
  const position = fight[pile].indexOf(card);
  if (position < 0) return;
  if (pile === "draw" && position >= fight.draw.length - fight.knownDraws) fight.knownDraws--;
  fight[pile] = fight[pile].toSpliced(position, 1);
}

/** A full hand sends the card to the discards, and the draw pile takes it at a random place. */
export function putIn(fight: Fight, pile: Pile, card: Card): void {
  if (pile === "draw") {
    fight.draw = fight.draw.toSpliced(roll(fight, fight.draw.length - fight.knownDraws + 1), 0, card);
    return;
  }
  const to = pile === "hand" && fight.hand.length >= HAND_LIMIT ? "discard" : pile;
  fight[to] = [...fight[to], card];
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

export function shuffleDiscardsIn(fight: Fight): void {
  // Sorted first, so that the order in which cards were played makes no difference to a search.
  fight.draw = shuffled(
    fight,
    [...fight.draw, ...fight.discard].sort((a, b) => a.key - b.key),
  );
  fight.discard = [];
  fight.knownDraws = 0;
  trigger(fight, "shuffled", undefined);
}

/** Takes the top card off the draw pile, refilling the pile if it is empty. */
export function takeTop(fight: Fight): Card | undefined {
  if (fight.draw.length === 0 && fight.discard.length > 0) shuffleDiscardsIn(fight);
  const card = fight.draw.at(-1);
  if (!card) return undefined;
  const known = fight.knownDraws > 0 || fight.draw.length === 1;
  // Which card comes matters at once if any of them acts as it is drawn.
  if (!known && fight.draw.some((other) => other.rules.whenDrawn)) fight.unsure = true;
  fight.draw = fight.draw.slice(0, -1);
  if (fight.knownDraws > 0) fight.knownDraws--;
  if (known && !(fight.blind && fight.chanced)) return card;
  fight.chanced = true;
  return byChance(fight, card);
}

/** Gives the cards drawn. Nothing stops the draw that opens a turn. */
export function draw(fight: Fight, count: number, opensTurn = false): Card[] {
  const drawn: Card[] = [];
  const watched = fight.enemies.some((enemy) => enemy.hp > 0 && power(enemy, "SCRUTINY"));
  const barred = watched || power(fight.player, "NO_DRAW") || fight.relics.has("FIDDLE");
  if (barred && !opensTurn) return drawn;
  while (drawn.length < count && fight.hand.length < HAND_LIMIT && !isOver(fight)) {
    const top = takeTop(fight);
    if (!top) break;
    const card = top.rules.whenDrawn?.(fight, top) ?? top;
    fight.hand = [...fight.hand, card];
    drawn.push(card);
    fight.thisCombat.drawn++;
    if (!opensTurn) fight.thisTurn.drawn++;
    if (isStatus(card)) fight.thisTurn.statusesDrawn++;
    trigger(fight, "cardDrawn", card);
  }
  return drawn;
}

/** Discards from the hand. Sly cards play themselves after `meanwhile`. */
export function discard(fight: Fight, cards: readonly Card[], meanwhile?: () => void): void {
  for (const card of cards) {
    takeFrom(fight, "hand", card);
    if (!card.sly) putIn(fight, "discard", card);
    fight.thisTurn.discarded++;
    trigger(fight, "cardDiscarded", card);
  }
  meanwhile?.();
  for (const card of cards) if (card.sly) autoPlay(fight, card);
}

/** `from` is absent for a card that is in no pile. */
export function exhaust(fight: Fight, cards: readonly Card[], from?: Pile): void {
  for (const card of cards) {
    if (from) takeFrom(fight, from, card);
    putIn(fight, "exhaust", card);
    fight.thisTurn.exhausted++;
    card.rules.whenExhausted?.(fight, card);
    trigger(fight, "cardExhausted", card);
  }
}

export function addCard(fight: Fight, pile: Pile, card: Card, count = 1): void {
  for (let i = 0; i < Math.min(count, MOST_REPEATS); i++) {
    const copy = { ...card, ref: -++fight.thisCombat.created };
    fight.thisTurn.created++;
    putIn(fight, pile, copy);
    trigger(fight, "cardCreated", copy);
  }
}

export function transform(fight: Fight, pile: Pile, cards: readonly Card[], into: Card): void {
  for (const card of cards) {
    takeFrom(fight, pile, card);
    addCard(fight, pile, into);
  }
}

interface RandomCard {
  /** The character's own cards, unless this names another pool. */
  pool?: string;
  fits?: (card: Card) => boolean;
  upgraded?: boolean;
  /** The player picks one of this many. */
  offered?: number;
  changes?: Partial<Card>;
  pile?: Pile;
}

export function addRandomCard(fight: Fight, { pool, fits, upgraded, offered = 1, changes, pile }: RandomCard): void {
  const ids = randomCardIds(pool ?? fight.character).filter((id) => fits?.(newCard(id)) ?? true);
  const options = Array.from({ length: offered }, () => newCard(pickAtRandom(fight, ids) ?? "SHIV", upgraded));
  for (const card of select(fight, options, 1, "take")) {
    addCard(fight, pile ?? "hand", byChance(fight, alter(card, changes ?? {})));
  }
}

/** A selection screen. The game skips it when there is nothing to choose. */
export function select(fight: Fight, options: readonly Card[], count: number, purpose: Purpose): readonly Card[] {
  if (options.some((card) => card.faceDown)) fight.unsure = true;
  return options.length <= count ? options : fight.choose(fight, options, count, purpose);
}

/** Up to `count` different cards. */
export function pickCardsAtRandom(fight: Fight, options: readonly Card[], count: number): readonly Card[] {
  if (options.length <= count) return options;
  if (fight.hindsight) return fight.choose(fight, options, count, "take");
  fight.chanced = true;
  fight.unsure = true;
  return shuffled(fight, options).slice(0, count);
}
