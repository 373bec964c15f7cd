// The moves that a state allows: cards and potions, each with the answers to any selection that it opens.

import {
  type Card,
  type Drink,
  drinks,
  type Fight,
  isPower,
  legalPlays,
  type Play,
  type Question,
  rulesOf,
} from "../game/index.ts";
import { rankCards } from "./choose.ts";
import { type Imagined, step } from "./imagine.ts";

export interface Move {
  action: Play | Drink;
  /** The answer to its first selection, unless that follows chance and cannot be known yet. */
  picks?: readonly Card[];
}

export interface Outcome {
  move: Move;
  fight: Imagined;
}

export interface Limits {
  mayDrink: (potion: string) => boolean;
  /** False for a play that the game has refused in this situation. */
  allows?: (fight: Fight, play: Play) => boolean;
  /** How many answers to a selection are tried. */
  answers: number;
}

/** Among equal orders, drawing early leaves more choices, and discarding late risks fewer cards. */
function haste(card: Card | undefined): number {
  if (!card) return 0;
  const { draw, discards, exhausts } = rulesOf(card);
  return (draw ? 2 : 0) + (isPower(card) ? 1 : 0) - (discards || exhausts ? 3 : 0);
}

/** One for each distinct card or potion, and target. */
export function actionsOf(fight: Fight, { allows, mayDrink }: Limits): (Play | Drink)[] {
  const { hand } = fight;
  const plays = legalPlays(fight)
    .filter(
      (play) =>
        hand.findIndex((card) => card.key === hand[play.card]?.key) === play.card && (allows?.(fight, play) ?? true),
    )
    .sort((a, b) => haste(hand[b.card]) - haste(hand[a.card]));
  return fight.potions.some(mayDrink) ? [...plays, ...drinks(fight).filter(({ potion }) => mayDrink(potion))] : plays;
}

/** The likeliest first: the quick answer with one card more or less, or with one of its last two exchanged. */
export function otherAnswers({ options, min, max, purpose }: Question, quick: readonly Card[], most: number): Card[][] {
  const others = rankCards(options, purpose).filter(
    (card, rank, all) =>
      !quick.includes(card) && (card.key !== all[rank - 1]?.key || quick.includes(all[rank - 1] as Card)),
  );
  const [last, lastButOne] = [quick.at(-1), quick.at(-2)];
  const exchanged = (old: Card | undefined, card: Card): Card[][] =>
    old && old.key !== card.key ? [quick.map((other) => (other === old ? card : other))] : [];
  return [
    ...(quick.length > min ? [quick.slice(0, -1)] : []),
    ...others.flatMap((card, rank) => [
      ...(quick.length < max ? [[...quick, card]] : exchanged(last, card)),
      ...(rank > 0 && quick.length + rank < max ? [[...quick, ...others.slice(0, rank + 1)]] : []),
      ...(lastButOne?.key === last?.key ? [] : exchanged(lastButOne, card)),
    ]),
  ].slice(0, most);
}

/** What the action leads to, with each answer that is worth trying. */
export function outcomesOf(before: Imagined, action: Play | Drink, answers: number): Outcome[] {
  const fight = step(before, action);
  const [asked] = fight.context.asked;
  if (!asked) return [{ move: { action }, fight }];
  // A blind search must not choose among cards that it cannot see.
  const isLate = asked.afterChance;
  if (isLate && fight.context.blind) return [{ move: { action }, fight }];
  return [
    { move: { action, picks: isLate ? undefined : asked.picked }, fight },
    ...otherAnswers(asked.question, asked.picked, answers - 1).map((picks) => ({
      move: { action, picks: isLate ? undefined : picks },
      fight: step(before, action, picks),
    })),
  ];
}

/** The ways that a planned move can go with other luck. A selection that follows chance is answered in its light. */
export const waysAfter = (fight: Imagined, { action, picks }: Move, answers: number): Imagined[] =>
  picks ? [step(fight, action, picks)] : outcomesOf(fight, action, answers).map((way) => way.fight);
