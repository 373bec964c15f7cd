// What relics and cards that act between fights bring in, found by climbing with them on the game's rules.

import { beforeFight } from "../../game/index.ts";
import {
  type Answer,
  answer,
  type Decision,
  decisionOf,
  encounterOf,
  finishFight,
  holders,
  LAST_ACT,
  newRun,
  RUN_RELICS,
  type Run,
  type RunRelic,
  type RunState,
  resumeRun,
} from "../../game/run/index.ts";
import { type Rates, ratesOf } from "./rates.ts";
import { bossFloor, firstFloor, type Stage, usualPath } from "./stage.ts";

/** Runs this many floors apart share a result. */
const FLOORS_ALIKE = 4;
/** The share of its worth that a gain has just before the last boss. */
const LATE_GAIN = 0.35;
const MOST_STEPS = 1000;

export function winFight(state: RunState, hp = state.run.hp): RunState {
  const fight = beforeFight({ ...state.run, hp }, encounterOf(state)?.room ?? "monster");
  return finishFight(state, { ...fight, phase: "won" });
}

/** In HP, when it is needed. */
export function healingOf(run: Run): { afterFight: number; rest: number } {
  const hurt = { ...run, hp: Math.ceil(0.51 * run.maxHp), at: undefined };
  const fought = winFight(resumeRun(hurt, 0, [{ do: "fight", encounter: "NIBBITS_WEAK" }]));
  const slept = resumeRun({ ...hurt, hp: 1 }, 0, [{ do: "sleep" }]);
  return { afterFight: fought.run.hp - hurt.hp, rest: slept.run.hp - 1 };
}

const wealthOf = ({ deck, relics, gold, hp, maxHp, potions }: Run, rates: Rates): number =>
  rates.upgrade * deck.reduce((sum, { upgraded, enchantment }) => sum + +upgraded + +!!enchantment, 0) +
  (rates.relic * relics.length - rates.removal * deck.length + rates.potion * potions.length) +
  (rates.gold * gold + rates.hp * hp + rates.maxHp * maxHp);

/** It takes all that is free, buys nothing, and uses the rest sites' options in turn. */
function plainAnswer(decision: Decision, floor: number, isCurious: boolean): Answer {
  if (decision.kind !== "rest") return decision.kind === "shop" || decision.kind === "potion_swap" ? "leave" : 0;
  const wanted = decision.options.indexOf(floor % 2 === 0 ? "HEAL" : "SMITH");
  return isCurious ? decision.options.length - 1 : Math.max(0, wanted);
}

function climb(start: Run, isCurious: boolean): number {
  let [state, gained] = [resumeRun(start, 0), 0];
  for (let steps = 0; !state.outcome && steps < MOST_STEPS; steps++) {
    const { run } = state;
    const decision = decisionOf(state);
    const rates = ratesOf(run.act);
    if (decision?.kind === "map") Object.assign(run, { hp: Math.ceil(run.maxHp / 2), potions: [] });
    if (decision?.kind === "map" && run.at?.row === 0) run.map = usualPath(run.act);
    const before = wealthOf(run, rates);
    // An event would go differently with any change, and its random results would hide the difference.
    if (decision?.kind === "event")
      state = resumeRun({ ...run, map: usualPath(run.act), at: usualPath(run.act)[run.at?.row ?? 0] }, run.floor);
    else if (decision) answer(state, plainAnswer(decision, run.floor, isCurious));
    else winFight(state);
    const card = decision?.kind === "card_reward" ? rates.cardReward + rates.removal : 0;
    const left = (bossFloor(LAST_ACT) - run.floor) / (bossFloor(LAST_ACT) - start.floor);
    gained += (wealthOf(state.run, rates) - before + card) * (LATE_GAIN + (1 - LATE_GAIN) * left);
  }
  return gained;
}

const climbs = new Map<string, number>();

function climbWith(character: string, { act, row }: Stage, held?: RunRelic): number {
  const from = row - (row % FLOORS_ALIKE);
  const key = [character, act, from, held?.id, held?.cards?.length].join();
  if (!climbs.has(key)) {
    const { run } = newRun(character, 0, 0);
    const map = usualPath(act);
    const start = { ...run, act, actId: undefined, bosses: [], floor: firstFloor(act) + from, map, at: map[from] };
    if (held && RUN_RELICS.has(held.id)) start.relics = [{ id: held.id, cards: held.cards }];
    else Object.assign(start, { relics: [], deck: [...run.deck, ...(held ? [{ id: held.id, upgraded: false }] : [])] });
    const hasOption = holders(resumeRun(start, 0)).some(([, { restOption }]) => restOption);
    climbs.set(key, Math.max(climb(start, false), hasOption ? climb(start, true) : -Infinity));
  }
  return climbs.get(key) ?? 0;
}

/** Over the rest of the run, as a share of the damage to come. */
export function incomeOf(run: Run, base: Run, stage: Stage): number {
  const actsLater = ([, { pickup, ...row }]: ReturnType<typeof holders>[number]): boolean =>
    Object.keys(row).length > 0;
  const [now = [], before = []] = [run, base].map((one) =>
    holders({ run: one })
      .filter(actsLater)
      .map(([held]) => held),
  );
  const worthOf = (list: readonly RunRelic[], others: readonly RunRelic[]): number =>
    list
      .filter(({ id }) => !others.some((other) => other.id === id))
      .reduce((sum, held) => sum + climbWith(run.character, stage, held) - climbWith(run.character, stage), 0);
  return worthOf(now, before) - worthOf(before, now);
}
