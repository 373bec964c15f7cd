// Hooks that cards of several pools share.
import { alter, type Card, type Cast, unmarked } from "../fight/card.ts";
import { type FightInPlay, type Purpose, pickCardsAtRandom, select, selectUpTo } from "../fight/context.ts";
import { isMinion } from "../fight/damage.ts";
import { isDebuff, power } from "../fight/held.ts";
import { energyCost } from "../fight/legal.ts";
import {
  addCard,
  changeCards,
  draw,
  moveToHand,
  putOnTop,
  shuffleDiscardsIn,
  takeFrom,
  takeTop,
} from "../fight/piles.ts";
import { autoPlay, discard } from "../fight/play.ts";
import { rulesOf } from "../fight/rows.ts";
import { type Enemy, HAND_LIMIT, type Held, isOver, PILES, type Pile } from "../fight/state.ts";

export type Hook = (cast: Cast) => void;

export const vulnerableOf = ({ target }: Cast): number => (target ? power(target, "VULNERABLE") : 0);
/** By this play: a replay at an enemy that is already dead kills nothing. */
export const killed = ({ target, dealt }: Cast): boolean => target?.hp === 0 && dealt > 0;
export function fatal(cast: Cast): boolean {
  const { fight, target } = cast;
  return target !== undefined && killed(cast) && !target.returning && !isMinion(fight, target);
}

/** A card that plays itself spends nothing, but still has its cost. */
export const costAsPlayed = ({ fight, card, auto, energySpent }: Cast): number =>
  auto ? energyCost(fight, card) : energySpent;

/** An X stays an X. */
export const freeForCombat = ({ cost, stars }: Card): Partial<Card> => ({
  cost: cost === "X" ? cost : 0,
  stars: stars === "X" ? stars : 0,
});

/** Acts on the target, if it still lives. */
export function onTarget(effect: (enemy: Enemy, cast: Cast) => void): Hook {
  return (cast) => {
    if (cast.target && cast.target.hp > 0) effect(cast.target, cast);
  };
}

export function copyToDiscard({ fight, card }: Cast): void {
  addCard(fight, "discard", unmarked(card));
}

export function playFromTop(fight: FightInPlay, count: number, goesTo?: Cast["goesTo"]): void {
  for (let i = 0; i < count && !isOver(fight); i++) {
    const card = takeTop(fight);
    if (card) autoPlay(fight, card, { goesTo });
  }
}

/** A card of the player's choice goes on top of the draw pile. */
export function putBackFrom(pile: Pile): Hook {
  return ({ fight }) => {
    for (const card of select(fight, fight[pile], 1, pile === "hand" ? "putBack" : "take")) {
      takeFrom(fight, pile, card);
      putOnTop(fight, card);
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
export function playAtRandom(fight: FightInPlay, pile: Pile, count: number, fits: (card: Card) => boolean): void {
  for (const picked of pickCardsAtRandom(fight, fight[pile].filter(fits), count)) {
    // An earlier one may have moved or changed it.
    const card = fight[pile].find(({ ref }) => ref === picked.ref);
    if (!card || isOver(fight)) continue;
    takeFrom(fight, pile, card);
    autoPlay(fight, card);
  }
}

/** Raises the number that the row `grows`, for the rest of the run. */
export function growsForTheRun(cast: Cast): void {
  const { fight, card, n } = cast;
  const { grows = "damage" } = rulesOf(card);
  cast.card = alter(card, { [grows]: card[grows] + n });
  fight.deckChanges = [...fight.deckChanges, { kind: "growth", ref: card.ref, n }];
}

/** Plays the card again from the exhaust pile. */
export function playIfExhausted(fight: FightInPlay, card: Card, pile: Pile): void {
  if (pile !== "exhaust") return;
  takeFrom(fight, pile, card);
  autoPlay(fight, card);
}

export const debuffsOn = (enemy: Enemy): Held[] => enemy.powers.filter(isDebuff);

/** Sends the card somewhere other than the discard pile. */
export function goesTo(place: Cast["goesTo"]): Hook {
  return (cast) => {
    if (cast.goesTo === "discard") cast.goesTo = place;
  };
}

export function shuffleEverythingIn({ fight }: Cast): void {
  fight.discard = [...fight.discard, ...fight.hand];
  fight.hand = [];
  shuffleDiscardsIn(fight);
}

/** Discards any number of cards, and draws as many. */
export function gamble(fight: FightInPlay): void {
  const cards = selectUpTo(fight, fight.hand, HAND_LIMIT, "discard");
  discard(fight, cards, () => draw(fight, cards.length));
}
