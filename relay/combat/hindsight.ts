// Works out what happened between two sightings of a fight, to keep track of what a link cannot see.
import type { Card } from "./card.ts";
import { type Creature, copyFight, type Fight, type Play, power } from "./fight.ts";
import { PILES } from "./piles.ts";
import { playCard } from "./play.ts";
import { endTurn, startTurn } from "./turn.ts";

/** Plays simulated, at most, to explain one change. */
const BUDGET = 150;
/** Ways that chance is let fall for each play. */
const THROWS = 4;

const refsIn = (cards: readonly Card[]): Set<number> => new Set(cards.map((card) => card.ref));

/** The earlier fight, set up so that draws and choices fall as they were seen to. */
function rigged(before: Fight, seen: Fight): Fight {
  const stayed = new Set(
    PILES.flatMap((pile) => {
      const now = refsIn(seen[pile]);
      return before[pile].filter((card) => now.has(card.ref)).map((card) => card.ref);
    }),
  );
  const placeInHand = (card: Card): number => seen.hand.findIndex(({ ref }) => ref === card.ref);
  const drawn = before.draw.filter((card) => !stayed.has(card.ref)).sort((a, b) => placeInHand(b) - placeInHand(a));
  const passedThrough = (card: Card): boolean => !drawn.includes(card) || placeInHand(card) < 0;
  return {
    ...copyFight(before),
    draw: [...before.draw.filter((card) => stayed.has(card.ref)), ...drawn],
    hindsight: true,
    chanced: false,
    unsure: false,
    // A choice that moved no card, such as an upgrade, cannot be seen, and is safest left out.
    choose: (_fight, options, count) =>
      options.filter((card) => card.ref < 0 || (!stayed.has(card.ref) && passedThrough(card))).slice(0, count),
  };
}

function powersApart(a: Creature, b: Creature): number {
  return [...new Set([...a.powers.keys(), ...b.powers.keys()])].filter((id) => power(a, id) !== power(b, id)).length;
}

/** How far a simulated state is from the one seen, in what every link shows. */
function distance(guess: Fight, seen: Fight): number {
  const held = refsIn(seen.hand);
  let total = 8 * Math.abs(guess.energy - seen.energy) + 4 * Math.abs(guess.stars - seen.stars);
  total += 4 * guess.hand.filter((card) => card.ref >= 0 && !held.has(card.ref)).length;
  total += Math.abs(guess.player.hp - seen.player.hp) + powersApart(guess.player, seen.player);
  for (const enemy of guess.enemies) {
    const now = seen.enemies.find(({ ref }) => ref === enemy.ref);
    total += Math.min(3, Math.abs(enemy.hp - (now?.hp ?? 0)) / 3) + (now ? powersApart(enemy, now) : 0);
  }
  return total;
}

/**
 * The earlier fight, moved on by the plays that best explain the one seen later in the same turn. `sent` is tried
 * first. The player may also have played by hand, and several plays may lie between two sightings.
 */
export function replayPlays(before: Fight, seen: Fight, sent: Play | undefined): { fight: Fight; plays: Play[] } {
  const held = refsIn(seen.hand);
  const start = rigged(before, seen);
  let best = { fight: start, distance: distance(start, seen) };
  const plays = new Map<Fight, Play[]>();
  let spent = 0;

  function attempt(from: Fight, play: Play): Fight {
    const throws: Fight[] = [];
    do {
      const fight = { ...copyFight(from), seed: spent++, unsure: false };
      playCard(fight, play);
      throws.push(fight);
    } while (throws.length < THROWS && throws.at(-1)?.unsure);
    const outcome = throws.reduce((a, b) => (distance(b, seen) < distance(a, seen) ? b : a));
    plays.set(outcome, [...(plays.get(from) ?? []), play]);
    if (distance(outcome, seen) < best.distance) best = { fight: outcome, distance: distance(outcome, seen) };
    return outcome;
  }

  const gone = (card: Card | undefined): boolean =>
    card?.rules.cost !== undefined && card.ref >= 0 && !held.has(card.ref);
  const queue = [start];
  if (sent) {
    const outcome = attempt(start, sent);
    // The card that we sent has left the hand: it was played, however oddly it worked.
    if (gone(start.hand[sent.card])) {
      best = { fight: outcome, distance: distance(outcome, seen) };
      queue[0] = outcome;
    }
  }
  for (const from of queue) {
    from.hand.forEach((card, position) => {
      if (!gone(card)) return;
      const targets =
        card.target === "enemy" ? from.enemies.flatMap((enemy, index) => (enemy.hp > 0 ? [index] : [])) : [-1];
      for (const target of targets) {
        if (spent < BUDGET && best.distance > 0) queue.push(attempt(from, { type: "play", card: position, target }));
      }
    });
  }
  return { fight: best.fight, plays: plays.get(best.fight) ?? [] };
}

/** The earlier fight, moved on to the start of the next turn. */
export function replayTurnChange(before: Fight, seen: Fight): Fight {
  const fight = rigged(before, seen);
  endTurn(fight);
  // The game has just shown that the fight goes on, whatever the model made of it.
  fight.phase = "enemy";
  startTurn(fight);
  return fight;
}

/** What the start of this turn must have brought, for a fight with no earlier sighting. */
export function replayTurnStart(seen: Fight): Fight {
  const fight = { ...copyFight(seen), turn: seen.turn - 1, hand: [], draw: [], discard: [], exhaust: [] };
  startTurn(fight);
  return fight;
}
