// Hooks that cards of several pools share.
import { alter, type Card, type Cast } from "../card.ts";
import { type Enemy, type Fight, isOver, type Purpose, power } from "../fight.ts";
import {
  addCard,
  changeCards,
  moveToHand,
  PILES,
  type Pile,
  pickCardsAtRandom,
  putOnTop,
  select,
  shuffleDiscardsIn,
  takeFrom,
  takeTop,
} from "../piles.ts";
import { autoPlay } from "../play.ts";

export type Hook = (cast: Cast) => void;

export const vulnerableOf = ({ target }: Cast): number => (target ? power(target, "VULNERABLE") : 0);
export const killed = ({ target }: Cast): boolean => target?.hp === 0;
export const fatal = ({ target }: Cast): boolean => target?.hp === 0 && !power(target, "MINION");

/** Acts on the target, if it still lives. */
export function onTarget(effect: (enemy: Enemy, cast: Cast) => void): Hook {
  return (cast) => {
    if (cast.target && cast.target.hp > 0) effect(cast.target, cast);
  };
}

export function copyToDiscard({ fight, card }: Cast): void {
  addCard(fight, "discard", alter(card, { free: false }));
}

export function playFromTop(fight: Fight, count: number, options: { exhaust?: boolean } = {}): void {
  for (let i = 0; i < count && !isOver(fight); i++) {
    const card = takeTop(fight);
    if (card) autoPlay(fight, card, options);
  }
}

/** A card of the player's choice goes on top of the draw pile. */
export function putBackFrom(pile: Pile): Hook {
  return ({ fight }) => {
    for (const card of select(fight, fight[pile], 1, pile === "hand" ? "putBack" : "take")) {
      takeFrom(fight, pile, card);
      putOnTop(fight, alter(card, { faceDown: false }));
    }
  };
}

/** Cards of the player's choice come to the hand. */
export function fetchFrom(pile: Pile, count = 1, fits: (card: Card) => boolean = () => true): Hook {
  return ({ fight }) => moveToHand(fight, pile, select(fight, fight[pile].filter(fits), count, "take"));
}

/** Changes this card's cost for the rest of the fight. */
export function changeCost(change: (cost: number) => number): Hook {
  return (cast) => {
    if (cast.card.cost !== "X") cast.card = alter(cast.card, { cost: Math.max(0, change(cast.card.cost)) });
  };
}

/** Changes one card of the player's choice in the hand. */
export function changeChosen(
  purpose: Purpose,
  changes: (card: Card) => Partial<Card>,
  fits: (card: Card) => boolean,
): Hook {
  return ({ fight }) => {
    const chosen = select(fight, fight.hand.filter(fits), 1, purpose);
    changeCards(fight, ["hand"], (card) => (chosen.includes(card) ? alter(card, changes(card)) : card));
  };
}

/** Raises the damage of every copy of this card for the rest of the fight. */
export function sharpenCopies(cast: Cast): void {
  const sharpen = (card: Card): Card =>
    card.id === cast.card.id ? alter(card, { damage: card.damage + cast.n }) : card;
  changeCards(cast.fight, PILES, sharpen);
  cast.card = sharpen(cast.card);
}

/** Plays cards picked at random from a pile. */
export function playAtRandom(fight: Fight, pile: Pile, count: number, fits: (card: Card) => boolean): void {
  for (const card of pickCardsAtRandom(fight, fight[pile].filter(fits), count)) {
    takeFrom(fight, pile, card);
    autoPlay(fight, card);
  }
}

/** The card is better in later fights, where its live number will show it. */
export function growsForTheRun({ fight, n }: Cast): void {
  fight.hunch += 2 * n;
}

/** Sends the card somewhere other than the discard pile. */
export function goesTo(place: Cast["goesTo"]): Hook {
  return (cast) => {
    if (cast.goesTo === "discard") cast.goesTo = place;
  };
}

export function shuffleEverythingIn({ fight }: Cast): void {
  fight.discard = [...fight.discard, ...fight.hand.map((card) => alter(card, { faceDown: false }))];
  fight.hand = [];
  shuffleDiscardsIn(fight);
}
