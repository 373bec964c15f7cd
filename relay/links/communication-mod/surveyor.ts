// What the pushes have shown of the run, the rewards and the shop. The mod cannot be asked.

import { allCards, type DeckCard, type Fight, type Item, type MapRoom, type Run, takeOut } from "../../game/index.ts";
import { deckAmong, itemOf, roomTypeOf } from "../between-fights.ts";
import type { Survey, Ware } from "../link.ts";
import type { RunFacts, Sighting } from "../sighting.ts";
import { EventPage, Inventory, Loot, MapRooms, RoomState } from "./wire.ts";

/** The mod never shows the Ascension, the floor or the bosses. */
const UNSEEN_RUN: Run = {
  ...{ character: "", ascension: 0, act: 1, floor: 0, hp: 0, maxHp: 0, gold: 0 },
  ...{ deck: [], relics: [], potions: [], potionSlots: 0, bosses: [] },
};

/** CardRemoval and MerchantCardRemovalEntry both give card_removal. */
const kindOf = (type: string): string =>
  type
    .replace(/^Merchant|Entry$/g, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "_")
    .toLowerCase();

function nodesIn(body: unknown): MapRoom[] | undefined {
  return MapRooms.parse(body).AllRooms?.map(({ Column_X: column, Row_Y: row, RoomType: type, NextTargets }) => ({
    ...{ column, row, type: roomTypeOf(type) },
    next: NextTargets.map((target) => target.TargetColumn_X),
  }));
}

function rewardsIn(body: unknown): Item[] | undefined {
  return Loot.parse(body).Rewards?.flatMap(({ Type, Amount: amount, PotionId, RelicId, Options }): Item[] =>
    Options?.length
      ? Options.map(({ CardId: id }) => itemOf("card", { id }))
      : [itemOf(kindOf(Type), { id: PotionId ?? RelicId, amount })],
  );
}

/** An entry that has been sold has no id. */
function stockIn({ Offerings }: RoomState): Ware[] | undefined {
  return Offerings?.AllEntries.flatMap(({ RawType = "Item", Id: id, Price: price = 0 }) =>
    id ? [{ ...itemOf(kindOf(RawType), { id }), price }] : [],
  );
}

/** A key is EVENT.pages.PAGE.options.NAME. An Ancient's first page has the gifts, each named after its relic. */
function giftsIn(body: unknown): string[] | undefined {
  const keys = EventPage.parse(body).Options?.map(({ Key }) => Key) ?? [];
  const gifts = keys.flatMap((key) => /\.pages\.INITIAL\.options\.(\w+)$(?<!LOCKED)/.exec(key)?.[1] ?? []);
  return gifts.length > 0 ? gifts : undefined;
}

export class Surveyor {
  #run = UNSEEN_RUN;
  #goods: Omit<Survey, "run"> = {};

  get survey(): Survey {
    return { run: this.#run, ...this.#goods };
  }

  /** For any push, and the sighting that was made of it. */
  observe(sighting: Sighting, body: unknown): void {
    if ("facts" in sighting) this.#note(sighting.facts);
    if (sighting.kind === "facts") {
      const { Deck, MaxPotionSlots: potionSlots = this.#run.potionSlots } = Inventory.parse(body);
      const deck = Deck?.map(({ CardId: id, IsUpgraded: upgraded = false }) => ({ id, upgraded }));
      this.#change({ potionSlots, ...(deck?.length ? { deck, deckInferred: false } : {}) });
    } else if (sighting.kind === "room") {
      const { kind, column, row } = sighting.room;
      this.#change({ at: column === undefined || row === undefined ? undefined : { column, row } });
      this.#goods = {
        shop: kind === "shop" ? stockIn(RoomState.parse(body)) : undefined,
        gifts: kind === "ancient" ? giftsIn(body) : undefined,
      };
      this.#reviseDeck(sighting.facts.deck, kind === "shop");
    } else if (sighting.kind === "loot") {
      this.#goods = { rewards: rewardsIn(body) };
      this.#change({ at: undefined, deckInferred: true });
    } else if (sighting.kind === "map") {
      // The first act's may be a new run's.
      this.#run = {
        ...(sighting.act === 1 ? UNSEEN_RUN : this.#run),
        act: sighting.act,
        map: nodesIn(body),
        at: undefined,
      };
      this.#goods = {};
    }
  }

  /** For a fight's first push, which does not say where on the map it is. Later turns have lost and gained cards. */
  fightBegan(fight: Fight): void {
    const { deck } = this.#run;
    this.#goods = {};
    this.#change({
      at: undefined,
      deck: fight.turn > 1 && deck.length > 0 ? deck : deckAmong(allCards(fight)),
      deckInferred: true,
    });
  }

  #change(parts: Partial<Run>): void {
    this.#run = { ...this.#run, ...parts };
  }

  #note(facts: RunFacts): void {
    const run = this.#run;
    const { character = run.character, hp = run.hp, maxHp = run.maxHp, gold = run.gold, potions = run.potions } = facts;
    this.#change({ character, hp, maxHp, gold, potions, relics: facts.relics?.map((id) => ({ id })) ?? run.relics });
  }

  /** A room lists the deck without its upgrades, so they are carried over. Only a shop shows them. */
  #reviseDeck(ids: readonly string[] | undefined, isShop: boolean): void {
    const { deck: earlier, deckInferred = true } = this.#run;
    // When a copy has gone, it was most likely a plain one.
    const left = earlier.toSorted((a, b) => +b.upgraded - +a.upgraded);
    const carried = (id: string): DeckCard => takeOut(left, (card) => card.id === id) ?? { id, upgraded: false };
    const deck = ids?.map(carried) ?? earlier;
    const isUnchanged = ids?.length === earlier.length && left.length === 0;
    this.#change({ deck, deckInferred: deckInferred || !isShop || !isUnchanged });
  }
}
