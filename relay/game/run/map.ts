// An act's map: paths walked at random, rooms dealt onto them, and look-alike routes cut.
import { type Dice, roll, shuffled } from "../chance.ts";
import type { MapRoom, RoomType, Run } from "./run.ts";
import { pick } from "./state.ts";

const COLUMNS = 7;
const PATHS = 7;
export const MIDDLE = 3;
const FIRST_HARD_ROW = 6;
const ROWS_AFTER_CHEST = 6;
const ROUNDS = 3;

export interface MapPlan {
  rows: number;
  /** The rooms to deal, in the order in which they queue. */
  counts: Readonly<Partial<Record<RoomType, number>>>;
  /** Every path goes through one chest. */
  hourglass: boolean;
}

interface Node {
  column: number;
  row: number;
  type: RoomType | undefined;
  parents: Node[];
  children: Node[];
}

const newNode = (column: number, row: number, type?: RoomType): Node => ({
  column,
  row,
  type,
  parents: [],
  children: [],
});

function link(from: Node, to: Node): void {
  if (from.children.includes(to)) return;
  from.children.push(to);
  to.parents.push(from);
}

function unlink(from: Node, to: Node): void {
  from.children = from.children.filter((child) => child !== to);
  to.parents = to.parents.filter((parent) => parent !== from);
}

/** From the Ancient to the boss, row by row. */
function walk(dice: Dice, { rows, hourglass }: MapPlan): Node[] {
  const chestRow = rows - ROWS_AFTER_CHEST;
  const fixed: Record<number, RoomType> = { 1: "monster", [chestRow]: "treasure", [rows]: "rest" };
  const [ancient, boss] = [newNode(MIDDLE, 0, "ancient"), newNode(MIDDLE, rows + 1, "boss")];
  const grid: Node[] = [];
  const nodeAt = (column: number, row: number): Node =>
    (grid[row * COLUMNS + column] ??= newNode(column, row, fixed[row]));
  const canStep = ({ column, row }: Node, to: number): boolean =>
    (to === column || !grid[row * COLUMNS + to]?.children.some((child) => child.column === column)) &&
    (!hourglass || row >= chestRow || Math.abs(to - MIDDLE) < chestRow - row);

  for (let path = 0; path < PATHS; path++) {
    let start = roll(dice, COLUMNS);
    while (path === 1 && start === ancient.children[0]?.column) start = roll(dice, COLUMNS);
    let node = nodeAt(start, 1);
    link(ancient, node);
    while (node.row < rows) {
      const from = node;
      const columns = [Math.max(0, from.column - 1), from.column, Math.min(COLUMNS - 1, from.column + 1)];
      node = nodeAt(
        pick(
          dice,
          columns.filter((to) => canStep(from, to)),
        ),
        from.row + 1,
      );
      link(from, node);
    }
    link(node, boss);
  }
  return [ancient, ...grid.filter(Boolean), boss];
}

function isLegal(node: Node, type: RoomType, rows: number): boolean {
  const same = (other: Node): boolean => other !== node && other.type === type;
  if ((type === "rest" || type === "elite") && node.row < FIRST_HARD_ROW) return false;
  if (type === "rest" && node.row >= rows - 2) return false;
  if (type !== "unknown" && (node.parents.some(same) || node.children.some(same))) return false;
  return !node.parents.some(({ children }) => children.some(same));
}

/** The rooms of the plan that the map lacks. The last row's rests are extra. */
const lacking = (nodes: readonly Node[], { rows, counts }: MapPlan): RoomType[] =>
  Object.entries(counts).flatMap(([type, count]) => {
    const dealt = nodes.filter((node) => node.type === type && node.row < rows).length;
    return Array<RoomType>(Math.max(0, count - dealt)).fill(type as RoomType);
  });

