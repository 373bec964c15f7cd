// What a screen does not say of itself, from the screen before it.

import { without } from "../../game/index.ts";
import {
  type Answer,
  answer,
  type Change,
  changeOf,
  type Decision,
  decisionOf,
  deckCardKey,
  legalAnswers,
  type Run,
  type RunState,
  resumeRun,
  steps,
} from "../../game/run/index.ts";

/** A screen, as it was understood. */
export interface Context {
  run: Run;
  decision: Decision;
  /** For a selection among the deck's cards. */
  change?: Change;
  /** What was advised. */
  move?: Answer;
}

type Selection = Extract<Decision, { kind: "cards" }>;

/** The states that may have opened a selection since then, the likeliest first. */
function openers(run: Run, { run: before, decision, move }: Context): RunState[] {
  const gained = without(run.relics, before.relics, ({ id }) => id);
  const answers = legalAnswers(resumeRun(before, 0, decision)).sort((a, b) => +(b === move) - +(a === move));
  return [
    ...gained.map(({ id }) => resumeRun(before, 0, [steps.relic(id)])),
    ...answers.map((given) => answer(resumeRun(before, 0, decision), given)),
  ];
}

/** Those whose selection is most like this one. */
function likeliest(states: readonly RunState[], { options }: Selection): RunState[] {
  const misfits = states.map((state) => {
    const offered = (decisionOf(state) as Selection).options;
    return without(options, offered, deckCardKey).length + without(offered, options, deckCardKey).length;
  });
  return states.filter((_state, at) => misfits[at] === Math.min(...misfits));
}

function changeIn(run: Run, selection: Selection, previous?: Context): Change | undefined {
  const { purpose, enchantment } = selection;
  if (purpose === "enchant" && enchantment) return { to: purpose, enchantment };
  const fits = (change: Change | undefined): change is Change =>
    purpose === "unknown" ? !!change : change?.to === purpose;
  if (fits(previous?.change)) return previous.change;
  const fitting = (previous ? openers(run, previous) : []).filter((state) => fits(changeOf(state)));
  const [change, ...others] = likeliest(fitting, selection).map(changeOf);
  // The card to upgrade is the last one to remove, so a guess could do real harm.
  if (change) return others.every((other) => other?.to === change.to) ? change : undefined;
  const isPlain = purpose === "remove" || purpose === "upgrade" || purpose === "transform" || purpose === "copy";
  return isPlain ? { to: purpose } : undefined;
}

function selectionContext(run: Run, selection: Selection, previous?: Context): Context {
  const { purpose, options } = selection;
  const missing = without(options, run.deck, deckCardKey);
  const isDeckSure = run.deck.length > 0 && !run.deckInferred;
  if (purpose === "take" || (purpose === "unknown" && isDeckSure && missing.length > 0))
    return { run, decision: { ...selection, purpose: "take" } };
  // The screen shows cards of the deck as they really are.
  const others = without(without(run.deck, options, deckCardKey), missing, ({ id }) => id);
  const mended = missing.length > 0 ? { ...run, deck: [...options, ...others] } : run;
  return { run: mended, decision: selection, change: changeIn(mended, selection, previous) };
}

export function contextOf(run: Run, decision: Decision, last: Context | undefined): Context {
  const previous = last && run.floor - last.run.floor <= 1 && run.floor >= last.run.floor ? last : undefined;
  if (decision.kind === "cards") return selectionContext(run, decision, previous);
  const before = previous?.decision;
  const idsOf = (options: readonly { id?: string }[]): string => options.map(({ id }) => id).join();
  if (decision.kind !== "event" || before?.kind !== "event" || idsOf(before.options) !== idsOf(decision.options))
    return { run, decision };
  // The same page is asked about again after a change of permission, with nothing paid.
  const hasPaid = previous?.run.hp !== run.hp || previous.run.maxHp !== run.maxHp;
  return { run, decision: { ...decision, times: (before.times ?? 0) + +hasPaid } };
}
