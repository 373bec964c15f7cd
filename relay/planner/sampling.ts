// Judges each first play by the best that can follow it, on average over several ways that chance may fall.

import type { Fight } from "../game/index.ts";
import { imagine } from "./imagine.ts";
import { type Candidate, type Node, type SearchOptions, search, WORTH_PLAYING } from "./search.ts";
import type { Weights } from "./weights.ts";

const SAMPLES = 8;

/** `candidates` are the end of the turn and then the first plays, in the order that a search tries them. */
export function judgeBySamples(
  fight: Fight,
  candidates: readonly Candidate[],
  options: SearchOptions,
  weights: Weights,
): Candidate[] {
  const samples: Node[] = [];
  // With a large hand each search overspends its share, and there are fewer of them.
  for (let left = options.budget; samples.length < SAMPLES && left > 0; ) {
    const { root, spent } = search(imagine(fight, samples.length + 1, false), {
      ...options,
      budget: options.budget / SAMPLES,
    });
    samples.push(root);
    left -= spent;
  }
  return candidates.map(({ line }, position) => {
    const draws = line[0]?.node.fight.context.faceDown.length;
    const total = samples.reduce(
      (sum, root) => sum + (position === 0 ? root.value : (root.edges[position - 1]?.node.best ?? 0) - WORTH_PLAYING),
      0,
    );
    return { line, worth: total / samples.length + (draws ? weights.drawFirst : 0) };
  });
}
