// Follows a fight from board to board, and carries over what no board shows.
import {
  type Action,
  amountOf,
  copyFight,
  FIGHT_RELICS,
  type Fight,
  moveOf,
  power,
  withoutUpgrade,
  withUpgrade,
} from "../../game/index.ts";
import { type SeenFight, seenFight } from "../../planner/seen.ts";
import type { LinkListener } from "../link.ts";
import { type Board, showsBlock } from "./board.ts";
import { Copies } from "./copies.ts";
import { Doubts } from "./doubts.ts";
import { readBoard } from "./read.ts";
import { replayIntoTurn, replayMoves, replayTurnChange, replayTurnStart, seemsUnplayed } from "./reconstruct.ts";

/** The state to expect, the doubts that go with it, and the moves known to lie between it and the last board. */
interface Expectation {
  fight: Fight;
  doubts: Doubts;
  moves: readonly Action[];
}

/** For a fight with no earlier board. No plan counts on a relic that may be spent. */
function join(board: Board, seen: Fight): Expectation {
  const cardsPlayed = board.thisTurn?.cards;
  const [spent, discarded] = [board.energy < board.maxEnergy, board.turn === 1 && board.discard.length > 0];
  const looksPlayed = board.opensTurn ? spent && discarded : spent || discarded;
  const midTurn = cardsPlayed === undefined ? looksPlayed : cardsPlayed > 0;
  const late = midTurn || board.turn > 1;
  const start = copyFight(seen);
  start.relics = seen.relics.map((held) => {
    const { counts, dying } = FIGHT_RELICS.get(held.id) ?? {};
    return dying || (late && counts === "fight") ? { ...held, n: 1 } : held;
  });
  for (const enemy of start.enemies) {
    const defended = moveOf(enemy, enemy.history.at(-1) ?? "")?.block ?? 0;
    enemy.block = board.turn > 1 ? power(enemy, "PLATING") + amountOf(defended, start, enemy) : 0;
  }
  const replay = replayTurnStart(start);
  const { fight } = replay;
  fight.thisCombat.drawn += 5 * (board.turn - 1);
  fight.thisCombat.lightning = seen.orbs.filter(({ type }) => type === "LIGHTNING").length;
  // Which cards a relic or power played cannot be told from what is left.
  const playedItself = fight.thisTurn.cards > 0;
  const doubts = new Doubts(board, seen, late || playedItself, midTurn || playedItself);
  doubts.replayed(replay, board);
  return { fight, doubts, moves: [] };
}

function followTurn(before: Fight, doubts: Doubts, board: Board, seen: Fight, taken: Action | undefined): Expectation {
  const replay = replayMoves(before, seen, taken?.type === "play" ? taken : undefined);
  doubts.replayed(replay, board);
  doubts.movesMade(before, replay, seen, board);
  return { ...replay, doubts };
}

function followTurnChange(
  before: Fight,
  doubts: Doubts,
  board: Board,
  seen: Fight,
  taken: Action | undefined,
): Expectation {
  const play = taken?.type === "play" && !seemsUnplayed(before, taken, seen) ? taken : undefined;
  const opening = replayTurnChange(before, seen, play);
  doubts.turnPassed(before);
  const cardsPlayed = board.thisTurn?.cards;
  const untouched =
    board.opensTurn ??
    (cardsPlayed === undefined ? board.energy >= opening.fight.energy : cardsPlayed <= opening.fight.thisTurn.cards);
  const replay = untouched ? opening : replayIntoTurn(before, seen, opening.fight);
  doubts.replayed(replay, board);
  return { fight: replay.fight, doubts, moves: untouched && taken?.type === "endTurn" ? [taken] : [] };
}

function unpricedIn(board: Board, fight: Fight): number[] {
  return fight.hand.flatMap(({ ref, id, upgraded }, position) => {
    const { cost, base } = board.hand[position] ?? {};
    return (cost ?? base?.cost ?? board.usualNumbers?.get(withUpgrade(id, upgraded))?.cost) === undefined ? [ref] : [];
  });
}

export class BoardTracker {
  readonly #listener: Pick<LinkListener, "witnessed">;
  #last: { fight: SeenFight; doubts: Doubts } | undefined;
  #copies = new Copies();

  constructor(listener: Pick<LinkListener, "witnessed">) {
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
  observe(board: Board, taken?: Action): SeenFight {
    const turnsPassed = this.#last?.fight.id === board.fightId ? board.turn - this.#last.fight.turn : -1;
    const last = turnsPassed === 0 || turnsPassed === 1 ? this.#last : undefined;
    const before = last?.fight;
    // Not every mod counts an extra turn.
    const sameTurn = turnsPassed === 0 && taken?.type !== "endTurn";
    if (!before) this.#copies = new Copies();
    const gone = before?.hand.filter((_, at) => !sameTurn || (taken?.type === "play" && at === taken.card)) ?? [];
    const cards = this.#copies.number(
      board,
      before,
      gone.map(({ ref }) => ref),
    );

    const seen = readBoard(board, cards, before).fight;
    const {
      fight: expected,
      doubts,
      moves,
    } = last
      ? (sameTurn ? followTurn : followTurnChange)(last.fight, last.doubts, board, seen, taken)
      : join(board, seen);
    const { fight: state, alternatives, unsure } = doubts.weigh(board, cards, expected);
    const fight = seenFight(state, {
      ...{ id: board.fightId, alternatives, unsure, unpriced: unpricedIn(board, state) },
      names: new Map(board.names?.flatMap(({ id, name }) => (id && name ? [[id, withoutUpgrade(name)]] : []))),
    });
    this.#last = { fight, doubts };

    const [command, another] = moves;
    if (before && command && !another)
      this.#listener.witnessed({ before, command, after: fight, blockSeen: showsBlock(board) });
    return fight;
  }
}

/** For a board that is caught in the middle of a move, and so is kept from the fight's own tracker. */
export const readOnce = (board: Board): SeenFight => new BoardTracker({ witnessed() {} }).observe(board);
