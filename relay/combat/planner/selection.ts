// Answers a selection screen that the game has opened.
import { type Card, isJunk } from "../card.ts";
import { newCard } from "../cards/index.ts";
import {
  type Action,
  allCards,
  type Chooser,
  type Command,
  copyFight,
  type Fight,
  HAND_LIMIT,
  type Purpose,
} from "../fight.ts";
import { legalPlays } from "../legal.ts";
import { forecast } from "../outcome.ts";
import { discard, exhaust } from "../piles.ts";
import { chooseCards, rankCards } from "./choose.ts";
import { appraiser } from "./plan.ts";

export interface Selection {
  /** Card ids. */
  options: readonly string[];
  min: number;
  max: number;
  /** What the screen is for, where the link can tell. */
  purpose?: Purpose;
  /** In a fight: its last state, and our answer to that, if we gave a command. */
  fight?: Fight;
  command?: Action;
}

interface Question {
  /** The state in which the game stops to ask. */
  fight: Fight;
  purpose: Purpose;
  options: readonly Card[];
}

function question(fight: Fight, command: Action): Question | undefined {
  let asked: Question | undefined;
  const choose: Chooser = (state, options, count, purpose) => {
    asked ??= { fight: { ...copyFight(state), choose: chooseCards }, purpose, options };
    return options.slice(0, count);
  };
  forecast(fight, command, { choose });
  return asked;
}

/** When the player made the move: the question, of all that a move could raise, whose options are most like these. */
function likeliestQuestion(fight: Fight, { options: ids, purpose }: Selection): Question | undefined {
  const likeness = ({ options }: Question): number =>
    ids.filter((id) => options.some((card) => card.id === id)).length - Math.abs(options.length - ids.length);
  const moves: Command[] = [...legalPlays(fight), { type: "endTurn" }];
  return moves
    .flatMap((move) => question(fight, move) ?? [])
    .filter((asked) => !purpose || asked.purpose === purpose)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The fight's own cards where it has them, since those carry upgrades and live numbers. */
function cardsOf(ids: readonly string[], fight: Fight | undefined): Card[] {
  const pool = fight ? allCards(fight) : [];
  return ids.map((id, position) => {
    const found = pool.findIndex((card) => card.id === id);
    return pool.splice(found, found < 0 ? 0 : 1)[0] ?? { ...newCard(id), ref: -1000 - position };
  });
}

/** Gives up cards from the hand one by one, each time the one that leaves the best turn. */
function giveUp(fight: Fight, hand: readonly Card[], purpose: "discard" | "exhaust", { min, max }: Selection): Card[] {
  const others = (pile: readonly Card[]): Card[] => pile.filter((card) => !hand.some(({ ref }) => ref === card.ref));
  // The simulation drew cards of its own, and the screen shows the real ones.
  let state: Fight = {
    ...fight,
    hand,
    draw: others([...fight.draw, ...fight.hand]),
    knownDraws: 0,
    discard: others(fight.discard),
  };
  const appraise = appraiser(state);
  const picked: Card[] = [];
  while (picked.length < max) {
    const outcomes = rankCards(
      hand.filter((card) => !picked.includes(card)),
      purpose,
    ).map((card) => {
      const after = copyFight(state);
      if (purpose === "discard") discard(after, [card]);
      else exhaust(after, [card], "hand");
      return { card, after, worth: appraise(after) };
    });
    const [best] = outcomes.sort((a, b) => b.worth - a.worth);
    if (!best || (picked.length >= min && best.worth <= appraise(state))) break;
    picked.push(best.card);
    state = best.after;
  }
  return picked;
}

/** Positions in `options`. */
export function answerSelection(selection: Selection): number[] {
  const { options, min, max, fight, command } = selection;
  const asked = fight && ((command && question(fight, command)) ?? likeliestQuestion(fight, selection));
  const cards = cardsOf(options, fight);
  const fromHand = fight !== undefined && 2 * cards.filter((card) => fight.hand.includes(card)).length >= cards.length;
  const purpose = selection.purpose ?? asked?.purpose ?? (fromHand ? "discard" : "take");

  let picked: Card[];
  const losing = purpose === "discard" || purpose === "exhaust";
  // A hand of ten is tried card by card. A longer list is a pile, for which the quick ranking is enough.
  if (asked && losing && cards.length <= HAND_LIMIT && asked.options.every((card) => asked.fight.hand.includes(card)))
    picked = giveUp(asked.fight, cards, purpose, selection);
  else {
    const wanted = purpose === "take" || purpose === "upgrade";
    picked = rankCards(cards, purpose).filter((card, rank) => rank < min || (rank < max && wanted !== isJunk(card)));
  }
  return picked.map((card) => cards.indexOf(card));
}
