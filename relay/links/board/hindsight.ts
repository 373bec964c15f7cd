// Works out what happened between two sightings of a fight, to keep track of what a link cannot see.
import {
  aimsOf,
  allCards,
  type Card,
  copyFight,
  type Drink,
  drink,
  drinks,
  endTurn,
  type Fight,
  PILES,
  type Play,
  playCard,
  power,
  setPower,
  startTurn,
  without,
} from "../../game/index.ts";

/** Moves simulated, at most, to explain one change. */
const BUDGET = 150;
/** Ways that chance is let fall for each move. */
const THROWS = 4;

export interface Replay {
  fight: Fight;
  moves: (Play | Drink)[];
}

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
  return Object.assign(copyFight(before), {
    draw: [...before.draw.filter((card) => stayed.has(card.ref)), ...drawn],
    hindsight: true,
    chanced: false,
    unsure: false,
    // A choice that moved no card, such as an upgrade, cannot be seen, and is safest left out.
    choose: (_fight, options, most) =>
      options.filter((card) => card.ref < 0 || (!stayed.has(card.ref) && passedThrough(card))).slice(0, most),
  } satisfies Partial<Fight>);
}

/** Gives the cards and potions that a simulated state still holds, and that the one seen does not. */
function leftovers(before: Fight, seen: Fight): (guess: Fight) => { cards: Card[]; potions: string[] } {
  const [held, known] = [refsIn(seen.hand), refsIn(allCards(before))];
  const newIn = (cards: readonly Card[]): Card[] => cards.filter(({ ref }) => !known.has(ref));
  const [newInHand, newElsewhere] = [newIn(seen.hand), newIn([...seen.discard, ...seen.exhaust]).map(({ id }) => id)];
  return (guess) => {
    // Cards that the model made have no ids to go by, so they are counted.
    const made = guess.hand.filter(({ ref }) => ref < 0);
    const surplus = without(made.toReversed(), newInHand, ({ id }) => id)
      .filter(({ id }) => newElsewhere.includes(id))
      .reverse();
    return {
      cards: [...guess.hand.filter(({ ref }) => ref >= 0 && !held.has(ref)), ...surplus],
      potions: without(guess.potions, seen.potions),
    };
  };
}

/** How far a simulated state is from the one seen, in the numbers that every link shows. */
function distance(guess: Fight, seen: Fight): number {
  let total = 8 * Math.abs(guess.energy - seen.energy) + 4 * Math.abs(guess.stars - seen.stars);
  total += Math.abs(guess.player.hp - seen.player.hp) + powersThatDiffer(guess.player, seen.player).length;
  for (const enemy of guess.enemies) {
    const now = seen.enemies.find(({ ref }) => ref === enemy.ref);
    total += Math.min(3, Math.abs(enemy.hp - (now?.hp ?? 0)) / 3) + (now ? powersThatDiffer(enemy, now).length : 0);
  }
  return total;
}

/**
 * The earlier fight, moved on by the plays and potions that best explain the one seen later in the same turn. `sent` is
 * tried first. The player may also have played by hand, and several moves may lie between two sightings.
 */
