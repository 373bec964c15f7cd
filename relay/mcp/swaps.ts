// A potion swap throws a potion away, so an agent needs the same permission as for using one.
import type { Driver } from "../driver/driver.ts";
import { type Answer, title } from "../game/index.ts";

export function swapObjection({ choice, potions, reserved }: Driver, answer: Answer | undefined): string | undefined {
  const decision = choice?.decision;
  const potion = decision?.kind === "potion_swap" && typeof answer === "number" ? decision.options[answer] : undefined;
  if (potion === undefined) return undefined;
  if (reserved.includes(potion)) return `The player has reserved ${title(potion)}.`;
  return potions === "useful"
    ? undefined
    : "The player has not allowed potions to be given up, so only finish is open.";
}

/** The planner's pick, as far as an agent may make it. */
export const suggestion = (driver: Driver): Answer | undefined =>
  swapObjection(driver, driver.suggested) ? "leave" : driver.suggested;

/** What an agent may not do on the open screen. */
export function swapNote(driver: Driver): string | undefined {
  const objections = driver.choice?.decision?.options.flatMap((_, at) => swapObjection(driver, at) ?? []);
  return [...new Set(objections)].join(" ") || undefined;
}
