// What is read from the game's saves. It is plain data about the local player, with no Steam id, no seed and nothing
// that lies ahead. Ids have no prefix (BASH, NEOW), and renamed ones are as our tables have them.
import type { DeckCard, RoomType, Run, RunRelic } from "../../game/index.ts";

export interface Offer {
  id: string;
  taken: boolean;
}

/** The order of what happened within a floor is lost. */
export interface Floor {
  /** Both from 1. The floor is counted from the foot of the Spire. */
  floor: number;
  act: number;
  /** As the map showed it. */
  type: RoomType;
  /** What it turned out to be. An event that began a fight is an event, with an `encounter`. */
  room: RoomType | "event";
  /** The event's id, or the Ancient's. */
  event?: string;
  encounter?: string;
  monsters: string[];
  turns: number;
  /** These three are on leaving it or, on a floor that was never left, the last that is known. */
  hp: number;
  maxHp: number;
  gold: number;
  damage: number;
  healed: number;
  goldGained: number;
  goldSpent: number;
  /** The Ancient's relics. A run that ended here may list only the one taken. */
  gifts: Offer[];
  /** Several rewards share this list, each with its pick first. In a shop it ends with the unsold stock. */
  cardOffers: { card: DeckCard; taken: boolean }[];
  /** These two hold every relic and potion gained, bought ones and gifts too. */
  relicOffers: Offer[];
  potionOffers: Offer[];
  /** Each option's id is the last part of the game's key for it. */
  eventChoices: { page: string; option: string }[];
  /** HEAL, SMITH and so on. */
  restChoices: string[];
  /** Picked and bought ones too. A card that a thief gave back is both gained and removed. */
  cardsGained: DeckCard[];
  cardsRemoved: DeckCard[];
  cardsTransformed: { from: DeckCard; to: DeckCard }[];
  /** These two name an id, and not a copy. */
  cardsUpgraded: string[];
  cardsDowngraded: string[];
  /** As they were afterwards. */
  cardsEnchanted: DeckCard[];
  relicsRemoved: string[];
  potionsUsed: string[];
  potionsDiscarded: string[];
  /** Its record is damaged, so it is as if nothing had happened on it. */
  isUnread?: true;
}

interface SavedRun {
  /** From `runKey`: the same in the current save, the finished file, their copies, and a mod that shows the seed. */
  key: string;
  /** In Unix seconds. */
  start: number;
  /** The time played. */
  seconds: number;
  /** standard, daily, custom, or whatever a newer game has. */
  mode: string;
  modifiers: string[];
  /** How many play it. */
  players: number;
  floors: Floor[];
  /** What could not be read, or may have been misread, as sentences for the player. */
  warnings: string[];
}

export interface FinishedRun extends SavedRun {
  /** The game's, at the run's end, such as v0.111.0. */
  version: string | undefined;
  character: string;
  ascension: number;
  /** In co-op, the file's place did not say which player is the local one, so this is the host's run. */
  isPlayerGuessed: boolean;
  outcome: "victory" | "death" | "abandoned";
  /** Only for a death. */
  killer: { kind: "encounter" | "event"; id: string } | undefined;
  /** Those that were reached, such as OVERGROWTH. */
  acts: string[];
  /** These four are as the run ended. */
  deck: DeckCard[];
  relics: RunRelic[];
  potions: string[];
  potionSlots: number;
}

/** Where the player was when the game last saved. They stay there, unseen, until they step onto the next room. */
export interface CurrentRoom {
  /** As the map shows it. What an unknown room became is in `floors` once it is finished or its fight is won. */
  type: RoomType;
  /**
   * `entered`: nothing has happened in it yet, not even an Ancient's healing, and it is not among `floors`. Otherwise
   * it is the last of them. At `fight_won` the rewards are still to be taken.
   */
  moment: "entered" | "fight_won" | "event_done";
  /** An Ancient's id, or MERCHANT. */
  npc?: string;
}

export interface CurrentSave extends SavedRun {
  /** In Unix seconds, by the clock of the machine that wrote it. */
  savedAt: number;
  run: Run;
  /** Absent before the first room. */
  room: CurrentRoom | undefined;
  /** The last boss is dead. */
  isWon: boolean;
  /** The run is already in this profile's history. Steam Cloud can bring such a save back. */
  isStale: boolean;
}
