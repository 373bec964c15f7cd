// Answers a selection screen that the game has opened.

import {
  type Action,
  act,
  allCards,
  type Card,
  type CardPurpose,
  type Chooser,
  type Command,
  copyFight,
  type Decision,
  type DeckCard,
  discard,
  exhaust,
  type Fight,
  fightCard,
  HAND_LIMIT,
  inPlay,
  legalPlays,
  type Purpose,
  type Question,
  SeededContext,
  takeOut,
  withRef,
} from "../game/index.ts";
import { chooseCards, pickCards, rankCards } from "./choose.ts";
import { appraiser, type PlanOptions } from "./plan.ts";

export interface Selection
  extends Pick<Extract<Decision, { kind: "cards" }>, "options" | "purpose" | "min" | "max" | "fromPile"> {
  /** In a fight: its last state, and our answer to that, if we gave a command. */
  fight?: Fight;
  command?: Action;
}

interface Asked extends Question {
  /** The state in which the game stops to ask. */
  fight: Fight;
}

function question(fight: Fight, command: Action): Asked | undefined {
  let asked: Asked | undefined;
  const choose: Chooser = (state, asking) => {
    asked ??= { ...asking, fight: copyFight(state) };
    return asking.options.slice(0, asking.min);
  };
  act(inPlay(fight, new SeededContext(0, choose)), command);
  return asked;
}

/** When the player made the move: the question, of all that a move could raise, whose options are most like these. */
function likeliestQuestion(fight: Fight, { options: shown, purpose }: Selection): Asked | undefined {
  const ids = shown.map(({ id }) => id);
  const likeness = ({ options }: Asked): number =>
    ids.filter((id) => options.some((card) => card.id === id)).length - Math.abs(options.length - ids.length);
  const moves: Command[] = [...legalPlays(fight), { type: "endTurn" }];
  return moves
    .flatMap((move) => question(fight, move) ?? [])
    .filter((asked) => purpose === "unknown" || asked.purpose === purpose)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** The known cards where there are such, since those carry upgrades and live numbers. */
function cardsOf(shown: readonly DeckCard[], known: readonly Card[]): Card[] {
  const pool = [...known];
  return shown.map(
    (option, position) =>
      takeOut(pool, ({ id, upgraded }) => id === option.id && upgraded === option.upgraded) ??
      takeOut(pool, ({ id }) => id === option.id) ??
      withRef(fightCard(option), -1000 - position),
  );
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
      const after = inPlay(state, new SeededContext(0, chooseCards));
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

/** How the cards are ranked for each purpose. */
const AS_IN_A_FIGHT: Readonly<Record<CardPurpose, Purpose | undefined>> = {
  ...{ discard: "discard", exhaust: "exhaust", transform: "transform", upgrade: "upgrade", take: "take" },
  ...{ putBack: "putBack", curse: "curse", remove: "transform", enchant: "take", copy: "take", unknown: undefined },
};

/** What a screen that does not say is most often for. Where the fight can tell, that is left to it. */
function likelyPurpose({ purpose, fight, command, fromPile }: Selection): CardPurpose {
  if (purpose !== "unknown") return purpose;
  if (!fight) return "remove";
  return fromPile && !command ? "take" : purpose;
}

/** Positions in `options`. */
export function answerSelection(shown: Selection, _options?: PlanOptions): number[] {
  const selection = { ...shown, purpose: likelyPurpose(shown) };
  const { options, min, max, fight, command } = selection;
  const asked = fight && ((command && question(fight, command)) ?? likeliestQuestion(fight, selection));
  const cards = cardsOf(options, [
    ...(fight ? allCards(fight) : []),
    ...(asked?.purpose === "curse" ? asked.options : []),
  ]);
  const fromHand = fight !== undefined && 2 * cards.filter((card) => fight.hand.includes(card)).length >= cards.length;
  const purpose = AS_IN_A_FIGHT[selection.purpose] ?? asked?.purpose ?? (fromHand ? "discard" : "take");

  let picked: Card[];
  const losing = purpose === "discard" || purpose === "exhaust";
  // A hand of ten is tried card by card. A longer list is a pile, for which the quick ranking is enough.
  if (asked && losing && cards.length <= HAND_LIMIT && asked.options.every((card) => asked.fight.hand.includes(card)))
    picked = giveUp(asked.fight, cards, purpose, selection);
  else picked = pickCards({ options: cards, min, max, purpose });
  return picked.map((card) => cards.indexOf(card));
}
