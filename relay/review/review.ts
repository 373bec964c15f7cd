// Goes through a finished run beside what the planner would have chosen.

import { Failure } from "../basics/failure.ts";
import type { Planner } from "../driver/planning/questions.ts";
import { CHARACTERS, title } from "../game/index.ts";
import type { FinishedRun } from "../links/saves/saved-run.ts";
import { decisionsOf } from "./decisions.ts";
import { endsAsStated, rebuild } from "./rebuild.ts";
import type { Review, ReviewedDecision } from "./reviewed.ts";
import { verdictOn } from "./verdict.ts";

const MOST_ON_TOP = 5;

export interface ReviewOptions {
  /** Once it is aborted, the review rejects with its reason. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

function warningsOf(run: FinishedRun, isRebuilt: boolean): string[] {
  const { character, players, modifiers, mode } = run;
  return [
    ...run.warnings,
    !Object.hasOwn(CHARACTERS, character) &&
      `spirelink does not know the ${title(character)}, so it cannot weigh this run.`,
    !isRebuilt && "The file's floors do not add up to its final deck, so the deck may be a card or two off.",
    players > 1 && "This was a co-op run, but each choice is weighed as if for a solo one.",
    (modifiers.length > 0 || !["standard", "daily", "custom"].includes(mode)) &&
      "This run had special rules, but each choice is weighed by the usual ones.",
  ].filter((warning) => typeof warning === "string");
}

/** It asks one decision at a time, so a fight's plan never waits behind more than one. */
export async function review(
  run: FinishedRun,
  planner: Pick<Planner, "ask">,
  { signal, onProgress }: ReviewOptions = {},
): Promise<Review> {
  const floors = rebuild(run);
  const past = Object.hasOwn(CHARACTERS, run.character) ? decisionsOf(floors) : [];
  const decisions: ReviewedDecision[] = [];
  const unknown = new Set<string>();
  for (const one of past) {
    onProgress?.(decisions.length, past.length);
    const advice = await planner.ask({ kind: "review", run: one.run, decision: one.decision }, {}, signal);
    signal?.throwIfAborted();
    if (!advice?.judgement) throw new Failure(`The planner could not weigh floor ${one.floor.floor} of that run.`);
    decisions.push(verdictOn(one, advice.judgement));
    for (const name of advice.judgement.unknown) unknown.add(name);
  }
  const { key, start, character, ascension, mode, players, outcome, killer } = run;
  return {
    run: { key, start, character, ascension, mode, players, outcome, killer, floors: floors.length },
    decisions,
    matteredMost: decisions
      .flatMap(({ verdict, gap }, at) => (verdict === "differs" && gap ? { at, gap } : []))
      .sort((a, b) => b.gap - a.gap)
      .slice(0, MOST_ON_TOP)
      .map(({ at }) => at),
    unknown: [...unknown],
    warnings: warningsOf(run, endsAsStated(run, floors)),
  };
}
