// Tells copies of a card apart from one board to the next, whether or not the mod numbers them.

import { type Fight, PILES, type Pile, takeOut, withoutUpgrade, withUpgrade } from "../../game/index.ts";
import type { Board, ShownCard } from "./board.ts";

export type Numbered = Record<Pile, { ref: number; shown: ShownCard }[]>;

/** Where a card that is new to a pile has most likely come from. */
const SOURCES: Record<Pile, readonly Pile[]> = {
  hand: ["draw", "discard", "exhaust"],
  discard: ["hand", "draw", "exhaust"],
  exhaust: ["hand", "draw", "discard"],
  draw: ["discard", "hand", "exhaust"],
};

function kindOf({ serial, enchantment, name, id, upgraded }: ShownCard): string {
  return serial === undefined ? `${enchantment?.id}/${name ?? withUpgrade(id, upgraded)}` : `${serial}/${id}`;
}

export class Copies {
  readonly #kinds = new Map<number, string>();
  #lastRef = 0;

  /** `gone` are the refs known to have left the hand, even if a like card is there now. */
  number(board: Board, before: Fight | undefined, gone: readonly number[]): Numbered {
    /** The earlier refs that are not yet placed, by pile and kind. */
    const free = new Map<string, number[]>();
    for (const pile of PILES) {
      for (const { ref } of before?.[pile] ?? []) {
        const key = `${pile}/${this.#kinds.get(ref)}`;
        free.get(key)?.push(ref) ?? free.set(key, [ref]);
      }
    }
    function take(pile: Pile, shown: ShownCard, fits: (ref: number) => boolean = () => true): number | undefined {
      return takeOut(free.get(`${pile}/${kindOf(shown)}`) ?? [], fits);
    }

    const shownIn = (pile: Pile): readonly ShownCard[] => (pile === "draw" ? unordered(board.draw) : board[pile]);
    const stayed = PILES.map((pile) =>
      shownIn(pile).map((shown) => ({ shown, ref: take(pile, shown, (ref) => !gone.includes(ref)) })),
    );
    const moved = PILES.map((pile, at) =>
      (stayed[at] ?? []).map(({ shown, ref }) => ({
        shown,
        ref: SOURCES[pile].reduce((found, source) => found ?? take(source, shown), ref),
      })),
    );
    const numbered = PILES.map((pile, at) => [
      pile,
      (moved[at] ?? []).map(({ shown, ref }) => {
        const found =
          ref ??
          // A card that left the hand is back in it only if no other pile has it.
          take(pile, shown) ??
          // It may have been upgraded where it lay.
          free.get(`${pile}/${withoutUpgrade(kindOf(shown))}`)?.shift() ??
          ++this.#lastRef;
        this.#kinds.set(found, kindOf(shown));
        return { shown, ref: found };
      }),
    ]);
    return Object.fromEntries(numbered) as Numbered;
  }
}

/** A mod may give the true draw order away. It stops here. */
const unordered = (cards: readonly ShownCard[]): ShownCard[] =>
  cards
    .map((shown) => ({ shown, text: JSON.stringify(shown) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ shown }) => shown);
