// What a fight's boards have left open so far, and the other states that it may therefore be in.
import {
  allCards,
  alter,
  type Card,
  changeCards,
  copyFight,
  counterOf,
  downgrade,
  type Enemy,
  FACING_LEFT,
  FIGHT_RELICS,
  type Fight,
  type Held,
  isKnown,
  listens,
  living,
  moveOf,
  ON,
  PILES,
  POWERS,
  power,
  relicCounter,
  rulesOf,
  setCounter,
  setRelic,
  traitsOf,
  unmarked,
  upgrade,
  without,
} from "../../game/index.ts";
import { powerId } from "../vocabulary.ts";
import { type Board, showsBlock, showsCopies } from "./board.ts";
import type { Numbered } from "./copies.ts";
import { counterparts } from "./enemies.ts";
import { nearest } from "./fitting.ts";
import { hasCardCounter, hidesAmount } from "./held.ts";
import { mayHaveDefended } from "./place.ts";
import { type Reading, readBoard } from "./read.ts";
import type { Replay } from "./reconstruct.ts";

/** Monsters' numbers change at no other. */
const ASCENSIONS = [0, 8, 9];
/** More than any card gets through. */
const MUCH = 500;
/** At this count a relic that acts on every so many is about to, and one that acts once is spent. */
const TELLING_COUNT = 9;
const TELLING_COUNTS: Readonly<Record<string, number>> = { METRONOME: 6 };

/** Changes an expected state, in place, to another that could be true. */
type Supposition = (expected: Fight) => void;

function raiseTally(tally: Record<string, number>, by: number): void {
  for (const name in tally) tally[name] = (tally[name] ?? 0) + by;
}

/** A count that runs over the turns is at its last step. */
function aboutToAct(fight: Fight, held: Held): Held {
  const { shows, roundStart, turnStart, turnOver } = POWERS.get(held.id) ?? {};
  if (!shows || roundStart || turnStart || turnOver) return held;
  return {
    ...held,
    counter: nearest(held.counter, (counter) => shows(fight, held.n, counter) === 1, 0) ?? held.counter,
  };
}

/** What may have happened before the first board. Whatever the board does show is laid over this again. */
function supposeMoreBefore(fight: Fight, board: Board): void {
  if (fight.character === "NECROBINDER" || fight.ostyHp > 0) fight.ostyHp = fight.ostyMaxHp += MUCH;
  fight.orbs = fight.orbs.map((orb) => ({ ...orb, charge: orb.charge && orb.charge + 1 }));
  const hidden = board.player.powers.filter(hidesAmount).map(({ id }) => powerId(id));
  fight.player.powers = fight.player.powers.map((held) => ({
    ...held,
    // An upgraded card may have given it.
    n: held.n + +(hidden.includes(held.id) && !traitsOf(held).debuff),
    counter: held.counter + +hasCardCounter(held),
  }));
  for (const creature of [fight.player, ...fight.enemies])
    creature.powers = creature.powers.map((held) => aboutToAct(fight, held));
  for (const enemy of fight.enemies) enemy.counter++;
  changeCards(fight, PILES, (card) =>
    alter(card, {
      downgraded: !card.upgraded,
      enchantment: card.enchantment && { ...card.enchantment, spent: !card.enchantment.spent },
    }),
  );
}

/** Block that is kept, or that a power gave as it ran out. Such a power may come from any card that has been played. */
function mayStartWithBlock(fight: Fight): boolean {
  const leavesPower = (card: Card): boolean =>
    Object.keys(card.gains ?? {}).length > 0 || rulesOf(card).after !== undefined;
  return (
    listens(fight, ON.keptBlock) ||
    allCards(fight).some(leavesPower) ||
    fight.relics.some(({ id }) => FIGHT_RELICS.get(id)?.hpLost)
  );
}

export class Doubts {
  /** The fight was joined after its start. */
  readonly #late: boolean;
  /** Plays may have been missed in this turn, or in any. */
  #turnTallyOpen: boolean;
  #combatTallyOpen: boolean;
  /** Something that may bear on anything happened in this turn, and was not seen. */
  #unsure: boolean;
  #relicsOpen: boolean;
  #facingOpen: boolean;
  #playersBlockOpen: boolean;
  /** By ref. */
  #blocksOpen: Set<string>;
  readonly #upgradesOpen = new Set<number>();
  /** Cards that may have been changed for good in some other way. */
  readonly #cardsOpen = new Set<number>();
  #otherMoves = new Map<string, { move: string | undefined; others: readonly string[] }>();
  #ascensions = ASCENSIONS;

