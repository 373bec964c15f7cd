// The places in its pattern at which a monster can be, for a record that does not hold its moves so far.
import {
  ENCOUNTERS,
  type Enemy,
  type Fight,
  intentsOf,
  MONSTERS,
  type Monster,
  nextMoves,
  STUNNED,
  usesOf,
} from "../game/index.ts";

/** No pattern looks further back, but to count uses. */
const RECENT = 3;
/** Nor does a longer fight bring a new place. */
const MOST_ROUNDS = 40;

/** Moves that no move always leads to: those that a death, a stun or the state of the fight brings on. */
function interruptions({ first, moves }: Monster): string[] {
  const led = [first, ...Object.values(moves).map(({ next }) => next)].flatMap((next) =>
    typeof next === "function" ? [] : typeof next === "string" ? [next] : next.map(({ move }) => move),
  );
  return Object.keys(moves).filter((move) => !led.includes(move));
}

const openings = (id: string): string[] =>
  [...ENCOUNTERS.values()].flatMap(({ lineups }) =>
    lineups.flat().flatMap(({ ids, first }) => (first && ids.includes(id) ? [first] : [])),
  );

/**
 * The enemy with each history and coming move that its pattern allows by this round, the longest histories first. `made`
 * has, by round, the moves of which it is known to have made one. In any other round it may have been stunned or absent.
 */
export function placesOf(fight: Fight, enemy: Enemy, made: ReadonlyMap<number, readonly string[]>): Enemy[] {
  const monster = MONSTERS.get(enemy.id);
  if (!monster) return [];
  const [sudden, opening] = [interruptions(monster), openings(enemy.id)];
  const having = (history: readonly string[]): Enemy => ({ ...enemy, history, afterStun: undefined });
  const following = (history: readonly string[]): string[] => [
    ...new Set([
      ...nextMoves(fight, having(history)).map(({ move }) => move),
      ...(history.length === 0 ? opening : []),
      ...sudden,
    ]),
  ];
  const keyOf = (history: readonly string[]): string => {
    const uses = Object.keys(monster.moves).map((move) => Math.min(RECENT, usesOf(having(history), move)));
    const numbers = following(history).map((move) => intentsOf(fight, having(history), move));
    return JSON.stringify([history.slice(-RECENT), uses, numbers]);
  };

  let histories: (readonly string[])[] = [[]];
  for (let round = Math.max(1, fight.turn - MOST_ROUNDS); round < fight.turn; round++) {
    const known = made.get(round);
    const longer = histories.flatMap((history) =>
      following(history).flatMap((move) => (known?.includes(move) === false ? [] : [[...history, move]])),
    );
    const seen = new Set<string>();
    const all = [...longer, ...(known?.includes(STUNNED) === false ? [] : histories)];
    histories = all.filter((history) => !seen.has(keyOf(history)) && seen.add(keyOf(history)));
  }
  return histories.flatMap((history) =>
    following(history).flatMap((move) => [
      { ...having(history), move },
      { ...having(history), move: STUNNED, afterStun: move },
    ]),
  );
}
