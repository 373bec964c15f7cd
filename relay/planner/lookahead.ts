// Settles a close call between ways to end the turn, by playing the next turn too with sampled draws.

import { act } from "../game/index.ts";
import { type Imagined, imagine } from "./imagine.ts";
import type { Horizon } from "./outlook.ts";
import { type Candidate, type Edge, type Node, type SearchOptions, search } from "./search.ts";
import { turnValue } from "./value.ts";

const SAMPLES = 8;
const MOST_RIVALS = 3;
/** In HP. */
const CLOSE_CALL = 3;
/** The sampled turn is noisy, so the outlook keeps a say. */
const TRUST = 0.6;
/** A death in one sample must not drown out the rest. */
const WORST = -40;
/** In simulated plays. */
const TURN_COST = 5;

/** The best ways to end the turn that chance has no part in. Each is a line that no further play improves. */
function rivals(root: Node, best: number): Candidate[] {
  const lines = new Map<Node, Edge[]>();
  const visit = (node: Node, line: Edge[]): void => {
    if (lines.has(node) || node.fight.context.chanced || node.best < best - CLOSE_CALL) return;
    lines.set(node, line);
    for (const edge of node.edges) visit(edge.node, [...line, edge]);
  };
  visit(root, []);
  return [...lines]
    .flatMap(([node, line]) => (node.next ? [] : [{ line, worth: node.value }]))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ worth }, rank, all) => rank === 0 || (all[rank - 1]?.worth ?? 0) - worth > 1e-6)
    .slice(0, MOST_RIVALS);
}

/** Empty if there is no close call, or if it makes no difference to the next play. */
export function judgeByNextTurn(
  root: Node,
  best: number,
  horizon: Horizon,
  { budget, allows }: SearchOptions,
): Candidate[] {
  const candidates = rivals(root, best);
  if (new Set(candidates.map(({ line }) => line[0])).size < 2) return [];
  const options = {
    budget: budget / (SAMPLES * MOST_RIVALS),
    allows,
    value: (state: Imagined) => turnValue(state, horizon),
  };

  const totals = candidates.map(() => 0);
  let samples = 0;
  for (let left = budget; samples < SAMPLES && left > 0; samples++) {
    const sample = samples;
    candidates.forEach(({ line, worth }, at) => {
      const fight = imagine((line.at(-1)?.node ?? root).fight, sample + 1, false);
      act(fight, { type: "endTurn" });
      const next = search(fight, options);
      totals[at] = (totals[at] ?? 0) + Math.max(Math.min(worth, 0) + WORST, next.root.best);
      left -= next.spent + TURN_COST;
    });
  }
  const trust = (TRUST * samples) / SAMPLES;
  return candidates.map(({ line, worth }, at) => ({
    line,
    worth: (trust * (totals[at] ?? 0)) / samples + (1 - trust) * worth,
  }));
}
