// Turns the piles' bare card names into cards, from the catalog that comes only with a turn's first push.
import { alter, type Card, type CardNumbers, type Target } from "../../combat/card.ts";
import { newCard } from "../../combat/cards/index.ts";
import type { CatalogRow, CombatState, WireCard } from "./wire.ts";

export const TARGETS: ReadonlyMap<string, Target> = new Map([
  ["AnyEnemy", "enemy"],
  ["AllEnemies", "all"],
  ["RandomEnemy", "random"],
  ["Self", "self"],
  ["AnyAlly", "ally"],
  ["None", "none"],
  ["AllAllies", "self"],
  ["AnyPlayer", "self"],
  ["Osty", "self"],
  ["TargetedNoCreature", "self"],
]);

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

const rowKey = (id: string, upgraded: boolean): string => `${id}${upgraded ? "+" : ""}`;

/** What one fight has shown of its cards. */
export class Catalog {
  /** The live numbers last seen, by id and upgrade. */
  #rows = new Map<string, Card>();
  /** Upgrades known for sure, by Card_ID. */
  #upgraded = new Map<number, boolean>();

  /** A card that the catalog may not list, such as one created this turn. */
  card({ Card_Name: id, Card_ID: ref }: WireCard, upgraded = false): Card {
    return { ...(this.#rows.get(rowKey(id, upgraded)) ?? newCard(id, upgraded)), ref };
  }

  /** Every card of a push that has a catalog, by Card_ID. `expected` is what the forward model made of them. */
  read(
    { Piles: piles }: CombatState,
    rows: readonly CatalogRow[],
    expected: ReadonlyMap<number, Card>,
  ): Map<number, Card> {
    for (const row of rows) this.#rows.set(rowKey(row.CardId, row.IsUpgraded), cardOf(row));
    this.#learnFromHand(piles.HandPile, rows);
    // Past the hand, cards are taken by their ids and never in the pile's order, which a player cannot see.
    const rest = [...piles.DrawPile, ...piles.DiscardPile, ...piles.ExhaustPile].sort((a, b) => a.Card_ID - b.Card_ID);
    const upgrades = this.#shareOutUpgrades([...piles.HandPile, ...rest], rows);

    const cards = new Map<number, Card>();
    const firsts = new Map<string, Card | undefined>();
    for (const wire of [...piles.HandPile, ...rest]) {
      const upgraded = upgrades.has(wire.Card_ID);
      const own = expected.get(wire.Card_ID);
      const key = rowKey(wire.Card_Name, upgraded);
      if (!firsts.has(key)) firsts.set(key, own);
      // A row shows only its first card, so a copy that has drifted from that one keeps its own numbers.
      const first = firsts.get(key);
      const drifted = own?.upgraded === upgraded && first?.upgraded === upgraded && own.key !== first.key;
      const live = this.card(wire, upgraded);
      cards.set(wire.Card_ID, drifted ? own : own?.replay ? alter(live, { replay: own.replay }) : live);
    }
    return cards;
  }

  /** Rows come in order of first appearance, starting with the hand, and that gives most of its upgrades away. */
  #learnFromHand(hand: readonly WireCard[], rows: readonly CatalogRow[]): void {
    const met = new Map<string, boolean[]>();
    let next = 0;
    hand.forEach(({ Card_Name: id, Card_ID: ref }, position) => {
      const states = met.get(id) ?? [];
      const [only] = states;
      if (only === undefined) {
        const place = rows.findIndex((row) => row.CardId === id);
        const row = rows[place];
        if (!row) return;
        // Rows passed over belong to second copies that came between.
        for (const skipped of rows.slice(next, place)) met.get(skipped.CardId)?.push(skipped.IsUpgraded);
        next = place + 1;
        met.set(id, [row.IsUpgraded]);
        this.#upgraded.set(ref, row.IsUpgraded);
      } else if (states.length === 1) {
        const upcoming = hand.findIndex((card, at) => at > position && !met.has(card.Card_Name));
        const between = rows.slice(
          next,
          rows.findIndex((row) => row.CardId === hand[upcoming]?.Card_Name),
        );
        if (upcoming < 0) return;
        const rivals = hand.slice(0, upcoming).filter((card) => card.Card_Name === id).length;
        if (!between.some((row) => row.CardId === id)) this.#upgraded.set(ref, only);
        else if (rivals === 2) this.#upgraded.set(ref, !only);
      }
    });
  }

  /** The Card_IDs to treat as upgraded. Where it stays open, the hand gets the plain copies, so no plan counts on more. */
  #shareOutUpgrades(cards: readonly WireCard[], rows: readonly CatalogRow[]): Set<number> {
    const upgrades = new Set<number>();
    const copies = new Map<string, number[]>();
    for (const { Card_Name: id, Card_ID: ref } of cards) copies.set(id, [...(copies.get(id) ?? []), ref]);
    const counts = new Map(rows.map((row) => [rowKey(row.CardId, row.IsUpgraded), row.TotalCount]));
    for (const [id, refs] of copies) {
      const total = counts.has(rowKey(id, false))
        ? (counts.get(rowKey(id, true)) ?? 0)
        : counts.has(rowKey(id, true))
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
