// Makes a fight of each board, and carries over what no board shows: what has been played, and how cards have grown.

import {
  type Action,
  allCards,
  type Card,
  type Creature,
  type Fight,
  newCard,
  newEnemy,
  newFight,
  type Orb,
  PILES,
  power,
  RELICS,
  scale,
  setPower,
  takeOut,
  withoutUpgrade,
} from "../../game/index.ts";
import type { LinkListener } from "../link.ts";
import { orbTypeOf, powerId, powersOf } from "../vocabulary.ts";
import type { Board, ShownCard, ShownCreature } from "./board.ts";
import { Copies, type Numbered } from "./copies.ts";
import { carryOver, replayIntoTurn, replayMoves, replayTurnChange, replayTurnStart } from "./hindsight.ts";
import { baseCard, baseIntents, inHand, priced } from "./unfold.ts";

/** Amounts that no card of the same name gives. */
const USUAL_AMOUNTS: Readonly<Record<string, number>> = { SLOTH: 3 };

/** `amountOf` stands in where the mod shows a counter. It covers every instance of the power. */
function creatureOf({ hp, maxHp, block, powers }: ShownCreature, amountOf: (id: string) => number): Creature {
  const amounts = powers.map(({ id, amount }, at) => {
    const first = powers.findIndex((other) => other.id === id) === at;
    const name = powerId(id);
    const usual = (): number => USUAL_AMOUNTS[name] ?? scale(newCard(name).rules.gains?.[name] ?? 1, false);
    return { id, amount: amount ?? (first ? amountOf(name) || usual() : 0) };
  });
  return { hp: Math.max(0, hp), maxHp, block, powers: powersOf(amounts) };
}

const counterOf = (shown: ShownCreature | undefined, name: string): number | undefined =>
  shown?.powers.find(({ id }) => powerId(id) === name)?.counter;

/** Some counters tell exactly what would otherwise have to be worked out. */
function readCounters(fight: Fight, board: Board): void {
  fight.enemies.forEach((enemy, position) => {
    const [slow, shell] = ["SLOW", "HARDENED_SHELL"].map((name) => counterOf(board.enemies[position], name));
    if (slow !== undefined) fight.thisTurn.cards = Math.floor(slow / 10);
    if (shell === undefined) return;
    // It shows what is left. Until that is nothing, the HP lost so far gives the whole.
    const whole = shell > 0 && !fight.unsure ? shell + enemy.hpLostThisTurn : power(enemy, "HARDENED_SHELL");
    setPower(enemy, "HARDENED_SHELL", Math.max(whole, shell));
    enemy.hpLostThisTurn = Math.max(whole - shell, shell > 0 ? 0 : enemy.hpLostThisTurn);
  });
  fight.thisTurn.cards = counterOf(board.player, "SLOTH") ?? counterOf(board.player, "TENDER") ?? fight.thisTurn.cards;
}

function orbsOf({ orbs }: Board, focus: number): Orb[] {
  return orbs.flatMap(({ id, passive, evoke }) => {
    const type = orbTypeOf(id);
    const charge = type === "DARK" ? evoke : type === "GLASS" ? Math.max(0, passive - focus) : 0;
    return type ? [{ type, charge }] : [];
  });
}

/** The fight as the board shows it. What is left out of that is taken from `known`, an earlier or expected state. */
function fightOf(board: Board, cards: Numbered, known: Fight | undefined): Fight {
  const { fightId: id, turn, energy, maxEnergy, stars, potions, orbSlots, osty } = board;
  const tracked = new Map<number, Card>(known && allCards(known).map((card) => [card.ref, card]));
  const player = creatureOf(board.player, (name) => (known ? power(known.player, name) : 0));
  const fight = newFight({
    ...{ id, turn, player, energy, maxEnergy, stars, potions, orbSlots },
    names: new Map(board.names?.flatMap(({ id, name }) => (id && name ? [[id, withoutUpgrade(name)]] : []))),
    orbs: orbsOf(board, power(player, "FOCUS")),
    ostyHp: osty?.hp ?? 0,
    ostyMaxHp: osty?.hp ? osty.maxHp : 0,
    relics: new Map(board.relics.filter((relic) => RELICS.has(relic.id)).map((relic) => [relic.id, UNKNOWN_COUNTER])),
    enemies: board.enemies.map((shown) => {
      const earlier = known?.enemies.find(({ ref }) => ref === shown.ref);
      const amountOf = (name: string): number =>
        (earlier && power(earlier, name)) || (monster(shown.id)?.powers?.[name] ?? 0);
      const { hpLostThisTurn = 0, flinched = false } = earlier ?? {};
      return newEnemy({ ...creatureOf(shown, amountOf), ref: shown.ref, id: shown.id, hpLostThisTurn, flinched });
    }),
  });
  // The forward model adds these again. Radiance gives its energy in another way, and is not in the game's figure.
  fight.maxEnergy -= bonus(fight, "extraEnergy", undefined) - Math.sign(power(player, "RADIANCE"));
  for (const pile of PILES) {
    // A card made since the last board takes after the one that the forward model made.
    const made = known?.[pile].filter(({ ref }) => ref < 0) ?? [];
    const twinOf = ({ id }: ShownCard): Card | undefined => takeOut(made, (card) => card.id === id);
    fight[pile] = cards[pile].map(({ shown, ref }) => baseCard(shown, ref, tracked.get(ref) ?? twinOf(shown)));
  }
  fight.character = board.character ?? known?.character ?? characterOf(allCards(fight).map((card) => card.id));
  if (known) carryOver(fight, known);

  // The game's own counts outrank what was carried over.
  fight.thisTurn = { ...fight.thisTurn, ...board.thisTurn };
  const counted = board.relics.flatMap(({ id, counter }): [string, number][] =>
    typeof counter === "number" && fight.relics.has(id) ? [[id, counter]] : [],
  );
  fight.relics = new Map([...fight.relics, ...counted]);
  return fight;
}

