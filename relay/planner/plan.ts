// Chooses the turn's plan, within what the player has allowed.

import { type Action, POTIONS } from "../game/index.ts";
import { type Course, courseOf, follow } from "./course.ts";
import { type Choice, decide, type Problem } from "./decide.ts";
import { describeLine, lineText, type PlaySequence, reasonFor, stepText } from "./explain.ts";
import type { PotionAdvice } from "./potion.ts";
import { problemOf, type Wishes } from "./problem.ts";
import { potionsIn, rescue } from "./rescue.ts";
import { nameIn, type SeenFight } from "./seen.ts";
import { unknownIn, unknownName } from "./unknown.ts";

export interface Plan extends PlaySequence {
  /** The first step, or the end of the turn. */
  command: Action;
  reason: string;
  runnerUp: PlaySequence | undefined;
  potion: PotionAdvice | undefined;
  /** What our tables do not know. It is valued from the live numbers alone. */
  unmodelled: string[];
  /** For the planner's own use, with the wishes that it was made under. */
  course: Course & { terms: string };
}

export interface PlanOptions extends Wishes {
  /** The plan for the state before this one. */
  previous?: Plan;
}

/** For the lines that are only mentioned. */
const QUICK_SHARE = { rival: 0.08, potions: 0.4 };
/** A potion that is not allowed is mentioned if it would add this much, in HP, beyond its price. */
const WORTH_MENTIONING = 2;

const quickSearch = (problem: Problem, share: number): [Choice, Choice | undefined] =>
  decide({ ...problem, budgets: { blind: share * problem.budgets.blind, thisTurn: 0, nextTurn: 0 } });

/** The best other line that a quick search finds. */
function rivalOf(choice: Choice, fight: SeenFight, problem: Problem): Choice | undefined {
  const cardsOf = (one: Choice): string =>
    describeLine({ ...fight, alternatives: [] }, one)
      .steps.map(stepText)
      .sort()
      .join();
  const own = cardsOf(choice);
  return quickSearch(problem, QUICK_SHARE.rival).find((other) => other && cardsOf(other) !== own);
}

/** A line with potions that are not allowed, if those are worth their price now. */
function betterWithPotions(fight: SeenFight, wishes: Wishes, chosen: Choice): Choice | undefined {
  const problem = problemOf(fight, wishes, () => true);
  const [choice] = quickSearch(problem, QUICK_SHARE.potions);
  const worthOf = ({ line }: Choice): number => problem.value(line.at(-1)?.node.fight ?? problem.start);
  return worthOf(choice) > worthOf(chosen) + WORTH_MENTIONING ? choice : undefined;
}

function potionAdvice(
  fight: SeenFight,
  wishes: Wishes,
  problem: Problem,
  chosen: Choice & PlaySequence,
  isAllowed: (potion: string) => boolean,
): PotionAdvice | undefined {
  const names = (ids: readonly string[]): string => ids.map((id) => nameIn(fight, id)).join(" and ");
  const isBarred = (id: string): boolean => !isAllowed(id) && !POTIONS.get(id)?.revives;
  const saving = fight.potions.some(isBarred) ? rescue(problem, () => true, chosen) : undefined;
  const isWorthALook = chosen.risk < 1 && fight.potions.some((id) => !problem.limits.mayDrink(id));
  const choice = saving ?? (isWorthALook ? betterWithPotions(fight, wishes, chosen) : undefined);
  const planned = potionsIn(chosen.line);
  const wanted = potionsIn(choice?.line ?? []).filter(
    (id) =>
      fight.potions.includes(id) && !planned.includes(id) && (saving ? isBarred(id) : !problem.limits.mayDrink(id)),
  );
  if (!choice || wanted.length === 0) return undefined;
  const other = describeLine(fight, choice);
  return {
    potion: names(wanted),
    target: wanted.length === 1 ? other.steps.find(({ card }) => card === names(wanted))?.target : undefined,
    hpSaved: Math.max(0, chosen.forecast.hpLost - other.forecast.hpLost),
    savesRun: saving !== undefined,
    sure: choice.risk === 0 && other.forecast.certain,
    line: other.steps.length > 1 ? lineText(other) : undefined,
  };
}

export function planTurn(fight: SeenFight, { previous, ...wishes }: PlanOptions = {}): Plan {
  const { potions = "never", reserved = [], refusals = [] } = wishes;
  const isAllowed = (potion: string): boolean => potions !== "never" && !reserved.includes(potion);
  const problem = problemOf(fight, wishes, potions === "useful" ? isAllowed : () => false);
  const terms = JSON.stringify([fight.id, potions, reserved, refusals.length]);

  const isKept = previous?.course.terms === terms && previous.course.prospects.risk === 0;
  const kept = isKept ? follow(previous.course, problem) : undefined;
  let [chosen, other] = kept ? [kept, undefined] : decide(problem);
  if (kept) other = rivalOf(kept, fight, problem);
  const saved = rescue(problem, isAllowed, chosen);
  // A safer line that needs no potion has been weighed already.
  if (saved && (chosen.risk === 1 || potionsIn(saved.line).length > 0)) [chosen, other] = [saved, chosen];

  const line = describeLine(fight, chosen);
  return {
    ...line,
    command: chosen.line[0]?.move.action ?? { type: "endTurn" },
    reason: reasonFor(fight, line),
    runnerUp: other && describeLine(fight, other),
    potion: potionAdvice(fight, wishes, problem, { ...chosen, ...line }, isAllowed),
    unmodelled: unknownIn(fight).map(unknownName),
    course: { ...courseOf(chosen, problem), terms },
  };
}
