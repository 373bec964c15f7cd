// Checks the forward model against recorded plays.

import { Failure } from "../failure.ts";
import {
  type Action,
  alter,
  type Card,
  energyCost,
  type Fight,
  isKnown,
  title,
  without,
  withRef,
} from "../game/index.ts";
import { withText } from "../links/board/card-text.ts";
import { cardName } from "../planner/seen.ts";
import { unknownIn, unknownName } from "../planner/unknown.ts";
import { isShown } from "./cards.ts";
import { differences, forecast } from "./outcome.ts";
import { type Earlier, enemyKey, Past } from "./past.ts";
import { fightOf, isDisplayed, type PlayRecord } from "./record.ts";
import { closest, nameOf, openContext } from "./search.ts";

export interface Verdict {
  played: string;
  /** Empty for a match. */
  differences: string[];
  /** The unknown card played, and the unknown powers and relics in force. */
  unmodelled: string[];
  /** The forecast state. */
  expected: Fight;
}

/** Ways that chance, choices and the past are let fall before a play is called a mismatch. */
const MOST_TRIES = 1500;

function commandOf({ play, before }: PlayRecord): Action {
  if (play === "endTurn") return { type: "endTurn" };
  const target = play.targetIndex ?? -1;
  if ("potion" in play) {
    if (before.player.potions.includes(play.potion)) return { type: "drink", potion: play.potion, target };
    throw new Failure(`play.potion is ${play.potion}, but the player holds no such potion.`);
  }
  if (before.hand[play.handIndex]) return { type: "play", card: play.handIndex, target };
  throw new Failure(`play.handIndex is ${play.handIndex}, but the hand has no such card.`);
}

/** The card as the game had it. A recorded cost is final, so whatever our rules would take off is added back. */
function asRecorded(fight: Fight, { before, play }: PlayRecord, held: Card, position: number): Card {
  const recorded = before.hand[position];
  if (!recorded || !isShown(recorded)) return held;
  const isAimed = play !== "endTurn" && play.targetIndex != null;
  const card = alter(held, {
    stars: recorded.starCost ?? held.stars,
    target: !isKnown(held) && isAimed ? "enemy" : held.target,
  });
  const taken = (cost: number): number => energyCost(fight, alter(card, { cost }));
  const { cost } = card;
  const priced =
    cost === "X" ? card : alter(card, { cost: cost + (MOST_COST - taken(MOST_COST)) * +(taken(cost) !== cost) });
  return recorded.text ? withText(fight, position, priced, recorded.text) : priced;
}
const MOST_COST = 99;

/**
 * Gives the cards that are known to have been drawn. Where the piles are only counted, these are the ones that are new in
 * the hand, and they take the place of blanks.
 */
function revealDraws(fight: Fight, record: PlayRecord, command: Action, after: Fight): readonly Card[] {
  if (typeof record.before.piles.draw !== "number") return without(fight.draw, after.draw, nameOf);
  const stayed = fight.hand.filter((card, at) =>
    command.type === "endTurn" ? card.retain : at !== (command.type === "play" ? command.card : -1),
  );
  const arrivals = without(after.hand, stayed, nameOf);
  const drawn: Card[] = [];
  for (const pile of ["draw", "discard"] as const) {
    fight[pile] = fight[pile].map((blank) => {
      const card = arrivals.shift();
      if (card) drawn.push(withRef(card, blank.ref));
      return card ? withRef(card, blank.ref) : blank;
    });
  }
  return drawn;
}

/** Takes a log's records in order, since the earlier ones of a fight tell what a later one leaves out. */
export class Checker {
  #fight: string | undefined;
  #earlier: Earlier = { state: undefined, made: new Map() };

  check(record: PlayRecord): Verdict {
    if (record.fight === undefined || record.fight !== this.#fight)
      this.#earlier = { state: undefined, made: new Map() };
    this.#fight = record.fight;
    const command = commandOf(record);
    const displayed = isDisplayed(record);
    const after = fightOf(record, "after");
    const past = new Past(record, this.#earlier);
    const outcome = closest((settle) => {
      const before = past.state(settle);
      before.hand = before.hand.map((card, at) =>
        command.type === "endTurn" || (command.type === "play" && at === command.card)
          ? asRecorded(before, record, card, at)
          : card,
      );
      const context = openContext(settle, revealDraws(before, record, command, after));
      const expected = forecast(before, command, context);
      const observed = { before, command, after, displayed, blockSeen: !record.blockTracked };
      return { before, expected, differences: differences(expected, observed) };
    }, MOST_TRIES);

    const { before, expected } = outcome;
    this.#earlier.state = outcome.differences.length === 0 ? expected : undefined;
    if (command.type === "endTurn" && !record.format) this.#noteMoves(before, past);
    const card = command.type === "play" ? before.hand[command.card] : undefined;
    return {
      played: card ? cardName(card) : command.type === "drink" ? title(command.potion) : "End Turn",
      differences: outcome.differences,
      unmodelled: unknownIn({ ...before, hand: card ? [card] : [] })
        .filter(({ kind }) => kind !== "monster")
        .map(unknownName),
      expected,
    };
  }

  #noteMoves(fight: Fight, past: Past): void {
    const { made } = this.#earlier;
    for (const enemy of fight.enemies) {
      const key = enemyKey(enemy);
      if (enemy.hp <= 0 || !enemy.move || fight.enemies.some((other) => other !== enemy && enemyKey(other) === key))
        continue;
      const moves = past.places(fight, enemy).flatMap(({ move }) => move ?? []);
      made.set(key, (made.get(key) ?? new Map()).set(fight.turn, moves));
    }
  }
}