/** Each room takes the first legal type in the queue. Those that it refuses go to the back. */
function deal(free: readonly Node[], queue: RoomType[], rows: number): void {
  for (const node of free) {
    const at = queue.findIndex((type) => isLegal(node, type, rows));
    if (at < 0) continue;
    queue.push(...queue.splice(0, at));
    node.type = queue.shift();
  }
}

type Routes = [Node[], Node[]];

/** Two routes on from these rooms with the same types, apart until they join. */
function twinRoutes(left: Node, right: Node, tried: Set<number>): Routes | undefined {
  for (const a of left.children)
    for (const b of right.children) {
      if (a === b && left !== right)
        return [
          [left, a],
          [right, a],
        ];
      const pair = (a.row * COLUMNS + a.column) * COLUMNS + b.column;
      if (a.column >= b.column || a.type !== b.type || tried.has(pair)) continue;
      tried.add(pair);
      const rest = twinRoutes(a, b, tried);
      if (rest)
        return [
          [left, ...rest[0]],
          [right, ...rest[1]],
        ];
    }
  return undefined;
}

/** The parts of a route that no other uses. Without one of them, every room left is still on a way to the boss. */
function ownStretches(route: readonly Node[]): Node[][] {
  const stretches: Node[][] = [];
  let stretch: Node[] | undefined;
  for (const node of route) {
    stretch?.push(node);
    if (node.parents.length > 1) {
      if (stretch) stretches.push(stretch);
      stretch = undefined;
    }
    if (node.children.length > 1) stretch = [node];
  }
  return stretches;
}

/** Rooms go if any can, and otherwise one link. */
function cut(dice: Dice, routes: Routes): void {
  const stretches = routes.flatMap(ownStretches);
  const withRooms = stretches.filter(({ length }) => length > 2);
  const stretch = pick(dice, withRooms.length > 0 ? withRooms : stretches);
  for (let at = 1; at < stretch.length; at++) unlink(stretch[at - 1] as Node, stretch[at] as Node);
}

function prune(dice: Dice, nodes: readonly Node[]): Node[] {
  for (const fork of nodes)
    while (fork.children.length > 1) {
      const routes = twinRoutes(fork, fork, new Set());
      if (!routes) break;
      cut(dice, routes);
    }
  return nodes.filter((node) => node.row === 0 || node.parents.length > 0);
}

export function makeMap(dice: Dice, plan: MapPlan): MapRoom[] {
  let nodes = walk(dice, plan);
  const roomsOf = (type: RoomType | undefined): Node[] =>
    shuffled(
      dice,
      nodes.filter((node) => node.type === type && node.row > 1),
    );
  const queue = lacking(nodes, plan);
  for (let pass = 0; pass < ROUNDS && queue.length > 0; pass++) deal(roomsOf(undefined), queue, plan.rows);
  for (const node of nodes) node.type ??= "monster";
  for (let round = 0; round < ROUNDS; round++) {
    nodes = prune(dice, nodes);
    const lost = lacking(nodes, plan);
    if (lost.length === 0) break;
    deal(roomsOf("monster"), lost, plan.rows);
  }
  return nodes.map(({ column, row, type = "monster", children }) => ({
    ...{ column, row, type },
    next: children.map((child) => child.column).sort(),
  }));
}

/** One path, from the Ancient to the boss. */
export const singlePath = (types: readonly RoomType[]): MapRoom[] =>
  (["ancient", ...types, "boss"] as const).map((type, row) => ({
    column: MIDDLE,
    row,
    type,
    next: type === "boss" ? [] : [MIDDLE],
  }));

export const roomAt = ({ map, at }: Run, place = at): MapRoom | undefined =>
  map?.find(({ column, row }) => column === place?.column && row === place.row);

export const nextRow = ({ map = [], at }: Run): MapRoom[] => map.filter(({ row }) => row - 1 === at?.row);

/** The rooms to which a path leads from here. */
export function exits(run: Run): MapRoom[] {
  const here = roomAt(run);
  return nextRow(run).filter(({ column }) => here?.next.includes(column));
}
