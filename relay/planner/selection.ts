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
  type FightInPlay,
  fightCard,
  HAND_LIMIT,
  inPlay,
  legalPlays,
  type Purpose,
  putOnTop,
  type Question,
  SeededContext,
  takeFrom,
  takeOut,
  withRef,
} from "../game/index.ts";
import { chooseCards, pickCards, rankCards } from "./choose.ts";
import { imagine, matchPicks, withLuck } from "./imagine.ts";
import type { Plan, PlanOptions } from "./plan.ts";
import { problemOf } from "./problem.ts";
import { ROUNDING, ranked, searchFrom } from "./search.ts";
import { SURE_WIN } from "./value.ts";

export interface Selection
  extends Pick<Extract<Decision, { kind: "cards" }>, "options" | "purpose" | "min" | "max" | "fromPile"> {
  /** In a fight: its last state, and our answer to that, if we gave a command. */
  fight?: Fight;
  command?: Action;
}

interface Opened extends Question {
  /** The state in which the game stops to ask. */
  fight: Fight;
  command: Action;
}

/** The share of a plan's budget that each answer gets. */
const SHARE = 0.1;
const MOST_TRIED = 8;
const SAMPLES = 4;

function question(fight: Fight, command: Action): Opened | undefined {
  let asked: Opened | undefined;
  const choose: Chooser = (state, asking) => {
    asked ??= { ...asking, fight: copyFight(state), command };
    return asking.options.slice(0, asking.min);
  };
  act(inPlay(fight, new SeededContext(0, choose)), command);
  return asked;
}

