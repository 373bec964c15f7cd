// What every face says about a plan, beside its steps.

import { POTIONS } from "../game/index.ts";
import type { ShownPlan } from "../links/shown-plan.ts";
import { lineText, type PlaySequence } from "../planner/explain.ts";
import { potionText } from "../planner/potion.ts";
import { nameIn, type SeenFight } from "../planner/seen.ts";

/** An estimate is never rounded to a certainty. */
export function winPercent({ winChance, forecast: { wins, dies, certain } }: PlaySequence): number {
  if (certain && (wins || dies)) return wins ? 100 : 0;
  return Math.min(99, Math.max(1, Math.round(100 * winChance)));
}

export function oddsText(line: PlaySequence): string {
  const percent = winPercent(line);
  if (percent === 0) return "0% to win the fight.";
  const odds = percent === 100 ? "100%" : `About ${percent}%`;
  return `${odds} to win the fight, with about ${line.hpLeft} HP left.`;
}

/** Names a potion that the plan leaves unused, and that might save the run. */
export function rescueText(fight: SeenFight, { potion, forecast }: ShownPlan): string | undefined {
  if (potion?.savesRun) return potionText(potion);
  // The planner cannot try a potion that is in no table.
  const unknown = forecast.dies ? fight.potions.find((id) => !POTIONS.has(id)) : undefined;
  return unknown && `${nameIn(fight, unknown)} is not modelled, and might save the run.`;
}

export const sideNote = (fight: SeenFight, plan: ShownPlan): string | undefined =>
  rescueText(fight, plan) ?? (plan.potion && potionText(plan.potion));

/** For a mod that shows one line of text. It numbers the cards itself, which says nothing of potions or picks. */
export function planNote(fight: SeenFight, plan: ShownPlan): string {
  const isMoreThanCards = plan.steps.some(({ potion, picks }) => potion || picks.length > 0);
  const aside = sideNote(fight, plan);
  const parts = [
    isMoreThanCards && `${lineText(plan)}.`,
    plan.reason,
    aside && `Not in the plan: ${aside}`,
    oddsText(plan),
  ];
  return parts.filter(Boolean).join(" ");
}
