// The seam between a mod and the rest of the relay. Nothing on this side knows a mod's field names.

import type { Observable } from "../../worker/api/run.ts";
import type { Action, Answer, Decision, Item, Play, Run } from "../game/index.ts";
import type { Cause } from "../planner/refusals.ts";
import type { RunAdvice } from "../planner/run/advice.ts";
import type { SeenFight } from "../planner/seen.ts";
import type { Selection } from "../planner/selection.ts";
import type { ShownPlan } from "./shown-plan.ts";
import type { Sighting } from "./sighting.ts";
import type { Texts } from "./texts.ts";

/** When several mods answer, the earliest is in command. */
export const LINK_IDS = ["spire-mentor", "sts2mcp", "communication-mod"] as const;
export type LinkId = (typeof LINK_IDS)[number];

export const LINK_CHOICES = ["auto", ...LINK_IDS] as const;
export type LinkChoice = (typeof LINK_CHOICES)[number];

/** What a link can do and observe. A face shows nothing else. */
export interface Traits {
  id: LinkId;
  name: string;
  /** A command is played at once, on the player's key, or only in answer to the game's next push. */
  control: "direct" | "key" | "push";
  /** What the player must do before a command of ours takes effect. */
  cue?: string;
  potions: boolean;
  /** Open screens arrive as a `Choice`. */
  choices: boolean;
  reads: readonly ("map" | "rewards" | "shop" | "deck")[];
  observes: readonly Observable[];
}

export interface LinkStatus {
  state: "waiting" | "connected" | "fault";
  /** For the player: what is so and, unless all is well, what to do. */
  text: string;
}

/** Where the game is, as far as the mod has said. `between` is anywhere in a run but a fight, and `over` its end. */
export type Whereabouts = "unreported" | "menu" | "fight" | "between" | "over";

/** Each Stop is a new object, so that a link can tell a second from the first. */
export interface Stop {
  why: string;
  /** The player pressed Stop. No agent can lift that, or move while it holds. */
  isPlayers?: boolean;
}

export type Ware = Item & { price: number };

/** Each part is as last seen, and absent once it is out of date. Unlike a `Decision`, it has what cannot be taken too. */
export interface Survey {
  run?: Run;
  rewards?: Item[];
  shop?: Ware[];
  /** The relics that an Ancient offers, from a link that has no `choices`. */
  gifts?: string[];
}

export interface Link {
  /** A link that can may read the game afresh. */
  survey(): Promise<Survey>;
  close(): Promise<void>;
}

export interface Reply<Move> {
  /** What the relay has been told to play. */
  move?: Move;
  /** Aborted if the move is taken back, as by Stop. Whatever part of it has not been sent by then never is. */
  withdrawn?: AbortSignal;
  /** To be called when `move` goes to the mod, and not if it never does. */
  sent?(): void;
  /** For a mod that plays on the player's key: to be called with the move, if any, that it has been left holding. */
  holds?(move: Move | undefined): void;
  /** What it would play, for a mod that leaves that to the player's key. Never something that lacks permission. */
  advised?: Move;
  /** A line for a mod that can show one. */
  note?: string;
  plan?: ShownPlan;
  /** For a screen between fights. A mod may draw it, but must not play it. */
  screen?: RunAdvice;
  /** The answer was kept back for a command, which did not come. */
  held?: boolean;
  /** The Stop that is in force, for a mod that would go on by itself. */
  stop?: Stop;
}

/** A moment at which the game can be answered, once. */
export interface Prompt<Move> {
  /** As far as the mod shows it: what it does not is 0 or empty. Absent while it shows no player. */
  run?: Run;
  /** For the faces alone, and gathered only when one asks. Absent for a mod that sends no text. */
  texts?(): Texts;
  /** How long the answer can be kept back for a command. A direct link needs none: its prompt stands until `signal` is aborted. */
  holdMs: number;
  /** Aborted when the game has moved on or stopped waiting. */
  signal: AbortSignal;
  /** Why the relay must not go on by itself here, as after a command that changed nothing. It can be told to. */
  stall?: string;
  /** Why the relay must not act here at all, as in co-op. */
  forbidden?: string;
  /** Why any advice on this state would be wrong. The planner is not asked. */
  noAdvice?: string;
  /** It comes later, once the planner has answered. With no `move`, the move is the player's. */
  answer(reply?: Reply<Move>): void;
}

/** A state of the fight in which a card can be played. */
export interface Opening extends Prompt<Action> {
  fight: SeenFight;
  /** Present while selection screens can be taken over at the price of this opening. It answers in its own way. */
  takeSelections?: () => void;
}

/** What the player's screen calls an option. Without a name, a face makes one from the option's ids. */
export interface Label {
  name?: string;
  description?: string;
}

/** What the game displays, in its language. Only faces read it, and no decision rests on it. */
export interface Labels {
  /** The mod's own word for a screen that is no `Decision`. */
  screen?: string;
  prompt?: string;
  /** The cards that have been picked, and so are no longer options. */
  picked?: string[];
  /** In the order of the decision's options. */
  options: Label[];
  /** The button that leaves the screen. */
  leave?: "skip" | "confirm" | "cancel" | "proceed" | "leave";
}

/** An open screen. It takes one answer; if it wants more, it comes again without what has been picked. */
export interface Choice extends Prompt<Answer> {
  /** Its options are those that the game would take. Absent on a screen that only the player can answer. */
  decision?: Decision;
  labels: Labels;
  /** Why the mod would not carry that answer out as given. The player can still make it in the game. */
  objection?(answer: Answer): string | undefined;
  /** The fight that it has opened in. Only whole-run autopilot answers a screen without one. */
  behind?: Pick<Selection, "fight" | "command">;
  /** By a held potion's id, the answer that throws it away to make room. It is no option, so the planner never gives it. */
  discards?: ReadonlyMap<string, number>;
}

/** One command, and the states on either side of it. */
export interface Transition {
  before: SeenFight;
  command: Action;
  after: SeenFight;
  /** The link shows block, and did not have to track it. */
  blockSeen?: boolean;
}

export interface Rejection {
  card: string;
  cause: Cause;
  /** The game's own word for it. */
  reason: string;
  turn: number | undefined;
  /** A newer state has already come, so the fight is not waiting. */
  overtaken: boolean;
}

/** What a link tells the relay. It is heard only while the link is in command, so `status` comes first. */
export interface LinkListener {
  /** May be repeated freely. Leaving `connected` ends the fight and the choice. */
  status(status: LinkStatus): void;
  /**
   * The game has been heard from. After `quietAfterMs` with nothing more, what it showed is in doubt. With no
   * `whereabouts`, it is where it was.
   */
  heard(quietAfterMs: number, whereabouts?: Whereabouts): void;
  /** One command has led from one state to the next, whoever gave it. */
  witnessed(transition: Transition): void;
  /** Replaces the opening or choice before it. */
  opened(opening: Opening): void;
  /** Likewise. Until its signal is aborted or an opening comes, no card is played and no turn ended. */
  offered(choice: Choice): void;
  fightOver(): void;
  rejected(rejection: Rejection): void;
  /** The play that a rejection was about. It can become known later than the rejection, or never. */
  refused(fight: SeenFight, play: Play, cause: Cause): void;
  /** For a mod that has handed its screens over and needs all the picks at once. Gives positions in `options`. */
  select(selection: Selection): Promise<number[]>;
  sighted(sighting: Sighting): void;
  /** Something that the player should know. `unsafe` means that commands may not do what we intend, and stops play. */
  problem(text: string, unsafe?: boolean): void;
}