/** Last, because final numbers depend on all the rest. */
function unfold(fight: Fight, board: Board, cards: Numbered, earlierThisTurn: Fight | undefined): void {
  for (const pile of PILES) {
    const shownBy = new Map(cards[pile].map(({ ref, shown }) => [ref, shown]));
    fight[pile] = fight[pile].map((card) => priced(fight, card, shownBy.get(card.ref) ?? card));
  }
  fight.hand = fight.hand.map((card, position) => inHand(fight, position, card, board.hand[position] ?? card));
  fight.enemies.forEach((enemy, position) => {
    const [shown, earlier] = [board.enemies[position], earlierThisTurn?.enemies.find(({ ref }) => ref === enemy.ref)];
    if (shown && enemy.hp > 0) enemy.intents = baseIntents(fight, enemy, shown, earlier);
  });
}

/** The fight's first hand and orbs came before any board. */
function joined(seen: Fight): Fight {
  const fight = replayTurnStart(seen);
  fight.thisCombat.drawn += seen.hand.length + 5 * (seen.turn - 1);
  fight.thisCombat.lightning = seen.orbs.filter(({ type }) => type === "LIGHTNING").length;
  return fight;
}

export class BoardTracker {
  readonly #listener: Pick<LinkListener, "witnessed" | "revise">;
  #last: Fight | undefined;
  #copies = new Copies();
  /** The turn was joined after plays that cannot be known. */
  #joinedLate = false;

  constructor(listener: Pick<LinkListener, "witnessed" | "revise">) {
    this.#listener = listener;
  }

  /** After a rewind or a restart of the game, when the next board does not follow from the last. */
  forget(): void {
    this.#last = undefined;
  }

  /**
   * For a settled board in the player's turn, with no screen open. `taken` is the action known to have been carried out
   * since the last one, by us or by the player, in that fight's positions.
   */
  observe(board: Board, taken?: Action): Fight {
    const before = this.#last?.id === board.fightId && this.#last.turn <= board.turn ? this.#last : undefined;
    const sameTurn = before?.turn === board.turn ? before : undefined;
    const play = taken?.type === "play" ? taken : undefined;
    if (!before) this.#copies = new Copies();
    const gone = (sameTurn ? sameTurn.hand.filter((_, at) => at === play?.card) : (before?.hand ?? [])).map(
      ({ ref }) => ref,
    );
    const cards = this.#copies.number(board, before, gone);

    const seen = fightOf(board, cards, before);
    const replayed = sameTurn && replayMoves(sameTurn, seen, play);
    const nextTurn = before?.turn === board.turn - 1 ? replayTurnChange(before, seen) : undefined;
    const untouched = board.thisTurn
      ? board.thisTurn.cards === 0
      : board.energy >= (nextTurn?.energy ?? board.maxEnergy);
    const expected =
      replayed?.fight ?? (before && nextTurn ? (untouched ? nextTurn : replayIntoTurn(before, seen)) : joined(seen));
    if (!sameTurn) this.#joinedLate = !nextTurn && !untouched && !board.thisTurn;

    const fight = fightOf(board, cards, expected);
    fight.unsure = this.#joinedLate;
    for (const enemy of fight.enemies) {
      const earlier = sameTurn?.enemies.find(({ ref }) => ref === enemy.ref);
      if (earlier) enemy.hpLostThisTurn = earlier.hpLostThisTurn + Math.max(0, earlier.hp - enemy.hp);
    }
    readCounters(fight, board);
    unfold(fight, board, cards, sameTurn);
    this.#last = fight;

    const [command, another] = replayed?.moves ?? (nextTurn && untouched && taken?.type === "endTurn" ? [taken] : []);
    if (before && command && !another) this.#listener.witnessed({ before, command, after: fight, blockSeen: true });
    this.#listener.revise(fight);
    return fight;
  }
}

/** For a board that is caught in the middle of a move, and so is kept from the fight's own tracker. */
export const glimpse = (board: Board, { revise }: Pick<LinkListener, "revise">): Fight =>
  new BoardTracker({ witnessed() {}, revise }).observe(board);
