// Answers a selection screen that the game has opened.
import { type Card, isJunk } from "../card.ts";
import { newCard } from "../cards/index.ts";
import { allCards, copyFight, type Fight, type Play, type Purpose } from "../fight.ts";
import { discard, exhaust } from "../piles.ts";
import { playCard } from "../play.ts";
import { chooseCards, rankCards } from "./choose.ts";
import { appraiser } from "./plan.ts";

export interface Selection {
  /** Card ids. */
  options: readonly string[];
  min: number;
  max: number;
  /** What the screen is for, where the link can tell. */
  purpose?: Purpose;
  /** In a fight: its last state, and the play that opened the screen, if we made it. */
  fight?: Fight;
  play?: Play;
}

/** The state in which the play stops to ask, and what it asks for. */
function question(fight: Fight, play: Play): { fight: Fight; purpose: Purpose } | undefined {
  let asked: { fight: Fight; purpose: Purpose } | undefined;
  const trial = copyFight(fight);
  trial.choose = (state, options, count, purpose) => {
    asked ??= { fight: { ...copyFight(state), choose: chooseCards }, purpose };
    return options.slice(0, count);
  };
  playCard(trial, play);
  return asked;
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
  const { options, min, max, fight, play } = selection;
  const asked = fight && play && question(fight, play);
  const cards = cardsOf(options, fight);
  const fromHand = fight !== undefined && cards.every((card) => fight.hand.includes(card));
  const purpose = asked?.purpose ?? selection.purpose ?? (fromHand ? "discard" : "take");

  let picked: Card[];
  const losing = purpose === "discard" || purpose === "exhaust";
  // A hand of ten is tried card by card. A longer list is a pile, for which the quick ranking is enough.
  if (asked && losing && cards.length <= asked.fight.hand.length)
    picked = giveUp(asked.fight, cards, purpose, selection);
  else {
    const wanted = purpose === "take" || purpose === "upgrade";
    picked = rankCards(cards, purpose).filter((card, rank) => rank < min || (rank < max && wanted !== isJunk(card)));
  }
  return picked.map((card) => cards.indexOf(card));
}
