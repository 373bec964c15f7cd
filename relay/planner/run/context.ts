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

function changeIn(run: Run, { purpose, enchantment, options }: Selection, previous?: Context): Change | undefined {
  if (purpose === "take" || without(options, run.deck, deckCardKey).length > 0) return undefined;
  if (purpose === "enchant" && enchantment) return { to: purpose, enchantment };
  const fits = (change: Change | undefined): change is Change =>
    purpose === "unknown" ? !!change : change?.to === purpose;
  if (fits(previous?.change)) return previous.change;
  const misfit = (state: RunState): number =>
    without(options, (decisionOf(state) as Selection).options, deckCardKey).length;
  const [opener] = (previous ? openers(run, previous) : [])
    .filter((state) => fits(changeOf(state)))
    .sort((a, b) => misfit(a) - misfit(b));
  if (opener) return changeOf(opener);
  const isPlain = purpose === "remove" || purpose === "upgrade" || purpose === "transform" || purpose === "copy";
  return isPlain ? { to: purpose } : undefined;
}

export function contextOf(run: Run, decision: Decision, last: Context | undefined): Context {
  const previous = last && run.floor - last.run.floor <= 1 && run.floor >= last.run.floor ? last : undefined;
  if (decision.kind === "cards") {
    const isNew = without(decision.options, run.deck, deckCardKey).length > 0;
    const shown = decision.purpose === "unknown" && isNew ? { ...decision, purpose: "take" as const } : decision;
    return { run, decision: shown, change: changeIn(run, shown, previous) };
  }
  const before = previous?.decision;
  const idsOf = (options: readonly { id?: string }[]): string => options.map(({ id }) => id).join();
  if (decision.kind !== "event" || before?.kind !== "event" || idsOf(before.options) !== idsOf(decision.options))
    return { run, decision };
  // The same page is asked about again after a change of permission, with nothing paid.
  const hasPaid = previous?.run.hp !== run.hp || previous.run.maxHp !== run.maxHp;
  return { run, decision: { ...decision, times: (before.times ?? 0) + +hasPaid } };
}
