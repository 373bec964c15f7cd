// What a link knows of the screens between fights. Each part is as last seen, and absent once it is out of date.

export interface MapNode {
  column: number;
  row: number;
  /** The game's word: Monster, Elite, Shop and so on. */
  type: string;
  /** The columns that it leads to in the next row. */
  next: number[];
}

export interface Offer {
  /** card, relic, potion, gold, card_removal and so on. */
  kind: string;
  id?: string;
  price?: number;
  /** Of gold. */
  amount?: number;
}

export interface Survey {
  map?: { nodes: MapNode[]; at?: { column: number; row: number }; boss?: string };
  rewards?: Offer[];
  shop?: Offer[];
  /** Card ids, with a + for an upgrade. `inferred` if the mod shows no deck and this is worked out from fights. */
  deck?: { cards: string[]; inferred: boolean };
}
