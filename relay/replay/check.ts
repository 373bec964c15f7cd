// Checks the forward model against one recorded play.

import { Failure } from "../failure.ts";
import {
  type Action,
  alter,
  type Card,
  type Chooser,
  energyCost,
  type Fight,
  shuffled,
  title,
  without,
} from "../game/index.ts";
import { withText } from "../links/board/card-text.ts";
import { unmodelled } from "../planner/explain.ts";
import { cardName } from "../planner/seen.ts";
import { isShown, nameOf } from "./cards.ts";
import { differences, forecast } from "./outcome.ts";
import { fightOf, type PlayRecord } from "./record.ts";

export interface Verdict {
  played: string;
  /** Empty for a match. */
  differences: string[];
  /** The unknown card played and the unknown powers in force. */
  unmodelled: string[];
  /** The forecast state. */
  expected: Fight;
}

/** Ways that chance and choices are let fall before a play is called a mismatch. */
const THROWS = 300;

/** Relics whose counter tells what has been played this turn, which a record may not. */
const COUNTED_BY = {
  attacks: ["KUNAI", "KUSARIGAMA", "ORNAMENTAL_FAN", "SHURIKEN"],
  skills: ["LETTER_OPENER"],
  cards: ["BRILLIANT_SCARF"],
} as const;

/** Without ids of their own, the enemies left are matched in order to those of the same kind and size. */
function identify(before: Fight, after: Fight): void {
  const unmatched = [...before.enemies];
  after.enemies.forEach((enemy, position) => {
    const spare = unmatched.length - (after.enemies.length - position);
    const candidates = unmatched
      .slice(0, Math.max(0, spare) + 1)
      .filter(({ id, maxHp }) => id === enemy.id && maxHp === enemy.maxHp);
    const match = candidates.find(({ hp }) => hp === enemy.hp) ?? candidates[0];
    enemy.ref = match?.ref ?? "new";
    if (match) unmatched.splice(0, unmatched.indexOf(match) + 1);
  });
}

function commandOf({ play, before }: PlayRecord): Action {
  if (play === "endTurn") return { type: "endTurn" };
  const target = play.targetIndex ?? -1;
  if ("handIndex" in play) return { type: "play", card: play.handIndex, target };
  if (before.player.potions.includes(play.potion)) return { type: "drink", potion: play.potion, target };
  throw new Failure(`play.potion is ${play.potion}, but the player holds no such potion.`);
}

/** The card as the game had it. A recorded cost is final, so whatever our rules would take off is added back. */
function asRecorded(fight: Fight, record: PlayRecord, position: number): Card {
  const [recorded, held] = [record.before.hand[position], fight.hand[position]];
  if (!recorded || !held) throw new Failure(`play.handIndex is ${position}, but the hand has no such card.`);
  if (!isShown(recorded)) return held;
  const rules = { ...held.rules, stars: recorded.starCost ?? held.rules.stars, discount: undefined };
  const card = alter(held, {
    rules,
    target: held.guessed && record.play !== "endTurn" && record.play.targetIndex == null ? "self" : held.target,
  });
  const priced = card.cost === "X" ? card : alter(card, { cost: Math.max(0, 2 * card.cost - energyCost(fight, card)) });
  return recorded.text ? withText(fight, position, priced, recorded.text) : priced;
}

/** One order that the draw pile may have had. Every other throw has on top the cards that are not in `left`. */
function drawPile({ draw, knownDraws }: Fight, left: readonly Card[], seed: number): readonly Card[] {
  if (seed === 0) return draw;
  const unknown = shuffled({ seed }, draw.slice(0, draw.length - knownDraws));
  const drawn = seed % 2 === 0 ? [] : without(unknown, left, nameOf);
  return [...unknown.filter((card) => !drawn.includes(card)), ...drawn, ...draw.slice(unknown.length)];
}

/** `earlier` is the forecast for the play just before, in the same turn, which knows what has been played so far. */
export function check(record: PlayRecord, earlier: Fight | undefined): Verdict {
  const [before, after] = [fightOf(record.before, record), fightOf(record.after, record)];
  if (record.before.enemies.some(({ uid }) => uid === undefined)) identify(before, after);
  if (!record.before.thisTurn) {
    if (earlier) Object.assign(before, { thisTurn: { ...earlier.thisTurn }, thisCombat: { ...earlier.thisCombat } });
    for (const [tally, relics] of Object.entries(COUNTED_BY) as [keyof typeof COUNTED_BY, readonly string[]][]) {
      const counter = Math.max(...relics.map((id) => before.relics.get(id) ?? -1));
      if (counter >= 0 && before.thisTurn[tally] % 3 !== counter % 3) before.thisTurn[tally] = counter;
    }
  }

  const command = commandOf(record);
  const card = command.type === "play" ? asRecorded(before, record, command.card) : undefined;
  if (card && command.type === "play") before.hand = before.hand.with(command.card, card);
  // The cards that are new in the hand afterwards are among those that could be drawn.
  if (typeof record.before.piles.draw === "number") {
    const arrivals = without(
      after.hand,
      before.hand.filter((other) => other !== card),
      nameOf,
    );
    before.draw = [...before.draw, ...arrivals.toReversed()].slice(arrivals.length);
  }

  const outcomes: Pick<Verdict, "expected" | "differences">[] = [];
  let open = true;
  for (let seed = 0; seed < THROWS && open; seed++) {
    const choose: Chooser = (fight, options, count) => {
      fight.chanced = true;
      return shuffled(fight, options).slice(0, count);
    };
    const draw = drawPile(before, after.draw, seed);
    const expected = forecast(before, command, { seed, choose, draw });
    outcomes.push({ expected, differences: differences(expected, { before, command, after }, !record.blockTracked) });
    open = expected.chanced && outcomes.at(-1)?.differences.length !== 0;
  }
  const closest = outcomes.reduce((a, b) => (b.differences.length < a.differences.length ? b : a));
  const unknown = unmodelled({ ...before, hand: card ? [card] : [] });
  const played = card ? cardName(card) : command.type === "drink" ? title(command.potion) : "End Turn";
  return { ...closest, played, unmodelled: [...unknown.others, ...unknown.powers] };
}
