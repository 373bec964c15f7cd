// Checks the forward model against recorded plays.

import { Failure } from "../basics/failure.ts";
import {
  type Action,
  alter,
  type Card,
  energyCost,
  type Fight,
  isKnown,
  type Play,
  title,
  without,
  withRef,
} from "../game/index.ts";
import { withKeywords, withText } from "../links/board/card-text.ts";
import { cardName } from "../planner/seen.ts";
import { unknownIn, unknownName } from "../planner/unknown.ts";
import { isShown, type ShownCard } from "./cards.ts";
import { differences, forecast } from "./outcome.ts";
import { type Earlier, enemyKey, Past } from "./past.ts";
import { fightOf, isDisplayed, type PlayRecord } from "./record.ts";
import { closest, nameOf, openContext, type Settle } from "./search.ts";

export interface Verdict {
  played: string;
  /** Empty for a match. */
  differences: string[];
  /** The unknown card played, and the unknown powers and relics in force. */
  unmodelled: string[];
  /** The forecast state. */
  expected: Fight;
}

/** How many combinations of chance, choices and earlier state are tried before a play is called a mismatch. */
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

/** Higher than any discount. */
const DEAR = 99;

/** The card played, as the game had it. A recorded cost is final, so whatever our rules would take off is added back. */
function asShown(fight: Fight, held: Card, { starCost, text }: ShownCard, play: Play, settle: Settle): Card {
  const target = !isKnown(held) && play.target >= 0 ? "enemy" : held.target;
  let card = alter(held, { stars: starCost ?? held.stars, target });
  if (card.cost !== "X" && energyCost(fight, card) !== card.cost)
    card = alter(card, { cost: card.cost + DEAR - energyCost(fight, alter(card, { cost: DEAR })) });
  if (!text) return card;
  const read = withText(fight, play.card, card, text);
  if (read.damage === card.damage) return read;
  // Rounding can hide a point of damage that the card has gained.
  return withText(fight, play.card, alter(read, { damage: read.damage + settle("rounding", [0, 1]) }), text);
}

function readHand(fight: Fight, { before }: PlayRecord, command: Action, settle: Settle): Card[] {
  return fight.hand.map((card, at) => {
    const shown = before.hand[at];
    if (!shown || !isShown(shown)) return card;
    if (command.type === "play" && at === command.card) return asShown(fight, card, shown, command, settle);
    return shown.text ? withKeywords(card, shown.text) : card;
  });
}

/**
 * Gives the cards that are known to have been drawn. Where the piles are only counted, these are the ones that are new in
 * the hand, and they take the place of blanks.
 */
function revealDraws(fight: Fight, record: PlayRecord, command: Action, after: Fight, settle: Settle): readonly Card[] {
  // What is left is listed by name, which does not tell an enchanted copy from a plain one.
  if (typeof record.before.piles.draw !== "number")
    return without(settle("copies", [fight.draw, fight.draw.toReversed()]), after.draw, nameOf);
  const played = command.type === "play" ? fight.hand[command.card] : undefined;
  const stayed = fight.hand.filter((card) => (command.type === "endTurn" ? card.retain : card !== played));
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
  #earlier: Earlier = { made: new Map() };

  check(record: PlayRecord): Verdict {
    if (record.fight === undefined || record.fight !== this.#fight) this.#earlier = { made: new Map() };
    this.#fight = record.fight;
    const command = commandOf(record);
    const displayed = isDisplayed(record);
    const after = fightOf(record, "after");
    const past = new Past(record, this.#earlier);
    const { showsCounters } = past;
    const outcome = closest((settle) => {
      const before = past.state(settle);
      before.hand = readHand(before, record, command, settle);
      const context = openContext(settle, revealDraws(before, record, command, after, settle));
      const expected = forecast(before, command, context);
      const observed = { before, command, after, displayed, showsCounters, blockSeen: !record.blockTracked };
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
      made.set(key, new Map(made.get(key)).set(fight.turn, moves));
    }
  }
}
