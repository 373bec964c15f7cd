// Works out what happened between two sightings of a fight, to keep track of what a link cannot see.
import {
  type Action,
  aimsOf,
  allCards,
  type Card,
  type Creature,
  type Drink,
  drink,
  drinks,
  endTurn,
  type Fight,
  type FightInPlay,
  inPlay,
  legalPlays,
  MONSTERS,
  ON,
  type Play,
  playCard,
  rarityOf,
  startTurn,
  traitsOf,
  triggerAll,
  without,
} from "../../game/index.ts";
import { AsSeen } from "./as-seen.ts";
import { counterparts } from "./enemies.ts";

/** Moves simulated, at most, to explain one change. */
const BUDGET = 150;
/** How many random outcomes are tried for each move. */
const THROWS = 6;

export interface Replay {
  fight: FightInPlay<AsSeen>;
  moves: Action[];
  /** How far it is from the state seen. */
  misfit: number;
}

const refsIn = (cards: readonly Card[]): Set<number> => new Set(cards.map((card) => card.ref));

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

function powersApart(guess: Creature, seen: Creature): number {
  // The amount behind a displayed count is not seen.
  const [ours = [], theirs = []] = [guess, seen].map(({ powers }) =>
    powers.map((held) => `${held.id} ${traitsOf(held).shows ? "" : held.n}`),
  );
  return Math.max(without(ours, theirs).length, without(theirs, ours).length);
}

/** How far a simulated state is from the one seen, in the numbers that every link shows. */
function distance(guess: Fight, seen: Fight): number {
  let total = 8 * Math.abs(guess.energy - seen.energy) + 4 * Math.abs(guess.stars - seen.stars);
  total += Math.abs(guess.player.hp - seen.player.hp) + powersApart(guess.player, seen.player);
  total += +(guess.exhaust.length !== seen.exhaust.length) + +(allCards(guess).length !== allCards(seen).length);
  const same = counterparts(seen.enemies, guess);
  for (const enemy of guess.enemies) {
    const now = seen.enemies[same.indexOf(enemy)];
    // A newcomer's HP is left to chance.
    const gap = now && now.ref !== enemy.ref ? enemy.maxHp - now.maxHp : 0;
    total += Math.min(3, Math.abs(enemy.hp - gap - (now?.hp ?? 0)) / 3) + (now?.hp ? powersApart(enemy, now) : 0);
  }
  return total;
}

/** The best of a few runs of `change` on a copy of the state, or the only one if nothing is left to chance. */
function bestThrow(
  from: Fight,
  context: AsSeen,
  change: (fight: Replay["fight"]) => void,
  misfitOf: (fight: Fight) => number,
): Omit<Replay, "moves"> & { throws: number } {
  let best: Omit<Replay, "moves"> | undefined;
  let throws = 0;
  // Chance may also have picked which monster was summoned.
  const mayDiffer = ({ context, enemies }: Replay["fight"]): boolean =>
    context.guessed || enemies.length > from.enemies.length;
  do {
    const fight = inPlay(from, context.withSeed(context.seed * THROWS + ++throws));
    change(fight);
    const misfit = misfitOf(fight);
    if (!best || misfit < best.misfit) best = { fight, misfit };
  } while (throws < THROWS && best.misfit > 0 && mayDiffer(best.fight));
  return { ...best, throws };
}

/**
 * The earlier fight, moved on by the plays and potions that best explain the one seen later in the same turn. `sent` is
 * tried first. The player may also have played by hand, and several moves may lie between two sightings.
 */
