// The rules of a run, from Neow to the last boss. Code outside this folder imports them from here alone.
import "../index.ts";

export { ACTS, ancientsHealing, LAST_ACT } from "./acts.ts";
export { canEnchant, isEternal, isUpgradable } from "./deck.ts";
export { optionsOf } from "./event-pages.ts";
export { EVENTS } from "./events/all.ts";
export { holders, RUN_RELICS } from "./hooks.ts";
export { exits, roomAt, singlePath } from "./map.ts";
export * from "./play.ts";
export { tradable } from "./player.ts";
export { deckCardKey, resumeRun } from "./resume.ts";
export type * from "./run.ts";
export { usualPrice } from "./shop.ts";
export { copyState, type RunState } from "./state.ts";
export type { Change, Outcome, Step, Steps } from "./steps.ts";
export * as steps from "./steps.ts";
