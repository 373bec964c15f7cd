// What a plan has settled, in a form that holds for the next state too. While the game goes as forecast the plan is
// kept, so what is shown is what gets played, and most decisions need no search.

import { type Card, type Drink, type Fight, intentDamage, living, type Play } from "../game/index.ts";
import type { Choice, Problem } from "./decide.ts";
import { afterTurn, type Imagined, step } from "./imagine.ts";
import { actionsOf } from "./moves.ts";
import { bestLine, type Edge, gambles, type Node, searchFrom } from "./search.ts";
import { judge } from "./value.ts";

export interface SettledMove {
  /** What the player sees before it. */
  scene: string;
  action: Play | Drink;
  card: Card | undefined;
  /** With how many cards there were to pick from. */
  selection: { picks: readonly Card[]; options: number } | undefined;
}

export interface Course {
  /** Up to the first that meets chance. */
  moves: readonly SettledMove[];
  /** If none does, the turn then ends in this scene. */
  end: string | undefined;
  /** The model's view of the last state before any chance. It shows changes that a scene does not, such as in powers. */
  check: { win: number; hp: number };
  prospects: Omit<Choice, "line">;
}

const TOLERANCE = { win: 0.005, hp: 0.3 };
/** For what is shown after a move that meets chance. */
const SMALL_BUDGET = 60;

function sceneOf(fight: Fight): string {
  const { turn, energy, stars, potions, hand, player } = fight;
  const cards = hand.map(({ id, upgraded }) => id + +upgraded).sort();
  const enemies = living(fight).map((enemy) => [enemy.hp, enemy.block, intentDamage(fight, enemy)]);
  return [turn, energy, stars, player.hp, player.block, potions.toSorted(), cards, enemies].join("/");
}

export function courseOf({ line, ...prospects }: Choice, { start, stakes }: Problem): Course {
  const moves: SettledMove[] = [];
  let before = start;
  for (const { move, node } of line) {
    const { action } = move;
    // A merged state may have been reached by another move, so the move is made again.
    const [asked] = step(before, action, move.picks).context.asked;
    moves.push({
      ...{ action, scene: sceneOf(before), card: action.type === "play" ? before.hand[action.card] : undefined },
      selection:
        asked && !asked.afterChance ? { picks: asked.picked, options: asked.question.options.length } : undefined,
    });
    if (node.fight.context.chanced) break;
    before = node.fight;
  }
  const { win, hp } = judge(afterTurn(before), stakes);
  return { moves, end: gambles(line) ? undefined : sceneOf(before), check: { win, hp }, prospects };
}

/** The same move in this state, if it can be made. */
function moveIn(fight: Imagined, { action, card }: SettledMove, problem: Problem): Play | Drink | undefined {
  const aimed = actionsOf(fight, problem.limits).filter(({ target }) => target === action.target);
  if (action.type === "drink") return aimed.find((other) => other.type === "drink" && other.potion === action.potion);
  const playOf = (fits: (other: Card | undefined) => boolean): Play | Drink | undefined =>
    aimed.find((other) => other.type === "play" && fits(fight.hand[other.card]));
  return (
    playOf((other) => other?.key === card?.key) ??
    playOf((other) => other?.id === card?.id && other?.upgraded === card?.upgraded)
  );
}

/** The rest of the course, if the fight is at some point of it and it still leads to the same. */
export function follow({ moves, end, check, prospects }: Course, problem: Problem): Choice | undefined {
  const { start, stakes, limits, value } = problem;
  const from = [...moves.map(({ scene }) => scene), end].indexOf(sceneOf(start));
  if (from < 0) return undefined;
  const line: Edge[] = [];
  let before = start;
  for (const settled of moves.slice(from)) {
    const action = moveIn(before, settled, problem);
    // Chance may come earlier than it was to.
    if (!action || line.at(-1)?.node.fight.context.chanced) return undefined;
    const move = { action, picks: settled.selection?.picks };
    const fight = step(before, action, move.picks);
    const node: Node = fight.context.chanced
      ? searchFrom(fight, { ...limits, value, budget: SMALL_BUDGET })
      : { fight, value: 0, best: 0, edges: [], next: undefined };
    line.push({ move, node });
    if (!fight.context.chanced) before = fight;
  }
  const { win, hp } = judge(afterTurn(before), stakes);
  if (Math.abs(win - check.win) > TOLERANCE.win || Math.abs(hp - check.hp) > TOLERANCE.hp) return undefined;
  return { ...prospects, line: [...line, ...bestLine(line.at(-1)?.node.next)] };
}
