// A run in the simulator: what the player sees, beside what they do not. All of it is plain data.
import { type Dice, roll, shuffled } from "../chance.ts";
import type { EncounterPool } from "../encounters.ts";
import { hashText, mix } from "../hash.ts";
import type { Run } from "./run.ts";
import type { Outcome, Step, StepOf, Steps } from "./steps.ts";

/** Each kind of luck has its own, so two lines of play go on meeting the same rooms and fights after they have parted. */
const STREAMS = [
  "acts",
  "maps",
  "rooms",
  "encounters",
  "elites",
  "events",
  "gold",
  "cards",
  "relics",
  "potions",
  "shops",
  "picks",
] as const;
export type RunStream = (typeof STREAMS)[number];

/** In percent. Otherwise an unknown room is an event. */
export const UNKNOWN_ODDS = { monster: 10, treasure: 2, shop: 3 };
export type Surprise = keyof typeof UNKNOWN_ODDS;
export const LEAST_RARE_OFFSET = -5;

/** Lists outside `run` are never changed in place, and nor is the map. */
export interface RunState {
  run: Run;
  seed: number;
  dice: Record<RunStream, Dice>;
  /** The next comes first. Between calls it is a question or a fight, or the run has an outcome. */
  steps: Step[];
  outcome?: Outcome;
  /** Both in percentage points. */
  rareOffset: number;
  potionChance: number;
  shopRemovals: number;
  relicsSeen: readonly string[];
  eventsSeen: readonly string[];
  /** The act whose Ancients include the wandering one, or 0. */
  wanderersAct: number;
  /** The event in progress, or the last. */
  event?: string;
  inShop: boolean;

  // These start afresh each act.
  unknownOdds: Readonly<Record<Surprise, number>>;
  eventOrder: readonly string[];
  ordinaryFights: number;
  encountersLeft: Readonly<Partial<Record<EncounterPool, readonly string[]>>>;
  lastEncounter: Readonly<{ monster?: string; elite?: string }>;
}

/** What a step does. The steps that it gives come next, before any that were waiting. */
export type Rules = { [Kind in Exclude<Step["do"], "ask" | "fight">]: (state: RunState, step: StepOf<Kind>) => Steps };

export const ACT_START = {
  unknownOdds: UNKNOWN_ODDS,
  eventOrder: [],
  ordinaryFights: 0,
  encountersLeft: {},
  lastEncounter: {},
} satisfies Partial<RunState>;

const copyRun = (run: Run): Run => ({
  ...run,
  deck: run.deck.map((card) => ({ ...card })),
  relics: run.relics.map((relic) => ({ ...relic })),
  potions: [...run.potions],
  bosses: [...run.bosses],
});

function diceOf(seedOf: (stream: RunStream) => number): RunState["dice"] {
  const dice = {} as RunState["dice"];
  for (const stream of STREAMS) dice[stream] = { seed: seedOf(stream) };
  return dice;
}

/** On a copy of the run, with what is hidden as it is at the start. */
export function newState(run: Run, seed: number): RunState {
  const dice = diceOf((stream) => mix(seed, hashText(stream)));
  return {
    ...{ run: copyRun(run), seed, dice, steps: [], rareOffset: LEAST_RARE_OFFSET, potionChance: 40, shopRemovals: 0 },
    ...{ relicsSeen: run.relics.map(({ id }) => id), eventsSeen: [], inShop: false, ...ACT_START },
    wanderersAct: pick(dice.acts, [2, 2, 3, 0]),
  };
}

export const copyState = (state: RunState): RunState => ({
  ...state,
  run: copyRun(state.run),
  dice: diceOf((stream) => state.dice[stream].seed),
  steps: [...state.steps],
});

export const between = (dice: Dice, least: number, most: number): number => least + roll(dice, most - least + 1);
/** From 0 up to, but not including, 100. */
export const percent = (dice: Dice): number => roll(dice, 10_000) / 100;
export const pickSome = <T>(dice: Dice, items: readonly T[], n: number): T[] => shuffled(dice, items).slice(0, n);

export function pick<T>(dice: Dice, items: readonly T[]): T {
  if (items.length === 0) throw new Error("There is nothing to pick from.");
  return items[roll(dice, items.length)] as T;
}

export const pickWeighted = <T>(dice: Dice, items: readonly T[], weightOf: (item: T) => number): T =>
  pick(
    dice,
    items.flatMap((item) => Array<T>(weightOf(item)).fill(item)),
  );
