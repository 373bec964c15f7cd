// Plays the rest of a turn as a quick player would: plan on a guess at the luck, and plan again once luck has spoken.

import { isOver, mix } from "../../relay/game/index.ts";
import { type Imagined, sameAction, step, withLuck } from "../../relay/planner/imagine.ts";
import { waysAfter } from "../../relay/planner/moves.ts";
import { bestLine, type Edge, type Node, type SearchOptions, search } from "../../relay/planner/search.ts";

/** A turn that draws on and on is cut here. */
const MOST_PLANS = 12;

export interface PlayedOut {
  /** Just before the turn is ended. */
  fight: Imagined;
  spent: number;
}

/** `ways` are states that the player may choose among. `firstLine` overrules the first plan. */
export function playOut(
  ways: readonly Imagined[],
  options: SearchOptions,
  firstLine: (root: Node) => Edge[] = (root) => bestLine(root.next),
): PlayedOut {
  let spent = 0;
  for (let plan = 0; ; plan++) {
    const first = ways[0] as Imagined;
    if (plan === MOST_PLANS || (ways.length === 1 && isOver(first))) return { fight: first, spent };
    const guess = mix(first.context.seed, plan + 1);
    const found = search(
      ways.map((way) => withLuck(way, guess)),
      { ...options, budget: options.budget / (1 + plan / 2) },
    );
    spent += found.spent;
    const root = found.roots.reduce((best, other) => (other.best > best.best ? other : best));
    let fight = ways[found.roots.indexOf(root)] as Imagined;
    const line = plan === 0 ? firstLine(root) : bestLine(root.next);
    let planned = root.fight;
    let gamble: Edge | undefined;
    for (const edge of line) {
      const action = sameAction(edge.move.action, planned, fight);
      if (!action) break;
      if (edge.node.fight.context.chanced) {
        gamble = { ...edge, move: { ...edge.move, action } };
        break;
      }
      [fight, planned] = [step(fight, action, edge.move.picks), edge.node.fight];
    }
    if (!gamble) return { fight, spent };
    ways = waysAfter(fight, gamble.move, options.answers);
  }
}
