// A run as the player sees it, and what the game can ask of them. Links, the simulator and the planner share these.
import type { Enchantment } from "../fight/card.ts";
import type { Purpose } from "../fight/context.ts";

export interface DeckCard {
  id: string;
  upgraded: boolean;
  enchantment?: Enchantment;
  /** What it has gained for good, as The Scythe does. */
  growth?: number;
  /** For a card that the player has designed, as its row reads it. */
  design?: string;
  /** What it keeps count of between fights, as Guilty does. */
  counter?: number;
}

export interface RunRelic {
  id: string;
  /** Absent where a link does not show it. */
  counter?: number;
  wax?: boolean;
  /** It no longer works. */
  melted?: boolean;
  /** What it does once in a run has been done. */
  spent?: boolean;
  /** Cards that it has taken from the deck. */
  cards?: readonly DeckCard[];
}

export type RoomType = "ancient" | "monster" | "elite" | "boss" | "unknown" | "shop" | "rest" | "treasure";

/** The Ancient's row is 0. */
export interface Place {
  column: number;
  row: number;
}

export interface MapRoom extends Place {
  type: RoomType;
  /** The columns that it leads to in the next row. */
  next: number[];
  /** By a relic, as Fur Coat does. */
  marked?: boolean;
}

export interface Run {
  character: string;
  ascension: number;
  /** From 1. */
  act: number;
  /** OVERGROWTH, UNDERDOCKS, HIVE or GLORY. */
  actId?: string;
  floor: number;
  hp: number;
  maxHp: number;
  gold: number;
  /** Empty while a link has not shown it. */
  deck: DeckCard[];
  /** A link has worked the deck out, since its mod does not show it. */
  deckInferred?: boolean;
  relics: RunRelic[];
  potions: string[];
  potionSlots: number;
  /** This act's, from its Ancient to its boss. */
  map?: MapRoom[];
  at?: Place;
  /** The encounters that end this act and are still to be fought. */
  bosses: string[];
}

/** Something to be had. A link leaves out what its mod does not show. */
export type Item =
  | { kind: "card"; card: DeckCard }
  | { kind: "relic"; id?: string }
  | { kind: "potion"; id?: string }
  | { kind: "gold"; amount?: number }
  /** Its cards are seen once it is claimed. */
  | { kind: "card_reward" }
  | { kind: "card_removal" };

export interface EventOption {
  id?: string;
  relic?: string;
  kills?: boolean;
  /** What it gains or costs, where the game rolls that beforehand. */
  gold?: number;
  /** The card, relic or potion of the player's that it names and takes. */
  takes?: Item;
}

/** What a selection of cards is for. `unknown` is for a link that cannot tell. */
export type CardPurpose = Purpose | "remove" | "enchant" | "copy" | "unknown";

/**
 * A screen. Its answer is a position in `options` or, where `canLeave` allows, leaving it. One that takes several
 * picks comes again without what has been picked.
 */
export type Decision = { canLeave: boolean } & (
  | { kind: "map"; options: (Place & { type: RoomType })[] }
  | { kind: "rewards"; options: Item[] }
  /** `others` are further answers, such as REROLL, at the positions after the cards. */
  | { kind: "card_reward"; options: DeckCard[]; others?: string[] }
  /** `min` and `max` count the picks still to be made. */
  | {
      kind: "cards";
      options: DeckCard[];
      purpose: CardPurpose;
      min: number;
      max: number;
      enchantment?: Enchantment;
      /** A link that cannot tell the purpose may know that, in a fight, the cards are not the hand's. */
      fromPile?: boolean;
    }
  | { kind: "bundle"; options: DeckCard[][] }
  | { kind: "relic" | "treasure"; options: { id?: string }[] }
  /** Each option gives up the potion that it names, for the one offered. */
  | { kind: "potion_swap"; options: string[]; offered?: string }
  | { kind: "shop"; options: (Item & { price: number })[] }
  /** HEAL, SMITH and so on. */
  | { kind: "rest"; options: string[] }
  /**
   * An option's id is the last part of the game's key for it. An Ancient's options have a `relic`. `times` counts how
   * often the page has led back to itself.
   */
  | { kind: "event"; event?: string; page?: string; times?: number; options: EventOption[] }
);

export type Answer = number | "leave";
