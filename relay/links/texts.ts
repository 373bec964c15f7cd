// What the game displays about cards, powers, relics and potions. We ship none of it, so it is known only from a mod.

export interface Described {
  kind: "card" | "power" | "relic" | "potion";
  /** A card's has a + for an upgrade, and a power's has no _POWER ending. */
  id: string;
  text: string | undefined;
  /** For a card on offer. */
  cost?: number | "X";
  stars?: number | "X";
}

/** Each has an entry for every copy. */
export interface Texts {
  /** The hand, everyone's powers, the potions and the relics. */
  inPlay: Described[];
  /** What the open screen shows, whether or not it can be taken. */
  offered: Described[];
  /** The deck or, for a mod that shows none, a fight's piles. */
  deck: Described[];
}
