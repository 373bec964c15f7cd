// Tries the orders and targets of a turn's cards, one card deeper at a time, merging equal states.

import { type Card, type Fight, isPower, legalPlays, type Play, rulesOf } from "../game/index.ts";
import { fingerprint } from "./fingerprint.ts";
import { type Imagined, step } from "./imagine.ts";

export interface Node {
  fight: Imagined;
  /** The value of ending the turn here. */
  value: number;
  edges: Edge[];
  /** The best value from here on, and the play that leads to it, if any. */
  best: number;
  next: Edge | undefined;
}

export interface Edge {
  play: Play;
  node: Node;
}

/** One way to play the turn. */
export interface Candidate {
  line: Edge[];
  worth: number;
}

export interface SearchOptions {
  /** How many plays to simulate. It counts work and not time, so a search can be repeated. */
  budget: number;
  value: (fight: Imagined) => number;
  allows?: (fight: Fight, play: Play) => boolean;
}

/** An endless combo is cut here, and goes on in the next plan if it still pays. */
const MOST_PLAYS = 30;
const MOST_OVERSPENT = 150;
/** A play must earn this much to be worth making, which also keeps a pointless combo from going on. */
export const WORTH_PLAYING = 1e-3;
/** When states must be dropped, energy still to spend counts for this much HP. */
const ENERGY_PROMISE = 3;

/** Among equal orders, drawing early leaves more choices, and discarding late risks fewer cards. */
function haste(card: Card | undefined): number {
  if (!card) return 0;
  const { draw, discards, exhausts } = rulesOf(card);
  return (draw ? 2 : 0) + (isPower(card) ? 1 : 0) - (discards || exhausts ? 3 : 0);
}

/** One play for each distinct card and target. */
function distinctPlays(fight: Fight, allows: SearchOptions["allows"]): Play[] {
  const { hand } = fight;
  return legalPlays(fight)
    .filter(
      (play) =>
        hand.findIndex((card) => card.key === hand[play.card]?.key) === play.card && (allows?.(fight, play) ?? true),
    )
    .sort((a, b) => haste(hand[b.card]) - haste(hand[a.card]));
}

/**
 * Exhaustive while the budget lasts. Past that, each depth expands only its most promising states.
 * The best one always is, so a large hand can overspend a small budget.
 */
export function search(
  start: Imagined,
  { budget, value, allows }: SearchOptions,
): { root: Node; chanced: boolean; spent: number } {
  const nodeOf = (fight: Imagined): Node => {
    const worth = value(fight);
    return { fight, value: worth, edges: [], best: worth, next: undefined };
  };
  const promise = ({ value: worth, fight }: Node): number => worth + ENERGY_PROMISE * Math.min(fight.energy, 10);
  const root = nodeOf(start);
  const expanded: Node[] = [];
  let frontier = [root];
  let spent = 0;
  let chanced = false;

  for (let depth = 0; depth < MOST_PLAYS && frontier.length > 0 && spent < budget + MOST_OVERSPENT; depth++) {
    const deeper = new Map<number, Node>();
    const [leader] = frontier.sort((a, b) => promise(b) - promise(a));
    const depthsLeft = leader ? Math.max(1, Math.min(leader.fight.hand.length, playsAhead(leader.fight))) : 1;
    const limit = spent + (budget - spent) / (depthsLeft + 0.25);
    for (const node of frontier) {
      if (spent >= limit && node !== leader) break;
      expanded.push(node);
      for (const play of distinctPlays(node.fight, allows)) {
        const fight = step(node.fight, play);
        spent++;
        chanced ||= fight.context.chanced;
        const key = fingerprint(fight);
        const child = deeper.get(key) ?? nodeOf(fight);
        deeper.set(key, child);
        node.edges.push({ play, node: child });
      }
    }
    frontier = [...deeper.values()];
  }

  for (const node of expanded.reverse()) {
    for (const edge of node.edges) {
      if (edge.node.best - WORTH_PLAYING <= node.best + 1e-9) continue;
      node.best = edge.node.best - WORTH_PLAYING;
      node.next = edge;
    }
  }
  return { root, chanced, spent };
}

/** About how many more cards can be played. */
const playsAhead = (fight: Fight): number =>
  fight.energy + fight.hand.filter((card) => card.cost === 0 && !card.unplayable).length;

export function bestLine(first: Edge | undefined): Edge[] {
  const line: Edge[] = [];
  for (let edge = first; edge; edge = edge.node.next) line.push(edge);
  return line;
}
