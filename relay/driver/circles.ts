// Notices play that goes round in a circle, as when each pick takes the last one back or a potion returns unused.
// Every step of it changes the state, so no link can tell.

import type { Decision, Fight } from "../game/index.ts";
import type { SeenFight } from "../planner/seen.ts";

const MOST_ROUNDS = 3;

const standingOf = ({ player, enemies, hand, energy, stars, potions, orbs, ostyHp, draw }: Fight): unknown[] => [
  [player, ...enemies].map(({ hp, block, powers }) => [hp, block, powers]),
  [hand.map(({ id }) => id), energy, stars, potions, orbs, ostyHp, draw.length],
];

export class Circles {
  #turn = "";
  readonly #visits = new Map<string, number>();

  /** Counts a visit to this state, with its decision if a screen is open. True once there have been too many. */
  closes(fight: Fight & Partial<Pick<SeenFight, "id">>, decision?: Decision): boolean {
    const turn = `${fight.id}/${fight.turn}`;
    // A screen's fight may be named otherwise than the one behind it.
    if (!decision && turn !== this.#turn) this.forget(turn);
    const place = JSON.stringify([standingOf(fight), decision]);
    const visits = (this.#visits.get(place) ?? 0) + 1;
    this.#visits.set(place, visits);
    return visits > MOST_ROUNDS;
  }

  forget(turn = ""): void {
    this.#turn = turn;
    this.#visits.clear();
  }
}
