// Follows a fight from board to board, with the moves that the mod reports in between.

import type { Action } from "../../game/index.ts";
import type { SeenFight } from "../../planner/seen.ts";
import type { Selection } from "../../planner/selection.ts";
import { BoardTracker, readOnce } from "../board/tracker.ts";
import type { LinkListener } from "../link.ts";
import { boardOf, cardsPlayed } from "./board.ts";
import { actionIn } from "./moves.ts";
import type { Combat, Envelope, Report, Screen } from "./wire.ts";

const floorOf = ({ seed, floor }: Envelope): string => `${seed}/${floor}`;

export class Fights {
  readonly #listener: LinkListener;
  readonly #tracker: BoardTracker;
  #last: { fight: SeenFight; floor: string; played: number; position: string } | undefined;
  #reports: Report[] = [];
  /** Part of a fight's id, so that nothing chosen before a rewind is taken to hold after it. */
  #serial = 0;

  constructor(listener: LinkListener) {
    this.#listener = listener;
    this.#tracker = new BoardTracker(listener);
  }

  reported(report: Report): void {
    if (this.#last && (report.card ?? report.potion)) this.#reports.push(report);
  }

  /** It is over, or the next board will not follow from the last. */
  end(): void {
    this.#last = undefined;
    this.#reports = [];
    this.#serial++;
    this.#listener.fightOver();
  }

  /** `position` is equal for boards that are alike in every way. `advised` is our last answer's move. */
  observe(combat: Combat, envelope: Envelope, advised: Action | undefined): { fight: SeenFight; position: string } {
    const [floor, played, turn] = [floorOf(envelope), cardsPlayed(combat), combat.turn ?? combat.round];
    const last = this.#last;
    // Quitting to the menu restarts the fight, and nothing reports it.
    if (last && (floor !== last.floor || (turn - last.fight.turn || played - last.played) < 0)) this.end();
    const board = boardOf(`${floor}/${this.#serial}`, combat, envelope);
    const position = JSON.stringify(board);
    const reports = this.#reports.splice(0);
    // A play counts only once the board shows it.
    if (position === this.#last?.position) return this.#last;
    const taken = this.#taken(reports, turn, advised);
    const fight = this.#tracker.observe(board, taken);
    this.#last = { fight, floor, played, position };
    return this.#last;
  }

  /** The state that a selection was opened from, and the move that opened it. The mod reports that only afterwards. */
  behind(screen: Screen, envelope: Envelope, advised: Action | undefined): Pick<Selection, "fight" | "command"> {
    const { combat, source_model: id = "", source_upgraded: upgraded, source_target_index: target_index } = screen;
    if (!combat) return {};
    const before = this.#last?.floor === floorOf(envelope) ? this.#last.fight : undefined;
    const source = before?.potions.includes(id) ? { potion: { id } } : { card: { id, upgraded } };
    const command = before && actionIn(before, { ...source, target_index }, advised);
    if (command && this.#reports.length === 0) return { fight: before, command };
    return { fight: readOnce(boardOf(floorOf(envelope), combat, envelope)) };
  }

  #taken(reports: readonly Report[], turn: number, advised: Action | undefined): Action | undefined {
    const before = this.#last?.fight;
    // The mod does not report a turn that it has ended itself.
    if (!before || reports.length === 0) return before && turn > before.turn ? { type: "endTurn" } : undefined;
    // A card that another card plays is reported too, and first, so several reports say nothing sure of the order.
    const [only] = new Set(reports.map(({ card, potion }) => (card ?? potion)?.id)).size === 1 ? reports : [];
    return only && actionIn(before, only, only.action === "ai_play" ? advised : undefined);
  }
}
