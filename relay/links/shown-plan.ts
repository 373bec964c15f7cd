// A plan as the links and the faces see it.

import type { PlaySequence } from "../planner/explain.ts";
import type { Plan } from "../planner/plan.ts";
import { nameIn, type SeenFight } from "../planner/seen.ts";

/** What the planner keeps for itself stays on its thread. */
export type ShownPlan = PlaySequence & Pick<Plan, "command" | "reason" | "runnerUp" | "potion" | "unmodelled">;

/** The id of a potion that a step names. There is none for one that an earlier step brings. */
export const heldPotion = (fight: SeenFight, name: string): string | undefined =>
  fight.potions.find((id) => nameIn(fight, id) === name);
