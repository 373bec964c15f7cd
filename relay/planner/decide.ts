// Chooses how to play a turn: a search that cannot see luck, then samples of this turn's luck, then of the next turn's.

import { incomingDamage, isOver, startTurn } from "../game/index.ts";
import { type Candidate, candidatesIn, wholeLine } from "./candidates.ts";
import { afterTurn, type Imagined, isFatal, withLuck } from "./imagine.ts";
import type { Prospects } from "./model/network.ts";
import { type Limits, waysAfter } from "./moves.ts";
import { race, type Work } from "./race.ts";
import { bestLine, type Edge, type Node, ranked, search, searchFrom, WORTH_PLAYING } from "./search.ts";
import { isDeath, judge, type Stakes, SURE_WIN } from "./value.ts";

/** In simulated moves. */
export const BUDGETS = { blind: 800, thisTurn: 1400, nextTurn: 1800 };
export type Budgets = typeof BUDGETS;
/** For the search in one sample. */
const SAMPLE_BUDGETS = { thisTurn: 60, nextTurn: 50 };
/** A few samples may all miss a death. */
const LEAST_SAMPLES = { usual: 3, inDanger: 20 };
const SAMPLE_ANSWERS = 3;
const MOST_RIVALS = 4;
/** In HP. */
const CLOSE_CALL = 5;
/** The model's own estimate counts for this many samples of the next turn. */
const TRUST = 6;

export interface Problem {
  /** Blind. */
  start: Imagined;
  stakes: Stakes;
  limits: Limits;
  /** Of ending the turn in a state. */
  value: (fight: Imagined) => number;
  budgets: Budgets;
  cancelled: () => boolean;
}

export interface Choice extends Prospects {
  line: readonly Edge[];
  /** The chance of dying before the next turn. */
  risk: number;
}

/** One way that a candidate's turn may end. */
interface Ending {
  fight: Imagined;
  value: number;
}

function choiceOf(line: readonly Edge[], ends: readonly Imagined[], stakes: Stakes): Choice {
  const choice = { line, risk: 0, win: 0, hp: 0, kept: 0 };
  for (const end of ends) {
    const after = afterTurn(end);
    const prospects = isFatal(after) ? undefined : judge(after, stakes);
    for (const part of ["win", "hp", "kept"] as const) choice[part] += prospects?.[part] ?? 0;
    choice.risk += +!prospects;
  }
  for (const part of ["win", "hp", "kept", "risk"] as const) choice[part] /= ends.length;
  return choice;
}

class Samples {
  readonly work: Work;
  readonly #problem: Problem;
  readonly #endings = new Map<Node | Edge, Ending[]>();

  constructor(problem: Problem) {
    this.#problem = problem;
    this.work = { spent: 0, cancelled: problem.cancelled };
  }

  /** Those taken so far. */
  endingsOf({ node, gamble }: Candidate): Ending[] {
    // Two lines that lead to one state may have gambled differently.
    const key = gamble ?? node;
    const endings = this.#endings.get(key) ?? [];
    this.#endings.set(key, endings);
    return endings;
  }

  thisTurn(candidate: Candidate, sample: number): Ending {
    const { node, gamble } = candidate;
    const endings = this.endingsOf(candidate);
    if (endings[sample - 1]) return endings[sample - 1] as Ending;
    const fight = withLuck(node.fight, sample);
    const ending = gamble
      ? this.#best(waysAfter(fight, gamble.move, SAMPLE_ANSWERS), SAMPLE_BUDGETS.thisTurn)
      : { fight, value: this.#problem.value(fight) };
    this.work.spent++;
    endings[sample - 1] = ending;
    return ending;
  }

  /** What playing the next turn too adds to the value of that ending. */
  nextTurn(candidate: Candidate, sample: number): number {
    const { fight, value } = this.thisTurn(candidate, sample);
    const next = afterTurn(fight);
    if (isOver(next)) return 0;
    startTurn(next);
    return this.#best([next], SAMPLE_BUDGETS.nextTurn).value - value;
  }

  #best(starts: readonly Imagined[], budget: number): Ending {
    const { limits, value } = this.#problem;
    const { roots, spent } = search(starts, { ...limits, answers: SAMPLE_ANSWERS, value, budget });
    this.work.spent += spent;
    const root = roots.reduce((best, other) => (other.best > best.best ? other : best));
    return bestLine(root.next).at(-1)?.node ?? root;
  }
}

const meetsChance = ({ node, gamble }: Candidate): boolean =>
  gamble !== undefined || afterTurn(node.fight).context.chanced;

function byThisTurn(
  candidates: readonly Candidate[],
  samples: Samples,
  budget: number,
  inDanger: boolean,
): Candidate[] {
  if (!candidates.some(meetsChance)) return [...candidates];
  const worths = race(
    {
      options: candidates,
      sample: (candidate, sample) => samples.thisTurn(candidate, sample).value,
      estimate: ({ line, gamble }, mean) => mean - WORTH_PLAYING * (line.length + (gamble ? 1 : 0)),
      least: inDanger ? LEAST_SAMPLES.inDanger : LEAST_SAMPLES.usual,
      budget,
    },
    samples.work,
  );
  return ranked(candidates.map((candidate, at) => ({ ...candidate, worth: worths[at] ?? 0 })));
}

function byNextTurn(candidates: readonly Candidate[], samples: Samples, budget: number): Candidate[] {
  const best = candidates[0]?.worth ?? 0;
  const rivals = candidates.filter(({ worth }) => worth > best - CLOSE_CALL).slice(0, MOST_RIVALS);
  if (rivals.length < 2 || budget < rivals.length * SAMPLE_BUDGETS.nextTurn) return [...candidates];
  const worths = race(
    {
      options: rivals,
      sample: (candidate, sample) => samples.nextTurn(candidate, sample),
      estimate: ({ worth }, mean, count) => worth + (mean * count) / (count + TRUST),
      least: LEAST_SAMPLES.usual,
      budget,
    },
    samples.work,
  );
  return [
    ...ranked(rivals.map((rival, at) => ({ ...rival, worth: worths[at] ?? 0 }))),
    ...candidates.slice(rivals.length),
  ];
}

/** The best choice, and the next best. */
export function decide(problem: Problem): [Choice, Choice | undefined] {
  const { start, stakes, limits, value, budgets, cancelled } = problem;
  const root = searchFrom(start, { ...limits, value, budget: budgets.blind });
  const samples = new Samples(problem);
  const choose = (candidate: Candidate): Choice => {
    const ends = samples.endingsOf(candidate).map(({ fight }) => fight);
    const line = wholeLine(candidate);
    return choiceOf(line, ends.length > 0 ? ends : [line.at(-1)?.node.fight ?? start], stakes);
  };

  let candidates = candidatesIn(root);
  if (root.best > SURE_WIN / 2) {
    const line = bestLine(root.next);
    const other = candidates.find(({ worth }) => worth < root.best - 0.01);
    return [choiceOf(line, [line.at(-1)?.node.fight ?? start], stakes), other && choose(other)];
  }
  const inDanger = incomingDamage(start) >= start.player.hp || isDeath(root.value);
  if (budgets.thisTurn > 0 && !cancelled()) candidates = byThisTurn(candidates, samples, budgets.thisTurn, inDanger);
  if (!cancelled()) candidates = byNextTurn(candidates, samples, budgets.nextTurn);
  const [best, other] = candidates as [Candidate, Candidate?];
  return [choose(best), other && choose(other)];
}
