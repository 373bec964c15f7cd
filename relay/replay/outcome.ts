// Compares a forecast with what the game then showed.
import {
  type Action,
  type Creature,
  copyFight,
  drink,
  endTurn,
  type Fight,
  playCard,
  startTurn,
} from "../game/index.ts";

/** One command, and the states on either side of it. */
export interface Transition {
  before: Fight;
  command: Action;
  after: Fight;
  /** The link shows block, and did not have to track it. */
  blockSeen?: boolean;
}

/** The state that the command should lead to. An End Turn runs on to the start of the next turn. */
export function forecast(before: Fight, command: Action, changes: Partial<Fight> = {}): Fight {
  const fight = { ...copyFight(before), chanced: false, unsure: false, ...changes };
  if (command.type === "play") playCard(fight, command);
  else if (command.type === "drink") drink(fight, command);
  else {
    endTurn(fight);
    startTurn(fight);
  }
  return fight;
}

/** Surrounded is left out: it also holds the way that the player faces, which is ours alone. */
export const powersAstray = (expected: Creature, seen: Creature): string[] =>
  powersThatDiffer(expected, seen).filter((id) => id !== "SURROUNDED");

type Figure = [name: string, expected: number, seen: number];

function figuresOf(name: string, expected: Creature, seen: Creature, withBlock: boolean): Figure[] {
  return [
    [`${name} HP`, expected.hp, seen.hp],
    [`${name} block`, expected.block, withBlock ? seen.block : expected.block],
    ...powersAstray(expected, seen).map((id): Figure => [`${name} ${id}`, power(expected, id), power(seen, id)]),
  ];
}

/** Each figure that is not as forecast. A turn's end is judged by HP lost alone: enemies' other moves are not forecast. */
export function differences(expected: Fight, { command, after }: Transition, withBlock: boolean): string[] {
  const figures: Figure[] =
    command.type === "endTurn"
      ? [["player HP", expected.player.hp, after.player.hp]]
      : [
          ...figuresOf("player", expected.player, after.player, withBlock),
          ["energy", expected.energy, after.energy],
          ["stars", expected.stars, after.stars],
          ...expected.enemies.flatMap((enemy): Figure[] => {
            const seen = after.enemies.find(({ ref }) => ref === enemy.ref);
            return seen?.hp && enemy.hp
              ? figuresOf(enemy.id, enemy, seen, withBlock)
              : [[`${enemy.id} HP`, enemy.hp, seen?.hp ?? 0]];
          }),
        ];
  return figures.flatMap(([name, a, b]) => (a === b ? [] : [`${name} ${b}, not ${a}`]));
}
