// Compares a forecast with what the game then showed.
import {
  type Action,
  type Context,
  type Creature,
  drink,
  type Enemy,
  endTurn,
  enemyHitDamage,
  type Fight,
  type FightInPlay,
  type Held,
  type Intent,
  inOrder,
  inPlay,
  isMinion,
  living,
  playCard,
  shownAmount,
  startTurn,
  takeOut,
  without,
} from "../game/index.ts";
import type { Transition } from "../links/link.ts";
import { Imagination } from "../planner/imagine.ts";
import { closest, nameOf, openContext } from "./search.ts";

/** The state that the command should lead to. An End Turn runs on to the start of the next turn. */
export function forecast<Kind extends Context>(before: Fight, command: Action, context: Kind): FightInPlay<Kind> {
  const fight = inPlay(before, context);
  if (command.type === "play") playCard(fight, command);
  else if (command.type === "drink") drink(fight, command);
  else {
    endTurn(fight);
    startTurn(fight);
  }
  return fight;
}

/** One command and what came of it. */
export interface Observed {
  before: Fight;
  command: Action;
  after: Fight;
  blockSeen?: boolean;
  /** The intents in `after` have the damage that the game displayed. */
  displayed?: boolean;
  /** Its powers have their displayed numbers, where those are not their amounts. */
  showsCounters?: boolean;
}

/** The kinds of intent, with the damage that `perHit` makes of an attack's. */
export const intentText = (intents: readonly Intent[], perHit = (damage: number): number => damage): string =>
  [...new Set(intents.map(({ type, damage, hits }) => (type === "attack" ? `attack ${perHit(damage)}x${hits}` : type)))]
    .sort()
    .join(" and ") || "nothing";

/** Not every source tells enemies apart, and none knows our refs for newcomers, so the rest pair up in order. */
function paired(expected: Enemy[], seen: Enemy[]): [Enemy | undefined, Enemy | undefined][] {
  const pairs: [Enemy, Enemy][] = [];
  for (const field of ["ref", "maxHp", "id"] as const) {
    for (const enemy of [...expected]) {
      const match = takeOut(seen, (other) => other.id === enemy.id && other[field] === enemy[field]);
      if (match) pairs.push([takeOut(expected, (other) => other === enemy) as Enemy, match]);
    }
  }
  return [
    ...pairs,
    ...expected.map((enemy): [Enemy, undefined] => [enemy, undefined]),
    ...seen.map((enemy): [undefined, Enemy] => [undefined, enemy]),
  ];
}

type Figure = [name: string, expected: number | string, seen: number | string];

/** Each figure that is not as forecast. */
export function differences(expected: Fight, observed: Observed): string[] {
  const { before, command, after, blockSeen, displayed, showsCounters } = observed;
  const total = ({ powers }: Creature, id: string, amount = (held: Held): number => held.n): number =>
    powers.reduce((all, held) => all + (held.id === id ? amount(held) : 0), 0);
  const ourAmount = showsCounters ? (held: Held): number => shownAmount(expected, held) : undefined;
  const body = (name: string, ours: Creature, seen: Creature): Figure[] => [
    [`${name} HP`, ours.hp, seen.hp],
    [`${name} block`, ours.block, blockSeen ? seen.block : ours.block],
    ...[...new Set([...ours.powers, ...seen.powers].map(({ id }) => id))].map(
      (id): Figure => [`${name} ${id}`, total(ours, id, ourAmount), total(seen, id)],
    ),
  ];
  const intent = (ours: Enemy, seen: Enemy): Figure[] => {
    // Nothing is known of what follows a move that is in no table.
    const isLost = before.enemies.some(({ ref, move }) => ref === ours.ref && move === undefined);
    if (command.type !== "endTurn" || isLost || seen.intents.length === 0) return [];
    const perHit = (base: number): number => enemyHitDamage(expected, ours, base);
    const text = intentText(seen.intents, displayed ? undefined : perHit);
    return [
      [`${ours.id} intent`, intentText(ours.intents, perHit), text],
      [`${ours.id} move`, ours.move ?? "", seen.move ?? ours.move ?? ""],
    ];
  };
  const stays = (enemy: Enemy): boolean => enemy.hp > 0 && !(expected.phase === "won" && isMinion(expected, enemy));
  const figures: Figure[] = [
    ...body("player", expected.player, after.player),
    ["player max HP", expected.player.maxHp, after.player.maxHp],
    ["energy", expected.energy, after.energy],
    ["stars", expected.stars, after.stars],
    ...paired(inOrder(expected).filter(stays), inOrder(after).filter(stays)).flatMap(([ours, seen]): Figure[] =>
      ours && seen
        ? [...body(ours.id, ours, seen), ...intent(ours, seen)]
        : [[`${(ours ?? seen)?.id} HP`, ours?.hp ?? 0, seen?.hp ?? 0]],
    ),
  ];
  return figures.flatMap(([name, ours, seen]) => (ours === seen ? [] : [`${name} ${seen}, not ${ours}`]));
}

/** Enough for the enemies' next moves and newcomers' HP, and little enough not to hold the relay up. */
const MOST_TRIES = 200;

/** Whether the game has contradicted a forecast that did not rest on chance, in every state that the link thought possible. */
export function isMismatch({ before, command, after, blockSeen }: Transition): boolean {
  if (forecast(before, command, new Imagination(0, false)).context.unsure) return false;
  // The link's reading of the new moves is a guess. Their intents are not.
  const seen = { ...after, enemies: living(after).map((enemy) => ({ ...enemy, move: undefined })) };
  const drawn = without(before.draw, after.draw, nameOf);
  const outcome = closest((settle) => {
    const state = settle("state", [before, ...before.alternatives]);
    const expected = forecast(state, command, openContext(settle, drawn));
    return { differences: differences(expected, { before: state, command, after: seen, blockSeen }) };
  }, MOST_TRIES);
  return outcome.differences.length > 0;
}
