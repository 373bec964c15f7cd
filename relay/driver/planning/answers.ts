// Puts each kind of question to the planner. It loads the whole planner, so the main thread never imports it.

import type { Answer, Decision } from "../../game/index.ts";
import type { Choice } from "../../links/link.ts";
import { type Plan, type PlanOptions, planTurn } from "../../planner/plan.ts";
import { judge } from "../../planner/review.ts";
import { adviseRun } from "../../planner/run/advise.ts";
import type { Context } from "../../planner/run/context.ts";
import { answerSelection, type Selection } from "../../planner/selection.ts";
import type { Advice, Question, Settings } from "./questions.ts";

/** For a screen that has opened in a fight. */
function firstPick(decision: Decision | undefined, behind: Choice["behind"], options: PlanOptions): Answer | undefined {
  if (decision?.kind !== "cards" && decision?.kind !== "card_reward") return undefined;
  const selection: Selection =
    decision.kind === "cards"
      ? decision
      : { options: decision.options, purpose: "take", min: +!decision.canLeave, max: 1 };
  const [pick] = answerSelection({ ...selection, ...behind }, options);
  return pick ?? (decision.canLeave ? "leave" : selection.options.length > 0 ? 0 : undefined);
}

export class Answers {
  /** The last plan. The planner keeps what still holds of it, and takes a screen's picks from it. */
  #previous: Plan | undefined;
  /** The last screen between fights, which may say what the next one is for. */
  #screen: Context | undefined;

  to(question: Question, settings: Settings, cancelled: () => boolean): Advice {
    if (cancelled()) return {};
    if (question.kind === "review") return { judgement: judge(question.run, question.decision, settings.effort) };
    if (question.kind === "aside") return { screen: adviseRun(question.run, question.decision, settings).advice };
    const options = { ...settings, previous: this.#previous, cancelled };
    if (question.kind === "screen") {
      const { decision, behind, run } = question;
      if (behind?.fight) return { move: firstPick(decision, behind, options) };
      if (!decision || !run) return {};
      const { advice, context } = adviseRun(run, decision, { ...settings, previous: this.#screen });
      this.#screen = context;
      return { move: advice.move, screen: advice };
    }
    if (question.kind === "selection") return { picks: answerSelection(question.selection, options) };
    const plan = planTurn(question.fight, options);
    if (cancelled()) return {};
    this.#previous = plan;
    const { steps, forecast, extraTurn, winChance, hpLeft, command, reason, runnerUp, potion, unmodelled } = plan;
    return {
      move: command,
      plan: { steps, forecast, extraTurn, winChance, hpLeft, command, reason, runnerUp, potion, unmodelled },
    };
  }
}
