// What the pushes have shown of the map, the rewards, the shop and the deck. The mod cannot be asked.

import { allCards, type Fight, isStatus, poolOf, takeOut, withoutUpgrade, withUpgrade } from "../../game/index.ts";
import type { Sighting } from "../sighting.ts";
import type { MapNode, Offer, Survey } from "../survey.ts";
import { Inventory, Loot, MapRooms, RoomState } from "./wire.ts";

/** CardRemoval and MerchantCardRemovalEntry both give card_removal. */
const kindOf = (type: string): string =>
  type
    .replace(/^Merchant|Entry$/g, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
    .toLowerCase();

function nodesIn(body: unknown): MapNode[] | undefined {
  return MapRooms.parse(body).AllRooms?.map(({ Column_X: column, Row_Y: row, RoomType: type, NextTargets }) => ({
    ...{ column, row, type },
    next: NextTargets.map((target) => target.TargetColumn_X),
  }));
}

function rewardsIn(body: unknown): Offer[] | undefined {
  return Loot.parse(body).Rewards?.flatMap(({ Type, Amount: amount, PotionId, RelicId, Options }): Offer[] =>
    Options?.length
      ? Options.map(({ CardId: id }) => ({ kind: "card", id }))
      : [{ kind: kindOf(Type), id: PotionId ?? RelicId, amount }],
  );
}

/** An entry that has been sold has no id. */
function stockIn({ Offerings }: RoomState): Offer[] | undefined {
  return Offerings?.AllEntries.flatMap(({ RawType = "Item", Id: id, Price: price }): Offer[] => {
    const kind = kindOf(RawType);
    return id ? [{ kind, id: kind === "card_removal" ? undefined : id, price }] : [];
  });
}

export class Surveyor {
  #nodes: MapNode[] | undefined;
  #here: Pick<Survey, "rewards" | "shop"> & { at?: { column: number; row: number } } = {};
  #deck: Survey["deck"];

  get survey(): Survey {
    const { at, ...offers } = this.#here;
    return { map: this.#nodes && { nodes: this.#nodes, at }, ...offers, deck: this.#deck };
  }

  /** For a push outside a fight, and the sighting that was made of it. */
  observe(sighting: Sighting, body: unknown): void {
    if (sighting.kind === "facts") {
      const cards = Inventory.parse(body).Deck?.map(({ CardId, IsUpgraded }) => withUpgrade(CardId, IsUpgraded));
      if (cards?.length) this.#deck = { cards, inferred: false };
    } else if (sighting.kind === "room") {
      const { kind, column, row } = sighting.room;
      const at = column === undefined || row === undefined ? undefined : { column, row };
      this.#here = { at, shop: kind === "shop" ? stockIn(RoomState.parse(body)) : undefined };
      this.#reviseDeck(sighting.facts.deck, kind === "shop");
    } else if (sighting.kind === "loot") {
      this.#here = { rewards: rewardsIn(body) };
      this.#reviseDeck(undefined, false);
    } else if (sighting.kind === "map") {
      [this.#nodes, this.#here] = [nodesIn(body), {}];
      // It may be a new run's.
      if (sighting.act === 1) this.#deck = undefined;
    }
  }

  /** For a fight's first push, which does not say where on the map it is. Later turns have lost and gained cards. */
  fightBegan(fight: Fight): void {
    this.#here = {};
    if (fight.turn > 1 && this.#deck) this.#reviseDeck(undefined, false);
    else {
      const own = allCards(fight).filter((card) => !isStatus(card) && poolOf(card.id) !== "TOKEN");
      this.#deck = { cards: own.map(({ id, upgraded }) => withUpgrade(id, upgraded)).sort(), inferred: true };
    }
  }

  /** A room lists the deck without its upgrades, so they are carried over. Only a shop shows them. */
  #reviseDeck(ids: readonly string[] | undefined, isShop: boolean): void {
    const { cards: earlier = [], inferred = true } = this.#deck ?? {};
    // When a copy has gone, it was most likely a plain one.
    const left = earlier.toSorted().reverse();
    const carried = (id: string): string => takeOut(left, (name) => withoutUpgrade(name) === id) ?? id;
    const cards = ids?.map(carried) ?? earlier;
    const isUnchanged = ids?.length === earlier.length && left.length === 0;
    if (cards.length > 0) this.#deck = { cards, inferred: inferred || !isShop || !isUnchanged };
  }
}
