// Chooses the turn's plan.
import { shuffled } from "../chance.ts";
import { type Command, copyFight, type Fight, type Play } from "../fight.ts";
import { mix } from "../hash.ts";
import { describeLine, knowsCharacter, type Line, reasonFor, unmodelled } from "./explain.ts";
import { horizonOf } from "./outlook.ts";
import { type PotionAdvice, potionAdvice } from "./potion.ts";
import { bestLine, type Edge, search } from "./search.ts";
import { afterTurn, SURE_WIN, turnValue } from "./value.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export interface Plan extends Line {
  /** The first step, or the end of the turn. */
  command: Command;
  reason: string;
  runnerUp: Line | undefined;
  potion: PotionAdvice | undefined;
  /** What our tables do not know. It is valued from the live numbers alone. */
  unmodelled: string[];
}

export interface PlanOptions {
  /** False for a play that the game has refused in this situation. */
  allows?: (fight: Fight, play: Play) => boolean;
  weights?: Weights;
  /** A factor on the budgets. */
  effort?: number;
}

/** Plays simulated: first with chance left face down, then in all the samples together. */
const BLIND_BUDGET = 1200;
const SAMPLE_BUDGET = 900;
const SAMPLES = 6;
const POTION_BUDGET = 60;

/** The fight with a draw order of our own making. Whatever order came in is sorted away first. */
function imagine(fight: Fight, sample: number, blind: boolean): Fight {
  const imagined = {
    ...copyFight(fight),
    seed: mix(sample, fight.turn),
    blind,
    chanced: false,
    unsure: false,
    hunch: 0,
  };
  const hidden = fight.draw.length - fight.knownDraws;
  const sorted = fight.draw.slice(0, hidden).sort((a, b) => a.key - b.key);
  imagined.draw = [...shuffled(imagined, sorted), ...fight.draw.slice(hidden)];
  return imagined;
}

/** What the best line from here is worth, to set beside other ways that the same turn could stand. */
export function appraiser(reference: Fight): (fight: Fight) => number {
  const horizon = horizonOf(reference, WEIGHTS);
  const options = {
    budget: SAMPLE_BUDGET / SAMPLES,
    value: (state: Fight) => turnValue(state, horizon),
    allows: () => true,
  };
  return (fight) => search(imagine(fight, 0, true), options).root.best;
}

export function planTurn(
  fight: Fight,
  { allows = () => true, weights = WEIGHTS, effort: asked = 1 }: PlanOptions = {},
): Plan {
  const start = imagine(fight, 0, true);
  const horizon = horizonOf(start, weights);
  const value = (state: Fight): number => turnValue(state, horizon);
  // A state costs more to copy and judge when the deck is large.
  const effort = asked / (1 + (fight.draw.length + fight.discard.length) / 100);
  const { root, chanced } = search(start, { budget: BLIND_BUDGET * effort, value, allows });

  // Ending the turn comes first, so that it wins a tie.
  const options = [undefined, ...root.edges].map((edge) => ({
    edge,
    worth: edge ? edge.node.best - 1e-3 : root.value,
  }));
  if (root.best < SURE_WIN / 2 && options.length > 1 && (chanced || afterTurn(start).chanced)) {
    // Each first play is judged by the best that can follow it, on average over several ways that chance may fall.
    for (const option of options)
      option.worth = option.edge?.node.fight.hand.some((card) => card.faceDown) ? weights.drawFirst * SAMPLES : 0;
    for (let sample = 1; sample <= SAMPLES; sample++) {
      const sampled = search(imagine(fight, sample, false), {
        budget: (SAMPLE_BUDGET * effort) / SAMPLES,
        value,
        allows,
      }).root;
      options.forEach((option, position) => {
        option.worth += position === 0 ? sampled.value : (sampled.edges[position - 1]?.node.best ?? 0) - 1e-3;
      });
    }
  }
  options.sort((a, b) => (Math.abs(b.worth - a.worth) < 1e-9 ? 0 : b.worth - a.worth));

  const unknown = unmodelled(fight);
  const describe = (edge: Edge | undefined): Line =>
    describeLine(start, bestLine(edge), unknown.powers.length > 0 || !knowsCharacter(fight));
  const outcome = (edge: Edge | undefined): number => (bestLine(edge).at(-1)?.node ?? root).value;
  const chosen = options[0]?.edge;
  const other = options.find(({ edge }) => Math.abs(outcome(edge) - outcome(chosen)) > 1e-6);
  const line = describe(chosen);
  return {
    ...line,
    command: chosen?.play ?? { type: "endTurn" },
    reason: reasonFor(fight, line),
    runnerUp: other && describe(other.edge),
    potion: potionAdvice(start, line.forecast, (drunk) => {
      const { next } = search(drunk, { budget: POTION_BUDGET * effort, value, allows }).root;
      return describeLine(drunk, bestLine(next), false).forecast;
    }),
    unmodelled: [...unknown.others, ...unknown.powers],
  };
}
