// Plays an answer on to the end of its room, choosing well on whatever screens follow.

import {
  type Answer,
  answer,
  type Change,
  changeOf,
  copyState,
  type Decision,
  type DeckCard,
  decisionOf,
  deckCardKey,
  encounterOf,
  legalAnswers,
  type Run,
  type RunState,
  resumeRun,
} from "../../game/run/index.ts";
import { dangerTo, winChance } from "./danger.ts";
import { winFight } from "./income.ts";
import type { Outlook } from "./outlook.ts";

/** One way that the room may go. */
export interface Outcome {
  state: RunState;
  /** The chance of having survived its fights. */
  lives: number;
}

export interface Chooser {
  outlook: Outlook;
  /** The ids of potions that are not to be given up. */
  reserved: readonly string[];
}

/** An event that can go on for ever is followed this far. */
const MOST_PAGES = 5;
const MOST_SCREENS = 60;

const bestOf = <T>(items: readonly T[], worthOf: (item: T) => number): T =>
  items
    .map((item) => ({ item, worth: worthOf(item) }))
    .reduce((best, other) => (other.worth > best.worth ? other : best)).item;

export const isFatal = ({ state }: Outcome): boolean => state.outcome === "lost";

/** Chances are averaged, and not their logarithms. */
export function worthOf(outcomes: readonly Outcome[], outlook: Outlook): number {
  const chances = outcomes.map((one) => (isFatal(one) ? 0 : one.lives * Math.exp(outlook.worth(one.state.run))));
  return Math.log(chances.reduce((sum, chance) => sum + chance) / chances.length);
}

/** With the change made to that one card. A selection itself changes nothing until its last pick. */
export function changed(run: Run, change: Change, card: DeckCard, seed: number): RunState {
  const place = run.deck.findIndex((other) => deckCardKey(other) === deckCardKey(card));
  return resumeRun(run, seed, [{ do: "changeAt", change, places: [place] }]);
}

function fight({ state, lives }: Outcome, outlook: Outlook): Outcome {
  const { run, seed } = state;
  const encounter = encounterOf(state);
  const dangers = encounter ? [dangerTo(run, outlook.model)(encounter, seed)] : [];
  const hp = Math.max(1, Math.min(run.maxHp, Math.round(run.hp - (dangers[0] ?? 0))));
  return { lives: lives * winChance(dangers, run.hp + outlook.potionsOf(run).onTheWay), state: winFight(state, hp) };
}

/** For a screen whose answer shows its worth at once. */
function pick(state: RunState, decision: Decision, { outlook, reserved }: Chooser): Answer {
  if (decision.kind === "rewards") return 0;
  if (decision.kind === "shop") return "leave";
  const change = changeOf(state);
  const cards = decision.kind === "cards" ? decision.options : [];
  const isOpen = (at: number): boolean =>
    at < decision.options.length && !(decision.kind === "potion_swap" && reserved.includes(decision.options[at] ?? ""));
  const answers = legalAnswers(state).filter((given) => given === "leave" || isOpen(given));
  return bestOf(answers, (given) => {
    if (given === "leave") return outlook.worth(state.run);
    const card = cards[given];
    // The pick's own luck must not be the one that it is judged on.
    const after = change && card ? changed(state.run, change, card, ~state.seed) : answer(copyState(state), given);
    return outlook.worth(after.run);
  });
}

/** From a long list of which any may be taken, each card is weighed once, in turn. */
function takeThoseThatHelp(state: RunState, { length }: readonly DeckCard[], outlook: Outlook): void {
  let at = 0;
  for (let seen = 0; seen < length; seen++) {
    if (outlook.worth(answer(copyState(state), at).run) > outlook.worth(state.run)) answer(state, at);
    else at++;
  }
  if (at > 0) answer(state, "leave");
}

/** Up to an event's page or a rest site's options, whose worth shows only further on. */
function untilFork(start: Outcome, chooser: Chooser): Outcome {
  const { outlook } = chooser;
  let outcome = start;
  for (let screens = 0; !outcome.state.outcome && screens < MOST_SCREENS; screens++) {
    const decision = decisionOf(outcome.state);
    if (decision && ["event", "rest", "map"].includes(decision.kind)) break;
    const mayTakeAll = decision?.kind === "cards" && decision.purpose === "take" && decision.min === 0;
    if (mayTakeAll && decision.max >= decision.options.length)
      takeThoseThatHelp(outcome.state, decision.options, outlook);
    else if (decision) answer(outcome.state, pick(outcome.state, decision, chooser));
    else outcome = fight(outcome, outlook);
  }
  return outcome;
}

function forkOf({ state }: Outcome): string {
  const decision = decisionOf(state);
  if (decision?.kind === "event") return decision.options.map(({ id }) => id).join();
  return decision?.kind === "rest" ? decision.options.join() : "";
}

/** It changes the states. Those that show the same page get the same answer, so that none knows its luck beforehand. */
export function playOn(starts: readonly Outcome[], chooser: Chooser, pages = MOST_PAGES): Outcome[] {
  const outcomes = starts.map((start) => untilFork(start, chooser));
  return [...new Set(outcomes.map(forkOf))].flatMap((fork) => {
    const alike = outcomes.filter((outcome) => forkOf(outcome) === fork);
    if (fork === "" || pages === 0) return alike;
    const ends = legalAnswers((alike[0] as Outcome).state).map((given) =>
      playOn(
        alike.map(({ state, lives }) => ({ state: answer(copyState(state), given), lives })),
        chooser,
        pages - 1,
      ),
    );
    return bestOf(ends, (end) => worthOf(end, chooser.outlook));
  });
}
