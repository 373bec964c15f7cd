// Everything that can happen between fights, as plain data. A run's pending work is a list of these, never changed in place.
import type { CardType, Enchantment } from "../fight/card.ts";
import type { Room } from "../fight/state.ts";
import type { PotionRarity } from "../potion-pools.ts";
import type { Decision, DeckCard, Place } from "./run.ts";

/** The rarities that chance deals. */
export type Tier = PotionRarity;
export const TIERS: readonly Tier[] = ["common", "uncommon", "rare"];

/** Which of the deck's cards. */
export interface CardFilter {
  type?: CardType;
  basic?: boolean;
  tag?: "strike" | "defend";
  ids?: readonly string[];
  upgradable?: boolean;
  quest?: false;
  enchanted?: string;
  place?: number;
}

export type Change =
  /** `keeper` is a relic that holds the cards afterwards. */
  | { to: "remove"; keeper?: string }
  | { to: "upgrade" | "downgrade" | "copy" }
  /** With `keeps`, the new card has the old one's upgrade and enchantment. */
  | { to: "transform"; into?: string; upgraded?: boolean; keeps?: boolean }
  | { to: "enchant"; enchantment: Enchantment };

/** `upTo` is the player's choice, of as few as none. */
export type Picker = "choice" | "upTo" | "random" | "first" | "last" | "all";

/** How one random card comes about. */
export interface CardDraw {
  id?: string;
  /** The character's own, unless given. */
  pools?: readonly string[];
  rarity?: Tier;
  /** Whose odds of each rarity, with the rare offset. Otherwise a monster's, without it. */
  odds?: Room | "shop";
  type?: CardType;
  cost?: number;
  /** `sometimes` is by the act's odds. */
  upgraded?: "sometimes" | "always";
}

/** What a place on the merchant's rug is filled with. */
export type Shelf =
  { of: "card"; draw: CardDraw } | { of: "relic"; rarity?: "shop" } | { of: "potion" } | { of: "removal" };

export interface Ware {
  goods: Step;
  /** Before the relics' discounts. */
  price: number;
  shelf: Shelf;
}

/** What an event carries from one page to the next. */
export interface Visit {
  /** How many times the player has gone on. */
  times: number;
  /** The option that they took last. */
  last?: string;
  /** Places in the deck that it has named. */
  named?: readonly number[];
}

export type Outcome = "won" | "lost" | "stopped";

export type Step =
  | { do: "hp"; n: number }
  | { do: "heal"; percent: number }
  | { do: "maxHp"; n: number }
  /** With `most`, it is rolled from `n` up to that. */
  | { do: "gold"; n: number; most?: number }
  | { do: "slots"; n: number }
  /** With a full belt the player may swap. `even` ignores rarity. */
  | { do: "potion"; id?: string; rarity?: Tier; even?: boolean }
  /** Different potions, straight into the belt if they fit. */
  | { do: "procure"; n: number; id?: string }
  | { do: "losePotion"; id: string }
  | { do: "relic"; id?: string; rarity?: Tier; from?: "chest" | "shop"; wax?: boolean }
  | { do: "loseRelic"; id: string }
  /** The player has taken the option that this relic or card adds to a screen. */
  | { do: "use"; id: string }
  | { do: "someOf"; n: number; among: Steps }
  | { do: "card"; card: DeckCard; copy?: boolean }
  | { do: "randomCard"; draw: CardDraw }
  | { do: "change"; change: Change; n: number; by: Picker; only?: CardFilter; picked?: readonly number[] }
  | { do: "changeAt"; change: Change; places: readonly number[] }
  | { do: "cardReward"; draws: readonly CardDraw[]; cards?: readonly DeckCard[]; rerolled?: boolean }
  | { do: "takeCards"; draws: readonly CardDraw[]; min: number; max: number; cards?: readonly DeckCard[] }
  | { do: "bundles"; packs: readonly (readonly CardDraw[])[] }
  | { do: "offer"; rewards: Steps }
  | { do: "act"; act: number }
  | { do: "travel" }
  | { do: "enter"; place: Place }
  | { do: "chest" }
  | { do: "restSite"; used: readonly string[] }
  | { do: "sleep" }
  | { do: "merchant" }
  /** `sold` is a shelf that has just been emptied. A `fake` merchant gives no discount and has no more stock. */
  | { do: "shop"; wares: readonly Ware[]; sold?: Shelf; fake?: boolean }
  | { do: "pay"; price: number; shelf: Shelf }
  | { do: "event"; id: string }
  | { do: "page"; page: string; visit?: Visit }
  /** `win` joins the rewards or, with `prizeOnly`, happens in their place if no enemy escaped. */
  | { do: "fight"; encounter: string; win?: Steps; prizeOnly?: boolean; gold?: number }
  /**
   * What follows each answer: null for one in the real game that no table describes.
   * `again` puts the question afresh, after a potion has changed things.
   */
  | { do: "ask"; decision: Decision; answers: readonly (Steps | null)[]; leave?: Steps; again?: Step }
  | { do: "end"; outcome: Outcome };

