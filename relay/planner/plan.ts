// Chooses the turn's plan.

import { type Action, copyFight, type Fight, living } from "../game/index.ts";
import { describeLine, type Line, reasonFor } from "./explain.ts";
import { afterTurn, type Imagined, imagine, step } from "./imagine.ts";
import { judgeByNextTurn } from "./lookahead.ts";
import { horizonOf } from "./outlook.ts";
import { type PotionAdvice, type PotionPermission, potionAdvice } from "./potion.ts";
import { isRefused, isUnpriced, type Refusal } from "./refusals.ts";
import { judgeBySamples } from "./sampling.ts";
import { bestLine, type Candidate, type Edge, type Node, type SearchOptions, search, WORTH_PLAYING } from "./search.ts";
import type { SeenFight } from "./seen.ts";
import { unknownIn, unknownName } from "./unknown.ts";
import { SURE_WIN, turnValue } from "./value.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export interface Plan extends Line {
  /** The first step, or the end of the turn. */
  command: Action;
  reason: string;
  runnerUp: Line | undefined;
  potion: PotionAdvice | undefined;
  /** What our tables do not know. It is valued from the live numbers alone. */
  unmodelled: string[];
}

export interface PlanOptions {
  refusals?: readonly Refusal[];
  potions?: PotionPermission;
  reserved?: readonly string[];
  bossesLeft?: number;
  previous?: Plan;
  cancelled?: () => boolean;
  weights?: Weights;
  /** A factor on the budgets. */
  effort?: number;
  /** False stops at the end of this turn. */
  looksAhead?: boolean;
}

/** Plays simulated, at most, by each stage of a plan. */
const BUDGETS = { blind: 900, samples: 1700, nextTurn: 1000, potions: 500, selection: 150 };

/** What the best line from here is worth, to set beside other ways that the same turn could stand. */
export function appraiser(reference: Fight): (fight: Fight) => number {
  const horizon = horizonOf(reference, WEIGHTS);
  const options = { budget: BUDGETS.selection, value: (state: Imagined) => turnValue(state, horizon) };
  return (fight) => search(imagine(fight, 0, true), options).root.best;
}

/** Best first. Among equals the earlier stays first, so ending the turn wins a tie. */
const ranked = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.toSorted((a, b) => (Math.abs(b.worth - a.worth) < 1e-9 ? 0 : b.worth - a.worth));

export function planTurn(
  fight: SeenFight,
  { refusals, potions = "never", reserved, weights = WEIGHTS, effort = 1, looksAhead = true }: PlanOptions = {},
): Plan {
  const start = imagine(fight, 0, true);
  const horizon = horizonOf(start, weights);
  // A state costs more to copy and judge when the deck is large or the enemies are many.
  const crowd = living(fight).length;
  const weight = 0.9 + (fight.draw.length + fight.discard.length) / 80 + 0.1 * crowd * (crowd - 1);
  // An imagined card's ref is its place in the hand.
  const unpriced = fight.hand.flatMap((card, at) => (isUnpriced(card, fight) ? [at] : []));
  const stage = (name: keyof typeof BUDGETS): SearchOptions => ({
    budget: (BUDGETS[name] * effort) / weight,
    value: (state) => turnValue(state, horizon),
    allows: refusals && ((state, play) => !isRefused(refusals, state, play, { id: fight.id, unpriced })),
  });
  const { root, chanced } = search(start, stage("blind"));
  const endOf = (candidate: Candidate | undefined): Node => candidate?.line.at(-1)?.node ?? root;

  let candidates: Candidate[] = [
    { line: [], worth: root.value },
    ...root.edges.map((edge) => ({ line: bestLine(edge), worth: edge.node.best - WORTH_PLAYING })),
  ];
  const open = root.best < SURE_WIN / 2 && candidates.length > 1;
  const sampled = open && (chanced || afterTurn(start).context.chanced);
  candidates = ranked(sampled ? judgeBySamples(start, candidates, stage("samples"), weights) : candidates);
  // Sampling has had its share of the time, so after it only a small search looks further.
  const further = { ...stage("nextTurn"), budget: stage("nextTurn").budget / (sampled ? 2 : 1) };
  if (open && looksAhead && !endOf(candidates[0]).fight.context.chanced) {
    candidates = [...ranked(judgeByNextTurn(root, endOf(candidates[0]).value, horizon, further)), ...candidates];
  }

  const describe = (edges: readonly Edge[]): Line => describeLine(fight, start, edges);
  const [chosen] = candidates;
  const other = candidates.find((candidate) => Math.abs(endOf(candidate).value - endOf(chosen).value) > 1e-6);
  const line = describe(chosen?.line ?? []);
  const usable =
    potions === "never" ? undefined : potionAdvice(fight, start, line.forecast, stage("potions"), reserved);
  if (usable && (potions === "useful" || usable.savesRun)) {
    const rest = planTurn({ ...fight, ...copyFight(step(start, usable.use)), alternatives: [] }, { refusals, effort });
    const { potion: card, target, use } = usable;
    const aim = { target, targetIndex: use.target < 0 ? undefined : use.target };
    const drunk = { card, potion: true, handIndex: undefined, ...aim, power: false, draws: false, picks: [] };
    return { ...rest, steps: [drunk, ...rest.steps], command: use, runnerUp: line, potion: undefined };
  }
  return {
    ...line,
    command: chosen?.line[0]?.play ?? { type: "endTurn" },
    reason: reasonFor(fight, line),
    runnerUp: other && describe(other.line),
    potion: potionAdvice(fight, start, line.forecast, stage("potions")),
    unmodelled: unknownIn(fight).map(unknownName),
  };
}
