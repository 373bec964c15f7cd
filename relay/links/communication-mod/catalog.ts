// Tells what it can of the piles' bare card names, from the catalog that comes only with a turn's first push.

import { newCard, type Pile, withUpgrade } from "../../game/index.ts";
import type { Board, ShownCard } from "../board/board.ts";
import type { CardNumbers } from "../board/live-card.ts";
import { powerId, TARGETS } from "../vocabulary.ts";
import type { CatalogRow, CombatState, WireCard } from "./wire.ts";

export const wireCards = ({ Piles }: CombatState): WireCard[] => [
  ...Piles.HandPile,
  ...Piles.DrawPile,
  ...Piles.DiscardPile,
  ...Piles.ExhaustPile,
];

function numbersIn(row: CatalogRow): CardNumbers {
  const cost = String(row.Cost ?? "")
    .trim()
    .toUpperCase();
  return {
    cost: cost === "X" ? "X" : /^\d{1,3}$/.test(cost) ? Number(cost) : undefined,
    target: TARGETS.get(row.TargetType ?? ""),
    damage: row.Damage,
    block: row.Block,
    cards: row.DrawsCards,
    energy: row.GivesEnergy,
    vulnerable: row.AppliesVulnerable,
    weak: row.AppliesWeak,
  };
}

/** Rows come in order of first appearance through the piles, which gives many upgrades away. By Card_ID. */
function upgradesByOrder(cards: readonly WireCard[], rows: readonly CatalogRow[]): Map<number, boolean> {
  const upgraded = new Map<number, boolean>();
  /** For each id that has shown only one state so far, that state. */
  const single = new Map<string, boolean>();
  const places = new Map(rows.map((row, place) => [row.CardId, place] as const).reverse());
  const met = new Set<string>();
  let next = 0;
  let repeats: WireCard[] = [];
  /** The rows passed over between two first appearances belong to repeats that came between them. */
  const settle = (passed: readonly CatalogRow[]): void => {
    for (const { Card_Name: id, Card_ID: ref } of repeats) {
      const state = single.get(id);
      if (state === undefined) continue;
      if (!passed.some((row) => row.CardId === id)) upgraded.set(ref, state);
      else if (repeats.filter((card) => card.Card_Name === id).length === 1) upgraded.set(ref, !state);
    }
    for (const row of passed) single.delete(row.CardId);
    repeats = [];
  };
  for (const card of cards) {
    const place = places.get(card.Card_Name);
    const row = rows[place ?? -1];
    if (met.has(card.Card_Name)) repeats.push(card);
    else if (row && place !== undefined) {
      settle(rows.slice(next, place));
      next = place + 1;
      met.add(row.CardId);
      single.set(row.CardId, row.IsUpgraded);
      upgraded.set(card.Card_ID, row.IsUpgraded);
    }
  }
  return upgraded;
}

const DEAREST_CONFUSED = 3;

/** By Card_ID. */
type Told = Map<number, Partial<ShownCard>>;

/** What one fight has shown of its cards. */
export class Catalog {
  /** By id and upgrade, the numbers first seen. A later row may be that of a copy that has grown. */
  readonly #usual = new Map<string, CardNumbers>();
  /** Upgrades known for sure, by Card_ID. */
  readonly #upgraded = new Map<number, boolean>();
  /** Cards outside the hand whose upgrade was shared out by guess. */
  #guessed = new Set<number>();
  /** Cards that have been drawn since a row last gave their cost, or that will be. */
  readonly #drawnUnpriced = new Set<number>();

  read(state: CombatState): Pick<Board, Pile | "usualNumbers"> {
    const { Piles, CardCatalog: rows } = state;
    const told = rows ? this.#readRows(state, rows) : this.#drawn(Piles.HandPile);
    this.#priceConfused(state, told);
    const shown = ({ Card_Name: id, Card_ID: serial }: WireCard): ShownCard => ({ id, serial, ...told.get(serial) });
    return {
      hand: Piles.HandPile.map(shown),
      draw: Piles.DrawPile.map(shown),
      discard: Piles.DiscardPile.map(shown),
      exhaust: Piles.ExhaustPile.map(shown),
      usualNumbers: this.#usual,
    };
  }

