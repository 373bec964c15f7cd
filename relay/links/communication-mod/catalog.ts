// Turns the piles' bare card names into cards, from the catalog that comes only with a turn's first push.

import { alter, type Card, newCard, withUpgrade } from "../../game/index.ts";
import { TARGETS } from "../vocabulary.ts";
import type { CatalogRow, CombatState, WireCard } from "./wire.ts";

function cardOf(row: CatalogRow): Card {
  const table = newCard(row.CardId, row.IsUpgraded);
  const cost = String(row.Cost ?? "")
    .trim()
    .toUpperCase();
  const live: CardNumbers = {
    cost: cost === "X" ? "X" : /^\d{1,3}$/.test(cost) ? Number(cost) : table.cost,
    // A target is ignored by cards that take none, so an unknown card with an unknown kind of target is given one.
    target: TARGETS.get(row.TargetType ?? "") ?? table.target,
    damage: row.Damage,
    block: row.Block,
    cards: row.DrawsCards,
    energy: row.GivesEnergy,
    vulnerable: row.AppliesVulnerable,
    weak: row.AppliesWeak,
  };
  return newCard(row.CardId, row.IsUpgraded, live);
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

/** What one fight has shown of its cards. */
export class Catalog {
  /** The live numbers last seen, by id and upgrade. */
  #rows = new Map<string, Card>();
  /** Upgrades known for sure, by Card_ID. */
  #upgraded = new Map<number, boolean>();
  /** Cards outside the hand whose upgrade was shared out by guess. */
  #guessed = new Set<number>();

  /** A card that the catalog may not list, such as one created this turn. */
  card({ Card_Name: id, Card_ID: ref }: WireCard, upgraded = false): Card {
    return { ...(this.#rows.get(withUpgrade(id, upgraded)) ?? newCard(id, upgraded)), ref };
  }

  /** Every card of a push that has a catalog, by Card_ID. `expected` is what the forward model made of them. */
  read(
    { Piles: piles }: CombatState,
    rows: readonly CatalogRow[],
    expected: ReadonlyMap<number, Card>,
  ): Map<number, Card> {
    for (const row of rows) this.#rows.set(withUpgrade(row.CardId, row.IsUpgraded), cardOf(row));
    for (const [ref, upgraded] of upgradesByOrder(piles.HandPile, rows)) this.#upgraded.set(ref, upgraded);
    // Past the hand, cards are taken by their ids and never in the pile's order, which a player cannot see.
    const rest = [...piles.DrawPile, ...piles.DiscardPile, ...piles.ExhaustPile].sort((a, b) => a.Card_ID - b.Card_ID);
    const upgrades = this.#shareOutUpgrades([...piles.HandPile, ...rest], rows);
    this.#guessed = new Set(rest.flatMap(({ Card_ID: ref }) => (this.#upgraded.has(ref) ? [] : [ref])));
    // Which copy is which is no secret, but the piles' order must not sway this state's plan, so it is learned last.
    const inOrder = [...piles.HandPile, ...piles.DrawPile, ...piles.DiscardPile, ...piles.ExhaustPile];
    for (const [ref, upgraded] of upgradesByOrder(inOrder, rows))
      if (!this.#upgraded.has(ref)) this.#upgraded.set(ref, upgraded);

    const cards = new Map<number, Card>();
    const firsts = new Map<string, Card | undefined>();
    for (const wire of [...piles.HandPile, ...rest]) {
      const upgraded = upgrades.has(wire.Card_ID);
      const own = expected.get(wire.Card_ID);
      const key = withUpgrade(wire.Card_Name, upgraded);
      if (!firsts.has(key)) firsts.set(key, own);
      // A row shows only its first card, so a copy that has drifted from that one keeps its own numbers.
      const first = firsts.get(key);
      const drifted =
        own?.upgraded === upgraded &&
        first?.upgraded === upgraded &&
        (own.damage !== first.damage || own.cost !== first.cost);
      const live = this.card(wire, upgraded);
      cards.set(
        wire.Card_ID,
        drifted ? own : own?.replay || own?.bound ? alter(live, { replay: own.replay, bound: own.bound }) : live,
      );
    }
    return cards;
  }

  /** A card that has come to the hand with a guessed upgrade is plain, unless its upgrade has since become known. */
  inHand(card: Card): Card {
    if (!this.#guessed.delete(card.ref)) return card;
    const upgraded = this.#upgraded.get(card.ref) ?? false;
    return upgraded === card.upgraded
      ? card
      : alter(this.card({ Card_Name: card.id, Card_ID: card.ref }, upgraded), { bound: card.bound });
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