export function replayMoves(before: Fight, seen: Fight, sent: Play | undefined): Replay {
  const leftIn = leftovers(before, seen);
  function misfitOf(fight: Fight): number {
    const { cards, potions } = leftIn(fight);
    return distance(fight, seen) + 4 * (cards.length + potions.length);
  }
  const start: Replay = { fight: inPlay(before, new AsSeen(before, seen)), moves: [], misfit: misfitOf(before) };
  let best = start;
  let spent = 0;

  function attempt(from: Replay, move: Play | Drink): Replay {
    const make = (fight: FightInPlay): void => (move.type === "play" ? playCard(fight, move) : drink(fight, move));
    const { fight, misfit, throws } = bestThrow(from.fight, from.fight.context.withSeed(spent), make, misfitOf);
    spent += throws;
    const outcome = { fight, misfit, moves: [...from.moves, move] };
    if (misfit < best.misfit) best = outcome;
    return outcome;
  }

  function movesFrom(fight: Fight): (Play | Drink)[] {
    const { cards, potions } = leftIn(fight);
    const plays = cards
      .filter((card, at) => !card.unplayable && cards.findIndex(({ key }) => key === card.key) === at)
      .flatMap((card) =>
        aimsOf(fight, card).map((target): Play => ({ type: "play", card: fight.hand.indexOf(card), target })),
      );
    return [...drinks(fight).filter(({ potion }) => potions.includes(potion)), ...plays];
  }

  const queue = [start];
  if (sent) {
    const outcome = attempt(start, sent);
    // The card that we sent has left the hand: it was played, however oddly it worked.
    if (leftIn(before).cards.some((card) => card === before.hand[sent.card])) best = queue[0] = outcome;
  }
  while (queue.length > 0 && spent < BUDGET && best.misfit > 0) {
    const [from = start] = queue.sort((a, b) => a.misfit - b.misfit).splice(0, 1);
    for (const move of movesFrom(from.fight)) queue.push(attempt(from, move));
  }
  // A card that came back, or left a copy, seems not to have been played. Only a perfect fit shows that it was.
  const closest = best;
  const unnoticed =
    distance(closest.fight, seen) > 0 ? legalPlays(closest.fight).map((play) => attempt(closest, play)) : [];
  const found = unnoticed.find(({ fight }) => distance(fight, seen) === 0 && fight.hand.length === seen.hand.length);
  return found ? { ...found, misfit: 0 } : closest;
}

/** The earlier fight, moved on to the start of the next turn, by way of a last play if one is given. */
export function replayTurnChange(before: Fight, seen: Fight, play?: Play): Replay {
  function turn(fight: FightInPlay): void {
    if (play) playCard(fight, play);
    endTurn(fight);
    // The game has just shown that the fight goes on, whatever the rules made of it.
    if (fight.phase !== "player") fight.phase = "enemy";
    fight.player.hp ||= seen.player.hp;
    startTurn(fight);
  }
  const { fight, misfit } = bestThrow(before, new AsSeen(before, seen), turn, (guess) => distance(guess, seen));
  return { fight, misfit, moves: [...(play ? [play] : []), { type: "endTurn" }] };
}

/** For a turn whose `opening` was never sighted, so that cards may have been played in it already. */
export function replayIntoTurn(before: Fight, seen: Fight, opening: Fight): Replay {
  const [unplayed, present] = [refsIn([...seen.hand, ...seen.draw]), refsIn(allCards(seen))];
  const reshuffled = before.discard.some(({ ref }) => unplayed.has(ref));
  const [discarded, drawable] = [refsIn(seen.discard), refsIn(before.draw)];
  const played = allCards(before).filter(({ ref }) =>
    drawable.has(ref) ? !unplayed.has(ref) : reshuffled && (discarded.has(ref) || !present.has(ref)),
  );
  const playedRefs = refsIn(played);
  const outOfHand = (cards: readonly Card[]): Card[] => cards.filter(({ ref }) => !playedRefs.has(ref));
  const dealt: Fight = {
    ...opening,
    hand: [...played, ...seen.hand],
    draw: seen.draw,
    knownDraws: 0,
    discard: outOfHand(seen.discard),
    exhaust: outOfHand(seen.exhaust),
  };
  return replayMoves(dealt, seen, undefined);
}

/** For a play after which the next sighting is of a new turn: whether that turn is no better explained with it. */
export function seemsUnplayed(before: Fight, play: Play, seen: Fight): boolean {
  const played = inPlay(before, new AsSeen(before, seen));
  playCard(played, play);
  return !played.turnOver && replayTurnChange(before, seen).misfit <= replayTurnChange(before, seen, play).misfit;
}

/** What the start of this turn must have brought, for a fight with no earlier sighting. No enemy has a move in it. */
export function replayTurnStart(seen: Fight): Replay {
  // No deck holds a token, so those in a first hand are made anew.
  const dealt = seen.hand.filter(({ id }) => seen.turn > 1 || rarityOf(id) !== "token");
  const unseen = { hand: [], draw: dealt, knownDraws: 0, discard: [], exhaust: [] };
  const fight = inPlay({ ...seen, ...unseen, turn: seen.turn - 1, phase: "enemy" }, new AsSeen(seen, seen));
  // What the start did to them is already in the HP seen, and must not kill them now.
  for (const creature of [fight.player, ...fight.enemies]) creature.hp &&= creature.maxHp;
  if (fight.turn === 0) {
    fight.orbs = [];
    for (const enemy of fight.enemies) MONSTERS.get(enemy.id)?.arrives?.(fight, enemy);
    triggerAll(fight, ON.fightStart, undefined);
  }
  startTurn(fight);
  for (const enemy of fight.enemies)
    if (enemy.hp > 0) Object.assign(enemy, { move: undefined, history: [], intents: [] });
  return { fight, moves: [], misfit: 0 };
}
