// Follows one fight from state to state.
import { randomUUID } from "node:crypto";
import { type Action, hashText } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import type { Selection } from "../../planner/selection.ts";
import { BoardTracker, readOnce } from "../board/tracker.ts";
import type { LinkListener } from "../link.ts";
import { boardOf } from "./board.ts";
import type { Names } from "./names.ts";
import type { Player, State } from "./wire.ts";

export class FollowedFight {
  /** The mod names no fight, and what is remembered of a turn must not hold for the same floor of another run. */
  readonly #id = randomUUID().slice(0, 8);
  readonly #names: Names;
  readonly #tracker: BoardTracker;
  readonly #history = new Set<number>();
  /** The last state in which a card could be played. */
  last: { state: State; mark: number; fight: SeenFight } | undefined;
  /** What the game has been seen to take from us since. */
  taken: Action | undefined;

  constructor(listener: Pick<LinkListener, "witnessed">, names: Names) {
    this.#tracker = new BoardTracker(listener);
    this.#names = names;
  }

  observe(state: State, player: Player): SeenFight {
    const { last, taken } = this;
    const board = boardOf(state, player, this.#id, this.#names);
    const mark = hashText(JSON.stringify(board));
    const changed = mark !== last?.mark;
    if (changed && this.#history.has(mark)) {
      this.#tracker.forget();
      this.#history.clear();
    }
    this.#history.add(mark);
    this.taken = undefined;
    this.last = { state, mark, fight: this.#tracker.observe(board, changed ? taken : undefined) };
    return this.last.fight;
  }

  /** What the planner needs to answer a screen. One can open before the first move, as for Gambling Chip. */
  behind(state: State, player: Player): Pick<Selection, "fight" | "command"> {
    if (this.last) return { fight: this.last.fight, command: this.taken };
    return { fight: readOnce(boardOf(state, player, this.#id, this.#names)) };
  }
}