export type Steps = readonly Step[];
export type StepOf<Kind extends Step["do"]> = Extract<Step, { do: Kind }>;

export const repeat = <T>(n: number, item: T): T[] => Array<T>(n).fill(item);

export const hp = (n: number): Step => ({ do: "hp", n });
export const heal = (percent: number): Step => ({ do: "heal", percent });
export const maxHp = (n: number): Step => ({ do: "maxHp", n });
export const gold = (n: number, most?: number): Step => ({ do: "gold", n, most });
export const slots = (n: number): Step => ({ do: "slots", n });
export const potion = (id?: string): Step => ({ do: "potion", id });
export const relic = (id?: string): Step => ({ do: "relic", id });
export const card = (id: string, upgraded = false): Step => ({ do: "card", card: { id, upgraded } });
export const randomCard = (draw: CardDraw): Step => ({ do: "randomCard", draw });
export const someOf = (n: number, among: Steps): Step => ({ do: "someOf", n, among });
export const offer = (...rewards: Steps): Step => ({ do: "offer", rewards });
export const page = (name: string, visit?: Visit): Step => ({ do: "page", page: name, visit });

export const cardReward = (draw: CardDraw): Step => ({ do: "cardReward", draws: repeat(3, draw) });
export const fightCards = (room: Room): Step => cardReward({ odds: room, upgraded: "sometimes" });
export const cardsOfRarity = (rarity: Tier, pools?: readonly string[]): Step =>
  cardReward({ rarity, pools, upgraded: "sometimes" });
export const takeCards = (min: number, max: number, draws: readonly CardDraw[]): Step => ({
  do: "takeCards",
  draws,
  min,
  max,
});

export const change = (how: Change, n: number, by: Picker = "choice", only?: CardFilter): Step => ({
  do: "change",
  change: how,
  n,
  by,
  only,
});
export const changeAll = (how: Change, only?: CardFilter): Step => change(how, 0, "all", only);
export const remove = (n: number, by?: Picker, only?: CardFilter): Step => change({ to: "remove" }, n, by, only);
export const upgrade = (n: number, by?: Picker, only?: CardFilter): Step => change({ to: "upgrade" }, n, by, only);
export const transform = (n: number, by?: Picker, only?: CardFilter): Step => change({ to: "transform" }, n, by, only);
export const enchanting = (id: string, amount = 1): Change => ({ to: "enchant", enchantment: { id, amount } });
export const enchant = (id: string, amount = 1, n = 1, by?: Picker, only?: CardFilter): Step =>
  change(enchanting(id, amount), n, by, only);

export const STRIKES: CardFilter = { basic: true, tag: "strike" };
export const DEFENDS: CardFilter = { basic: true, tag: "defend" };
export const COLORLESS: CardDraw = { pools: ["COLORLESS"] };

export const ask = (decision: Decision, answers: readonly (Steps | null)[], leave?: Steps, again?: Step): Steps => [
  { do: "ask", decision, answers, leave, again },
];