  /** Confused gives a drawn card a cost that may be in no row. The dearest is assumed, so that no play is refused. */
  #priceConfused({ Piles, Player }: CombatState, told: Told): void {
    if (!Player.Powers.some(({ PowerId }) => powerId(PowerId) === "CONFUSED")) return;
    for (const { Card_ID } of [...Piles.DrawPile, ...Piles.DiscardPile]) this.#drawnUnpriced.add(Card_ID);
    for (const { Card_ID: ref, Card_Name: id } of Piles.HandPile) {
      const known = told.get(ref);
      if (known?.base) this.#drawnUnpriced.delete(ref);
      else if ((known?.upgraded !== undefined || this.#drawnUnpriced.has(ref)) && newCard(id).cost !== "X")
        told.set(ref, { ...known, base: { cost: DEAREST_CONFUSED } });
    }
  }

  #readRows(state: CombatState, rows: readonly CatalogRow[]): Told {
    const byKind = new Map(rows.map((row) => [withUpgrade(row.CardId, row.IsUpgraded), row]));
    for (const [kind, row] of byKind) if (!this.#usual.has(kind)) this.#usual.set(kind, numbersIn(row));
    const hand = state.Piles.HandPile;
    for (const [ref, upgraded] of upgradesByOrder(hand, rows)) this.#upgraded.set(ref, upgraded);
    // Past the hand, cards are taken by their ids and never in the pile's order, which a player cannot see.
    const rest = wireCards(state)
      .slice(hand.length)
      .sort((a, b) => a.Card_ID - b.Card_ID);
    const upgrades = this.#shareOutUpgrades([...hand, ...rest], rows);
    this.#guessed = new Set(rest.flatMap(({ Card_ID: ref }) => (this.#upgraded.has(ref) ? [] : [ref])));

    const told: Told = new Map();
    for (const card of [...hand, ...rest]) {
      const upgraded = upgrades.has(card.Card_ID);
      const kind = withUpgrade(card.Card_Name, upgraded);
      const row = byKind.get(kind);
      // A row has the numbers of its first card alone, though copies of a status change together.
      const isStatus = row?.TargetType === "None";
      const isOwn = row && (isStatus || hand.includes(card) || row.TotalCount === 1);
      if (!isStatus) byKind.delete(kind);
      const upgradeGuessed = !this.#upgraded.has(card.Card_ID);
      told.set(card.Card_ID, { upgraded, upgradeGuessed, base: isOwn ? numbersIn(row) : undefined });
    }
    // Which copy is which is no secret, but the piles' order must not sway this state's plan, so it is learned last.
    for (const [ref, upgraded] of upgradesByOrder(wireCards(state), rows))
      if (!this.#upgraded.has(ref)) this.#upgraded.set(ref, upgraded);
    return told;
  }

  /** A card that has come to the hand with a guessed upgrade is plain, unless its upgrade has since become known. */
  #drawn(hand: readonly WireCard[]): Told {
    return new Map(
      hand
        .filter(({ Card_ID: ref }) => this.#guessed.delete(ref))
        .map(({ Card_ID: ref }) => [
          ref,
          { upgraded: this.#upgraded.get(ref) ?? false, upgradeGuessed: !this.#upgraded.has(ref) },
        ]),
    );
  }

  /** The Card_IDs to treat as upgraded. Where it stays open, the hand gets the plain copies, so no plan counts on more. */
  #shareOutUpgrades(cards: readonly WireCard[], rows: readonly CatalogRow[]): Set<number> {
    const upgrades = new Set<number>();
    const copies = new Map<string, number[]>();
    for (const { Card_Name: id, Card_ID: ref } of cards) copies.set(id, [...(copies.get(id) ?? []), ref]);
    const counts = new Map(rows.map((row) => [withUpgrade(row.CardId, row.IsUpgraded), row.TotalCount]));
    for (const [id, refs] of copies) {
      const total = counts.has(withUpgrade(id, false))
        ? (counts.get(withUpgrade(id, true)) ?? 0)
        : counts.has(withUpgrade(id, true))
          ? refs.length
          : 0;
      const known = refs.filter((ref) => this.#upgraded.get(ref) === true);
      let open = refs.filter((ref) => !this.#upgraded.has(ref));
      // Cards can be upgraded or downgraded in a fight, and then what was known of them no longer adds up.
      if (known.length > total) known.length = 0;
      if (known.length + open.length < total || (known.length === 0 && open.length === 0))
        open = refs.filter((ref) => !known.includes(ref));
      const missing = total - known.length;
      if (missing === 0 || missing === open.length) for (const ref of open) this.#upgraded.set(ref, missing > 0);
      for (const ref of [...known, ...(missing > 0 ? open.slice(-missing) : [])]) upgrades.add(ref);
    }
    return upgrades;
  }
}
