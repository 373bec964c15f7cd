// Notices play that goes round in a circle, as when each pick takes the last one back or a potion returns unused.
// Every step of it changes the state, so no link can tell.

import type { Decision, Fight, Run } from "../game/index.ts";
import type { SeenFight } from "../planner/seen.ts";

/** Between fights the same screen may rightly come many times, as with the lines of an Ancient's speech. */
const MOST_ROUNDS = { fight: 3, screen: 20 };

const standingOf = ({ player, enemies, hand, energy, stars, potions, orbs, ostyHp, draw }: Fight): unknown[] => [
  [player, ...enemies].map(({ hp, block, powers }) => [hp, block, powers]),
  [hand.map(({ id }) => id), energy, stars, potions, orbs, ostyHp, draw.length],
];

export class LoopDetector {
  /** The turn or the floor whose visits are being counted. */
  #span = "";
  readonly #visits = new Map<string, number>();

  /** Counts a visit to this state, with its decision if a screen is open. True once there have been too many. */
  repeatsInFight(fight: Fight & Partial<Pick<SeenFight, "id">>, decision?: Decision): boolean {
    // A screen's fight may be named otherwise than the one behind it.
    const span = decision ? this.#span : `${fight.id}/${fight.turn}`;
    return this.#visit(span, [standingOf(fight), decision]) > MOST_ROUNDS.fight;
  }

  /** The same for a screen between fights. */
  repeatsOnScreen({ floor, hp, gold, deck, relics, potions }: Run, decision: Decision): boolean {
    return this.#visit(`floor ${floor}`, [hp, gold, deck, relics, potions, decision]) > MOST_ROUNDS.screen;
  }

  forget(): void {
    this.#visits.clear();
  }

  #visit(span: string, state: unknown): number {
    if (span !== this.#span) this.forget();
    this.#span = span;
    const place = JSON.stringify(state);
    const visits = (this.#visits.get(place) ?? 0) + 1;
    this.#visits.set(place, visits);
    return visits;
  }
}
