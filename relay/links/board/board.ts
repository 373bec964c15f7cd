// A fight as a mod shows it when it reads the game's screen: block and Osty in plain view, costs and attacks with every
// modifier applied, and no id for a single card. A link fills this in, and the tracker makes a fight of it.
import type { Card } from "../../game/index.ts";

/** The id of a pile's card that the mod names only in words that the link has not yet met in a hand. */
export const UNSEEN = "UNSEEN_CARD";

export interface ShownCard {
  id: string;
  upgraded: boolean;
  /** What copies have in common in every pile, if their id may be `UNSEEN`. */
  name?: string;
  /** The game's words: Attack, Skill and so on; AnyEnemy, Self and so on. */
  type?: string;
  target?: string;
  /** Final. */
  cost?: number | "X";
  stars?: number | "X";
  /** Base: upgrades, growth and enchantments are in, and Strength, Dexterity, Weak and Vulnerable are not. */
  base?: Partial<Omit<CardNumbers, "cost" | "target">>;
  /** As displayed, for a mod that gives no numbers. Those are read only in the hand, and in English or Chinese. */
  text?: string;
  /** The game's verdict on a card in the hand. */
  playable?: boolean;
  keywords?: Pick<Card, "exhaust" | "ethereal" | "retain" | "sly" | "replay" | "bound">;
}

export interface ShownCreature {
  hp: number;
  maxHp: number;
  block: number;
  /** The game's ids. No amount means that the mod shows a counter in its place. */
  powers: readonly { id: string; amount: number | undefined; counter?: number }[];
}

export interface ShownEnemy extends ShownCreature {
  /** Lasts for the fight. */
  ref: string;
  id: string;
  /** The game's word for the type. Damage is final and per hit, and absent where it could not be read. */
  intents: readonly { type: string; damage?: number; hits?: number }[];
}

export interface Board {
  /** The same for all boards of one fight, and for no other. */
  fightId: string;
  character?: string;
  /** Of the hand, the potions and the enemies, in the game's language. */
  names?: readonly { id?: string; name?: string }[];
  turn: number;
  player: ShownCreature;
  energy: number;
  /** Final: powers such as Pyre are in. */
  maxEnergy: number;
  stars: number;
  relics: readonly { id: string; counter?: number | null }[];
  potions: readonly string[];
  /** Oldest first. Their numbers are final. */
  orbs: readonly { id: string; passive: number; evoke: number }[];
  orbSlots: number;
  osty?: { hp: number; maxHp: number };
  /** The fight keeps the order of the hand and of the enemies. The draw pile's is thrown away. */
  hand: readonly ShownCard[];
  draw: readonly ShownCard[];
  discard: readonly ShownCard[];
  exhaust: readonly ShownCard[];
  enemies: readonly ShownEnemy[];
  /** The game's own counts for this turn. */
  thisTurn?: { cards: number; attacks: number; skills: number; powers: number; exhausted: number; hpLost?: number };
}
