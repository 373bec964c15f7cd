// A fight as a mod shows it. A link fills in what its mod sends and leaves the rest out, and the tracker makes a fight
// of it.
import type { Card, Fight, Room } from "../../game/index.ts";
import type { CardNumbers } from "./live-card.ts";

/** The id of a pile's card that the mod names only in words that the link has not yet met in a hand. */
export const UNSEEN = "UNSEEN_CARD";

export interface ShownCard {
  id: string;
  /** Absent where the mod hides it. */
  upgraded?: boolean;
  /** Its `upgraded` is a guess. */
  upgradeGuessed?: boolean;
  /** The mod's own number for this copy, which lasts for the fight. */
  serial?: number;
  /** What copies have in common in every pile, if their id may be `UNSEEN`. */
  name?: string;
  /** The game's words: Attack, Skill and so on; AnyEnemy, Self and so on. */
  type?: string;
  target?: string;
  /** Final. */
  cost?: number | "X";
  stars?: number | "X";
  /** It costs nothing for this turn only. */
  free?: boolean;
  /** Upgrades and growth are in. Its enchantment, Strength, Dexterity, Weak and Vulnerable are not. */
  base?: CardNumbers;
  enchantment?: { id: string; amount: number };
  /** As displayed, for a mod that gives no numbers. Those are read only in the hand, and in English or Chinese. */
  text?: string;
  /** The game's verdict on a card in the hand. */
  playable?: boolean;
  keywords?: Pick<Card, "exhaust" | "ethereal" | "retain" | "turnRetain" | "sly" | "turnSly" | "replay" | "bound">;
}

/** It has an `amount`, a `displayed` number or both. For most powers the two are the same. */
export interface ShownPower {
  /** The game's. */
  id: string;
  amount?: number;
  displayed?: number;
  /** As its row counts. */
  counter?: number;
}

export interface ShownCreature {
  hp: number;
  maxHp: number;
  /** Absent where the mod hides it. */
  block?: number;
  powers: readonly ShownPower[];
}

/** An attack with neither number could not be read. */
export interface ShownIntent {
  /** The game's word. */
  type: string;
  /** Per hit: with every modifier, and with none. */
  damage?: number;
  base?: number;
  hits?: number;
}

export interface ShownEnemy extends ShownCreature {
  /** Lasts for the fight. */
  ref: string;
  id: string;
  intents: readonly ShownIntent[];
  /** The game's ids for its coming move, and for its earlier ones. */
  move?: string;
  history?: readonly string[];
}

export interface Board {
  /** The same for all boards of one fight, and for no other. */
  fightId: string;
  character?: string;
  ascension?: number;
  room?: Room;
  /** Of the hand, the potions and the enemies, in the game's language. */
  names?: readonly { id?: string; name?: string }[];
  turn: number;
  /** Whether this is surely the turn's first board, for a mod that says. */
  opensTurn?: boolean;
  player: ShownCreature;
  energy: number;
  maxEnergy: number;
  stars: number;
  gold?: number;
  relics: readonly { id: string; counter?: number | null }[];
  potions: readonly string[];
  potionSlots?: number;
  /** Oldest first. Their numbers are final. */
  orbs: readonly { id: string; passive?: number; evoke?: number }[];
  orbSlots: number;
  osty?: { hp: number; maxHp: number } | "hidden";
  /** The fight keeps the order of the hand and of the enemies. The draw pile's is thrown away. */
  hand: readonly ShownCard[];
  draw: readonly ShownCard[];
  discard: readonly ShownCard[];
  exhaust: readonly ShownCard[];
  /** By id and upgrade, for a mod that gives no copy's own: the numbers of a copy that nothing has changed. */
  usualNumbers?: ReadonlyMap<string, CardNumbers>;
  enemies: readonly ShownEnemy[];
  /** The game's own counts. */
  thisTurn?: Partial<Fight["thisTurn"]>;
  thisCombat?: Partial<Fight["thisCombat"]>;
  /** Whether the player has lost HP in this turn. */
  hurtThisTurn?: boolean;
}

/** Whether each copy of a card comes with its own cost and numbers. */
export const showsCopies = ({ usualNumbers }: Board): boolean => usualNumbers === undefined;

export const showsBlock = ({ player, enemies }: Board): boolean =>
  [player, ...enemies].every(({ block }) => block !== undefined);
