// The deck. Forks show it. Otherwise it is worked out from the last fight, and from the screens since.
import {
  type CardPurpose,
  CHARACTERS,
  type DeckCard,
  type Run,
  startingDeck,
  takeOut,
  without,
  withUpgrade,
} from "../../game/index.ts";
import { deckAmong } from "../between-fights.ts";
import { UNSEEN } from "../board/board.ts";
import type { Names } from "./names.ts";
import { deckCardOf } from "./screen.ts";
import { inFight, isPlayersMove, type PileCard, type State } from "./wire.ts";

const keyOf = ({ id, upgraded }: DeckCard): string => withUpgrade(id, upgraded);

export class Deck {
  readonly #names: Names;
  /** One fork leaves it out during a fight, so it is kept. */
  #shown: DeckCard[] | undefined;
  #inferred: DeckCard[] | undefined;
  /** All the cards of a fight's first turn. Later, powers have left the piles. */
  #dealt: { floor: number; cards: PileCard[] } | undefined;

  constructor(names: Names) {
    this.#names = names;
  }

  get known(): Pick<Run, "deck" | "deckInferred"> {
    const inferred = (this.#inferred ?? []).toSorted((a, b) => keyOf(a).localeCompare(keyOf(b), "en"));
    return { deck: this.#shown ?? inferred, deckInferred: !this.#shown };
  }

  forget(): void {
    this.#shown = this.#inferred = this.#dealt = undefined;
  }

  see(state: State): void {
    const { run, player } = state;
    const { character = "" } = this.#names;
    if (!run || !player) return;
    if (player.deck) this.#shown = player.deck.map(deckCardOf);
    if (run.floor <= 1 && !inFight(state) && Object.hasOwn(CHARACTERS, character))
      this.#inferred ??= startingDeck(character).map((id) => ({ id, upgraded: false }));

    const { hand, draw_pile, discard_pile, exhaust_pile } = player;
    if (hand && isPlayersMove(state) && state.battle?.round === 1 && this.#dealt?.floor !== run.floor)
      this.#dealt = { floor: run.floor, cards: [...hand, ...draw_pile, ...discard_pile, ...exhaust_pile] };
    // Each hand may tell the id behind another name.
    if (hand && this.#dealt?.floor === run.floor)
      this.#inferred = deckAmong(
        this.#dealt.cards.map(({ id, name }) => ({ ...this.#names.card(name), ...(id && { id }) })),
      );
  }

  /** A screen lists these as the deck's. With `anyUpgrade`, it would list a card whether upgraded or not. */
  includes(listed: readonly DeckCard[], anyUpgrade: boolean): void {
    const others = without(this.#inferred ?? [], listed, keyOf);
    for (const card of without(listed, this.#inferred ?? [], keyOf))
      if (!(anyUpgrade && takeOut(others, ({ id }) => id === card.id))) takeOut(others, ({ id }) => id === UNSEEN);
    this.#inferred = [...listed, ...others];
  }

  /** What a card is transformed into shows only in the next fight. */
  change(purpose: CardPurpose, cards: readonly DeckCard[]): void {
    if (!this.#inferred) return;
    if (["remove", "transform", "upgrade"].includes(purpose)) this.#inferred = without(this.#inferred, cards, keyOf);
    if (purpose === "upgrade") this.#inferred.push(...cards.map((card) => ({ ...card, upgraded: true })));
    if (purpose === "take") this.#inferred.push(...cards);
  }
}
