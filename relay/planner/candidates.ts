// The ways to go on that are worth a closer look: whole turns that chance has no part in, and lines up to a move that
// meets chance. What follows such a move is decided once its outcome is known.

import { bestLine, type Edge, type Node, ranked, WORTH_PLAYING } from "./search.ts";

export interface Candidate {
  /** Up to the end of the turn, or up to the gamble. */
  line: readonly Edge[];
  /** Where that leads. */
  node: Node;
  gamble: Edge | undefined;
  worth: number;
}

const MOST_ENDS = 5;
const MOST_GAMBLES = 10;
/** Of each card or potion, besides using it at once. */
const MOST_OF_A_KIND = 2;

/** The shortest line to each state that needs no luck. */
function linesFrom(root: Node): Map<Node, Edge[]> {
  const lines = new Map<Node, Edge[]>([[root, []]]);
  for (const [node, line] of lines)
    for (const edge of node.edges)
      if (!edge.node.fight.context.chanced && !lines.has(edge.node)) lines.set(edge.node, [...line, edge]);
  return lines;
}

const isDistinct = ({ worth }: Candidate, rank: number, all: readonly Candidate[]): boolean =>
  rank === 0 || (all[rank - 1]?.worth ?? 0) - worth > 4 * WORTH_PLAYING;

function kindOf({ node, gamble }: Candidate): number | string | undefined {
  const action = gamble?.move.action;
  return action?.type === "play" ? node.fight.hand[action.card]?.key : action?.potion;
}

/** A blind search cannot see what a draw is worth, so drawing at once is always among them. */
function likeliest(gambles: readonly Candidate[]): Candidate[] {
  const kinds = [...new Set(gambles.map(kindOf))].map((kind) => gambles.filter((other) => kindOf(other) === kind));
  const atOnce = kinds.flatMap((alike) => alike.find(({ line }) => line.length === 0) ?? []);
  const others = kinds.flatMap((alike) =>
    alike
      .filter(isDistinct)
      .slice(0, MOST_OF_A_KIND)
      .filter((gamble) => !atOnce.includes(gamble)),
  );
  return [...ranked(atOnce).slice(0, MOST_GAMBLES - 2), ...ranked(others)].slice(0, MOST_GAMBLES);
}

/** Each with what the blind search makes of it. */
export function candidatesIn(root: Node): Candidate[] {
  const [ends, gambles]: [Candidate[], Candidate[]] = [[], []];
  for (const [node, line] of linesFrom(root)) {
    const effort = WORTH_PLAYING * line.length;
    ends.push({ line, node, gamble: undefined, worth: node.value - effort });
    for (const gamble of node.edges)
      if (gamble.node.fight.context.chanced) gambles.push({ line, node, gamble, worth: gamble.node.best - effort });
  }
  return ranked([...ranked(ends).filter(isDistinct).slice(0, MOST_ENDS), ...likeliest(ranked(gambles))]);
}

/** With what would follow a gamble if it brought nothing. */
export const wholeLine = ({ line, gamble }: Candidate): Edge[] => [...line, ...bestLine(gamble)];
