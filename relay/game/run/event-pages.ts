// Showing an event's pages.
import { EVENTS } from "./events/all.ts";
import type { Option, Page } from "./events/shapes.ts";
import { RUN_RELICS } from "./hooks.ts";
import { playerRules } from "./player.ts";
import { settled } from "./rewards.ts";
import type { DeckCard, EventOption } from "./run.ts";
import { copyState, type Rules, type RunState } from "./state.ts";
import { ask, page, type Step, type Steps, type Visit } from "./steps.ts";

const FIRST_VISIT: Visit = { times: 0 };

/** All that the page has, whether or not they could be shown. */
export function optionsOf(state: RunState, row: Page, visit = FIRST_VISIT): readonly Option[] {
  const options = "options" in row ? row.options : row;
  return typeof options === "function" ? options(state, visit) : options;
}

function kills(state: RunState, steps: Steps): boolean {
  const all = steps.flatMap((step) => {
    const pickup = step.do === "relic" && RUN_RELICS.get(step.id ?? "")?.pickup;
    return typeof pickup === "object" ? pickup : [step];
  });
  if (all.some((step) => step.do === "end")) return all.some((step) => step.do === "end" && step.outcome === "lost");
  if (!all.some((step) => (step.do === "hp" || step.do === "maxHp") && step.n < 0)) return false;
  const trial = copyState(state);
  return all.some((step) => {
    const next =
      step.do === "hp" ? playerRules.hp(trial, step) : step.do === "maxHp" ? playerRules.maxHp(trial, step) : [];
    return next.some((after) => after.do === "end");
  });
}

function described(state: RunState, { id, steps }: Option): EventOption {
  const shown: EventOption = { id, kills: kills(state, steps) };
  for (const step of steps) {
    if (step.do === "gold") shown.gold = step.n;
    if (step.do === "relic" && step.id) shown.relic = step.id;
    if (step.do === "loseRelic") shown.takes = { kind: "relic", id: step.id };
    if (step.do === "losePotion") shown.takes = { kind: "potion", id: step.id };
    if (step.do === "change" && step.only?.place !== undefined)
      shown.takes = { kind: "card", card: { ...(state.run.deck[step.only.place] as DeckCard) } };
  }
  return shown;
}

export const eventRules = {
  event: (state, { id }) => {
    const row = EVENTS.get(id);
    if (!row) throw new Error(`${id} is not a known event.`);
    state.event = id;
    state.eventsSeen = [...state.eventsSeen, id];
    return row.opens?.(state) ?? [page("INITIAL")];
  },
  // Locked options are left out. Any that costs more gold than the player has is locked.
  page: (state, { page: name, visit = FIRST_VISIT }) => {
    const { run, event } = state;
    const row = EVENTS.get(event ?? "")?.pages[name];
    if (!row) throw new Error(`${event} has no page ${name}.`);
    const possible = optionsOf(state, row, visit).filter(({ needs }) => needs?.(run) ?? true);
    const rollGold = (step: Step): Step => (step.do === "gold" ? settled(state, step) : step);
    const options = ("show" in row ? row.show(state, possible, visit) : possible)
      .map((option) => ({ ...option, steps: option.steps.map(rollGold) }))
      .filter(({ steps }) => !steps.some((step) => step.do === "gold" && run.gold + step.n < 0));
    if (options.length === 0) return [];
    return ask(
      { kind: "event", event, page: name, options: options.map((option) => described(state, option)), canLeave: false },
      options.map(({ steps }) => steps),
    );
  },
} satisfies Partial<Rules>;
