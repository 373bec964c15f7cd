// What the tables allow of a monster whose past was not seen.
import {
  ENCOUNTERS,
  type Enemy,
  type Fight,
  intentsOf,
  MONSTERS,
  nextMoves,
  STUNNED,
  usesOf,
} from "../../game/index.ts";

/** No pattern looks further back, but to count uses. */
const RECENT = 3;
/** Nor does a longer fight bring a new place. */
const MOST_ROUNDS = 40;

const OPENINGS = [...ENCOUNTERS.values()].flatMap(({ lineups }) => lineups.flat());

const openingsOf = (id: string): typeof OPENINGS => OPENINGS.filter(({ ids }) => ids.includes(id));

/** The slots in which a fight can start with it. */
export const openingSlots = (id: string): number[] => openingsOf(id).map(({ slot = 0 }) => slot);

export const movesOf = (id: string): string[] => Object.keys(MONSTERS.get(id)?.moves ?? {});

/** Ids gain and lose their _MOVE from one version of the game to the next. */
export function moveNamed(monster: string, name: string | null | undefined): string | undefined {
  const moves = [...movesOf(monster), STUNNED];
  const bare = (move: string): string => move.replace(/_MOVE(?=$|_)/, "");
  return moves.find((move) => move === name) ?? moves.find((move) => bare(move) === bare(name ?? ""));
}

/** A coming move, and the moves made before it. */
export interface Step {
  move: string;
  history: readonly string[];
}

interface Leeway {
  /** Moves that may come at any time. */
  sudden?: readonly string[];
  /** By default it made some move in every round, and was never stunned. */
  mayHaveMade?: (round: number, move: string) => boolean;
}

/** For each round up to this one, the steps that its pattern allows then, the longest histories first. */
export function stepsByRound(fight: Fight, enemy: Enemy, leeway: Leeway = {}): Step[][] {
  const { sudden = [], mayHaveMade = (_round, move) => move !== STUNNED } = leeway;
  const firsts = openingsOf(enemy.id).flatMap(({ first }) => first ?? []);
  /** Histories with one key have the same future. */
  const pathOf = (history: readonly string[]): { key: string; steps: Step[] } => {
    const there = { ...enemy, history, afterStun: undefined };
    const led = nextMoves(fight, there).map(({ move }) => move);
    const moves = [...new Set([...led, ...(history.length > 0 ? [] : firsts), ...sudden])];
    const uses = movesOf(enemy.id).map((move) => Math.min(RECENT, usesOf(there, move)));
    return {
      key: JSON.stringify([history.slice(-RECENT), uses, moves.map((move) => intentsOf(fight, there, move))]),
      steps: moves.map((move) => ({ move, history })),
    };
  };

  let paths = [pathOf([])];
  const rounds = [paths];
  for (let round = Math.max(1, fight.turn - MOST_ROUNDS); round < fight.turn; round++) {
    const longer = paths
      .flatMap(({ steps }) => steps)
      .flatMap(({ move, history }) => (mayHaveMade(round, move) ? [pathOf([...history, move])] : []));
    const keys = new Set<string>();
    paths = [...longer, ...(mayHaveMade(round, STUNNED) ? paths : [])].filter(
      ({ key }) => !keys.has(key) && keys.add(key),
    );
    rounds.push(paths);
  }
  return rounds.map((all) => all.flatMap(({ steps }) => steps));
}