/** When the player made the move: the question, of all that a move could raise, whose options are most like these. */
function likeliestQuestion(fight: Fight, { options: shown, purpose }: Selection): Opened | undefined {
  const ids = shown.map(({ id }) => id);
  const likeness = ({ options }: Opened): number =>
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

/** What the best play from a state is worth. Gains are counted from `reference`. */
function appraiser(reference: Fight, options: PlanOptions): (fight: Fight) => number {
  const { potions, reserved = [] } = options;
  const mayDrink = (id: string): boolean => potions === "useful" && !reserved.includes(id);
  const { limits, value, budgets } = problemOf(reference, options, mayDrink);
  const searching = { ...limits, value, budget: (SHARE * (budgets.blind + budgets.thisTurn)) / 2 };
  return (fight) => {
    const blind = searchFrom(imagine(fight, 0, true), searching);
    if (blind.best > SURE_WIN / 2 || !blind.edges.some(({ node }) => node.fight.context.chanced)) return blind.best;
    const sampled = { ...searching, budget: searching.budget / 2 };
    return meanOver((sample) => searchFrom(withLuck(blind.fight, sample), sampled).best);
  };
}

const meanOver = (worthOf: (sample: number) => number): number =>
  Array.from({ length: SAMPLES }, (_, at) => worthOf(at + 1)).reduce((sum, worth) => sum + worth) / SAMPLES;

/** The likeliest few, and only one of those that play alike. */
const worthTrying = (cards: readonly Card[], purpose: Purpose): Card[] =>
  rankCards(cards, purpose)
    .filter((card, rank, all) => card.key !== all[rank - 1]?.key)
    .slice(0, MOST_TRIED);

/** Makes the move again with each card as its answer, and gives the one that leaves the best turn. */
function bestPick(fight: Fight, { command, purpose }: Opened, cards: readonly Card[], options: PlanOptions): Card[] {
  const appraise = appraiser(fight, options);
  const worthOf = (card: Card, sample: number): number => {
    let isFirst = true;
    const choose: Chooser = (state, asking) => {
      if (!isFirst) return chooseCards(state, asking);
      isFirst = false;
      return matchPicks(asking, [card]) ?? [card];
    };
    const after = inPlay(fight, new SeededContext(sample, choose));
    act(after, command);
    return appraise(after);
  };
  // Ending the turn brings a hand that is still to be drawn.
  const outcomes = worthTrying(cards, purpose).map((card) => ({
    card,
    worth: command.type === "endTurn" ? meanOver((sample) => worthOf(card, sample)) : worthOf(card, 0),
  }));
  return ranked(outcomes)
    .slice(0, 1)
    .map(({ card }) => card);
}

const PARTINGS: Partial<Record<Purpose, (fight: FightInPlay, card: Card) => void>> = {
  discard: (fight, card) => discard(fight, [card]),
  exhaust: (fight, card) => exhaust(fight, [card], "hand"),
  putBack: (fight, card) => {
    takeFrom(fight, "hand", card);
    putOnTop(fight, card);
  },
};

/** Gives up cards from the hand one by one, each time the one that leaves the best turn. */
function giveUp(
  fight: Fight,
  hand: readonly Card[],
  purpose: Purpose,
  { min, max }: Selection,
  options: PlanOptions,
): Card[] {
  const others = (pile: readonly Card[]): Card[] => pile.filter((card) => !hand.some(({ ref }) => ref === card.ref));
  // The simulation drew cards of its own, and the screen shows the real ones.
  let state: Fight = {
    ...fight,
    hand,
    draw: others([...fight.draw, ...fight.hand]),
    knownDraws: 0,
    discard: others(fight.discard),
  };
  const appraise = appraiser(state, { ...options, effort: (options.effort ?? 1) / Math.min(max, hand.length) });
  const picked: Card[] = [];
  while (picked.length < max) {
    const outcomes = worthTrying(
      hand.filter((card) => !picked.includes(card)),
      purpose,
    ).map((card) => {
      const after = inPlay(state, new SeededContext(0, chooseCards));
      PARTINGS[purpose]?.(after, card);
      return { card, after, worth: appraise(after) };
    });
    const [best] = ranked(outcomes);
    if (!best || (picked.length >= min && best.worth <= appraise(state) + ROUNDING)) break;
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

/** What the plan meant to pick, if this is the screen that it foresaw. One that comes again lacks the earlier picks. */
function plannedPicks(
  { command, min, max }: Selection,
  cards: readonly Card[],
  plan: Plan | undefined,
): Card[] | undefined {
  const { action, selection } = plan?.course.moves[0] ?? {};
  if (!selection || !command || JSON.stringify(command) !== JSON.stringify(action)) return undefined;
  const made = selection.options - cards.length;
  return made < 0 ? undefined : matchPicks({ options: cards, min, max, purpose: "take" }, selection.picks.slice(made));
}

/** Positions in `options`. */
export function answerSelection(shown: Selection, planOptions: PlanOptions = {}): number[] {
  const selection = { ...shown, purpose: likelyPurpose(shown) };
  const { options, min, max, fight, command } = selection;
  const asked = fight && ((command && question(fight, command)) ?? likeliestQuestion(fight, selection));
  const asksOfHand = asked?.options.every((card) => asked.fight.hand.includes(card)) ?? false;
  const cards = cardsOf(options, [
    ...new Set([...(asked && !asksOfHand ? asked.options : []), ...(fight ? allCards(fight) : [])]),
  ]);
  const fromHand = fight !== undefined && 2 * cards.filter((card) => fight.hand.includes(card)).length >= cards.length;
  const purpose = AS_IN_A_FIGHT[selection.purpose] ?? asked?.purpose ?? (fromHand ? "discard" : "take");

  let picked = plannedPicks(selection, cards, planOptions.previous);
  // A longer list than a hand is a pile.
  if (asked && asksOfHand && purpose in PARTINGS && cards.length <= HAND_LIMIT)
    picked ??= giveUp(asked.fight, cards, purpose, selection, planOptions);
  // Cards that were drawn on the way are not in the simulated hand.
  const isInSight = asksOfHand ? cards.every((card) => asked?.options.includes(card)) : true;
  if (fight && asked && max === 1 && isInSight && (min === 1 || purpose === "take"))
    picked ??= bestPick(fight, asked, cards, planOptions);
  return (picked ?? pickCards({ options: cards, min, max, purpose })).map((card) => cards.indexOf(card));
}
