import { actRules } from "./acts.ts";
import { deckRules } from "./deck-changes.ts";
import { eventRules } from "./event-pages.ts";
import { playerRules } from "./player.ts";
import { restRules } from "./rest.ts";
import { rewardRules } from "./rewards.ts";
import { shopRules } from "./shop.ts";
import type { Rules, RunState } from "./state.ts";
import type { Step, Steps } from "./steps.ts";

const RULES: Rules = {
  ...playerRules,
  ...deckRules,
  ...rewardRules,
  ...shopRules,
  ...restRules,
  ...actRules,
  ...eventRules,
};

/** Takes these steps, then those that were waiting, up to the next question or fight. */
export function advance(state: RunState, first: Steps): RunState {
  state.steps.unshift(...first);
  for (let [step] = state.steps; step && step.do !== "ask" && step.do !== "fight"; [step] = state.steps) {
    state.steps.shift();
    const next = (RULES[step.do] as (state: RunState, step: Step) => Steps)(state, step);
    state.steps.unshift(...next);
  }
  return state;
}