  /** `midTurn` if cards have been played in the turn of the first board. */
  constructor(board: Board, seen: Fight, late: boolean, midTurn: boolean) {
    this.#late = this.#turnTallyOpen = this.#combatTallyOpen = late;
    this.#relicsOpen = this.#facingOpen = late;
    this.#playersBlockOpen = late && (midTurn || mayStartWithBlock(seen));
    this.#unsure = midTurn && !board.thisTurn;
    // One enemy may defend another.
    const defended = living(seen).some((enemy) => mayHaveDefended(seen, enemy) || listens(seen, ON.keptBlock, enemy));
    this.#blocksOpen = new Set(late && defended ? seen.enemies.map(({ ref }) => ref) : []);
  }

  /** The turn has changed since `before`, in which the enemies showed what they would do. */
  turnPassed(before: Fight): void {
    const mayDefend = (enemy: Enemy): boolean =>
      enemy.intents.some(({ type }) => type === "defend") &&
      (!moveOf(enemy) || enemy.damageScale !== 1 || Boolean(this.#otherMoves.get(enemy.ref)?.others.length));
    const stillOpen = (enemy: Enemy): boolean =>
      this.#blocksOpen.has(enemy.ref) && listens(before, ON.keptBlock, enemy);
    this.#blocksOpen = new Set(
      before.enemies.flatMap((enemy) => (mayDefend(enemy) || stillOpen(enemy) ? [enemy.ref] : [])),
    );
    this.#playersBlockOpen = (this.#playersBlockOpen || this.#unsure) && listens(before, ON.keptBlock);
    this.#turnTallyOpen = this.#unsure = false;
    this.#otherMoves.clear();
  }

  /** Notes what a replay had to guess at, or failed to explain. */
  replayed({ fight, misfit }: Replay, board: Board): void {
    const { untraced } = fight.context;
    const isUnsure = misfit > 0 || untraced.some(({ kind }) => kind !== "upgrade");
    if (isUnsure) this.#turnTallyOpen = this.#combatTallyOpen = true;
    this.#relicsOpen ||= misfit > 0;
    if (showsCopies(board)) return;
    this.#unsure ||= isUnsure;
    for (const { kind, options, picked } of untraced) {
      const now = allCards(fight).find(({ ref }) => ref === picked?.ref);
      const lasts = !picked || (now !== undefined && unmarked(now).key !== unmarked(picked).key);
      const open = kind === "upgrade" || now?.upgraded !== picked?.upgraded ? this.#upgradesOpen : this.#cardsOpen;
      if (lasts) for (const { ref } of options) open.add(ref);
    }
  }

  /** Learns from the moves between two boards of one turn, and corrects the hidden block in the replayed state. */
  movesMade(before: Fight, { fight: expected, moves }: Replay, seen: Fight, board: Board): void {
    if (moves.some((move) => move.type !== "endTurn" && move.target >= 0)) this.#facingOpen = false;
    if (showsBlock(board)) return;
    const isOpen = (card: Card): boolean =>
      !isKnown(card) || this.#upgradesOpen.has(card.ref) || this.#cardsOpen.has(card.ref);
    const played = without(before.hand, seen.hand, ({ ref }) => ref).filter(({ unplayable }) => !unplayable);
    this.#unsure ||= played.some(isOpen);
    const [earlier, guesses] = [counterparts(seen.enemies, before), counterparts(seen.enemies, expected)];
    seen.enemies.forEach(({ ref, hp }, position) => {
      const [was, guess] = [earlier[position], guesses[position]];
      if (!was || !guess) return;
      // An enemy's block shows only in how much HP our attacks took.
      if (hp < was.hp && guess.hitsThisTurn > was.hitsThisTurn) {
        if (guess.block < was.block) guess.block = 0;
        this.#blocksOpen.delete(ref);
      } else if (hp !== guess.hp || (expected.context.guessed && was.block > 0 && seen.enemies.length > 1))
        this.#blocksOpen.add(ref);
    });
  }

  /** The reading that fits the board best, and the others that fit as well. */
  weigh(board: Board, cards: Numbered, first: Fight): { fight: Fight; alternatives: Fight[]; unsure: boolean } {
    const supposing = (from: Fight, suppose: Supposition): Reading & { expected: Fight } => {
      const expected = copyFight(from);
      suppose(expected);
      return { ...readBoard(board, cards, expected), expected };
    };
    let best = supposing(first, () => {});
    const trials = (): ReturnType<typeof supposing>[] =>
      this.#testable(board, best.fight).map((suppose) => supposing(best.expected, suppose));
    let tried = trials();
    while (tried.some(({ surprises }) => surprises < best.surprises)) {
      best = tried.reduce((a, b) => (b.surprises < a.surprises ? b : a));
      tried = trials();
    }
    const fitting = tried.filter(({ surprises }) => surprises === best.surprises).map(({ fight }) => fight);
    this.#ascensions = this.#ascensions.filter((level) =>
      [best.fight, ...fitting].some(({ ascension }) => ascension === level),
    );

    const alternatives = [
      ...fitting,
      ...this.#untestable(board, best.fight).map((suppose) => supposing(best.expected, suppose).fight),
      ...this.#withUpgrades(board, best.fight),
      ...this.#withOtherMoves(best),
    ];
    // Costs that chance sets are in no table.
    const costsHidden = !showsCopies(board) && power(best.fight.player, "CONFUSED") > 0;
    const holdsOpenCard = best.fight.hand.some(({ ref }) => this.#cardsOpen.has(ref));
    return { fight: best.fight, alternatives, unsure: best.unsure || this.#unsure || costsHidden || holdsOpenCard };
  }

  /** What the numbers on the board may bear out or rule out. */
  #testable(board: Board, fight: Fight): Supposition[] {
    const suppositions: Supposition[] = [];
    for (const ascension of board.ascension === undefined ? this.#ascensions : [])
      if (ascension !== fight.ascension) suppositions.push((other) => Object.assign(other, { ascension }));
    for (const { id, counter } of board.relics) {
      const { counts, follows } = FIGHT_RELICS.get(id) ?? {};
      if (typeof counter === "number" || follows || !(counts === "run" || (counts && this.#relicsOpen))) continue;
      for (const count of [0, TELLING_COUNTS[id] ?? TELLING_COUNT])
        if (count !== relicCounter(fight, id)) suppositions.push((other) => setRelic(other, id, count));
    }
    if (
      // Final numbers tell the facing afresh, however well it has been followed.
      (this.#facingOpen || board.enemies.some(({ intents }) => intents.some(({ damage }) => damage))) &&
      board.player.powers.some(({ id, counter }) => powerId(id) === "SURROUNDED" && counter === undefined)
    ) {
      const turned = counterOf(fight.player, "SURROUNDED") === FACING_LEFT ? 0 : FACING_LEFT;
      suppositions.push((other) => setCounter(other.player, "SURROUNDED", turned));
    }
    return suppositions;
  }

  #untestable(board: Board, fight: Fight): Supposition[] {
    const suppositions: Supposition[] = [];
    if (this.#late) suppositions.push((other) => supposeMoreBefore(other, board));
    // With the guess itself, these cover all that happens on every third play.
    for (const more of this.#turnTallyOpen && board.thisTurn?.cards !== 0 ? [1, 2] : [])
      suppositions.push((other) => raiseTally(other.thisTurn, more));
    if (this.#combatTallyOpen) suppositions.push((other) => raiseTally(other.thisCombat, 1));
    // Which cards are Bound rests on the order in which they were drawn.
    if (power(fight.player, "CHAINS_OF_BINDING") && board.hand.some(({ keywords }) => !keywords))
      suppositions.push((other) => changeCards(other, ["hand"], (card) => alter(card, { bound: true })));
    const open = fight.enemies.filter(
      ({ ref }, at) => this.#blocksOpen.has(ref) && board.enemies[at] && board.enemies[at].block === undefined,
    );
    const blockOf =
      (block: number): Supposition =>
      (other) => {
        for (const enemy of counterparts(open, other)) if (enemy) enemy.block = block;
      };
    if (open.length > 0) suppositions.push(blockOf(MUCH));
    if (open.some(({ block }) => block > 0)) suppositions.push(blockOf(0));
    if (this.#playersBlockOpen && board.player.block === undefined)
      suppositions.push(({ player }) => Object.assign(player, { block: player.block + MUCH }));
    return suppositions;
  }

  #withUpgrades(board: Board, fight: Fight): Fight[] {
    fight.hand.forEach(({ ref }, position) => {
      const { upgraded, upgradeGuessed } = board.hand[position] ?? {};
      if (upgradeGuessed) this.#upgradesOpen.add(ref);
      else if (upgraded !== undefined) this.#upgradesOpen.delete(ref);
    });
    const regraded = (card: Card): Card => (card.upgraded ? downgrade(card) : upgrade(card));
    const hand = fight.hand.map((card) => (this.#upgradesOpen.has(card.ref) ? regraded(card) : card));
    return hand.some((card, position) => card !== fight.hand[position]) ? [copyFight({ ...fight, hand })] : [];
  }

  /** They are remembered for the turn, since later boards take the first guess for granted. */
  #withOtherMoves({ fight, otherMoves }: Reading): Fight[] {
    return fight.enemies.flatMap((enemy, position) => {
      const { ref, move } = enemy;
      const earlier = this.#otherMoves.get(ref);
      const others = earlier && earlier.move === move ? earlier.others : (otherMoves.get(ref) ?? []);
      this.#otherMoves.set(ref, { move, others });
      return others.map((other) =>
        copyFight({ ...fight, enemies: fight.enemies.with(position, { ...enemy, move: other }) }),
      );
    });
  }
}
