// Tries the orders and targets of a turn's moves, one move deeper at a time, merging equal states.

import type { Fight } from "../game/index.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Imagined } from "./imagine.ts";
import { actionsOf, type Limits, type Move, outcomesOf } from "./moves.ts";

export interface Node {
  fight: Imagined;
  /** The value of ending the turn here. */
  value: number;
  edges: Edge[];
  /** The best value from here on, and the move that leads to it, if any. */
  best: number;
  next: Edge | undefined;
}

export interface Edge {
  move: Move;
  node: Node;
}

export interface SearchOptions extends Limits {
  /** How many moves to simulate. It counts work and not time, so a search can be repeated. */
  budget: number;
  value: (fight: Imagined) => number;
}

/** An endless combo is cut here, and goes on in the next plan if it still pays. */
const MOST_MOVES = 30;
const MOST_OVERSPENT = 150;
/** A move must earn this much to be worth making, which also keeps a pointless combo from going on. */
export const WORTH_PLAYING = 5e-4;
/** The model gives values this far apart for one state, if its cards are in another order. */
export const ROUNDING = 2e-4;

/** What a point of energy seems to buy in this turn. It ranks states that have spent more and less of it. */
function energyRate({ fight, value, edges }: Node): number {
  let [gained, spent] = [0, 0];
  for (const { node } of edges) {
    if (node.fight.energy >= fight.energy || node.value <= value) continue;
    gained += Math.min(30, node.value - value);
    spent += fight.energy - node.fight.energy;
  }
  return spent > 0 ? (0.8 * gained) / spent : 2;
}

/** About how many more moves can be made. */
function movesAhead({ energy, hand }: Fight): number {
  let free = 0;
  for (const card of hand) if (card.cost === 0 && !card.unplayable) free++;
  return Math.max(1, Math.min(hand.length, energy + free));
}

/**
 * Exhaustive while the budget lasts. Past that, each depth expands only its most promising states.
 * The best one always is, so a large hand can overspend a small budget. `starts` are rivals for the same turn.
 */
export function search(starts: readonly Imagined[], options: SearchOptions): { roots: Node[]; spent: number } {
  const { budget, value, answers } = options;
  const nodeOf = (fight: Imagined): Node => {
    const worth = value(fight);
    return { fight, value: worth, edges: [], best: worth, next: undefined };
  };
  let rate = 2;
  const promise = ({ value: worth, fight }: Node): number =>
    worth + rate * (Math.min(fight.energy, 2 * fight.hand.length, 8) + 0.2 * fight.hand.length);
  const roots = starts.map(nodeOf);
  const expanded: Node[] = [];
  let frontier = [...roots];
  let spent = roots.length;

  for (let depth = 0; depth < MOST_MOVES && frontier.length > 0 && spent < budget + MOST_OVERSPENT; depth++) {
    const deeper = new Map<number, Node>();
    const leader = frontier.sort((a, b) => promise(b) - promise(a))[0] as Node;
    const limit = spent + (budget - spent) / (movesAhead(leader.fight) + 0.25);
    let hasGrown = false;
    for (const node of frontier) {
      if (spent >= limit && hasGrown && depth > 0) break;
      expanded.push(node);
      for (const action of actionsOf(node.fight, options)) {
        for (const { move, fight } of outcomesOf(node.fight, action, answers)) {
          spent++;
          hasGrown = true;
          const key = fingerprint(fight);
          const child = deeper.get(key) ?? nodeOf(fight);
          deeper.set(key, child);
          node.edges.push({ move, node: child });
        }
      }
    }
    if (depth === 0) rate = energyRate(leader);
    frontier = [...deeper.values()];
  }

  for (const node of expanded.reverse()) {
    for (const edge of node.edges) {
      if (edge.node.best - WORTH_PLAYING <= node.best + ROUNDING) continue;
      node.best = edge.node.best - WORTH_PLAYING;
      node.next = edge;
    }
  }
  return { roots, spent };
}

export const searchFrom = (start: Imagined, options: SearchOptions): Node => search([start], options).roots[0] as Node;

export function bestLine(first: Edge | undefined): Edge[] {
  const line: Edge[] = [];
  for (let edge = first; edge; edge = edge.node.next) line.push(edge);
  return line;
}

/** Best first. Among equals the earlier stays first. */
export const ranked = <Option extends { worth: number }>(options: readonly Option[]): Option[] =>
  options.toSorted((a, b) => (Math.abs(b.worth - a.worth) < ROUNDING ? 0 : b.worth - a.worth));

export const gambles = (line: readonly Edge[]): boolean => line.some(({ node }) => node.fight.context.chanced);
