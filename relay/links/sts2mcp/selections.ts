// Screens on which cards are picked and then confirmed.
import type { CardPurpose } from "../../game/index.ts";
import type { Deck } from "./deck.ts";
import { type Order, order } from "./orders.ts";
import { cardTitle, deckCardOf, exitIf, type Screen, screen } from "./screen.ts";
import { type Block, type Card, inFight, type State } from "./wire.ts";

type Grid = Block<"card_select">;
type Bounds = Pick<Grid, "prompt" | "can_confirm" | "min_select" | "max_select">;

const PURPOSES: ReadonlyMap<string | undefined, CardPurpose> = new Map([
  ["upgrade", "upgrade"],
  ["upgrade_select", "upgrade"],
  ["transform", "transform"],
  ["choose", "take"],
  ["enchant", "enchant"],
  ["NDeckEnchantSelectScreen", "enchant"],
]);

/** A removal differs from other uses of the plain deck screen only by its prompt. */
const REMOVAL = /\bremove\b|移除|删除/i;

function purposeOf({ screen_type, prompt = "" }: Grid, fighting: boolean): CardPurpose {
  const removes = screen_type === "select" && !fighting && REMOVAL.test(prompt);
  // Between fights, the simple grid lists cards that are not in the deck.
  const takes = screen_type === "simple_select" && !fighting;
  return PURPOSES.get(screen_type) ?? (removes ? "remove" : takes ? "take" : "unknown");
}

/**
 * Only forks give the bounds, and a pick too many takes an earlier one back. Without them, one pick is asked for at a
 * time and, once the screen can be confirmed, another only if the prompt seems to allow it.
 */
function picksWanted(picked: number, bounds: Bounds): { min: number; max: number } {
  const { prompt = "", can_confirm, min_select = 1, max_select } = bounds;
  const min = can_confirm ? 0 : Math.max(1, min_select - picked);
  if (max_select !== undefined) return { min, max: Math.max(min, max_select - picked) };
  const most = /any number|任意/i.test(prompt) ? Infinity : Number(/\d+/.exec(prompt)?.[0] ?? 1);
  return { min, max: Math.max(min, +(picked < most)) };
}

/** Whether the next pick is the last, if the screen can be confirmed after it. */
const endsWithNext = (picked: number, { can_confirm, max_select }: Bounds): boolean =>
  max_select === undefined ? !can_confirm : picked + 1 >= max_select;

export function handSelect(hand: Block<"hand_select">): Screen {
  const { mode, prompt, cards, selected_cards, can_confirm } = hand;
  const purpose = PURPOSES.get(mode) ?? "unknown";
  // A card picked for an upgrade is not listed as selected.
  const picked = purpose === "upgrade" ? Infinity : selected_cards.length;
  const next: Order["next"] = (now) =>
    endsWithNext(picked, hand) && now.hand_select?.can_confirm
      ? order({ action: "combat_confirm_selection" })
      : undefined;
  return screen(
    { kind: "cards", options: cards.map(deckCardOf), purpose, ...picksWanted(picked, hand) },
    cards.map((card) => ({
      ...card,
      order: order({ action: "combat_select_card", card_index: card.index }, { next }),
    })),
    exitIf(can_confirm, "confirm", "combat_confirm_selection"),
    { prompt, picked: selected_cards.flatMap(({ name }) => name ?? []) },
  );
}

export function bundleSelect({ prompt, bundles, preview_showing, can_confirm }: Block<"bundle_select">): Screen {
  const open = preview_showing ? [] : bundles;
  const next: Order["next"] = (now) =>
    now.bundle_select?.can_confirm ? order({ action: "confirm_bundle_selection" }) : undefined;
  return screen(
    { kind: "bundle", options: open.map(({ cards }) => cards.map(deckCardOf)) },
    open.map(({ index, cards }) => ({
      name: cards.map(cardTitle).join(", "),
      order: order({ action: "select_bundle", index }, { next }),
    })),
    exitIf(can_confirm, "confirm", "confirm_bundle_selection"),
    { prompt },
  );
}

/** The same grid is still open, with its picks. Going back from the preview clears them. */
function keepsPicks(was: Grid | undefined, is: Grid | undefined): boolean {
  if (!was || !is || (was.preview_showing && !is.preview_showing)) return false;
  const faceOf = ({ prompt, cards }: Grid): string => JSON.stringify([prompt, cards.map(({ id }) => id)]);
  return faceOf(was) === faceOf(is);
}

/** Follows a grid of cards, since most builds hide what is picked on it. */
export class Grids {
  readonly #deck: Deck;
  #grid: Grid | undefined;
  #toggled: number[] = [];
  /** What closing the grid does to the deck, unless it is cancelled. */
  #change: (() => void) | undefined;

  constructor(deck: Deck) {
    this.#deck = deck;
  }

  see(state: State | undefined): void {
    const grid = state?.card_select;
    if (!keepsPicks(this.#grid, grid)) {
      if (state && !grid) this.#change?.();
      this.#toggled = [];
      this.#change = undefined;
    }
    this.#grid = grid;
    if (state && grid && !inFight(state) && purposeOf(grid, false) !== "take")
      this.#deck.includes(grid.cards.map(deckCardOf), grid.screen_type !== "upgrade");
  }

  screenOf(grid: Grid, fighting: boolean): Screen {
    const { screen_type, prompt, cards, preview_showing, can_confirm, can_cancel, can_skip } = grid;
    const purpose = purposeOf(grid, fighting);
    const picked = this.#pickedOn(grid);
    const wanted = can_skip ? { min: 0, max: 1 } : picksWanted(picked.length, grid);
    // In a fight the planner heeds `max`, which may be a guess that an agent can better.
    const isFull = preview_showing || (wanted.max === 0 && !fighting);
    const left = isFull ? [] : cards.filter((card) => !picked.includes(card));
    const changes = (all: readonly Card[]): void => {
      this.#change = fighting ? undefined : () => this.#deck.change(purpose, all.map(deckCardOf));
    };
    const next: Order["next"] = ({ card_select: now }) =>
      now?.can_confirm && this.#pickedOn(now).length > 0 && (now.preview_showing || endsWithNext(picked.length, grid))
        ? confirming(now)
        : undefined;
    const pick = (card: Card): Order =>
      order(
        { action: "select_card", index: card.index },
        {
          ...(screen_type !== "choose" && { unseen: card.selected === undefined, next }),
          note: () => {
            if (screen_type !== "choose") this.#toggled.push(card.index);
            changes([...picked, card]);
          },
        },
      );
    return screen(
      { kind: "cards", options: left.map(deckCardOf), purpose, ...wanted, fromPile: fighting || undefined },
      left.map((card) => ({ ...card, order: pick(card) })),
      can_confirm
        ? { button: "confirm", order: confirming(grid) }
        : exitIf(can_skip || can_cancel, can_skip ? "skip" : "cancel", "cancel_selection", { note: () => changes([]) }),
      { prompt, picked: picked.map(cardTitle) },
    );
  }

  #pickedOn({ cards }: Grid): Card[] {
    return cards.filter(({ index, selected }) => selected ?? this.#toggled.includes(index));
  }
}

/** Confirming fewer picks than the most opens the preview, which has a button of its own. */
const confirming = ({ preview_showing }: Grid): Order =>
  order(
    { action: "confirm_selection" },
    {
      next: ({ card_select: now }) =>
        !preview_showing && now?.preview_showing && now.can_confirm ? confirming(now) : undefined,
    },
  );
