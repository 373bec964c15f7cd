// What the planner is asked, and what it answers. It is all plain data, since it crosses threads.

import { version } from "../../../package.json";
import {
  type Action,
  type Answer,
  CARD_IDS,
  type Decision,
  FIGHT_RELICS,
  hashText,
  MONSTERS,
  POTIONS,
  POWERS,
  type Run,
} from "../../game/index.ts";
import type { Choice } from "../../links/link.ts";
import type { ShownPlan } from "../../links/shown-plan.ts";
import type { PlanOptions } from "../../planner/plan.ts";
import type { Judgement } from "../../planner/review.ts";
import type { RunAdvice } from "../../planner/run/advice.ts";
import type { RunWishes } from "../../planner/run/advise.ts";
import type { SeenFight } from "../../planner/seen.ts";
import type { Selection } from "../../planner/selection.ts";

export type Question =
  | { kind: "turn"; fight: SeenFight }
  /** A screen that takes one pick at a time. */
  | { kind: "screen"; decision: Decision | undefined; behind: Choice["behind"]; run: Choice["run"] }
  /** One that takes all its picks at once. */
  | { kind: "selection"; selection: Selection }
  /** A screen of a past run. It has no bearing on the next question. */
  | { kind: "review"; run: Run; decision: Decision }
  /** Nor has a screen that no mod is showing. */
  | { kind: "aside"; run: Run; decision: Decision };

export type Settings = Omit<PlanOptions, "previous" | "cancelled"> &
  Pick<RunWishes, "buysPotions" | "popularityWeight">;

export type Move = Action | Answer;

/** Empty where the planner has no opinion. */
export interface Advice {
  move?: Move;
  /** For a turn. */
  plan?: ShownPlan;
  /** For a screen between fights. */
  screen?: RunAdvice;
  /** For a selection: positions in its options. */
  picks?: number[];
  /** For a review. */
  judgement?: Judgement;
}

export interface Planner {
  /** Gets ready, so that the first question does not wait for that. */
  start(): void;
  /** Gives undefined if the planner has failed. Once `signal` is aborted, what it gives is to be thrown away. */
  ask(question: Question, settings: Settings, signal?: AbortSignal): Promise<Advice | undefined>;
  close(): Promise<void>;
}

/** A question on its way to the thread. `cancelled` is shared memory, and its one number is 1 once that is so. */
export interface Job {
  question: Question;
  settings: Settings;
  cancelled: Int32Array;
}

/** Both threads must be of one version, and have the same tables: a state names rows by their places in them. */
export const buildHash = (): number =>
  hashText([version, CARD_IDS, ...[POTIONS, POWERS, FIGHT_RELICS, MONSTERS].map((table) => [...table.keys()])].join());
