// Follows one fight from state to state.
import { randomUUID } from "node:crypto";
import { type Action, type Fight, hashText } from "../../game/index.ts";
import type { Selection } from "../../planner/selection.ts";
import { BoardTracker, glimpse } from "../board/tracker.ts";
import type { LinkListener } from "../link.ts";
import { boardOf } from "./board.ts";
import type { Names } from "./names.ts";
import type { Player, State } from "./wire.ts";

export class FollowedFight {
  /** The mod names no fight, and what is remembered of a turn must not hold for the same floor of another run. */
  readonly #id = randomUUID().slice(0, 8);
  readonly #listener: Pick<LinkListener, "revise">;
  readonly #names: Names;
  readonly #tracker: BoardTracker;
  readonly #history = new Set<number>();
  /** The last state in which a card could be played. */
  last: { state: State; mark: number; fight: Fight } | undefined;
  /** What the game has been seen to take from us since. */
  taken: Action | undefined;

  constructor(listener: Pick<LinkListener, "witnessed" | "revise">, names: Names) {
    this.#tracker = new BoardTracker(listener);
    this.#listener = listener;
    this.#names = names;
  }

  observe(state: State, player: Player): Fight {
    const { last, taken } = this;
    const board = boardOf(player, state.battle, this.#id, this.#names);
    const mark = hashText(JSON.stringify(board));
    const rewound = mark !== last?.mark && this.#history.has(mark);
    const extraTurn = taken?.type === "endTurn" && board.turn === last?.fight.turn;
    if (rewound || extraTurn) {
      this.#tracker.forget();
      this.#history.clear();
    }
    this.#history.add(mark);
    this.taken = undefined;
    this.last = { state, mark, fight: this.#tracker.observe(board, taken) };
    return this.last.fight;
  }

  /** What the planner needs to answer a screen. One can open before the first move, as for Gambling Chip. */
  behind({ battle }: State, player: Player): Pick<Selection, "fight" | "command"> {
    if (this.last) return { fight: this.last.fight, command: this.taken };
    return { fight: glimpse(boardOf(player, battle, this.#id, this.#names), this.#listener) };
  }
}
