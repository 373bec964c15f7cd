import { isUpgradable } from "./deck.ts";
import { hasTrait, holders, tellAll } from "./hooks.ts";
import type { Rules, RunState } from "./state.ts";
import { ask, heal, type Step, upgrade } from "./steps.ts";

export function restOptions(state: RunState): Map<string, Step> {
  const options = new Map<string, Step>([["HEAL", { do: "sleep" }]]);
  if (state.run.deck.some(isUpgradable)) options.set("SMITH", upgrade(1));
  for (const [held, { restOption }] of holders(state))
    if (restOption && (restOption.when?.(state.run, held) ?? true))
      options.set(restOption.id, { do: "use", id: held.id });
  return options;
}

export const restRules = {
  restSite: (state, { used }) => {
    const options = [...restOptions(state)].filter(([id]) => !used.includes(id));
    if (options.length === 0 || (used.length > 0 && !hasTrait(state, "restsFreely"))) return [];
    return ask(
      { kind: "rest", options: options.map(([id]) => id), canLeave: used.length > 0 },
      options.map(([id, step]) => [step, { do: "restSite", used: [...used, id] }]),
    );
  },
  sleep: (state) => [heal(30), ...tellAll(state, "slept", undefined)],
} satisfies Partial<Rules>;