export function replayMoves(before: Fight, seen: Fight, sent: Play | undefined): Replay {
  const leftIn = leftovers(before, seen);
  const scored = (fight: Fight, moves: Replay["moves"]): Replay & { misfit: number } => {
    const { cards, potions } = leftIn(fight);
    return { fight, moves, misfit: distance(fight, seen) + 4 * (cards.length + potions.length) };
  };
  const start = scored(rigged(before, seen), []);
  let best = start;
  let spent = 0;

  function attempt(from: Replay, move: Play | Drink): typeof start {
    const throws: (typeof start)[] = [];
    do {
      const fight = Object.assign(copyFight(from.fight), { seed: spent++, unsure: false });
      if (move.type === "play") playCard(fight, move);
      else drink(fight, move);
      throws.push(scored(fight, [...from.moves, move]));
    } while (throws.length < THROWS && throws.at(-1)?.fight.unsure);
    const outcome = throws.reduce((a, b) => (b.misfit < a.misfit ? b : a));
    if (outcome.misfit < best.misfit) best = outcome;
    return outcome;
  }

  function movesFrom(fight: Fight): (Play | Drink)[] {
    const { cards, potions } = leftIn(fight);
    const plays = cards
      .filter((card, at) => card.rules.cost !== undefined && cards.findIndex(({ key }) => key === card.key) === at)
      .flatMap((card) =>
        aimsOf(fight, card).map((target): Play => ({ type: "play", card: fight.hand.indexOf(card), target })),
      );
    return [...drinks(fight).filter(({ potion }) => potions.includes(potion)), ...plays];
  }

  const queue = [start];
  if (sent) {
    const outcome = attempt(start, sent);
    // The card that we sent has left the hand: it was played, however oddly it worked.
    if (leftIn(start.fight).cards.some((card) => card === start.fight.hand[sent.card])) best = queue[0] = outcome;
  }
  while (queue.length > 0 && spent < BUDGET && best.misfit > 0) {
    const [from = start] = queue.sort((a, b) => a.misfit - b.misfit).splice(0, 1);
    for (const move of movesFrom(from.fight)) queue.push(attempt(from, move));
  }
  return best;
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

/** The same for a turn whose start was never sighted, so that cards may have been played in it already. */
export function replayIntoTurn(before: Fight, seen: Fight): Fight {
  const opening = replayTurnChange(before, seen);
  const [unplayed, present] = [refsIn([...seen.hand, ...seen.draw]), refsIn(allCards(seen))];
  const reshuffled = before.discard.some(({ ref }) => unplayed.has(ref));
  const [discarded, drawable] = [refsIn(seen.discard), refsIn(before.draw)];
  const played = allCards(before).filter(({ ref }) =>
    drawable.has(ref) ? !unplayed.has(ref) : reshuffled && (discarded.has(ref) || !present.has(ref)),
  );
  const playedRefs = refsIn(played);
  const outOfHand = (cards: readonly Card[]): Card[] => cards.filter(({ ref }) => !playedRefs.has(ref));
  Object.assign(opening, {
    hand: [...played, ...seen.hand],
    draw: seen.draw,
    knownDraws: 0,
    discard: outOfHand(seen.discard),
    exhaust: outOfHand(seen.exhaust),
  });
  return replayMoves(opening, seen, undefined).fight;
}

/** For a play after which the next sighting is of a new turn: whether that turn is no better explained with it. */
export function seemsUnplayed(before: Fight, play: Play, seen: Fight): boolean {
  const played = copyFight(before);
  playCard(played, play);
  const misfit = (fight: Fight): number => distance(replayTurnChange(fight, seen), seen);
  return !played.turnOver && misfit(before) <= misfit(played);
}

/** What the start of this turn must have brought, for a fight with no earlier sighting. */
export function replayTurnStart(seen: Fight): Fight {
  const fight = { ...copyFight(seen), turn: seen.turn - 1, hand: [], draw: [], discard: [], exhaust: [] };
  startTurn(fight);
  return fight;
}

/** Gives a fight, in place, what no mod shows and the replayed state knows. */
export function carryOver(fight: Fight, expected: Fight): void {
  const facing = power(expected.player, "SURROUNDED");
  if (facing && power(fight.player, "SURROUNDED")) setPower(fight.player, "SURROUNDED", facing);
  fight.thisTurn = expected.thisTurn;
  fight.thisCombat = expected.thisCombat;
  fight.promised = expected.promised;
  fight.relics = new Map([...fight.relics].map(([id, counter]) => [id, expected.relics.get(id) ?? counter]));
  const top = expected.draw
    .slice(expected.draw.length - expected.knownDraws)
    .flatMap(({ ref }) => fight.draw.filter((card) => card.ref === ref));
  fight.draw = [...fight.draw.filter((card) => !top.includes(card)), ...top];
  fight.knownDraws = top.length;
}
