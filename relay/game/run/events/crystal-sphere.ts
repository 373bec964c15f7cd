// The Crystal Sphere's board. Its divinations are not put to the player: they uncover a fixed patch, square by square.
import type { Dice } from "../../chance.ts";
import { pick } from "../state.ts";
import { card, cardsOfRarity, gold, offer, relic, repeat, type Step, type Steps, TIERS } from "../steps.ts";

const SIDE = 11;
const CLEAR_CORNER = 2;

type Hidden = readonly [width: number, height: number, prize: Step];
const CURSE = card("DOUBT");
/** In the order in which they are hidden. */
const ITEMS: readonly Hidden[] = [
  [4, 4, relic()],
  ...repeat<Hidden>(2, [1, 3, { do: "potion", rarity: "common" }]),
  [2, 2, { do: "potion", rarity: "rare" }],
  ...TIERS.map((rarity): Hidden => [2, 2, cardsOfRarity(rarity)]),
  [2, 2, CURSE],
  ...repeat<Hidden>(5, [1, 1, gold(10)]),
  ...repeat<Hidden>(2, [2, 1, gold(30)]),
];
/** The top left cell of each 3 by 3 square. */
const SQUARES = [
  [1, 3],
  [4, 3],
  [7, 3],
  [4, 6],
  [1, 6],
  [7, 6],
] as const;

const cellsOf = (x: number, y: number, width: number, height: number): number[] =>
  Array.from({ length: width * height }, (_cell, at) => (y + Math.floor(at / width)) * SIDE + x + (at % width));
const BOARD = cellsOf(0, 0, SIDE, SIDE);
const fromEdge = (n: number): number => Math.min(n, SIDE - 1 - n);
const CORNERS = BOARD.filter((cell) => fromEdge(cell % SIDE) + fromEdge(Math.floor(cell / SIDE)) <= CLEAR_CORNER);

export function divine(dice: Dice, divinations: number): Steps {
  const uncovered = new Set(SQUARES.slice(0, divinations).flatMap(([x, y]) => cellsOf(x, y, 3, 3)));
  const taken = new Set(CORNERS);
  const found: Step[] = [];
  for (const [width, height, prize] of ITEMS) {
    const shape = cellsOf(0, 0, width, height);
    const free = cellsOf(0, 0, SIDE - width + 1, SIDE - height + 1).filter(
      (corner) => !shape.some((cell) => taken.has(corner + cell)),
    );
    if (free.length === 0) continue;
    const corner = pick(dice, free);
    for (const cell of shape) taken.add(corner + cell);
    if (shape.every((cell) => uncovered.has(corner + cell))) found.push(prize);
  }
  return [...found.filter((prize) => prize === CURSE), offer(...found.filter((prize) => prize !== CURSE))];
}
