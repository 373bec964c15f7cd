// Making room for a potion throws another away, so an agent needs the same permission as for using one.
import type { Driver } from "../driver/driver.ts";
import { type Answer, title } from "../game/index.ts";

export function discardObjection({ potions, reserved }: Driver, potion: string): string | undefined {
  if (reserved.includes(potion)) return `The player has reserved ${title(potion)}.`;
  return potions === "useful" ? undefined : "The player has not allowed potions to be thrown away.";
}

export function swapObjection(driver: Driver, answer: Answer | undefined): string | undefined {
  const decision = driver.choice?.decision;
  const potion = decision?.kind === "potion_swap" && typeof answer === "number" ? decision.options[answer] : undefined;
  return potion && discardObjection(driver, potion);
}

/** The planner's pick, as far as an agent may make it. */
export const suggestion = (driver: Driver): Answer | undefined =>
  swapObjection(driver, driver.suggested) ? "leave" : driver.suggested;

/** What a full belt means on the open screen. */
export function swapNote(driver: Driver): string | undefined {
  const { decision, discards, run } = driver.choice ?? {};
  if (decision?.kind === "shop" && discards && run?.potions.length === run?.potionSlots)
    return "The belt is full, so no potion is listed. discard makes room.";
  const objections = decision?.options.flatMap((_, at) => swapObjection(driver, at) ?? []);
  return [...new Set(objections)].join(" ") || undefined;
}
