// What a table may say of a relic, or of a card, outside fights.
import type { Fight, Room } from "../fight/state.ts";
import type { DeckCard, MapRoom, RoomType, Run, RunRelic } from "./run.ts";
import type { RunState, Surprise } from "./state.ts";
import type { Steps } from "./steps.ts";

/** A relic, or a card of the deck. Its own hooks may change it. */
export type Holder = Omit<RunRelic, "wax" | "melted">;

/** What a row can answer with steps, and what it is told of each. */
export interface Happenings {
  pickup: undefined;
  /** Its rest option or its card reward option was taken. */
  used: undefined;
  /** `room` is what the place turned out to be. `offPath` is true if no path led there. */
  entered: { place: MapRoom; room: RoomType | "event"; offPath: boolean };
  cardAdded: { card: DeckCard; copy: boolean };
  goldGained: undefined;
  purchased: undefined;
  slept: undefined;
  fightWon: Room;
  /** Its steps join a fight's rewards. */
  drops: Room;
}

/** What a row can alter. */
export interface Values {
  goldGain: number;
  hpLoss: number;
  /** Not yet rounded. */
  price: number;
  /** As it would enter the deck. */
  newCard: DeckCard;
  rewardPools: readonly string[];
  rewardCards: readonly DeckCard[];
  fightRewards: { rewards: Steps; fight: Fight };
  chest: Steps;
  /** Whether the act's paths all meet at one chest. */
  hourglass: boolean;
  reachable: readonly MapRoom[];
  /** What an unknown room may be, other than an event. */
  surprises: readonly Surprise[];
  forcedEvent: string | undefined;
}

export type Trait = "forbidsPotions" | "assuresPotions" | "rerolls" | "restocks" | "takesAllStock" | "restsFreely";

export type Reaction<Subject> = Steps | ((state: RunState, held: Holder, subject: Subject) => Steps | false);
export type Reactions = { [Name in keyof Happenings]?: Reaction<Happenings[Name]> };
export type Modifiers = {
  [Name in keyof Values]?: (value: Values[Name], held: Holder, state: RunState) => Values[Name];
};

export interface RunRow extends Reactions, Modifiers, Partial<Record<Trait, true>> {
  /** Its counter when it is picked up. */
  starts?: number;
  restOption?: { id: string; when?: (run: Run, held: Holder) => boolean };
  /** Beside Skip. */
  cardRewardOption?: string;
  /** The percentage of max HP with which it saves the player from death, once. Its counter is then 1. */
  revives?: number;
}

export type RunRows = Readonly<Record<string, RunRow>>;

/** Moves the counter on, and is true each time that it reaches `period`. */
export function isEvery(period: number, held: Holder): boolean {
  held.counter = ((held.counter ?? 0) + 1) % period;
  return held.counter === 0;
}

/** Uses up one of the counter's charges, if there is one. */
export function spendCharge(held: Holder): boolean {
  if (!held.counter) return false;
  held.counter--;
  return true;
}

/** True the first time only. */
export function spend(held: Holder): boolean {
  const fresh = !held.spent;
  held.spent = true;
  return fresh;
}

export function setTo(held: Holder, counter: number): Steps {
  held.counter = counter;
  return [];
}
